// The site's service worker. A version is kept whole or not at all, and a running game is left alone.

export {};

/** The builder fills these in: each file's integrity hash, and a hash of the whole site. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: { scope: string };
};
const { scope } = worker.registration;
// Other sites of the same host share the list of caches.
const OURS = `mathmaze ${scope} `;
// It is large, so it is kept only by those who open it.
const DESK = "desk.html";

const fetched = (name: string) => new Request(name, { cache: "no-cache", integrity: FILES[name] });

async function install(): Promise<void> {
  const usedDesk = await caches.match(DESK);
  const names = Object.keys(FILES).filter((name) => name !== DESK || usedDesk);
  await (await caches.open(OURS + VERSION)).addAll(names.map(fetched));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + VERSION) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function answer(name: string, request: Request): Promise<Response> {
  const cache = await caches.open(OURS + VERSION);
  // If the site has moved on, its new file serves until the new worker has come.
  if (!(await cache.match(name))) await cache.add(fetched(name)).catch(() => {});
  return (await cache.match(name)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (method === "GET" && url.startsWith(scope) && Object.hasOwn(FILES, name)) {
    event.respondWith(answer(name, event.request));
  }
});
