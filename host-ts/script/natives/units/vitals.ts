// Life and mana.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { limit } from "../../../game/limit.ts";
import { killUnit } from "../../../game/units/lifecycle.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, enumerated, NOTHING, REAL } from "../../runtime/kinds.ts";
import { LIMIT_OPERATOR, type Limit, meetsLimit } from "../../runtime/limit-events.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { EVENT, fire, register, registrationsFor, TRIGGER } from "../../runtime/triggers.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { aboutUnit } from "./unit-triggers.ts";

const { UNIT_STATE_LIFE, UNIT_STATE_MANA } = ENUMERATIONS.unitstate;
const { EVENT_UNIT_STATE_LIMIT } = EVENTS.unitevent;
const UNIT_STATE = enumerated("unitstate");
/** The core's columns, in the order of `unitstate`. */
const COLUMNS = ["life", "maximumLife", "mana", "maximumMana"] as const;
/** To the game, a widget with no more life than this is dead. */
export const DEAD_AT = 0.405;

const answers = defineResponses({ GetEventUnitState: UNIT_STATE });

interface Watch extends Limit {
  readonly state: number;
  wasMet: boolean;
}

function stateOf(game: Game, unit: Handle, state: number): number {
  return state in COLUMNS ? game.core.views.units[COLUMNS[state]][unit & SLOT_MASK] : 0;
}

function checkLimits(script: Script, onlyUnit?: Handle): void {
  for (const registration of registrationsFor<Watch | undefined>(script, EVENT_UNIT_STATE_LIMIT, onlyUnit)) {
    const { details: watch } = registration;
    const unit = registration.subject as Handle;
    if (!watch || meetsLimit(stateOf(script.game, unit, watch.state), watch) === watch.wasMet) continue;
    watch.wasMet = !watch.wasMet;
    if (watch.wasMet)
      fire(script, registration, {
        ...aboutUnit(script, unit),
        ...answers.of({ GetEventUnitState: watch.state }),
      });
  }
}

/** As in the game, the two maximums cannot be set this way. */
export function setUnitState(script: Script, unit: Handle, state: number, value: number): void {
  const { game } = script;
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  if (!game.units.isAlive(unit)) return;
  if (state === UNIT_STATE_MANA) mana[slot] = limit(value, 0, maximumMana[slot]);
  else if (state === UNIT_STATE_LIFE && value <= DEAD_AT) killUnit(game, unit);
  else if (state === UNIT_STATE_LIFE) life[slot] = Math.min(value, maximumLife[slot]);
  checkLimits(script, unit);
}

export const vitals: Subject = {
  title: "Life and mana",
  natives: {
    ...answers.natives,
    GetUnitState: native([UNIT, UNIT_STATE], REAL, ({ game }, unit, state) => stateOf(game, unit, state)),
    SetUnitState: native([UNIT, UNIT_STATE, REAL], NOTHING, setUnitState),
    UnitAlive: native([UNIT], BOOLEAN, ({ game }, unit) => game.units.isAlive(unit)),
    TriggerRegisterUnitStateEvent: native(
      [TRIGGER, UNIT, UNIT_STATE, LIMIT_OPERATOR, REAL],
      EVENT,
      (script, trigger, unit, state, operator, limit) => {
        const wasMet = meetsLimit(stateOf(script.game, unit, state), { operator, limit });
        return register<Watch>(script, trigger, EVENT_UNIT_STATE_LIMIT, unit, {
          state,
          operator,
          limit,
          wasMet,
        });
      },
    ),
  },
  install: (script) => script.hooks.tick.listen(() => checkLimits(script)),
};
