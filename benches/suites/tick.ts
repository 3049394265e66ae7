// The whole tick, host and core, with the pack's own units in combat.
import { CELL_SIZE, TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import type { Handle } from "../../host-ts/game/commands.ts";
import { ARMY_TYPES, NoRoomError } from "../../host-ts/match/armies.ts";
import { Match } from "../../host-ts/match/match.ts";
import { median, percentile, sum } from "../../host-ts/match/statistics.ts";
import { openGrid, withGrid } from "../arena.ts";
import { type BenchCase, type BenchContext, caseOf } from "../measure.ts";
import { sampleTicks, startEmptyMatch } from "./ground.ts";
import { measureHarvest } from "./harvest.ts";
import { headOnTrips, sampleBaseline, startBaselineCrowd } from "./head-on.ts";

/** 256 x 256 tiles. */
const MAP_CELLS = 1024;
const SPACING = 70;
const RANKS = 12;
const LONGEST_RANK = Math.floor((MAP_CELLS * CELL_SIZE * 0.9) / SPACING);
const GAP = 400;
/** Between the fronts of a battle too large for one. */
const FRONT_PITCH = 4000;
/** Half swordsmen, a seventh riders, and archers, as in the ready-made armies. */
const { swordsman, archer, rider } = ARMY_TYPES;
const MIX = [
  swordsman,
  archer,
  swordsman,
  rider,
  archer,
  swordsman,
  swordsman,
  archer,
  swordsman,
  rider,
  archer,
  swordsman,
  archer,
];

const WARM_UP_TICKS = 3 * TICKS_PER_SECOND;
const WARM_UP_ORDERS = 8;
const ROUNDS = 16;
const TICKS_PER_ROUND = 16;
const ROUNDS_PER_ORDER = 4;
const BASELINE_WARM_UP_STEPS = 16;
const BASELINE_STEPS_PER_ROUND = 3;
const SMALL_BATTLE = 5_000;
const HUGE_BATTLE = 50_000;
const MAP_SECONDS = 40;
const MEBIBYTE = 1 << 20;

/** "In combat" means that 90% of the units live through the measured ticks and 20% are swinging. */
class Battle {
  readonly samples: number[] = [];
  private readonly swingingShares: number[] = [];
  private readonly armies: Handle[][] = [[], []];
  private readonly orderTicks: number[] = [];

  private constructor(
    readonly match: Match,
    private readonly count: number,
  ) {}

  /** Long lines face to face, twelve deep, already fighting. */
  static async start(context: BenchContext, count: number): Promise<Battle> {
    const battle = new Battle(
      await startEmptyMatch(context, withGrid(context.maps[0].world, openGrid(MAP_CELLS))),
      count,
    );
    const files = Math.ceil(count / 2 / RANKS);
    const fronts = Math.ceil(files / LONGEST_RANK);
    const filesPerFront = Math.ceil(files / fronts);
    for (const player of [0, 1]) {
      for (let index = 0; index < Math.floor((count + 1 - player) / 2); index++) {
        const file = Math.floor(index / RANKS);
        const frontX = (Math.floor(file / filesPerFront) - (fronts - 1) / 2) * FRONT_PITCH;
        const x = frontX + (2 * player - 1) * (GAP / 2 + (index % RANKS) * SPACING);
        const y = ((file % filesPerFront) - filesPerFront / 2) * SPACING;
        battle.armies[player].push(
          battle.match.game.units.create(MIX[index % MIX.length], player, x, y, player * Math.PI),
        );
      }
    }
    for (let left = WARM_UP_ORDERS; left > 0; left--) {
      battle.orderEveryone();
      await battle.match.advance(WARM_UP_TICKS / WARM_UP_ORDERS);
    }
    return battle;
  }

  /** Every few rounds, every unit on the field is given a new order in one tick: often enough to set the p99. */
  async playRound(round: number): Promise<void> {
    const isOrdering = round % ROUNDS_PER_ORDER === 0;
    await sampleTicks(this.match, TICKS_PER_ROUND / 2, this.samples);
    if (isOrdering) this.orderEveryone();
    await sampleTicks(this.match, TICKS_PER_ROUND / 2, this.samples);
    if (isOrdering) this.orderTicks.push(this.samples[this.samples.length - TICKS_PER_ROUND / 2]);
    this.swingingShares.push(this.match.game.core.calls.countSwinging() / this.count);
  }

  quality(): Record<string, number> {
    const p99 = percentile(this.samples, 0.99);
    return {
      "% alive at the end": (100 * sum(this.match.game.players.map((player) => player.alive))) / this.count,
      "% swinging": (100 * sum(this.swingingShares)) / this.swingingShares.length,
      "p99 ms": p99,
      "p99 / p50": p99 / median(this.samples),
      "ms of a tick that orders all": median(this.orderTicks),
    };
  }

  private orderEveryone(): void {
    for (const [player, units] of this.armies.entries()) {
      this.match.submit({
        kind: "point",
        order: "attack",
        player,
        units,
        x: (1 - 2 * player) * FRONT_PITCH * 2,
        y: 0,
      });
    }
  }
}

async function measureAgainstDetour(context: BenchContext): Promise<BenchCase> {
  const name = `tick: ${context.units} units in combat`;
  await context.onProgress(name);
  const battle = await Battle.start(context, context.units);
  const baseline = await startBaselineCrowd(headOnTrips(context.units));
  const theirs: number[] = [];
  sampleBaseline(baseline, BASELINE_WARM_UP_STEPS, []);
  for (let round = 0; round < ROUNDS; round++) {
    await battle.playRound(round);
    sampleBaseline(baseline, BASELINE_STEPS_PER_ROUND, theirs);
  }
  const result = caseOf(name, { ours: battle.samples, "detour-crowd": theirs }, battle.quality());
  battle.match.dispose();
  baseline?.dispose();
  return result;
}

async function measureScaling(context: BenchContext): Promise<BenchCase> {
  const name = `tick: ${HUGE_BATTLE} units in combat`;
  await context.onProgress(name);
  const huge = await Battle.start(context, HUGE_BATTLE);
  const small = await Battle.start(context, SMALL_BATTLE);
  for (let round = 0; round < ROUNDS; round++) {
    await huge.playRound(round);
    await small.playRound(round);
  }
  const resident = context.residentBytes && { "MiB held by the process": context.residentBytes() / MEBIBYTE };
  const quality = {
    ...huge.quality(),
    [`cost over that of ${SMALL_BATTLE}`]: median(huge.samples) / median(small.samples),
    "MiB reserved by the core": huge.match.game.core.reservedBytes / MEBIBYTE,
    ...resident,
  };
  huge.match.dispose();
  small.match.dispose();
  return caseOf(name, { ours: huge.samples }, quality);
}

/** Not "in combat" by the rule above, since few reach the front: it shows the tick with real ground and its searches. */
async function measureOnMap(context: BenchContext): Promise<BenchCase[]> {
  const [{ name: mapName, world }] = context.maps;
  const name = `tick: ${context.units} units march and meet on ${mapName}`;
  await context.onProgress(name);
  const options = { seed: 1, armyUnits: context.units, threads: 0 };
  const match = await Match.start(world, context.platform, options).catch((error: unknown) => {
    if (error instanceof NoRoomError) return undefined;
    throw error;
  });
  if (!match) return [];
  const ours: number[] = [];
  await sampleTicks(match, MAP_SECONDS * TICKS_PER_SECOND, ours);
  const quality = {
    "% swinging at the end": (100 * match.game.core.calls.countSwinging()) / context.units,
    "p99 ms": percentile(ours, 0.99),
    "worst ms": Math.max(...ours),
  };
  match.dispose();
  return [caseOf(name, { ours }, quality)];
}

export async function benchTicks(context: BenchContext): Promise<BenchCase[]> {
  // Scaling first, while the process holds none of the baseline's memory.
  const scaling = await measureScaling(context);
  return [
    await measureAgainstDetour(context),
    scaling,
    await measureHarvest(context),
    ...(await measureOnMap(context)),
  ];
}
