import type { DamageSource } from "../../combat/blow.ts";
import {
  applyBuff,
  defineBuff,
  dispelBuffs,
  happens,
  happensPercent,
  harm,
  harmAll,
  hasBuff,
  hasten,
  isFriend,
  isTarget,
  makeMagicImmune,
  passive,
  removeBuff,
  type Spell,
  spell,
  stun,
  twoFaced,
  victimsAround,
} from "../../spells/index.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";

const AVATAR_GROWTH = 1.3;

/** Fire bolts and hurled boulders have the same data. */
export const STUNNING_BOLT: Omit<Spell, "order"> = {
  aim: "unit",
  isMissile: true,
  effect(cast) {
    harm(cast, cast.target, cast.data[0]);
    stun(cast, cast.target);
  },
};

const stormBolt = spell("AHtb", { order: "thunderbolt", ...STUNNING_BOLT });

const CLAPPED = defineBuff("thunder clap", {
  polarity: "negative",
  stats: (stats, { data: [, , move, attack] }) => hasten(stats, -move, -attack),
});

/** The creeps' slam has the same data. */
export const CLAP: Omit<Spell, "order"> = {
  aim: "none",
  effect(cast) {
    const struck = victimsAround(cast);
    harmAll(cast, struck, cast.data[0]);
    for (const unit of struck) applyBuff(cast, unit, CLAPPED);
  },
};

const thunderClap = spell("AHtc", { order: "thunderclap", ...CLAP });

/** The chance is rolled before the target can evade, so that a bash may be sure to hit. */
const bashOfAttack = new WeakMap<DamageSource, UnitAbility>();

const bash = passive("AHbh", {
  striking(cast, blow) {
    const [chance, , , , isSure] = cast.data;
    const { target, source } = blow;
    if (!isTarget(cast, target) || isFriend(cast, target) || !happensPercent(cast.game, chance)) return;
    bashOfAttack.set(source, cast.ability);
    if (isSure) blow.isSure = true;
  },
  dealt(cast, { source, target, amount }) {
    const [, factor, bonus] = cast.data;
    if (bashOfAttack.get(source) !== cast.ability) return;
    bashOfAttack.delete(source);
    harm(cast, target, bonus + amount * Math.max(factor - 1, 0));
    stun(cast, target);
  },
  struck({ game, data: [, , , chanceToEvade] }, blow) {
    if (happens(game, chanceToEvade)) blow.isMissed = true;
  },
});

const GIANT = defineBuff("avatar", {
  polarity: "positive",
  resistsDispel: true,
  defaultId: "BHav",
  stats(stats, { data: [armor, life, damage, magicFactor] }) {
    stats.armor += armor;
    stats.life += life;
    stats.damageBonus += damage;
    makeMagicImmune(stats, magicFactor);
    stats.sizeFactor *= AVATAR_GROWTH;
  },
  began: ({ game, target }) => dispelBuffs(game, target, "negative"),
});

const avatar = twoFaced("AHav", {
  isOn: ({ game, caster }) =>
    hasBuff(game, caster, GIANT) && game.objects.constants.number("CanDeactivateAvatar") !== 0,
  on: { order: "avatar", aim: "none", effect: (cast) => applyBuff(cast, cast.caster, GIANT) },
  off: {
    order: "unavatar",
    aim: "none",
    isFree: true,
    effect: ({ game, caster }) => removeBuff(game, caster, GIANT),
  },
});

export const MOUNTAIN_KING = [stormBolt, thunderClap, bash, avatar];
