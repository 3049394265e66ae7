// The tables under UI\SoundInfo. Files are all about equally loud, so the volumes here are the mix.
import { FULL_VOLUME, STAND_IN_FLAG, soundTablePath } from "../../host-ts/io/sound/sound-tables.ts";
import type { RuleObject } from "../data/object-rows.ts";
import { type Row, writeSlk } from "../data/write-slk.ts";
import { Random } from "../kit/random.ts";
import { fileNameOf, SOUND_FOLDER } from "./paths.ts";
import type { Recipes } from "./recipe.ts";
import { MATERIALS } from "./recipes/blows.ts";
import { CROWDS } from "./recipes/crowds.ts";
import { RECIPES } from "./recipes/index.ts";
import type { ShotKind } from "./recipes/shots.ts";
import { ALERTS, CLICKS } from "./recipes/signals.ts";
import { SPELLS } from "./recipes/spells.ts";
import { SAYING_NAMES } from "./recipes/voices.ts";
import { FALLS, MOVEMENT_LOOPS, STEADY_LOOPS, TRADE, WORK_LOOPS } from "./recipes/work.ts";
import { LANDS, TIMES } from "./skin-keys.ts";
import { raceOf, stemOf, voiceOf } from "./unit-sounds.ts";

interface Mix {
  /** From 0 to 1. */
  readonly volume: number;
  readonly pitch?: number;
  readonly variance?: number;
  /** Beyond this it is silent. */
  readonly reach?: number;
  /** The game's own models carry such a sound, so an install silences this one. */
  readonly isStandIn?: boolean;
}

const NEAR = 1700;
const BLOW: Mix = { volume: 0.5, variance: 0.08 };
const SHOT: Mix = { volume: 0.32, variance: 0.08, isStandIn: true };
const SPEECH: Mix = { volume: 0.55, variance: 0.02 };
/** Units that share a voice differ in pitch by up to this much. */
const PITCH_SPREAD = 0.07;

function row(label: string, sound: string, { volume, pitch, variance, reach, isStandIn }: Mix): Row {
  const recipe = RECIPES[sound];
  if (!recipe) throw new Error(`${label}: there is no sound named ${sound}`);
  return {
    SoundName: label,
    FileNames: Array.from({ length: recipe.takes }, (_, take) => fileNameOf(sound, take)).join(),
    DirectoryBase: SOUND_FOLDER,
    Volume: Math.round(volume * FULL_VOLUME),
    Pitch: pitch && Number(pitch.toFixed(2)),
    PitchVariance: variance,
    DistanceCutoff: reach,
    Flags: [variance && "RANDOMPITCH", isStandIn && STAND_IN_FLAG].filter((flag) => flag).join() || undefined,
  };
}

function rowsOf(recipes: Recipes, mix: (name: string) => Mix): Row[] {
  return Object.keys(recipes).map((name) => row(name, name, mix(name)));
}

/** The stock weapon sounds, each as a manner of blow and a pitch. */
const WEAPONS: Record<string, [manner: string, pitch: number]> = {
  AxeMediumChop: ["Chop", 0.95],
  MetalLightChop: ["Chop", 1.15],
  MetalMediumChop: ["Chop", 1],
  MetalHeavyChop: ["Chop", 0.82],
  MetalLightSlice: ["Slice", 1.15],
  MetalMediumSlice: ["Slice", 1],
  MetalHeavySlice: ["Slice", 0.84],
  MetalMediumBash: ["Bash", 1.05],
  MetalHeavyBash: ["Bash", 0.86],
  WoodLightBash: ["Club", 1.25],
  WoodMediumBash: ["Club", 1.05],
  WoodHeavyBash: ["Club", 0.85],
  RockHeavyBash: ["Club", 0.7],
};

/** By the name of a missile's model; the first that matches. */
const MISSILES: readonly [RegExp, ShotKind][] = [
  [/Rifle|Impact/i, "Gun"],
  [/Mortar|Cannon|Rocket|Boat|Gyro/i, "Cannon"],
  [/Demolisher|Meatwagon|Protector|Catapult/i, "Catapult"],
  [/Arrow|GuardTower|Priestess|Bristle/i, "Arrow"],
  [/Frost|Lich/i, "Frost"],
  [/Fire|Phoenix|RedDragon|BloodElfMissile|BatTroll|Serpent|DemonHunter/i, "Fire"],
  [/Lightning|Farseer|Gryphon/i, "Spark"],
  [/Water|Acid|GreenDragon|CryptFiend|Locust|Harpy/i, "Spit"],
  [/Necro|Banshee|Avenger|Skeletal|Ziggurat|Death|Vengeance|Gargoyle/i, "Dark"],
  [/^Hunter|Axe|Spear|Sentinel|Glaive|Dryad|Warden|Bandit|Thief/i, "Thrown"],
];
/** For a missile that the pack does not know. */
const BY_ATTACK_TYPE: Record<string, ShotKind> = {
  Normal: "Thrown",
  Pierce: "Arrow",
  Siege: "Catapult",
  Magic: "Magic",
  Spells: "Magic",
  Chaos: "Fire",
  Hero: "Magic",
};
/** Casters repeat these by themselves all through a fight, so they are kept soft. */
const AUTOCAST_SPELLS = ["SpellHeal", "SpellArcane"];
const LOUD_SHOTS: readonly ShotKind[] = ["Cannon", "Catapult"];

