// Lets the page open with no connection.
//
// The page itself always comes from the server if that answers, so a new release is used at once. This worker's own
// release is the fallback. It gives way to a new worker only when no tab uses it, and only then are its files dropped,
// so a match that is under way keeps the engine that it began with.
declare const self: ServiceWorkerGlobalScope;

/** Set by tools/build.mjs. Every path has its content's hash in it, so all releases can share one cache. */
declare const RELEASE: { page: string; shell: string[]; engine: string[] };

/** The path under which a site has mounted the server. The paths here leave it out. */
const BASE = new URL(self.registration.scope).pathname.slice(0, -1);
const CACHE = `daeguk${BASE}`;
const CATALOG = '/api/games';
/** How long a link that neither answers nor fails is waited for. */
const PATIENCE_MS = 4000;

const pathOf = ({ url }: Request) => new URL(url).pathname.slice(BASE.length);
const cached = (path: string) => caches.match(BASE + path, { cacheName: CACHE, ignoreVary: true });

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const hadEngine = (await cache.keys()).some((request) => pathOf(request).startsWith('/assets/engine'));
  const paths = [RELEASE.page, CATALOG, ...RELEASE.shell, ...(hadEngine ? RELEASE.engine : [])];
  await cache.addAll(paths.map((path) => BASE + path));
}

async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = [RELEASE.page, CATALOG, ...RELEASE.shell, ...RELEASE.engine];
  const outdated = (await cache.keys()).filter((request) => !wanted.includes(pathOf(request)));
  await Promise.all(outdated.map((request) => cache.delete(request, { ignoreVary: true })));
  await self.clients.claim();
}

async function fetchAndKeep(event: FetchEvent): Promise<Response> {
  const response = await fetch(event.request);
  const copy = response.clone();
  const keep = (cache: Cache) => cache.put(BASE + pathOf(event.request), copy);
  if (response.ok) event.waitUntil(caches.open(CACHE).then(keep));
  return response;
}

/** A proxy whose server is down answers with a status of 500 or more. */
async function networkFirst(network: Promise<Response>, fallback: string): Promise<Response> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([network.catch(() => undefined), silence]);
  return response && response.status < 500 ? response : ((await cached(fallback)) ?? network);
}

function answer(event: FetchEvent): Promise<Response> | null {
  const { request } = event;
  const path = pathOf(request);
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return null;
  if (path.startsWith('/assets/')) return cached(path).then((kept) => kept ?? fetchAndKeep(event));
  if (path === CATALOG) return networkFirst(fetchAndKeep(event), CATALOG);
  const isPage = request.mode === 'navigate' && !/^\/(api\/|healthz$|metrics$|[^/]*\.)/.test(path);
  return isPage ? networkFirst(fetch(request), RELEASE.page) : null;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});

export {};
