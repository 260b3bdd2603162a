/**
 * Keeps the site working offline. Pages come from the network whenever it answers, and they name
 * every other file by its digest, so a page never runs with files from another deployment.
 */

// The DOM's types and a service worker's cannot share a program, so these are the few in use.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** The build supplies both. A file's address is relative to the site. */
declare const VERSION: string;
declare const FILES: string[];

const PATIENCE_MS = 4000;
const HAS_DIGEST = /-\w{8,10}\.\w+$/;

const { scope } = self.registration;
/** Several copies of the site may share an origin, and with it the list of caches. */
const prefix = `knight-puzzle ${scope} `;

async function store(cache: Cache, file: string) {
  // The query gets past a CDN that still holds the last deployment's page.
  const response = await fetch(HAS_DIGEST.test(file) ? file : `${file}?v=${VERSION}`);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  await cache.put(file, new Response(response.body, response));
}

async function install() {
  const cache = await caches.open(prefix + VERSION);
  await Promise.all(FILES.map((file) => store(cache, file)));
  await self.skipWaiting();
}

/** The last deployment's cache stays, for tabs that are still open and load a part of it later. */
async function activate() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cacheFirst(request: Request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, file: string) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(file, { cacheName: prefix + VERSION, ignoreVary: true })) ?? fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  const file = path.replace(/(^|\/)$/, '$1index.html');
  if (HAS_DIGEST.test(file)) event.respondWith(cacheFirst(request));
  else if (FILES.includes(file)) event.respondWith(networkFirst(request, file));
});
