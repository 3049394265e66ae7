import type { Handle } from "../../commands.ts";
import {
  AT_A_CORPSE,
  applyBuff,
  type Cast,
  combined,
  defineBuff,
  defineWave,
  harm,
  intervalOf,
  limitSummons,
  passive,
  show,
  spell,
  stun,
  summonsOf,
} from "../../spells/index.ts";
import { corpseInFight, raiseFromCorpse } from "./necromancer.ts";

const TOSS_HEIGHT = 200;

function land(cast: Cast, unit: Handle): void {
  harm(cast, unit, cast.data[2]);
  stun(cast, unit);
}

const TOSSED = defineBuff("tossed", {
  polarity: "negative",
  resistsDispel: true,
  stats(stats) {
    stats.isPaused = true;
    stats.isInvulnerable = true;
    stats.moveHeight += TOSS_HEIGHT;
  },
  ended(cast, why) {
    if (why === "expired") land(cast, cast.target);
  },
});

const sendSpikes = defineWave("impale", (cast, unit) => {
  const [, , , seconds] = cast.data;
  show(cast, "target", unit);
  if (seconds > 0) applyBuff(cast, unit, TOSSED, { seconds });
  else land(cast, unit);
});

const impale = spell("AUim", {
  order: "impale",
  aim: "point",
  effect(cast) {
    const [distance, seconds] = cast.data;
    // Its area is the whole width of the line.
    const radius = cast.ability.area / 2;
    sendSpikes(cast, {
      distance,
      startRadius: radius,
      endRadius: radius,
      speed: distance / intervalOf(seconds),
    });
  },
});

const spikedCarapace = passive("AUts", {
  wearsArt: true,
  stats(stats, { data: [, , armor] }) {
    stats.armor += armor;
  },
  taking(cast, blow) {
    const [returned, received] = cast.data;
    const { isAttack, isRanged, attacker } = blow.source;
    if (!isAttack || isRanged) return;
    if (!cast.game.units.statsOf(cast.caster).isIllusion)
      harm(cast, attacker, blow.amount * returned, "universal");
    blow.amount *= received;
  },
});

function mostBeetles({ data: [, , , , most] }: Cast): number {
  return most > 0 ? most : Infinity;
}

const carrionBeetles = combined(
  spell("AUcb", {
    ...AT_A_CORPSE,
    order: "carrionscarabs",
    effect(cast) {
      raiseFromCorpse(cast);
      limitSummons(cast, mostBeetles(cast));
    },
    autocast: (cast) => (summonsOf(cast).length < mostBeetles(cast) ? corpseInFight(cast) : undefined),
  }),
  passive("AUcb", {
    died(cast) {
      const [, , , , , dieWithHim] = cast.data;
      if (dieWithHim) limitSummons(cast, 0);
    },
  }),
);

export const CRYPT_LORD = [impale, spikedCarapace, carrionBeetles];
