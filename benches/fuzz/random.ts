import { createHash } from "node:crypto";

/** A xorshift generator started from a name, so that any one case can be made again without the others. */
export class Random {
  private state: number;

  constructor(name: string) {
    this.state = createHash("sha256").update(name).digest().readInt32LE(0) || 1;
  }

  /** A whole number from 0 up to, but not including, the limit; 0 for a limit of 0. */
  below(limit: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * limit);
  }

  oneIn(chances: number): boolean {
    return this.below(chances) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
