import { playerSlotsOf } from "../../host-ts/match/set-up.ts";
import { median } from "../../host-ts/match/statistics.ts";
import { describeApi } from "../../host-ts/script/api/api.ts";
import { compileJass } from "../../host-ts/script/jass/compile-jass.ts";
import { loadLibraries, readScriptFile } from "../../host-ts/script/load-script.ts";
import { apiFor } from "../../host-ts/script/natives/index.ts";
import type { Value } from "../../host-ts/script/runtime/engine.ts";
import { DEFAULT_OPERATIONS } from "../../host-ts/script/runtime/limits.ts";
import { bareHost } from "../bare-host.ts";
import { type BenchCase, type BenchContext, caseOf, interleave, type NamedWorld, timed } from "../measure.ts";
import { WORKLOADS, type Workload } from "./script-workloads.ts";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;
/** Ours is so short that it is repeated, to warm up and to rise above the clock's grain. */
const OUR_REPEATS = 10;
const COMPILE_ROUNDS = 3;
/** Compiling a smaller script measures little but the library. */
const SMALLEST_COMPILED_CHARACTERS = 100_000;
const PLAYER_SLOTS = 24;
const MAIN = "\nfunction main takes nothing returns nothing\ncall Report(work())\nendfunction";
const API = describeApi(new Map([["Report", { parameters: ["integer"], returns: "nothing" }]]), PLAYER_SLOTS);

/** With the operation budget counted, as in a match. */
function loadJass(text: string): () => Value {
  let result: Value = null;
  const host = bareHost(new Map([["Report", (value: Value) => (result = value)]]));
  const engine = compileJass({
    api: API,
    libraries: [],
    script: { file: "bench.j", text: text + MAIN },
  }).start(host);
  return () => {
    host.budget.left = DEFAULT_OPERATIONS;
    engine.call("main");
    return result;
  };
}

async function sampleWorkload({ name, jass, lua }: Workload): Promise<Record<string, number[]>> {
  const { loadLua } = await import("../baselines/fengari.ts");
  const runJass = loadJass(jass);
  const callLua = loadLua(lua);
  const [result, luaResult] = [runJass(), callLua("work")];
  if (result !== luaResult) throw new Error(`${name}: JASS gives ${result}, and Lua ${luaResult}.`);
  const ours = () => timed(() => Array.from({ length: OUR_REPEATS }, runJass)) / OUR_REPEATS;
  return interleave({ ours, fengari: () => timed(() => callLua("work")) }, WARM_UP_ROUNDS, ROUNDS);
}

/** The workloads' times are added up, and each one's own ratio is listed. */
async function measureRunning(context: BenchContext): Promise<BenchCase> {
  const sums = { ours: new Array<number>(ROUNDS).fill(0), fengari: new Array<number>(ROUNDS).fill(0) };
  const ratios: Record<string, number> = {};
  for (const workload of WORKLOADS) {
    await context.onProgress(`script: ${workload.name}`);
    const { ours, fengari } = await sampleWorkload(workload);
    ratios[`${workload.name}, times faster`] = median(fengari) / median(ours);
    for (let round = 0; round < ROUNDS; round++) {
      sums.ours[round] += ours[round];
      sums.fengari[round] += fengari[round];
    }
  }
  return caseOf(`script: ${WORKLOADS.length} computations in JASS`, sums, ratios);
}

async function measureCompiling({ name, world: { files, map } }: NamedWorld): Promise<BenchCase[]> {
  if (map.script?.language !== "jass") return [];
  const script = await readScriptFile(files, map.script.path, map.script.language);
  if (script.text.length < SMALLEST_COMPILED_CHARACTERS) return [];
  const sources = { api: apiFor(playerSlotsOf(map.info)), libraries: await loadLibraries(files), script };
  const ours = () => timed(() => compileJass(sources).start(bareHost(new Map())));
  const samples = interleave({ ours }, 0, COMPILE_ROUNDS);
  const quality = { characters: script.text.length, "first time, ms": samples.ours[0] };
  return [caseOf(`script: compile ${name}`, samples, quality)];
}

/** Compiled JASS beside fengari, and the time to compile each map that has a large JASS script. */
export async function benchScripts(context: BenchContext): Promise<BenchCase[]> {
  const compiling: BenchCase[] = [];
  for (const map of context.maps) compiling.push(...(await measureCompiling(map)));
  return [await measureRunning(context), ...compiling];
}
