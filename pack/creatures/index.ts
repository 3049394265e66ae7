// Models for the units that belong to no race. The tables say which files are wanted, and how each is timed.
import { figurePath } from "../../host-ts/render/models/figure-stand-ins.ts";
import { buildingModel } from "../buildings/index.ts";
import { ROCKFALL } from "../buildings/styles.ts";
import { NEUTRAL_OBJECTS } from "../data/neutral/index.ts";
import type { RuleObject } from "../data/object-rows.ts";
import type { Actor } from "../kit/actor.ts";
import { stillModel } from "../kit/model.ts";
import { group } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { isHero, unitModel } from "../units/repertoire.ts";
import { BEASTS } from "./beasts.ts";
import { BIG_FOLK } from "./big-folk.ts";
import { NEUTRAL_BUILDINGS } from "./buildings.ts";
import { CHARACTERS } from "./characters.ts";
import { CRAWLERS } from "./crawlers.ts";
import { DEVICES } from "./devices.ts";
import { FLYERS } from "./flyers.ts";
import { HEROES } from "./heroes.ts";
import { LANDMARKS } from "./landmarks.ts";
import { SHIPS } from "./ships.ts";
import { SHIPYARDS } from "./shipyards.ts";
import { SMALL_FOLK } from "./small-folk.ts";
import { SPIRITS } from "./spirits.ts";
import { STRANGERS } from "./strangers.ts";

const CREATURES = {
  ...SMALL_FOLK,
  ...BIG_FOLK,
  ...BEASTS,
  ...CRAWLERS,
  ...FLYERS,
  ...SPIRITS,
  ...HEROES,
  ...DEVICES,
  ...SHIPS,
};

/** Files that are one of the four races' models under another name. */
const LOOKALIKES = {
  "Marine ChaosSpaceOrc": "Rifleman",
  BloodElfLieutenant: "BloodElfSpellThief",
  Muradin: "HeroMountainKing",
  Thrall: "HeroFarSeer",
  WatcherWard: "SentryWard",
  Maiev: "herowarden",
  IllidanEvil: "HeroDemonHunter",
  HeroKeeperoftheGroveGhost: "HeroKeeperoftheGrove",
  BansheeGhost: "Banshee",
  UndeadArthas: "HeroDeathKnight",
  Tichondrius: "HeroDreadLord",
};

function fileName(path: string): string {
  return path.replace(/^.*\\|\.mdx$/g, "");
}

function rowsUsing(names: string): RuleObject[] {
  const units = NEUTRAL_OBJECTS.filter(({ kind }) => kind === "unit");
  return names
    .split(" ")
    .flatMap((name) => units.filter(({ values }) => fileName(String(values.model)) === name));
}

/** Paced for the first unit that uses it. A map loads many creeps at once, so they go without the rarest Stand. */
function fitted(actor: Actor, rows: readonly RuleObject[]): Actor {
  const clips = actor.clips.filter(({ name }) => name !== "Stand - 3" || rows.some(isHero));
  const { walkAnimationSpeed, damagePoint1 = 0.5, backswing1 = 0.5 } = rows[0].values;
  return timed({ ...actor, clips }, Number(walkAnimationSpeed), Number(damagePoint1), Number(backswing1));
}

/** Every path gets the very same bytes, which the archive then holds once. */
function filesFor(
  names: string,
  build: (name: string, rows: readonly RuleObject[]) => Uint8Array,
): [string, Uint8Array][] {
  const rows = rowsUsing(names);
  if (rows.length === 0) throw new Error(`no neutral unit uses the model ${names}`);
  const bytes = build(names.split(" ")[0], rows);
  return rows.map(({ values }) => [`${values.model}.mdx`, bytes]);
}

function standIns(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const [name, [kin, recipe]] of Object.entries(STRANGERS)) {
    const rows = rowsUsing(kin);
    files.set(figurePath(name), unitModel(name, fitted(recipe(), rows), rows));
  }
  for (const [name, recipe] of Object.entries(LANDMARKS))
    files.set(figurePath(name), buildingModel(name, recipe, ROCKFALL));
  return files;
}

export function buildCreatureModels(): Map<string, Uint8Array> {
  return new Map([
    ...Object.entries(CREATURES).flatMap(([names, recipe]) =>
      filesFor(names, (name, rows) => unitModel(name, fitted(recipe(), rows), rows)),
    ),
    ...Object.entries(CHARACTERS).flatMap(([names, recipe]) =>
      filesFor(names, (name, rows) => unitModel(name, recipe(), rows)),
    ),
    ...Object.entries({ ...NEUTRAL_BUILDINGS, ...SHIPYARDS }).flatMap(([names, recipe]) =>
      filesFor(names, (name) => buildingModel(name, recipe, ROCKFALL)),
    ),
    ...filesFor("IntentionallyLeftBlank", (name) => stillModel(name, group())),
    ...standIns(),
  ]);
}

export function borrowModels(raceModels: ReadonlyMap<string, Uint8Array>): Map<string, Uint8Array> {
  const files = Object.entries(LOOKALIKES).flatMap(([names, original]) => {
    const found = [...raceModels].find(([path]) => fileName(path) === original);
    if (!found) throw new Error(`the four races have no model named ${original}`);
    return filesFor(names, () => found[1]);
  });
  return new Map(files);
}
