import { type CliffCell, classifyCell, MODEL_CORNERS } from "../../host-ts/ui/terrain/cliff-layout.ts";

export interface NamedCell extends CliffCell {
  /** Above the lowest corner, in the order of the letters. */
  readonly levels: readonly number[];
}

const LEVELS = 3;

/** Every cell that a map can ask a model for. */
export function listCells(): NamedCell[] {
  const cells = new Map<string, NamedCell>();
  for (let digits = 0; digits < LEVELS ** MODEL_CORNERS.length; digits++) {
    const levels = MODEL_CORNERS.map((_, corner) => Math.floor(digits / LEVELS ** corner) % LEVELS);
    if (!levels.includes(0)) continue;
    for (let flagged = 0; flagged < 2 ** MODEL_CORNERS.length; flagged++) {
      const ramps = levels.map((_, corner) => ((flagged >> corner) & 1) === 1);
      const cell = classifyCell(levels, ramps);
      if (cell) cells.set(cell.letters, { ...cell, levels });
    }
  }
  return [...cells.values()];
}

/** How many files the stock game has of a cliff: one if it has all three levels, and else two unless listed. */
export function variationCount(
  { letters, levels, slope }: NamedCell,
  unusual: Record<string, number>,
): number {
  if (slope || new Set(levels).size === LEVELS) return 1;
  return unusual[letters] ?? 2;
}
