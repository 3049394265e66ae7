import {
  aimedAt,
  applyBuff,
  type Cast,
  chooseUnit,
  defineBuff,
  defineField,
  defineMissile,
  type FieldRules,
  harm,
  harmAll,
  harmScenery,
  hasten,
  isInOtherForm,
  isTarget,
  limitSummons,
  passive,
  setLifeShare,
  spell,
  summon,
  targetsAround,
  treesAround,
} from "../../spells/index.ts";
import { changeType } from "../../units/lifecycle.ts";
import { DRAIN } from "./drain.ts";

/** A phoenix that is burning itself up is looked at this often. */
const REBIRTH_INTERVAL = 0.25;
/** After any shield has had its share of a blow. */
const LAST_STAGE = 100;

/** It burns fiercely for the hero duration, and then smoulders. Burning Oil has the same data. */
const FLAMES: FieldRules = {
  interval: ({ ability, data: [, early, , late] }, age) =>
    age + early / 2 <= ability.heroDuration ? early : late,
  pulse(cast, age) {
    const [early, interval, late, , toBuildings, most] = cast.data;
    // Intervals are rounded to ticks, so the last fierce pulse may come a little late.
    const isFierce = age <= cast.ability.heroDuration + interval / 2;
    harmAll(cast, targetsAround(cast), isFierce ? early : late, { toBuildings, most });
    harmScenery(cast, isFierce ? early : late);
  },
};

const kindle = defineField("flame strike", FLAMES);

const flameStrike = spell("AHfs", {
  order: "flamestrike",
  aim: "point",
  effect(cast) {
    kindle(cast, cast.ability.duration);
    for (const tree of treesAround(cast)) if (isTarget(cast, tree)) cast.game.destructables.kill(tree);
  },
});

const BANISHED = defineBuff("banish", {
  polarity: "negative",
  stats(stats, { data: [move, attack] }) {
    stats.isEthereal = true;
    hasten(stats, -move, -attack);
  },
});

const banish = spell("AHbn", {
  order: "banish",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, BANISHED),
});

const phoenix = spell("AHpx", {
  order: "summonphoenix",
  aim: "none",
  effect(cast) {
    limitSummons(cast, 0);
    summon(cast, { count: cast.data[0] });
  },
});

const HATCHING = defineBuff("phoenix egg", {
  polarity: "neutral",
  isTimedBar: true,
  ended({ game, target, ability }, why) {
    if (why !== "expired") return;
    changeType(game, target, ability.dataTexts[0]);
    setLifeShare(game, target, 1);
  },
});

/** Gives false if it is an egg already, or can become none. */
function layEgg(cast: Cast): boolean {
  const { game, caster, ability } = cast;
  if (isInOtherForm(cast)) return false;
  changeType(game, caster, ability.unitTypes[0] ?? "");
  if (!isInOtherForm(cast)) return false;
  setLifeShare(game, caster, 1);
  applyBuff(cast, caster, HATCHING, { seconds: ability.heroDuration });
  return true;
}

/** It never dies as a bird, so it stays the same unit and gives nobody a kill. */
const rebirth = passive("Aphx", {
  stageOrder: LAST_STAGE,
  absorbing(cast, blow) {
    if (blow.amount >= cast.game.units.lifeOf(cast.caster) && layEgg(cast)) blow.amount = 0;
  },
  interval: () => REBIRTH_INTERVAL,
  pulse(cast) {
    const { units } = cast.game;
    const burnedSoon = -units.statsOf(cast.caster).lifeRegeneration * 2 * REBIRTH_INTERVAL;
    if (units.lifeOf(cast.caster) <= burnedSoon) layEgg(cast);
  },
});

const SINGED = defineBuff("phoenix fire", {
  polarity: "negative",
  defaultId: "Bpxf",
  pulse: (cast) => harm(cast, cast.target, cast.data[1]),
});

const shedEmber = defineMissile("phoenix fire", (cast) => {
  harm(cast, cast.target, cast.data[0]);
  if (cast.ability.duration > 0) applyBuff(cast, cast.target, SINGED);
});

const phoenixFire = passive("Apxf", {
  interval: ({ ability }) => ability.cooldown,
  pulse(cast) {
    const target = chooseUnit(cast, { side: "enemies", lacking: SINGED, radius: cast.ability.area })?.target;
    if (target) shedEmber(aimedAt(cast, target));
  },
});

/** Maps use it to hang a model on a unit. */
const sphere = passive("Asph", { wearsArt: true });
/** `isResistant` looks for it. */
const resistantSkin = passive("Arsk");

export const BLOOD_MAGE = [flameStrike, banish, DRAIN, phoenix, rebirth, phoenixFire, sphere, resistantSkin];
