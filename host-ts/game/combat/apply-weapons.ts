// Writing a unit's weapons into the core, within limits that no data can break.

import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { admitsEnemies } from "./target-mask.ts";
import { traitsShunnedBy } from "./traits.ts";
import { typeIndexOf, weaponTag } from "./weapon-tag.ts";

const WEAPON_SLOTS = 2;
const ATTACK_SPEED_BONUS = { least: -0.9, most: 4 };
const LONGEST_SWING_SECONDS = 100_000;
/** Longer than any map. */
export const FARTHEST = 100_000;
const MOST_DAMAGE = 1e9;
/** A slower missile would hang in the air for minutes. */
const SLOWEST_MISSILE = 32;

/** Per tick; 0 for a weapon that hits at once. */
export function missileSpeedOf({ missile }: WeaponDefinition): number {
  return missile ? limit(missile.speed, SLOWEST_MISSILE, FARTHEST) / TICKS_PER_SECOND : 0;
}

/** None while it is disarmed or ethereal. */
export function usableWeapons(stats: UnitStats): readonly WeaponDefinition[] {
  return stats.isDisarmed || stats.isEthereal ? [] : stats.weapons;
}

function applyWeapon(game: Game, unit: Handle, stats: UnitStats, slot: number): void {
  const { calls } = game.core;
  const weapon = stats.weapons[slot];
  const haste = 1 + limit(stats.attackSpeedBonus, ATTACK_SPEED_BONUS.least, ATTACK_SPEED_BONUS.most);
  const ticks = (seconds: number) => (limit(seconds, 0, LONGEST_SWING_SECONDS) * TICKS_PER_SECOND) / haste;
  calls.setWeapon(
    unit,
    slot,
    traitsShunnedBy(weapon),
    limit(weapon.range, 0, FARTHEST),
    limit(weapon.rangeAllowance, 0, FARTHEST),
    ticks(weapon.cooldown),
    ticks(weapon.damagePoint),
    ticks(Math.min(weapon.backswing, weapon.cooldown - weapon.damagePoint)),
    missileSpeedOf(weapon),
  );
  calls.setDamage(
    unit,
    slot,
    limit(weapon.damageBase + stats.damageBonus, -MOST_DAMAGE, MOST_DAMAGE),
    limit(weapon.damageDice, 0, MOST_DAMAGE),
    limit(weapon.damageSides, 0, MOST_DAMAGE),
    weaponTag(typeIndexOf(game, unit), stats.owner, slot, weapon.missile?.homes === true),
  );
}

/** In all that `applyWeapons` reads. */
export function isArmedAlike(one: UnitStats, other: UnitStats): boolean {
  return (
    one.weapons === other.weapons &&
    one.damageBonus === other.damageBonus &&
    one.attackSpeedBonus === other.attackSpeedBonus &&
    one.isDisarmed === other.isDisarmed &&
    one.isEthereal === other.isEthereal &&
    one.isResting === other.isResting &&
    one.acquisitionRange === other.acquisitionRange &&
    one.definition === other.definition &&
    one.owner === other.owner
  );
}

export function applyWeapons(game: Game, unit: Handle, stats: UnitStats): void {
  const { calls } = game.core;
  const weapons = usableWeapons(stats);
  let acquisitionRange = limit(stats.acquisitionRange, 1, FARTHEST);
  for (let slot = 0; slot < WEAPON_SLOTS; slot++) {
    if (slot >= weapons.length) {
      calls.clearWeapon(unit, slot);
      continue;
    }
    applyWeapon(game, unit, stats, slot);
    // Only a creep at rest overlooks what it could shoot.
    if (!stats.isResting) acquisitionRange = limit(weapons[slot].range, acquisitionRange, FARTHEST);
  }
  const picksTargets = weapons.some(({ targets }) => admitsEnemies(targets));
  calls.setReach(
    unit,
    picksTargets ? acquisitionRange : 0,
    limit(stats.definition.minimumRange, 0, FARTHEST),
  );
}
