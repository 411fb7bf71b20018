/**
 * Keeps each version of the app whole in a cache of its own. A tab that is still running an older
 * version goes on loading that version's screens, so accepting an update in one tab breaks no other.
 */

/** A file without a revision has a hash in its name, so it never changes. */
interface BuiltFile {
  readonly url: string;
  readonly revision: string | null;
}

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly BuiltFile[] };

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Caches belong to a whole host, which may serve several copies of the app. */
const prefix = `${scope} `;
const ownCache = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode(JSON.stringify(files)))
  .then((digest) => prefix + new Uint32Array(digest, 0, 2).join('-'));

async function download({ url, revision }: BuiltFile): Promise<Response> {
  const unchanged = revision === null ? await caches.match(url) : undefined;
  const response = unchanged ?? (await fetch(url, { cache: 'no-cache' }));
  if (!response.ok) throw new Error(`${url} could not be downloaded: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response.
  const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
  return new Response(await response.blob(), { headers });
}

async function install(): Promise<void> {
  const cache = await caches.open(await ownCache);
  await Promise.all(files.map(async (file) => cache.put(file.url, await download(file))));
}

async function otherVersions(): Promise<string[]> {
  const own = await ownCache;
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
}

/** Called when a page has opened. If it is the only one, nothing can need another version. */
async function forgetOtherVersions(): Promise<void> {
  const others = await otherVersions();
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? 'index.html' : pathname;
  for (const cacheName of [await ownCache, ...(await otherVersions())]) {
    const cached = await caches.match(url, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));

// Taking over the open page at once lets a first visit go offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === 'accepted') event.waitUntil(self.skipWaiting());
  if (event.data === 'opened') event.waitUntil(forgetOtherVersions());
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  event.respondWith(respond(event.request));
});
