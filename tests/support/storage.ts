import { vi } from 'vitest';

/** Makes every write to the database fail as on a full device, until the returned function is called. */
export function fillStorage() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw Object.assign(new Error('Full'), { name: 'QuotaExceededError' });
  });
  return () => put.mockRestore();
}
