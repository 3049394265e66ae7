import { applyChanges } from "../changes.ts";
import type { KeyPress, MouseButton } from "../events.ts";
import type { FontString, TextHolder } from "../font-string.ts";
import type { Font } from "../text/font.ts";
import { Control } from "./control.ts";

export interface ButtonStyle {
  /** Moves the label while the button is down. */
  pushedTextOffset: readonly [x: number, y: number];
  /** Laid over the label's font in those states. */
  highlightFont: Partial<Font> | undefined;
  disabledFont: Partial<Font> | undefined;
  /** Holds the button down, as for the tab that is open. */
  lockedDown: boolean;
  /** The key that clicks it while it is visible. */
  shortcut: string | undefined;
}

export class Button extends Control implements TextHolder {
  override readonly kind: string = "Button";
  private ownLabel: FontString | undefined;
  private readonly current: ButtonStyle = {
    pushedTextOffset: [0, 0],
    highlightFont: undefined,
    disabledFont: undefined,
    lockedDown: false,
    shortcut: undefined,
  };

  get style(): Readonly<ButtonStyle> {
    return this.current;
  }

  setStyle(changes: Partial<ButtonStyle>): this {
    if (applyChanges(this.current, changes)) this.refresh();
    return this;
  }

  get label(): FontString | undefined {
    return this.ownLabel;
  }

  setLabel(label: FontString): this {
    this.ownLabel = label;
    this.refresh();
    return this;
  }

  /** The label, which is made above the button's art if there is none. */
  ensureLabel(): FontString {
    const label = this.ownLabel ?? this.createFontString({ layer: "OVERLAY" });
    if (!this.ownLabel) this.setLabel(label);
    return label;
  }

  get text(): string {
    return this.ownLabel?.text ?? "";
  }

  setText(text: string): this {
    this.ensureLabel().setText(text);
    return this;
  }

  override get pushed(): boolean {
    return this.current.lockedDown || super.pushed;
  }

  /** As if the user had clicked it. */
  click(button: MouseButton = "left"): void {
    if (this.enabled) this.emit("click", button);
  }

  override takeShortcut(press: KeyPress): boolean {
    const matches = this.current.shortcut?.toLowerCase() === press.key.toLowerCase();
    if (!matches || !this.enabled || press.ctrl || press.alt) return false;
    this.click();
    return true;
  }

  protected override refresh(): void {
    super.refresh();
    if (this.ownLabel) this.ownLabel.setStateFont(this.stateFont(this.ownLabel.font));
  }

  private stateFont(font: Readonly<Font>): Partial<Font> {
    const { disabledFont, highlightFont, pushedTextOffset } = this.current;
    if (!this.enabled) return disabledFont ?? (font.disabledColor ? { color: font.disabledColor } : {});
    const lit = highlightFont ?? (font.highlightColor ? { color: font.highlightColor } : {});
    const state = this.highlighted ? lit : {};
    if (!this.pushed) return state;
    return { ...state, offset: [font.offset[0] + pushedTextOffset[0], font.offset[1] + pushedTextOffset[1]] };
  }
}
