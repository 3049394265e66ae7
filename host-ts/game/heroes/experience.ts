// Who gains by a kill, and how much.
import { SLOT_MASK } from "../../core/codes.ts";
import { PERCENT } from "../../io/numbers.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { lengthOf } from "../geometry.ts";
import { handicapOf } from "../handicaps.ts";
import { techCount } from "../production/requirements.ts";
import { heroes, heroesOf, heroOf } from "./hero-state.ts";
import { highestHeroLevel, tableValue } from "./level-tables.ts";
import { addExperience } from "./levels.ts";

function worthOf(game: Game, victim: Handle): number {
  const { constants } = game.objects;
  const { definition, isIllusion, isSummoned } = game.units.statsOf(victim);
  if (definition.isBuilding || isIllusion) return 0;
  const worth = definition.isHero
    ? tableValue(constants, "GrantHeroXP", heroOf(game, victim)?.level ?? 1)
    : tableValue(constants, "GrantNormalXP", Math.min(definition.level, constants.number("MaxUnitLevel")));
  return isSummoned ? worth * constants.number("SummonedKillFactor") : worth;
}

/** The side's heroes near the victim; with none near, all of them. */
function sharersOf(game: Game, victim: Handle, player: number): Handle[] {
  const { units, objects } = game;
  const { constants } = objects;
  const lastLevel = highestHeroLevel(constants) - (constants.number("MaxLevelHeroesDrainExp") ? 0 : 1);
  const takesShare = (unit: Handle) => units.isAlive(unit) && (heroOf(game, unit)?.level ?? 1) <= lastLevel;
  const { x, y } = game.core.views.units;
  const slot = victim & SLOT_MASK;
  const range = constants.number("HeroExpRange");
  const sharersWithin = (reach: number) => {
    const sharers: Handle[] = [];
    for (const [owner, own] of heroes(game).byPlayer) {
      if (!game.roster.areFriends(player, owner)) continue;
      for (const unit of own) {
        const distance = lengthOf(x[unit & SLOT_MASK] - x[slot], y[unit & SLOT_MASK] - y[slot]);
        if (distance <= reach && takesShare(unit)) sharers.push(unit);
      }
    }
    return sharers;
  };
  const near = sharersWithin(range);
  return near.length > 0 || !constants.number("GlobalExperience") ? near : sharersWithin(Infinity);
}

/** Creeps teach a hero less as it rises. */
function creepFactor(game: Game, unit: Handle): number {
  const percents = game.objects.constants.numbers("HeroFactorXP");
  const level = heroOf(game, unit)?.level ?? 1;
  return (percents[Math.min(level, percents.length) - 1] ?? PERCENT) / PERCENT;
}

function loneHeroFactor(game: Game, player: number): number {
  if (heroesOf(game, player).length > 1) return 1;
  const { loneHeroBonuses } = game.objects.melee;
  return 1 + (loneHeroBonuses.find(({ requires }) => techCount(game, player, requires) > 0)?.share ?? 0);
}

function shareKill(game: Game, victim: Handle, killer: Handle, player: number): void {
  const { units } = game;
  if (!units.exists(victim) || !game.areEnemies(player, units.ownerOf(victim))) return;
  const isTowersKill = units.exists(killer) && units.statsOf(killer).isStructure;
  if (isTowersKill && !game.objects.constants.number("BuildingKillsGiveExp")) return;
  const worth = worthOf(game, victim);
  if (!(worth > 0)) return;
  const isCreep = units.ownerOf(victim) === game.roster.neutralHostile;
  const sharers = sharersOf(game, victim, player);
  for (const unit of sharers) {
    const factor =
      (isCreep ? creepFactor(game, unit) : 1) *
      loneHeroFactor(game, units.ownerOf(unit)) *
      handicapOf(game, units.ownerOf(unit), "experience");
    // Rounded as the game's 32-bit floats do, or 40 * 1.15 would come to 45.
    addExperience(game, unit, Math.fround((worth / sharers.length) * factor));
  }
}

export function installExperience(game: Game): void {
  game.hooks.died.listen((victim, killer, player) => {
    if (player !== undefined && heroes(game).byPlayer.size > 0) shareKill(game, victim, killer, player);
  });
}
