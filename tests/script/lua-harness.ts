// Runs Lua with no game: a few natives, and a queue of sleepers and timers.
import { describeApi } from "../../host-ts/script/api/api.ts";
import { compileLua } from "../../host-ts/script/lua/compile-lua.ts";
import { ScriptFault } from "../../host-ts/script/runtime/engine.ts";

const natives = new Map([
  ["Sleep", { parameters: [], returns: "nothing", sleeps: true }],
  ["Later", { parameters: ["code"], returns: "nothing" }],
  ["Now", { parameters: ["code"], returns: "boolean" }],
  ["Unit", { parameters: ["integer"], returns: "unit" }],
  ["Fail", { parameters: ["boolean"], returns: "nothing" }],
]);
const constants = [...describeApi(new Map(), 24).constants].filter(([name]) => name.startsWith("RACE_"));
/** Small, so that an engine starts quickly. */
const api = { ...describeApi(new Map(), 24), natives, constants: new Map(constants) };

export function programOf(text, { library = "", mostHeldBytes = undefined } = {}) {
  const libraries = library ? [{ file: "library.j", text: library }] : [];
  return compileLua({ api, libraries, script: { file: "t.lua", text } }, mostHeldBytes);
}

/** `output` has what was printed, and each fault as "! message". */
export class LuaRun {
  output = [];
  faults = [];
  state = { queue: [], draws: 0 };
  budget = { left: 0 };

  constructor(program, operations = 100_000) {
    this.operations = operations;
    this.program = program;
    this.engine = program.start(this.host());
    this.thread(() => this.engine.initialize());
  }

  host() {
    const bound = {
      Sleep: () => null,
      Later: (code) => this.state.queue.push({ code }),
      Now: (code) => this.thread(() => this.engine.call(code)) === true,
      Unit: (id) => id,
      Fail: (isOwn) => {
        throw isOwn ? new TypeError("our bug") : new ScriptFault("refused");
      },
    };
    return {
      budget: this.budget,
      exhausted: () => new ScriptFault("exhausted", true),
      bind: (name) => bound[name],
      park: (continuation) => this.state.queue.push({ continuation }) > 0,
      typeOfHandle: () => "unit",
      variableChanged: (...values) => this.output.push(values.join(" ")),
      print: (line) => this.output.push(line),
      random: () => (++this.state.draws * 0.37) % 1,
      seconds: () => 0,
      roots: () => this.state,
    };
  }

  thread(work) {
    const outer = this.budget.left;
    this.budget.left = this.operations;
    try {
      return work();
    } catch (error) {
      this.faults.push(error);
      this.output.push(`! ${error.message}`);
    } finally {
      this.budget.left = outer;
    }
  }

  /** Runs the first thing in the queue. False if there is none. */
  step() {
    const next = this.state.queue.shift();
    if (next)
      this.thread(() => (next.code ? this.engine.call(next.code) : this.engine.resume(next.continuation)));
    return next !== undefined;
  }

  finish() {
    while (this.step());
    return this.output;
  }

  snapshot() {
    return structuredClone(this.engine.snapshot(this.state));
  }

  /** Goes on in a new engine. */
  restore(snapshot, program = this.program) {
    const engine = program.start(this.host());
    this.state = engine.restore(snapshot);
    this.engine = engine;
  }
}

export function outputOf(text, options) {
  return new LuaRun(programOf(text, options)).finish();
}
