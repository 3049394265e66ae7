// Heads and whole animals that several units share. A head points along X from the end of its neck.
import type { BeastRecipe } from "../../kit/beast.ts";
import { barrel, fin, glowing, horn, lathe, spike, stud, tube } from "../../kit/curves.ts";
import type { Swatch } from "../../kit/palette.ts";
import { group, repeat, type Shape } from "../../kit/shape.ts";

function sideEyes(swatch: Swatch): Shape {
  return glowing(stud(swatch, 4.6, 2.8))
    .turn(14, -12, 40)
    .at(8.6, 5.4, 4)
    .paired();
}

function cranium(swatch: Swatch): Shape {
  return barrel(swatch, 5, [-9, 6], [0, 9.5], [9, [7, 7.5]]);
}

/** A wolf, cat, bear or dragon, with its mouth open. */
export function muzzledHead(hide: Swatch, muzzle: Swatch, length: number, eyes: Swatch, ears: number): Shape {
  const tip = 9 + length;
  return group(
    cranium(hide),
    barrel(muzzle, 4, [7, [3.8, 5.2], 0.5], [tip, [2.6, 3.6], 1.5]),
    spike(muzzle, 3.2, [3, 0, -5], [tip + 1, 0, -10]).toned(-0.2),
    stud("black", 5, 4, 1.5).at(tip, 0, -0.2),
    glowing(spike("white", 0.7, [tip - 2, 2.6, -3], [tip - 1.5, 2.6, -9])).paired(),
    sideEyes(eyes),
    spike(hide, 2.4, [-2, 5.5, 6], [-5, 9, 9 + ears]).paired(),
  );
}

export function beakedHead(plumage: Swatch, beak: Swatch, length: number, eyes: Swatch = "yellow"): Shape {
  return group(
    cranium(plumage),
    tube(beak, 4, [7, 0, -0.5, 4.4], [9 + length * 0.65, 0, -0.5, 2.8], [9 + length, 0, -8, 0]),
    sideEyes(eyes),
    spike(plumage, 2.6, [-3, 4, 5], [-20, 8, 12]).paired(),
  );
}

/** A row of points along a spine, from `front` to `back`. */
export function ridge(
  swatch: Swatch,
  count: number,
  front: number,
  back: number,
  z: number,
  height: number,
): Shape {
  return repeat(count, (index) => {
    const x = front + ((back - front) * index) / (count - 1);
    return spike(swatch, height * 0.2, [x, 0, z - 3], [x - height * 0.45, 0, z + height]);
  });
}

/** Hangs over a back of this half width. */
export function saddlecloth(halfLength: number, halfWidth: number, top: number, hem: Swatch = "gold"): Shape {
  return lathe(
    hem,
    4,
    [-9, [halfLength + 1, halfWidth + 3]],
    [-6, [halfLength + 1, halfWidth + 3], 0, "team"],
    [top * 0.55, [halfLength, halfWidth + 1.5]],
    [top + 1, [halfLength - 1, halfWidth * 0.55]],
  );
}

/** A left leg, folded under a flying body. */
export function talon(thigh: Swatch, claw: Swatch, x: number): Shape {
  return tube(thigh, 3, [x, 8, -3, 5], [x - 8, 11, -19, 2.2, claw], [x + 6, 11, -29, 0]);
}

export function horse(coat: Swatch, mane: Swatch, eyes: Swatch = "black"): BeastRecipe {
  return {
    build: { legBone: 22, shoulder: [25, 10, -10], neck: [27, 0, 5], neckLength: 30, tail: [-38, 0, 10] },
    girth: 18,
    neckPitch: 32,
    body: barrel(coat, 6, [-41, 10], [-26, [17, 16]], [24, [17, 16]], [39, 10]),
    neck: group(
      lathe(coat, 4, [-6, [12, 8]], [32, [7, 5.5]]),
      fin(mane, 7, [-8, 0], [0, 39], [-13, 35], [-20, 6]),
    ),
    head: group(
      barrel(coat, 4, [-7, [6, 5.5]], [4, [8, 7], 1], [26, [4.5, 4]]).paint(mane, ([x]) => x > 24),
      spike(coat, 1.8, [-3, 4.5, 5], [-4, 5.5, 15]).paired(),
      glowing(stud(eyes, 4, 3))
        .turn(0, 0, 82)
        .at(7, 6.6, 2.5)
        .paired(),
    ).turn(0, 28, 0),
    tail: horn(mane, 3.6, [2, 0, 0], [-12, 0, -6], [-18, 0, -36]),
    legs: [coat, coat, "darkLeather"],
    legRadius: 4.3,
  };
}

export function wolf(coat: Swatch, ruff: Swatch, eyes: Swatch): BeastRecipe {
  return {
    build: { legBone: 17, shoulder: [23, 10, -7], neck: [27, 0, 3], neckLength: 20, tail: [-34, 0, 6] },
    girth: 16,
    neckPitch: 62,
    body: barrel(coat, 6, [-37, 7], [-22, [12.5, 12.5]], [18, [17, 16]], [34, 11]),
    neck: lathe(ruff, 5, [-2, 18], [18, 9]),
    head: muzzledHead(coat, ruff, 15, eyes, 12).scale(1.15),
    tail: tube(coat, 3, [2, 0, 0, 2], [-18, 0, -2, 4.5, ruff], [-36, 0, -12, 0]),
    legs: [coat, coat, ruff],
    legRadius: 4.2,
  };
}

export function greatCat(coat: Swatch, muzzle: Swatch, eyes: Swatch): BeastRecipe {
  return {
    build: { legBone: 16, shoulder: [26, 10, -6], neck: [30, 0, 2], neckLength: 19, tail: [-39, 0, 6] },
    girth: 15,
    neckPitch: 68,
    body: barrel(coat, 6, [-41, 7], [-27, 13], [22, [15, 14.5]], [37, 10]),
    neck: lathe(coat, 4, [-3, 10.5], [18, 8]),
    head: muzzledHead(coat, muzzle, 6, eyes, 15).scale(1.25),
    tail: tube(coat, 3, [2, 0, 0, 2], [-20, 0, -8, 1.8], [-36, 0, 2, 2, muzzle], [-40, 0, 18, 0]),
    legs: [coat, coat, muzzle],
    legRadius: 4.6,
  };
}

/** Without neck or head, to carry a torso instead. */
export function deerBody(coat: Swatch, pale: Swatch): BeastRecipe {
  return {
    build: { legBone: 20, shoulder: [19, 7.5, -6], neck: [0, 0, 0], neckLength: 0, tail: [-31, 0, 7] },
    girth: 13,
    body: barrel(coat, 6, [-33, 7], [-21, [12.5, 12]], [17, [12.5, 12]], [29, 8]).paint(
      pale,
      (_, [, , up]) => up < -0.3,
    ),
    tail: horn(pale, 3, [2, 0, -1], [-8, 0, 5], [-11, 0, 16]),
    legs: [coat, coat, "black"],
    legRadius: 3.1,
  };
}
