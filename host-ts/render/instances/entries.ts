// An entry names one thing to draw, in 32 bits: its index among its kind, its kind, and how it is marked.

export const ENTRY_INDEX_MASK = (1 << 24) - 1;
export const ENTRY_MISSILE = 1 << 24;
export const ENTRY_SCENERY = 1 << 25;
export const ENTRY_SELECTED = 1 << 26;
export const ENTRY_HOVERED = 1 << 27;
export const ENTRY_ENEMY = 1 << 28;
export const ENTRY_OWN = 1 << 29;
export const ENTRY_LOOSE = 1 << 30;
export const ENTRY_NO_TEAM_GLOW = 2 ** 31;

/** A list of 32-bit words that is refilled each frame and keeps its storage. */
export class WordList {
  words = new Uint32Array(1024);
  length = 0;

  push(word: number): void {
    if (this.length === this.words.length) this.resize(this.length + 1).length--;
    this.words[this.length++] = word;
  }

  resize(length: number): this {
    if (length > this.words.length) {
      const larger = new Uint32Array(length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.length = length;
    return this;
  }
}
