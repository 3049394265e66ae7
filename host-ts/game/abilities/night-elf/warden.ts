import { consumeCorpse } from "../../combat/corpses.ts";
import { distanceBetween, type Point } from "../../geometry.ts";
import {
  AT_A_CORPSE,
  aimedAt,
  applyBuff,
  type Cast,
  casterPlace,
  combined,
  corpsesAround,
  defineBuff,
  defineMissile,
  foesAround,
  harm,
  hasten,
  limitSummons,
  nearest,
  passive,
  pointTowards,
  setBuffStep,
  showFigure,
  spell,
  summon,
  summonsOf,
  teleport,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";
import { fogStateAt } from "../../vision/sight.ts";

/** Shadow Strike's slowing wears off in so many steps, one at each pulse. */
const STEPS_OF_VENOM = 5;
const MOST_DECAY_POWER = 8;

const throwKnife = defineMissile("knife", (cast, damage) => harm(cast, cast.target, damage));

const fanOfKnives = spell("AEfk", {
  order: "fanofknives",
  aim: "none",
  effect(cast) {
    const [damage, mostDamage, mostTargets] = cast.data;
    const all = foesAround(cast);
    const struck = mostTargets > 0 ? nearest(cast, all, cast.point, mostTargets) : all;
    const amount = mostDamage > 0 ? Math.min(damage, mostDamage / struck.length) : damage;
    for (const unit of struck) throwKnife(aimedAt(cast, unit), { amount });
  },
});

function blinkEnd(cast: Cast): Point {
  return pointTowards(cast, Math.min(distanceBetween(casterPlace(cast), cast.point), cast.data[0]));
}

const blink = spell("AEbl", {
  order: "blink",
  aim: "point",
  hasOwnArt: true,
  check(cast) {
    if (distanceBetween(casterPlace(cast), cast.point) < cast.data[1]) return "UnderRange";
    return fogStateAt(cast.game, blinkEnd(cast), cast.owner) === "masked" ? "Mustexplore" : undefined;
  },
  effect: (cast) => teleport(cast, cast.caster, blinkEnd(cast)),
});

/** Its `step` counts the pulses so far. */
const ENVENOMED = defineBuff("shadow strike", {
  polarity: "negative",
  resistsDispel: true,
  stats(stats, { data: [, move, attack, decayPower], step }) {
    let strength = 1;
    for (let power = Math.min(decayPower, MOST_DECAY_POWER); power >= 1; power--)
      strength *= 1 - step / STEPS_OF_VENOM;
    hasten(stats, -move * strength, -attack * strength);
  },
  interval: ({ ability }) => ability.castTime,
  pulse(cast) {
    setBuffStep(cast.game, cast.buff, Math.min(cast.buff.step + 1, STEPS_OF_VENOM));
    harm(cast, cast.target, cast.data[0]);
  },
});

const shadowStrike = spell("AEsh", {
  order: "shadowstrike",
  aim: "unit",
  isMissile: true,
  windUp: () => 0,
  effect(cast) {
    showFigure(cast.game, "damage", harm(cast, cast.target, cast.data[4]), cast.target);
    applyBuff(cast, cast.target, ENVENOMED);
  },
});

const vengeance = spell("AEsv", {
  order: "spiritofvengeance",
  aim: "none",
  effect(cast) {
    limitSummons(cast, 0);
    summon(cast, { count: cast.data[0] });
  },
});

/** The avatar's own spell, which raises spirits from the dead. */
const raiseSpirit = combined(
  spell("Avng", {
    ...AT_A_CORPSE,
    order: "vengeance",
    effect(cast) {
      const [first, second, , , most] = cast.data;
      const [, , firstType, secondType] = cast.ability.dataTexts;
      consumeCorpse(cast.game, cast.target);
      summon(cast, { typeId: firstType, count: first, at: cast.point });
      summon(cast, { typeId: secondType, count: second, at: cast.point });
      if (most > 0) limitSummons(cast, most);
    },
    autocast: (cast) =>
      summonsOf(cast).length < cast.data[4] && corpsesAround(cast).length > 0 ? {} : undefined,
  }),
  passive("Avng", {
    died(cast) {
      if (cast.data[5]) for (const spirit of summonsOf(cast)) killUnit(cast.game, spirit);
    },
  }),
);

export const WARDEN = [fanOfKnives, blink, shadowStrike, vengeance, raiseSpirit];
