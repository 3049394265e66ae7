import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type Cast,
  checkCreepLevel,
  defineBuff,
  durationOn,
  endBuff,
  endBuffs,
  foeInFight,
  happens,
  harm,
  makeMagicImmune,
  removeBuff,
  spell,
  takeMana,
} from "../../spells/index.ts";
import { changeOwner, killUnit, removeUnit } from "../../units/lifecycle.ts";

const CURSED = defineBuff("curse", {
  polarity: "negative",
  striking({ game, data: [chanceToMiss] }, blow) {
    if (happens(game, chanceToMiss)) blow.isMissed = true;
  },
});

const curse = spell("Acrs", {
  order: "curse",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, CURSED),
  autocast: foeInFight(CURSED),
});

const WARDED = defineBuff("anti-magic ward", {
  polarity: "positive",
  stats: (stats, { data: [, factor] }) => makeMagicImmune(stats, factor),
});

/** Its amount is what is left of it. */
const SHELLED = defineBuff("anti-magic shell", {
  polarity: "positive",
  absorbing({ game, target, buff }, blow) {
    if (blow.source.damageType !== "magic" || !(blow.amount > 0)) return;
    const absorbed = Math.min(blow.amount, buff.amount);
    blow.amount -= absorbed;
    buff.amount -= absorbed;
    if (buff.amount <= 0) endBuff(game, target, buff, "broken");
  },
});

/** With no shield life in Data C, it gives spell immunity instead. */
export function shellAgainstMagic(cast: Cast, unit: Handle): void {
  const { game, ability } = cast;
  const [toSummoned, , amount, mana] = cast.data;
  if (game.units.isAlive(unit) && game.units.statsOf(unit).isSummoned) harm(cast, unit, toSummoned);
  takeMana(game, unit, mana);
  if (amount > 0) applyBuff(cast, unit, SHELLED, { id: ability.buffs.at(-1), amount });
  else applyBuff(cast, unit, WARDED);
}

const antiMagicShell = spell("Aams", {
  order: "antimagicshell",
  aim: "unit",
  effect: (cast) => shellAgainstMagic(cast, cast.target),
});

function checkHost(cast: Cast): string | undefined {
  return cast.target < 0 || cast.target === cast.caster ? "Notthisunit" : checkCreepLevel(cast, cast.data[0]);
}

function possess(cast: Cast): void {
  const { game, caster, owner, target } = cast;
  if (!game.units.isInWorld(target) || game.units.ownerOf(target) === owner) return;
  if (game.units.statsOf(target).isIllusion) {
    killUnit(game, target, caster);
    return;
  }
  changeOwner(game, target, owner);
  // A hero that was removed could never be revived.
  if (game.units.definitionOf(caster).isHero) killUnit(game, caster);
  else removeUnit(game, caster);
}

const SEIZED = defineBuff("seized", {
  polarity: "neutral",
  stacksByCaster: true,
  stats(stats, { data: [, , isInvulnerable, isImmune] }) {
    stats.isPaused = true;
    if (isInvulnerable) stats.isInvulnerable = true;
    if (isImmune) makeMagicImmune(stats);
  },
});

const EXPOSED = defineBuff("possessing", {
  polarity: "neutral",
  taking({ data: [, factor] }, blow) {
    if (factor > 0) blow.amount *= factor;
  },
});

const slowPossession = spell("Aps2", {
  order: "possession",
  aim: "unit",
  check: checkHost,
  effect(cast) {
    const seconds = durationOn(cast, cast.target);
    applyBuff(cast, cast.target, SEIZED, { seconds });
    applyBuff(cast, cast.caster, EXPOSED, { id: cast.ability.buffs[1] ?? "", seconds });
  },
  channel: {
    ended({ game, caster, target }) {
      removeBuff(game, caster, EXPOSED);
      endBuffs(game, target, ({ kind, source }) => kind === SEIZED.name && source.caster === caster);
    },
    finished: possess,
  },
});

const possession = spell("Apos", { order: "possession", aim: "unit", check: checkHost, effect: possess });

export const BANSHEE = [curse, antiMagicShell, slowPossession, possession];
