type Reach = 'anywhere' | 'file' | 'this-device';

const OWN_HOST = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether another device could open a page at this address. */
export function reachOf(address: string): Reach {
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'http:' && protocol !== 'https:') return 'file';
  return OWN_HOST.test(hostname) ? 'this-device' : 'anywhere';
}

/** The full address of one of the app's routes. */
export function linkTo(path: string): string {
  return `${location.href.replace(/[?#].*/, '')}#${path}`;
}
