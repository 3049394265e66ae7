// The service worker. It keeps the site for offline play, and adds the headers that isolate the page where a host does not.
// It imports nothing: the build puts `SITE` before it. A new release takes over once the old one's tabs have closed.

/** By path under the site's own. */
declare const SITE: {
  readonly version: string;
  readonly shell: readonly string[];
  readonly pieces: readonly string[];
};

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: { readonly scope: string };
  addEventListener(
    name: "install" | "activate" | "message" | "fetch",
    listener: (event: WorkerEvent) => void,
  ): void;
};

const FETCHES_AT_ONCE = 4;
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const { scope } = self.registration;
// Several copies of the site may share a host. The pack's pieces are named by their contents, so they outlast a release.
const SHELL_PREFIX = `warflow shell ${scope} `;
const SHELL_CACHE = SHELL_PREFIX + SITE.version;
const PIECE_CACHE = `warflow pieces ${scope}`;
const shell = new Set(SITE.shell.map((path) => scope + path));
const pieces = new Set(SITE.pieces.map((path) => scope + path));

async function kept(address: string): Promise<Response> {
  const cache = await caches.open(pieces.has(address) ? PIECE_CACHE : SHELL_CACHE);
  const known = await cache.match(address);
  if (known) return known;
  const fetched = await fetch(address, { cache: "no-cache" });
  // A full disk costs only the keeping.
  if (fetched.ok) await cache.put(address, fetched.clone()).catch(() => undefined);
  return fetched;
}

async function keepAll(addresses: Iterable<string>): Promise<void> {
  const waiting = [...addresses];
  async function work(): Promise<void> {
    for (let address = waiting.pop(); address; address = waiting.pop()) {
      if (!(await kept(address)).ok) throw new Error(`${address} could not be fetched`);
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

async function dropOlderReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(SHELL_PREFIX) && name !== SHELL_CACHE) await caches.delete(name);
  const cache = await caches.open(PIECE_CACHE);
  for (const request of await cache.keys()) if (!pieces.has(request.url)) await cache.delete(request);
}

function isolated({ body, status, statusText, headers }: Response): Response {
  const withIsolation = new Headers(headers);
  for (const [name, value] of Object.entries(ISOLATION)) withIsolation.set(name, value);
  return new Response(body, { status, statusText, headers: withIsolation });
}

self.addEventListener("install", (event) => event.waitUntil(keepAll(shell)));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener("message", (event) => event.waitUntil(keepAll(pieces)));
self.addEventListener("fetch", (event) => {
  const [asked] = event.request.url.split(/[?#]/);
  const address = asked === scope ? `${scope}index.html` : asked;
  if (event.request.method === "GET" && (shell.has(address) || pieces.has(address)))
    event.respondWith(kept(address).then(isolated));
});

export {};
