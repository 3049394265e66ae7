import { UNIT_FIELDS } from "../fields/unit.ts";
import { ObjectRows, type PackObject } from "../object-rows.ts";
import { writeProfile } from "../write-profile.ts";
import { DATA_SET_UNITS } from "./data-sets.ts";
import { HUMAN_UNITS } from "./human.ts";
import { NIGHT_ELF_UNITS } from "./night-elf.ts";

/** By the word that begins the race's profile files. */
const RACES: Readonly<Record<string, readonly PackObject[]>> = {
  Human: HUMAN_UNITS,
  NightElf: NIGHT_ELF_UNITS,
};

const ID_COLUMNS = {
  UnitData: "unitID",
  UnitBalance: "unitBalanceID",
  UnitUI: "unitUIID",
  UnitWeapons: "unitWeapID",
  UnitAbilities: "unitAbilID",
};

/** What a translation would replace goes in the Strings file, and the rest in the Func file. */
function isText(key: string): boolean {
  return /name$|names$|tip$|hotkey$/i.test(key);
}

function unitTables(folder: string, units: readonly PackObject[]): [string, Uint8Array][] {
  const rows = new ObjectRows(UNIT_FIELDS, units);
  return Object.entries(ID_COLUMNS).map(([table, idColumn]) => [
    `${folder}Units\\${table}.slk`,
    rows.table(table, idColumn),
  ]);
}

export function buildUnitTables(): [string, Uint8Array][] {
  const units = Object.entries(RACES).flatMap(([race, members]) =>
    members.map(({ id, values }) => ({ id, values: { race: race.toLowerCase(), ...values } })),
  );
  const files = unitTables("", units);
  for (const [dataSet, differences] of Object.entries(DATA_SET_UNITS)) {
    // The rows that an overlay lacks fall back to the base tables.
    const differing = units.filter(({ id }) => id in differences);
    const changed = differing.map(({ id, values }) => ({ id, values: { ...values, ...differences[id] } }));
    files.push(...unitTables(`${dataSet}\\`, changed));
  }
  for (const [race, members] of Object.entries(RACES)) {
    const rows = new ObjectRows(UNIT_FIELDS, members);
    files.push([`Units\\${race}UnitStrings.txt`, writeProfile(rows.profile(isText))]);
    files.push([`Units\\${race}UnitFunc.txt`, writeProfile(rows.profile((key) => !isText(key)))]);
  }
  return files;
}
