import { readFileSync } from "node:fs";
import { describeApi } from "../../../host-ts/script/api/api.ts";
import { compileJass } from "../../../host-ts/script/jass/compile-jass.ts";
import { decodeJass } from "../../../host-ts/script/jass/decode-jass.ts";
import { translateToLua } from "../../../host-ts/script/jass/to-lua.ts";
import { type Continuation, ScriptFault } from "../../../host-ts/script/runtime/engine.ts";
import { bareHost } from "../../bare-host.ts";
import { WORKLOADS } from "../../suites/script-workloads.ts";
import type { FuzzTarget } from "../target.ts";

const OPERATIONS = 100_000;
const MOST_WAKINGS = 20;
const PLAYER_SLOTS = 24;
const API = describeApi(
  new Map([["Pause", { parameters: [], returns: "nothing", sleeps: true }]]),
  PLAYER_SLOTS,
);
const SAMPLE = new URL("../samples/every-statement.j", import.meta.url);

/** What compiles must also translate and run, through a snapshot at each sleep, with no fault but the script's own. */
function compileAndRun(bytes: Uint8Array, file: string): void {
  const script = { file, text: decodeJass(bytes) };
  const sleepers: Continuation[] = [];
  const host = bareHost(new Map(), sleepers);
  const engine = compileJass({ api: API, libraries: [], script }).start(host);
  translateToLua(API, [script]);
  host.budget.left = OPERATIONS;
  try {
    engine.initialize();
    const entry = engine.functionNamed("main") ?? engine.functionNamed("work");
    if (entry) engine.call(entry);
    for (let count = 0; count < MOST_WAKINGS && sleepers.length > 0; count++) {
      const [sleeper] = engine.restore(engine.snapshot(sleepers.splice(0))) as Continuation[];
      engine.resume(sleeper);
    }
  } catch (error) {
    if (!(error instanceof ScriptFault)) throw error;
  }
}

export const targets: FuzzTarget[] = [
  {
    format: "jass",
    text: true,
    seeds: () => [
      { name: "every-statement.j", bytes: new Uint8Array(readFileSync(SAMPLE)) },
      ...WORKLOADS.map(({ name, jass }) => ({ name: `${name}.j`, bytes: new TextEncoder().encode(jass) })),
    ],
    parse: compileAndRun,
  },
];
