import type { InputValue } from "../../game/commands.ts";

/** Once more after the last change, since a script's own move outweighs a report from the same tick. */
const REPORTS_OF_A_CHANGE = 2;

/** Keeps what a view tells a script, and so a replay, to one report a tick, and to none while nothing changes. */
export class Reporter {
  private tick = -1;
  private told: readonly InputValue[] = [];
  private owed = 0;

  isDue(tick: number, values: readonly InputValue[]): boolean {
    if (tick === this.tick) return false;
    if (values.some((value, index) => value !== this.told[index])) this.owed = REPORTS_OF_A_CHANGE;
    if (this.owed === 0) return false;
    this.owed--;
    this.tick = tick;
    this.told = values;
    return true;
  }
}
