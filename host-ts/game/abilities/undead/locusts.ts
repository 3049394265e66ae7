// Locusts fly out from their master, bite, and bring back the life that they have taken.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import { distanceBetween } from "../../geometry.ts";
import { isIdle, issueOrder } from "../../orders/dispatch.ts";
import {
  applyBuff,
  type BuffCast,
  type Cast,
  casterPlace,
  countOf,
  defineBuff,
  heal,
  limitSummons,
  passive,
  randomPointIn,
  removeBuff,
  spell,
  summon,
  summonsOf,
  TIMED_LIFE_RULES,
  unlisted,
  victimsAround,
} from "../../spells/index.ts";
import { makeUntouchable } from "../../units/presence.ts";

const STEERING_INTERVAL = 0.5;
/** A laden locust hands over its load this near to its master. */
const HOME_RADIUS = 200;
/** With no prey, they circle within this share of the area. */
const CIRCLING_SHARE = 0.3;

/** In a locust's casts, the caster is its master. */
function handOver({ game, caster, buff, data: [, , , share] }: BuffCast): void {
  heal(game, caster, buff.amount * share);
  buff.amount = 0;
}

function preyOf({ game }: Cast, locust: Handle): Handle {
  return game.core.views.units.target[locust & SLOT_MASK];
}

function hunt(cast: BuffCast): void {
  const { game, target: locust, ability } = cast;
  const [, , mostOnOne] = cast.data;
  const home = casterPlace(cast);
  const prey = victimsAround(cast, home).filter((unit) => !game.units.statsOf(unit).isInvisible);
  if (prey.includes(preyOf(cast, locust))) return;
  const taken = summonsOf(cast).map((other) => preyOf(cast, other));
  const free = prey.filter((unit) => taken.filter((other) => other === unit).length < mostOnOne);
  const target = free.at(game.core.calls.randomBelow(Math.max(free.length, 1)));
  if (target !== undefined && !issueOrder(game, locust, { name: "attack", target })) return;
  if (isIdle(game, locust) || preyOf(cast, locust) !== 0)
    issueOrder(game, locust, {
      name: "move",
      point: randomPointIn(cast, home, ability.area * CIRCLING_SHARE),
    });
}

/** Its amount is the damage that it has dealt since it was last home. */
const FORAGING = defineBuff("locust", {
  ...TIMED_LIFE_RULES,
  stats(stats) {
    stats.isPeaceable = true;
  },
  dealt({ buff }, { amount }) {
    buff.amount += amount;
  },
  interval: () => STEERING_INTERVAL,
  pulse(cast) {
    const [, , , , fullLoad] = cast.data;
    const home = casterPlace(cast);
    const isLaden = () => cast.buff.amount > 0 && cast.buff.amount >= fullLoad;
    if (isLaden() && distanceBetween(cast.point, home) <= HOME_RADIUS) handOver(cast);
    if (isLaden()) issueOrder(cast.game, cast.target, { name: "move", point: home });
    else hunt(cast);
  },
  ended: handOver,
});

/** Its amount is how many have been let out. They all go when it ends. */
const SWARMING = defineBuff("locust swarm", {
  polarity: "neutral",
  interval: ({ data: [, interval] }) => interval,
  pulse(cast) {
    if (cast.buff.amount >= countOf(cast.data[0]) || !cast.game.units.isInWorld(cast.caster)) return;
    cast.buff.amount++;
    summon(cast, { at: cast.point, seconds: 0, buff: FORAGING });
  },
  ended: (cast) => limitSummons(cast, 0),
});

const locustSwarm = spell("AUls", {
  order: "locustswarm",
  aim: "none",
  effect(cast) {
    removeBuff(cast.game, cast.caster, SWARMING);
    applyBuff(cast, cast.caster, SWARMING, { seconds: cast.ability.duration });
  },
});

/** Maps give it to the unseen units that cast their spells. */
const untouchable = passive("Aloc", { stats: makeUntouchable });

export const LOCUSTS = [locustSwarm, unlisted(untouchable)];
