import type { WEAPON_GROUPS } from "../fields/unit.ts";
import type { Source } from "../object-rows.ts";
import { merge } from "./parts.ts";

export type Weapon = Source<typeof WEAPON_GROUPS>;

export const GROUND_TARGETS = "ground structure debris item ward";
export const ALL_TARGETS = `${GROUND_TARGETS} air`;

/** `dice(11, 1, 2)` is 11 + 1d2. */
export function dice(damageBase: number, damageDice: number, damageSides: number): Weapon {
  return { damageBase, damageDice, damageSides };
}

/** `weapon("pierce 15+1d3", 500, ...)`: attack type and damage, then range. It hits the ground, at once. */
export function weapon(damage: string, range: number, ...parts: readonly Weapon[]): Weapon {
  const [, attackType, base, count, sides] = /^(\w+) (\d+)\+(\d+)d(\d+)$/.exec(damage) ?? [];
  if (!attackType) throw new Error(`cannot read the damage "${damage}"; write it as "pierce 15+1d3"`);
  return merge([{ attackType, range }, dice(Number(base), Number(count), Number(sides)), ...parts]);
}

/** Seconds between attacks, from the start of one to its blow, and from the blow to its end. */
export function swing(cooldown: number, damagePoint: number, backswing: number): Weapon {
  return { cooldown, damagePoint, backswing };
}

/**
 * A missile weapon that hits ground and air. `model` is under Abilities\Weapons unless it begins with
 * Abilities, and a bare name is both folder and file.
 */
export function missile(model: string, missileSpeed: number, missileArc = 0): Weapon {
  const file = model.includes("\\") ? model : `${model}\\${model}`;
  const missileModel = `${/^Abilities\\/i.test(file) ? "" : "Abilities\\Weapons\\"}${file}.mdl`;
  return { weaponType: "missile", targets: ALL_TARGETS, missileModel, missileSpeed, missileArc };
}

export function homing(model: string, missileSpeed: number, missileArc = 0): Weapon {
  return { ...missile(model, missileSpeed, missileArc), missileHomes: true };
}

/** Full damage within the first radius, and the two factors of it within the other two. Put it after the missile. */
export function splash(radii: readonly number[], factors: readonly number[], splashTargets: string): Weapon {
  const [fullSplashRadius, mediumSplashRadius, smallSplashRadius] = radii;
  const [mediumSplashFactor, smallSplashFactor] = factors;
  const rings = { fullSplashRadius, mediumSplashRadius, smallSplashRadius };
  return { weaponType: "msplash", ...rings, mediumSplashFactor, smallSplashFactor, splashTargets };
}

/** A siege engine's two weapons: a shell that falls on a spot, and the same aimed at a building, with no splash. */
export function artillery(shot: Weapon, blast: Weapon): Weapon[] {
  return [
    { ...shot, ...blast, weaponType: "artillery", targets: "ground debris tree wall item ward" },
    { ...shot, targets: "structure" },
  ];
}

export const HITS_GROUND: Weapon = { targets: GROUND_TARGETS };
export const HITS_AIR: Weapon = { targets: "air" };
