// Giving and taking mana, and healing.
import { SLOT_MASK } from "../../../core/codes.ts";
import { clamp } from "../../../io/numbers.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";

export function manaOf(game: Game, unit: Handle): number {
  return game.units.isAlive(unit) ? game.core.views.units.mana[unit & SLOT_MASK] : 0;
}

export function missingManaOf(game: Game, unit: Handle): number {
  if (!game.units.isAlive(unit)) return 0;
  return game.core.views.units.maximumMana[unit & SLOT_MASK] - manaOf(game, unit);
}

/** Gives how much there was room for. */
export function giveMana(game: Game, unit: Handle, amount: number): number {
  const given = Math.min(amount, missingManaOf(game, unit));
  if (!(given > 0)) return 0;
  game.core.views.units.mana[unit & SLOT_MASK] += given;
  return given;
}

/** Gives how much there was to take. */
export function takeMana(game: Game, unit: Handle, amount: number): number {
  const taken = Math.min(amount, manaOf(game, unit));
  if (!(taken > 0)) return 0;
  game.core.views.units.mana[unit & SLOT_MASK] -= taken;
  return taken;
}

/** All of it or none. */
export function spendMana(game: Game, unit: Handle, amount: number): boolean {
  if (manaOf(game, unit) < amount) return false;
  takeMana(game, unit, amount);
  return true;
}

/** The ethereal gain more. Gives how much there was room for. */
export function heal(game: Game, unit: Handle, amount: number): number {
  const { units } = game;
  if (!units.isAlive(unit)) return 0;
  const factor = units.statsOf(unit).isEthereal ? game.objects.constants.number("EtherealHealBonus") : 1;
  const healed = Math.min(amount * factor, units.missingLifeOf(unit));
  if (!(healed > 0)) return 0;
  units.heal(unit, healed);
  return healed;
}

/** Not damage: nothing lessens it or answers it, and it never kills. Gives how much there was to take. */
export function takeLife(game: Game, unit: Handle, amount: number): number {
  const taken = game.units.isAlive(unit) ? Math.min(amount, game.units.lifeOf(unit) - 1) : 0;
  if (!(taken > 0)) return 0;
  game.core.views.units.life[unit & SLOT_MASK] -= taken;
  return taken;
}

/** For a unit that has just been raised or changed. It never kills. */
export function setLifeShare(game: Game, unit: Handle, share: number): void {
  if (!game.units.isAlive(unit)) return;
  const { life, maximumLife } = game.core.views.units;
  const most = maximumLife[unit & SLOT_MASK];
  life[unit & SLOT_MASK] = share > 0 ? clamp(most * share, 1, most) : 1;
}
