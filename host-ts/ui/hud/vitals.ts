import { SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";

export interface Vitals {
  readonly life: number;
  readonly mostLife: number;
  readonly mana: number;
  readonly mostMana: number;
}

/** In whole points. Life rounds up, so that nothing alive shows none; mana rounds down, to what can be spent. */
export function vitalsOf(game: Game, unit: Handle): Vitals {
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  return {
    life: Math.max(Math.ceil(life[slot]), 0),
    mostLife: Math.ceil(maximumLife[slot]),
    mana: Math.floor(mana[slot]),
    mostMana: Math.floor(maximumMana[slot]),
  };
}

/** From 0 to 1. A unit that can have no mana has no share of it. */
export function sharesOf(game: Game, unit: Handle): { readonly life: number; readonly mana?: number } {
  const { life, mostLife, mana, mostMana } = vitalsOf(game, unit);
  return { life: life / mostLife, mana: mostMana > 0 ? mana / mostMana : undefined };
}
