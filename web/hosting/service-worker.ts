/**
 * Keeps the site working offline. Pages come from the network whenever it answers, and they name
 * every other file by its digest, so a page never runs with files from another deployment.
 *
 * A new worker waits for the site's tabs to close, and the old one serves its files meanwhile.
 * Taking over at once, with `skipWaiting`, can strand a request that Chromium has under way.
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
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** The build supplies both. A file's address is relative to the site. */
declare const VERSION: string;
declare const FILES: string[];

const PATIENCE_MS = 4000;
const HAS_DIGEST = /-\w{8,10}\.\w+$/;
/** A cache's last entry. One without it is still filling, or was cut short. */
const SEAL = 'sealed';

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
  // Caches are listed oldest first, so a deployment that comes back needs a new one.
  await caches.delete(prefix + VERSION);
  const cache = await caches.open(prefix + VERSION);
  await Promise.all(FILES.map((file) => store(cache, file)));
  await cache.put(SEAL, new Response());
}

/** The caches' names, from the newest whole one back to the oldest. */
async function deployments() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix)).reverse();
  const seals = await Promise.all(names.map((cacheName) => caches.match(SEAL, { cacheName })));
  return seals.some(Boolean) ? names.slice(seals.findIndex(Boolean)) : [];
}

/**
 * The browser, or another site's worker on this origin, may wipe the caches and leave this worker.
 * If the host has a newer deployment by then, the worker that comes with it fills its own.
 */
async function refill() {
  if ((await deployments()).length > 0) return;
  const deployed = await fetch('service-worker.js', { cache: 'no-cache' });
  if ((await deployed.text()).includes(VERSION)) await install();
}
let refilling: Promise<unknown> | undefined;

/** No tab is open now, so none can still want a part of an older deployment. */
async function activate() {
  const [, ...older] = await deployments();
  await Promise.all(older.map((name) => caches.delete(name)));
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
  const [cacheName] = await deployments();
  return (cacheName && (await caches.match(file, { cacheName, ignoreVary: true }))) || fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  // Hosts also serve a page without its ".html", and a folder's page without its name or slash.
  const file = ['', '.html', 'index.html', '/index.html']
    .map((ending) => path + ending)
    .find((name) => FILES.includes(name));
  if (HAS_DIGEST.test(path)) event.respondWith(cacheFirst(request));
  else if (file) event.respondWith(networkFirst(request, file));
  if (request.mode !== 'navigate') return;
  // With no network this fails, and the next visit tries again.
  refilling ??= Promise.allSettled([refill()]).then(() => {
    refilling = undefined;
  });
  event.waitUntil(refilling);
});
