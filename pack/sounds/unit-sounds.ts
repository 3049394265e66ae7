// Which voice, blow and loops each unit has. They go by the name of its model, which is also its sound set.
import type { RuleObject } from "../data/object-rows.ts";
import type { Speaker } from "./recipes/voices.ts";
import { RACES, type Race } from "./skin-keys.ts";

type Values = RuleObject["values"];
type Voice = readonly [speaker: Speaker, pitch: number];

/** The first that matches. */
const VOICES: readonly [RegExp, ...Voice][] = [
  [/Wisp|Ward$|Totem|Elemental|Cloud|Faerie|Void/i, "Spirit", 1],
  [/Banshee|Vengeance|Demoness|Siren|Seawitch/i, "Nymph", 0.85],
  [/Sorceress|Jaina|Woman|HighElfArcher|Sylvanus/i, "Woman", 1],
  [/Kid/i, "Woman", 1.25],
  [/^Archer|Huntress|Dryad|Priestess|HeroWarden|Ridden|^watcher|assassin|Shandris|Maiev/i, "Nymph", 1],
  [/Rifleman|Mortar|MountainKing|GryphonRider|Muradin|Brewmaster|Beastmaster/i, "Man", 0.84],
  [/Priest$|BloodElf/, "Elf", 1.12],
  [/Troll|HeadHunter|WitchDoctor|ShadowHunter|Satyr/i, "Imp", 0.75],
  [/Gnoll|Kobold|Murloc|Murgul|Goblin|Tinker|Razor|Bristle|Ghoul|Gargoyle/i, "Imp", 1],
  [
    /Phoenix|Hippogryph|Owl(?!bear)|Harpy|Eagle|Albatross|Vulture|Chicken|Penguin|Rat$|Rabbit|Raccoon|Skink/,
    "Bird",
    1,
  ],
  [/Spider|Crypt|Nerub|Scarab|Locust|Archna|Crab|Lobstrok/i, "Bug", 1],
  [/Ent$|Golem|MountainGiant|Infernal/, "Tree", 1],
  [/Ogre|Tauren|SpiritWalker|Giant$|Magnataur|Abomination|Doom|PitLord|FlameLord|Felgaurd/i, "Orc", 0.78],
  [/Rider$|Orc|Centaur|tuskar|Naga/, "Orc", 1],
  [/Sheep|Pig|boar|Stag|Frog|Seal|Welp/i, "Beast", 1.9],
  [/Wolf|hound|stalker|Quill/i, "Beast", 1.35],
  [
    /Dragon|Wyrm|Wyvern|Chimaera|Hydra|Bear|Beast|Lizard|Mammoth|Turtle|Furbolg|Sasquatch|Wendigo|Spawn|Sludge/i,
    "Beast",
    1,
  ],
  [/Skeleton|Zombie|Revenant|Faceless/i, "Corpse", 1.1],
];

const RACE_SPEAKERS: Record<Race, Speaker> = { Human: "Man", Orc: "Orc", Undead: "Corpse", NightElf: "Elf" };

const CONSTRUCTION: Record<Race, string> = {
  Human: "BuildingConstructionLoop",
  Orc: "OrcBuildingConstructionLoop",
  Undead: "UndeadBuildingConstructionLoop",
  NightElf: "NightElfGrowingLoop",
};

const BLOWS: readonly [RegExp, string][] = [
  [/Peasant|Peon|Militia/i, "MetalLightChop"],
  [/Paladin|MountainKing|Muradin|Tinker|Golem$|WarWagon/i, "MetalHeavyBash"],
  [/Chieftain|Abomination|PitLord|Doom/i, "MetalHeavyChop"],
  [/Grunt|Centaur|Beastmaster|Warlord/i, "MetalMediumChop"],
  [/Knight|Blade|DemonHunter|Arthas|Illidan/i, "MetalHeavySlice"],
  [/Giant|Infernal|Statue/i, "RockHeavyBash"],
  [/Tauren|Ogre|Ancient|Tree|Magnataur|Mammoth/i, "WoodHeavyBash"],
];
const ARMED_SPEAKERS: readonly Speaker[] = ["Man", "Woman", "Orc", "Elf", "Nymph", "Corpse"];
/** A weapon that reaches further than this throws something. */
const LONGEST_REACH = 200;

export function stemOf(path: unknown): string {
  return String(path ?? "").replace(/^.*\\|\.\w+$/g, "");
}

/** Creeps and the like count as human. */
export function raceOf(values: Values): Race {
  return RACES.find((race) => race.toLowerCase() === values.race) ?? "Human";
}

function isMachine(values: Values): boolean {
  return /mechanical/i.test(String(values.classes));
}

export function voiceOf(values: Values): Voice {
  if (isMachine(values)) return ["Machine", 1];
  const [, speaker = RACE_SPEAKERS[raceOf(values)], pitch = 1] =
    VOICES.find(([pattern]) => pattern.test(stemOf(values.model))) ?? [];
  return [speaker, pitch];
}

function blowOf(values: Values, weapon: number): string | undefined {
  if (values[`missileModel${weapon}`] || !(Number(values[`range${weapon}`]) <= LONGEST_REACH))
    return undefined;
  if (values[`targets${weapon}`] === "tree") return "AxeMediumChop";
  const usual = ARMED_SPEAKERS.includes(voiceOf(values)[0]) ? "MetalMediumSlice" : "WoodMediumBash";
  return BLOWS.find(([pattern]) => pattern.test(stemOf(values.model)))?.[1] ?? usual;
}

function movementOf(values: Values): string | undefined {
  if (values.isBuilding) return undefined;
  if (!isMachine(values)) return values.moveType === "horse" ? "HoofLoop" : undefined;
  if (values.moveType === "fly") return "RotorLoop";
  return values.moveType === "foot" || values.moveType === "horse" ? "WheelLoop" : undefined;
}

export function unitSounds(values: Values): Values {
  return {
    voice: stemOf(values.model) || undefined,
    sound1: blowOf(values, 1),
    sound2: blowOf(values, 2),
    constructionSound: values.isBuilding ? CONSTRUCTION[raceOf(values)] : undefined,
    movementSound: movementOf(values),
  };
}
