import type { CorePlatform, CoreThread, ThreadReply, ThreadRequest } from "./platform.ts";
import { instantiateWorker } from "./serve-core.ts";

/** Runs the core's step, on this thread or another. */
export interface Stepper {
  /** Gives nothing to wait for when it ran inline. */
  step(): Promise<void> | undefined;
  /** Waits on the worker's clock where there is one, which a hidden tab does not slow down. */
  sleep(milliseconds: number): Promise<void>;
  dispose(): void;
}

interface Waiter {
  readonly kind: ThreadRequest["kind"];
  resolve(): void;
  reject(error: Error): void;
}

/** The stepping worker and its helpers. If one fails, every request from then on does. */
class ThreadPool implements Stepper {
  private readonly threads: CoreThread[];
  private readonly waiters: Waiter[] = [];
  private failure: Error | undefined;

  constructor(spawnThread: NonNullable<CorePlatform["spawnThread"]>, count: number) {
    const listener = { onReply: this.settle.bind(this), onError: this.fail.bind(this) };
    this.threads = Array.from({ length: count }, () => spawnThread(listener));
  }

  async start(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void> {
    await Promise.all(
      this.threads.map((thread, number) => this.ask(thread, { kind: "start", module, memory, number })),
    );
  }

  step(): Promise<void> {
    return this.ask(this.threads[0], { kind: "step" });
  }

  sleep(milliseconds: number): Promise<void> {
    return this.ask(this.threads[0], { kind: "sleep", milliseconds });
  }

  dispose(): void {
    this.fail(new Error("The core was disposed."));
    for (const thread of this.threads) thread.terminate();
  }

  private ask(thread: CoreThread, request: ThreadRequest): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.waiters.push({ kind: request.kind, resolve, reject });
      thread.post(request);
    });
  }

  private settle(reply: ThreadReply): void {
    if (reply.error !== undefined) this.fail(new Error(`A simulation thread failed: ${reply.error}`));
    const index = this.waiters.findIndex((waiter) => waiter.kind === reply.kind);
    if (index >= 0) this.waiters.splice(index, 1)[0].resolve();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const waiter of this.waiters.splice(0)) waiter.reject(this.failure);
  }
}

export async function createStepper(
  platform: CorePlatform,
  memory: WebAssembly.Memory,
  threads: number,
): Promise<Stepper> {
  if (threads === 0 || !platform.spawnThread) {
    const core = await instantiateWorker(platform.workerModule, memory);
    return {
      step: () => void core.step(),
      sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
      dispose: () => undefined,
    };
  }
  const pool = new ThreadPool(platform.spawnThread, threads);
  try {
    await pool.start(platform.workerModule, memory);
  } catch (error) {
    pool.dispose();
    throw error;
  }
  return pool;
}
