// Heads and gear that only creeps have. They are placed as those of ../units/parts are.

import { ball, barrel, fin, glowing, horn, lathe, sheet, spike, stud, tube } from "../kit/curves.ts";
import {
  BOW,
  CLAWS,
  type FightingStyle,
  ONE_HANDED,
  STAFF,
  THROWING,
  TWO_HANDED,
} from "../kit/fighting-styles.ts";
import type { HumanoidRecipe } from "../kit/humanoid.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { muzzledHead } from "../units/parts/animals.ts";
import { arrow, bow, claws, spear, staff } from "../units/parts/weapons.ts";

/** An animal's head, sat on a biped's neck. */
export function beastFace(
  hide: Swatch,
  muzzle: Swatch,
  length: number,
  ears: number,
  eyes: Swatch = "yellow",
): Shape {
  return muzzledHead(hide, muzzle, length, eyes, ears).at(1, 0, 10);
}

export function bulgingEyes(radius: number, iris: Swatch = "yellow"): Shape {
  return group(
    glowing(gem(iris, 4, radius)),
    stud("black", radius, radius * 1.2, radius * 0.5).at(radius * 0.7, 0, 0),
  );
}

export function fishHead(scales: Swatch, fins: Swatch): Shape {
  return group(
    barrel(scales, 6, [-13, 6], [-2, [13, 13]], [12, [9, 12], 1], [18, [3, 9], 1]).at(2, 0, 9),
    barrel("linen", 4, [0, [3, 10]], [18, [1.5, 8], 4]).at(2, 0, 0),
    repeat(3, (index) => glowing(spike("white", 0.8, [18.5, index * 5 - 5, 6], [19.5, index * 5 - 5, 0]))),
    bulgingEyes(4.6).turn(0, 0, 35).at(11, 10.5, 17).paired(),
    fin(fins, 4, [8, 18], [5, 34], [-2, 26], [-9, 35], [-12, 24], [-23, 26], [-12, 8]),
    sheet(fins, 3, [0, 10], [-4, 25], [-10, 18], [-16, 21], [-9, 8]).at(0, 0, 8).paired(),
  );
}

export function club(length: number, radius: number, studs: Swatch = "bone"): Shape {
  const nail = (share: number) =>
    spike(
      studs,
      radius * 0.3,
      around(share, radius * 0.6, length * 0.8),
      around(share, radius * 2, length * 0.86),
    );
  return group(
    lathe(
      "darkWood",
      5,
      [-10, 2],
      [length * 0.35, radius * 0.45, 0, "wood"],
      [length * 0.85, radius],
      [length, radius * 0.55],
    ),
    repeat(4, (_, share) => nail(share)),
  );
}

export function trident(length: number, steel: Swatch): Shape {
  return group(
    spear(length, steel),
    horn(steel, 1.6, [0, 0, 0], [9, 0, 5], [9, 0, 20])
      .at(0, 0, length * 0.58 - 22)
      .turn(0, 0, 90)
      .paired(),
  );
}

/** A crab's claw, which points along X. */
export function pincer(shell: Swatch, size: number): Shape {
  return group(
    barrel(shell, 4, [-2, 3], [8, [6, 7]], [15, [4, 6]]),
    horn(shell, 3.6, [13, 3, 0], [23, 5, 0], [31, 0.5, 0]).toned(0.2),
    horn("bone", 2.4, [13, -3, 0], [20, -5, 0], [26, -1, 0]),
  ).scale(size);
}

export function belly(swatch: Swatch): Shape {
  return ball(swatch, 13, 6).at(5, 0, 6);
}

/** Tufts or quills over the shoulders. */
export function shag(swatch: Swatch, length: number): Shape {
  return repeat(3, (index) =>
    spike(swatch, 4, [-5, 4 + index * 7, 21], [-12 - index, 5 + index * 10, 24 + length - index * 2]),
  ).paired();
}

/** Hangs from a biped's hips. */
export function tail(swatch: Swatch, length: number, radius = 2.6): Shape {
  return horn(swatch, radius, [-9, 0, 0], [-9 - length * 0.55, 0, -9], [-9 - length, 0, -3]);
}

/** A snake's body in place of legs. */
export function coils(scales: Swatch, fins: Swatch): Shape {
  return group(
    tube(
      scales,
      5,
      [0, 0, 8, 10],
      [4, 0, -12, 11],
      [-8, 0, -26, 9.5],
      [-30, 9, -28, 7],
      [-50, -5, -28, 4.5],
      [-70, 4, -18, 0],
    ),
    fin(fins, 4, [-12, -20], [-20, -4], [-27, -14], [-36, -8], [-40, -24]).turn(0, 0, -12),
  );
}

/** The same style with its first attack alone, which keeps a model small. */
export function simply(style: FightingStyle): FightingStyle {
  return { ...style, attacks: [style.attacks[0]] };
}

const SWING = simply(ONE_HANDED);
export const HEAVE = simply(TWO_HANDED);
export const MAUL = simply(CLAWS);

/** What a biped fights with. */
export type Gear = Pick<HumanoidRecipe, "style" | "left" | "right" | "missile">;

export function wielding(right: Shape, left?: Shape): Gear {
  return { style: SWING, right, left };
}

export function conjuring(top: Shape): Gear {
  return { style: STAFF, right: staff(top) };
}

export function hurling(missile: Shape): Gear {
  return { style: THROWING, missile };
}

export function shooting(wood: Swatch = "wood"): Gear {
  return { style: BOW, left: bow(wood, 34), missile: arrow(46, 1.8) };
}

export function clawed(swatch: Swatch, length: number): Gear {
  return { style: MAUL, right: claws(swatch, length), left: claws(swatch, length) };
}

export function bare(skin: Swatch, extremities: Swatch = skin): Pick<HumanoidRecipe, "arms" | "legs"> {
  return { arms: [skin, skin, extremities], legs: [skin, skin, extremities] };
}

export const NOTHING = group();
