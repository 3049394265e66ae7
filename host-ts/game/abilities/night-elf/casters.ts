// The spells of the dryad, the druids and the faerie dragon.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { distanceBetween } from "../../geometry.ts";
import { isAutocastOn } from "../../orders/autocast.ts";
import { issueOrder } from "../../orders/dispatch.ts";
import type { Refusal } from "../../orders/order.ts";
import {
  addDamageShare,
  applyBuff,
  type BuffCast,
  type BuffRules,
  buffOf,
  buffsOf,
  type Cast,
  castOfBuff,
  chooseUnit,
  combined,
  defineBuff,
  dispel,
  entry,
  foeInFight,
  foesAround,
  giveMana,
  harmAll,
  hasBuff,
  heal,
  hearersOf,
  isFoe,
  isMagic,
  kindOf,
  missingManaOf,
  morph,
  type Polarity,
  passive,
  removeBuff,
  showBeam,
  spell,
  takeMana,
  targetsAround,
  twoFaced,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";

/** Rejuvenation's flags for what may be full. */
const MAY_BE_FULL = { life: 1, mana: 2 };
const CYCLONE_HEIGHT = 300;

function unwantedOn(cast: Cast, unit: Handle): Polarity {
  return isFoe(cast, unit) ? "positive" : "negative";
}

function hasUnwantedMagic(cast: Cast, unit: Handle): boolean {
  return buffsOf(cast.game, unit).some(
    (buff) => isMagic(buff) && kindOf(buff).polarity === unwantedOn(cast, unit),
  );
}

const abolishMagic = spell("Aadm", {
  order: "autodispel",
  aim: "unit",
  check({ game, target }) {
    const hasMagic =
      target > 0 && (buffsOf(game, target).some(isMagic) || game.units.statsOf(target).isSummoned);
    return hasMagic ? undefined : "Dispelmagictarget";
  },
  effect(cast) {
    const [mana, toSummoned] = cast.data;
    const isEnemy = isFoe(cast, cast.target);
    takeMana(cast.game, cast.target, isEnemy ? mana : 0);
    dispel(cast, cast.target, isEnemy ? toSummoned : 0, unwantedOn(cast, cast.target));
  },
  autocast(cast) {
    const { game } = cast;
    // Most of the hundreds in range have no magic on them at all, which is quick to see.
    const suits = (unit: Handle) =>
      (buffsOf(game, unit).length > 0 || game.units.statsOf(unit).isSummoned) && hasUnwantedMagic(cast, unit);
    return chooseUnit(cast, { side: "friends", suits }) ?? chooseUnit(cast, { side: "enemies", suits });
  },
});

const ROARED = defineBuff("roar", {
  polarity: "positive",
  stats(stats, { data: [damage, armor, life, mana] }) {
    addDamageShare(stats, damage);
    stats.armor += armor;
    stats.lifeRegeneration += life;
    stats.manaRegeneration += mana;
  },
});

const roar = spell("Aroa", {
  order: "roar",
  aim: "none",
  effect(cast) {
    for (const unit of hearersOf(cast, targetsAround(cast))) applyBuff(cast, unit, ROARED);
  },
});

/** Gives its `amount` of life over its duration, and Data B of mana if `step` is 1. */
export const MENDING = defineBuff("mending", {
  polarity: "positive",
  pulse({ game, target, buff, data }) {
    const share = TICKS_PER_SECOND / Math.max(buff.ends - buff.began, TICKS_PER_SECOND);
    heal(game, target, buff.amount * share);
    giveMana(game, target, data[1] * buff.step * share);
  },
});

function checkMending({ game, data: [, mana, mayBeFull] }: Cast, unit: Handle): Refusal | undefined {
  if (!(mayBeFull & MAY_BE_FULL.life) && game.units.missingLifeOf(unit) <= 0) return "HPmaxed";
  return mana > 0 && !(mayBeFull & MAY_BE_FULL.mana) && missingManaOf(game, unit) <= 0
    ? "Manamaxed"
    : undefined;
}

function mending(aim: "unit" | "none", patientOf: (cast: Cast) => Handle) {
  return spell(`Arej ${aim}`, {
    order: "rejuvination",
    aim,
    check: (cast) => checkMending(cast, patientOf(cast)),
    effect: (cast) => applyBuff(cast, patientOf(cast), MENDING, { amount: cast.data[0], step: 1 }),
  }).behaviour;
}

const mendOther = mending("unit", ({ target }) => target);
const mendSelf = mending("none", ({ caster }) => caster);

const rejuvenation = entry("Arej", {
  ...mendOther,
  ordersFor: ({ data: [, , , needsNoTarget] }) => (needsNoTarget ? mendSelf : mendOther).orders,
});

/** Its `step` is the player who sees the bearer. */
const MARKED = defineBuff("faerie fire", {
  polarity: "negative",
  stats(stats, { data: [armor], step }) {
    stats.armor -= armor;
    stats.sharesSightWith |= 1 << step;
  },
});

const faerieFire = spell("Afae", {
  order: "faeriefire",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, MARKED, { step: cast.owner }),
  autocast: (cast) =>
    cast.data[1] ? chooseUnit(cast, { side: "enemies", lacking: MARKED }) : foeInFight(MARKED)(cast),
});

