// Shapes and motions that many kinds of scenery share.
import { FOOTING } from "../buildings/parts.ts";
import { sized } from "../buildings/pieces.ts";
import { lathe } from "../kit/curves.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { box, loft, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { add, around, ORIGIN, type Vector } from "../kit/space.ts";
import type { Mover, Prop } from "./recipe.ts";

export const GOLDEN_TURN = 0.382;

/** Spreads things evenly over a disc, as a sunflower does its seeds. */
export function patch(count: number, radius: number, make: (index: number) => Shape): Shape {
  return repeat(count, (index, share) =>
    make(index).at(...around(index * GOLDEN_TURN, radius * Math.sqrt(share))),
  );
}

export function stake(height: number, radius = 4, swatch: Swatch = "darkWood"): Shape {
  return post(swatch, 4, height + 16, radius, radius * 0.85).at(0, 0, -16);
}

/** A square block under a moulding. */
export function pier(radius: number, height: number, swatch: Swatch = "paleStone"): Shape {
  return loft(swatch, 4, [
    { z: -FOOTING, radius },
    { z: height - 14, radius: radius * 0.9 },
    { z: height - 12, radius: radius * 1.1 },
    { z: height, radius: radius * 0.8 },
  ]);
}

/** Turned any way, and tipped by up to `tilt` degrees. */
export function tossed(shape: Shape, random: Random, tilt = 0): Shape {
  return shape.turn(random.spread(tilt), random.spread(tilt), random.spread(180));
}

/** Fallen blocks, the largest in the middle. */
export function blocks(random: Random, count: number, reach: number, size: number): Shape {
  return patch(count, reach, (index) => {
    const side = size * (1 - (0.55 * index) / count);
    const block = box(index % 3 === 2 ? "stone" : "paleStone", [side, side * 0.7, side * 0.62], 0.9);
    return tossed(block.toned(random.spread(0.18)), random, 22).at(0, 0, -side * 0.12);
  });
}

export function pebbles(random: Random, count: number, reach: number, size: number): Shape {
  return repeat(count, (_, share) =>
    lump("stone", size * random.between(0.6, 1), random, 3)
      .toned(random.spread(0.15))
      .at(...around(share + random.spread(0.08), reach * random.between(0.85, 1.1), size * 0.25)),
  );
}

/** Moss, snow or sand, as the theme has it, on some of what faces the sky. */
export function weathered(shape: Shape, random: Random, share = 0.5): Shape {
  return shape.paint("moss", (_, normal) => normal[2] > 0.75 && random.next() < share).mottle(random, 0.06);
}

export function planks(random: Random, count: number, reach: number, length: number): Shape {
  return patch(count, reach, (index) =>
    tossed(box(index % 2 ? "darkWood" : "wood", [length, length / 6, 5]), random, 9)
      .toned(random.spread(0.2))
      .at(0, 0, index),
  );
}

/** Its axle runs along Y. */
export function wheel(radius: number): Shape {
  const parts = [post("darkWood", 8, 6, radius), post("wood", 8, 8, radius * 0.76).at(0, 0, -1)];
  return group(...parts, post("darkSteel", 4, 14, radius * 0.18).at(0, 0, -4))
    .at(0, 0, -3)
    .turn(90, 0, 0);
}

function flicker(pivot: Vector, size: number, isCold = false, offset = 0): Mover {
  const shape = lathe(
    isCold ? "glow" : "orange",
    5,
    [-0.1, 0],
    [0.2, 0.26],
    [0.5, 0.17, 0.04, isCold ? "glow" : "yellow"],
    [1.05, 0, -0.06],
  )
    .scale(size)
    .at(...pivot);
  return {
    shape,
    pivot,
    place: (phase) => ({
      turn: [7 * wave(3 * phase + offset), 0, 360 * phase],
      scale: [1, 1, 1 + 0.2 * wave(6 * phase + offset) + 0.1 * wave(4 * phase)],
    }),
  };
}

/** A solid flame at each point, so that it still burns where particles are left out. */
export function burning(body: Shape, points: readonly Vector[], size: number, isCold = false): Prop {
  return {
    body,
    seconds: 2,
    movers: points.map((point, index) => flicker(point, size, isCold, index * GOLDEN_TURN)),
    vents: points.map((point) => ({
      kind: isCold ? "coldFlame" : "flame",
      at: add(point, [0, 0, size * 0.4]),
      size,
    })),
  };
}

/** It rides the water, or hangs in the air. */
export function bobbing(shape: Shape, rise = 3, roll = 3): Prop {
  const place: Mover["place"] = (phase) => ({
    move: [0, 0, rise * wave(phase)],
    turn: [roll * wave(phase + 0.3), (roll / 2) * wave(2 * phase), 0],
  });
  return { seconds: 5, movers: [{ shape, pivot: ORIGIN, place }] };
}

/** `axis` has a 1 or a -1 for roll, pitch or yaw. */
export function spinning(shape: Shape, pivot: Vector, axis: Vector): Mover {
  const place: Mover["place"] = (phase) => ({
    turn: [360 * phase * axis[0], 360 * phase * axis[1], 360 * phase * axis[2]],
  });
  return { shape: shape.at(...pivot), pivot, place };
}

/** It hangs from its origin. */
export function swinging(shape: Shape, pivot: Vector, [roll, pitch, yaw]: Vector): Mover {
  const place: Mover["place"] = (phase) => {
    const swing = 0.7 * wave(phase) + 0.3 * wave(3 * phase);
    return { turn: [roll * swing, pitch * swing, yaw * swing] };
  };
  return { shape: shape.at(...pivot), pivot, place };
}

export function pulsing(shape: Shape, depth = 0.08): Mover {
  return { shape, pivot: ORIGIN, place: (phase) => ({ scale: sized(1 + depth * wave(phase)) }) };
}

/** Copies that swell, travel along `path` and shrink to nothing, one after another. */
export function stream(count: number, shape: Shape, path: (share: number, index: number) => Vector): Mover[] {
  const steps = 24;
  return Array.from({ length: count }, (_, index) => ({
    shape,
    pivot: ORIGIN,
    place(phase) {
      // On a key, so that the jump back to the start is made while it has no size.
      const step = (Math.round(phase * steps) + Math.round((index * steps) / count)) % steps;
      const share = step / (steps - 1);
      return { move: path(share, index), scale: sized(Math.min(4 * share, 1, 4 - 4 * share)) };
    },
  }));
}
