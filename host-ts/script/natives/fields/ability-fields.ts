// An ability's fields, by id, and its costs. Scripts count these levels from 0.
import type { Handle } from "../../../game/commands.ts";
import { cooldownLeft, endCooldown, startCooldown } from "../../../game/spells/casting/cooldowns.ts";
import { editAbility } from "../../../game/units/editing.ts";
import { edits, rowUnder } from "../../../game/units/edits.ts";
import { toNumber, toText } from "../../../io/objects/cell-values.ts";
import { dataSlotField, UNIT_TYPE_FIELD } from "../../../io/objects/fields.ts";
import { EVERY_HOLDER, labelOf, setLabel } from "../../../ui/stage/labels.ts";
import { idOfRawcode, rawcodeOf } from "../../api/rawcodes.ts";
import { BOOLEAN, INTEGER, type Kind, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { abilityOn } from "../units/abilities.ts";
import { ABILITY, type HeldAbility, heldBy } from "./ability-handles.ts";
import { EDIT_OPERATIONS, type FieldValue, fieldKind, refuse, VALUE_KINDS, words } from "./values.ts";

const SETTABLE = words("amcs acas adur ahdu acdn aare aran amsp amac alev");
/** Only shown, so each player may have its own. */
const LABELS = words("anam aart auar arar atp1 aub1 aut1 auu1 aret arut abpx abpy aubx auby arpx arpy");
const LONGEST_COOLDOWN = 1e6;

/** An ability's own field ends in the number of its data slot, or in "u" for its unit type. These do not. */
const UNIT_TYPE_FIELDS = words("Hwe1 Uin4 Osf1 Btl1 Cha1 ent1 Loa1 Ndc2 Nsl1 Chl1");
const ODD_SLOTS = [
  "Hwe2 Iagi Iatt Idef Ixpg Ihpg Impg Ivam Idic Idam Ilev Ilif Iman Igol Ilum Icre Imvb Ihpr Isib Icfd Idet Idim Iild Irec Imrp Ircd Ihps Ispi Itpm Idps",
  "Iint Iarp Idel Icfm Idid Iilw Imps",
  "Istr Ist1 Imp2 Icfx",
  "Ihid Ist2",
  "Sds1",
].map(words);

/** Our id for a field of one ability's data. Undefined for a field that all abilities have. */
function dataFieldOf(field: string): string | undefined {
  if (SETTABLE.has(field) || LABELS.has(field) || /^a(ta|ca)\d$/.test(field)) return undefined;
  if (UNIT_TYPE_FIELDS.has(field) || field.endsWith("u")) return UNIT_TYPE_FIELD;
  const slot = ODD_SLOTS.findIndex((fields) => fields.has(field)) + 1 || Number(field.at(-1));
  return slot > 0 ? dataSlotField(slot) : undefined;
}

function read(
  { game }: Script,
  { holder, abilityId: id }: HeldAbility,
  field: string,
  index = 0,
): FieldValue | undefined {
  const level = index + 1;
  const row = rowUnder(game.objects.catalogs.ability.get(id), edits(game).abilities.get(holder)?.get(id));
  return labelOf(game, { holder, id, field, level }) ?? row?.text(dataFieldOf(field) ?? field, level);
}

/** The tables have an object's id where a script has its number. */
function readInteger(
  script: Script,
  ability: HeldAbility,
  field: string,
  index: number,
): FieldValue | undefined {
  const text = toText(read(script, ability, field, index));
  return /^[a-z]\w{3}$/i.test(text) ? rawcodeOf(text) : text;
}

function write(
  script: Script,
  { holder, abilityId: id }: HeldAbility,
  field: string,
  index: number,
  given: FieldValue,
): boolean {
  const { game, stage, threads } = script;
  const level = index + 1;
  const levelCount = toNumber(read(script, { holder, abilityId: id }, "alev"));
  const cell = SETTABLE.has(field) ? field : dataFieldOf(field);
  if (index < 0 || level > Math.max(levelCount, 1)) return false;
  if (LABELS.has(field)) {
    setLabel(stage, { holder, id, field, level }, String(given));
    return true;
  }
  if (!cell) return refuse(script, "an ability", field);
  const value = cell === UNIT_TYPE_FIELD && typeof given === "number" ? idOfRawcode(given) : given;
  threads.charge(EDIT_OPERATIONS + (edits(game).abilities.get(holder)?.get(id)?.length ?? 0));
  editAbility(game, holder, id, { field: cell, level, value });
  return true;
}

function* accessors(): Generator<[string, Native]> {
  for (const [type, kind] of Object.entries(VALUE_KINDS)) {
    const [plain, levelled] = [fieldKind("ability", type), fieldKind("ability", type, "level")];
    yield [`BlzGetAbility${type}Field`, native([ABILITY, plain], kind, read)];
    yield [
      `BlzSetAbility${type}Field`,
      native([ABILITY, plain, kind], BOOLEAN, (script, ability, field, value) =>
        write(script, ability, field, 0, value),
      ),
    ];
    yield [
      `BlzGetAbility${type}LevelField`,
      native([ABILITY, levelled, INTEGER], kind, type === "Integer" ? readInteger : read),
    ];
    yield [`BlzSetAbility${type}LevelField`, native([ABILITY, levelled, INTEGER, kind], BOOLEAN, write)];
  }
}

function cost(name: string, kind: Kind<number>, field: string) {
  const readCost = (script: Script, ability: HeldAbility | undefined, index: number) =>
    ability && toNumber(read(script, ability, field, index));
  return {
    [`BlzGetAbility${name}`]: native([TYPE_ID, INTEGER], kind, (script, abilityId, index) =>
      readCost(script, { holder: EVERY_HOLDER, abilityId }, index),
    ),
    [`BlzGetUnitAbility${name}`]: native([UNIT, TYPE_ID, INTEGER], kind, (script, unit, id, index) =>
      readCost(script, heldBy(script, unit, id), index),
    ),
    [`BlzSetUnitAbility${name}`]: native(
      [UNIT, TYPE_ID, INTEGER, kind],
      NOTHING,
      (script, unit, id, index, value) => {
        const ability = heldBy(script, unit, id);
        if (ability) write(script, ability, field, index, value);
      },
    ),
  };
}

function coolDown({ game }: Script, unit: Handle, id: string, seconds = 0): void {
  const ability = abilityOn(game, unit, id);
  if (!ability) return;
  endCooldown(game, unit, ability);
  startCooldown(game, unit, ability, Math.min(seconds, LONGEST_COOLDOWN));
}

export const abilityFields: Subject = {
  title: "An ability's fields",
  natives: {
    ...Object.fromEntries(accessors()),
    ...cost("ManaCost", INTEGER, "amcs"),
    ...cost("Cooldown", REAL, "acdn"),
    BlzStartUnitAbilityCooldown: native([UNIT, TYPE_ID, REAL], NOTHING, coolDown),
    BlzEndUnitAbilityCooldown: native([UNIT, TYPE_ID], NOTHING, coolDown),
    BlzGetUnitAbilityCooldownRemaining: native([UNIT, TYPE_ID], REAL, ({ game }, unit, id) => {
      const ability = abilityOn(game, unit, id);
      return ability && cooldownLeft(game, unit, ability);
    }),
  },
};
