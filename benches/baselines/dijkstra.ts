// Whole-map distance fields in plain JavaScript, written to be as fast as it allows: typed arrays, nothing
// allocated per cell, and each cell's open neighbours worked out ahead. Same costs as the core.
import { UNREACHED } from "../../host-ts/core/codes.ts";

const STRAIGHT = 5;
const DIAGONAL = 7;
/** One more than the dearest step, so that the buckets in use never wrap onto each other. */
const BUCKET_COUNT = 8;
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export class JavaScriptFields {
  /** Row by row, `UNREACHED` where there is no way. Each call overwrites it. */
  readonly distances: Int32Array;
  /** A bit for each of `STEPS` that may be taken from the cell. */
  private readonly exits: Uint8Array;
  private readonly buckets: Int32Array;
  private readonly heapCells: Int32Array;
  private readonly heapKeys: Int32Array;

  constructor(
    private readonly width: number,
    isOpen: Uint8Array,
  ) {
    const open = (x: number, y: number) => x >= 0 && x < width && isOpen[y * width + x] === 1;
    this.exits = isOpen.map((_, cell) => {
      const x = cell % width;
      const y = Math.floor(cell / width);
      const allowed = ([east, north]: number[]) =>
        open(x + east, y + north) && open(x + east, y) && open(x, y + north);
      return STEPS.reduce((bits, step, index) => (allowed(step) ? bits | (1 << index) : bits), 0);
    });
    this.distances = new Int32Array(isOpen.length);
    this.buckets = new Int32Array(isOpen.length * BUCKET_COUNT);
    this.heapCells = new Int32Array(isOpen.length * 2);
    this.heapKeys = new Int32Array(isOpen.length * 2);
  }

  /** Dijkstra's algorithm on a binary heap, with the eight steps unrolled. */
  withHeap(goal: number): void {
    const { distances, exits, heapCells: cells, heapKeys: keys, width } = this;
    const relax = (next: number, key: number, size: number): number => {
      if (key >= distances[next]) return size;
      distances[next] = key;
      let gap = size;
      for (let parent = (gap - 1) >> 1; gap > 0 && keys[parent] > key; parent = (gap - 1) >> 1) {
        cells[gap] = cells[parent];
        keys[gap] = keys[parent];
        gap = parent;
      }
      cells[gap] = next;
      keys[gap] = key;
      return size + 1;
    };
    distances.fill(UNREACHED);
    for (let size = relax(goal, 0, 0); size > 0; ) {
      const cell = cells[0];
      const distance = keys[0];
      this.sinkLast(--size);
      if (distance > distances[cell]) continue;
      const open = exits[cell];
      if (open & 1) size = relax(cell + 1, distance + STRAIGHT, size);
      if (open & 2) size = relax(cell - 1, distance + STRAIGHT, size);
      if (open & 4) size = relax(cell + width, distance + STRAIGHT, size);
      if (open & 8) size = relax(cell - width, distance + STRAIGHT, size);
      if (open & 16) size = relax(cell + width + 1, distance + DIAGONAL, size);
      if (open & 32) size = relax(cell + width - 1, distance + DIAGONAL, size);
      if (open & 64) size = relax(cell - width + 1, distance + DIAGONAL, size);
      if (open & 128) size = relax(cell - width - 1, distance + DIAGONAL, size);
    }
  }

  /** Dial's algorithm: a ring of buckets, one for each distance, with the eight steps unrolled. */
  withBuckets(goal: number): void {
    const { distances, exits, buckets, width } = this;
    const room = distances.length;
    const ends = Int32Array.from({ length: BUCKET_COUNT }, (_, bucket) => bucket * room);
    const relax = (next: number, key: number, end: number): number => {
      if (key >= distances[next]) return end;
      distances[next] = key;
      buckets[end] = next;
      return end + 1;
    };
    distances.fill(UNREACHED);
    ends[0] = relax(goal, 0, 0);
    for (let distance = 0, emptyInARow = 0; emptyInARow < BUCKET_COUNT; distance++) {
      const bucket = distance % BUCKET_COUNT;
      const near = distance + STRAIGHT;
      const far = distance + DIAGONAL;
      const end = ends[bucket];
      let nearEnd = ends[near % BUCKET_COUNT];
      let farEnd = ends[far % BUCKET_COUNT];
      for (let entry = bucket * room; entry < end; entry++) {
        const cell = buckets[entry];
        if (distances[cell] !== distance) continue;
        const open = exits[cell];
        if (open & 1) nearEnd = relax(cell + 1, near, nearEnd);
        if (open & 2) nearEnd = relax(cell - 1, near, nearEnd);
        if (open & 4) nearEnd = relax(cell + width, near, nearEnd);
        if (open & 8) nearEnd = relax(cell - width, near, nearEnd);
        if (open & 16) farEnd = relax(cell + width + 1, far, farEnd);
        if (open & 32) farEnd = relax(cell + width - 1, far, farEnd);
        if (open & 64) farEnd = relax(cell - width + 1, far, farEnd);
        if (open & 128) farEnd = relax(cell - width - 1, far, farEnd);
      }
      emptyInARow = end === bucket * room ? emptyInARow + 1 : 0;
      ends[bucket] = bucket * room;
      ends[near % BUCKET_COUNT] = nearEnd;
      ends[far % BUCKET_COUNT] = farEnd;
    }
  }

  /** Moves the heap's last entry, at `size`, into the gap at its root. */
  private sinkLast(size: number): void {
    const { heapCells: cells, heapKeys: keys } = this;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[size]) break;
      cells[gap] = cells[child];
      keys[gap] = keys[child];
      gap = child;
    }
    cells[gap] = cells[size];
    keys[gap] = keys[size];
  }
}
