import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import {
  aimedAt,
  applyBuff,
  type Buff,
  buffsOf,
  type Cast,
  casterPlace,
  castOfBuff,
  checkCreepLevel,
  chooseUnit,
  defineBuff,
  defineMissile,
  endBuff,
  harm,
  hasBuff,
  isFoe,
  isFriend,
  isMagic,
  isTarget,
  kindOf,
  makeMagicImmune,
  nearest,
  passive,
  secondsLeft,
  show,
  spell,
  takeMana,
  targetsAround,
} from "../../spells/index.ts";
import { changeOwner } from "../../units/lifecycle.ts";

/** A harmful spell on a friend, or a helpful one on anyone else. */
function stealableOn(cast: Cast, unit: Handle): Buff | undefined {
  const buffs = buffsOf(cast.game, unit);
  if (buffs.length === 0) return undefined;
  const wanted = isFriend(cast, unit) ? "negative" : "positive";
  return buffs.find((buff) => isMagic(buff) && kindOf(buff).polarity === wanted);
}

/** The spell is on its new bearer at once; the missile only shows where it went. */
const showTheft = defineMissile("stolen spell", (cast) => show(cast, "target", cast.target));

function steal(cast: Cast): void {
  const { game, caster, owner, target, ability } = cast;
  const buff = stealableOn(cast, target);
  if (!buff) return;
  const kind = kindOf(buff);
  const stolen = { ...castOfBuff(game, buff), caster, owner };
  const kept = { id: buff.id, step: buff.step, amount: buff.amount, seconds: secondsLeft(game, buff) };
  endBuff(game, target, buff, "dispelled");
  const from = casterPlace(cast);
  const canTake = (unit: Handle) => {
    const { isStructure, isMagicImmune } = game.units.statsOf(unit);
    const isRightSide =
      kind.polarity === "positive" ? isFriend(cast, unit) : isFoe(cast, unit) && !isMagicImmune;
    return isRightSide && !isStructure && !hasBuff(game, unit, kind) && isTarget(stolen, unit);
  };
  const [bearer] = nearest(cast, targetsAround(cast, from, ability.area).filter(canTake), cast.point, 1);
  if (!bearer) return;
  applyBuff(stolen, bearer, kind, kept);
  showTheft(aimedAt(cast, bearer), { from: cast.point });
}

const spellSteal = spell("Asps", {
  order: "spellsteal",
  aim: "unit",
  check: (cast) => (stealableOn(cast, cast.target) ? undefined : "Needstealbuff"),
  effect: steal,
  autocast(cast) {
    const suits = (unit: Handle) => stealableOn(cast, unit) !== undefined;
    return chooseUnit(cast, { side: "enemies", suits }) ?? chooseUnit(cast, { side: "friends", suits });
  },
});

const CONTROLLED = defineBuff("controlled", { polarity: "neutral" });

function isSummoned({ units }: Game, unit: Handle): boolean {
  return units.isAlive(unit) && units.statsOf(unit).isSummoned;
}

const controlMagic = spell("Acmg", {
  order: "controlmagic",
  aim: "unit",
  check: (cast) =>
    isSummoned(cast.game, cast.target) ? checkCreepLevel(cast, cast.data[0]) : "Needsummoned",
  extraCost({ game: { units }, target, data: [, manaPerLife, isByPresentLife] }) {
    return manaPerLife * (isByPresentLife ? units.lifeOf(target) : units.statsOf(target).life);
  },
  effect(cast) {
    changeOwner(cast.game, cast.target, cast.owner);
    applyBuff(cast, cast.target, CONTROLLED);
  },
});

const feedback = passive("Afbk", {
  dealt(cast, { target }) {
    const { game } = cast;
    const [unitMana, unitFactor, heroMana, heroFactor, toSummoned] = cast.data;
    if (!isTarget(cast, target) || game.units.statsOf(target).isMagicImmune) return;
    const [most, factor] = game.units.definitionOf(target).isHero
      ? [heroMana, heroFactor]
      : [unitMana, unitFactor];
    const burned = takeMana(game, target, most);
    if (burned > 0) show(cast, "special", target);
    harm(cast, target, burned * factor + (isSummoned(game, target) ? toSummoned : 0));
  },
});

const spellImmunity = passive("Amim", {
  stats: (stats, { data: [factor] }) => makeMagicImmune(stats, factor),
});

export const SPELL_BREAKER = [spellSteal, controlMagic, feedback, spellImmunity];
