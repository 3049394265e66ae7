// Most units are reached by the same auras as a second ago. This tells so without a look at any of their objects.
import { UNIT_CAPACITY } from "../../../core/codes.ts";
import type { UnitStats } from "../../units/unit-stats.ts";

/** Each family of auras has a bit of its own, until they run out. Those after share this one, which is never trusted. */
const SHARED_BIT = 31;

export function markOfFamily(index: number): number {
  return 1 << Math.min(index, SHARED_BIT);
}

/** By slot, the marks of the families that last reached it, and the stats that it was left with. It is not state. */
export class AuraMemo {
  private readonly marks = new Int32Array(UNIT_CAPACITY);
  private readonly stats: (UnitStats | undefined)[] = [];

  /** Stats tell a unit's auras and all that decides whether one suits it. */
  isAsBefore(slot: number, marks: number, stats: UnitStats): boolean {
    return marks >>> SHARED_BIT === 0 && marks === this.marks[slot] && stats === this.stats[slot];
  }

  note(slot: number, marks: number, stats: UnitStats): void {
    while (this.stats.length < slot) this.stats.push(undefined);
    this.marks[slot] = marks;
    this.stats[slot] = stats;
  }

  forget(slot: number): void {
    if (slot < this.stats.length) this.stats[slot] = undefined;
  }
}
