// The events, other than the stages of a blow, that traits answer.
import type { Game } from "../../game.ts";
import type { Cast } from "../casting/cast.ts";
import { buffsOf, castOfBuff, kindOf } from "./buffs.ts";
import { castOfHolder } from "./traits.ts";

/** Whether the cast's target wards it off. */
export function blocksSpell(spell: Cast): boolean {
  const { game, owner, target } = spell;
  if (!game.units.isAlive(target) || !game.areEnemies(owner, game.units.ownerOf(target))) return false;
  return (
    buffsOf(game, target).some((buff) => kindOf(buff).blocksSpell?.(castOfBuff(game, buff), spell)) ||
    game.units
      .statsOf(target)
      .traits.some(({ traits, ability }) => traits.blocksSpell?.(castOfHolder(game, target, ability), spell))
  );
}

export function installReactions(game: Game): void {
  game.hooks.impact.listen((source, place) => {
    for (const { traits, ability } of source.attackerStats?.traits ?? []) {
      if (traits.landed && game.units.exists(source.attacker))
        traits.landed(castOfHolder(game, source.attacker, ability), source, place);
    }
  });
  game.hooks.died.listen((unit, killer) => {
    for (const { traits, ability } of game.units.statsOf(unit).traits) {
      // An earlier one may have brought it back, or taken its body.
      if (game.units.exists(unit) && !game.units.isAlive(unit))
        traits.died?.(castOfHolder(game, unit, ability), killer);
    }
  });
}
