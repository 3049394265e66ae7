import type { CorePlatform, CoreThread, ThreadReply, ThreadRequest } from "./platform.ts";
import { instantiateWorker } from "./serve-core.ts";

/** A browser does not tell of a worker that it has ended, so one that owes a reply for this long counts as dead. */
export const SECONDS_OF_SILENCE = 10;
const MS_BETWEEN_BEATS = 1000;

/** A worker has died, failed or stopped answering. The core's memory may be in the middle of a step. */
export class ThreadFailure extends Error {}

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
  private watchdog?: ReturnType<typeof setInterval>;
  /** Counted, not read from a clock, so that a machine that has slept is not taken for a dead worker. */
  private silentBeats = 0;
  private hasSteppedSinceSleep = false;

  constructor(spawnThread: NonNullable<CorePlatform["spawnThread"]>, count: number) {
    const listener = { onReply: this.settle.bind(this), onError: ({ message }: Error) => this.lose(message) };
    this.threads = Array.from({ length: count }, () => spawnThread(listener));
  }

  async start(module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<void> {
    await Promise.all(
      this.threads.map((thread, number) => this.ask(thread, { kind: "start", module, memory, number })),
    );
    // Only from now, since a slow network may take any time over the workers' script.
    if (!this.failure) this.watchdog = setInterval(() => this.beat(), MS_BETWEEN_BEATS);
  }

  step(): Promise<void> {
    this.hasSteppedSinceSleep = true;
    return this.ask(this.threads[0], { kind: "step" });
  }

  sleep(milliseconds: number): Promise<void> {
    // Waiting for the step has given the page its turn. On a busy page each reply may wait for a whole frame.
    const isNeedless = milliseconds === 0 && this.hasSteppedSinceSleep;
    this.hasSteppedSinceSleep = false;
    if (isNeedless) return Promise.resolve();
    return this.ask(this.threads[0], { kind: "sleep", milliseconds });
  }

  dispose(): void {
    this.fail(new Error("The core was disposed."));
  }

  private ask(thread: CoreThread, request: ThreadRequest): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.waiters.push({ kind: request.kind, resolve, reject });
      thread.post(request);
    });
  }

  private settle(reply: ThreadReply): void {
    this.silentBeats = 0;
    if (reply.error !== undefined) this.lose(reply.error);
    const index = this.waiters.findIndex((waiter) => waiter.kind === reply.kind);
    if (index >= 0) this.waiters.splice(index, 1)[0].resolve();
  }

  private beat(): void {
    if (this.waiters.length > 0 && ++this.silentBeats >= SECONDS_OF_SILENCE)
      this.lose(`no answer for ${SECONDS_OF_SILENCE} seconds`);
  }

  /** `detail` may go on with a stack. */
  private lose(detail: string): void {
    this.fail(new ThreadFailure(`a simulation thread failed (${detail.split("\n")[0]})`, { cause: detail }));
  }

  /** The others are ended too, since one may be waiting for ever on the thread that failed. */
  private fail(error: Error): void {
    if (this.failure) return;
    this.failure = error;
    clearInterval(this.watchdog);
    for (const thread of this.threads) thread.terminate();
    for (const waiter of this.waiters.splice(0)) waiter.reject(error);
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
