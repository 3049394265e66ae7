// The lines of the skin file that name sounds.
import { fileNameOf, SOUND_FOLDER } from "./paths.ts";

export const RACES = ["Human", "Orc", "Undead", "NightElf"] as const;
export type Race = (typeof RACES)[number];

export function soundKeysOf(race: string): string[] {
  const pieces = [`Music${race}`, "MusicWilds"].map((name) => SOUND_FOLDER + fileNameOf(name));
  return [
    `Music=${pieces.join(";")}`,
    `UnderAttackSound=UnderAttack${race}`,
    `TownAttackSound=TownAttack${race}`,
    `JobDoneSound=JobDone${race}`,
    `ResearchComplete=ResearchComplete${race}`,
    `UpgradeComplete=ResearchComplete${race}`,
    `HeroDiesSound=HeroDies${race}`,
    "GoldMineLowSound=GoldMineLow",
    "GoldMineCollapseSound=GoldMineCollapse",
    "NoGoldSound=NoGold",
    "NoLumberSound=NoLumber",
    "NoFoodSound=NoFood",
    "PlaceBuilding=PlaceBuildingDefault",
    "ConstructingBuilding=ConstructingBuildingDefault",
  ];
}

/** A bed, and the calls over it. */
type Air = readonly [bed: string, calls: string];

interface Land {
  /** How scripts name these: the stems of stock labels that end in Day and Night. */
  readonly labels: readonly string[];
  readonly tilesets: string;
  readonly Day: Air;
  readonly Night: Air;
}

export const TIMES = ["Day", "Night"] as const;

export const LANDS: readonly Land[] = [
  {
    labels: [
      "LordaeronSummer",
      "LordaeronFall",
      "Ashenvale",
      "CityScape",
      "Dalaran",
      "Village",
      "VillageFall",
    ],
    tilesets: "LFAYXVQ",
    Day: ["Breeze", "Birds"],
    Night: ["Crickets", "Owl"],
  },
  {
    labels: ["Barrens", "Felwood", "DalaranRuins"],
    tilesets: "BCJ",
    Day: ["Breeze", "Crow"],
    Night: ["Crickets", "Gust"],
  },
  {
    labels: ["Northrend", "LordaeronWinter", "IceCrown"],
    tilesets: "NWI",
    Day: ["Gale", "Crow"],
    Night: ["Gale", "Owl"],
  },
  { labels: ["BlackCitadel"], tilesets: "OK", Day: ["Gale", "Gust"], Night: ["Cavern", "Gust"] },
  {
    labels: ["Dungeon", "DungeonCave"],
    tilesets: "DG",
    Day: ["Cavern", "Drips"],
    Night: ["Cavern", "Drips"],
  },
  { labels: ["SunkenRuins"], tilesets: "Z", Day: ["Surf", "Birds"], Night: ["Surf", "Frogs"] },
];

export const AMBIENCE_KEYS = LANDS.flatMap(({ labels, tilesets }) =>
  [...tilesets].flatMap((letter) => TIMES.map((time) => `Ambience${time}${letter}=${labels[0]}${time}`)),
);
