import { type Actor, attach, type Closeup, moved, resized } from "./actor.ts";
import { smoothStep } from "./color.ts";
import { horn, sheet } from "./curves.ts";
import { GONE, jointed } from "./jointed.ts";
import { cycle, keyframes, wave } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import { group, type Shape } from "./shape.ts";
import { frame, ORIGIN, scaling, type Vector, within } from "./space.ts";
import { BLOW } from "./timing.ts";

/** A left wing, spread flat. Each half is drawn from its own joint. */
export interface Wing {
  readonly inner: Shape;
  readonly outer: Shape;
  readonly elbow: Vector;
}

/** Wings are drawn 100 long. */
function wingOf(span: number, inner: Shape, outer: Shape): Wing {
  const size = span / 100;
  return { inner: inner.scale(size), outer: outer.scale(size), elbow: [14 * size, 40 * size, 0] };
}

export function featheredWing(span: number, coverts: Swatch, quills: Swatch): Wing {
  const inner = group(
    sheet(coverts, 11, [10, -4], [19, 42], [-6, 44], [-12, -4]),
    sheet(quills, 4, [6, -2], [12, 42], [-27, 41], [-22, 30], [-33, 21], [-28, -2]),
  );
  const outer = group(
    sheet(coverts, 9, [5, -2], [4, 36], [-19, -2]),
    sheet(
      quills,
      4,
      [3, -2],
      [5, 30],
      [-8, 64],
      [-12, 43],
      [-27, 49],
      [-24, 31],
      [-40, 30],
      [-32, 16],
      [-42, -1],
    ),
  );
  return wingOf(span, inner, outer);
}

export function leatheryWing(span: number, bones: Swatch, membrane: Swatch): Wing {
  const inner = group(
    sheet(membrane, 3, [3, -2], [14, 41], [-30, 41], [-20, 22], [-28, -2]),
    horn(bones, 3.2, [3, -2, 0], [14, 40, 0], [26, 44, 2]),
  );
  const outer = group(
    sheet(membrane, 3, [0, -1], [2, 30], [-14, 62], [-20, 38], [-42, 35], [-34, 16], [-44, -1]),
    horn(bones, 2.4, [0, 0, 0], [3, 30, 0], [-15, 66, 0]),
    horn(bones, 1.8, [0, 0, 1], [-45, 37, 0]),
  );
  return wingOf(span, inner, outer);
}

export function insectWing(span: number, swatch: Swatch, spots: Swatch): Wing {
  const inner = group(
    sheet(swatch, 3, [4, 0], [28, 40], [-8, 42], [-8, 0]),
    sheet(spots, 3, [-6, 0], [-12, 36], [-40, 48], [-54, 30], [-34, 8]),
  );
  const outer = group(
    sheet(swatch, 3, [14, -1], [26, 40], [8, 52], [-16, 30], [-22, -1]),
    sheet(spots, 6, [4, 12], [14, 28], [4, 38], [-6, 26]),
  );
  return wingOf(span, inner, outer);
}

/** A beating pair, with the left one's joint at `shoulder`. A small `vigour` makes them only stir. */
export function wings(wing: Wing, shoulder: Vector, seconds: number, vigour = 1): Actor {
  const flipped = ([x, y, z]: Vector): Vector => [x, -y, z];
  const spread = (inner: number, outer: number) =>
    ({
      leftWing: [inner, 0, 0],
      rightWing: [-inner, 0, 0],
      leftTip: [outer, 0, 0],
      rightTip: [-outer, 0, 0],
    }) as const;
  return jointed(
    {
      leftWing: { shape: wing.inner, at: shoulder },
      leftTip: { shape: wing.outer, parent: "leftWing", at: wing.elbow },
      rightWing: { shape: wing.inner.mirror(), at: flipped(shoulder) },
      rightTip: { shape: wing.outer.mirror(), parent: "rightWing", at: flipped(wing.elbow) },
    },
    (rest) => [
      cycle({ name: "Stand", seconds }, rest, (phase) =>
        spread(12 + 30 * vigour * wave(phase), -4 + 26 * vigour * wave(phase - 0.17)),
      ),
      keyframes("Death", { ...rest, ...spread(12, -20) }, [
        [0.3, spread(50 * vigour, 25)],
        [1, spread(20 * vigour, -50 * vigour)],
      ]),
    ],
  );
}

