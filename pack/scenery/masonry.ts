// Walls, columns and arches, whole and ruined.
import { dais, FOOTING, plinth, row } from "../buildings/parts.ts";
import { lathe } from "../kit/curves.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { blocks, pier, tossed, weathered } from "./parts.ts";
import type { Recipes } from "./recipe.ts";

const BLOCK_LENGTH = 64;
const COURSE_HEIGHT = 42;
/** From an arch's middle to the middle of the cells that it blocks. */
const ARCH_REACH = 320;
const ARCH_SPRING = 210;
const ARCH_RISE = 150;
const ARCH_STONES = 9;

/** Courses of rough blocks along Y, each a block shorter than the one below. */
export function blockWall(random: Random, length: number, courses: number): Shape {
  const count = Math.round(length / BLOCK_LENGTH);
  const block = length / count;
  return repeat(Math.min(courses, count), (course) => {
    const sunk = course === 0 ? FOOTING : 0;
    const shift = course > 1 ? random.spread(block / 3) : 0;
    return repeat(count - course, (index) =>
      box(
        random.next() < 0.3 ? "stone" : "paleStone",
        [52 - course * 5, block - 2, COURSE_HEIGHT + sunk + random.spread(3)],
        0.94,
      )
        .toned(random.spread(0.14))
        .at(
          random.spread(2),
          (index - (count - course - 1) / 2) * block + shift,
          course * COURSE_HEIGHT - sunk,
        ),
    );
  });
}

function column(height = 230): Shape {
  const shaft = lathe(
    "paleStone",
    8,
    [26, 30],
    [38, 24],
    [height - 36, 20, 0, "gold"],
    [height - 28, 21, 0, "paleStone"],
    [height - 16, 29],
  );
  return group(pier(40, 30, "stone"), shaft, box("paleStone", [64, 64, 16]).at(0, 0, height - 16));
}

function brokenColumn(random: Random, variation: number): Shape {
  const height = 60 + ((variation * 53 + 70) % 120);
  const shaft = post("paleStone", 7, height, 23, 21).warp(([x, y, z]) => [x, y, z > 0 ? z + x * 0.7 : z]);
  const drum = post("paleStone", 7, 40, 18).turn(90, 0, random.spread(60)).at(42, 40, 12);
  return weathered(group(pier(32, 24, "stone"), tossed(shaft, random, 4).at(0, 0, 14), drum), random, 0.7);
}

/** The first `stones` of its ring, from the right. */
function arch(random: Random, stones: number): Shape {
  const pointAt = (stone: number) => {
    const [across, up] = around(stone / ARCH_STONES / 2, 1);
    return [0, -across * (ARCH_REACH - 14), ARCH_SPRING - 10 + up * ARCH_RISE] as const;
  };
  const ring = repeat(stones, (stone) => {
    const isKey = stone === (ARCH_STONES - 1) / 2;
    return beam(
      isKey ? "stone" : "paleStone",
      pointAt(stone - 0.1),
      pointAt(stone + 1.1),
      isKey ? 44 : 33 + (stone % 2) * 3,
    )
      .scale(1.25, 1, 1)
      .toned(random.spread(0.12));
  });
  const leg = group(plinth("stone", [150, 124, 40]), pier(52, ARCH_SPRING)).at(0, ARCH_REACH, 0);
  return group(ring, leg.paired());
}

function lowWall(length: number): Shape {
  return group(plinth("stone", [30, length, 44], 1), box("paleStone", [40, length, 10]).at(0, 0, 44));
}

const COLONNADE = [
  [100, 292],
  [-200, 0],
  [100, -292],
] as const;

export const MASONRY = {
  wall: (random) => weathered(blockWall(random, 320, 2), random, 0.35),
  slantedWall: (random) => weathered(blockWall(random, 400, 2), random, 0.35),
  ruinedWall: (random) =>
    weathered(group(blockWall(random, 170, 3), blocks(random, 2, 30, 34).at(48, 20, 0)), random),
  curvedWall: (random) =>
    weathered(
      blockWall(random, 270, 3)
        .warp(([x, y, z]) => [x + 24 - (y * y) / 330, y, z])
        .turn(0, 0, 90),
      random,
    ),
  lowWall: () => lowWall(128),
  slantedLowWall: () => lowWall(181),
  lowWallPost: () => pier(25, 68),
  wallPost: () => group(pier(25, 100), gem("stone", 4, 13, 16).at(0, 0, 108)),
  wallLantern: () =>
    group(
      pier(25, 100),
      lathe("yellow", 4, [100, 9], [126, 13, 0, "darkSteel"], [127, 17], [144, 0]).toned(0.2),
    ),
  barredWall: () =>
    group(
      plinth("stone", [34, 256, 26], 1),
      row(2, 226, pier(20, 170, "stone")),
      row(8, 24, post("darkSteel", 3, 150, 4, 2).at(0, 0, 20)),
      box("darkSteel", [8, 220, 8]).at(0, 0, 124),
    ),
  column: () => column(),
  brokenColumn,
  doubleColumn: () =>
    group(
      row(2, 410, column(270)),
      box("paleStone", [58, 500, 34]).at(0, 0, 270),
      box("roof", [72, 520, 12], 0.9).at(0, 0, 304),
    ),
  colonnade: () =>
    group(
      ...COLONNADE.map(([x, y]) => column(270).at(x, y, 0)),
      group(
        beam("paleStone", [120, 300, 288], [-112, 210, 288], 20),
        beam("paleStone", [-104, 218, 289], [-204, -8, 289], 20),
      ).paired(),
    ),
  ruinedColonnade: (random) =>
    group(...COLONNADE.map(([x, y], index) => brokenColumn(random, index).scale(1.2).at(x, y, 0))),
  arch: (random) => weathered(arch(random, ARCH_STONES), random, 0.25),
  brokenArch: (random) => weathered(group(arch(random, 3), blocks(random, 4, 60, 56).at(30, 250, 0)), random),
  smallArch: (random, variation) =>
    weathered(arch(random, variation === 1 ? 4 : ARCH_STONES).scale(0.45, 0.22, 0.45), random),
  rubble: (random) => weathered(blocks(random, 7, 58, 50), random, 0.4),
  fallenBlocks: (random) =>
    weathered(
      group(blocks(random, 7, 96, 78), post("paleStone", 7, 110, 22).turn(78, 0, 30).at(-20, 70, 34)),
      random,
    ),
  brokenFloor: (random) =>
    weathered(
      repeat(16, (index) =>
        box(random.pick(["paleStone", "stone"]), [58, 58, 14])
          .turn(random.spread(5), random.spread(5), random.spread(6))
          .at((index % 4) * 64 - 96, Math.floor(index / 4) * 64 - 96, -8),
      ),
      random,
      0.2,
    ),
  stoneRing: (random) =>
    weathered(
      group(
        dais("stone", 10, 8, 120),
        lathe("glow", 10, [0, 84], [10, 84], [10, 76, 0, "paleStone"], [11, 74]),
        repeat(5, (_, share) => pier(12, 46).at(...around(share, 104))),
      ),
      random,
      0,
    ),
  grate: () =>
    group(plinth("stone", [120, 120, 8]), box("black", [96, 96, 10]), row(5, 20, box("steel", [100, 6, 13]))),
  drainPipe: () =>
    lathe("darkSteel", 7, [-30, 22], [30, 22], [30, 28], [42, 28], [42, 19, 0, "black"], [34, 18])
      .turn(0, 90, 0)
      .at(0, 0, 26),
} satisfies Recipes;
