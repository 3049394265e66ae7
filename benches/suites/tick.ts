// The whole tick, host and core, with the pack's own units in combat.
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { NoRoomError } from "../../host-ts/match/armies.ts";
import { Match } from "../../host-ts/match/match.ts";
import { mean, median, percentile } from "../../host-ts/match/statistics.ts";
import { type BenchCase, type BenchContext, caseOf } from "../measure.ts";
import { Battle } from "./battle.ts";
import { sampleTicks } from "./ground.ts";
import { measureHarvest } from "./harvest.ts";
import { headOnTrips, sampleBaseline, startBaselineCrowd } from "./head-on.ts";
import { measureHud } from "./hud.ts";
import { SpellTally } from "./spell-tally.ts";
import { MIXED_TROOPS, PLAIN_TROOPS } from "./troops.ts";

const ROUNDS = 16;
const BASELINE_WARM_UP_STEPS = 16;
const BASELINE_STEPS_PER_ROUND = 3;
/** The small battle that a huge one is compared with has this many times fewer units. */
const SCALE = 10;
const HUGE_BATTLE = 50_000;
const MAP_SECONDS = 40;
const MEBIBYTE = 1 << 20;

async function measureAgainstDetour(context: BenchContext): Promise<BenchCase> {
  const name = `tick: ${context.units} units in combat`;
  await context.onProgress(name);
  const battle = await Battle.start(context, context.units, PLAIN_TROOPS);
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

/** By the mean, since auras and spells fall unevenly on the ticks. */
async function measureFullRules(context: BenchContext): Promise<BenchCase> {
  const name = `tick: ${context.units} units with fog, auras and autocast (mean)`;
  await context.onProgress(name);
  const battle = await Battle.start(context, context.units, MIXED_TROOPS);
  const tally = new SpellTally(battle.match.game);
  const baseline = await startBaselineCrowd(headOnTrips(context.units));
  const theirs: number[] = [];
  sampleBaseline(baseline, BASELINE_WARM_UP_STEPS, []);
  for (let round = 0; round < ROUNDS; round++) {
    await battle.playRound(round);
    sampleBaseline(baseline, BASELINE_STEPS_PER_ROUND, theirs);
  }
  const quality = { "p50 ms": median(battle.samples), ...battle.quality(), ...tally.quality() };
  battle.match.dispose();
  baseline?.dispose();
  return caseOf(name, { ours: battle.samples, "detour-crowd": theirs }, quality, mean);
}

/** Auras and casters grow with the army, so work for every pair of them and units would cost 100 times as much. */
async function measureFullRulesScaling(context: BenchContext, units: number): Promise<BenchCase> {
  const name = `tick: ${units} units with fog, auras and autocast (mean)`;
  await context.onProgress(name);
  const huge = await Battle.start(context, units, MIXED_TROOPS);
  const small = await Battle.start(context, units / SCALE, MIXED_TROOPS);
  const tally = new SpellTally(huge.match.game);
  for (let round = 0; round < ROUNDS; round++) {
    await huge.playRound(round);
    await small.playRound(round);
  }
  const quality = {
    [`cost over that of ${units / SCALE}`]: mean(huge.samples) / mean(small.samples),
    "p50 ms": median(huge.samples),
    ...huge.quality(),
    ...tally.quality(),
  };
  huge.match.dispose();
  small.match.dispose();
  return caseOf(name, { ours: huge.samples }, quality, mean);
}

async function measureScaling(context: BenchContext, units: number): Promise<BenchCase> {
  const name = `tick: ${units} units in combat`;
  await context.onProgress(name);
  const huge = await Battle.start(context, units, PLAIN_TROOPS);
  const small = await Battle.start(context, units / SCALE, PLAIN_TROOPS);
  for (let round = 0; round < ROUNDS; round++) {
    await huge.playRound(round);
    await small.playRound(round);
  }
  const resident = context.residentBytes && { "MiB held by the process": context.residentBytes() / MEBIBYTE };
  const quality = {
    ...huge.quality(),
    [`cost over that of ${units / SCALE}`]: median(huge.samples) / median(small.samples),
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

export async function benchTicks(context: BenchContext, hugeBattle = HUGE_BATTLE): Promise<BenchCase[]> {
  // Scaling first, while the process holds none of the baseline's memory.
  const scaling = await measureScaling(context, hugeBattle);
  const plain = [await measureAgainstDetour(context), scaling, await measureHarvest(context)];
  // The large battle first, which gives the engine time to optimise the spells.
  const mixedScaling = await measureFullRulesScaling(context, hugeBattle);
  return [
    ...plain,
    await measureFullRules(context),
    mixedScaling,
    await measureHud(context),
    ...(await measureOnMap(context)),
  ];
}
