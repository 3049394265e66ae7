import type { KeyPress } from "../events.ts";
import { clamp } from "../geometry.ts";
import { graphemes } from "../text/measurer.ts";

/** The letters of an edit box, with its caret and selection. Positions count whole letters. */
export class EditBuffer {
  letters: readonly string[] = [];
  caret = 0;
  /** The end of the selection that stays put. */
  private mark = 0;

  get text(): string {
    return this.letters.join("");
  }

  get selection(): [from: number, to: number] {
    return [Math.min(this.caret, this.mark), Math.max(this.caret, this.mark)];
  }

  select(from: number, to: number): void {
    this.moveTo(from, false);
    this.moveTo(to, true);
  }

  moveTo(position: number, selecting: boolean): void {
    this.caret = clamp(Math.trunc(position) || 0, 0, this.letters.length);
    if (!selecting) this.mark = this.caret;
  }

  /** Replaces the selection with as much of the text as there is room for. */
  insert(text: string, mostLetters: number): void {
    const [from, to] = this.selection;
    const room = Math.max(mostLetters - (this.letters.length - (to - from)), 0);
    const before = this.letters.slice(0, from).join("") + graphemes(text).slice(0, room).join("");
    // An accent typed by itself joins the letter before it.
    this.letters = graphemes(before + this.letters.slice(to).join(""));
    this.moveTo(graphemes(before).length, false);
  }

  /** Moves, selects or deletes. Other keys do nothing. */
  takeKey({ key, shift = false, ctrl = false }: KeyPress): void {
    const [from, to] = this.selection;
    const collapses = from < to && !shift;
    if (key === "ArrowLeft") this.moveTo(collapses ? from : this.neighbour(-1, ctrl), shift);
    else if (key === "ArrowRight") this.moveTo(collapses ? to : this.neighbour(1, ctrl), shift);
    else if (key === "Home") this.moveTo(0, shift);
    else if (key === "End") this.moveTo(this.letters.length, shift);
    else if (ctrl && key.toLowerCase() === "a") this.select(0, this.letters.length);
    else if (key === "Backspace" || key === "Delete") {
      if (from === to) this.moveTo(this.neighbour(key === "Delete" ? 1 : -1, ctrl), true);
      this.insert("", 0);
    }
  }

  /** One letter away from the caret, or one word. */
  private neighbour(direction: 1 | -1, byWord: boolean): number {
    let position = this.caret + direction;
    const startsWord = () => this.letters[position - 1] === " " && this.letters[position] !== " ";
    while (byWord && position > 0 && position < this.letters.length && !startsWord()) position += direction;
    return position;
  }
}
