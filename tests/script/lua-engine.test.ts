import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { compileFile } from "../../host-ts/script/lua/compile-lua.ts";
import { globalsReadBy } from "../../host-ts/script/lua/global-names.ts";
import { LuaRun, outputOf, programOf } from "./lua-harness.ts";

const MEBIBYTE = 2 ** 20;

test("a syntax error names the file and the line", () => {
  assert.throws(
    () => programOf("\n\nx = = 1"),
    (error) => error instanceof InputError && error.message === "t.lua: line 3: unexpected symbol near '='",
  );
});

test("a script reaches no file, module, bytecode or debugger", () => {
  const text = `print(io, require, package, debug, dofile, loadfile, string.dump, os.execute, os.getenv, os.exit)
    print(load("\\27Lua"))`;
  assert.equal(outputOf(text), [
    Array(10).fill("nil").join(" "),
    "nil attempt to load a binary chunk (mode is 't')",
  ]);
});

test("an error has its line and the calls, and a thrown table its own text", () => {
  const run = new LuaRun(
    programOf(`function inner() local t t.x = 1 end
      function outer() inner() end
      Later(function()
        outer() end)
      Later(function() error(setmetatable({}, { __tostring = function() return "told" end })) end)
      Later(function() error({}) end)`),
  );
  assert.equal(run.finish(), [
    "! t.lua:1: attempt to index a nil value (local 't')",
    "! told",
    "! error object is a table value",
  ]);
  assert.equal(run.faults[0].calls, ["t.lua:1 in inner", "t.lua:2 in outer", "t.lua:4"]);
});

test("a native's refusal can be caught, and a fault of ours cannot", () => {
  const run = new LuaRun(programOf("print(pcall(Fail, false)) pcall(Fail, true) print('on')"));
  assert.equal(run.output, ["false t.lua:1: refused", "! our bug"]);
  assert.instance(run.faults[0], TypeError);
});

const ENDLESS = {
  loop: "while true do end",
  pcall: "while true do pcall(function() while true do end end) print('caught') end",
  "after a caught error": "pcall(error) while true do end",
  handler: "xpcall(function() while true do end end, function() print('caught') end)",
  "endless handler": "xpcall(error, function() while true do end end) print('caught')",
  coroutine: "coroutine.resume(coroutine.create(function() while true do end end)) print('caught')",
  wrap: "pcall(coroutine.wrap(function() pcall(function() while true do end end) end)) print('caught')",
  reader: "load(function() while true do end end) print('caught')",
  pattern: "string.find(('a'):rep(40), ('a*'):rep(20) .. 'b')",
  move: "table.move({}, 1, 1e9, 2)",
  load: "while true do load('return 1') end",
  tostring: "error(setmetatable({}, { __tostring = function() while true do end end }))",
};
for (const [name, text] of Object.entries(ENDLESS))
  test(`the budget ends a thread and no other: ${name}`, () => {
    assert.equal(outputOf(`Later(function() print("next") end) ${text}`), ["! exhausted", "next"]);
  });

const HEAVY = {
  equality: ["local a, b = ('x'):rep(1e5), ('x'):rep(1e5)", "_ = a == b"],
  order: ["local a, b = ('x'):rep(1e5), ('x'):rep(1e5)", "_ = a < b"],
  key: ["local a = ('x'):rep(1e5)", "_ = _G[a]"],
  coercion: ["local a = (' '):rep(1e5) .. 1", "_ = a + 1"],
  chain: ["local t = {} for i = 1, 1500 do t = setmetatable({}, { __index = t }) end", "_ = t.x"],
  removed: ["local t = {} for i = 1, 2000 do t[i] = i end for i = 1, 2000 do t[i] = nil end", "next(t, 1)"],
};
test("one instruction pays for all that it does, and a long string is cheap to measure and index", () => {
  const repeated = (setup, work) => outputOf(`${setup} print("set") for i = 1, 500 do ${work} end`);
  for (const [name, [setup, work]] of Object.entries(HEAVY))
    assert.equal(repeated(setup, work), ["set", "! exhausted"], name);
  assert.equal(repeated("local a = ('x'):rep(1e5)", "_ = #a, a:byte(i), a:sub(i, i)"), ["set"]);
});

test("a thread inside another has a budget of its own", () => {
  assert.equal(outputOf("print(Now(function() while true do end end), Now(function() return 1 end))"), [
    "! exhausted",
    "false true",
  ]);
});

test("runaway recursion and strings end the thread", () => {
  const run = (text) => new LuaRun(programOf(`pcall(function() ${text} end)`), 1e7).output;
  assert.equal(run("local function f() return 1 + f() end f()"), [
    "! stack overflow; is a recursion endless?",
  ]);
  for (const text of ["local s = 'x' while true do s = s .. s end", "('x'):rep(1e9)"])
    assert.equal(run(`local _ = 0; ${text}`), ["! a string has grown past 1 MiB"]);
  const nested = run("local function f() Now(f) end f()");
  assert.match(nested[0], "stack overflow");
});

test("memory counts what only the host holds, and a script that keeps too much stops", () => {
  const run = (text) => new LuaRun(programOf(text, { mostHeldBytes: 2 * MEBIBYTE }), 1e7).finish();
  const after = 'Later(function() print("next") end)';
  assert.equal(run(`${after} for i = 1, 2e4 do local t = {} end`), ["next"]);
  assert.equal(run(`${after} local t = {} for i = 1, 1e6 do t[i] = {} end`), [
    "! the script holds over 2 MiB",
    "next",
  ]);
  assert.equal(
    run(`${after} for i = 1, 1e6 do local s = ("x"):rep(1000) Later(function() return s end) end`),
    ["! the script holds over 2 MiB, and none of it will run again"],
  );
});

