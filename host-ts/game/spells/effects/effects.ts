// The moment at which a spell takes effect, whoever or whatever set it off.

import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { type Aimed, type Cast, castBy } from "../casting/cast.ts";
import type { Spell } from "../casting/spell.ts";
import { checkSpellTarget } from "../casting/targets.ts";
import { Kinds } from "../entries.ts";
import { blocksSpell } from "../traits/reactions.ts";
import { show } from "../visuals.ts";
import { defineMissile } from "./missiles.ts";

export interface SpellKind extends Spell {
  readonly name: string;
  launch(cast: Cast): void;
}

export const spellKinds = new Kinds<SpellKind>("spell");

/** Gives false if the target has warded it off. */
function land(spell: Spell, cast: Cast): boolean {
  if (cast.target > 0 && !spell.isPhysical && blocksSpell(cast)) return false;
  if (!spell.hasOwnArt) {
    if (cast.target !== 0) show(cast, "target", cast.target);
    show(cast, "effect", cast.point);
    show(cast, "area", cast.point);
  }
  spell.effect?.(cast);
  return true;
}

/** Its target may have become invulnerable or immune while it flew. */
function landMissile(spell: Spell, cast: Cast): void {
  if (cast.target === 0 || !checkSpellTarget(cast, cast.target, spell)) land(spell, cast);
}

export function defineSpellKind(name: string, spell: Spell): SpellKind {
  const kind = { ...spell, name, launch: defineMissile(`spell ${name}`, (cast) => landMissile(spell, cast)) };
  spellKinds.add(name, kind);
  return kind;
}

/** Gives false if the target has warded it off. */
export function takeEffect(spell: SpellKind, cast: Cast): boolean {
  if (!spell.hasOwnArt) show(cast, "caster", cast.caster);
  if (!spell.isMissile) return land(spell, cast);
  spell.launch(cast);
  return true;
}

/**
 * An ability's effect at once, with no check, cost, channel or hook: for a power-up, or an orb that casts a spell.
 * Gives false if the ability is not a spell.
 */
export function castAtOnce(game: Game, caster: Handle, ability: UnitAbility, aimed?: Aimed): boolean {
  const spell = game.rules.abilities.get(ability.code)?.spell;
  if (spell) takeEffect(spell, castBy(game, caster, ability, aimed));
  return spell !== undefined;
}
