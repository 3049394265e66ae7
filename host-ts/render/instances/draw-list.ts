import { SKETCH_TRIANGLES } from "../models/sketch.ts";
import { type BlendCost, type ModelRun, orderBlended } from "./blend-order.ts";
import { WordList } from "./entries.ts";

/** Sizes on screen are sorted into quarter octaves, from one pixel up. */
const SIZE_CLASSES = 48;
/** The least size, in pixels, for the full model and then for each sketch but the last. */
const LEAST_PIXELS = [24, 14, 8, 4];
const FULL = -1;
const COARSEST = SKETCH_TRIANGLES.length - 1;

/** The sketch that casts the shadow of a full model, and of each sketch. */
export const FULL_SHADOW_SKETCH = 1;
export const SHADOW_SKETCHES = [2, 3, 3, 3];

export interface ModelCost extends BlendCost {
  /** Of the full model. */
  readonly triangles: number;
  readonly drawCalls: number;
  readonly solidTriangles: number;
}

export interface Budget {
  /** Shadows included. */
  readonly triangles: number;
  /** For full models; sketches and shadows take a fixed few. */
  readonly drawCalls: number;
}

/** Consecutive entries of the list. */
export interface Run {
  readonly first: number;
  readonly count: number;
}

const sizeFloat = new Float32Array(1);
const sizeBits = new Int32Array(sizeFloat.buffer);

/** A float's exponent and top two mantissa bits are its logarithm, near enough and far quicker. */
function sizeClassOf(pixels: number): number {
  sizeFloat[0] = pixels;
  return Math.min(Math.max((sizeBits[0] >> 21) - 127 * 4, 0), SIZE_CLASSES - 1);
}

/** Things of one model and one class of size are counted together. */
export function cellOf(model: number, pixels: number): number {
  return model * SIZE_CLASSES + sizeClassOf(pixels);
}

const LEAST_CLASSES = LEAST_PIXELS.map(sizeClassOf);

/**
 * Chooses the detail of everything in view and sorts it into runs, one for each draw call.
 * Detail follows size on screen, and all of it is lowered together until the frame fits its budget.
 */
export class DrawList {
  /** The full models' runs come first, and then the sketches', finest first. */
  readonly entries = new WordList();
  fullRuns: ModelRun[] = [];
  /** The full models that have translucent surfaces again, the farthest first. */
  blendedRuns: ModelRun[] = [];
  sketchRuns: Run[] = [];
  /** Pairs: an entry, then its cell of `counts`. */
  readonly added = new WordList();
  /** From the eye: of each thing added that may be drawn in full, and of each entry that is. */
  private depths = new Float32Array(1024);
  private fullDepths = new Float32Array(0);
  /** By model and size class. */
  private counts = new Uint32Array(0);
  /** By model and size class: the level of detail, and then the next place in `entries`. */
  private levels = new Int8Array(0);
  private places = new Uint32Array(0);
  private models: readonly ModelCost[] = [];

  begin(models: readonly ModelCost[]): void {
    this.models = models;
    this.added.length = 0;
  }

  /** Add what matters most first: if even the coarsest sketches do not fit, the last added are left out. */
  add(entry: number, model: number, pixels: number, depth = 0): void {
    const { added } = this;
    const at = added.length;
    const { words } = added.resize(at + 2);
    words[at] = entry;
    words[at + 1] = cellOf(model, pixels);
    // Only full models are sorted, so most of an army is spared this.
    if (pixels >= LEAST_PIXELS[0]) this.noteDepth(depth);
  }

  /** Makes room for a loop to write pairs into `added` itself, for things too small to be drawn in full. Returns where. */
  beginBatch(mostThings: number): number {
    const first = this.added.length;
    this.added.resize(first + 2 * mostThings);
    return first;
  }

  endBatch(end: number): void {
    this.added.length = end;
  }

  /** Returns how many of the things added are drawn. A smaller `share` of the triangles costs detail, but no thing. */
  finish(budget: Budget, share = 1): number {
    const mostThings = Math.max(Math.floor(budget.triangles / sketchCost(COARSEST)), 0);
    this.added.length = Math.min(this.added.length, mostThings * 2);
    this.countCells();
    const cells = this.cellsLargestFirst();
    const triangles = Math.max(budget.triangles * share, (this.added.length / 2) * sketchCost(COARSEST));
    let lowering = 0;
    while (this.chooseLevels(cells, lowering, budget.drawCalls) > triangles && lowering < SIZE_CLASSES) {
      lowering++;
    }
    this.layOutRuns(cells);
    this.sortEntries();
    const calls = this.fullRuns.reduce((sum, run) => sum + this.models[run.model].drawCalls, 0);
    const layout = { words: this.entries.words, depths: this.fullDepths, runs: this.fullRuns };
    this.blendedRuns = orderBlended(layout, this.models, budget.drawCalls - calls);
    return this.entries.length;
  }

