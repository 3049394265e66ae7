import { withGround } from "../effects/building-grounds.ts";
import { withSpellArt } from "../effects/spell-art.ts";
import { withSounds } from "../sounds/object-sounds.ts";
import { buildSoundTables } from "../sounds/tables.ts";
import { withAnimationTags } from "./ability-animations.ts";
import { DATA_SET_DIFFERENCES } from "./data-sets.ts";
import {
  ABILITY_FIELDS,
  BUFF_FIELDS,
  UNLISTED_ABILITY_FIELDS,
  UNLISTED_BUFF_FIELDS,
} from "./fields/ability.ts";
import { type PackField, PROFILE } from "./fields/field-spec.ts";
import { ITEM_FIELDS } from "./fields/item.ts";
import { UNIT_FIELDS } from "./fields/unit.ts";
import { UPGRADE_FIELDS } from "./fields/upgrade.ts";
import { ObjectRows, type PackObject, type RuleObject } from "./object-rows.ts";
import { OBJECT_GROUPS } from "./objects.ts";
import { GROUP_MEMBERS, GROUP_NAMES } from "./requirement-groups.ts";
import { type ProfileSections, writeProfile } from "./write-profile.ts";

type Kind = RuleObject["kind"];
type PackFile = [string, Uint8Array];

const FIELDS: Readonly<Record<Kind, readonly PackField[]>> = {
  unit: UNIT_FIELDS,
  ability: [...ABILITY_FIELDS, ...UNLISTED_ABILITY_FIELDS],
  buff: [...BUFF_FIELDS, ...UNLISTED_BUFF_FIELDS],
  upgrade: UPGRADE_FIELDS,
  // A later field takes the name from an earlier one.
  item: [...UNIT_FIELDS.filter(({ table }) => table === PROFILE), ...ITEM_FIELDS],
};

/** The tables of each kind, with their id columns. */
const TABLES: Readonly<Record<Kind, Readonly<Record<string, string>>>> = {
  unit: {
    UnitData: "unitID",
    UnitBalance: "unitBalanceID",
    UnitUI: "unitUIID",
    UnitWeapons: "unitWeapID",
    UnitAbilities: "unitAbilID",
  },
  ability: { AbilityData: "alias" },
  buff: { AbilityBuffData: "alias" },
  upgrade: { UpgradeData: "upgradeid" },
  item: { ItemData: "itemID" },
};

const PLAYABLE_RACES = ["Human", "Orc", "Undead", "NightElf"];

/** What a translation would replace goes in the Strings file, and the rest in the Func file. */
function isText(key: string): boolean {
  return /name$|propernames$|tip$|hotkey$|description$/i.test(key);
}

/** The start of the names of an object's two profile files. */
function profileStem(group: string, { kind, values }: RuleObject): string {
  if (kind === "item") return "Item";
  if (values.isItemAbility) return "ItemAbility";
  if (kind === "ability" || kind === "buff") return `${group}Ability`;
  return `${group === "Common" ? "Neutral" : group}${kind === "unit" ? "Unit" : "Upgrade"}`;
}

function withRace(group: string, object: RuleObject): RuleObject {
  if (object.kind === "item") return object;
  const race = PLAYABLE_RACES.includes(group) ? group.toLowerCase() : "other";
  return { ...object, values: { race, ...object.values } };
}

function tablesOf(kind: Kind, objects: readonly PackObject[], folder = ""): PackFile[] {
  const rows = new ObjectRows(FIELDS[kind], objects);
  return Object.entries(TABLES[kind]).map(([table, idColumn]) => [
    `${folder}Units\\${table}.slk`,
    rows.table(table, idColumn),
  ]);
}

/** The rows that an overlay lacks fall back to the base tables. */
function dataSetTables(kind: Kind, objects: readonly PackObject[]): PackFile[] {
  return Object.entries(DATA_SET_DIFFERENCES).flatMap(([dataSet, differences]) => {
    const differing = objects.filter(({ id }) => id in differences);
    const changed = differing.map(({ id, values }) => ({ id, values: { ...values, ...differences[id] } }));
    return changed.length > 0 ? tablesOf(kind, changed, `${dataSet}\\`) : [];
  });
}

function profiles(groups: typeof OBJECT_GROUPS): PackFile[] {
  const files = new Map<string, ProfileSections[]>();
  const add = (path: string, sections: ProfileSections) => {
    files.set(path, [...(files.get(path) ?? []), sections]);
  };
  add("Units\\ItemFunc.txt", GROUP_MEMBERS);
  add("Units\\ItemStrings.txt", GROUP_NAMES);
  for (const [group, objects] of Object.entries(groups)) {
    for (const object of objects) {
      const dressed = withSounds(withRace(group, withAnimationTags(object)));
      const rows = new ObjectRows(FIELDS[object.kind], [withSpellArt(dressed)]);
      const stem = `Units\\${profileStem(group, object)}`;
      add(`${stem}Strings.txt`, rows.profile(isText));
      add(
        `${stem}Func.txt`,
        rows.profile((key) => !isText(key)),
      );
    }
  }
  return [...files].map(([path, sections]) => [path, writeProfile(Object.assign({}, ...sections))]);
}

/** The tables and profile text of units, abilities, buffs, upgrades and items, and the sounds they name. */
export function buildObjectTables(groups = OBJECT_GROUPS): PackFile[] {
  const all = Object.entries(groups).flatMap(([group, objects]) =>
    objects.map((object) => withSounds(withRace(group, withGround(object)))),
  );
  const ofKind = (wanted: Kind) => all.filter(({ kind }) => kind === wanted);
  const kinds = Object.keys(TABLES) as Kind[];
  return [
    ...kinds.flatMap((kind) => tablesOf(kind, ofKind(kind))),
    ...kinds.flatMap((kind) => dataSetTables(kind, ofKind(kind))),
    ...profiles(groups),
    ...buildSoundTables(ofKind("unit")),
  ];
}
