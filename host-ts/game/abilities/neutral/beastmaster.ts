import { SLOT_MASK } from "../../../core/codes.ts";
import {
  aimedAt,
  applyBuff,
  defineBuff,
  defineWave,
  harmAll,
  hasten,
  limitSummons,
  pointTowards,
  randomPointIn,
  show,
  spell,
  summon,
  victimsAround,
} from "../../spells/index.ts";

const STAMPEDE_SPEED = 500;

/** A new bear or hawk takes the place of the last. */
function call(code: string, order: string, isOnlyOne: boolean) {
  return spell(code, {
    order,
    aim: "none",
    effect(cast) {
      if (isOnlyOne) limitSummons(cast, 0);
      summon(cast, { count: cast.data[0] });
    },
  });
}

const sendBeast = defineWave("stampede", (cast, unit, earlierHits) => {
  const [, , damage, radius] = cast.data;
  if (earlierHits > 0) return;
  show(cast, "special", unit);
  harmAll(cast, victimsAround(cast, cast.game.units.positionOf(unit), radius), damage);
});

const stampede = spell("ANst", {
  order: "stampede",
  aim: "point",
  channel: {
    interval: ({ data: [perSecond] }) => 1 / perSecond,
    pulse(cast) {
      const [, radius] = cast.data;
      const distance = cast.ability.area;
      const aim = randomPointIn(cast, pointTowards(cast, distance), distance / 2);
      sendBeast(aimedAt(cast, aim), {
        distance,
        startRadius: radius,
        endRadius: radius,
        speed: STAMPEDE_SPEED,
      });
    },
  },
});

const FRENZIED = defineBuff("frenzy", {
  polarity: "positive",
  stats(stats, { data: [attack, move, growth] }) {
    hasten(stats, move, attack);
    stats.sizeFactor += growth;
  },
});

const frenzy = spell("Afzy", {
  order: "frenzy",
  aim: "none",
  isInstant: true,
  effect: (cast) => applyBuff(cast, cast.caster, FRENZIED),
  autocast: ({ game, caster }) => (game.core.views.units.target[caster & SLOT_MASK] === 0 ? undefined : {}),
});

export const BEASTMASTER = [
  call("ANsg", "summongrizzly", true),
  call("ANsq", "summonquillbeast", false),
  call("ANsw", "summonwareagle", true),
  call("ANwm", "wateryminion", false),
  stampede,
  frenzy,
];
