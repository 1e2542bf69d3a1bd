// Keeps one build's files, so that a repeat visit waits for no network and Practice works offline.
// Settings and calls to Supabase never pass through the cache.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
/** What Home and Practice need, relative to the top of the site. A page's path ends in a slash. */
declare const OFFLINE_FILES: string[];
/** Those pages' catalogues, by each language's tag. */
declare const CATALOGUES: Record<string, string[]> & { en: string[] };

const scope = self.registration.scope;
// Several sites can share an origin, as on GitHub Pages.
const cachePrefix = `duelz ${scope} `;
const cacheName = cachePrefix + BUILD;

/** Some hosts answer a missing file with the index page and status 200. */
function isAsset(response: Response): boolean {
  return response.ok && !response.headers.get("content-type")?.includes("text/html");
}

async function store(cache: Cache, path: string): Promise<void> {
  const isPage = path.endsWith("/");
  const response = await fetch(path, { cache: isPage ? "reload" : "force-cache" });
  const belongs = isPage ? (await response.clone().text()).includes(BUILD) : isAsset(response);
  if (!belongs) throw new Error(`${path} is not from build ${BUILD}`);
  await cache.put(path, response);
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const catalogues = CATALOGUES[location.search.slice(1)] ?? CATALOGUES.en;
  await Promise.all([...OFFLINE_FILES, ...catalogues].map((path) => store(cache, path)));
  await self.skipWaiting();
}

/** The build before this one stays, for pages that are still open on it. */
async function dropOldBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function storedPage(path: string, request: Request): Promise<Response> {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** An asset's name holds its hash, so any stored copy is right. */
async function asset(event: FetchEvent): Promise<Response> {
  const stored = await caches.match(event.request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (isAsset(response)) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address?.replace(scope, "./").replace(/\/index\.html$/, "/") ?? "";
  if (event.request.mode === "navigate" && OFFLINE_FILES.includes(path)) {
    event.respondWith(storedPage(path, event.request));
  } else if (address?.startsWith(`${scope}assets/`)) {
    event.respondWith(asset(event));
  }
});

export {};
