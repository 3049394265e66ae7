import type { InputValue } from "../../../game/commands.ts";
import { Frame } from "../../frames/frame.ts";
import type { FrameTree } from "../../frames/tree.ts";
import { Button } from "../../frames/widgets/button.ts";
import { EditBox } from "../../frames/widgets/edit-box.ts";
import { Slider } from "../../frames/widgets/slider.ts";
import type { Stage } from "../stage.ts";
import { type BuiltFrame, SETTING_NAMES } from "./apply-settings.ts";
import { BuiltFrames } from "./built-frames.ts";
import {
  FRAME_EVENTS,
  FRAME_INPUT,
  type FrameRecord,
  frameCues,
  type ScriptFrames,
  scriptFrames,
} from "./frame-records.ts";
import { stack } from "./stacking.ts";

/** What the game gives a script for a notch of the wheel. */
const WHEEL_NOTCH = 120;
const { checked, unchecked, textChanged, itemChosen, valueChanged, enter, leave } = FRAME_EVENTS;
/** These are sent even if no trigger waits, since the script can read what they change. */
const CHANGING_EVENTS: readonly number[] = [checked, unchecked, textChanged, itemChosen, valueChanged];

export interface FramesViewSetup {
  readonly stage: Stage;
  /** With the console and the HUD on it. */
  readonly tree: FrameTree;
  /** What the script preloaded. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  send(name: string, values: readonly InputValue[]): void;
}

/** Shows a script's frames, and tells it what the player does with them. */
export class FramesView {
  private built: BuiltFrames | undefined;
  private generation: number;
  private removals = 0;
  /** The HUD puts some of these back where it wants them. */
  private movedStock: BuiltFrame[] = [];
  private unlisteners: (() => void)[] = [];
  /** While it is set, what frames raise is not the player's doing. */
  private isFollowing = false;
  /** Then what comes back as the player's is on the screen already, and may be out of date. */
  private hasSent = false;

  constructor(private readonly setup: FramesViewSetup) {
    this.generation = setup.stage.generation;
  }

  /** Once a picture, after the HUD. */
  update(): void {
    const { stage, tree, files } = this.setup;
    const frames = scriptFrames(stage);
    if (stage.generation !== this.generation || this.built?.isOutdated) this.clear();
    if (frames.records.size === 0) return;
    const isFresh = !this.built;
    this.built ??= new BuiltFrames(tree, files);
    this.isFollowing = true;
    if (isFresh || frames.changes.size > 0 || frames.removals !== this.removals)
      this.follow(this.built, frames, isFresh);
    for (const moved of this.movedStock) this.built.apply(moved, "placement");
    for (const { id, act } of frameCues.take(stage)) {
      const frame = this.built.byId.get(id)?.region;
      if (act === "click" && frame instanceof Button) frame.click();
      if (act === "focus" && frame instanceof EditBox) tree.input.setFocus(frame);
      if (act === "blur" && frame === tree.input.focused) tree.input.setFocus(undefined);
    }
    this.isFollowing = false;
  }

  private clear(): void {
    for (const unlisten of this.unlisteners.splice(0)) unlisten();
    this.built?.dispose();
    this.built = undefined;
    this.movedStock = [];
    this.generation = this.setup.stage.generation;
  }

  private follow(built: BuiltFrames, frames: ScriptFrames, isFresh: boolean): void {
    const { records, changes, tocs } = frames;
    const changed = [...changes.keys()].flatMap((id) => built.byId.get(id) ?? []);
    const wanted = isFresh ? records.values() : [...changes.keys()].flatMap((id) => records.get(id) ?? []);
    const fresh = built.build(wanted, records, tocs);
    const having = (name: "parent" | "level" | "placement") =>
      changed.filter(({ record }) => changes.get(record.id)?.has(name));
    built.move(having("parent"));
    if (frames.removals !== this.removals)
      for (const id of built.byId.keys()) if (!records.has(id)) built.remove(id);
    for (const frame of fresh) {
      built.applyAll(frame);
      this.listen(frame);
    }
    for (const frame of changed) {
      for (const name of SETTING_NAMES) {
        const author = name === "parent" ? undefined : changes.get(frame.record.id)?.get(name);
        if (author === "script" || (author === "player" && !this.hasSent)) built.apply(frame, name);
      }
    }
    for (const frame of [...fresh, ...having("placement")]) {
      const { source, settings } = frame.record;
      if (source.kind === "stock" && settings.placement && !this.movedStock.includes(frame))
        this.movedStock.push(frame);
    }
    if (fresh.length + having("parent").length + having("level").length > 0) stack(built);
    this.removals = frames.removals;
    changes.clear();
  }

  private listen({ record, region: frame }: BuiltFrame): void {
    if (!(frame instanceof Frame)) return;
    const send = (event: keyof typeof FRAME_EVENTS, ...values: InputValue[]) =>
      this.send(record, FRAME_EVENTS[event], values);
    const onLeft = (event: "click" | "doubleClick") =>
      frame.on(event, (button) => button === "left" && send(event));
    const unlisteners = [
      onLeft("click"),
      ...(["enter", "leave", "mouseUp", "mouseDown"] as const).map((name) =>
        frame.on(name, () => send(name)),
      ),
      onLeft("doubleClick"),
      frame.on("wheel", (notches) => send("wheel", Math.sign(notches) * WHEEL_NOTCH)),
      frame.on("checkedChanged", (isChecked) => send(isChecked ? "checked" : "unchecked")),
      frame.on("itemChosen", (index) => send("itemChosen", index)),
      frame.on("answered", (isAccepted) => send(isAccepted ? "accepted" : "cancelled")),
    ];
    if (frame instanceof Slider)
      unlisteners.push(frame.on("valueChanged", (value) => send("valueChanged", value)));
    if (frame instanceof EditBox) {
      unlisteners.push(
        frame.on("textChanged", (byUser) => byUser && send("textChanged", frame.text)),
        frame.on("enterPressed", () => send("enterPressed", frame.text)),
      );
    }
    // The script's own frames take their listeners with them.
    if (record.source.kind === "stock") this.unlisteners.push(...unlisteners);
    else if (frame instanceof EditBox) frame.on("escapePressed", () => frame.tree.input.setFocus(undefined));
  }

  private send({ id, settings }: FrameRecord, event: number, values: readonly InputValue[]): void {
    if (this.isFollowing && event !== leave) return;
    const movesTooltip = settings.tooltip !== undefined && (event === enter || event === leave);
    if (!movesTooltip && !CHANGING_EVENTS.includes(event) && !settings.awaited?.includes(event)) return;
    this.hasSent ||= CHANGING_EVENTS.includes(event);
    this.setup.send(FRAME_INPUT, [id, event, ...values]);
  }
}
