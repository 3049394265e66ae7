import { fnvOfText } from "../../host-ts/io/stored/checksum.ts";
import { seededRandom } from "../maps/random.ts";

/** A seeded generator, so that the pack is the same bytes on every build. */
export class Random {
  /** From 0 up to, but not including, 1. */
  readonly next: () => number;

  constructor(seed: string) {
    this.next = seededRandom(fnvOfText(seed));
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
