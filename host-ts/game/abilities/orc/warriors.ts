// The skills of the barracks' and the totem's fighters, and of the buildings.
import { grant } from "../../economy/stock.ts";
import { distanceBetween } from "../../geometry.ts";
import { RESOURCES, type Resource } from "../../players.ts";
import {
  aimedAt,
  applyBuff,
  defineBuff,
  defineField,
  happensPercent,
  harm,
  harmAll,
  hasten,
  isFoe,
  passive,
  show,
  spell,
  targetsAround,
  unlisted,
  victimsAround,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";

/** By player, the plunder that is still too little to pay out. */
const plunder = defineState("plunder", () => new Map<number, Record<Resource, number>>());

const pillage = passive("Asal", {
  dealt(cast, { target, amount }) {
    const { game, owner, caster } = cast;
    const [salvage, step] = cast.data;
    if (!game.units.exists(target) || !isFoe(cast, target)) return;
    const { definition, life, isStructure } = game.units.statsOf(target);
    const share = Math.min(amount / life, 1) * salvage;
    if (!isStructure || !(share > 0 && share < Infinity)) return;
    const held = plunder(game).get(owner) ?? { gold: 0, lumber: 0 };
    plunder(game).set(owner, held);
    for (const resource of RESOURCES) {
      held[resource] += definition.price[resource] * share;
      if (held[resource] < step) continue;
      const whole = Math.floor(held[resource]);
      held[resource] -= whole;
      grant(game, owner, resource, whole, caster);
    }
  },
});

const RAGING = defineBuff("berserk", {
  polarity: "positive",
  isPhysical: true,
  stats: (stats, { data: [move, attack] }) => hasten(stats, move, attack),
  taking({ data: [, , taken] }, blow) {
    blow.amount *= 1 + taken;
  },
});

const berserk = spell("Absk", {
  order: "berserk",
  aim: "none",
  isInstant: true,
  effect: (cast) => applyBuff(cast, cast.caster, RAGING),
});

/** It burns at its full heat for the hero duration, and lower for the rest. */
const spreadOil = defineField("burning oil", {
  interval: ({ ability, data: [, full, , late] }, age) => (age + full <= ability.heroDuration ? full : late),
  pulse(cast, age) {
    const [full, , late, , toBuildings, most] = cast.data;
    harmAll(cast, targetsAround(cast), age <= cast.ability.heroDuration ? full : late, { most, toBuildings });
  },
});

const burningOil = passive("Abof", {
  landed: (cast, _, { x, y }) => spreadOil(aimedAt(cast, { x, y }), cast.ability.duration),
});

const pulverize = passive("Awar", {
  dealt(cast) {
    const { game, point } = cast;
    const [chance, damage, fullRadius, halfRadius] = cast.data;
    if (!happensPercent(game, chance)) return;
    show(cast, "caster", cast.caster);
    for (const unit of victimsAround(cast, point, Math.max(fullRadius, halfRadius))) {
      const gap = distanceBetween(point, game.units.positionOf(unit)) - game.units.radiusOf(unit);
      harm(cast, unit, gap <= fullRadius ? damage : damage / 2, "universal");
    }
  },
});

/** Spikes and fortified armour are the work of their research. */
const defences = passive("Aspi Arbr");

/** Wards have it. */
const bodiless = passive("Aeth", {
  stats(stats, { data: [keepsShape, givesWay] }) {
    stats.isBodiless = true;
    stats.keepsShape ||= keepsShape !== 0;
    stats.blocksBuilding = givesWay === 0;
  },
});

export const WARRIOR_SKILLS = [
  pillage,
  berserk,
  burningOil,
  pulverize,
  ...[defences, bodiless].map(unlisted),
];
