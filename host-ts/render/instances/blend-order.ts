// Blended layers must be drawn from far to near, but each change of model costs draw calls. So the view is cut into
// slices by depth, as many as the spare calls allow, and within a slice each model's instances are one run.

export interface BlendCost {
  /** The draw calls of its surfaces that are not solid. */
  readonly translucentCalls: number;
  /** Its own instances cover each other in a way that depends on their order, as glows do not. */
  readonly needsSorting: boolean;
}

/** Consecutive entries that show one model. */
export interface ModelRun {
  readonly model: number;
  readonly first: number;
  readonly count: number;
}

interface Layout {
  readonly words: Uint32Array;
  /** Of each word. */
  readonly depths: Float32Array;
  readonly runs: readonly ModelRun[];
}

const MOST_SLICES = 256;
/** A sort key is a whole depth, then a place in the run. */
const PLACES = 2 ** 24;

let keys = new Float64Array(0);
let unsorted = new Uint32Array(0);

/** Sorts the words of each run that needs it, and returns the runs in which to draw, the farthest first. */
export function orderBlended(layout: Layout, models: readonly BlendCost[], spareCalls: number): ModelRun[] {
  const { depths } = layout;
  const runs = layout.runs.filter(({ model }) => models[model].translucentCalls > 0);
  let [nearest, farthest] = [Infinity, 0];
  for (const run of runs.filter(({ model }) => models[model].needsSorting)) {
    sortRun(layout, run);
    farthest = Math.max(farthest, depths[run.first]);
    nearest = Math.min(nearest, depths[run.first + run.count - 1]);
  }
  const callsOf = (some: readonly ModelRun[]): number =>
    some.reduce((sum, { model }) => sum + models[model].translucentCalls, 0);
  const middleOf = ({ first, count }: ModelRun): number => depths[first + (count >> 1)];
  for (let slices = MOST_SLICES; ; slices /= 4) {
    const thickness = (farthest - nearest + 1) / slices;
    const cut = runs.flatMap((run) =>
      models[run.model].needsSorting && slices > 1 ? cutRun(run, depths, farthest, thickness) : run,
    );
    const ordered = joinNeighbours(cut.sort((a, b) => middleOf(b) - middleOf(a)));
    if (slices <= 1 || callsOf(ordered) - callsOf(runs) <= spareCalls) return ordered;
  }
}

function sortRun({ words, depths }: Layout, { first, count }: ModelRun): void {
  if (keys.length < count) [keys, unsorted] = [new Float64Array(count * 2), new Uint32Array(count * 2)];
  for (let at = 0; at < count; at++) {
    keys[at] = Math.max(Math.round(depths[first + at]), 0) * PLACES + at;
    unsorted[at] = words[first + at];
  }
  keys.subarray(0, count).sort();
  for (let at = 0; at < count; at++) {
    const key = keys[count - 1 - at];
    words[first + at] = unsorted[key % PLACES];
    depths[first + at] = Math.floor(key / PLACES);
  }
}

function cutRun(run: ModelRun, depths: Float32Array, farthest: number, thickness: number): ModelRun[] {
  const pieces: ModelRun[] = [];
  const end = run.first + run.count;
  const sliceAt = (at: number): number => Math.floor((farthest - depths[at]) / thickness);
  for (let first = run.first, at = first + 1; first < end; at++) {
    if (at < end && sliceAt(at) === sliceAt(first)) continue;
    pieces.push({ model: run.model, first, count: at - first });
    first = at;
  }
  return pieces;
}

function joinNeighbours(runs: readonly ModelRun[]): ModelRun[] {
  const joined: ModelRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.model !== run.model || last.first + last.count !== run.first) joined.push(run);
    else joined[joined.length - 1] = { ...last, count: last.count + run.count };
  }
  return joined;
}
