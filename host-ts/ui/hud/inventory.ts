import type { Handle } from "../../game/commands.ts";
import { packOf } from "../../game/items/inventory.ts";
import { inventoryOf, itemOf } from "../../game/items/item-state.ts";
import { SORT_ORDER } from "../../game/items/sorting.ts";
import { meaningOf } from "../../game/orders/resolve.ts";
import { patronOf } from "../../game/shops/patrons.ts";
import { pawnPrice } from "../../game/shops/pawning.ts";
import type { OrderChoice } from "../controls/orders.ts";
import { FontString } from "../frames/font-string.ts";
import { Frame } from "../frames/frame.ts";
import { Button } from "../frames/widgets/button.ts";
import type { TooltipRow } from "../frames/widgets/tooltip.ts";
import { ownLabel } from "../stage/labels.ts";
import { useOf } from "./card/ability-buttons.ts";
import { buttonTip } from "./card/button-tip.ts";
import type { CardButton } from "./card/card-button.ts";
import { lookOf } from "./card/card-panel.ts";
import { wareFace } from "./card/faces.ts";
import type { HudContext, Panel } from "./context.ts";
import { IconButton } from "./icon-button.ts";
import { nameOf, phrase } from "./names.ts";
import { tinted } from "./style.ts";
import { tipRows } from "./tooltips.ts";

const SLOTS = 6;
const CARRIED_SIDE = 0.024;
const DROP = "dropitem";

/** The lead unit's items, or the cover. An item is used by a click, and picked up by a drag or a right click. */
export class Inventory implements Panel {
  private readonly frame: Frame;
  private readonly cover: Frame;
  private readonly buttons: IconButton[];
  private readonly fillers: Frame[];
  /** The icon that goes with the pointer. */
  private readonly carried: Frame;
  private wasDragged = false;

  constructor(private readonly context: HudContext) {
    const { tree, controls } = context;
    controls.onKey("item", ({ shift }, slot) => this.use(slot, shift));
    this.frame = tree.get("Inventory", Frame);
    this.cover = tree.get("InventoryCover", Frame);
    this.buttons = Array.from({ length: SLOTS }, (_, slot) => this.bind(slot));
    this.bindHeading();
    this.fillers = this.buttons.map(({ frame }) => {
      const filler = tree.createFrame("Frame", { parent: this.frame }).setAllPoints(frame);
      return filler.setBackdrop({ background: "ConsoleInventoryNoCapacity" });
    });
    this.carried = tree.createFrame("Frame", { name: "CarriedItem" }).setStrata("TOOLTIP");
    this.carried.setSize(CARRIED_SIDE, CARRIED_SIDE).hide();
  }

  private use(slot: number, queued: boolean): void {
    if (!this.isCommandable) return;
    const { orders } = this.context.controls;
    const { action, refusal } = this.buttonAt(slot) ?? {};
    if (refusal) orders.refused.raise(refusal);
    else if (typeof action === "object") {
      // A second click uses it with no aim, which takes a town portal home.
      const isAgain = orders.aiming?.order === action.order && action.aims.includes("none");
      orders.choose(isAgain ? { ...action, aims: ["none"] } : action, queued);
    }
  }

  refresh(): void {
    const { game } = this.context;
    const capacity = packOf(game, this.holder)?.slots ?? 0;
    this.frame.setShown(capacity > 0);
    this.cover.setShown(capacity === 0);
    if (capacity === 0) return;
    for (const [slot, button] of this.buttons.entries()) {
      const item = this.buttonAt(slot);
      this.fillers[slot].setShown(slot >= capacity);
      // An empty slot is still there to drop an item on.
      const look = item
        ? { ...lookOf(item), isGreyed: slot === this.carriedSlot }
        : { isEmpty: true, icon: undefined };
      button.show(slot < capacity ? look : undefined);
    }
  }

  animate(): void {
    const { pointer } = this.context.tree.input;
    const slot = this.carriedSlot;
    this.carried.setShown(slot !== undefined && pointer !== undefined);
    if (slot === undefined || !pointer) return;
    this.carried.setBackdrop({ background: this.buttonAt(slot)?.icon });
    this.carried.setPoint("TOPLEFT", undefined, "BOTTOMLEFT", pointer.x, pointer.y);
  }

  /** A shop shows its patron's items, so that the player sees what is bought and what room is left. */
  private get holder(): Handle {
    const { game, player, controls } = this.context;
    const { lead } = controls.selection;
    return packOf(game, lead) ? lead : (patronOf(game, lead, player) ?? lead);
  }

