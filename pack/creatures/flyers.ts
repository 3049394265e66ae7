// Dragons, birds and harpies.

import type { Actor } from "../kit/actor.ts";
import { ball, barrel, fin, horn, sheet, spike, tube } from "../kit/curves.ts";
import { featheredWing, flyer, leatheryWing, plummeting, winged } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { jointed } from "../kit/jointed.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { SLENDER } from "../kit/physique.ts";
import { gem, post } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import { BLOW } from "../kit/timing.ts";
import { beakedHead, muzzledHead, ridge, talon } from "../units/parts/animals.ts";
import { kilt, torso } from "../units/parts/garb.ts";
import { face, feathers, hair } from "../units/parts/heads.ts";
import { clawed } from "./parts.ts";
import type { Recipes } from "./recipes.ts";

export function dragon(scales: Swatch, underside: Swatch, membrane: Swatch): Actor {
  const head = group(
    muzzledHead(scales, scales, 16, "yellow", 0),
    horn("bone", 2.6, [-2, 5, 6], [-14, 9, 13], [-30, 9, 16]).paired(),
  );
  return flyer({
    size: 1.05,
    casts: true,
    body: group(
      barrel(scales, 6, [-36, 7], [-18, 13], [10, 17], [28, 10]).paint(underside, (_, [, , up]) => up < -0.3),
      ridge("team", 4, 18, -26, 13, 14),
      talon(scales, "bone", -18).paired(),
      talon(scales, "bone", 16).paired(),
    ),
    neck: [tube(scales, 4, [-4, 0, 0, 9], [16, 0, 3, 6.5], [30, 0, 15, 6]), [25, 0, 2]],
    head: [head.scale(1.15), [35, 0, 18]],
    tail: [
      group(
        horn(scales, 6, [2, 0, 0], [-28, 0, -7], [-56, 0, -3], [-78, 0, 4]),
        sheet(membrane, 4, [-60, 0], [-72, 11], [-92, 0], [-72, -11]).at(0, 0, 2),
      ),
      [-34, 0, 0],
    ],
    wing: leatheryWing(104, scales, membrane),
    shoulder: [10, 11, 9],
    wingbeatSeconds: 1.2,
  });
}

function bird(plumage: Swatch, head: Swatch, quills: Swatch, size: number): Actor {
  return flyer({
    size,
    body: group(
      barrel(plumage, 5, [-22, 5], [-2, 12], [18, 8]),
      talon(plumage, "gold", -6).scale(0.7).paired(),
    ),
    neck: [tube(head, 4, [-3, 0, 0, 7], [9, 0, 4, 6]), [16, 0, 2]],
    head: [beakedHead(head, "gold", 9).scale(0.85), [12, 0, 5]],
    tail: [sheet(quills, 4, [2, 4], [-26, 13], [-30, 0], [-26, -13], [2, -4]), [-20, 0, 0]],
    wing: featheredWing(68, plumage, quills),
    shoulder: [4, 8, 5],
    wingbeatSeconds: 0.7,
  });
}

function harpy(plumage: Swatch, quills: Swatch): Actor {
  const shank = tube(plumage, 3, [0, 7, 0, 5], [8, 9, -16, 2.4, "gold"], [0, 9, -28, 2], [11, 9, -36, 0]);
  const woman = humanoid({
    physique: { ...SLENDER, hunch: 20 },
    carriage: "floating",
    size: 0.72,
    casts: true,
    ...clawed("black", 12),
    head: group(
      face("elfSkin", { eyes: "yellow", nose: 2, jaw: 0.8, scowl: 2 }),
      hair(quills, 10),
      feathers(quills, 3, 22),
    ),
    chest: torso(plumage, "team"),
    hips: group(
      kilt(plumage, plumage),
      shank.paired(),
      sheet(quills, 4, [-8, 5], [-38, 14], [-42, 0], [-38, -14], [-8, -5]).turn(0, -25, 0),
    ),
    arms: ["elfSkin", "gold", "gold"],
  });
  return plummeting(winged(woman, featheredWing(78, plumage, quills), 1, [-8, 0, 18]));
}

/** A bird that walks, and does nothing else. */
function fowl(body: Shape, head: Shape, neck: Vector): Actor {
  const leg = group(
    post("orange", 3, 11, 1).at(0, 0, -11),
    sheet("orange", 2, [-2, 0], [7, 4], [7, -4]).at(0, 0, -10),
  );
  return jointed(
    {
      body: { shape: body, at: [0, 0, 19] },
      head: { shape: head, parent: "body", at: neck },
      leftLeg: { shape: leg, parent: "body", at: [0, 4, -8] },
      rightLeg: { shape: leg, parent: "body", at: [0, -4, -8] },
    },
    (rest) => [
      cycle({ name: "Stand", seconds: 2 }, rest, (phase) => ({
        head: [0, 45 * Math.max(0, wave(phase)) ** 4, 20 * wave(phase + 0.25)],
      })),
      cycle({ name: "Walk", seconds: 0.4, moveSpeed: 110 }, rest, (phase) => ({
        body: [9 * wave(phase), 6, 0],
        leftLeg: [0, 45 * wave(phase), 0],
        rightLeg: [0, -45 * wave(phase), 0],
      })),
      keyframes("Attack", rest, [
        [BLOW, { body: [0, 30, 0], head: [0, 30, 0] }, "strike"],
        [1, rest],
      ]),
      keyframes("Death", rest, [
        [0.2, { bodyShift: [0, 0, 8] }, "settle"],
        [0.7, { body: [95, 0, 0], bodyShift: [0, 0, -11] }, "strike"],
      ]),
    ],
  );
}

function fowlHead(plumage: Swatch): Shape {
  return group(
    ball(plumage, 6).at(0, 0, 4),
    spike("orange", 1.8, [4, 0, 4], [12, 0, 3]),
    gem("black", 3, 1.1).at(3.6, 3.6, 6).paired(),
  );
}

export const FLYERS: Recipes = {
  "RedDragon RedDragonWelp": () => dragon("red", "gold", "orange"),
  "BlackDragon BlackDragonWelp": () => dragon("obsidian", "redStone", "crimson"),
  "GreenDragon GreenDragonWelp": () => dragon("leaf", "straw", "broadleafTop"),
  "BronzeDragon BronzeDragonWelp RiderlessWyvern": () => dragon("bronze", "linen", "gold"),
  "AzureDragon AzureDragonWelp": () => dragon("navy", "ice", "water"),
  Harpy: () => harpy("teal", "navy"),
  "HarpyWitch HarpyQueen": () => harpy("purple", "crimson"),
  WarEagle: () => bird("fur", "white", "team", 0.9),
  "Albatross SnowOwl": () => bird("white", "white", "greyFur", 0.55),
  Vulture: () => bird("obsidian", "pink", "darkLeather", 0.7),
  EasterChicken: () =>
    fowl(
      group(ball("white", 11), fin("white", 6, [-4, 0], [-18, 16], [-15, 0])),
      group(fowlHead("white"), fin("red", 3, [4, 8], [3, 15], [-4, 14], [-4, 7])),
      [8, 0, 8],
    ),
  Penguin: () =>
    fowl(
      group(
        ball("obsidian", 11, 6)
          .paint("white", (_, [forward]) => forward > 0.3)
          .scale(1, 1, 1.5),
        spike("obsidian", 3, [0, 8, 8], [-2, 17, -8]).paired(),
      ),
      fowlHead("obsidian"),
      [1, 0, 14],
    ),
};