/** Stands a pair up behind a biped's shoulders. */
export function winged(biped: Actor, wing: Wing, vigour: number, place: Vector): Actor {
  return attach(biped, "chest", wings(wing, [0, 5, 0], vigour < 0.5 ? 2.4 : 1.1, vigour), place, [
    0,
    -70 + 25 * vigour,
    0,
  ]);
}

/** The game holds a flyer at its height as it dies, so the model makes the fall itself. */
const FALL = 220;

/** Ends the death by spinning to the ground, and leaves no corpse. */
export function plummeting(actor: Actor): Actor {
  return moved(actor, /Death/, (share) => {
    const drop = smoothStep(0.15, 1.3, share) / smoothStep(0.15, 1.3, 1);
    const size = 1 - (1 - GONE[0]) * smoothStep(0.8, 1, share);
    return within(frame([0, 0, -FALL * drop], [60 * drop, 35 * drop, 200 * drop]), scaling(size));
  });
}

export interface FlyerRecipe {
  readonly size?: number;
  readonly casts?: boolean;
  /** About its middle, with the legs tucked under. */
  readonly body: Shape;
  /** Each is drawn from its joint, which is given in its parent's space. */
  readonly neck: readonly [Shape, Vector];
  readonly head: readonly [Shape, Vector];
  readonly tail: readonly [Shape, Vector];
  readonly wing: Wing;
  readonly shoulder: Vector;
  readonly wingbeatSeconds?: number;
  /** Sits on the body. */
  readonly rider?: readonly [Actor, Vector];
  readonly closeup?: Closeup;
}

const BODY_HEIGHT = 30;

export function flyer(recipe: FlyerRecipe): Actor {
  const { neck, head, tail, rider, wingbeatSeconds = 1 } = recipe;
  const seconds = wingbeatSeconds * Math.round(1 / wingbeatSeconds + 0.4);
  // A rider strikes for both.
  const thrust = rider ? 0.4 : 1;
  const animal = jointed(
    {
      body: { shape: recipe.body, at: [0, 0, BODY_HEIGHT] },
      neck: { shape: neck[0], parent: "body", at: neck[1] },
      head: { shape: head[0], parent: "neck", at: head[1] },
      tail: { shape: tail[0], parent: "body", at: tail[1] },
    },
    (rest) => {
      const flying = (name: string, pitch: number) =>
        cycle({ name, seconds }, rest, (phase) => ({
          body: [0, pitch + 2 * wave(phase), 0],
          bodyShift: [0, 0, -5 * wave(phase - 0.05)],
          neck: [0, -pitch * 0.6 - 4 * wave(phase), 0],
          tail: [0, 10 * wave(phase - 0.3), 7 * wave(phase)],
        }));
      const hover = flying("Stand", -12);
      const poised = hover.poseAt(0);
      const reared = {
        body: [0, -12 - 20 * thrust, 0],
        bodyShift: [-14 * thrust, 0, 8],
        neck: [0, -14, 0],
        tail: [0, 24, 0],
      } as const;
      return [
        hover,
        flying("Walk", 3),
        keyframes("Attack", poised, [
          [0.33, reared],
          [
            BLOW,
            {
              body: [0, 12 * thrust, 0],
              bodyShift: [26 * thrust, 0, -6],
              neck: [0, 18, 0],
              head: [0, -12, 0],
              tail: [0, -8, 0],
            },
            "strike",
          ],
          [1, poised],
        ]),
        keyframes("Death", poised, [
          [0.25, reared, "settle"],
          [1.4, { neck: [0, 40, 20], tail: [0, -30, 0] }],
        ]),
        ...(recipe.casts
          ? [
              keyframes("Spell", poised, [
                [0.4, reared, "settle"],
                [1, poised],
              ]),
            ]
          : []),
      ];
    },
    recipe.closeup,
  );
  const airborne = attach(animal, "body", wings(recipe.wing, recipe.shoulder, wingbeatSeconds), ORIGIN);
  // The portrait of a pair holds both heads, since riders alone look much alike.
  const closeup: Closeup = { bone: "body", center: [22, 0, 24], radius: 38, from: [1, 0.9, 0.3] };
  const whole = rider ? { ...attach(airborne, "body", ...rider), closeup } : airborne;
  return plummeting(resized(whole, recipe.size ?? 1));
}