function missileRows(units: readonly RuleObject[]): Row[] {
  const stems = new Set(
    units.flatMap(({ values }) => [values.missileModel1, values.missileModel2].map(stemOf)),
  );
  const kinds = [...stems]
    .filter((stem) => stem !== "")
    .map((stem): [string, ShotKind] => [
      stem,
      MISSILES.find(([pattern]) => pattern.test(stem))?.[1] ?? "Magic",
    ]);
  return [...kinds, ...Object.entries(BY_ATTACK_TYPE)].flatMap(([stem, kind]) => {
    const mix = LOUD_SHOTS.includes(kind) ? { ...SHOT, volume: 0.6 } : SHOT;
    return ["Launch", "Hit"].map((moment) => row(`Missile${stem}${moment}`, kind + moment, mix));
  });
}

function soundSetRows(set: string, values: RuleObject["values"]): Row[] {
  const own = 1 + new Random(set).spread(PITCH_SPREAD);
  if (values.isBuilding) return [row(`${set}What`, `${raceOf(values)}Door`, { volume: 0.45, pitch: own })];
  const [speaker, pitch] = voiceOf(values);
  return SAYING_NAMES.map((saying) => {
    const mix = saying === "Death" ? { volume: 0.4, variance: 0.08 } : SPEECH;
    return row(set + saying, speaker + saying, { ...mix, pitch: pitch * own });
  });
}

function voiceRows(units: readonly RuleObject[]): Row[] {
  // Of the units that share a model, the first gives it its voice.
  const sets = new Map(units.toReversed().map(({ values }) => [stemOf(values.model), values]));
  sets.delete("");
  sets.set("Default", {}).set("DefaultBuilding", { isBuilding: true });
  return [...sets].flatMap(([set, values]) => soundSetRows(set, values));
}

function ambienceRows(): Row[] {
  return LANDS.flatMap((land) =>
    land.labels.flatMap((label) =>
      TIMES.flatMap((time) => {
        const [bed, calls] = land[time];
        return [
          row(label + time, bed, { volume: 0.2 }),
          row(`${label}${time}Calls`, calls, { volume: 0.2, variance: 0.08 }),
        ];
      }),
    ),
  );
}

/** `units` have their races. */
export function buildSoundTables(units: readonly RuleObject[]): [string, Uint8Array][] {
  const tables: Record<string, Row[]> = {
    UISounds: [
      ...rowsOf(CLICKS, () => ({ volume: 0.4 })),
      ...rowsOf(ALERTS, () => ({ volume: 0.6 })),
      ...rowsOf(TRADE, () => ({ volume: 0.35, variance: 0.04 })),
      row("AutoCastButtonClick", "InterfaceClick", { volume: 0.4, pitch: 1.3 }),
      row("ConstructingBuildingDefault", "ReceiveLumber", { volume: 0.4, pitch: 1.3 }),
      row("GoldDelivered", "ReceiveGold", { volume: 0.09, variance: 0.08, reach: NEAR }),
      row("LumberDelivered", "ReceiveLumber", { volume: 0.16, variance: 0.08, reach: NEAR }),
    ],
    UnitAckSounds: voiceRows(units),
    UnitCombatSounds: [
      ...Object.entries(WEAPONS).flatMap(([weapon, [manner, pitch]]) =>
        Object.keys(MATERIALS).map((material) =>
          row(weapon + material, manner + material, { ...BLOW, pitch }),
        ),
      ),
      ...missileRows(units),
      ...rowsOf(CROWDS, (name) => ({ volume: name === "MarchLoop" ? 0.45 : 0.95 })),
    ],
    AbilitySounds: [
      ...rowsOf(SPELLS, (name) =>
        name.endsWith("Loop")
          ? { volume: 0.35 }
          : { volume: AUTOCAST_SPELLS.includes(name) ? 0.25 : 0.6, variance: 0.04, isStandIn: true },
      ),
      ...rowsOf(WORK_LOOPS, (name) => ({ volume: /Mine|Wisp/.test(name) ? 0.09 : 0.28, reach: NEAR })),
      row("EntangleLoop", "NightElfGrowingLoop", { volume: 0.08, pitch: 0.8, reach: NEAR }),
      ...rowsOf(MOVEMENT_LOOPS, () => ({ volume: 0.18, reach: NEAR })),
    ],
    AnimSounds: rowsOf(FALLS, (name) => ({ volume: /Building/.test(name) ? 0.85 : 0.5, variance: 0.08 })),
    AmbienceSounds: [
      ...ambienceRows(),
      ...rowsOf(STEADY_LOOPS, () => ({ volume: 0.35, reach: NEAR })),
      row("CampFireLoop", "BuildingFireLoop", { volume: 0.2, pitch: 1.2, reach: 1100 }),
      row("AmbientSoundRain", "Rain", { volume: 0.3 }),
      row("RoosterSound", "Rooster", { volume: 0.4 }),
      row("WolfSound", "Wolf", { volume: 0.4 }),
    ],
  };
  return Object.entries(tables).map(([table, rows]) => [soundTablePath(table), writeSlk("SoundName", rows)]);
}
