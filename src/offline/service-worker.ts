import { type OfflineManifest, PACK_PATTERNS, type PackName, type PackRequest, type PackStatus } from "./manifest.ts";

// Every asset's name holds its content hash, so all versions share one cache, and a page can only ever get the files
// of its own version. A new service worker may therefore take over at once, and no page has to reload.

interface WorkerEvent {
  request: Request;
  data: PackRequest;
  ports: MessagePort[];
  waitUntil(promise: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The part of `ServiceWorkerGlobalScope` in use; TypeScript cannot load its library beside the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const MANIFEST: OfflineManifest;

/** After this long without an answer from the host, a navigation gets the cached page. */
const NETWORK_TIMEOUT_MS = 3000;
const PACK_NAMES = Object.keys(PACK_PATTERNS) as PackName[];

const { scope } = self.registration;
const URLS = MANIFEST.paths.map((path) => new URL(path, scope).href);

/** Two sites under one origin keep separate caches. */
const openCache = (): Promise<Cache> => caches.open(`sticks-and-stones ${scope}`);
const getPackName = (url: string): PackName | undefined =>
  PACK_NAMES.find((name) => PACK_PATTERNS[name].test(url.slice(scope.length)));
const listCachedUrls = async (): Promise<string[]> => (await (await openCache()).keys()).map(({ url }) => url);

/** Caches the files of the `packs`, where undefined stands for the files outside any pack. */
async function cacheFiles(packs: (PackName | undefined)[]): Promise<void> {
  const [cache, cachedUrls] = [await openCache(), await listCachedUrls()];
  const missingUrls = URLS.filter((url) => packs.includes(getPackName(url)) && !cachedUrls.includes(url));
  await Promise.all(missingUrls.map((url) => cache.add(url)));
}

async function getPackStatus(): Promise<PackStatus> {
  const cachedUrls = await listCachedUrls();
  const isCached = (name: PackName): boolean =>
    URLS.every((url) => getPackName(url) !== name || cachedUrls.includes(url));
  return { physics: isCached("physics"), python: isCached("python") };
}

/** Deletes the files of other versions, unless a page that may need them is open. */
async function deleteUnusedFiles(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ url }) => url.startsWith(scope)) || self.registration.installing) return;
  const cache = await openCache();
  await Promise.all((await listCachedUrls()).filter((url) => !URLS.includes(url)).map((url) => cache.delete(url)));
}

/** The host's page if it answers, so that a reload gets a new version at once. */
async function fetchPage(request: Request): Promise<Response> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const [response] = await Promise.all([
    Promise.race([fetch(request).catch(() => undefined), timeout]),
    deleteUnusedFiles(),
  ]);
  return response && response.status < 500
    ? response
    : new Response(MANIFEST.html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

const fetchAsset = async (request: Request): Promise<Response> =>
  (await (await openCache()).match(request, { ignoreVary: true })) ?? fetch(request);

// A pack that an earlier version had cached is cached again.
self.addEventListener("install", (event) =>
  event.waitUntil(
    listCachedUrls()
      .then((urls) => cacheFiles([undefined, ...urls.map(getPackName)]))
      .then(() => self.skipWaiting()),
  ),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(scope) ? request.url.slice(scope.length).replace(/[?#].*/, "") : undefined;
  if (request.method !== "GET" || path === undefined) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(fetchPage(request));
  else if (path.startsWith("assets/") || URLS.includes(request.url)) event.respondWith(fetchAsset(request));
});

self.addEventListener("message", (event) => {
  const { download } = event.data;
  // A failed download shows in the status.
  const downloaded = download ? cacheFiles([download]).catch(() => {}) : Promise.resolve();
  event.waitUntil(downloaded.then(getPackStatus).then((status) => event.ports[0].postMessage(status)));
});
