import { smoothStep } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem, plate, post } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";
import { times, type Vector } from "../kit/space.ts";
import { BLOW_PHASE, type Moment, type Mover } from "./design.ts";
import { circle } from "./parts.ts";
import { AT_REST, sized } from "./pieces.ts";

/** Rises from 0 to 1 at an attack's blow, and falls again. */
export function blow({ action, phase }: Moment): number {
  if (action !== "attack") return 0;
  return smoothStep(BLOW_PHASE - 0.15, BLOW_PHASE, phase) * smoothStep(1, BLOW_PHASE, phase);
}

/** A swallow-tailed flag on its pole. It flies across the view, and leans so that it shows from above. */
export function flag(foot: Vector, height = 70, size = 1): Mover {
  const tail = (drop: number): Shape =>
    plate("team", 3, [
      [0, -30],
      [56, -drop],
      [0, 0],
    ]);
  const cloth = group(tail(0), tail(30).at(0, 0.5, 0))
    .scale(size)
    .turn(-30, 0, 90)
    .toned(0.3);
  const pole = group(post("darkWood", 4, height, 2.5), gem("gold", 4, 4, 6).at(0, 0, height + 3));
  return {
    pivot: foot,
    shape: group(pole, cloth.at(0, 0, height - 2)),
    place: ({ phase }) => ({ turn: [0, 0, 16 * wave(phase * 2) + 6 * wave(phase * 3)] }),
  };
}

/** Smoke, dust or sparks that rise while the building works. */
export function plume(pivot: Vector, swatch: Swatch = "paleStone", size = 18): Mover[] {
  return [{ pivot, shape: group(), place: () => AT_REST, plume: { swatch, size } }];
}

/** It burns higher while the building works. */
export function flame(pivot: Vector, size: number, swatch: Swatch = "orange"): Mover {
  const core = swatch === "orange" ? "yellow" : swatch;
  const tongue = gem(swatch, 3, 0.3, 0.75).turn(0, 14, 0).at(0.42, 0, 0.35);
  return {
    pivot,
    shape: group(gem(core, 4, 0.42, 1.2).toned(0.3).at(0, 0, 0.5), circle(3, tongue)).scale(size),
    place({ action, phase }) {
      const height = (action === "work" ? 1.5 : 1) + 0.16 * wave(phase * 6) + 0.08 * wave(phase * 5);
      return { scale: [1, 1, height], turn: [0, 0, phase * 360] };
    },
  };
}

/** Turns about the axis whose roll, pitch or yaw is 1: at work only, unless it `idles`. */
export function spinner(pivot: Vector, shape: Shape, axis: Vector, idles = false): Mover {
  return {
    pivot,
    shape,
    place: ({ action, phase }) => (idles || action === "work" ? { turn: times(axis, phase * 360) } : AT_REST),
  };
}

/** Hovers and turns, and swells at an attack's blow. */
export function floater(pivot: Vector, shape: Shape): Mover {
  return {
    pivot,
    shape,
    place: (moment) => ({
      move: [0, 0, 5 * wave(moment.phase)],
      turn: [0, 0, moment.phase * 360],
      scale: sized(1 + 0.5 * blow(moment)),
    }),
  };
}

/** Swings about its pivot, by up to `turn`, and twice as far at work. */
export function swinger(pivot: Vector, shape: Shape, turn: Vector): Mover {
  return {
    pivot,
    shape,
    place: ({ action, phase }) => ({ turn: times(turn, wave(phase) * (action === "work" ? 1 : 0.5)) }),
  };
}

/** A weapon that kicks back at an attack's blow. */
export function recoiler(pivot: Vector, shape: Shape): Mover {
  return {
    pivot,
    shape,
    place: (moment) => ({ move: [-14 * blow(moment), 0, 0], turn: [0, -12 * blow(moment), 0] }),
  };
}

/** Shown only while the building works. */
export function workLight(pivot: Vector, shape: Shape): Mover {
  return { pivot, shape, place: ({ action }) => (action === "work" ? AT_REST : undefined) };
}
