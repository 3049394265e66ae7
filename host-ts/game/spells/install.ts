import type { Game } from "../game.ts";
import { disabledAbilities, forgetRestrictions } from "../units/ability-access.ts";
import { editedAbilities } from "../units/editing.ts";
import { auraModifier, installAuras } from "./auras.ts";
import { buffModifier, installBuffs } from "./buffs.ts";
import { installCasting } from "./casting.ts";
import { resetCooldowns } from "./cooldowns.ts";
import { installIllusions } from "./illusions.ts";
import { moveMissiles } from "./missiles.ts";
import { passiveModifier } from "./passives.ts";
import { installReactions } from "./reactions.ts";
import { forgetDraws, spellBookModifier } from "./spell-books.ts";
import { installSummons } from "./summons.ts";
import { forgetUses } from "./uses.ts";

/** After all that gives abilities, and before what reads the numbers that passive abilities change. */
export function installPassives(game: Game): void {
  game.rules.statModifiers.push(spellBookModifier, editedAbilities, disabledAbilities, passiveModifier);
}

export function installSpells(game: Game): void {
  installSummons(game);
  installIllusions(game);
  game.rules.statModifiers.push(buffModifier, auraModifier);
  installBuffs(game);
  installAuras(game);
  installCasting(game);
  installReactions(game);
  game.hooks.tick.listen(() => moveMissiles(game));
  game.hooks.removed.listen((unit) => {
    resetCooldowns(game, unit);
    forgetUses(game, unit);
    forgetDraws(game, unit);
    forgetRestrictions(game, unit);
  });
}
