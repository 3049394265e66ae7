import { barrel, fin, sheet } from "../kit/curves.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, type Shape } from "../kit/shape.ts";
import { ORIGIN, type Vector } from "../kit/space.ts";
import { bobbing, GOLDEN_TURN, patch, tossed } from "./parts.ts";
import type { Mover, Prop, Recipes } from "./recipe.ts";

/** The most that a loop's keys can hold. */
const BEATS_PER_LOOP = 12;

function fish(swatch: Swatch): Shape {
  return group(gem(swatch, 4, 4.5, 14).turn(0, 90, 0), sheet(swatch, 3, [-9, 0], [-22, 7], [-22, -7])).toned(
    0.4,
  );
}

/** It faces along X, and goes round the origin from a start on the circle's south. */
function circling(shape: Shape, start: Vector, offset: number, bob: number): Mover {
  return {
    shape: shape.at(...start),
    pivot: ORIGIN,
    place: (phase) => ({
      turn: [0, 0, 360 * (phase + offset)],
      move: [0, 0, bob * wave(2 * phase + offset)],
    }),
  };
}

function flock(count: number, swatch: Swatch, wing: Shape, height: number, seconds: number): Prop {
  const body = group(
    gem(swatch, 4, 4.5, 14).turn(0, 90, 0),
    sheet(swatch, 2, [-8, 0], [-22, 6], [-22, -6]),
  ).toned(0.3);
  const movers = Array.from({ length: count }, (_, index): Mover[] => {
    const start: Vector = [0, -120 - 44 * index, height + 26 * index];
    const bird = circling(body, start, index * GOLDEN_TURN, 14);
    const wings = [1, -1].map((side) => ({
      shape: wing
        .scale(1, side, 1)
        .toned(0.3)
        .at(...start),
      pivot: start,
      parent: bird,
      place: (phase: number) => ({
        turn: [side * 32 * wave(BEATS_PER_LOOP * phase + 0.25 + index / 2), 0, 0] as const,
      }),
    }));
    return [bird, ...wings];
  });
  return { seconds, movers: movers.flat() };
}

function shoal(random: Random, count: number, swatches: readonly Swatch[], size: number): Prop {
  const movers = Array.from({ length: count }, (_, index) =>
    circling(
      fish(random.pick(swatches)).scale(size),
      [0, -random.between(44, 92), random.between(12, 28)],
      index * (count > 3 ? 0.05 : GOLDEN_TURN),
      3,
    ),
  );
  return { seconds: 8, movers };
}

export const WILDLIFE = {
  birds: () => flock(3, "white", sheet("white", 2, [7, 0], [8, 16], [-6, 36], [-6, 0]), 300, 7),
  bats: () =>
    flock(4, "obsidian", sheet("obsidian", 2, [6, 0], [12, 16], [-2, 30], [-3, 16], [-8, 0]), 170, 4),
  flies: (random) => ({
    seconds: 1.5,
    movers: Array.from({ length: 6 }, (_, index) =>
      circling(
        gem("black", 3, 2.4),
        [0, -random.between(10, 34), random.between(26, 66)],
        index * GOLDEN_TURN,
        9,
      ),
    ),
  }),
  fish: (random) => shoal(random, 3, ["steel", "tawny"], 1.1),
  reefFish: (random) => shoal(random, 3, ["gold", "red", "pink"], 1),
  shoal: (random) => shoal(random, 7, ["blade"], 0.7),
  deadFish: (random) =>
    bobbing(
      patch(3, 44, () => tossed(fish("deadSkin"), random)),
      1.5,
      3,
    ),
  whale: () => {
    const body = barrel("slate", 6, [-130, 6], [-50, 34], [60, 46], [112, 30], [124, 0]);
    const flukes = sheet("slate", 8, [-116, 0], [-166, 50], [-150, 0], [-166, -50]);
    const whale = group(body, flukes, fin("slate", 8, [-60, 26], [-10, 34], [-56, 62]));
    return { seconds: 24, movers: [circling(whale, [0, -300, 30], 0, 26)] };
  },
} satisfies Recipes;
