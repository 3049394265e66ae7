import type { Roll } from "../../stage/roll.ts";

/** How one sort of a script's things is shown. */
export interface Reflection<Thing, Shown> {
  make(thing: Thing): Shown;
  /** After `make`, and after each change. */
  refresh(thing: Thing, shown: Shown): void;
  /** The script has destroyed it. */
  end(shown: Shown, thing: Thing): void;
  /** A saved match has been loaded, so it must go at once. */
  drop(shown: Shown, thing: Thing): void;
}

/** Keeps what is shown in step with a roll of the stage. It costs nothing while the roll does not change. */
export class Mirror<Thing, Shown> {
  readonly shown = new Map<Thing, Shown>();
  private roll?: Roll<Thing>;
  private removals = 0;

  constructor(private readonly reflection: Reflection<Thing, Shown>) {}

  follow(roll: Roll<Thing>): void {
    const { shown, reflection } = this;
    const isFresh = roll !== this.roll;
    if (isFresh || roll.removals !== this.removals) shown.forEach(isFresh ? this.drop : this.endIfGone);
    this.roll = roll;
    this.removals = roll.removals;
    if (!isFresh && roll.touched.size === 0) return;
    for (const thing of isFresh ? roll.all : roll.touched) {
      const reflected = shown.get(thing) ?? reflection.make(thing);
      shown.set(thing, reflected);
      reflection.refresh(thing, reflected);
    }
    roll.touched.clear();
  }

  private readonly drop = (reflected: Shown, thing: Thing): void => {
    this.shown.delete(thing);
    this.reflection.drop(reflected, thing);
  };

  private readonly endIfGone = (reflected: Shown, thing: Thing): void => {
    if (this.roll?.all.has(thing)) return;
    this.shown.delete(thing);
    this.reflection.end(reflected, thing);
  };
}
