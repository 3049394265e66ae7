// A well turns its mana into the life and mana of those who stand near it.
import { isNight } from "../../clock.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { autocastSwitch } from "../../orders/autocast.ts";
import { finishTask, issueOrder } from "../../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../../orders/order.ts";
import { approach, defineTask } from "../../orders/tasks.ts";
import {
  type Cast,
  castBy,
  checkSpellTarget,
  chooseUnit,
  entry,
  giveMana,
  manaOf,
  missingManaOf,
  show,
  takeMana,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { refreshStats } from "../../units/stats.ts";
import type { StatModifier, UnitAbility } from "../../units/unit-stats.ts";
import { gapTo } from "../../widgets.ts";

const CODE = "Ambt";
const ORDER = "recharge";
const NIGHT_ONLY_SLOT = 4;

const wells = defineState("wells", () => new Set<Handle>());

/** The well's mana that it would take to fill the drinker. Data A and B are the price of a point of mana and of life. */
function thirstOf({ game, data: [perMana, perLife] }: Cast, drinker: Handle) {
  return {
    mana: missingManaOf(game, drinker) * Math.max(perMana, 0),
    life: game.units.missingLifeOf(drinker) * Math.max(perLife, 0),
  };
}

function checkDrinker(cast: Cast, drinker: Widget): Refusal | undefined {
  const refusal = checkSpellTarget(cast, drinker);
  if (refusal || drinker === cast.caster) return refusal ?? IMPOSSIBLE;
  const { mana, life } = thirstOf(cast, drinker);
  if (mana + life < 1) return "HPmanamaxed";
  return manaOf(cast.game, cast.caster) >= 1 ? undefined : "Nomana";
}

/** Life and mana get half each, and what one does not need goes to the other. */
function pour(cast: Cast, drinker: Handle): void {
  const { game, caster: well } = cast;
  const [perMana, perLife] = cast.data;
  const stored = manaOf(game, well);
  const thirst = thirstOf(cast, drinker);
  const forLife = Math.min(thirst.life, Math.max(stored / 2, stored - thirst.mana));
  const forMana = Math.min(thirst.mana, stored - forLife);
  takeMana(game, well, forLife + forMana);
  game.units.heal(drinker, forLife > 0 ? forLife / perLife : 0);
  giveMana(game, drinker, forMana / perMana);
  show(cast, "caster", well);
  show(cast, "special", drinker);
}

function castOfWell(game: Game, well: Widget): Cast | undefined {
  const ability = game.units.abilityOf(well, CODE);
  return ability && castBy(game, well, ability);
}

const drinking = defineTask<Handle>("drink", {
  start: (game, drinker, well) => approach(game, drinker, well, game.units.abilityOf(well, CODE)?.area),
  arrived(game, drinker, well, isInReach) {
    const cast = isInReach ? castOfWell(game, well) : undefined;
    const refusal = cast ? checkDrinker(cast, drinker) : IMPOSSIBLE;
    if (cast && !refusal) pour(cast, drinker);
    finishTask(game, drinker, refusal);
  },
});

/** The drinker's own order, aimed at the well. */
const drink: OrderKind = {
  aims: ["target"],
  check(game, drinker, { target = 0 }) {
    const cast = castOfWell(game, target);
    return cast && game.units.canMove(drinker) ? checkDrinker(cast, drinker) : IMPOSSIBLE;
  },
  start: (game, drinker, { target = 0 }) => drinking.begin(game, drinker, target),
};

/** One of the player's own units that is too far off is called to the well. */
const replenish: OrderKind<UnitAbility> = {
  aims: ["target"],
  isInstant: true,
  burden: (game, well, { target = 0 }) => gapTo(game, well, target),
  check(game, well, { target = 0 }, ability) {
    const canCome =
      gapTo(game, target, well) <= ability.area || game.units.ownerOf(target) === game.units.ownerOf(well);
    return checkDrinker(castBy(game, well, ability), target) ?? (canCome ? undefined : "Notinrange");
  },
  start(game, well, { target = 0 }, ability) {
    if (gapTo(game, target, well) <= ability.area) pour(castBy(game, well, ability), target);
    else issueOrder(game, target, { name: ORDER, target: well });
  },
};

/** It waits until it holds Data C, and then serves whoever could use that much. */
function choose(game: Game, well: Handle, ability: UnitAbility) {
  const cast = castBy(game, well, ability);
  const [, , least] = ability.data;
  const suits = (unit: Handle) =>
    unit !== well && thirstOf(cast, unit).life + thirstOf(cast, unit).mana >= Math.max(least, 1);
  const aimed =
    manaOf(game, well) >= least
      ? chooseUnit(cast, { side: "friends", radius: ability.area, suits })
      : undefined;
  return aimed && { name: ORDER, target: aimed.target };
}

const dryByDay: StatModifier = {
  appliesTo: (game, _, { isStructure, abilities }) =>
    isStructure &&
    !isNight(game) &&
    abilities.some(({ code, data }) => code === CODE && data[NIGHT_ONLY_SLOT] !== 0),
  shareKey: () => "dry well",
  modify(_, __, stats) {
    stats.manaRegeneration = 0;
  },
};

function install(game: Game): void {
  game.rules.statModifiers.push(dryByDay);
  game.rules.orders.set(ORDER, drink);
  game.rules.smartOrders.push((_, unit, target) => {
    const cast = castOfWell(game, target);
    return cast && game.units.canMove(unit) && !checkDrinker(cast, unit) ? ORDER : undefined;
  });
  game.hooks.daylightChanged.listen(() => {
    for (const well of wells(game)) refreshStats(game, well);
  });
}

export const REPLENISH = entry(
  CODE,
  {
    orders: { [ORDER]: replenish, rechargeon: autocastSwitch(true), rechargeoff: autocastSwitch(false) },
    autocast: { onOrder: "rechargeon", offOrder: "rechargeoff", choose },
    gained: (game, well) => wells(game).add(well),
    lost: (game, well) => wells(game).delete(well),
  },
  install,
);
