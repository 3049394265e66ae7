// A weapon points up from the fist at the origin, with its edge forward.
import { fin, glowing, horn, lathe, spike, stud, tube } from "../../kit/curves.ts";
import type { Swatch } from "../../kit/palette.ts";
import { beam, box, gem, post } from "../../kit/primitives.ts";
import { group, repeat, type Shape } from "../../kit/shape.ts";

export function haft(below: number, above: number, swatch: Swatch = "darkWood", radius = 1.6): Shape {
  return post(swatch, 4, below + above, radius).at(0, 0, -below);
}

export function blade(length: number, width: number, steel: Swatch = "blade", hilt: Swatch = "gold"): Shape {
  return group(
    fin(
      steel,
      4,
      [width * 0.4, 6],
      [width / 2, length - width],
      [0, length],
      [-width / 2, length - width],
      [-width * 0.4, 6],
    ),
    box(hilt, [width * 2, 4.5, 3.5], 1.1).at(0, 0, 4),
  );
}

/** Broad, curved and single-edged. */
export function cleaver(length: number, width: number, steel: Swatch = "blade"): Shape {
  return group(
    haft(12, 8),
    fin(
      steel,
      4.5,
      [-2, 6],
      [width * 0.4, 6],
      [width * 0.8, length * 0.72],
      [-width * 0.3, length],
      [-width * 0.2, length * 0.6],
    ),
  );
}

function axeHead(size: number, steel: Swatch = "blade"): Shape {
  const bit = fin(
    steel,
    3,
    [0.3, 0.16],
    [0.3, -0.16],
    [0.72, -0.72],
    [1, -0.3],
    [1.04, 0.15],
    [0.88, 0.6],
  ).scale(size, 1, size);
  return group(bit, spike("darkSteel", size * 0.13, [size * 0.45, 0, 0], [-size * 0.5, 0, 0]));
}

export function axe(length: number, size: number, steel: Swatch = "blade"): Shape {
  return group(haft(12, length), axeHead(size, steel).at(0, 0, length - size * 0.35));
}

export function doubleAxe(length: number, size: number, steel: Swatch = "blade"): Shape {
  const head = axeHead(size, steel).at(0, 0, length - size * 0.4);
  return group(haft(18, length, "darkWood", 2), head, head.turn(0, 0, 180));
}

export function pickaxe(length: number): Shape {
  const point = horn("steel", 2, [0, 0, length - 2], [10, 0, length - 3], [19, 0, length - 9]);
  return group(
    haft(8, length, "wood"),
    point,
    axeHead(13, "steel")
      .turn(0, 0, 180)
      .at(0, 0, length - 3),
  );
}

export function hammer(length: number, size: number, steel: Swatch = "steel", band: Swatch = "gold"): Shape {
  const head = lathe(
    steel,
    4,
    [-size, size * 0.6],
    [-size * 0.3, size * 0.5, 0, band],
    [size * 0.3, size * 0.5, 0, steel],
    [size, size * 0.6],
  );
  return group(haft(16, length), head.turn(0, 90, 0).at(0, 0, length));
}

export function spear(length: number, point: Swatch = "blade"): Shape {
  const head = fin(point, 3.5, [0, -2], [4.5, 5], [0, 20], [-4.5, 5]);
  return group(haft(length * 0.42, length * 0.58 - 16, "wood", 1.2), head.at(0, 0, length * 0.58 - 18));
}

/** `top` is drawn about the staff's upper end. */
export function staff(top: Shape, swatch: Swatch = "darkWood", above = 40): Shape {
  return group(haft(34, above, swatch, 1.4), top.at(0, 0, above));
}

export function orb(swatch: Swatch, radius: number): Shape {
  return glowing(gem(swatch, 4, radius * 0.75, radius * 1.2));
}

export function flame(swatch: Swatch, height: number): Shape {
  return glowing(
    lathe(swatch, 4, [-height * 0.2, 0], [height * 0.1, height * 0.22], [height, 0, -height * 0.15]),
  );
}

export function bow(swatch: Swatch, reach: number): Shape {
  const limb = tube(
    swatch,
    3,
    [2, 0, 0, 1.5],
    [0, 0, reach * 0.5, 1.9],
    [-11, 0, reach * 0.82, 1.2],
    [-7, 0, reach, 0],
  );
  return group(
    limb,
    limb.turn(180, 0, 0),
    beam("linen", [-11, 0, -reach * 0.8], [-11, 0, reach * 0.8], 0.3, 0.3, 3),
  );
}

/** Points along X, with its nock at the origin. */
export function arrow(length: number, thickness: number): Shape {
  return group(
    post("wood", 3, length - 8, thickness * 0.5),
    post("blade", 3, 11, thickness * 1.2, 0).at(0, 0, length - 11),
    post("linen", 3, 14, thickness * 1.3, 0),
  ).turn(0, 90, 0);
}

export function claws(swatch: Swatch, length: number): Shape {
  return repeat(3, (index) =>
    spike(swatch, 1.3, [0, (index - 1) * 2.8, 2], [length * 0.3, (index - 1) * 6, length]),
  );
}

/** A crescent held at its middle. */
export function crescent(swatch: Swatch, reach: number): Shape {
  const half = fin(
    swatch,
    3.5,
    [2, -2],
    [10, -2],
    [10, reach * 0.45],
    [-reach * 0.2, reach],
    [2, reach * 0.42],
  );
  return group(half, half.turn(180, 0, 0));
}

/** Faces forward. */
export function roundShield(radius: number, rim: Swatch, front: Swatch = "team"): Shape {
  const board = lathe(rim, 6, [0, radius], [2.5, radius * 0.8, 0, front], [5, 0]).turn(0, 90, 0);
  return group(board, stud(rim, radius * 0.6, radius * 0.6, 4).at(4, 0, 0)).at(5, 0, 0);
}

/** Faces forward, pointed at the foot. */
export function kiteShield(width: number, height: number, rim: Swatch = "gold"): Shape {
  const board = (swatch: Swatch, thickness: number): Shape =>
    fin(swatch, thickness, [0, -0.56], [0.46, -0.1], [0.5, 0.38], [0, 0.46], [-0.5, 0.38], [-0.46, -0.1])
      .scale(width, 1, height)
      .turn(0, 0, 90);
  return group(
    board(rim, 3),
    board("team", 7).scale(1, 0.84, 0.86).at(1, 0, 0),
    stud(rim, 9, 11, 4).at(3.4, 0, 0),
  ).at(6, 0, 0);
}
