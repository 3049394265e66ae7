import type { GameView } from "../../game/game-view.ts";
import { isLiving } from "../poses.ts";

export const CONTROL_GROUP_COUNT = 10;

/** The numbered groups that a player keeps units in. A unit may be in several. */
export class ControlGroups {
  private readonly groups: Uint32Array[] = Array.from(
    { length: CONTROL_GROUP_COUNT },
    () => new Uint32Array(0),
  );

  constructor(private readonly game: GameView) {}

  set(group: number, units: Uint32Array): void {
    this.groups[group] = units.slice();
  }

  add(group: number, units: Uint32Array): void {
    const old = this.groups[group];
    const both = new Uint32Array(old.length + units.length);
    both.set(old);
    both.set(units, old.length);
    this.groups[group] = both.sort().filter((unit, index) => index === 0 || unit !== both[index - 1]);
  }

  /** Those still alive. */
  units(group: number): Uint32Array {
    const tick = this.game.current;
    const units = this.groups[group];
    let kept = 0;
    for (let index = 0; index < units.length; index++) {
      if (isLiving(tick, units[index])) units[kept++] = units[index];
    }
    this.groups[group] = units.subarray(0, kept);
    return this.groups[group];
  }
}
