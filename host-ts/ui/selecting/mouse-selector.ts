import { SLOT_MASK } from "../../core/published.ts";
import type { Handle, Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Area } from "../../game/game-view.ts";
import type { Point } from "../camera/camera.ts";
import { isLiving, ownerAt, typeAt } from "../poses.ts";
import type { UnitPicker } from "./picking.ts";
import type { Selection } from "./selection.ts";

const DOUBLE_CLICK_SECONDS = 0.4;
const DOUBLE_CLICK_PIXELS = 5;

/** What a box would rather take. It takes all of the first kind that it holds, but only one of a foreign kind. */
const PREFERENCE = {
  ownUnit: 0,
  sharedUnit: 1,
  ownBuilding: 2,
  sharedBuilding: 3,
  foreignUnit: 4,
  foreignBuilding: 5,
};

interface Click extends Point {
  readonly shift: boolean;
  readonly control: boolean;
  readonly seconds: number;
}

/** What a click or a dragged box does to the selection. */
export class MouseSelector {
  private last?: { readonly click: Click; readonly widget: Widget };

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly picker: UnitPicker,
    private readonly selection: Selection,
  ) {}

  click(click: Click): void {
    const { selection } = this;
    const repeated = this.unitClickedAgain(click);
    const widget = repeated || this.picker.widgetAt(click);
    this.last = { click, widget };
    // As in the game, a click on bare ground or on a tree keeps the selection.
    if (widget === 0 || this.game.destructables.get(widget)?.isTree) return;
    if (widget < 0 || !selection.commands(widget)) {
      if (!click.shift || !selection.isCommandable) selection.inspect(widget);
    } else if (repeated || click.control) this.selectAlike(widget, click.shift, repeated !== 0);
    else if (click.shift) selection.toggle(widget);
    else selection.set([widget]);
  }

  box(box: Area, adding: boolean): void {
    const { selection } = this;
    const inside = this.picker.unitsIn(box, () => true);
    if (inside.length === 0) return;
    const best = inside.reduce((least, unit) => Math.min(least, this.preferenceOf(unit)), Infinity);
    const chosen = inside.filter((unit) => this.preferenceOf(unit) === best);
    if (adding) selection.add(chosen);
    else selection.set(chosen);
  }

  /** The unit may have walked from under the cursor between the two clicks. */
  private unitClickedAgain(click: Click): Handle {
    if (!this.last || this.last.widget <= 0) return 0;
    const { click: first, widget } = this.last;
    const isDouble =
      click.seconds - first.seconds < DOUBLE_CLICK_SECONDS &&
      Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_CLICK_PIXELS;
    return isDouble && isLiving(this.game.current, widget) ? widget : 0;
  }

  private selectAlike(unit: Handle, shift: boolean, isDouble: boolean): void {
    const { selection } = this;
    const tick = this.game.current;
    const [owner, type] = [ownerAt(tick, unit & SLOT_MASK), typeAt(tick, unit & SLOT_MASK)];
    const alike = this.picker.unitsOnScreen(
      (slot) => ownerAt(tick, slot) === owner && typeAt(tick, slot) === type,
    );
    // The first of two clicks has already toggled the unit.
    const wasSelected = selection.has(unit) !== isDouble;
    if (!shift) selection.set(alike);
    else if (wasSelected) selection.remove(alike);
    else selection.add(alike);
  }

  private preferenceOf(unit: Handle): number {
    const { isStructure } = this.game.units.statsOf(unit);
    if (ownerAt(this.game.current, unit & SLOT_MASK) === this.player)
      return isStructure ? PREFERENCE.ownBuilding : PREFERENCE.ownUnit;
    if (this.selection.commands(unit)) return isStructure ? PREFERENCE.sharedBuilding : PREFERENCE.sharedUnit;
    return isStructure ? PREFERENCE.foreignBuilding : PREFERENCE.foreignUnit;
  }
}
