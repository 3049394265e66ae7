// The fields of a unit that stand for its present state, and not for a cell of its row.
import { SLOT_MASK } from "../../../core/codes.ts";
import { setAcquisitionRange } from "../../../game/combat/acquisition.ts";
import type { Handle } from "../../../game/commands.ts";
import { setAttribute } from "../../../game/heroes/attributes.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { adjust } from "../../../game/units/adjustments.ts";
import { editUnit } from "../../../game/units/editing.ts";
import { toChannel, toNumber, toText } from "../../../io/objects/cell-values.ts";
import type { Attribute, Color } from "../../../io/objects/definitions.ts";
import { setLabel, typeNameOf } from "../../../ui/stage/labels.ts";
import { stagedLooks } from "../../../ui/stage/unit-looks.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import type { Script } from "../../runtime/script.ts";
import { setUnitState } from "../units/vitals.ts";
import { changeLook, flyHeightOf, setFlyHeight } from "../world/unit-looks.ts";
import { setTotal } from "./unit-numbers.ts";
import type { FieldValue } from "./values.ts";

const { UNIT_STATE_LIFE, UNIT_STATE_MANA } = ENUMERATIONS.unitstate;
const CHANNEL_MAXIMUM = 255;
/** The bits of the death type. */
const [RAISABLE, DECAYS] = [1, 2];

export interface LiveField {
  get(script: Script, unit: Handle): FieldValue | undefined;
  set(script: Script, unit: Handle, value: FieldValue): void;
}

function numeric(
  get: LiveField["get"],
  set: (script: Script, unit: Handle, value: number) => void,
): LiveField {
  return { get, set: (script, unit, value) => set(script, unit, toNumber(value)) };
}

function attribute(name: Attribute, hasBonus: boolean): LiveField {
  const bonusOf = ({ game }: Script, unit: Handle) =>
    hasBonus ? game.units.statsOf(unit).attributeBonuses[name] : 0;
  return numeric(
    (script, unit) => script.game.units.statsOf(unit).attributes[name] + bonusOf(script, unit),
    (script, unit, value) => setAttribute(script.game, unit, name, value - bonusOf(script, unit)),
  );
}

function tintOf({ game, stage }: Script, unit: Handle): Color {
  return stagedLooks(stage).byUnit.get(unit)?.tint ?? game.units.definitionOf(unit).tint;
}

function channel(index: number): LiveField {
  return numeric(
    (script, unit) => Math.round(tintOf(script, unit)[index] * CHANNEL_MAXIMUM),
    (script, unit, value) => {
      const [red, green, blue, alpha] = tintOf(script, unit).with(index, toChannel(value));
      changeLook(script, unit, { tint: [red, green, blue, alpha] });
    },
  );
}

function deathType(bit: number): LiveField {
  const bitsOf = ({ game }: Script, unit: Handle) => {
    const { isRaisable, decays } = game.units.definitionOf(unit);
    return (isRaisable ? RAISABLE : 0) | (decays ? DECAYS : 0);
  };
  return numeric(
    (script, unit) => bitsOf(script, unit) & bit,
    (script, unit, isOn) =>
      editUnit(script.game, unit, "udea", (bitsOf(script, unit) & ~bit) | (isOn ? bit : 0)),
  );
}

export const LIVE_FIELDS: ReadonlyMap<string, LiveField> = new Map(
  Object.entries<LiveField>({
    uhpc: numeric(
      ({ game }, unit) => game.units.lifeOf(unit),
      (script, unit, life) => setUnitState(script, unit, UNIT_STATE_LIFE, life),
    ),
    umpc: numeric(
      ({ game }, unit) => game.core.views.units.mana[unit & SLOT_MASK],
      (script, unit, mana) => setUnitState(script, unit, UNIT_STATE_MANA, mana),
    ),
    udfc: numeric(
      ({ game }, unit) => game.units.statsOf(unit).armor,
      (script, unit, armor) => setTotal(script, unit, "armor", armor),
    ),
    umvc: numeric(
      ({ game }, unit) => game.units.statsOf(unit).speed,
      ({ game }, unit, speed) => adjust(game, unit, { speed }),
    ),
    uacq: numeric(
      ({ game }, unit) => game.units.statsOf(unit).acquisitionRange,
      ({ game }, unit, range) => setAcquisitionRange(game, unit, range),
    ),
    usir: numeric(
      ({ game }, unit) => game.units.statsOf(unit).daySight,
      ({ game }, unit, radius) => {
        for (const field of ["usid", "usin"]) editUnit(game, unit, field, radius);
      },
    ),
    ufyh: numeric(flyHeightOf, (script, unit, height) => setFlyHeight(script, unit, height, 0)),
    usca: numeric(
      ({ game, stage }, unit) =>
        stagedLooks(stage).byUnit.get(unit)?.scale ?? game.units.definitionOf(unit).modelScale,
      (script, unit, scale) => changeLook(script, unit, { scale }),
    ),
    uclr: channel(0),
    uclg: channel(1),
    uclb: channel(2),
    ucal: channel(3),
    urai: deathType(RAISABLE),
    udec: deathType(DECAYS),
    ustc: attribute("strength", false),
    uagc: attribute("agility", false),
    uinc: attribute("intelligence", false),
    ustm: attribute("strength", false),
    uagm: attribute("agility", false),
    uinm: attribute("intelligence", false),
    ustb: attribute("strength", true),
    uagb: attribute("agility", true),
    uinb: attribute("intelligence", true),
    unam: {
      get: ({ game }, unit) => typeNameOf(game, unit),
      set: ({ stage }, holder, name) => setLabel(stage, { holder, id: "", field: "unam" }, toText(name)),
    },
    upro: {
      get: ({ game }, unit) => heroOf(game, unit)?.properName,
      set({ game }, unit, name) {
        const hero = heroOf(game, unit);
        if (hero) hero.properName = toText(name);
      },
    },
  }),
);
