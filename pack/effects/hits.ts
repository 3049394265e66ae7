// What a blow that has no missile shows where it lands. Like a missile's burst, it is the model's Death.
import { ORIGIN, type Vector } from "../kit/space.ts";
import type { Emitter } from "./emitters.ts";
import { DUST, debris, flare, puffBurst, sparkBurst } from "./sprays.ts";
import { atDeath } from "./wakes.ts";
import { writeGlow } from "./write-glow.ts";

const SPARK: Vector = [1, 0.75, 0.3];
const BLOOD: Vector = [0.7, 0.06, 0.05];
/** Up, and on the way that the blow was going. */
const ONWARDS: Vector = [0, 35, 0];

const HITS: Record<string, Emitter[]> = {
  "hit-flesh": [
    { ...flare(ORIGIN, 34, SPARK), image: "spark", seconds: 0.22 },
    sparkBurst(ORIGIN, 50, SPARK, 4),
    { ...debris("drop", ORIGIN, 3.2, BLOOD, 190), count: 5, aim: ONWARDS },
  ],
  "hit-hard": [
    sparkBurst(ORIGIN, 46, SPARK, 6),
    puffBurst(ORIGIN, 12, DUST, 2),
    { ...debris("chunk", ORIGIN, 3.5, DUST, 170), count: 3 },
  ],
};

export function buildHits(): [string, Uint8Array][] {
  return Object.entries(HITS).map(([name, emitters]) => [
    `Warflow\\Effects\\${name}.mdx`,
    writeGlow(name, { seconds: 1, lasts: true, sprites: [] }, SPARK, atDeath(...emitters)),
  ]);
}
