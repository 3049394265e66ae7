import { INITIAL_PAGES, MAXIMUM_PAGES } from "../../core-as/layout/memory.ts";
import { bindHostModule } from "./bind.ts";
import type { BoundCalls, RawCalls } from "./calls.ts";
import { THREAD_CAPACITY } from "./codes.ts";
import type { CorePlatform } from "./platform.ts";
import { type CoreSnapshot, nameOfState, readState, writeState } from "./snapshot.ts";
import { createStepper, type Stepper } from "./stepper.ts";
import { CoreViews } from "./views.ts";

/** Address space for shared fields. A third of it is the most that they touch on a map without vast mazes. */
const FIELD_CACHE_BYTES = 192 << 20;

export interface CoreGrid {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** World position of the south-west corner. */
  readonly originX: number;
  readonly originY: number;
  /** The terrain's CELL_ flags, row by row from the south-west. */
  readonly cells: Uint8Array;
}

export interface CoreOptions {
  readonly seed: number;
  /** 0 steps inline, 1 on a worker, and each one more adds a helper for path searches. */
  readonly threads: number;
  readonly fieldCacheBytes?: number;
}

/** One simulation's memory, and the modules and threads that work on it. */
export class Core {
  private constructor(
    readonly grid: CoreGrid,
    readonly calls: RawCalls,
    readonly bound: BoundCalls,
    readonly views: CoreViews,
    readonly stepper: Stepper,
    private readonly memory: WebAssembly.Memory,
  ) {}

  static async create(platform: CorePlatform, grid: CoreGrid, options: CoreOptions): Promise<Core> {
    const threads = platform.spawnThread ? Math.min(options.threads, THREAD_CAPACITY) : 0;
    const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES, shared: true });
    const { raw, bound } = await bindHostModule(platform.hostBytes, memory);
    const cacheBytes = options.fieldCacheBytes ?? FIELD_CACHE_BYTES;
    bound.setUpMap(grid.cells, grid.width, grid.originX, grid.originY, Math.max(threads, 1), cacheBytes);
    const views = new CoreViews(memory.buffer);
    views.setSeed(options.seed);
    return new Core(grid, raw, bound, views, await createStepper(platform, memory, threads), memory);
  }

  /** Address space; only the pages that have been touched take memory. */
  get reservedBytes(): number {
    return this.memory.buffer.byteLength;
  }

  snapshot(): CoreSnapshot {
    return readState(this.memory, this.views);
  }

  /** The snapshot must come from a core with the same grid and field cache size. */
  restore(snapshot: CoreSnapshot): void {
    writeState(this.memory, this.views, snapshot);
    const unsound = this.calls.findUnsoundState();
    if (unsound !== 0) throw new Error(`${nameOfState(unsound)} holds a value that cannot be`);
    this.calls.rebuildFromState();
  }

  dispose(): void {
    this.calls.dismissHelpers();
    this.stepper.dispose();
  }
}
