import { digest } from '../files/digest.ts';

/** From 0 up to 1. Unlike `crypto.randomUUID`, `getRandomValues` also exists on plain HTTP. */
export function freshRandom(): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value / 2 ** 32;
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function freshStamp(): { id: string; time: number } {
  return { id: freshId(), time: Date.now() };
}

/** For something kept beside another with its id. The same content gets the same id, so it is never kept twice. */
export function idBeside(id: string, content: string): string {
  return `${id.slice(0, 50)}-${digest(content, '0123456789abcdef', 8)}`;
}
