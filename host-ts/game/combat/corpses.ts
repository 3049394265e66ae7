import type { Handle } from "../../core/calls.ts";
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Core } from "../../core/core.ts";

/** After the death animation. */
export const CORPSE_SECONDS = 20;

/** Removes the dead when their time is up, which frees their slots. */
export class Corpses {
  /** By the tick of their removal. */
  due = new Map<number, Handle[]>();

  constructor(private readonly core: Core) {}

  add(unit: Handle, deathSeconds: number): void {
    const tick =
      this.core.views.tick + Math.ceil((Math.max(deathSeconds, 0) + CORPSE_SECONDS) * TICKS_PER_SECOND);
    const sameTick = this.due.get(tick);
    if (sameTick) sameTick.push(unit);
    else this.due.set(tick, [unit]);
  }

  removeDue(): void {
    const { tick } = this.core.views;
    for (const unit of this.due.get(tick) ?? []) this.core.calls.removeUnit(unit);
    this.due.delete(tick);
  }
}
