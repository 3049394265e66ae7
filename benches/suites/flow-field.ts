import { LAYER_FOOT } from "../../host-ts/core/codes.ts";
import { JavaScriptFields } from "../baselines/dijkstra.ts";
import {
  type BenchCase,
  type BenchContext,
  caseOf,
  interleave,
  type NamedWorld,
  timed,
  withGeometricMean,
} from "../measure.ts";
import { OpenGround, startEmptyMatch } from "./ground.ts";

const GOAL_COUNT = 4;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

async function measureMap(context: BenchContext, { name, world }: NamedWorld): Promise<BenchCase> {
  const match = await startEmptyMatch(context, world);
  const { core } = match.game;
  const ground = new OpenGround(core, core.calls.mobilityFor(LAYER_FOOT, 0), name);
  const plain = new JavaScriptFields(core.grid.width, ground.isOpen);
  const goals = Array.from({ length: GOAL_COUNT }, () => ground.randomCell());
  const ways = {
    ours: (goal: number) => core.calls.spreadWholeField(ground.mobility, ...ground.columnAndRow(goal)),
    "js-bucket": (goal: number) => plain.withBuckets(goal),
    "js-heap": (goal: number) => plain.withHeap(goal),
  };

  for (const goal of goals) {
    ways.ours(goal);
    const ours = core.bound.mapOfDistances();
    for (const baseline of ["js-bucket", "js-heap"] as const) {
      ways[baseline](goal);
      const wrong = ours.findIndex((distance, cell) => distance !== plain.distances[cell]);
      if (wrong >= 0)
        throw new Error(`${name}: our field and ${baseline}'s differ at cell ${ground.columnAndRow(wrong)}`);
    }
  }
  const contenders = Object.entries(ways).map(([way, spread]) => [
    way,
    () => timed(() => goals.forEach(spread)) / GOAL_COUNT,
  ]);
  const samples = interleave(Object.fromEntries(contenders), WARM_UP_ROUNDS, ROUNDS);
  match.dispose();
  const size = `${core.grid.width}x${core.grid.height}`;
  return caseOf(`flowfield: ${name} (${size})`, samples, {
    "cells reached, all equal": ground.mainland.length,
  });
}

/** Distances from every cell of a map to one goal, from a cleared field. */
export async function benchFlowFields(context: BenchContext): Promise<BenchCase[]> {
  const cases: BenchCase[] = [];
  for (const map of context.maps) {
    await context.onProgress(`flowfield: ${map.name}`);
    cases.push(await measureMap(context, map));
  }
  return withGeometricMean("flowfield", cases);
}
