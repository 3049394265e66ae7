import { Frame, type FrameFlags } from "../frame.ts";
import type { Region, RegionOptions } from "../region.ts";
import type { FrameTree } from "../tree.ts";

/** The pieces of art that a control shows and hides as its state changes. */
export type PartSlot =
  "normal" | "pushed" | "disabled" | "disabledPushed" | "highlight" | "focus" | "checked" | "disabledChecked";

const STATE_EVENTS = ["enter", "leave", "mouseDown", "mouseUp", "focusGained", "focusLost"] as const;

/** A frame that takes the mouse, can be disabled, and looks like the state that it is in. */
export class Control extends Frame {
  override readonly kind: string = "Control";
  /** Where Tab takes the focus. */
  nextFocus: Frame | undefined;
  private readonly parts = new Map<PartSlot, Region>();
  private isEnabled = true;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.switches.mouse = true;
    for (const name of STATE_EVENTS) this.on(name, () => this.refresh());
  }

  override get enabled(): boolean {
    return this.isEnabled;
  }

  setEnabled(enabled: boolean): this {
    if (enabled === this.isEnabled) return this;
    this.isEnabled = enabled;
    if (!enabled && this.focused) this.tree.input.setFocus(undefined);
    this.reorder();
    this.refresh();
    return this;
  }

  get focused(): boolean {
    return this.tree.input.focused === this;
  }

  get pushed(): boolean {
    return this.hovered && this.tree.input.held === this;
  }

  override get highlighted(): boolean {
    return this.flags.highlightLocked || (this.hovered && this.isEnabled);
  }

  override setFlags(changes: Partial<FrameFlags>): this {
    super.setFlags(changes);
    this.refresh();
    return this;
  }

  part(slot: PartSlot): Region | undefined {
    return this.parts.get(slot);
  }

  /** A texture or a child frame. One without anchors covers the control. */
  setPart(slot: PartSlot, part: Region | undefined): this {
    this.parts.get(slot)?.hide();
    if (part) this.parts.set(slot, part);
    else this.parts.delete(slot);
    if (part?.anchors.length === 0) part.setAllPoints(this);
    this.refresh();
    return this;
  }

  protected refresh(): void {
    const wanted = new Set(this.slotsInUse().map((slot) => this.parts.get(slot)));
    for (const part of this.parts.values()) part.setShown(wanted.has(part));
  }

  protected slotsInUse(): PartSlot[] {
    const faces: PartSlot[] = [];
    if (!this.isEnabled && this.pushed) faces.push("disabledPushed");
    if (!this.isEnabled) faces.push("disabled");
    if (this.pushed) faces.push("pushed");
    const slots = [faces.find((slot) => this.parts.has(slot)) ?? "normal"];
    if (this.highlighted) slots.push("highlight");
    if (this.focused) slots.push("focus");
    return slots;
  }
}
