import type { Actor } from "../kit/actor.ts";
import { actorModel } from "../kit/model.ts";
import { buildArcher, buildArrow } from "./archer.ts";
import { buildFootman } from "./footman.ts";
import { buildKnight } from "./knight.ts";
import { acolyte, ghoul, militia, peasant, peon, wisp } from "./workers.ts";

/** By the folder under `units`, then by the name that a model's own folder and its file share. */
const RECIPES: Readonly<Record<string, Readonly<Record<string, () => Actor>>>> = {
  human: { Peasant: peasant, Militia: militia },
  orc: { Peon: peon },
  undead: { Acolyte: acolyte, Ghoul: ghoul },
  nightelf: { Wisp: wisp },
};

export function buildUnitModels(): Map<string, Uint8Array> {
  const models = new Map([
    ["units\\human\\Footman\\Footman.mdx", buildFootman()],
    ["units\\human\\Knight\\Knight.mdx", buildKnight()],
    ["units\\nightelf\\Archer\\Archer.mdx", buildArcher()],
    ["Abilities\\Weapons\\Arrow\\ArrowMissile.mdx", buildArrow()],
  ]);
  for (const [race, recipes] of Object.entries(RECIPES)) {
    for (const [name, recipe] of Object.entries(recipes)) {
      models.set(`units\\${race}\\${name}\\${name}.mdx`, actorModel(name, recipe()));
    }
  }
  return models;
}
