// Working harvesters beside as many marching workers: what the economy's rules add to the tick.
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import type { Match } from "../../host-ts/match/match.ts";
import { mean, percentile, sum } from "../../host-ts/match/statistics.ts";
import { openGrid, withGrid, withTrees } from "../arena.ts";
import { type BenchCase, type BenchContext, caseOf } from "../measure.ts";
import { sampleTicks, startEmptyMatch } from "./ground.ts";

const WORKERS = 2_000;
/** Half mine, and half chop. */
const WORKERS_PER_BASE = 10;
const BASES_ACROSS = 15;
const BASE_PITCH = 2048;
const MAP_CELLS = 1024;
const PLAYERS = 8;
const TO_MINE = 768;
const TO_FOREST = 704;
const TREES_ACROSS = 8;
const TREE_PITCH = 128;
const MARCH_SPACING = 48;
const MARCH_LENGTH = 24_000;
const WARM_UP_TICKS = 30 * TICKS_PER_SECOND;
/** A minute in all, in which trees fall. */
const ROUNDS = 30;
const TICKS_PER_ROUND = 2 * TICKS_PER_SECOND;

const BASES = Array.from({ length: WORKERS / WORKERS_PER_BASE }, (_, index) => ({
  x: ((index % BASES_ACROSS) - (BASES_ACROSS - 1) / 2) * BASE_PITCH,
  y: (Math.floor(index / BASES_ACROSS) - (BASES_ACROSS - 1) / 2) * BASE_PITCH,
  player: index % PLAYERS,
}));

async function startHarvest(context: BenchContext): Promise<Match> {
  const trees = BASES.flatMap(({ x, y }) =>
    Array.from({ length: 2 * TREES_ACROSS }, (_, index) => [
      x + ((index % TREES_ACROSS) - (TREES_ACROSS - 1) / 2) * TREE_PITCH,
      y + TO_FOREST + Math.floor(index / TREES_ACROSS) * TREE_PITCH,
    ]),
  );
  const match = await startEmptyMatch(
    context,
    withTrees(withGrid(context.maps[0].world, openGrid(MAP_CELLS)), trees),
  );
  const { units, objects, roster } = match.game;
  const {
    hall,
    units: [worker],
  } = objects.melee.races.human;
  for (const { x, y, player } of BASES) {
    units.create(hall, player, x, y);
    units.create(objects.melee.goldMine, roster.neutralPassive, x + TO_MINE, y);
    for (let index = 0; index < WORKERS_PER_BASE; index++) {
      const unit = units.create(worker, player, x + TO_MINE / 2, y + index * MARCH_SPACING);
      match.submit({
        kind: "immediate",
        order: index % 2 ? "autoharvestgold" : "autoharvestlumber",
        player,
        units: [unit],
      });
    }
  }
  return match;
}

async function startMarch(context: BenchContext): Promise<Match> {
  const match = await startEmptyMatch(context, withGrid(context.maps[0].world, openGrid(MAP_CELLS)));
  const [worker] = match.game.objects.melee.races.human.units;
  const side = Math.ceil(Math.sqrt(WORKERS));
  const units = Array.from({ length: WORKERS }, (_, index) =>
    match.game.units.create(
      worker,
      0,
      (index % side) * MARCH_SPACING - MARCH_LENGTH / 2,
      Math.floor(index / side) * MARCH_SPACING,
    ),
  );
  match.submit({ kind: "point", order: "move", player: 0, units, x: MARCH_LENGTH / 2, y: 0 });
  return match;
}

/** By the mean, since the rules' cost comes in lumps. */
export async function measureHarvest(context: BenchContext): Promise<BenchCase> {
  const name = `tick: ${WORKERS} harvesters at work (mean)`;
  await context.onProgress(name);
  const [harvest, march] = [await startHarvest(context), await startMarch(context)];
  const gathered = () =>
    sum(harvest.game.players.map((player) => player.gathered.gold + player.gathered.lumber));
  const ours: number[] = [];
  const marching: number[] = [];
  await harvest.advance(WARM_UP_TICKS);
  await march.advance(WARM_UP_TICKS);
  const before = gathered();
  for (let round = 0; round < ROUNDS; round++) {
    await sampleTicks(harvest, TICKS_PER_ROUND, ours);
    await sampleTicks(march, TICKS_PER_ROUND, marching);
  }
  const quality = {
    "cost over that of as many marching": mean(ours) / mean(marching),
    "resources a second": ((gathered() - before) * TICKS_PER_SECOND) / ours.length,
    "p99 ms": percentile(ours, 0.99),
  };
  harvest.dispose();
  march.dispose();
  return caseOf(name, { ours }, quality, mean);
}
