// A unit's and its weapons' fields, by id.
import type { Handle } from "../../../game/commands.ts";
import { editUnit } from "../../../game/units/editing.ts";
import { edits, rowUnder } from "../../../game/units/edits.ts";
import { toList, toNumber } from "../../../io/objects/cell-values.ts";
import { DEFENSE_TYPES } from "../../../io/objects/definitions.ts";
import { BOOLEAN, INTEGER } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { LIVE_FIELDS } from "./live-fields.ts";
import {
  type Codec,
  choiceOf,
  EDIT_OPERATIONS,
  type FieldValue,
  fieldKind,
  flagsOf,
  refuse,
  VALUE_KINDS,
  words,
} from "./values.ts";

const WEAPON_INDICES = [0, 1];
/** A bit for each weapon. */
const WEAPONS_ENABLED = "uaen";

/** Those that the rules read from one unit's own definition. A weapon's go by the first weapon's ids. */
const SETTABLE = words(`
  udty ubdi ubba ubsi ulbd ulba ulbs ulev umvt utyp uhrt upra ustp uagp uinp uhpr umpr udtm umvr ucbs ucpt uamn udea
  ua1d ua1b ua1s utc1 ua1t ua1p ua1g ubs1 udp1 ua1c udl1 uhd1 uqd1 usd1 usr1 ua1z ua1f ua1h ua1q ua1r umh1 uaen`);

const TARGET_WORDS = toList("none,ground,air,structure,ward,item,tree,wall,debris,decoration,bridge");
const CODECS = new Map<string, Codec>(
  Object.entries({
    udty: choiceOf(DEFENSE_TYPES),
    ua1t: choiceOf(toList("spells,normal,pierce,siege,magic,chaos,hero")),
    uhrt: choiceOf(toList("none,always,blight,day,night")),
    upra: choiceOf(toList("none,str,int,agi")),
    uarm: choiceOf(toList("none,flesh,metal,wood,ethereal,stone")),
    umvt: flagsOf(toList("foot,fly,horse,hover,float,amph")),
    utyp: flagsOf(
      toList("giant,undead,summoned,mechanical,peon,sapper,townhall,ancient,neutral,ward,standon,tauren"),
    ),
    utar: flagsOf(TARGET_WORDS),
    ua1g: flagsOf(TARGET_WORDS),
    ua1p: flagsOf(TARGET_WORDS),
  }),
);

/** `cell` is the field's id for the weapon that is meant. */
function read(script: Script, unit: Handle, field: string, cell = field): FieldValue | undefined {
  const { game } = script;
  const live = LIVE_FIELDS.get(field);
  if (live) return live.get(script, unit);
  const row = rowUnder(
    game.objects.catalogs.unit.get(game.units.definitionOf(unit).id),
    edits(game).units.get(unit),
  );
  return CODECS.get(field)?.toScript(row?.value(cell)) ?? row?.text(cell);
}

function write(script: Script, unit: Handle, field: string, value: FieldValue, cell = field): boolean {
  const live = LIVE_FIELDS.get(field);
  if (!live && !SETTABLE.has(field)) return refuse(script, "a unit", field);
  const codec = CODECS.get(field);
  const stored = codec ? codec.toTable(toNumber(value)) : value;
  if (stored === undefined) return false;
  script.threads.charge(EDIT_OPERATIONS);
  if (live) live.set(script, unit, stored);
  else editUnit(script.game, unit, cell, stored);
  return true;
}

function readWeapon(script: Script, unit: Handle, field: string, index: number): FieldValue | undefined {
  if (!WEAPON_INDICES.includes(index)) return undefined;
  const value = read(script, unit, field, field.replace("1", String(index + 1)));
  return field === WEAPONS_ENABLED ? toNumber(value) & (1 << index) : value;
}

function writeWeapon(script: Script, unit: Handle, field: string, index: number, value: FieldValue): boolean {
  if (!WEAPON_INDICES.includes(index)) return false;
  if (field !== WEAPONS_ENABLED)
    return write(script, unit, field, value, field.replace("1", String(index + 1)));
  const others = toNumber(read(script, unit, field)) & ~(1 << index);
  return write(script, unit, field, others | (toNumber(value) << index));
}

function* accessors(): Generator<[string, Native]> {
  for (const [type, kind] of Object.entries(VALUE_KINDS)) {
    const [ofUnit, ofWeapon] = [fieldKind("unit", type), fieldKind("unitweapon", type)];
    yield [`BlzGetUnit${type}Field`, native([UNIT, ofUnit], kind, read)];
    yield [`BlzSetUnit${type}Field`, native([UNIT, ofUnit, kind], BOOLEAN, write)];
    yield [`BlzGetUnitWeapon${type}Field`, native([UNIT, ofWeapon, INTEGER], kind, readWeapon)];
    yield [`BlzSetUnitWeapon${type}Field`, native([UNIT, ofWeapon, INTEGER, kind], BOOLEAN, writeWeapon)];
  }
}

export const unitFields: Subject = { title: "A unit's fields", natives: Object.fromEntries(accessors()) };
