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

const MOST_SLICES = 64;
/** Calls cost time even where the budget has them to spare. */
const MOST_EXTRA_CALLS = 24;
/** A sort key is a whole depth, then a place in the run. The triangles' budget keeps runs shorter than this. */
const PLACE_BITS = 16;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
const DEEPEST = (1 << (31 - PLACE_BITS)) - 1;

let keys = new Int32Array(0);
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
    if (slices <= 1 || callsOf(ordered) - callsOf(runs) <= Math.min(spareCalls, MOST_EXTRA_CALLS))
      return ordered;
  }
}

function sortRun({ words, depths }: Layout, { first, count }: ModelRun): void {
  if (keys.length < count) [keys, unsorted] = [new Int32Array(count * 2), new Uint32Array(count * 2)];
  for (let at = 0; at < count; at++) {
    keys[at] = (Math.min(Math.max(depths[first + at] | 0, 0), DEEPEST) << PLACE_BITS) | at;
    unsorted[at] = words[first + at];
  }
  keys.subarray(0, count).sort();
  for (let at = 0; at < count; at++) {
    const key = keys[count - 1 - at];
    words[first + at] = unsorted[key & PLACE_MASK];
    depths[first + at] = key >> PLACE_BITS;
  }
}

function cutRun(run: ModelRun, depths: Float32Array, farthest: number, thickness: number): ModelRun[] {
  const pieces: ModelRun[] = [];
  const end = run.first + run.count;
  for (let first = run.first, at = first; first < end; first = at) {
    const nearest = farthest - (Math.floor((farthest - depths[first]) / thickness) + 1) * thickness;
    do at++;
    while (at < end && depths[at] > nearest);
    pieces.push({ model: run.model, first, count: at - first });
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
