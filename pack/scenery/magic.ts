import { circle, corners, dais, row } from "../buildings/parts.ts";
import { ball, horn, lathe, star } from "../kit/curves.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, ORIGIN, type Vector } from "../kit/space.ts";
import { pier, pulsing, spinning, stream } from "./parts.ts";
import { type Mover, nth, type Prop, type Recipes } from "./recipe.ts";

function stroke(swatch: Swatch, from: Vector, to: Vector, width: number): Shape {
  return beam(swatch, from, to, width, width, 3).scale(1, 1, 0.4).at(0, 0, 3).toned(0.4);
}

/** A stem with twigs. */
function rune(random: Random, swatch: Swatch): Shape {
  const twigs = repeat(3, (index) => {
    const x = index * 16 - 18;
    return stroke(swatch, [x, 0, 0], [x + random.pick([-14, 14]), index % 2 ? -17 : 17, 0], 2.6);
  });
  return group(stroke(swatch, [-26, 0, 0], [26, 0, 0], 2.8), twigs);
}

const PYLON = group(pier(17, 96), gem("glow", 4, 11, 20).at(0, 0, 116));

/** Bars of light that climb between two pylons. */
function barrier(length: number): Prop {
  const bar = beam("glow", [0, -length / 2, 0], [0, length / 2, 0], 3.5, 3.5, 3);
  return {
    body: row(2, length, PYLON),
    seconds: 2.4,
    movers: stream(4, bar, (share) => [0, 0, 8 + share * 110]),
  };
}

function bolt(random: Random): Mover {
  const joints = Array.from(
    { length: 7 },
    (_, index): Vector => [random.spread(index ? 34 : 0), random.spread(index ? 34 : 0), index * 90],
  );
  const shape = repeat(6, (index) =>
    beam("glow", joints[index], joints[index + 1], 3 + index, 4 + index, 3),
  ).toned(0.6);
  // It strikes twice, and is gone for the rest of the loop.
  const place: Mover["place"] = (phase) => ({
    scale: phase < 0.2 && wave(6 * phase + 0.25) > -0.5 ? [1, 1, 1] : [0, 0, 1],
  });
  return { shape, pivot: ORIGIN, place };
}

export const MAGIC = {
  rune: (random, variation) => ({
    seconds: 3,
    movers: [pulsing(rune(random, nth(variation, "glow", "violet", "venom", "orange")))],
  }),
  runeCircle: (random) =>
    group(
      repeat(10, (_, share) => stroke("glow", around(share, 104), around(share + 0.1, 104), 3.4)),
      repeat(5, (_, share) =>
        rune(random, "glow")
          .scale(0.8)
          .at(62, 0, 0)
          .turn(0, 0, share * 360),
      ),
    ),
  crystalLamp: () => ({
    body: group(
      lathe("paleStone", 5, [-12, 17], [18, 8], [96, 6], [108, 15]),
      circle(3, horn("gold", 3, [12, 0, 104], [21, 0, 124], [12, 0, 146])),
    ),
    seconds: 5,
    movers: [spinning(gem("glow", 4, 9, 19), [0, 0, 134], [0, 0, 1])],
  }),
  forceWall: () => barrier(480),
  penWall: () => barrier(230),
  pen: () => ({
    body: corners(PYLON, 108, 108),
    seconds: 3,
    movers: [
      pulsing(
        repeat(2, (level) =>
          circle(4, beam("glow", [108, -108, 0], [108, 108, 0], 3, 3, 3)).at(0, 0, 36 + level * 40),
        ),
        0.02,
      ),
    ],
  }),
  energyField: () => ({
    seconds: 8,
    movers: [
      spinning(
        repeat(8, (index, share) => gem("glow", 4, 8, 22).at(...around(share, 110, 50 + (index % 2) * 40))),
        ORIGIN,
        [0, 0, 1],
      ),
    ],
    vents: [{ kind: "motes", at: [0, 0, 20], size: 110 }],
  }),
  portal: () => ({
    body: group(
      dais("stone", 8, 10, 100),
      horn("paleStone", 20, [0, 76, 0], [0, 112, 110], [0, 84, 204], [0, 16, 246]).paired(),
    ),
    seconds: 5,
    movers: [
      spinning(star("violet", 7, 92, 68, 8).turn(0, 0, 90), [0, 0, 120], [1, 0, 0]),
      spinning(star("glow", 5, 58, 24, 22).turn(0, 0, 90), [0, 0, 120], [-1, 0, 0]),
    ],
    vents: [{ kind: "motes", at: [0, 0, 90], size: 70 }],
  }),
  orb: () => ({
    body: group(dais("stone", 6, 14, 56), post("paleStone", 6, 50, 26, 14)),
    seconds: 6,
    movers: [
      spinning(
        group(ball("glow", 28, 6), circle(3, gem("gold", 3, 6, 16).at(44, 0, 0))),
        [0, 0, 104],
        [0, 0, 1],
      ),
    ],
    vents: [{ kind: "motes", at: [0, 0, 90], size: 44 }],
  }),
  lightning: (random) => ({ seconds: 3, movers: [bolt(random)] }),
  floorPlate: () => ({
    body: box("stone", [120, 120, 12]).at(0, 0, -8),
    leaves: [
      {
        shape: group(box("bronze", [88, 88, 12], 0.92), gem("glow", 4, 20, 3).at(0, 0, 12)),
        pivot: ORIGIN,
        opened: { move: [0, 0, -7] },
      },
    ],
  }),
  lift: () => ({
    body: corners(pier(11, 36, "darkSteel"), 118, 118),
    leaves: [
      {
        shape: group(
          box("stone", [250, 250, 134]).at(0, 0, -130),
          corners(box("paleStone", [104, 104, 3]).at(0, 0, 4), 56, 56),
        ),
        pivot: ORIGIN,
        opened: { move: [0, 0, -128] },
      },
    ],
  }),
  unseen: () => group(),
} satisfies Recipes;
