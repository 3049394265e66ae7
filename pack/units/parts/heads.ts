// A head stands on the origin, 20 high, with its face at X = 10 and its eyes at Z = 11.
import { fin, glowing, horn, lathe, spike, stud } from "../../kit/curves.ts";
import type { Swatch } from "../../kit/palette.ts";
import { box } from "../../kit/primitives.ts";
import { group, repeat, type Shape } from "../../kit/shape.ts";
import { around } from "../../kit/space.ts";

export interface Features {
  /** Eyes of this colour shine, and have no pupils. */
  readonly eyes?: Swatch;
  readonly brows?: Swatch;
  /** How far the brows slope down to the nose. */
  readonly scowl?: number;
  /** Against a human's. */
  readonly jaw?: number;
  readonly nose?: number;
}

export function shiningEyes(swatch: Swatch, size = 1): Shape {
  return glowing(stud(swatch, 4.4 * size, 2.8 * size))
    .turn(12, 0, 0)
    .at(10, 3.2, 11)
    .paired();
}

function plainEyes(): Shape {
  return group(glowing(stud("white", 4.4, 3.2, 0.5)), stud("black", 2.3, 2.9, 0.6).at(0.4, -0.2, 0))
    .at(10, 3.1, 11)
    .paired();
}

export function face(
  skin: Swatch,
  { eyes, brows = "darkLeather", scowl = 1, jaw = 1, nose = 1 }: Features = {},
): Shape {
  return group(
    lathe(
      skin,
      6,
      [-1, [5.5, 5 * jaw], 3 * jaw],
      [5, [9, 8.2 * jaw], 1.1 * jaw],
      [14, [9.5, 9], 0.5],
      [20, 6],
    ),
    eyes
      ? group(
          stud("black", 6, 4.4, 0.4).turn(12, 0, 0).at(10, 3.2, 11).paired(),
          shiningEyes(eyes, 0.85).at(0.2, 0, 0),
        )
      : plainEyes(),
    spike(brows, 0.6, [10.3, 0.9, 13.8 - scowl * 0.7], [10, 7, 13.8 + scowl]).paired(),
    spike(skin, 1.3, [9.4, 0, 9.4], [10.5 + 3 * nose, 0, 7.6 - nose]).toned(0.1),
    stud("darkLeather", 5.5 * jaw, 1.1, 0.6).at(8.7 + 1.2 * jaw, 0, 4.2),
  );
}

export function pointedEars(skin: Swatch, length: number): Shape {
  return spike(skin, 1.7, [0, 9, 10], [-length * 0.5, 10 + length * 0.7, 11 + length * 0.55]).paired();
}

export function tusks(length: number): Shape {
  return horn(
    "bone",
    1 + length / 30,
    [10, 4.4, 2.5],
    [11.5 + length * 0.45, 5 + length * 0.2, 3 + length * 0.2],
    [11 + length * 0.6, 5 + length * 0.25, 4 + length * 0.8],
  )
    .toned(0.3)
    .paired();
}

export function orcFace(features: Features = {}, skin: Swatch = "orcSkin"): Shape {
  return group(
    face(skin, { jaw: 1.3, nose: 0.5, scowl: 2, brows: "black", ...features }),
    tusks(5),
    pointedEars(skin, 8),
  );
}

export function trollFace(features: Features = {}): Shape {
  const troll = face("trollSkin", { jaw: 0.85, nose: 2.6, scowl: 2, brows: "navy", ...features });
  return group(troll, tusks(12), pointedEars("trollSkin", 16));
}

export function elfFace(brows: Swatch, features: Features = {}): Shape {
  return group(
    face("elfSkin", { jaw: 0.85, nose: 0.6, eyes: "white", brows, ...features }),
    pointedEars("elfSkin", 17),
  );
}

export function skull(eyes: Swatch): Shape {
  return group(
    lathe(
      "bone",
      6,
      [-1, [5, 4.5], 4],
      [6, [6.5, 6], 3.5],
      [8, [9.5, 9], 0.5],
      [15, [9.5, 9], 0.5],
      [20, 5.5],
    ),
    stud("black", 5.8, 6, 0.4).at(10, 3, 11.3).paired(),
    shiningEyes(eyes, 0.6).at(0.4, 0, 0.3),
    stud("black", 2, 3, 0.5).at(10, 0, 7),
    stud("black", 7.5, 1.6, 0.5).at(9.6, 0, 3),
  );
}

/** The head of a bull, with the muzzle where a face would be. */
export function bullHead(hide: Swatch, hornLength: number): Shape {
  return group(
    lathe(hide, 6, [-2, 7.5], [6, [10, 9.5]], [15, [9.5, 9], 0.5], [20, 6]),
    box(hide, [11, 11, 13], 0.8)
      .paint("flesh", (_, [, , up]) => up > 0.9)
      .turn(0, 102, 0)
      .at(7, 0, 4.5),
    stud("black", 2.2, 2.6).turn(0, 12, 0).at(19.8, 2.2, 3).paired(),
    shiningEyes("yellow", 0.8).at(0, 0.8, 1.6),
    horn(
      "bone",
      2.4,
      [1, 7, 16],
      [2, 10 + hornLength * 0.6, 16],
      [9, 10 + hornLength * 0.75, 17 + hornLength * 0.55],
    ).paired(),
    spike(hide, 2, [-2, 9, 11], [-5, 19, 8]).paired(),
  );
}

/** A cap of hair that falls `length` below the ears. */
export function hair(swatch: Swatch, length = 0): Shape {
  return lathe(swatch, 6, [5 - length, [5, 8.5], -6 - length * 0.25], [15.5, [10.6, 10.4], -0.2], [22, 6.5]);
}

