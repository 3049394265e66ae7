// A blow is what the weapon does, over what the thing that it hits does.
import type { Random } from "../../kit/random.ts";
import { clang, knock, rubble } from "../kit/noises.ts";
import { burst, thud, tone, whoosh } from "../kit/sources.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { once, type Recipes } from "../recipe.ts";

interface Manner {
  /** Multiplies the pitch of what is hit. */
  readonly sharpness: number;
  /** How much it makes armour ring. */
  readonly hardness: number;
  own(random: Random): Wave;
}

const SWING_SECONDS = 0.04;
const TAKES = 3;

const MANNERS: Record<string, Manner> = {
  Slice: { sharpness: 1.3, hardness: 1, own: (random) => burst(0.24, [5200, 3000], random, 2.5).times(0.55) },
  Chop: {
    sharpness: 1,
    hardness: 0.85,
    own: (random) => mix(burst(0.08, 2300, random).times(0.7), thud(0.12, 150).times(0.35)),
  },
  Bash: {
    sharpness: 0.7,
    hardness: 0.8,
    own: (random) => mix(thud(0.22, 105).times(0.6), clang(0.14, 620, random).times(0.35)),
  },
  Club: {
    sharpness: 0.6,
    hardness: 0.4,
    own: (random) => mix(thud(0.2, 115).times(0.6), knock(290, random).times(0.55)),
  },
};

export const MATERIALS: Record<string, (pitch: number, hardness: number, random: Random) => Wave> = {
  Flesh: (pitch, _, random) =>
    mix(burst(0.18, [1300 * pitch, 420 * pitch], random, 1.4), thud(0.14, 140 * pitch).times(0.45)),
  Metal: (pitch, hardness, random) => clang(0.2 + 0.35 * hardness, 950 * pitch, random).times(0.3 + hardness),
  Wood: (pitch, _, random) =>
    mix(knock(370 * pitch, random), burst(0.18, 1300 * pitch, random, 2).times(0.3)),
  Stone: (pitch, _, random) => mix(burst(0.08, 1900 * pitch, random, 2), rubble(0.2, 6, random).times(0.4)),
  Ethereal: (pitch, _, random) =>
    mix(
      whoosh(0.3, [2400 * pitch, 600], random, 6),
      tone(0.35, [800 * pitch, 500])
        .struck(0.02)
        .times(0.3),
    ),
};

/** By manner and material: `SliceMetal`. */
export const BLOWS: Recipes = Object.fromEntries(
  Object.entries(MANNERS).flatMap(([name, { sharpness, hardness, own }]) =>
    Object.entries(MATERIALS).map(([material, answer]) => [
      name + material,
      once((random) => {
        const hit = mix(own(random), answer(sharpness * random.between(0.85, 1.15), hardness, random));
        return mix(whoosh(0.08, [700, 2200], random).times(0.12), hit.driven(1.5).at(SWING_SECONDS));
      }, TAKES),
    ]),
  ),
);
