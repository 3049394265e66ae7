import { SLOT_MASK } from "../../../core/codes.ts";
import {
  aimedAt,
  applyBuff,
  casterPlace,
  defineBuff,
  defineDelay,
  defineWave,
  harmAll,
  harmScenery,
  hasten,
  limitSummons,
  pointTowards,
  show,
  spell,
  summon,
  victimsAround,
} from "../../spells/index.ts";

const STAMPEDE_SPEED = 500;
const LANES = 64;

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

const burstAfter = defineDelay("stampede", (cast) => {
  const [, , damage, radius] = cast.data;
  harmAll(cast, victimsAround(cast, cast.point, radius), damage);
  harmScenery(cast, damage, cast.point, radius);
});

const sendBeast = defineWave("stampede", (cast, unit, earlierHits) => {
  if (earlierHits > 0) return;
  show(cast, "special", unit);
  burstAfter(aimedAt(cast, cast.game.units.positionOf(unit)), cast.data[4]);
});

/** The herd runs abreast, on a front as wide as the area. */
const stampede = spell("ANst", {
  order: "stampede",
  aim: "point",
  channel: {
    interval: ({ data: [perSecond] }) => 1 / perSecond,
    pulse(cast) {
      const [, radius] = cast.data;
      const distance = cast.ability.area;
      const [origin, ahead] = [casterPlace(cast), pointTowards(cast, 1)];
      const aside = distance * (cast.game.core.calls.randomBelow(LANES + 1) / LANES - 0.5);
      sendBeast(cast, {
        from: { x: origin.x - (ahead.y - origin.y) * aside, y: origin.y + (ahead.x - origin.x) * aside },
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
