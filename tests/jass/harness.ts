// Runs JASS against a few natives of its own, so that the language is tested apart from the game.
import { describeApi } from "../../host-ts/script/api/api.ts";
import { checkJass } from "../../host-ts/script/jass/check-jass.ts";
import { compileJass } from "../../host-ts/script/jass/compile-jass.ts";
import { ScriptFault } from "../../host-ts/script/runtime/engine.ts";
import { zeroOf } from "../../host-ts/script/runtime/kinds.ts";

const SIGNATURES = {
  Log: { returns: "nothing" },
  Wait: { parameters: [], returns: "nothing", sleeps: true },
  /** These give their argument back, and log it; the second sleeps too. */
  Echo: { parameters: ["integer"], returns: "integer" },
  SlowEcho: { parameters: ["integer"], returns: "integer", sleeps: true },
  Run: { parameters: ["code"], returns: "boolean" },
  NewUnit: { parameters: [], returns: "unit" },
};
export const api = describeApi(new Map(Object.entries(SIGNATURES)), 24);
export const UNIT_ID = 0x100007;

export function functionOf(name, body, signature = "takes nothing returns nothing") {
  return `function ${name} ${signature}\n${body}\nendfunction\n`;
}

export function compile(text, ...libraries) {
  return compileJass({
    api,
    libraries: libraries.map((library) => ({ file: "library.j", text: library })),
    script: { file: "war3map.j", text },
  });
}

export function errorsOf(text) {
  return checkJass(api, [{ file: "war3map.j", text }]).errors.map(({ line, cause }) => `${line}: ${cause}`);
}

export function start(program, operations = 3_000_000) {
  const world = { log: [], faults: [], sleepers: [], changes: [], budget: { left: 0 } };
  const echo = (value) => {
    world.log.push(value);
    return value;
  };
  const natives = {
    Log: (...values) => void world.log.push(...values),
    Wait: () => null,
    Echo: echo,
    SlowEcho: echo,
    Run: (code) => world.engine.call(code),
    NewUnit: () => UNIT_ID,
  };
  world.engine = program.start({
    budget: world.budget,
    exhausted: () => new ScriptFault("out of operations", true),
    bind: (name, returns) => (Object.hasOwn(natives, name) ? natives[name] : () => zeroOf(returns)),
    park: (continuation) => world.sleepers.push(continuation) > 0,
    variableChanged: (...change) => world.changes.push(change),
  });
  world.thread = (work) => {
    world.budget.left = operations;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      world.faults.push([error.message, ...error.calls]);
    }
  };
  world.call = (name) => world.thread(() => world.engine.call(world.engine.functionNamed(name)));
  world.wake = () => world.thread(() => world.engine.resume(world.sleepers.shift()));
  return world;
}

/** Runs `main`, and every thread that sleeps, to the end. */
export function run(text, ...libraries) {
  const world = start(compile(text, ...libraries));
  world.thread(() => world.engine.initialize());
  world.call("main");
  while (world.sleepers.length > 0) world.wake();
  return world;
}

export function runMain(body, before = "") {
  return run(before + functionOf("main", body));
}
