import { dataSlotField, UNIT_TYPE_FIELD } from "../../../host-ts/io/objects/fields.ts";
import type { ObjectDatabase } from "../../../host-ts/io/objects/object-database.ts";
import type { ObjectKind } from "../../../host-ts/io/objects/object-kinds.ts";
import { ABILITY_FIELDS, BUFF_FIELDS } from "../fields/ability.ts";
import type { PackField } from "../fields/field-spec.ts";
import { ITEM_FIELDS } from "../fields/item.ts";
import { UNIT_FIELDS } from "../fields/unit.ts";
import { UPGRADE_FIELDS } from "../fields/upgrade.ts";
import { type DataProblem, levelsOf } from "./problem.ts";

type Target = ObjectKind | "requirement" | "object" | "file";

interface Reference {
  readonly name: string;
  readonly id: string;
  readonly target: Target;
  /** Tells an id from the other things that the field may hold. */
  readonly pattern?: RegExp;
}

/** Our names for some fields, by what they name. */
function references(fields: readonly PackField[], names: Partial<Record<Target, RegExp>>): Reference[] {
  return Object.entries(names).flatMap(([target, pattern]) =>
    fields.flatMap(({ name, id }) =>
      id && pattern.test(name) ? [{ name, id, target: target as Target }] : [],
    ),
  );
}

/** A data slot holds numbers, except in the abilities that summon or transform. */
const DATA_SLOTS = [..."ABCDEFGHI"].map(
  (letter, index): Reference => ({
    name: `data ${letter}`,
    id: dataSlotField(index + 1),
    target: "object",
    pattern: /^[a-z]\w{3}$/i,
  }),
);

const REFERENCES: Readonly<Partial<Record<ObjectKind, readonly Reference[]>>> = {
  unit: references(UNIT_FIELDS, {
    unit: /^(builds|trains|upgradesTo|sellsUnits|revivedAt|countsAs)$/,
    ability: /^(abilities|heroAbilities|autocastAbility)$/,
    upgrade: /^(upgrades|researches)$/,
    item: /^(sellsItems|makesItems)$/,
    requirement: /^requires(AtTier\d)?$/,
    file: /^pathingTexture$/,
  }),
  ability: [
    ...references(ABILITY_FIELDS, {
      buff: /^(buffs|effects)$/,
      requirement: /^requires$/,
      file: /^(icon|offIcon|learnIcon)$/,
    }),
    { name: "unitTypes", id: UNIT_TYPE_FIELD, target: "object" },
    ...DATA_SLOTS,
  ],
  buff: references(BUFF_FIELDS, { file: /^icon$/ }),
  upgrade: references(UPGRADE_FIELDS, {
    requirement: /^requires$/,
    object: /^effectSubject\d$/,
    file: /^icon$/,
  }),
  item: [
    ...references(ITEM_FIELDS, { ability: /^abilities$/, file: /^icon$/ }),
    ...references(UNIT_FIELDS, { requirement: /^requires$/ }),
  ],
};

/** Ids that name no object, and pathing textures and icons that name no file. */
export function brokenReferences(objects: ObjectDatabase, hasFile: (path: string) => boolean): DataProblem[] {
  const { catalogs } = objects;
  const exists = (target: Target, name: string): boolean => {
    if (target === "file") return name.toLowerCase() === "none" || hasFile(name);
    // The unit column also names an orb's spell, and the destructable that a volcano is.
    if (target === "object")
      return [catalogs.unit, catalogs.ability, catalogs.destructable].some((catalog) => catalog.has(name));
    if (target !== "requirement") return catalogs[target].has(name);
    return catalogs.unit.has(name) || catalogs.upgrade.has(name) || objects.equivalentsOf(name).length > 0;
  };

  const problems: DataProblem[] = [];
  for (const kind of Object.keys(REFERENCES) as ObjectKind[]) {
    for (const object of catalogs[kind].ids().flatMap((id) => catalogs[kind].get(id) ?? [])) {
      for (const { name, id, target, pattern } of REFERENCES[kind] ?? []) {
        const named = new Set(levelsOf(kind, object).flatMap((level) => object.list(id, level)));
        for (const missing of [...named].filter(
          (value) => (pattern?.test(value) ?? true) && !exists(target, value),
        )) {
          problems.push({
            kind,
            id: object.id,
            field: `${name} (${id})`,
            reason: `there is no ${target} ${missing}`,
          });
        }
      }
    }
  }
  return problems;
}
