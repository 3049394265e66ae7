// Casting in a fight, and switching autocast on.

import { SLOT_MASK } from "../../core/codes.ts";
import { applyCommand } from "../../game/apply-command.ts";
import type { Handle } from "../../game/commands.ts";
import { leastBy } from "../../game/geometry.ts";
import { heroesOf } from "../../game/heroes/hero-state.ts";
import { isAutocastOn } from "../../game/orders/autocast.ts";
import { isIdle } from "../../game/orders/dispatch.ts";
import { ordersOf } from "../../game/orders/resolve.ts";
import { taskKindOf } from "../../game/orders/tasks.ts";
import { spellsAt } from "../hero-spells.ts";
import { isInSight, targetOf } from "./intelligence.ts";
import { healthOf } from "./strength.ts";
import type { Turn } from "./turn.ts";

/** Besides the heroes, so many units are seen to in a round, in turn. */
const UNITS_A_ROUND = 48;
/** Shares of its life: in a fight, and while it waits at home. */
const WORTH_HEALING = 0.65;
const WORTH_TENDING = 0.8;
/** In mana. */
const WORTH_THE_WALK = 50;
const CALLING_REACH = 1600;

function switchOnAutocast(turn: Turn, unit: Handle): void {
  const { game, plan } = turn;
  const ability = game.units.statsOf(unit).abilities.find(({ id }) => plan.autocast.includes(id));
  const autocast = ability && game.rules.abilities.get(ability.code)?.autocast;
  if (autocast && !isAutocastOn(game, unit, ability.id)) turn.attempt(unit, autocast.onOrder);
}

function cast(turn: Turn, unit: Handle): void {
  const { game, plan } = turn;
  const enemy = targetOf(turn, unit);
  if (
    enemy === 0 ||
    taskKindOf(game, unit) ||
    !isInSight(turn, enemy) ||
    game.units.statsOf(enemy).isStructure
  )
    return;
  const abilities = game.units.statsOf(unit).abilities.filter(({ id }) => plan.spells.includes(id));
  if (abilities.length === 0 || !turn.isAlert()) return;
  const spell = spellsAt(game, unit, abilities, enemy).find(
    (command) =>
      command.kind !== "target" || command.target === enemy || healthOf(game, command.target) < WORTH_HEALING,
  );
  if (spell) applyCommand(game, spell);
}

/** A building that heals, such as a well, calls over a soldier who is waiting nearby. */
function tendWounded(turn: Turn, building: Handle): void {
  const { game, plan, player } = turn;
  const ability = game.units.statsOf(building).abilities.find(({ id }) => plan.autocast.includes(id));
  const [order] = Object.keys((ability && ordersOf(game, ability)) ?? {});
  if (!order || game.core.views.units.mana[building & SLOT_MASK] < WORTH_THE_WALK) return;
  const isWaiting = (unit: Handle) => game.units.canMove(unit) && isIdle(game, unit);
  const patient = leastBy(game.units.inRange(turn.placeOf(building), CALLING_REACH, 1 << player), (unit) =>
    isWaiting(unit) && healthOf(game, unit) < WORTH_TENDING ? healthOf(game, unit) : Infinity,
  );
  if (patient) turn.attempt(building, order, patient);
}

export function castSpells(turn: Turn): void {
  const { game, mind, player } = turn;
  const heroes = heroesOf(game, player).filter((hero) => turn.owns(hero));
  const others = turn.shareOf([...mind.roll.soldiers, ...mind.roll.buildings], UNITS_A_ROUND);
  for (const unit of new Set([...heroes, ...others])) {
    switchOnAutocast(turn, unit);
    if (game.units.statsOf(unit).isStructure) tendWounded(turn, unit);
    else cast(turn, unit);
  }
}