export function beard(swatch: Swatch, length: number, width = 7): Shape {
  return group(
    lathe(swatch, 4, [-length, 0, 15], [-length * 0.3, [4, width * 0.9], 10.5], [3.4, [5, width + 1], 6.5]),
    spike(swatch, 1.1, [11.2, 0, 6], [11.8, 8, 2]).toned(0.2).paired(),
  );
}

export function mohawk(swatch: Swatch, height: number): Shape {
  return fin(
    swatch,
    7,
    [9, 16],
    [10, 20 + height * 0.8],
    [3, 21 + height * 0.6],
    [-2, 21 + height],
    [-7, 19 + height * 0.5],
    [-12 - height * 0.4, 16 + height * 0.5],
    [-11, 8],
  );
}

export function ponytail(swatch: Swatch, length: number): Shape {
  return horn(swatch, 2.8, [-3, 0, 19], [-11, 0, 27], [-20, 0, 20], [-22, 0, 20 - length]);
}

/** Open at the front, with its point hanging behind. */
export function hood(swatch: Swatch): Shape {
  return lathe(
    swatch,
    6,
    [-2, [8, 10], -3],
    [10, [10, 12], -2.5],
    [17, [12, 10], 1],
    [24, [7, 5.5], -3],
    [27, 0, -20],
  );
}

export function helmet(swatch: Swatch, rim: Swatch = swatch): Shape {
  return lathe(rim, 6, [14, 11.4], [16.5, 11, 0, swatch], [22, 8.5], [26, 0]);
}

/** Covers the whole head but for a slit. */
export function greatHelm(swatch: Swatch, crown: Swatch, eyes?: Swatch): Shape {
  return group(
    lathe(swatch, 6, [-1, 9, 1.5], [16, 10.5, 0, crown], [22, 5]),
    box("black", [3, 12, 3.4]).at(9.3, 0, 9.4),
    box(crown, [2, 2, 17], 1.2).at(10.6, 0, -1),
    ...(eyes ? [shiningEyes(eyes, 0.8).at(0.8, 0.2, 0)] : []),
  );
}

export function brimmedHat(swatch: Swatch, band: Swatch, brim: number, height: number): Shape {
  return lathe(
    swatch,
    6,
    [15.5, brim],
    [18, 9.5, 0, band],
    [21.5, 8.5, 0, swatch],
    [18 + height, height > 16 ? 0 : 5, -height * 0.3],
  ).turn(0, -7, 0);
}

export function crown(swatch: Swatch, height: number, points = 5): Shape {
  return group(
    lathe(swatch, 6, [15, 10.4], [18, 10.8]),
    repeat(points, (_, share) => spike(swatch, 1.7, around(share, 9, 17), around(share, 12, 18 + height))),
  );
}

export function horns(swatch: Swatch, length: number): Shape {
  return horn(
    swatch,
    2.2,
    [1, 8, 17],
    [1, 11 + length * 0.5, 19],
    [5, 11 + length * 0.6, 20 + length * 0.8],
  ).paired();
}

export function antlers(swatch: Swatch, size: number): Shape {
  return group(
    horn(swatch, 1.5, [0, 0, 0], [-3, 9, 8], [-5, 15, 18], [-1, 14, 30]),
    spike(swatch, 1, [-2, 7, 6], [7, 8, 16]),
    spike(swatch, 1, [-4, 13, 14], [-7, 26, 20]),
  )
    .scale(size)
    .at(2, 5, 18)
    .paired();
}

/** A fan of quills behind the head. */
export function feathers(swatch: Swatch, count: number, length: number): Shape {
  const quill = fin(swatch, 2.5, [0, 0], [3.6, length * 0.7], [0, length], [-3.6, length * 0.7]).turn(
    0,
    0,
    90,
  );
  return repeat(count, (index) => quill.turn((index - (count - 1) / 2) * 28, -28, 0)).at(-4, 0, 14);
}

/** A fan of horsehair along the top of a helmet. */
export function crest(swatch: Swatch, thickness: number): Shape {
  return fin(swatch, thickness * 1.6, [8, -3], [11, 6], [2, 12], [-10, 10], [-19, 0], [-16, -10]);
}

/** A capped and bearded head in few triangles, for one of a crew. */
export function smallHead(skin: Swatch, cap: Swatch, whiskers: Swatch): Shape {
  return group(
    lathe(skin, 6, [0, 8, 1], [14.5, 10, 0, cap], [21, 8.5], [25, 0]),
    stud("black", 2.6, 3.2).at(9.5, 3.2, 10.5).paired(),
    spike(skin, 1.6, [9, 0, 8.5], [14, 0, 6.5]),
    lathe(whiskers, 4, [-13, 0, 14], [5, [5, 8.5], 6.5]),
  );
}

/** An animal's head worn as a hood, its muzzle over the brow. */
export function pelt(swatch: Swatch): Shape {
  return group(
    lathe(swatch, 6, [2, [7, 11], -5], [16, [11.5, 11.5]], [25, [7, 7.5]]),
    box(swatch, [6, 10, 15], 0.65)
      .paint("black", (_, [, , up]) => up > 0.9)
      .turn(0, 94, 0)
      .at(6, 0, 20),
    spike(swatch, 2.6, [-1, 6, 22], [-3, 10, 35]).paired(),
  );
}

export function insectHead(shell: Swatch, eyes: Swatch): Shape {
  return group(
    lathe(shell, 6, [0, 5, 4], [8, [9.5, 10], 0.5], [15, [9, 9], 0.5], [21, 0, -6]),
    shiningEyes(eyes, 1.2).at(0, 0, -0.6),
    shiningEyes(eyes, 0.7).at(-0.4, 0, 3),
    horn("bone", 1.9, [7, 5, 5], [16, 8, 1], [19, 1.5, -4]).paired(),
  );
}
