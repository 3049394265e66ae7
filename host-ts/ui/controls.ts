import type { Widget } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import type { HeightField, Point } from "./camera.ts";
import { CameraRig } from "./camera-rig.ts";
import { CameraTracker } from "./camera-tracker.ts";
import { ControlGroups } from "./control-groups.ts";
import { centerOf } from "./framing.ts";
import { ESCAPE } from "./hud/card/card-button.ts";
import { CommandCard } from "./hud/card/command-card.ts";
import { digitOf, type KeyInput, letterOf } from "./keys.ts";
import { type OrderContext, Orders } from "./orders.ts";
import { UnitPicker } from "./picking.ts";
import { Pointer } from "./pointer.ts";
import { areaAround, ownerAt, unitsWhere } from "./poses.ts";
import { MouseSelector } from "./selecting/mouse-selector.ts";
import { QuickPicks } from "./selecting/quick-picks.ts";
import { Selection } from "./selection.ts";

const DOUBLE_TAP_SECONDS = 0.4;
const ARROW_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

export interface ControlContext extends OrderContext {
  readonly game: Game;
  readonly ground: HeightField;
}

/** One player's camera, selection and orders, and the keys that work them. */
export class Controls {
  readonly rig: CameraRig;
  readonly selection: Selection;
  readonly groups: ControlGroups;
  readonly orders: Orders;
  readonly card: CommandCard;
  readonly picker: UnitPicker;
  readonly pointer: Pointer;
  readonly tracker: CameraTracker;
  readonly picks: QuickPicks;
  /** The edges of the screen that the mouse touches: each of x (east) and y (north) is -1, 0 or 1. */
  edge: Point = { x: 0, y: 0 };
  hovered: Widget = 0;
  private readonly heldArrows = new Set<string>();
  private lastRecall = { group: -1, seconds: 0 };

  constructor(private readonly context: ControlContext) {
    const { game, player, ground, bounds } = context;
    this.rig = new CameraRig(ground, bounds);
    this.selection = new Selection(game, player);
    this.groups = new ControlGroups(game);
    this.orders = new Orders(context, this.selection);
    this.card = new CommandCard(context, this.selection, this.orders);
    this.picker = new UnitPicker(game, this.rig.camera, ground);
    const { rig, picker, selection, orders, card } = this;
    this.pointer = new Pointer({
      rig,
      picker,
      orders,
      card,
      selector: new MouseSelector(game, player, picker, selection),
    });
    this.tracker = new CameraTracker(game, rig);
    this.picks = new QuickPicks(game, player, selection, this.tracker);
  }

  /** Once a frame, before drawing. */
  update(seconds: number, elapsedSeconds: number): void {
    const held = (code: string): number => Number(this.heldArrows.has(code));
    const { box, position } = this.pointer;
    // A box is fixed to the screen, so the view must not slide from under it.
    const edge = box ? { x: 0, y: 0 } : this.edge;
    this.rig.panning.x = Math.sign(held("ArrowRight") - held("ArrowLeft") + edge.x);
    this.rig.panning.y = Math.sign(held("ArrowUp") - held("ArrowDown") + edge.y);
    this.tracker.update();
    this.rig.update(elapsedSeconds);
    this.selection.update();
    this.orders.update(seconds);
    this.hovered = position && !box ? this.picker.widgetAt(position) : 0;
  }

  /** True if the key is one of ours. */
  keyDown(input: KeyInput): boolean {
    const digit = digitOf(input);
    const letter = letterOf(input);
    if (input.code === "Tab") this.selection.cycle(input.shift ? -1 : 1);
    else if (ARROW_KEYS.includes(input.code)) this.heldArrows.add(input.code);
    else if (digit !== undefined) this.groupKey(digit, input);
    else if (input.control && letter === "A") this.selectArmy();
    else if (input.control) return false;
    else if (letter && this.card.pressHotkey(letter, input.shift)) return true;
    else if (letter === "C") this.lookAtSelection();
    else if (input.code === "Home") this.rig.glideTo(this.rig.viewOf(this.context.bounds));
    else if (input.code === "PageDown") this.rig.tiltBy(1);
    else if (input.code === "PageUp") this.rig.tiltBy(-1);
    else if (input.code === "Escape") this.escape();
    else return false;
    return true;
  }

  keyUp(input: Pick<KeyInput, "code" | "key">): void {
    this.heldArrows.delete(input.code);
    // Shift kept the order chosen for more waypoints; letting go says that was the last.
    if (input.key === "Shift") this.orders.endWaypoints();
  }

  /** The page lost the keyboard and mouse, so no release will arrive. */
  releaseAll(): void {
    this.heldArrows.clear();
    this.edge = { x: 0, y: 0 };
    this.pointer.cancel();
  }

  selectArmy(): void {
    const tick = this.context.game.current;
    this.selection.set(unitsWhere(tick, (slot) => ownerAt(tick, slot) === this.context.player));
  }

  /** Twice in quick succession also brings the camera to it. */
  recallGroup(group: number, seconds: number): void {
    const units = this.groups.units(group);
    if (units.length === 0) return;
    this.selection.set(units);
    const isRepeat =
      this.lastRecall.group === group && seconds - this.lastRecall.seconds < DOUBLE_TAP_SECONDS;
    if (isRepeat) this.lookAtSelection();
    this.lastRecall = { group, seconds };
  }

  private groupKey(group: number, input: KeyInput): void {
    if (!input.control && !input.shift) this.recallGroup(group, input.seconds);
    else if (!this.orders.available) return;
    else if (input.shift) this.groups.add(group, this.selection.units);
    else this.groups.set(group, this.selection.units);
  }

  private lookAtSelection(): void {
    const area = areaAround(this.context.game.current, this.selection.units);
    if (area) this.rig.glideTo({ ...centerOf(area), distance: this.rig.distanceForLooking() });
  }

  /** Backs out of one thing at a time. */
  private escape(): void {
    if (this.pointer.box) this.pointer.cancel();
    else if (this.pointer.brush) this.pointer.brush = undefined;
    else if (!this.card.pressHotkey(ESCAPE, false)) this.selection.set([]);
  }
}
