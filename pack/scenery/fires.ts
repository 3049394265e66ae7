import { circle, dais, skull } from "../buildings/parts.ts";
import { barrel, horn, lathe } from "../kit/curves.ts";
import { beam, gem, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, type Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import { burning, pebbles, pier, planks, stake } from "./parts.ts";
import type { Prop, Recipes } from "./recipe.ts";

const BLAZE: readonly Vector[] = [
  [0, 0, 4],
  [26, 14, 0],
  [-14, -26, 0],
];

function hearth(random: Random): Shape {
  return group(
    post("black", 7, 6, 38).at(0, 0, -3),
    pebbles(random, 7, 44, 14),
    circle(3, beam("darkWood", [30, 0, 2], [-6, 0, 20], 6)),
  );
}

function withSmoke(prop: Prop, at: Vector, size: number): Prop {
  return { ...prop, vents: [...(prop.vents ?? []), { kind: "smoke", at, size }] };
}

function jet(isCold: boolean, step: Vector): Prop {
  const points = [0, 1, 2].map((index): Vector => [step[0] * index, step[1] * index, 14 + step[2] * index]);
  return burning(dais("darkSteel", 6, 10, 32), points, 40, isCold);
}

export const FIRES = {
  torch: () => burning(group(stake(84, 3.4), post("darkSteel", 4, 14, 4, 10).at(0, 0, 80)), [[0, 0, 94]], 22),
  coldTorch: () => burning(group(lathe("ice", 5, [-12, 15], [70, 6], [92, 16])), [[0, 0, 92]], 26, true),
  brazier: () =>
    burning(lathe("darkSteel", 6, [-8, 19], [24, 7], [44, 26], [44, 21, 0, "red"]), [[0, 0, 44]], 34),
  stoneBrazier: () =>
    burning(
      group(pier(20, 48, "stone"), lathe("paleStone", 6, [46, 13], [66, 30], [66, 24, 0, "red"])),
      [[0, 0, 66]],
      36,
    ),
  moonBrazier: () =>
    burning(
      group(
        dais("stone", 6, 14, 54),
        circle(3, horn("paleStone", 9, [34, 0, 8], [20, 0, 50], [46, 0, 104])),
        lathe("paleStone", 6, [44, 10], [66, 33]),
      ),
      [[0, 0, 66]],
      42,
      true,
    ),
  firePot: () =>
    burning(
      lathe("roof", 7, [-8, 26], [30, 46], [58, 33, 0, "gold"], [66, 40], [66, 32, 0, "red"]),
      [[0, 0, 64]],
      48,
    ),
  campfire: (random) => withSmoke(burning(hearth(random), [[0, 0, 10]], 44), [0, 0, 66], 28),
  roastingSpit: (random) =>
    burning(
      group(
        hearth(random),
        stake(78, 3).at(0, 52, 0).paired(),
        beam("darkSteel", [0, -60, 72], [0, 60, 72], 2),
        barrel("fur", 6, [-32, 5], [-18, 15], [16, 17], [30, 7]).turn(0, 0, 90).at(0, 0, 72),
      ),
      [[0, 0, 8]],
      34,
    ),
  coldHearth: (random) => group(hearth(random), planks(random, 3, 64, 52)),
  cauldron: () =>
    withSmoke(
      burning(
        group(
          lathe("darkSteel", 7, [12, 14], [28, 30], [50, 24], [54, 28], [50, 21, 0, "venom"]),
          circle(3, beam("darkSteel", [18, 0, 20], [28, 0, -6], 3)),
          skull(14).at(4, 4, 48),
        ),
        [[16, 0, 0]],
        20,
      ),
      [0, 0, 60],
      20,
    ),
  fire: () => withSmoke(burning(group(), BLAZE, 54), [0, 0, 90], 50),
  coldFire: () => burning(group(), BLAZE, 54, true),
  smallFire: (random) => burning(lump("obsidian", 20, random).scale(1, 1, 0.6), [[0, 0, 8]], 34),
  firePillar: () =>
    burning(
      group(),
      [
        [0, 0, 10],
        [0, 0, 70],
        [0, 0, 130],
      ],
      66,
    ),
  fireJet: () => jet(false, [0, 0, 40]),
  sideFireJet: () => jet(false, [44, 0, 8]),
  frostJet: () => jet(true, [0, 0, 40]),
  sideFrostJet: () => jet(true, [44, 0, 8]),
  smoke: () => ({
    body: gem("black", 6, 16, 2).toned(0.5),
    vents: [{ kind: "smoke", at: [0, 0, 10], size: 56 }],
  }),
  dust: () => ({ body: gem("stone", 3, 4), vents: [{ kind: "dust", at: [0, 0, 60], size: 90 }] }),
} satisfies Recipes;
