// The spells of the priest, the sorceress and the spell breaker.
import {
  addDamageShare,
  applyBuff,
  checkCritterTarget,
  chooseUnit,
  defineBuff,
  dispel,
  expose,
  foeInFight,
  hasten,
  heal,
  INVISIBILITY,
  mostWoundedFriend,
  type Spell,
  show,
  spell,
  takeMana,
  targetsAround,
  turnIntoCritter,
} from "../../spells/index.ts";

/** The creeps' heal has the same data. */
export const HEALING: Omit<Spell, "order"> = {
  aim: "unit",
  check: ({ game, target }) => (game.units.missingLifeOf(target) > 0 ? undefined : "HPmaxed"),
  effect: ({ game, target, data: [life] }) => heal(game, target, life),
  autocast: mostWoundedFriend,
};

/** Disenchant has the same data. */
export const AREA_DISPEL: Omit<Spell, "order"> = {
  aim: "point",
  effect(cast) {
    const [mana, toSummoned] = cast.data;
    for (const unit of targetsAround(cast)) {
      show(cast, "target", unit);
      takeMana(cast.game, unit, mana);
      dispel(cast, unit, toSummoned);
    }
  },
};

const INNER_FIRE = defineBuff("inner fire", {
  polarity: "positive",
  stats(stats, { data: [damage, armor, , regeneration] }) {
    addDamageShare(stats, damage);
    stats.armor += armor;
    stats.lifeRegeneration += regeneration;
  },
});

const innerFire = spell("Ainf", {
  order: "innerfire",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, INNER_FIRE),
  autocast: (cast) =>
    chooseUnit(cast, { side: "friends", only: "engaged", lacking: INNER_FIRE, radius: cast.data[2] }),
});

const SLOWED = defineBuff("slow", {
  polarity: "negative",
  stats: (stats, { data: [move, attack] }) => hasten(stats, -move, -attack),
});

const slow = spell("Aslo", {
  order: "slow",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, SLOWED),
  autocast(cast) {
    const [, , isAlways] = cast.data;
    return isAlways ? chooseUnit(cast, { side: "enemies", lacking: SLOWED }) : foeInFight(SLOWED)(cast);
  },
});

const invisibility = spell("Aivs", {
  order: "invisibility",
  aim: "unit",
  effect(cast) {
    applyBuff(cast, cast.target, INVISIBILITY);
    expose(cast, cast.target, cast.data[0]);
  },
});

const polymorph = spell("Aply", {
  order: "polymorph",
  aim: "unit",
  check: checkCritterTarget,
  effect: (cast) => turnIntoCritter(cast, cast.target),
});

export const CASTER_SPELLS = [
  spell("Ahea", { order: "heal", ...HEALING }),
  spell("Adis", { order: "dispel", ...AREA_DISPEL }),
  innerFire,
  slow,
  invisibility,
  polymorph,
];
