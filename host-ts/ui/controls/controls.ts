import type { Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { Hook } from "../../game/hook.ts";
import type { HeightField } from "../camera/camera.ts";
import { CameraRig } from "../camera/camera-rig.ts";
import { CameraTracker } from "../camera/camera-tracker.ts";
import { EdgeScroll } from "../camera/edge-scroll.ts";
import { ESCAPE } from "../hud/card/card-button.ts";
import { CommandCard } from "../hud/card/command-card.ts";
import { ControlGroups } from "../selecting/control-groups.ts";
import { MouseSelector } from "../selecting/mouse-selector.ts";
import { UnitPicker } from "../selecting/picking.ts";
import { QuickPicks } from "../selecting/quick-picks.ts";
import { Selection } from "../selecting/selection.ts";
import type { Deed } from "../settings/actions.ts";
import { Settings } from "../settings/settings.ts";
import { type InterfaceMode, interfaceMode } from "../stage/interface-mode.ts";
import { Stage } from "../stage/stage.ts";
import { type KeyInput, letterOf } from "./keys.ts";
import { type OrderContext, Orders } from "./orders.ts";
import { Pointer } from "./pointer.ts";

const STILL = { x: 0, y: 0 };
/** A script that takes the player's control leaves these, so that the match can still be left or hushed. */
const NEVER_TAKEN: readonly Deed[] = [
  "menu",
  "script",
  "pause",
  "quickSave",
  "quickLoad",
  "faster",
  "slower",
  "tools",
  "mute",
  "muteMusic",
];

export interface ControlContext extends OrderContext {
  readonly game: Game;
  readonly ground: HeightField;
  /** The script's, if there is one. */
  readonly stage?: Stage;
}

/** `index` says which hero, group, item or cell. */
type KeyHandler = (input: KeyInput, index: number) => void;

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
  readonly stage: Stage;
  /** Any key, before it has its meaning. */
  readonly keyed = new Hook<[key: Pick<KeyInput, "code" | "key">, isDown: boolean]>();
  readonly edge = new EdgeScroll();
  /** The page puts in the player's own, which outlast the match. */
  settings = new Settings();
  /** A dialog is open, so the view stays still. */
  isCovered = false;
  hovered: Widget = 0;
  private readonly handlers = new Map<Deed, KeyHandler>();
  /** By the place of each key that is down. */
  private readonly held = new Map<string, Deed>();

  constructor(private readonly context: ControlContext) {
    const { game, player, ground, bounds } = context;
    this.stage = context.stage ?? new Stage();
    this.rig = new CameraRig(ground, bounds);
    this.selection = new Selection(game, player);
    this.groups = new ControlGroups(game);
    this.orders = new Orders(context, this.selection);
    this.card = new CommandCard(context, this.selection, this.orders);
    this.card.keyOfSlot = (slot) => this.gridKeyOf(slot);
    this.picker = new UnitPicker(game, this.rig.camera, ground);
    const { rig, picker, selection, orders, card } = this;
    const selector = new MouseSelector(game, player, picker, selection);
    this.pointer = new Pointer({ rig, picker, orders, card, selector });
    this.tracker = new CameraTracker(game, rig);
    this.picks = new QuickPicks(game, player, selection, this.tracker);
    this.takeOwnKeys();
  }

  get mode(): Readonly<InterfaceMode> {
    return interfaceMode(this.stage);
  }

  get showsAllBars(): boolean {
    return this.isHeld("healthBars") !== this.settings.options.showsAllBars;
  }

  /** Says what an action's key does. */
  onKey(deed: Deed, handler: KeyHandler): void {
    this.handlers.set(deed, handler);
  }

  /** Once a frame, before drawing. */
  update(seconds: number, elapsedSeconds: number): void {
    const { box, position } = this.pointer;
    const { canSelect, canDrag, showsHover } = this.mode;
    this.selection.isLocked = !canSelect;
    this.pointer.canDrag = canDrag;
    this.steerCamera();
    this.tracker.update();
    this.rig.update(elapsedSeconds);
    this.edge.update(elapsedSeconds);
    this.selection.update();
    this.orders.update(seconds);
    this.hovered = position && !box && showsHover ? this.picker.widgetAt(position) : 0;
  }

  /** True if the key is one of ours. */
  keyDown(input: KeyInput): boolean {
    const { bindings, options } = this.settings;
    this.selection.isNarrowed = input.control;
    this.keyed.raise(input, true);
    const action = bindings.actionOf(input);
    if (!this.mode.hasControl && !NEVER_TAKEN.some((deed) => deed === action?.deed))
      return action !== undefined;
    if (input.code === "Escape") {
      this.escape();
      return true;
    }
    if (action && (action.deed !== "cell" || options.usesGrid)) {
      this.held.set(input.code, action.deed);
      this.handlers.get(action.deed)?.(input, action.index ?? 0);
      return true;
    }
    const letter = options.usesGrid ? undefined : letterOf(input);
    return letter !== undefined && this.card.pressHotkey(letter, input.shift);
  }

  /** True if its press was one of ours. */
  keyUp({ code, key }: Pick<KeyInput, "code" | "key">): boolean {
    this.keyed.raise({ code, key }, false);
    // Shift kept the order chosen for more waypoints; letting go says that was the last.
    if (key === "Shift") this.orders.endWaypoints();
    if (key === "Control" || key === "Meta") this.selection.isNarrowed = false;
    return this.held.delete(code);
  }

  /** The page lost the keyboard and mouse, so no release will arrive. */
  releaseAll(): void {
    this.held.clear();
    this.selection.isNarrowed = false;
    this.edge.stop();
    this.pointer.cancel();
  }

  /** Twice in quick succession also brings the camera to it. */
  recallGroup(group: number, seconds: number): void {
    this.picks.tap(`group ${group}`, this.groups.units(group), seconds);
  }

  private takeOwnKeys(): void {
    const { rig, selection, tracker, picks, card } = this;
    this.onKey("nextSubgroup", ({ shift }) => selection.cycle(shift ? -1 : 1));
    this.onKey("hero", ({ seconds, shift }, index) => picks.selectHero(index, seconds, shift));
    this.onKey("idleWorker", ({ control }) =>
      control ? picks.selectAllIdleWorkers() : picks.selectIdleWorker(),
    );
    this.onKey("army", () => picks.selectArmy());
    this.onKey("group", (input, group) => this.groupKey(group, input));
    this.onKey("cell", ({ shift }, slot) => card.pressSlot(slot, shift));
    this.onKey("alert", () => tracker.lookAtAlert());
    this.onKey("hall", () => picks.lookAtHall());
    this.onKey("lookAtSelection", () => tracker.lookAtUnits(selection.units));
    this.onKey("wholeMap", () => rig.glideTo(rig.viewOf(this.context.bounds)));
    this.onKey("tiltDown", () => rig.tiltBy(1));
    this.onKey("tiltUp", () => rig.tiltBy(-1));
  }

  private isHeld(deed: Deed): boolean {
    return [...this.held.values()].includes(deed);
  }

  private steerCamera(): void {
    const { scrollsAtEdges, scrollSpeed } = this.settings.options;
    const isFree = !this.isCovered && this.mode.hasControl;
    const held = (deed: Deed): number => Number(isFree && this.isHeld(deed));
    // A box is fixed to the screen, so the view must not slide from under it.
    const edge = scrollsAtEdges && isFree && !this.pointer.box ? this.edge.direction : STILL;
    this.rig.panning.x = Math.sign(held("panRight") - held("panLeft") + edge.x);
    this.rig.panning.y = Math.sign(held("panUp") - held("panDown") + edge.y);
    this.rig.panSpeed = scrollSpeed;
  }

  private gridKeyOf(slot: number): string | undefined {
    return this.settings.options.usesGrid ? (this.settings.keyNamesOf(`cell${slot}`)[0] ?? "") : undefined;
  }

  private groupKey(group: number, { control, shift, seconds }: KeyInput): void {
    const { selection } = this;
    if (!control && !shift) this.recallGroup(group, seconds);
    else if (selection.isCommandable && shift) this.groups.add(group, selection.units);
    else if (selection.isCommandable) this.groups.set(group, selection.units);
  }

  /** Backs out of one thing at a time. */
  private escape(): void {
    if (this.pointer.box) this.pointer.cancel();
    else if (this.pointer.brush) this.pointer.brush = undefined;
    else if (!this.card.pressHotkey(ESCAPE, false)) this.selection.set([]);
  }
}
