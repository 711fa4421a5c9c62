// The service worker. The build fills in the list of files, so each release has a cache of its own.

declare const RELEASE: { readonly cache: string; readonly files: readonly string[] };

interface LifeEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(name: 'install' | 'activate' | 'fetch', handle: (event: LifeEvent) => void): void;
};

// Other copies of the page may live at other paths of the same origin.
const prefix = `mazestack ${scope.registration.scope} `;
const name = prefix + RELEASE.cache;

scope.addEventListener('install', (event) => {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(name).then((cache) => cache.addAll(requests)));
});

// There is no skipWaiting: a new release takes over only when the last tab of an old one has closed. Until then every
// release keeps its cache, so an old tab can still load a reader that the server no longer has.
scope.addEventListener('activate', (event) => {
  const dropOthers = async (): Promise<unknown> =>
    Promise.all(
      (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name).map((key) => caches.delete(key)),
    );
  event.waitUntil(dropOthers().then(() => scope.clients.claim()));
});

scope.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const cached = (key: RequestInfo, cacheName?: string): Promise<Response | undefined> =>
    caches.match(key, { cacheName, ignoreVary: true });
  // The page comes from the network when there is one, so that an update shows on the next visit.
  event.respondWith(
    request.mode === 'navigate'
      ? fetch(request).catch(async () => (await cached('index.html', name)) ?? Response.error())
      : cached(request).then((response) => response ?? fetch(request)),
  );
});
