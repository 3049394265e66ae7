// Machines and vessels.

import type { Actor } from "../kit/actor.ts";
import { crawler } from "../kit/crawler.ts";
import { ball, barrel, fin, glowing, horn, lathe, spike, star } from "../kit/curves.ts";
import { plummeting } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { jointed, vanishing } from "../kit/jointed.ts";
import { fixture, machine } from "../kit/machine.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import { HULKING } from "../kit/physique.ts";
import { beam, box, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { badge, kilt } from "../units/parts/garb.ts";
import { greatHelm } from "../units/parts/heads.ts";
import { flame, orb } from "../units/parts/weapons.ts";
import { bulgingEyes, MAUL, pincer } from "./parts.ts";
import type { Recipes } from "./recipes.ts";

/** A hull that rocks where it floats, recoils when it fires, and goes down by the bow. */
function vessel(hull: Shape, screw: Shape | undefined, radius: number, sinking: number): Actor {
  return jointed(
    { hull: { shape: hull }, screw: { shape: screw, parent: "hull", at: [-radius * 0.5, 0, 16] } },
    (rest) => {
      const rocking = (name: string, seconds: number) =>
        cycle({ name, seconds }, rest, (phase) => ({
          hull: [2.5 * wave(phase), 1.5 * wave(phase + 0.3), 0],
          hullShift: [0, 0, 2 * wave(phase + 0.1)],
          screw: [720 * phase, 0, 0],
        }));
      return [
        rocking("Stand", 2.8),
        rocking("Walk", 1.2),
        keyframes("Attack", rest, [
          [0.45, {}],
          [0.55, { hull: [0, -5, 0], hullShift: [-8, 0, 0] }, "settle"],
          [1, rest],
        ]),
        keyframes("Death", rest, [[1.6, { hull: [25, 30, 0], hullShift: [0, 0, -sinking] }, "strike"]]),
      ];
    },
    { bone: "hull", center: [0, 0, radius * 0.5], radius },
  );
}

function boat(length: number, width: number, height: number): Shape {
  return lathe(
    "darkWood",
    6,
    [-height * 0.3, [length * 0.7, width * 0.5]],
    [height * 0.7, [length * 0.95, width], 0, "team"],
    [height, [length, width], 0, "wood"],
  ).warp(([x, y, z]) => [x, y * (x > 0 ? 1 - (0.85 * x) / length : 1), z]);
}

function ship(): Actor {
  const mast = (x: number, height: number) =>
    group(
      post("darkWood", 4, height, 3),
      lathe(
        "linen",
        4,
        [height * 0.32, [1.5, 40], 4],
        [height * 0.6, [1.5, 42], 15, "team"],
        [height * 0.72, [1.5, 40], 14, "linen"],
        [height * 0.94, [1.5, 32], 3],
      ),
    ).at(x, 0, 28);
  const gun = beam("black", [0, 30, 36], [0, 54, 38], 4);
  const hull = group(
    boat(100, 42, 32),
    box("wood", [44, 60, 26], 1.1).at(-70, 0, 30),
    mast(24, 140),
    mast(-36, 116),
    gun.paired(),
    gun.at(-30, 0, 0).paired(),
    spike("darkWood", 3, [90, 0, 30], [140, 0, 52]),
  );
  return vanishing(vessel(hull, undefined, 120, 120));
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
  "HumanBattleship HumanDestroyerShip HumanTransportShip": ship,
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
