import {
  applyBuff,
  buffOf,
  type Cast,
  casterPlace,
  countOf,
  defineBuff,
  defineDelay,
  defineIllusion,
  dispelBuffs,
  happens,
  happensPercent,
  harmAll,
  harmScenery,
  hasten,
  intervalOf,
  isFriend,
  isTarget,
  limitSummons,
  makeMagicImmune,
  passive,
  setBuffStep,
  show,
  showFigure,
  spell,
  type Traits,
  victimsAround,
} from "../../spells/index.ts";
import { ticksIn } from "../../timers.ts";

const FADED = 1;
/** After a critical strike, which does not multiply it. */
const BACKSTAB_ORDER = 1;
const WHIRL_INTERVAL = 0.25;

const WIND_WALKING = defineBuff("wind walk", {
  polarity: "positive",
  resistsDispel: true,
  breaksOn: ["attack", "cast"],
  stageOrder: BACKSTAB_ORDER,
  stats(stats, { data: [, speed], step }) {
    hasten(stats, speed);
    stats.isPeaceable = true;
    stats.isBodiless = true;
    if (step === FADED) stats.isInvisible = true;
  },
  striking(cast, blow) {
    const [, , damage, backstabs] = cast.data;
    if (!backstabs || !isTarget(cast, blow.target)) return;
    blow.amount += damage;
    showFigure(cast.game, "damage", blow.amount, cast.target);
  },
});

const fadeAfter = defineDelay("wind walk", ({ game, caster, data: [seconds] }) => {
  const buff = buffOf(game, caster, WIND_WALKING);
  if (buff && game.tick - buff.began >= ticksIn(seconds)) setBuffStep(game, buff, FADED);
});

const windWalk = spell("AOwk", {
  order: "windwalk",
  aim: "none",
  isInstant: true,
  effect(cast) {
    applyBuff(cast, cast.caster, WIND_WALKING);
    fadeAfter(cast, cast.data[0]);
  },
});

const conjureImage = defineIllusion("mirror image", ([, dealt, taken]) => ({ dealt, taken }));

/** He and his images step out round a ring, and chance picks which place is his. */
function split(cast: Cast): void {
  const { game, caster, ability } = cast;
  const { calls } = game.core;
  const centre = casterPlace(cast);
  const count = countOf(cast.data[0]) + 1;
  const own = calls.randomBelow(count);
  for (let index = 0; index < count; index++) {
    const angle = calls.facingOf(caster) + Math.PI / 2 + (2 * Math.PI * index) / count;
    const radius = Math.max(ability.range, 0);
    const place = {
      x: centre.x + radius * calls.cosineOf(angle),
      y: centre.y + radius * calls.sineOf(angle),
    };
    if (index === own) {
      calls.teleportUnit(caster, place.x, place.y);
      show(cast, "special", caster);
    } else {
      conjureImage(cast, caster, place);
    }
  }
}

const SPLITTING = defineBuff("splitting", {
  polarity: "neutral",
  stats(stats) {
    Object.assign(stats, { isPaused: true, isInvulnerable: true, isInvisible: true });
  },
  ended(cast, why) {
    if (why === "expired" && cast.game.units.isInWorld(cast.caster)) split(cast);
  },
});

const mirrorImage = spell("AOmi", {
  order: "mirrorimage",
  aim: "none",
  effect(cast) {
    const [, , , delay] = cast.data;
    limitSummons(cast, 0);
    dispelBuffs(cast.game, cast.caster);
    applyBuff(cast, cast.caster, SPLITTING, { id: "", seconds: intervalOf(delay) });
  },
});

/** Drunken Brawler has the same data. */
const CRITICAL_STRIKE: Traits = {
  striking(cast, blow) {
    const [chance, factor, bonus, , isSure] = cast.data;
    if (!isTarget(cast, blow.target) || isFriend(cast, blow.target) || !happensPercent(cast.game, chance))
      return;
    blow.amount = blow.amount * (factor > 0 ? factor : 1) + bonus;
    if (isSure) blow.isSure = true;
    showFigure(cast.game, "damage", blow.amount, cast.caster);
  },
  struck({ game, data: [, , , chanceToEvade] }, blow) {
    if (happens(game, chanceToEvade)) blow.isMissed = true;
  },
};

/** He walks on as he whirls. */
const WHIRLING = defineBuff("blade storm", {
  polarity: "neutral",
  stats(stats, { data: [, magicFactor] }) {
    makeMagicImmune(stats, magicFactor);
    Object.assign(stats, { isDisarmed: true, isSilenced: true });
  },
  interval: () => WHIRL_INTERVAL,
  pulse(cast) {
    if (!cast.game.units.isInWorld(cast.target)) return;
    const damage = cast.data[0] * WHIRL_INTERVAL;
    harmAll(cast, victimsAround(cast), damage);
    harmScenery(cast, damage);
  },
});

const bladeStorm = spell("AOww", {
  order: "whirlwind",
  aim: "none",
  isInstant: true,
  effect(cast) {
    dispelBuffs(cast.game, cast.caster, "negative");
    applyBuff(cast, cast.caster, WHIRLING, { seconds: cast.ability.duration });
  },
});

export const BLADE_MASTER = [windWalk, mirrorImage, passive("AOcr", CRITICAL_STRIKE), bladeStorm];
