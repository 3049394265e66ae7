// Items that change their bearer's attacks. Every orb adds its damage, but a blow has the effect of only one.
import type { Blow } from "../../combat/blow.ts";
import { applyDamage } from "../../combat/damage.ts";
import { damageFrom } from "../../heroes/attributes.ts";
import {
  applyBuff,
  type Cast,
  CHILL,
  castAtOnce,
  castBy,
  checkSpellTarget,
  defineBuff,
  type Figures,
  foesAround,
  happensPercent,
  heal,
  isTarget,
  orb,
  passive,
  show,
} from "../../spells/index.ts";
import { abilityAt, upgradedWeapon } from "../../units/type-stats.ts";
import type { UnitAbility, UnitStats } from "../../units/unit-stats.ts";

const MOST_WEAPONS = 2;

/** Data A is damage, and Data E numbers the weapon that it enables, with which a hero hits flyers. */
function empower(stats: UnitStats, { game, data: [damage, , , , weaponNumber] }: Figures): void {
  const { definition, weapons } = stats;
  stats.damageBonus += damage;
  const slot = definition.weaponSlots[weaponNumber - 1];
  if (!slot?.targets.length || definition.weapons.includes(slot) || weapons.length !== MOST_WEAPONS - 1)
    return;
  const weapon = upgradedWeapon(slot, stats.upgradeEffects);
  const damageBase = weapon.damageBase + damageFrom(game, definition, stats.attributes);
  stats.weapons = [...weapons, { ...weapon, damageBase }];
}

const fire = orb("AIfb", {
  stats: empower,
  dealt(cast, blow) {
    const splash = { ...blow.source, isAttack: false };
    show(cast, "special", cast.point);
    for (const unit of foesAround(cast)) {
      if (unit !== cast.target) applyDamage(cast.game, splash, unit, cast.data[0]);
    }
  },
});

const frost = orb("AIob", { stats: empower, dealt: (cast) => applyBuff(cast, cast.target, CHILL) });

const CORRUPTED = defineBuff("corruption", {
  polarity: "negative",
  isPhysical: true,
  stats(stats, { data: [, armor] }) {
    stats.armor -= armor;
  },
});

const corruption = orb("AIcb", { stats: empower, dealt: (cast) => applyBuff(cast, cast.target, CORRUPTED) });

function chanceAgainst({ game, target, data: [, onUnits, onHeroes, onSummons] }: Cast): number {
  const { isSummoned, definition } = game.units.statsOf(target);
  if (isSummoned) return onSummons;
  return definition.isHero ? onHeroes : onUnits;
}

/** For an orb's effect that is no spell but an attack modifier, such as another orb. */
function lendToBlow({ game, caster }: Cast, effect: UnitAbility, blow: Blow): void {
  const traits = game.rules.abilities.get(effect.code)?.traits;
  const held = castBy(game, caster, effect, { target: caster });
  // A source of its own, since this attack has had its one orb.
  const echo = { ...blow, source: { ...blow.source } };
  traits?.striking?.(held, echo);
  traits?.dealt?.(held, echo);
  blow.amount = echo.amount;
}

/** Before the damage, so that a spell that raises the slain is there for the blow that kills. */
const spellcasting = orb("AIsb", {
  stats: empower,
  striking(cast, blow) {
    const { game, caster, target, ability } = cast;
    const [id] = ability.unitTypes;
    if (!id || game.units.statsOf(caster).isIllusion || !happensPercent(game, chanceAgainst(cast))) return;
    const effect = abilityAt(game, id, 1);
    if (!effect || checkSpellTarget(castBy(game, caster, effect), target)) return;
    if (!castAtOnce(game, caster, effect, { target })) lendToBlow(cast, effect, blow);
  },
});

/** For the cast of what the attacker has. */
export function stealLife(cast: Cast, blow: Blow, amount: number): void {
  const { attacker } = blow.source;
  if (isTarget(cast, blow.target) && heal(cast.game, attacker, amount) > 0) show(cast, "special", attacker);
}

const lifeSteal = orb("AIva", { dealt: (cast, blow) => stealLife(cast, blow, blow.amount * cast.data[0]) });

// The venom orb's poison is an ability of its own.
export const ORBS = [fire, frost, corruption, spellcasting, lifeSteal, passive("AIpb", { stats: empower })];