  private get isCommandable(): boolean {
    const { orders, selection } = this.context.controls;
    return orders.available && this.holder === selection.lead;
  }

  private get carriedSlot(): number | undefined {
    const { aiming } = this.context.controls.orders;
    return aiming?.order === DROP ? aiming.slot : undefined;
  }

  private buttonAt(slot: number): CardButton | undefined {
    const { game, player } = this.context;
    const unit = this.holder;
    const widget = inventoryOf(game, unit)[slot] ?? 0;
    const item = itemOf(game, widget);
    if (!item) return undefined;
    const order = `useslot${slot + 1}`;
    const ability = meaningOf(game, unit, { name: order })?.ability;
    const face = wareFace(game, "item", item.typeId);
    return {
      ...face,
      icon: ownLabel(game, widget, "iico") ?? face.icon,
      longTip: ownLabel(game, widget, "utub") ?? face.longTip,
      ...(ability && useOf({ game, player, unit }, ability, order)),
      id: item.typeId,
      tip: nameOf(game, widget),
      hotkey: "",
      cost: { mana: ability?.manaCost },
      number: item.charges > 0 ? item.charges : undefined,
    };
  }

  private bind(slot: number): IconButton {
    const { context } = this;
    const frame = context.tree.get(`InventoryButton_${slot}`, Button);
    frame.on("mouseDown", () => {
      this.wasDragged = false;
    });
    frame.on("click", (pressed) => {
      if (this.wasDragged) return;
      if (this.carriedSlot !== undefined) this.moveTo(pressed === "left" ? slot : this.carriedSlot);
      else if (pressed === "right") this.pickUp(slot);
      else this.use(slot, context.modifiers.shift);
    });
    frame.on("dragStart", () => {
      if (this.carriedSlot === undefined) this.wasDragged = this.pickUp(slot);
    });
    frame.on("dragStop", () => {
      if (this.wasDragged) this.letGo(slot);
    });
    context.tooltips.attach(frame, () => {
      const item = this.buttonAt(slot);
      return item && [...buttonTip(context, item), ...(this.isCommandable ? this.hintsFor(slot) : [])];
    });
    return new IconButton(context, frame);
  }

  private hintsFor(slot: number): TooltipRow[] {
    const { game, fdf } = this.context;
    const { gold } = pawnPrice(game, inventoryOf(game, this.holder)[slot]);
    const hints = [
      fdf.string("WARFLOW_ITEM_TIP"),
      ...(gold > 0 ? [phrase(fdf, "WARFLOW_PAWN_TIP", gold)] : []),
    ];
    return hints.map((hint) => ({ text: tinted("quiet", hint) }));
  }

  /** A click on the heading sorts the items. */
  private bindHeading(): void {
    const { tree, fdf, controls, tooltips } = this.context;
    const button = tree.createFrame("Button", { name: "InventorySortButton", parent: this.frame });
    button.setAllPoints(tree.get("InventoryText", FontString));
    button.on("click", () =>
      controls.orders.choose({ order: SORT_ORDER, to: "unit", aims: ["none"] }, false),
    );
    tooltips.attach(button, () =>
      this.isCommandable ? tipRows(fdf.string("INVENTORY"), fdf.string("WARFLOW_SORT_TIP")) : undefined,
    );
  }

  private pickUp(slot: number): boolean {
    const choice: OrderChoice = { order: DROP, to: "unit", aims: ["point", "target"], slot };
    if (this.isCommandable && this.buttonAt(slot)) this.context.controls.orders.choose(choice, false);
    return this.carriedSlot === slot;
  }

  private moveTo(to: number): void {
    const { orders } = this.context.controls;
    const slot = this.carriedSlot;
    orders.aiming = undefined;
    if (slot !== to) orders.choose({ order: `moveslot${to + 1}`, to: "unit", aims: ["none"], slot }, false);
  }

  /** The end of a drag: on another slot, on a unit's button, or in the world. */
  private letGo(from: number): void {
    const { tree, controls, modifiers } = this.context;
    const { hovered, pointer } = tree.input;
    if (this.carriedSlot !== from) return;
    const slot = this.buttons.findIndex(({ frame }) => frame === hovered);
    if (slot >= 0) this.moveTo(slot);
    else if (hovered instanceof Button && hovered.name?.startsWith("HeroButton")) hovered.click();
    else if (pointer && !hovered) {
      const [x, y] = tree.toPixels(pointer.x, pointer.y);
      controls.orders.confirm(controls.pointer.aimAt({ x, y }), modifiers.shift);
    }
    controls.orders.aiming = undefined;
  }
}
