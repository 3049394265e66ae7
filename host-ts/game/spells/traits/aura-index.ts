// Which auras may reach a place. Each column and row of a coarse grid, and each player, has a set with a bit per
// aura, so the candidates for a unit are what three sets have in common.
import { PLAYER_CAPACITY } from "../../../core/codes.ts";
import { lowestBit } from "../../bits.ts";

const STRIP_WIDTH = 256;
/** Strips wrap round after this many. Places that then share one are far apart, and fail the distance test. */
const STRIP_COUNT = 128;
const WORD_BITS = 32;
const CIRCLE_FIGURES = 3;
const FIRST_ROW = STRIP_COUNT;
const FIRST_OWNER = 2 * STRIP_COUNT;
const SET_COUNT = FIRST_OWNER + PLAYER_CAPACITY;

export interface Reach {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** A bit for each player whose units it may touch. */
  readonly owners: number;
  /** Bits of the caller's own, for `marksAt`. */
  readonly mark: number;
}

function stripAt(coordinate: number): number {
  return Math.floor(coordinate / STRIP_WIDTH);
}

export class AuraIndex {
  /** For each: x, y and the square of its radius. */
  private circles = new Float64Array(0);
  private sets = new Int32Array(0);
  private marks = new Int32Array(0);
  private words = 0;

  fill(reaches: readonly Reach[]): void {
    this.words = Math.ceil(reaches.length / WORD_BITS);
    if (this.sets.length !== this.words * SET_COUNT) {
      this.sets = new Int32Array(this.words * SET_COUNT);
      this.circles = new Float64Array(this.words * WORD_BITS * CIRCLE_FIGURES);
      this.marks = new Int32Array(this.words * WORD_BITS);
    }
    this.sets.fill(0);
    for (let index = 0; index < reaches.length; index++) {
      const { x, y, radius, owners, mark } = reaches[index];
      this.marks[index] = mark;
      this.circles[index * CIRCLE_FIGURES] = x;
      this.circles[index * CIRCLE_FIGURES + 1] = y;
      this.circles[index * CIRCLE_FIGURES + 2] = radius * radius;
      this.addToStrips(0, stripAt(x - radius), stripAt(x + radius), index);
      this.addToStrips(FIRST_ROW, stripAt(y - radius), stripAt(y + radius), index);
      for (let left = owners; left !== 0; left &= left - 1) this.add(FIRST_OWNER + lowestBit(left), index);
    }
  }

  /** The first reach, from index `from` on, that takes in a unit of this owner at this place; -1 if there is none. */
  firstAt(x: number, y: number, owner: number, from: number): number {
    const { sets, words } = this;
    const column = (stripAt(x) & (STRIP_COUNT - 1)) * words;
    const row = (FIRST_ROW + (stripAt(y) & (STRIP_COUNT - 1))) * words;
    const owned = (FIRST_OWNER + owner) * words;
    let unseen = -1 << (from % WORD_BITS);
    for (let word = Math.floor(from / WORD_BITS); word < words; word++) {
      const candidates = sets[column + word] & sets[row + word] & sets[owned + word] & unseen;
      for (let left = candidates; left !== 0; left &= left - 1) {
        const index = word * WORD_BITS + lowestBit(left);
        if (this.covers(index, x, y)) return index;
      }
      unseen = -1;
    }
    return -1;
  }

  /** The marks of all that take in a unit of this owner at this place. */
  marksAt(x: number, y: number, owner: number): number {
    const { sets, words, marks } = this;
    const column = (stripAt(x) & (STRIP_COUNT - 1)) * words;
    const row = (FIRST_ROW + (stripAt(y) & (STRIP_COUNT - 1))) * words;
    const owned = (FIRST_OWNER + owner) * words;
    let found = 0;
    for (let word = 0; word < words; word++) {
      for (
        let left = sets[column + word] & sets[row + word] & sets[owned + word];
        left !== 0;
        left &= left - 1
      ) {
        const index = word * WORD_BITS + lowestBit(left);
        // With no branch, which would be mispredicted.
        found |= marks[index] & -Number(this.covers(index, x, y));
      }
    }
    return found;
  }

  private covers(index: number, x: number, y: number): boolean {
    const east = x - this.circles[index * CIRCLE_FIGURES];
    const north = y - this.circles[index * CIRCLE_FIGURES + 1];
    return east * east + north * north <= this.circles[index * CIRCLE_FIGURES + 2];
  }

  private addToStrips(firstSet: number, from: number, to: number, index: number): void {
    const last = Math.min(to, from + STRIP_COUNT - 1);
    for (let strip = from; strip <= last; strip++) this.add(firstSet + (strip & (STRIP_COUNT - 1)), index);
  }

  private add(set: number, index: number): void {
    this.sets[set * this.words + Math.floor(index / WORD_BITS)] |= 1 << (index % WORD_BITS);
  }
}