const ALOFT: BuffRules = {
  polarity: "negative",
  stats(stats) {
    stats.isPaused = true;
    stats.isInvulnerable = true;
    stats.moveHeight += CYCLONE_HEIGHT;
  },
};
const WHIRLED = defineBuff("cyclone", ALOFT);
export const WHIRLED_FAST = defineBuff("lasting cyclone", { ...ALOFT, resistsDispel: true });

const cyclone = spell("Acyc", {
  order: "cyclone",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, cast.data[0] ? WHIRLED : WHIRLED_FAST),
});

const PHASED = defineBuff("phase shift", {
  polarity: "neutral",
  stats(stats) {
    stats.isPaused = true;
    stats.isInvulnerable = true;
    stats.isInvisible = true;
  },
});

/** Its autocast answers a blow, so it has nothing to look for. */
const phaseShift = combined(
  spell("Apsh", {
    order: "phaseshift",
    aim: "none",
    isInstant: true,
    effect: (cast) => applyBuff(cast, cast.caster, PHASED),
    autocast: () => undefined,
  }),
  passive("Apsh", {
    taken({ game, caster, ability }) {
      if (isAutocastOn(game, caster, ability.id))
        issueOrder(game, caster, { name: "phaseshift", ability: ability.id });
    },
  }),
);

const flarers = defineState("mana flares", () => new Set<Handle>());

/** Its `amount` is the tick on which it can next strike. */
const FLARING = defineBuff("mana flare", {
  polarity: "neutral",
  stats(stats, { data: [, , , , armor] }) {
    stats.armor += armor;
  },
  began: ({ game, target }) => flarers(game).add(target),
  ended: ({ game, target }) => flarers(game).delete(target),
});

function punish(flare: BuffCast, { game, caster: culprit, ability: cast }: Cast): void {
  const { units } = game;
  const { ability, buff } = flare;
  const place = units.positionOf(culprit);
  if (game.tick < buff.amount || !isFoe(flare, culprit) || distanceBetween(flare.point, place) > ability.area)
    return;
  const [perMana, heroPerMana, most, heroMost, , onlyCasters] = flare.data;
  const { isHero } = units.definitionOf(culprit);
  const damage = Math.min(cast.manaCost * (isHero ? heroPerMana : perMana), isHero ? heroMost : most);
  const suffers = (unit: Handle) => unit === culprit || !onlyCasters || units.statsOf(unit).mana > 0;
  buff.amount = game.tick + ability.castTime * TICKS_PER_SECOND;
  showBeam(flare, flare.caster, culprit);
  harmAll(flare, foesAround(flare, place, ability.range).filter(suffers), damage);
}

function answerSpell(game: Game, cast: Cast): void {
  if (!(cast.ability.manaCost > 0)) return;
  for (const flarer of flarers(game)) {
    const buff = buffOf(game, flarer, FLARING);
    if (buff && game.units.isInWorld(cast.caster)) punish(castOfBuff(game, buff), cast);
  }
}

const manaFlare = combined(
  twoFaced("Amfl", {
    isOn: ({ game, caster }) => hasBuff(game, caster, FLARING),
    on: {
      order: "manaflareon",
      aim: "none",
      windUp: () => 0,
      effect: (cast) => applyBuff(cast, cast.caster, FLARING),
      channel: { ended: ({ game, caster }) => removeBuff(game, caster, FLARING) },
    },
    // Any order ends the channel; this one does no more.
    off: { order: "manaflareoff", aim: "none", isFree: true, hasOwnArt: true, windUp: () => 0 },
  }),
  entry("Amfl", {}, (game) => {
    game.hooks.spell.listen((phase, cast) => {
      if (phase === "effect") answerSpell(game, cast);
    });
  }),
);

export const CASTER_SPELLS = [
  abolishMagic,
  roar,
  rejuvenation,
  faerieFire,
  cyclone,
  phaseShift,
  manaFlare,
  morph("Abrf", { order: "bearform", offOrder: "unbearform", canEndKey: "CanDeactivateBearForm" }),
  morph("Arav", { order: "ravenform", offOrder: "unravenform", canEndKey: "CanDeactivateRavenForm" }),
];
