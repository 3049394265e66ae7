import { POSE_LIFE_FRACTION, POSE_WORDS, SLOT_MASK, UNIT_CAPACITY } from "../core/published.ts";
import type { Handle } from "../game/commands.ts";
import type { GameView } from "../game/game-view.ts";
import { isLiving, ownerAt, typeAt } from "./poses.ts";

export interface SelectedType {
  /** An index into `GameView.unitTypes`. */
  readonly type: number;
  readonly count: number;
  /** The mean over those units, 0 to 1. */
  readonly lifeFraction: number;
}

/** The selected units, all of one owner, with no cap and no object per unit. */
export class Selection {
  /** 1 at the slot of each selected unit. */
  readonly flags = new Uint8Array(UNIT_CAPACITY);
  private readonly handles = new Uint32Array(UNIT_CAPACITY);
  private size = 0;

  constructor(private readonly game: GameView) {}

  get count(): number {
    return this.size;
  }

  /** A view that the next change overwrites. */
  get units(): Uint32Array {
    return this.handles.subarray(0, this.size);
  }

  get owner(): number | undefined {
    return this.size > 0 ? ownerAt(this.game.current, this.handles[0] & SLOT_MASK) : undefined;
  }

  has(unit: Handle): boolean {
    return this.flags[unit & SLOT_MASK] === 1 && isLiving(this.game.current, unit);
  }

  set(units: ArrayLike<Handle>): void {
    this.keep(() => false);
    this.add(units);
  }

  /** Units of another owner replace the selection, since no order could go to both. */
  add(units: ArrayLike<Handle>): void {
    const tick = this.game.current;
    this.dropDead();
    for (let index = 0; index < units.length; index++) {
      const slot = units[index] & SLOT_MASK;
      if (this.flags[slot] === 1 || !isLiving(tick, units[index])) continue;
      if (this.size > 0 && ownerAt(tick, slot) !== this.owner) this.keep(() => false);
      this.flags[slot] = 1;
      this.handles[this.size++] = units[index];
    }
  }

  toggle(unit: Handle): void {
    if (this.has(unit)) this.keep((slot) => slot !== (unit & SLOT_MASK));
    else this.add([unit]);
  }

  keepType(type: number): void {
    this.keep((slot) => typeAt(this.game.current, slot) === type);
  }

  dropType(type: number): void {
    this.keep((slot) => typeAt(this.game.current, slot) !== type);
  }

  dropDead(): void {
    this.keep(() => true);
  }

  byType(): SelectedType[] {
    const tick = this.game.current;
    const counts = new Uint32Array(this.game.unitTypes.length);
    const life = new Float64Array(counts.length);
    for (let index = 0; index < this.size; index++) {
      const slot = this.handles[index] & SLOT_MASK;
      counts[typeAt(tick, slot)]++;
      life[typeAt(tick, slot)] += tick.poseFloats[slot * POSE_WORDS + POSE_LIFE_FRACTION];
    }
    const types = Array.from(counts, (count, type) => ({ type, count, lifeFraction: life[type] / count }));
    return types.filter(({ count }) => count > 0);
  }

  private keep(accepts: (slot: number) => boolean): void {
    const tick = this.game.current;
    let kept = 0;
    for (let index = 0; index < this.size; index++) {
      const unit = this.handles[index];
      if (isLiving(tick, unit) && accepts(unit & SLOT_MASK)) this.handles[kept++] = unit;
      else this.flags[unit & SLOT_MASK] = 0;
    }
    this.size = kept;
  }
}
