import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";

export const MARK_COUNT = 8;

/** The skin's key for a mark's picture. */
export function markImage(mark: number): string {
  return `WarflowTargetMark${mark + 1}`;
}

/** The signs that a player puts over units, one unit to a sign. All who show them read this one list. */
export class TargetMarks {
  private readonly bearers = new Array<Handle>(MARK_COUNT).fill(0);

  constructor(private readonly game: Game) {}

  /** 0 if nobody has it. A mark goes with its unit's life. */
  bearerOf(mark: number): Handle {
    return this.game.units.isAlive(this.bearers[mark]) ? this.bearers[mark] : 0;
  }

  markOf(unit: Handle): number | undefined {
    return this.game.units.isAlive(unit) && this.bearers.includes(unit)
      ? this.bearers.indexOf(unit)
      : undefined;
  }

  /** Takes the unit's mark off, or gives it the first that is free. With none free it takes the last. */
  toggle(unit: Handle): void {
    const own = this.markOf(unit);
    const free = this.bearers.findIndex((_, mark) => this.bearerOf(mark) === 0);
    if (own !== undefined) this.bearers[own] = 0;
    else this.bearers[free < 0 ? MARK_COUNT - 1 : free] = unit;
  }
}
