import { seededRandom } from "../maps/random.ts";

/** A seeded generator, so that the pack is the same bytes on every build. */
export class Random {
  /** From 0 up to, but not including, 1. */
  readonly next: () => number;

  constructor(seed: string) {
    let hash = 0x811c9dc5;
    for (const character of seed) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
    this.next = seededRandom(hash);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Within `reach` either side of zero. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)];
  }
}
