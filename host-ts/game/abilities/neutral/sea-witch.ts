import { distanceBetween } from "../../geometry.ts";
import { isIdle, issueOrder } from "../../orders/dispatch.ts";
import {
  applyBuff,
  arrow,
  aura,
  casterPlace,
  defineBuff,
  defineSlowing,
  endBuff,
  harm,
  hasBuff,
  hasten,
  isFoe,
  limitSummons,
  manaOf,
  nearest,
  passive,
  pointTowards,
  randomPointIn,
  showBeam,
  spell,
  summon,
  takeMana,
  targetsInLine,
  toggle,
  victimsAround,
} from "../../spells/index.ts";
import { WHIRLED_FAST } from "../night-elf/casters.ts";

const forkedLightning = spell("ANfl", {
  order: "forkedlightning",
  aim: "unit",
  effect(cast) {
    const [damage, count, distance, endRadius] = cast.data;
    const from = casterPlace(cast);
    const cone = targetsInLine(cast, from, pointTowards(cast, distance), cast.ability.area, endRadius);
    const others = cone.filter((unit) => unit !== cast.target && isFoe(cast, unit));
    for (const unit of [cast.target, ...nearest(cast, others, cast.point, count - 1)]) {
      showBeam(cast, cast.caster, unit);
      harm(cast, unit, damage);
    }
  },
});

const frost = defineSlowing("frost arrow", {}, ([, move, attack]) => ({ move, attack }));

const frostArrows = arrow("AHca", {
  order: "coldarrowstarg",
  onOrder: "coldarrows",
  offOrder: "uncoldarrows",
  striking({ data: [damage] }, blow) {
    blow.amount += damage;
  },
  dealt: (cast) => frost(cast, cast.target),
});

/** Data A is the damage that a point of mana stops. */
const manaShield = toggle("ANms", {
  order: "manashieldon",
  offOrder: "manashieldoff",
  taking({ game, target, buff, data: [perMana, share] }, blow) {
    if (!(perMana > 0)) return;
    blow.amount -= takeMana(game, target, (blow.amount * Math.min(share, 1)) / perMana) * perMana;
    if (manaOf(game, target) <= 0) endBuff(game, target, buff, "broken");
  },
});

const tornado = spell("ANto", {
  order: "tornado",
  aim: "point",
  effect: (cast) => summon(cast, { at: cast.point }),
  channel: { ended: (cast) => limitSummons(cast, 0) },
});

const draggingWind = aura("Aasl", {
  stats: (stats, { data: [move, attack] }) => hasten(stats, move, attack),
});

const tearingWind = passive("Atdg", {
  pulse(cast) {
    const [far, middleRadius, middle, nearRadius, near] = cast.data;
    for (const building of victimsAround(cast)) {
      const gap =
        distanceBetween(cast.point, cast.game.units.positionOf(building)) -
        cast.game.units.radiusOf(building);
      const beyondNear = gap <= middleRadius ? middle : far;
      harm(cast, building, nearRadius > 0 && gap <= nearRadius ? near : beyondNear, "universal");
    }
  },
});

/** So that one unit is not kept in the air for good. */
const LATELY_LIFTED = defineBuff("lately lifted", { polarity: "neutral" });

const liftingWind = passive("Atsp", {
  interval: ({ data: [, seconds] }) => seconds,
  pulse(cast) {
    const { game, ability } = cast;
    const fresh = victimsAround(cast).filter((unit) => !hasBuff(game, unit, LATELY_LIFTED));
    for (const unit of nearest(cast, fresh, cast.point, 1)) {
      applyBuff(cast, unit, WHIRLED_FAST);
      applyBuff(cast, unit, LATELY_LIFTED, { seconds: Math.max(cast.data[0], 1), id: ability.buffs[1] });
    }
  },
});

const wanderingWind = passive("Atwa", {
  interval: ({ ability }) => ability.duration,
  pulse(cast) {
    const { game, caster, point, ability } = cast;
    const reach = game.units.statsOf(caster).speed * ability.duration;
    if (isIdle(game, caster))
      issueOrder(game, caster, { name: "move", point: randomPointIn(cast, point, reach) });
  },
});

export const SEA_WITCH = [
  forkedLightning,
  frostArrows,
  manaShield,
  tornado,
  draggingWind,
  tearingWind,
  liftingWind,
  wanderingWind,
];
