import { applyChanges } from "../changes.ts";
import type { Painter } from "../drawing/painter.ts";
import type { KeyPress } from "../events.ts";
import type { TextHolder } from "../font-string.ts";
import type { Frame } from "../frame.ts";
import {
  type Color,
  clamp,
  type Insets,
  inset,
  NO_INSETS,
  type Rect,
  rectAt,
  WHITE,
  widthOf,
} from "../geometry.ts";
import { PaintedRegion } from "../painted-region.ts";
import type { RegionOptions } from "../region.ts";
import { type Font, rowFont } from "../text/font.ts";
import { layOutText } from "../text/text-layout.ts";
import type { FrameTree } from "../tree.ts";
import { Control } from "./control.ts";
import { EditBuffer } from "./edit-buffer.ts";

export interface EditBoxStyle {
  font: Font;
  insets: Insets;
  /** 0 for as many as any box holds. */
  maxLetters: number;
  password: boolean;
  numeric: boolean;
  caretColor: Color;
  selectionColor: Color;
}

const MOST_LETTERS = 4096;
const BLINK_SECONDS = 0.53;
const CARET_WIDTH_IN_FONT_SIZES = 0.08;

/** One line that the user types. What is typed is never read as markup. */
export class EditBox extends Control implements TextHolder {
  override readonly kind = "EditBox";
  private readonly buffer = new EditBuffer();
  private readonly current: EditBoxStyle = {
    font: rowFont(this.effectiveScale),
    insets: NO_INSETS,
    maxLetters: 0,
    password: false,
    numeric: false,
    caretColor: WHITE,
    selectionColor: [0.3, 0.5, 1, 0.45],
  };
  /** How far the text is moved left to keep the caret in view, in screen units. */
  private shift = 0;
  private sinceTouched = 0;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.addRegion(new PaintedRegion(this, (painter) => this.paintText(painter)));
    this.on("mouseDown", () => this.focus().moveCaretToPointer(false));
    this.on("drag", () => this.moveCaretToPointer(true));
    this.on("doubleClick", () => this.select(0, MOST_LETTERS));
    this.on("char", (text) => this.edit(true, () => this.put(text)));
    this.on("keyDown", (press) => this.takeKey(press));
    this.on("focusGained", () => this.touched());
    this.on("focusLost", () => this.touched());
    this.on("update", (elapsed) => this.blink(elapsed));
  }

  get style(): Readonly<EditBoxStyle> {
    return this.current;
  }

  setStyle(changes: Partial<EditBoxStyle>): this {
    if (applyChanges(this.current, changes)) this.repaint();
    return this;
  }

  get text(): string {
    return this.buffer.text;
  }

  setText(text: string): this {
    if (text !== this.text) this.select(0, MOST_LETTERS).insert(text);
    return this;
  }

  /** At the caret, in place of the selection. */
  insert(text: string): this {
    this.edit(false, () => this.put(text));
    return this;
  }

  get caret(): number {
    return this.buffer.caret;
  }

  /** Empty for a password, which is not for copying. */
  get selectedText(): string {
    return this.current.password ? "" : this.buffer.letters.slice(...this.buffer.selection).join("");
  }

  /** The caret goes to `to`. */
  select(from: number, to = from): this {
    this.buffer.select(from, to);
    this.touched();
    return this;
  }

  focus(): this {
    this.tree.input.setFocus(this);
    return this;
  }

  private put(text: string): void {
    const line = text.slice(0, MOST_LETTERS * 2).replace(/\s*[\r\n\t]\s*/g, " ");
    const allowed = line.replace(this.current.numeric ? /\D/g : /\p{Cc}/gu, "");
    this.buffer.insert(allowed, Math.min(this.current.maxLetters || MOST_LETTERS, MOST_LETTERS));
  }

  private edit(byUser: boolean, change: () => void): void {
    const before = this.text;
    change();
    this.touched();
    if (this.text !== before) this.emit("textChanged", byUser);
  }

  private takeKey(press: KeyPress): void {
    if (press.key === "Enter") this.emit("enterPressed");
    else if (press.key === "Escape") {
      if (this.listensTo("escapePressed")) this.emit("escapePressed");
      else this.tree.input.setFocus(undefined);
    } else if (press.key === "Tab") {
      this.emit("tabPressed");
      if (this.nextFocus instanceof EditBox) this.nextFocus.focus();
    } else this.edit(true, () => this.buffer.takeKey(press));
  }

  private touched(): void {
    this.sinceTouched = 0;
    this.repaint();
  }

  private get caretLit(): boolean {
    return this.focused && Math.floor(this.sinceTouched / BLINK_SECONDS) % 2 === 0;
  }

  private blink(elapsed: number): void {
    const wasLit = this.caretLit;
    this.sinceTouched += elapsed;
    if (this.caretLit !== wasLit) this.repaint();
  }

  private get area(): Rect {
    return inset(this.rect, this.current.insets, this.effectiveScale);
  }

  private shownText(letters = this.buffer.letters.length): string {
    return this.current.password ? "•".repeat(letters) : this.buffer.letters.slice(0, letters).join("");
  }

  /** From the start of the text to a position in it, in screen units. */
  private distanceTo(position: number): number {
    const { face, size } = this.current.font;
    return this.tree.measurer.width(this.shownText(position), face) * size * this.effectiveScale;
  }

  private moveCaretToPointer(selecting: boolean): void {
    const wanted = (this.tree.input.pointer?.x ?? 0) - this.area.left + this.shift;
    let low = 0;
    let high = this.buffer.letters.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.distanceTo(middle) + this.distanceTo(middle + 1) < 2 * wanted) low = middle + 1;
      else high = middle;
    }
    this.buffer.moveTo(low, selecting);
    this.touched();
  }

  private paintText(painter: Painter): void {
    const { area, buffer, current } = this;
    const font: Font = { ...current.font, justifyH: "LEFT", justifyV: "MIDDLE", offset: [0, 0] };
    const size = font.size * painter.scale;
    const caretWidth = size * CARET_WIDTH_IN_FONT_SIZES;
    const room = widthOf(area) - caretWidth;
    const caret = this.distanceTo(buffer.caret);
    const overflow = Math.max(this.distanceTo(buffer.letters.length) - room, 0);
    this.shift = clamp(clamp(this.shift, caret - room, caret), 0, overflow);
    const left = area.left - this.shift;
    const bottom = (area.bottom + area.top - size) / 2;
    const [from, to] = buffer.selection.map((position) => this.distanceTo(position));
    painter.clippedTo({ ...this.rect, left: area.left, right: area.right }, () => {
      if (this.focused) painter.fill(rectAt(left + from, bottom, to - from, size), current.selectionColor);
      painter.text(
        { ...area, left },
        layOutText(this.tree.measurer, this.shownText(), font, { markup: false }),
        font,
      );
      if (this.caretLit) painter.fill(rectAt(left + caret, bottom, caretWidth, size), current.caretColor);
    });
  }
}
