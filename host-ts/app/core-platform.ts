import type { CorePlatform, CoreThread, ThreadListener, ThreadReply } from "../core/platform.ts";

async function download(name: string, siteUrl: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(new URL(name, siteUrl));
  if (!response.ok)
    throw new Error(`${name} could not be downloaded: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

function spawnThread(listener: ThreadListener): CoreThread {
  const worker = new Worker(new URL("./core-thread.ts", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<ThreadReply>) => listener.onReply(event.data);
  worker.onerror = (event) => listener.onError(new Error(event.message ?? "it did not load"));
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
}

/** A worker must pass `siteUrl`, the address of the page that started it. */
export async function loadBrowserPlatform(siteUrl = location.href): Promise<CorePlatform> {
  const [hostBytes, workerBytes] = await Promise.all([
    download("core-host.wasm", siteUrl),
    download("core-worker.wasm", siteUrl),
  ]);
  const workerModule = await WebAssembly.compile(workerBytes);
  // Without isolation shared memory can still be made, but not sent to a worker.
  return { hostBytes, workerModule, spawnThread: crossOriginIsolated ? spawnThread : undefined };
}
