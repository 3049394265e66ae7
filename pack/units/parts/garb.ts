// Trunks and clothes for the average physique. A chest rises 26 from the waist; hips hang 33 above the ground.
import { fin, lathe, spike, stud } from "../../kit/curves.ts";
import type { Swatch } from "../../kit/palette.ts";
import { box, post } from "../../kit/primitives.ts";
import { group, repeat, type Shape } from "../../kit/shape.ts";

/** `tabard` colours the front and back. */
export function torso(swatch: Swatch, tabard = swatch): Shape {
  return lathe(swatch, 6, [-1, [10, 11]], [14, [13, 15.5], 1], [26, [8, 12]]).paint(
    tabard,
    (_, [x]) => Math.abs(x) > 0.75,
  );
}

export function ribcage(): Shape {
  return group(
    lathe(
      "bone",
      5,
      [7, [7, 8], 1, "black"],
      [10, [9, 11], 1, "bone"],
      [14, [11, 13], 1, "black"],
      [16, [11, 13.5], 1, "bone"],
      [25, [7, 14]],
    ),
    post("bone", 3, 12, 2.2).at(-3, 0, -3),
  );
}

/** A short cloak all round the shoulders: the best place for team colour. */
export function mantle(swatch: Swatch, hem: Swatch = swatch): Shape {
  return lathe(hem, 6, [15, [15, 21]], [17.5, [14.5, 20.5], 0, swatch], [27.5, [8.4, 12.6]]);
}

/** A domed plate on the left shoulder. */
export function shoulderPad(swatch: Swatch, rim: Swatch, radius: number): Shape {
  return lathe(rim, 5, [-4, radius * 1.04], [-1.5, radius, 0, swatch], [radius * 0.55, radius * 0.6])
    .turn(0, 0, 90)
    .turn(-22, 0, 0)
    .at(0, 19.5, 23);
}

export function shoulderPads(swatch: Swatch, rim: Swatch, radius: number): Shape {
  return shoulderPad(swatch, rim, radius).paired();
}

/** Stand out of the left shoulder. */
export function shoulderSpikes(swatch: Swatch, length: number): Shape {
  return group(
    spike(swatch, 1.9, [3, 21, 25], [5, 22 + length * 0.6, 27 + length * 0.8]),
    spike(swatch, 1.7, [-4, 20, 25], [-8, 21 + length * 0.3, 27 + length * 0.8]),
  );
}

/** From the left shoulder to the right hip. */
export function sash(swatch: Swatch): Shape {
  return lathe(swatch, 6, [-3, [13.6, 16.5]], [3, [13.6, 16.5]])
    .turn(38, 0, 0)
    .at(0.7, 0, 14);
}

/** Stands up behind the neck. */
export function highCollar(swatch: Swatch, height: number): Shape {
  return fin(swatch, 5, [-9, 0], [9, 0], [21, height], [0, height * 0.7], [-21, height])
    .turn(0, 0, 90)
    .warp(([x, y, z]) => [x + Math.abs(y) * 0.45 - z * 0.25, y, z])
    .at(-13, 0, 22);
}

export function badge(swatch: Swatch, size = 9): Shape {
  return stud(swatch, size, size * 1.2, 2.5).at(13.6, 0, 14);
}

export function kilt(swatch: Swatch, belt: Swatch = "darkLeather", length = 8): Shape {
  return lathe(
    swatch,
    6,
    [-length, [13 + length / 6, 15.5 + length / 6]],
    [3, [10.8, 12.5], 0, belt],
    [8, [10.8, 12.5]],
  );
}

export function loincloth(swatch: Swatch, belt: Swatch = "darkLeather"): Shape {
  const flap = box(swatch, [2, 9, 20], 1.5).turn(0, -10, 0).at(14.5, 0, -17);
  return group(lathe(belt, 6, [-4, [10.5, 13]], [7, [11, 12.5]]), flap, flap.turn(0, 0, 180));
}

export function robe(swatch: Swatch, hem: Swatch, belt: Swatch = hem): Shape {
  return lathe(
    hem,
    6,
    [-26, [20, 20], -1],
    [-22, [18.8, 19], -1, swatch],
    [3, [11, 12.5], 0, belt],
    [8, [10.5, 12]],
  );
}

/** Trails away to a point, in place of legs. */
export function wraithTail(swatch: Swatch, tip: Swatch = swatch): Shape {
  return lathe(tip, 6, [-30, 0, -26], [-22, [8, 9], -9, swatch], [-8, [14, 16], -1], [8, [10, 11]]);
}

/** Hangs from the shoulders, wider at the hem and curved round the back. */
export function cloak(swatch: Swatch, length: number, width: number, hem: Swatch = swatch): Shape {
  return lathe(
    hem,
    6,
    [-length, [3.5, width * 0.45], -4],
    [4 - length, [3.5, width * 0.44], -4.2, swatch],
    [-length * 0.35, [3.6, width * 0.38], -4.6],
    [1, [3, width * 0.27]],
  );
}

/** A cape torn into points. */
export function tatters(swatch: Swatch, length: number, width: number): Shape {
  const strip = fin(
    swatch,
    4,
    [-width / 6, 2],
    [width / 6, 2],
    [width / 5, -length * 0.6],
    [0, -length],
    [-width / 5, -length * 0.6],
  );
  return repeat(3, (index) =>
    strip.turn(0, (index - 1) * 13, 90).at(-4 - (index % 2) * 2, (1 - index) * width * 0.18, 0),
  ).turn(0, 6, 0);
}

/** Two ends that stream from the nape, worn as a cape. */
export function scarf(swatch: Swatch, length: number): Shape {
  const end = fin(swatch, 3, [-4, 0], [4, 0], [7, -length], [0, 8 - length], [-7, -length]).turn(0, 0, 90);
  return group(end.turn(12, 42, 0), end.scale(0.8).turn(-20, 28, 0));
}

export function quiver(fletching: Swatch = "linen"): Shape {
  return group(post("leather", 4, 30, 3.6, 5), post(fletching, 3, 11, 2, 3.2).at(0, 0, 30))
    .turn(28, -8, 0)
    .at(-20, 9, 0);
}
