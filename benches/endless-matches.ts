// Matches that stay busy for any number of hours. Left alone, a melee is won or runs out of gold, and waves come to an end.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { openWorld } from "../host-ts/cli/commands/headless.ts";
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import type { Game } from "../host-ts/game/game.ts";
import { heroesOf } from "../host-ts/game/heroes/hero-state.ts";
import { removeUnit } from "../host-ts/game/units/lifecycle.ts";
import { RACES, type UnitDefinition } from "../host-ts/io/objects/definitions.ts";
import { Match } from "../host-ts/match/match.ts";
import { CORPUS_FOLDER } from "./corpus.ts";

const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;
const OPTIONS = { seed: 1, armyUnits: 0, threads: 0, viewer: 0 };
/** Each minute, a player's gold and lumber are made up to this. */
const LEAST_STOCK = 1000;

const DEFENCE = {
  map: join(CORPUS_FOLDER, "maps", "green-circle-td-v25.w3x"),
  waveVariable: "udg_LVL",
  lastWave: 36,
  creepOwners: [10, 11],
  /** A tower is added each second that there are more creeps than this. */
  toleratedCreeps: 100,
  mostTowers: 300,
};

export interface EndlessMatch {
  readonly match: Match;
  /** Once a second, between ticks. */
  tend(): void;
}

/** Tops up its stock, and gives it a new hall and workers at its start if it has no worker left. */
function sustain(match: Match, player: number, start: { x: number; y: number }): void {
  const { objects, players } = match.game;
  const { race, finished, ...stock } = players[player];
  for (const cheat of ["gold", "lumber"] as const)
    match.submit({ kind: "cheat", player, cheat, amount: Math.max(LEAST_STOCK - stock[cheat], 0) });
  const { hall, units } = objects.melee.races[race];
  if (finished.has(units[0])) return;
  for (const unitTypeId of finished.has(hall) ? units : [hall, ...units])
    match.submit({ kind: "spawn", player, unitTypeId, count: 1, ...start });
}

/** Eight computers, each for itself, none of which can lose. */
async function startMelee(): Promise<EndlessMatch> {
  const world = await openWorld("crown", undefined);
  const { players } = world.map.info;
  const match = await Match.start(world, await loadNodePlatform(), {
    ...OPTIONS,
    races: players.map(({ id }) => RACES[id % RACES.length]),
    occupants: players.map(() => "computer"),
  });
  for (const cheat of ["nodefeat", "novictory"] as const) match.submit({ kind: "cheat", player: 0, cheat });
  const tend = () => {
    if (match.tick % TICKS_A_MINUTE !== 0) return;
    for (const { id, startX: x, startY: y } of players) sustain(match, id, { x, y });
  };
  return { match, tend };
}

/** Of all that the player's builders can come to, the dearest that hits both ground and air. */
function bestTower({ units, objects }: Game, player: number): UnitDefinition | undefined {
  const ids = new Set(units.ownedBy(player).flatMap((unit) => units.definitionOf(unit).builds));
  // The set grows as it is walked.
  for (const id of ids) for (const next of objects.unit(id)?.upgradesTo ?? []) ids.add(next);
  return [...ids]
    .flatMap((id) => objects.unit(id) ?? [])
    .filter(({ weapons }) =>
      weapons.some(({ targets }) => targets.includes("ground") && targets.includes("air")),
    )
    .sort((one, other) => other.price.gold - one.price.gold)[0];
}

/** Through the script's own snapshot, so that all else that it holds stays as it is. */
function windWavesBack({ script, game }: Match): void {
  const snapshot = script?.snapshot() as { globals: Map<string, unknown> };
  if (snapshot.globals.get(DEFENCE.waveVariable) !== DEFENCE.lastWave) return;
  snapshot.globals.set(DEFENCE.waveVariable, 0);
  script?.restore(snapshot);
  // The last waves are heroes, who wait to be revived for as long as a match lasts. The map would have ended here.
  for (const hero of DEFENCE.creepOwners.flatMap((owner) => heroesOf(game, owner)))
    if (!game.units.isAlive(hero)) removeUnit(game, hero);
}

/** Every slot is filled. Towers are put where creeps pile up, and the first wave follows the last. */
async function startDefence(): Promise<EndlessMatch | undefined> {
  if (!existsSync(DEFENCE.map)) return undefined;
  const match = await Match.start(await openWorld(DEFENCE.map, undefined), await loadNodePlatform(), OPTIONS);
  const { game } = match;
  let towers = 0;
  const tend = () => {
    if (match.tick % (TICKS_A_MINUTE / 2) === 0) windWavesBack(match);
    const creeps = DEFENCE.creepOwners.flatMap((owner) => game.units.ownedBy(owner));
    const tower =
      creeps.length > DEFENCE.toleratedCreeps && towers < DEFENCE.mostTowers && bestTower(game, 0);
    if (!tower) return;
    const place = game.units.positionOf(creeps[towers++ % creeps.length]);
    match.submit({ kind: "spawn", player: 0, unitTypeId: tower.id, count: 1, ...place });
  };
  return { match, tend };
}

export const ENDLESS_MATCHES = { melee: startMelee, defence: startDefence };
