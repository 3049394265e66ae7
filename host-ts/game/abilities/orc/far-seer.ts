import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type Cast,
  chainOf,
  defineBuff,
  harm,
  harmScenery,
  hasten,
  isFoe,
  isFriend,
  limitSummons,
  show,
  showBeam,
  spell,
  summon,
  targetsAround,
} from "../../spells/index.ts";
import { revealArea } from "../../vision/fog-modifiers.ts";

const TREMOR_INTERVAL = 0.5;

/** Data A is the figure for the first of a chain, B its length, and C the share that is lost at each leap. */
export function leapAlong(
  cast: Cast,
  suits: (unit: Handle) => boolean,
  touch: (unit: Handle, amount: number) => void,
): void {
  const [first, count, loss] = cast.data;
  const chain = cast.game.units.isAlive(cast.target) ? chainOf(cast, count, suits) : [];
  let amount = first;
  for (const [index, unit] of chain.entries()) {
    showBeam(cast, chain[index - 1] ?? cast.caster, unit, index);
    if (index > 0) show(cast, "target", unit);
    touch(unit, amount);
    amount *= 1 - loss;
  }
}

const chainLightning = spell("AOcl", {
  order: "chainlightning",
  aim: "unit",
  effect(cast) {
    const conducts = (unit: Handle) => {
      const { isMagicImmune, isInvisible } = cast.game.units.statsOf(unit);
      return isFoe(cast, unit) && !isMagicImmune && !isInvisible;
    };
    leapAlong(cast, conducts, (unit, damage) => harm(cast, unit, damage));
  },
});

const farSight = spell("AOfs", {
  order: "farsight",
  aim: "point",
  effect: ({ game, owner, point: { x, y }, ability, data: [detects] }) =>
    revealArea(game, owner, { x, y, radius: ability.area }, ability.duration, detects),
});

const spiritWolves = spell("AOsf", {
  order: "spiritwolf",
  aim: "none",
  effect(cast) {
    limitSummons(cast, 0);
    summon(cast, { count: cast.data[1] });
  },
});

const SHAKEN = defineBuff("earthquake", {
  polarity: "negative",
  resistsDispel: true,
  stats: (stats, { data: [, , slowing] }) => hasten(stats, -slowing),
});

function tremble(cast: Cast, count: number): void {
  const { game, ability, point } = cast;
  const [delay, damagePerSecond, , finalArea] = cast.data;
  const age = count * TREMOR_INTERVAL;
  if (age < delay) return;
  const radius = ability.area + (finalArea > 0 ? ((finalArea - ability.area) * age) / ability.duration : 0);
  const damage = damagePerSecond * TREMOR_INTERVAL;
  for (const unit of targetsAround(cast, point, radius)) {
    if (game.units.statsOf(unit).isStructure) harm(cast, unit, damage);
    else if (!isFriend(cast, unit)) applyBuff(cast, unit, SHAKEN, { seconds: 2 * TREMOR_INTERVAL });
  }
  harmScenery(cast, damage, point, radius);
}

const earthquake = spell("AOeq", {
  order: "earthquake",
  aim: "point",
  channel: { interval: () => TREMOR_INTERVAL, pulse: tremble },
});

export const FAR_SEER = [chainLightning, farSight, spiritWolves, earthquake];
