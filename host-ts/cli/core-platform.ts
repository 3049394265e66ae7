import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { CorePlatform } from "../core/platform.ts";
import { builtFile } from "./files/built-files.ts";

export async function loadNodePlatform(): Promise<CorePlatform> {
  return {
    hostBytes: await readFile(builtFile("assets/core-host.wasm")),
    workerModule: await WebAssembly.compile(await readFile(builtFile("assets/core-worker.wasm"))),
    spawnThread(listener) {
      // The thread is plain JavaScript, and needs none of this process's loaders.
      const worker = new Worker(builtFile("cli/core-thread.js"), { execArgv: [] });
      worker.on("message", listener.onReply).on("error", listener.onError);
      worker.on("exit", (status) => listener.onError(new Error(`it ended with status ${status}`)));
      return { post: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
    },
  };
}
