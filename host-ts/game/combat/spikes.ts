// The upgrade effect that makes a building hurt whoever strikes it in melee.
import type { Game } from "../game.ts";
import { type DamageStages, joinDamage } from "./blow.ts";
import { applyDamage, spellSource } from "./damage.ts";

const SPIKES_EFFECT = "rspi";

const spikes: DamageStages<number> = {
  taken(game, { source, target }, damage) {
    if (source.isAttack && !source.isRanged)
      applyDamage(game, spellSource(game, target, "universal"), source.attacker, damage);
  },
};

export function installSpikes({ rules }: Game): void {
  rules.statModifiers.push({
    appliesTo: (_, __, { upgradeEffects }) => upgradeEffects.has(SPIKES_EFFECT),
    modify: (_, __, stats) => joinDamage(stats, spikes, stats.upgradeEffects.get(SPIKES_EFFECT) ?? 0),
  });
}
