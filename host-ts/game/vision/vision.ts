// Tells the core what each unit sees and how it is seen, as its stats, its death and its attacks change that.
import { DETECTS_ALL, DETECTS_BURROWED, DETECTS_INVISIBLE, SEEN_AS_LANDMARK } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { ticksIn } from "../timers.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { installLastSeen } from "./last-seen.ts";

function audienceOf({ owner, sharesSightWith }: UnitStats): number {
  return (1 << owner) | sharesSightWith;
}

function concealmentOf({ isInvisible, isBurrowed, isStructure }: UnitStats): number {
  const kind = isBurrowed ? DETECTS_BURROWED : DETECTS_INVISIBLE;
  return (isInvisible ? kind : 0) | (isStructure ? SEEN_AS_LANDMARK : 0);
}

function openEyes({ core }: Game, unit: Handle, stats: UnitStats): void {
  const { daySight, nightSight, moveType, detectionRange, detects } = stats;
  core.calls.setSight(
    unit,
    audienceOf(stats),
    daySight,
    nightSight,
    moveType === "fly",
    detectionRange,
    detects & DETECTS_ALL,
    concealmentOf(stats),
  );
}

/** Its player still sees who killed it. */
function closeEyes(game: Game, unit: Handle, stats: UnitStats, radius: number, ticks: number): void {
  const [byDay, byNight] = [Math.min(stats.daySight, radius), Math.min(stats.nightSight, radius)];
  const { calls } = game.core;
  const seenAs = stats.isStructure ? SEEN_AS_LANDMARK : 0;
  calls.setSight(unit, audienceOf(stats), byDay, byNight, stats.moveType === "fly", 0, 0, seenAs);
  calls.fadeSight(unit, ticks);
}

export function installVision(game: Game): void {
  const { hooks, constants, core } = game;
  const flashTicks = ticksIn(constants.number("FogFlashTime"));
  const flashRadius = constants.number("FoggedAttackRevealRadius");
  const dyingRadius = constants.number("DyingRevealRadius");
  const expose = (target: Handle, attacker: Handle) =>
    core.calls.exposeAttacker(attacker, target, flashRadius, flashTicks);

  // Creeps and the other neutrals, whose ids come last, know no fog. The invisible still get past them.
  core.views.allSeeingPlayers = -1 << game.roster.neutralHostile;
  hooks.statsChanged.listen((unit, before, after) => {
    if (after) openEyes(game, unit, after);
    else if (before) closeEyes(game, unit, before, dyingRadius, flashTicks);
  });
  hooks.attacked.listen(expose);
  hooks.damaged.listen(expose);
  hooks.daylightChanged.listen((isNight) => {
    core.views.isNight = isNight;
  });
  installLastSeen(game);
}
