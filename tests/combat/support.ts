// A field to fight on: targets that show damage as it was rolled, and a record of every blow.
import { applyDamage } from "../../host-ts/game/combat/damage.ts";
import { refreshStats } from "../../host-ts/game/units/stats.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";

const [sword] = flat.objects.unit("hfoo").weapons;

/** The weapon of a stock unit, always rolling 100 of a type that no armour class lessens. */
export function steady(type = "hfoo", changes = {}, slot = 0) {
  const weapon = type === "hfoo" ? sword : flat.objects.unit(type).weaponSlots[slot];
  return { ...weapon, attackType: "chaos", damageBase: 100, damageDice: 0, ...changes };
}

export const DUMMY = { weapons: [], life: 100_000, lifeRegeneration: 0, armor: 0, defenseType: "normal" };

export async function battlefield({ types = {}, ...options } = {}) {
  const field = await realm({
    ...options,
    types: {
      dummy: { ...DUMMY, collisionRadius: 8 },
      balloon: { ...DUMMY, moveType: "fly" },
      shed: { ...DUMMY, base: "hhou" },
      ...types,
    },
  });
  const { game } = field;
  const blows = [];
  game.hooks.damaged.listen((target, attacker, damage) =>
    blows.push({ tick: game.tick, target, attacker, damage }),
  );
  const changes = new Map();
  game.rules.statModifiers.push({
    appliesTo: (_, unit) => changes.has(unit),
    modify: (_, unit, stats) => changes.get(unit)(stats),
  });
  return Object.assign(field, {
    blows,
    hostile: game.roster.neutralHostile,
    /** As a buff would: some fields of its stats, or a function that changes them. Replaces the last. */
    afflict(unit, change) {
      changes.set(unit, typeof change === "function" ? change : (stats) => Object.assign(stats, change));
      refreshStats(game, unit);
    },
    /** Rounded, in all. */
    damageTo: (unit) =>
      Math.round(blows.reduce((sum, blow) => sum + (blow.target === unit ? blow.damage : 0), 0)),
    hurt(target, amount, attacker = 0, source = {}) {
      const player = attacker === 0 ? 0 : game.units.ownerOf(attacker);
      return applyDamage(game, { attacker, player, attackType: "chaos", ...source }, target, amount);
    },
    runUntilHit: (mostSeconds = 15) => field.runUntil(() => blows.length > 0, mostSeconds),
  });
}
