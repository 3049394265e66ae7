// Creatures that no row of the pack uses. They stand in for stock models that maps name.
import { type Actor, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { barrel, fin, horn, sheet, tube } from "../kit/curves.ts";
import { featheredWing, flyer } from "../kit/flyer.ts";
import { machine } from "../kit/machine.ts";
import { box } from "../kit/primitives.ts";
import { group } from "../kit/shape.ts";
import { horse, muzzledHead, ridge, saddlecloth } from "../units/parts/animals.ts";
import { feathers } from "../units/parts/heads.ts";
import { flame } from "../units/parts/weapons.ts";
import { lizard } from "./beasts.ts";
import { demon } from "./big-folk.ts";
import { dragon } from "./flyers.ts";
import { conjuring } from "./parts.ts";
import { recolored } from "./recolored.ts";
import { ooze, tentacle } from "./spirits.ts";

function wingedSerpent(): Actor {
  return flyer({
    casts: true,
    body: group(barrel("teal", 5, [-24, 7], [0, 10], [20, 8]), ridge("team", 3, 12, -16, 8, 12)),
    neck: [tube("teal", 4, [-4, 0, 0, 8], [14, 0, 8, 6.5], [20, 0, 24, 6]), [18, 0, 0]],
    head: [
      group(muzzledHead("teal", "yellow", 10, "red", 0), feathers("red", 3, 18).at(0, 0, -14)),
      [24, 0, 27],
    ],
    tail: [
      group(
        horn("teal", 7, [2, 0, 0], [-24, 10, -10], [-48, -10, -16], [-76, 4, -10]),
        sheet("red", 4, [-64, 0], [-84, 12], [-100, 2], [-84, -10]).at(0, 0, -11),
      ),
      [-22, 0, 0],
    ],
    wing: featheredWing(76, "yellow", "red"),
    shoulder: [6, 7, 5],
    wingbeatSeconds: 0.8,
  });
}

function packHorse(): Actor {
  const steed = horse("tawny", "darkLeather");
  const load = group(
    saddlecloth(18, 17, 17),
    box("leather", [26, 12, 22], 0.85).at(0, 24, -6).paired(),
    barrel("linen", 5, [-20, 8], [20, 8]).turn(0, 0, 90).at(-4, 0, 25),
  );
  return beast({ ...steed, size: 0.85, body: group(steed.body, load) });
}

function wagon(): Actor {
  return machine({
    hull: group(
      box("wood", [96, 52, 22]).at(0, 0, 18),
      fin("darkWood", 6, [44, 20], [90, 14], [44, 28]).at(0, 16, 0).paired(),
    ),
    wheels: { radius: 20, track: 32, axles: [28, -28], swatches: ["darkWood", "straw"] },
    arm: {
      shape: barrel("linen", 7, [-44, 28], [-12, 26, 0, "team"], [8, 26, 0, "linen"], [36, 28]),
      at: [-2, 0, 52],
    },
    closeup: { bone: "hull", center: [0, 0, 46], radius: 70 },
  });
}

/** Each with the stock creep whose rows set its pace, its spells and how it dies. */
export const STRANGERS: Readonly<Record<string, readonly [kin: string, recipe: () => Actor]>> = {
  WingedSerpent: ["HarpyWitch", wingedSerpent],
  ShadowDragon: ["BlackDragon", () => dragon("purple", "ice", "violet")],
  ReefLizard: ["ThunderLizard", () => resized(lizard("trollSkin", "pink"), 0.65)],
  PackBeast: ["ThunderLizard", () => lizard("redStone", "bone")],
  DemonSorcerer: ["DoomGuard", () => demon("violet", "crimson", conjuring(flame("venom", 26)), 0.9)],
  Horror: [
    "SludgeMonster",
    () =>
      resized(recolored(ooze(), { moss: "purple", kelp: "obsidian", reed: "pink", venom: "yellow" }), 3.4),
  ],
  Worm: ["ForgottenOneTent", () => resized(recolored(tentacle(), { purple: "tawny", pink: "linen" }), 0.6)],
  PackHorse: ["KnightNoRider", packHorse],
  Wagon: ["InfernalCannonCannon", wagon],
};