  /** Of the thing last added. */
  private noteDepth(depth: number): void {
    const index = this.added.length / 2 - 1;
    if (index >= this.depths.length) {
      const larger = new Float32Array(index * 2);
      larger.set(this.depths);
      this.depths = larger;
    }
    this.depths[index] = depth;
  }

  private countCells(): void {
    const cells = this.models.length * SIZE_CLASSES;
    if (this.counts.length < cells) {
      this.counts = new Uint32Array(cells * 2);
      this.levels = new Int8Array(cells * 2);
      this.places = new Uint32Array(cells * 2);
    }
    const counts = this.counts.fill(0);
    const { words, length } = this.added;
    for (let at = 1; at < length; at += 2) counts[words[at]]++;
  }

  private sortEntries(): void {
    const fullCount = this.sketchRuns[0].first;
    if (this.fullDepths.length < fullCount) this.fullDepths = new Float32Array(fullCount * 2);
    const { places, depths, fullDepths } = this;
    const { words: added, length } = this.added;
    const { words } = this.entries.resize(length >> 1);
    for (let at = 0; at < length; at += 2) {
      const place = places[added[at + 1]]++;
      words[place] = added[at];
      if (place < fullCount) fullDepths[place] = depths[at >> 1];
    }
  }

  private cellsLargestFirst(): number[] {
    const cells: number[] = [];
    for (let size = SIZE_CLASSES - 1; size >= 0; size--) {
      for (let cell = size; cell < this.models.length * SIZE_CLASSES; cell += SIZE_CLASSES) {
        if (this.counts[cell] > 0) cells.push(cell);
      }
    }
    return cells;
  }

  /** Treats everything as `lowering` classes smaller than it is, and returns the triangles that takes. */
  private chooseLevels(cells: readonly number[], lowering: number, drawCalls: number): number {
    const inFull = new Set<number>();
    let callsLeft = drawCalls;
    let triangles = 0;
    for (const cell of cells) {
      const index = Math.floor(cell / SIZE_CLASSES);
      const model = this.models[index];
      const size = (cell % SIZE_CLASSES) - lowering;
      let level = FULL;
      while (level < COARSEST && size < LEAST_CLASSES[level + 1]) level++;
      if (level === FULL && !inFull.has(index) && model.drawCalls <= callsLeft) {
        callsLeft -= model.drawCalls;
        inFull.add(index);
      }
      if (level === FULL && !inFull.has(index)) level++;
      // A finer sketch than the one that holds the whole model would only add padding.
      while (level > FULL && level < COARSEST && SKETCH_TRIANGLES[level + 1] >= model.solidTriangles) level++;
      this.levels[cell] = level;
      const each =
        level === FULL ? model.triangles + SKETCH_TRIANGLES[FULL_SHADOW_SKETCH] : sketchCost(level);
      triangles += each * this.counts[cell];
    }
    return triangles;
  }

  private layOutRuns(cells: readonly number[]): void {
    let next = 0;
    const layOut = (runCells: readonly number[]): Run => {
      const first = next;
      for (const cell of runCells) {
        this.places[cell] = next;
        next += this.counts[cell];
      }
      return { first, count: next - first };
    };
    const fullCells = new Map<number, number[]>();
    for (const cell of cells.filter((candidate) => this.levels[candidate] === FULL)) {
      const model = Math.floor(cell / SIZE_CLASSES);
      fullCells.set(model, [...(fullCells.get(model) ?? []), cell]);
    }
    this.fullRuns = Array.from(fullCells, ([model, runCells]) => ({ model, ...layOut(runCells) }));
    this.sketchRuns = SKETCH_TRIANGLES.map((_, level) =>
      layOut(cells.filter((cell) => this.levels[cell] === level)),
    );
  }
}

function sketchCost(level: number): number {
  return SKETCH_TRIANGLES[level] + SKETCH_TRIANGLES[SHADOW_SKETCHES[level]];
}
