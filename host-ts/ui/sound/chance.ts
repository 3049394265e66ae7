const RANGE = 2 ** 16;

/** Sound's own dice, apart from the match's. */
export class Chance {
  /** In a typed array, since a field that outgrows a small integer would be allocated at each roll. */
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = seed;
  }

  /** From 0 up to 1. */
  next(): number {
    this.state[0] = Math.imul(this.state[0], 1_664_525) + 1_013_904_223;
    return (this.state[0] >>> 16) / RANGE;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.next();
  }

  /** An index below `count` that is not `last`, where there is a choice. */
  other(count: number, last: number): number {
    if (count <= 1) return 0;
    if (last < 0) return Math.floor(this.next() * count);
    return (last + 1 + Math.floor(this.next() * (count - 1))) % count;
  }
}
