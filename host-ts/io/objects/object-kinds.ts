export type ObjectKind = "unit" | "item" | "ability" | "buff" | "upgrade" | "destructable" | "doodad";

/** Where one kind of object is stored. */
export interface KindFiles {
  /** Of the file that holds a map's changes, as in war3map.w3u. */
  readonly extension: string;
  /** Each change also names a level (for doodads, a variation) and a data slot. */
  readonly changesHaveLevels: boolean;
  readonly metadata: string;
  readonly tables: readonly string[];
  readonly profiles: readonly string[];
}

const RACES = ["Human", "Orc", "Undead", "NightElf", "Neutral", "Campaign"];

function profilesOf(subject: string, groups: readonly string[]): string[] {
  return groups.flatMap((group) => [
    `Units\\${group}${subject}Func.txt`,
    `Units\\${group}${subject}Strings.txt`,
  ]);
}

/**
 * The game pours these into one pool, and map optimisers rely on it by putting every section in one file.
 * The skin files came with patch 1.32, which moved the art columns there.
 */
const SHARED_PROFILES = [
  ...profilesOf("Unit", RACES),
  ...profilesOf("Ability", [...RACES, "Common", "Item"]),
  ...profilesOf("Upgrade", RACES),
  ...profilesOf("Item", [""]),
  ...["Unit", "UnitWeapons", "Ability", "Upgrade", "Item"].map((subject) => `Units\\${subject}Skin.txt`),
];

export const KIND_FILES: Readonly<Record<ObjectKind, KindFiles>> = {
  unit: {
    extension: "w3u",
    changesHaveLevels: false,
    metadata: "Units\\UnitMetaData.slk",
    tables: ["Data", "Balance", "UI", "Weapons", "Abilities"].map((part) => `Units\\Unit${part}.slk`),
    profiles: SHARED_PROFILES,
  },
  item: {
    extension: "w3t",
    changesHaveLevels: false,
    metadata: "Units\\UnitMetaData.slk",
    tables: ["Units\\ItemData.slk"],
    profiles: SHARED_PROFILES,
  },
  ability: {
    extension: "w3a",
    changesHaveLevels: true,
    metadata: "Units\\AbilityMetaData.slk",
    tables: ["Units\\AbilityData.slk"],
    profiles: SHARED_PROFILES,
  },
  buff: {
    extension: "w3h",
    changesHaveLevels: false,
    metadata: "Units\\AbilityBuffMetaData.slk",
    tables: ["Units\\AbilityBuffData.slk"],
    profiles: SHARED_PROFILES,
  },
  upgrade: {
    extension: "w3q",
    changesHaveLevels: true,
    metadata: "Units\\UpgradeMetaData.slk",
    tables: ["Units\\UpgradeData.slk"],
    profiles: SHARED_PROFILES,
  },
  destructable: {
    extension: "w3b",
    changesHaveLevels: false,
    metadata: "Units\\DestructableMetaData.slk",
    tables: ["Units\\DestructableData.slk"],
    profiles: ["Units\\DestructableSkin.txt"],
  },
  doodad: {
    extension: "w3d",
    changesHaveLevels: true,
    metadata: "Doodads\\DoodadMetaData.slk",
    tables: ["Doodads\\Doodads.slk"],
    profiles: ["Doodads\\DoodadSkins.txt"],
  },
};
