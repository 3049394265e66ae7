import type { ThreadReply, ThreadRequest } from "./platform.ts";

export interface WorkerExports {
  step(): void;
  /** Returns only when the helpers are dismissed. */
  serveJobs(thread: number): void;
}

export async function instantiateWorker(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<WorkerExports> {
  const instance = await WebAssembly.instantiate(module, {
    env: { memory },
    timer: { now: () => performance.now() },
  });
  return instance.exports as unknown as WorkerExports;
}

/** A thread's side of the conversation: gives the handler for the host's requests. */
export function serveCore(reply: (reply: ThreadReply) => void): (request: ThreadRequest) => Promise<void> {
  let core: WorkerExports | undefined;
  return async (request) => {
    const { kind } = request;
    try {
      if (kind === "start") core = await instantiateWorker(request.module, request.memory);
      else if (kind === "step") core?.step();
      else await new Promise((resolve) => setTimeout(resolve, request.milliseconds));
      reply({ kind });
      if (kind === "start" && request.number > 0) core?.serveJobs(request.number);
    } catch (error) {
      reply({ kind, error: error instanceof Error ? (error.stack ?? error.message) : String(error) });
    }
  };
}
