// Parts that units share. Each is drawn about the joint of the bone that carries it.
import { ANKLE_HEIGHT, type BipedBone, type Build } from "../kit/biped.ts";
import type { Swatch } from "../kit/palette.ts";
import { box, loft, plate, post } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";

/** One bone of a limb. It hangs from its joint and overlaps the next, so that bends show no gap. */
export function segment(swatch: Swatch, length: number, topRadius: number, bottomRadius: number): Shape {
  return post(swatch, 4, length + 3, bottomRadius, topRadius).at(0, 0, -length - 1);
}

export function legs(
  build: Build,
  thigh: Swatch,
  boot: Swatch,
  radius: number,
): Partial<Record<BipedBone, Shape>> {
  const upper = segment(thigh, build.legBone, radius * 0.75, radius);
  const lower = segment(boot, build.legBone, radius * 1.1, radius * 0.8);
  const foot = box(boot, [radius * 3.4, radius * 2.1, 7], 0.72).at(radius * 0.6, 0, -ANKLE_HEIGHT);
  return {
    leftThigh: upper,
    rightThigh: upper,
    leftShin: lower,
    rightShin: lower,
    leftFoot: foot,
    rightFoot: foot,
  };
}

export function fist(swatch: Swatch, size: number): Shape {
  return box(swatch, [size, size, size]).at(0, 0, -size / 2);
}

/** A domed shoulder plate for the left side of a chest. */
export function pauldron(build: Build, swatch: Swatch, rim: Swatch, radius: number): Shape {
  return loft(rim, 5, [
    { z: -4, radius: radius * 1.04 },
    { z: -1.5, radius, swatch },
    { z: radius * 0.55, radius: radius * 0.6 },
  ])
    .turn(0, 0, 90)
    .turn(-22, 0, 0)
    .at(0, build.shoulderWidth + 1.5, build.shoulderHeight + 2);
}

/** Hangs from the shoulders, wider at the hem and curved round the back. */
export function cape(swatch: Swatch, length: number, width: number): Shape {
  return loft(swatch, 4, [
    { z: -length, radius: [1, width / 2], x: -4 },
    { z: -length * 0.35, radius: [2, width * 0.42], x: -5 },
    { z: 1, radius: [3, width * 0.3], x: 0 },
  ]);
}

/** Points up from the fist, edge forward. The blade is thick so that it shows from any side. */
export function sword(length: number, width: number): Shape {
  const blade = loft("blade", 4, [
    { z: 6, radius: width * 0.3 },
    { z: length - width * 1.2, radius: width * 0.38 },
    { z: length, radius: 0 },
  ]);
  return group(blade.turn(0, 0, 45).scale(1, 0.5, 1), box("gold", [width * 2, 5, 3.5], 1.1).at(0, 0, 4));
}

/** A team-coloured heater shield with a gold rim and boss. It faces forward. */
export function shield(width: number, height: number): Shape {
  const outline = [
    [0, -0.56],
    [0.46, -0.1],
    [0.5, 0.38],
    [0, 0.46],
    [-0.5, 0.38],
    [-0.46, -0.1],
  ] as const;
  const board = (swatch: Swatch, thickness: number, size: number): Shape =>
    plate(
      swatch,
      thickness,
      outline.map(([x, z]) => [x * width * size, z * height * size]),
    );
  return group(
    group(board("gold", 2.5, 1), board("team", 4.5, 0.85)).turn(0, 0, 90),
    post("steel", 4, 5, width * 0.13, 0)
      .turn(0, 0, 45)
      .turn(0, 90, 0)
      .at(2, 0, 1),
  ).at(6, 0, 0);
}

/** A fan of horsehair along the top of a helmet. */
export function crest(swatch: Swatch, thickness: number): Shape {
  return plate(swatch, thickness, [
    [8, -3],
    [11, 6],
    [2, 12],
    [-10, 10],
    [-19, 0],
    [-16, -10],
  ]);
}

/** Points along X, with its nock at the origin. */
export function arrow(length: number, thickness: number): Shape {
  return group(
    post("wood", 3, length - 8, thickness * 0.5),
    post("blade", 3, 11, thickness * 1.2, 0).at(0, 0, length - 11),
    post("linen", 3, 14, thickness * 1.3, 0),
  ).turn(0, 90, 0);
}
