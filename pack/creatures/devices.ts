// Machines.

import type { Actor } from "../kit/actor.ts";
import { crawler } from "../kit/crawler.ts";
import { ball, barrel, fin, glowing, horn, lathe, star } from "../kit/curves.ts";
import { plummeting } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { vanishing } from "../kit/jointed.ts";
import { fixture, machine } from "../kit/machine.ts";
import { HULKING } from "../kit/physique.ts";
import { beam, box, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { badge, kilt } from "../units/parts/garb.ts";
import { greatHelm } from "../units/parts/heads.ts";
import { flame, orb } from "../units/parts/weapons.ts";
import { bulgingEyes, MAUL, pincer } from "./parts.ts";
import type { Recipes } from "./recipes.ts";
import { vessel } from "./ships.ts";

function boat(length: number, width: number, height: number): Shape {
  return lathe(
    "darkWood",
    6,
    [-height * 0.3, [length * 0.7, width * 0.5]],
    [height * 0.7, [length * 0.95, width], 0, "team"],
    [height, [length, width], 0, "wood"],
  ).warp(([x, y, z]) => [x, y * (x > 0 ? 1 - (0.85 * x) / length : 1), z]);
}

function zeppelin(): Actor {
  const balloon = barrel(
    "hide",
    8,
    [-84, 0],
    [-62, 24],
    [-28, 37, 0, "team"],
    [-8, 39, 0, "hide"],
    [16, 38, 0, "team"],
    [36, 34, 0, "hide"],
    [64, 21],
    [78, 0],
  );
  const rudder = fin("team", 5, [-48, 24], [-84, 48], [-94, 36], [-78, 4]);
  const rigging = group(
    beam("darkLeather", [22, 12, 18], [30, 24, 62], 1.2),
    beam("darkLeather", [-24, 14, 18], [-32, 24, 62], 1.2),
  ).paired();
  const hull = group(
    group(
      balloon,
      repeat(3, (index) => rudder.turn((index - 1) * 100, 0, 0)),
    ).at(0, 0, 86),
    boat(42, 17, 20),
    rigging,
  );
  return plummeting(vessel(hull, box("steel", [2, 6, 40]).at(0, 0, -20), 100, 0));
}

function lumberWalker(): Actor {
  return humanoid({
    physique: { ...HULKING, legBone: 15, arm: 4.4, leg: 5, hunch: 6 },
    style: MAUL,
    size: 1.25,
    head: group(greatHelm("darkSteel", "team", "yellow")).at(2, 0, -4),
    chest: group(
      lathe("bronze", 6, [-2, 11], [10, 16, 0, "team"], [17, 17, 0, "bronze"], [26, 12]),
      post("darkSteel", 4, 26, 2.6, 3.6).at(-12, 9, 20).paired(),
      glowing(badge("orange")).at(3, 0, -6),
    ),
    hips: kilt("darkSteel", "darkSteel", 3),
    arms: ["darkSteel", "bronze", "darkSteel"],
    legs: ["darkSteel", "bronze", "darkSteel"],
    right: star("blade", 9, 22, 16, 4).at(4, 0, 16),
    left: pincer("steel", 1).turn(0, -60, 0),
  });
}

function windUpBomb(): Actor {
  const key = group(
    beam("gold", [-14, 0, 0], [-26, 0, 0], 1.6),
    fin("gold", 3, [-24, 0], [-34, 11], [-34, -11]),
  );
  const body = group(
    ball("obsidian", 17, 6),
    lathe("team", 6, [-3, 15], [3, 15]),
    bulgingEyes(3.6).at(14, 5, 7).paired(),
    key,
    flame("orange", 14).at(0, 0, 19),
  );
  return vanishing(
    crawler({
      body,
      height: 20,
      reach: 24,
      legs: ["bronze", "steel"],
      legRadius: 2,
      closeup: { bone: "body", center: [4, 0, 4], radius: 26 },
    }),
  );
}

function brimstoneEngine(): Actor {
  return machine({
    hull: group(
      box("obsidian", [92, 52, 30], 0.8).at(0, 0, 14),
      box("team", [40, 56, 10]).at(-18, 0, 32),
      horn("bone", 5, [40, 20, 26], [62, 28, 28], [72, 24, 50]).paired(),
      flame("venom", 36).at(-34, 0, 46),
    ),
    wheels: { radius: 19, track: 33, axles: [28, -28], swatches: ["darkSteel", "crimson"] },
    arm: {
      shape: barrel(
        "darkSteel",
        6,
        [-22, 11],
        [0, 16, 0, "crimson"],
        [14, 13, 0, "darkSteel"],
        [46, 12],
        [54, 16, 0, "venom"],
      ).turn(0, -16, 0),
      at: [6, 0, 54],
      recoil: 16,
    },
    closeup: { bone: "hull", center: [10, 0, 46], radius: 66 },
  });
}

export const DEVICES: Recipes = {
  GoblinZeppelin: zeppelin,
  IronGolem: lumberWalker,
  HeroTinkerRobot: windUpBomb,
  "InfernalCannonCannon InfernalCannonFlame": brimstoneEngine,
  HeroTinkerFactory: () =>
    fixture(
      group(
        box("bronze", [76, 76, 50], 0.9),
        box("team", [80, 80, 22], 0.5).at(0, 0, 50),
        box("black", [6, 30, 32]).at(35, 0, 0),
        post("darkSteel", 5, 56, 7, 9).at(-22, 22, 50),
      ),
      { center: [0, 0, 50], radius: 76 },
      star("gold", 8, 24, 17, 7).turn(90, 0, 0).at(0, 0, 80),
      true,
    ),
  GoblinLandMine: () =>
    fixture(
      lathe("darkSteel", 7, [0, 20], [7, 18, 0, "team"], [12, 9]),
      { center: [0, 0, 8], radius: 26 },
      orb("red", 5).at(0, 0, 15),
    ),
};
