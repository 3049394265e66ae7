import type { Game } from "../game.ts";
import { disabledAbilities, forgetRestrictions } from "../units/ability-access.ts";
import { editedAbilities } from "../units/editing.ts";
import { installCasting } from "./casting/casting.ts";
import { resetCooldowns } from "./casting/cooldowns.ts";
import { forgetDraws, spellBookModifier } from "./casting/spell-books.ts";
import { forgetUses } from "./casting/uses.ts";
import { installIllusions } from "./effects/illusions.ts";
import { moveMissiles } from "./effects/missiles.ts";
import { installSummons } from "./effects/summons.ts";
import { auraModifier, installAuras } from "./traits/auras.ts";
import { buffModifier, installBuffs } from "./traits/buffs.ts";
import { passiveModifier } from "./traits/passives.ts";
import { installReactions } from "./traits/reactions.ts";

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
