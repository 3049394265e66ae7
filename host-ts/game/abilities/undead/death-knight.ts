import {
  aura,
  bindSummon,
  defineBuff,
  giveMana,
  harm,
  hasClass,
  hasten,
  heal,
  isFriend,
  mightiestCorpses,
  NO_CORPSE,
  type Spell,
  show,
  spell,
  TIMED_LIFE_RULES,
} from "../../spells/index.ts";
import { killUnit, reviveUnit } from "../../units/lifecycle.ts";
import type { UnitStats } from "../../units/unit-stats.ts";

/** Of its healing, what Death Coil deals to the living. */
const HARM_SHARE = 0.5;

const deathCoil = spell("AUdc", {
  order: "deathcoil",
  aim: "unit",
  isMissile: true,
  check(cast) {
    const { game, target } = cast;
    if (target < 0 || isFriend(cast, target) !== hasClass(game, target, "undead")) return "Deathcoiltarget";
    if (isFriend(cast, target)) return game.units.missingLifeOf(target) > 0 ? undefined : "HPmaxed";
    return game.units.statsOf(target).isInvulnerable ? "Notinvulnerable" : undefined;
  },
  effect(cast) {
    const [life] = cast.data;
    if (isFriend(cast, cast.target)) heal(cast.game, cast.target, life);
    else harm(cast, cast.target, life * HARM_SHARE);
  },
});

/** Dark Ritual has the same data. By Data C and D, the victim's share of life buys that share of the caster's pool. */
export const LIFE_OFFERING: Omit<Spell, "order"> = {
  aim: "unit",
  check({ game, target }) {
    if (target < 0 || !hasClass(game, target, "undead")) return "Targetundead";
    return game.units.statsOf(target).isIllusion ? "Notthisunit" : undefined;
  },
  effect({ game, caster, target, data: [toMana, toLife, isManaShare, isLifeShare, isSpared] }) {
    const { units } = game;
    if (!units.isAlive(target)) return;
    const offered = units.lifeOf(target);
    const share = offered / units.statsOf(target).life;
    const { life, mana } = units.statsOf(caster);
    giveMana(game, caster, toMana * (isManaShare ? share * mana : offered));
    heal(game, caster, toLife * (isLifeShare ? share * life : offered));
    if (!isSpared) killUnit(game, target);
  },
};

const deathPact = spell("AUdp", { order: "deathpact", ...LIFE_OFFERING });

const unholyAura = aura("AUau", {
  stats(stats, { data: [move, life, isShare] }) {
    hasten(stats, move);
    stats.lifeRegeneration += isShare ? stats.life * life : life;
  },
});

/** Takes away what research has added to its weapons, armour and life. */
function forgetResearch(stats: UnitStats): void {
  const { definition, upgradeEffects } = stats;
  const effect = (code: string) => upgradeEffects.get(code) ?? 0;
  stats.weapons = definition.weapons;
  stats.attackSpeedBonus -= effect("rats");
  stats.armor -= effect("rarm") * definition.armorPerUpgrade;
  stats.life -= definition.life * effect("rhpo") + effect("rhpx");
}

const ANIMATED = defineBuff("animated", {
  ...TIMED_LIFE_RULES,
  stats(stats, { data: [, isInvulnerable, hasUpgrades] }) {
    if (!hasUpgrades) forgetResearch(stats);
    stats.isSilenced = true;
    if (isInvulnerable) stats.isInvulnerable = true;
  },
});

const ANIMATE_DEAD: Omit<Spell, "order"> = {
  aim: "none",
  confirm: (cast) => (mightiestCorpses(cast, 1).length > 0 ? undefined : NO_CORPSE),
  effect(cast) {
    for (const corpse of mightiestCorpses(cast, cast.data[0])) {
      if (!reviveUnit(cast.game, corpse, { owner: cast.owner })) continue;
      show(cast, "target", corpse);
      bindSummon(cast, corpse, { buff: ANIMATED });
    }
  },
};

export const DEATH_KNIGHT = [
  deathCoil,
  deathPact,
  unholyAura,
  spell("AUan", { order: "animatedead", ...ANIMATE_DEAD }),
  spell("ACad", { order: "creepanimatedead", ...ANIMATE_DEAD }),
  spell("AIan", { order: "itemanimatedead", ...ANIMATE_DEAD }),
];
