// An item's fields, by id, and its abilities.
import type { Widget } from "../../../game/commands.ts";
import { itemDefinitionOf, itemOf } from "../../../game/items/item-state.ts";
import { toNumber, toPath } from "../../../io/objects/cell-values.ts";
import type { ItemDefinition } from "../../../io/objects/definitions.ts";
import { idOfRawcode, rawcodeOf } from "../../api/rawcodes.ts";
import { BOOLEAN, TYPE_ID } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { ITEM } from "../../runtime/widget-kinds.ts";
import { changeDefinition } from "../things/items.ts";
import { setWidgetLife } from "../things/widgets.ts";
import { EDIT_OPERATIONS, type FieldValue, fieldKind, refuse, VALUE_KINDS } from "./values.ts";

const [CHARGES, LIFE] = ["iuse", "ihpc"];
const MOST_ABILITIES = 64;

interface ItemField {
  get(definition: ItemDefinition): FieldValue | undefined;
  change(value: FieldValue): Partial<ItemDefinition>;
}

function flag(
  key: "dropsOnDeath" | "isDroppable" | "isPerishable" | "isPowerUp" | "isPawnable" | "isUsable",
): ItemField {
  return { get: (definition) => Number(definition[key]), change: (value) => ({ [key]: value !== 0 }) };
}

function figure(key: "level" | "life" | "modelScale"): ItemField {
  return {
    get: (definition) => definition[key],
    change: (value) => ({ [key]: Math.max(toNumber(value), 0) }),
  };
}

const FIELDS = new Map(
  Object.entries<ItemField>({
    idrp: flag("dropsOnDeath"),
    idro: flag("isDroppable"),
    iper: flag("isPerishable"),
    ipow: flag("isPowerUp"),
    ipaw: flag("isPawnable"),
    iusa: flag("isUsable"),
    ilev: figure("level"),
    ihtp: figure("life"),
    isca: figure("modelScale"),
    ifil: { get: ({ model }) => model, change: (path) => ({ model: toPath(path, ".mdx") }) },
    icid: {
      get: ({ cooldownGroup = "" }) => rawcodeOf(cooldownGroup),
      change: (id) => ({ cooldownGroup: id === 0 ? undefined : idOfRawcode(toNumber(id)) }),
    },
  }),
);

function read({ game }: Script, widget: Widget, field: string): FieldValue | undefined {
  const [item, definition] = [itemOf(game, widget), itemDefinitionOf(game, widget)];
  if (!item || !definition) return undefined;
  if (field === CHARGES) return item.charges;
  if (field === LIFE) return item.life;
  const known = FIELDS.get(field);
  return known ? known.get(definition) : game.objects.catalogs.item.get(item.typeId)?.text(field);
}

function write(script: Script, widget: Widget, field: string, value: FieldValue): boolean {
  const [item, known] = [itemOf(script.game, widget), FIELDS.get(field)];
  script.threads.charge(EDIT_OPERATIONS);
  if (item && field === CHARGES) item.charges = Math.max(toNumber(value), 0);
  else if (field === LIFE) setWidgetLife(script, widget, toNumber(value));
  else if (known) changeDefinition(script.game, widget, known.change(value));
  else return refuse(script, "an item", field);
  return true;
}

function* accessors(): Generator<[string, Native]> {
  for (const [type, kind] of Object.entries(VALUE_KINDS)) {
    yield [`BlzGetItem${type}Field`, native([ITEM, fieldKind("item", type)], kind, read)];
    yield [`BlzSetItem${type}Field`, native([ITEM, fieldKind("item", type), kind], BOOLEAN, write)];
  }
}

function lending(isAdded: boolean): Native {
  return native([ITEM, TYPE_ID], BOOLEAN, ({ game, threads }, item, id) => {
    const had = itemDefinitionOf(game, item)?.abilities ?? [];
    if (
      had.includes(id) === isAdded ||
      (isAdded && (had.length >= MOST_ABILITIES || !game.objects.ability(id)))
    )
      return false;
    threads.charge(EDIT_OPERATIONS);
    changeDefinition(game, item, { abilities: isAdded ? [...had, id] : had.filter((other) => other !== id) });
    return true;
  });
}

export const itemFields: Subject = {
  title: "An item's fields",
  natives: {
    ...Object.fromEntries(accessors()),
    BlzItemAddAbility: lending(true),
    BlzItemRemoveAbility: lending(false),
  },
};
