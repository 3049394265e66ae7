import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LuaSandbox } from "../../host-ts/lua/sandbox.ts";
import { translateToLua } from "../../host-ts/script/jass/to-lua.ts";
import { api, functionOf } from "./harness.ts";
import { programs } from "./random-programs.ts";

const LIMITS = { operations: 1e7, stringBytes: 1e6, memoryBytes: 1e8 };
const PRELUDE = `function __jarray(default) return setmetatable({}, { __index = function() return default end }) end
  function Echo(value) Log(value) return value end
  function Log(...) for index = 1, select("#", ...) do write((select(index, ...))) end end`;

/** Gives what was logged, and the error if there was one. */
function runLua(jass, lua = "main()") {
  const sandbox = new LuaSandbox({ limits: LIMITS, print() {}, random: () => 0 });
  const log = [];
  sandbox.define({ write: (given) => void log.push(given.values[0]) });
  const [{ file, text }] = translateToLua(api, [{ file: "library.j", text: jass }]);
  const chunks = [
    sandbox.compile(PRELUDE, "prelude"),
    sandbox.compile(text, file),
    sandbox.compile(lua, "map"),
  ];
  try {
    for (const chunk of chunks) sandbox.call(chunk);
    return { log };
  } catch (error) {
    return { log, error: error.message };
  }
}

test("random programs of integers give what a plain evaluator gives", () => {
  const property = fc.property(programs({ withReals: false }), ({ text, log, isFaulty }) => {
    const result = runLua(text.replaceAll("CALL", "Echo"));
    assert.equal([result.log, result.error !== undefined], [log, isFaulty]);
  });
  fc.assert(property, { seed: 3, numRuns: 80 });
});

test("globals and functions are in _G, with their types' zeros, and a map can replace them", () => {
  const jass = `globals\nreal r = 1\nreal tenth = 0.1\nunit u = null\nreal array reals\nunit array units\nendglobals
    ${functionOf("inner", "")}${functionOf("outer", "call inner()")}`;
  const lua = `function inner() Log(math.type(r), tenth == 0.1, u == nil, math.type(reals[5]), units[5] == nil) end outer()`;
  assert.equal(runLua(jass, lua), { log: ["float", true, true, "float", true] });
});

test("strings, null and reals behave as in JASS", () => {
  const body = 'local string s\ncall Log(s + "a" + null, s == null, 1.0005 == 1, 1.0005 != 1, 7 / 2 * 1.5)';
  assert.equal(runLua(functionOf("main", body)), { log: ["a", true, true, true, 4.5] });
});

test("Lua's keywords, and names that would hide others, are only names", () => {
  const jass = `globals\ninteger end = 1\ninteger _join = 2\nendglobals
    ${functionOf("for", "return nil + 1", "takes integer nil returns integer")}
    ${functionOf("main", 'local integer Echo = 4\nlocal integer _ENV = 5\ncall Log(for(end), _join, Echo(Echo), "a" + "b")')}`;
  assert.equal(runLua(jass, 'main() Log(_G["end"])'), { log: [4, 2, 2, 4, "ab", 1] });
});

test("a function may have more locals than Lua allows", () => {
  const locals = Array.from({ length: 300 }, (_, index) => `local integer n${index} = ${index}\n`);
  assert.equal(runLua(functionOf("main", `${locals.join("")}call Log(n1 + n299)`)), { log: [300] });
});

test("any string stays text", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'"\\\n\r]-1é龍\0 ') }), (text) => {
    const literal = text.replace(/["\\]/g, "\\$&");
    assert.equal(runLua(functionOf("main", `call Log("${literal}")`)), { log: [text] });
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});

test("an error names the JASS line", () => {
  const jass = functionOf("main", 'local string s = "a\nb"\nif true then\n\ncall Log(1)\ncall Wait()\nendif');
  assert.match(runLua(jass).error, /^library\.j:7: .*Wait/);
});

test.run();