test("a sleep works under pcall, and in a coroutine holds up that one alone", () => {
  const text = `print(pcall(function() Sleep() return "slept" end))
    coroutine.wrap(function() Sleep() print("inner") end)() print("outer")
    local early = coroutine.create(function() Sleep() print("once") coroutine.yield() print("twice") end)
    coroutine.resume(early) coroutine.resume(early)
    print(pcall(table.sort, { 1, 2 }, Sleep))`;
  assert.equal(outputOf(text), [
    "true slept",
    "outer",
    "once",
    "false t.lua:5: Sleep cannot wait inside a library function's callback",
    "inner",
  ]);
});

test("pairs gives a sequence first and in order, however it was filled", () => {
  const listing = "for k in pairs(t) do s = s .. k .. ' ' end print(s)";
  assert.equal(outputOf(`local s, t = "", { b = 1, a = 1, 7, 8, 9 } ${listing}`), ["1 2 3 b a "]);
  const sequence = Array.from({ length: 9 }, (_, index) => index + 1);
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...sequence, 0, 20], { minLength: 11 }),
      fc.subarray(sequence),
      (keys, redone) => {
        const set = (list, value) => list.map((key) => `t[${key}] = ${value}`).join(" ");
        const [line] = outputOf(
          `local s, t = "", {} ${set(keys, 1)} ${set(redone, "nil")} ${set(redone, 2)} ${listing}`,
        );
        assert.match(line, /^1 2 3 4 5 6 7 8 9 (0 20|20 0) $/);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("strings are keys and are ordered by their bytes", () => {
  assert.equal(outputOf('print(({ ["\\1\\35"] = 1 })["\\18\\3"], "a\\n" < "aZ")'), ["nil true"]);
  assert.equal(
    outputOf('local a = ("\\n"):rep(32) print(a < a .. "\\0", a .. "\\n" < a .. "Z", a .. "a" < "Z")'),
    ["true true true"],
  );
});

test("no arithmetic reaches a function that differs between browsers", () => {
  const names = [
    "pow",
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan2",
    "exp",
    "log",
    "log2",
    "log10",
    "random",
  ];
  const originals = Object.fromEntries(names.map((name) => [name, Math[name]]));
  const crowd = Array.from({ length: 300 }, (_, index) => `${index}.5`);
  const text = `local _, two, m = { ${crowd} }, 2, math
    print(2 ^ 10, two ^ 0.5, 9 ^ (two / 4), "3" ^ two, setmetatable({}, { __pow = function(_, b) return b end }) ^ 7)
    print(("%.6f "):rep(8):format(m.sin(1), m.cos(1), m.tan(1), m.asin(.5), m.acos(.5), m.atan(1, -1), m.exp(1), m.log(9)))
    print(m.log(1000, 10), m.log(8, 2), m.random(), m.random(10), m.random(-5, 5))
    print(pcall(function() local none return none ^ 2 end))`;
  for (const name of names) Math[name] = () => assert.unreachable(name);
  try {
    assert.equal(outputOf(text), [
      "1024.0 1.4142135623731 3.0 9.0 7",
      "0.841471 0.540302 1.557408 0.523599 1.047198 2.356194 2.718282 2.197225 ",
      "3.0 3.0 0.37 8 -4",
      "false t.lua:5: attempt to perform arithmetic on a nil value (local 'none')",
    ]);
  } finally {
    Object.assign(Math, originals);
  }
});

test("matches that share a program print the same addresses, and share no function", () => {
  const program = programOf("print({}, function() end, print, coroutine.running())");
  const [first, second] = [new LuaRun(program).output, new LuaRun(program).output];
  assert.match(first[0], /^table: 0x\w+ function: 0x\w+ function: 0x\w+ thread: 0x\w+ false$/);
  assert.equal(first, second);
});

test("a function is the same code each time, and is found behind a metamethod too", () => {
  const run = new LuaRun(
    programOf(`function f() end Later(f) Later(f) Later(function() end)
      setmetatable(_G, { __index = function(_, name) return name == "main" and function() print("hooked") end end })`),
  );
  const codes = run.state.queue.map(({ code }) => code === run.engine.functionNamed("f"));
  assert.equal(codes, [true, true, false]);
  for (const name of ["main", "config"]) run.thread(() => run.engine.call(run.engine.functionNamed(name)));
  assert.equal(run.output, ["hooked"]);
});

test("gmatch, load and the calendar behave as Lua's", () => {
  const text = `local s = "" for a, b in ("a=1,b=,c=3"):gmatch("(%w)=(%d*)") do s = s .. a .. b end
    for word in ("x,,y"):gmatch("[^,]*") do s = s .. "<" .. word .. ">" end print(s)
    local pieces = { "return ", "x" } print(load(function() return table.remove(pieces, 1) end, "n", "t", { x = 5 })())
    print(load("x = = 1", "=mine"))
    print(os.date("%F %T %a %j", os.time({ year = 2024, month = 3, day = 1, hour = 7 })), os.date("*t").year)`;
  assert.equal(outputOf(text), [
    "a1bc3<x><><y>",
    "5",
    "nil mine:1: unexpected symbol near '='",
    "2024-03-01 07:00:00 Fri 061 2020",
  ]);
});

test("the globals that a script reads leave out locals, fields and its own", () => {
  const crowd = Array.from({ length: 300 }, (_, index) => `k${index} = 1`);
  const text = `local Local, t = 1, { ${crowd} } function Own() return Deep, Local, t.Field end Own()
    local old = Hooked function Hooked() end return _G.Through, _G["Quoted"], "Text"`;
  assert.equal(globalsReadBy(compileFile({ file: "t.lua", text })), [
    "Deep",
    "Hooked",
    "_G",
    "Through",
    "Quoted",
  ]);
});

test.run();
