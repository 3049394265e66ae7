import { killWithoutBounty } from "../../combat/bounty.ts";
import { grant } from "../../economy/stock.ts";
import {
  applyBuff,
  checkCreepLevel,
  defineBuff,
  harm,
  hasten,
  heal,
  morph,
  spell,
  targetsAround,
  victimsAround,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";

const healingSpray = spell("ANhs", {
  order: "healingspray",
  aim: "point",
  channel: {
    pulses: ({ data: [, , , , , waves] }) => waves,
    interval: ({ data: [, seconds] }) => seconds,
    pulse(cast) {
      const [life, , , most, toBuildings] = cast.data;
      const wet = targetsAround(cast);
      const each = most > 0 ? Math.min(life, most / wet.length) : life;
      for (const unit of wet)
        heal(cast.game, unit, cast.game.units.statsOf(unit).isStructure ? each * toBuildings : each);
    },
  },
});

/** The other form has the speeds. */
const battleTonic = morph("ANcr", {
  order: "chemicalrage",
  offOrder: "unchemicalrage",
  canEndKey: "CanDeactivateChemicalRage",
});

/** Deals its `amount` at each pulse. */
const ETCHED = defineBuff("acid", {
  polarity: "negative",
  resistsDispel: true,
  stats(stats, { data: [move, attack, armor] }) {
    hasten(stats, -move, -attack);
    stats.armor -= armor;
  },
  interval: ({ data: [, , , , , seconds] }) => seconds,
  pulse: (cast) => harm(cast, cast.target, cast.buff.amount),
});

const acidFlask = spell("ANab", {
  order: "acidbomb",
  aim: "unit",
  isMissile: true,
  effect(cast) {
    const [, , , onTarget, onOthers] = cast.data;
    for (const unit of victimsAround(cast))
      applyBuff(cast, unit, ETCHED, { amount: unit === cast.target ? onTarget : onOthers });
  },
});

const turnToGold = spell("ANtm", {
  order: "transmute",
  aim: "unit",
  isMissile: true,
  check: (cast) => checkCreepLevel(cast, cast.data[2]),
  effect({ game, caster, owner, target, data: [goldShare, lumberShare, , allowsBounty] }) {
    const { price } = game.units.definitionOf(target);
    grant(game, owner, "gold", Math.max(Math.floor(price.gold * goldShare), 0), target);
    grant(game, owner, "lumber", Math.max(Math.floor(price.lumber * lumberShare), 0), target);
    (allowsBounty ? killUnit : killWithoutBounty)(game, target, caster);
  },
});

export const ALCHEMIST = [healingSpray, battleTonic, acidFlask, turnToGold];
