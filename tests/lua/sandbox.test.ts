import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LuaError } from "../../host-ts/lua/limits.ts";
import { LuaSandbox } from "../../host-ts/lua/sandbox.ts";

const LIMITS = { operations: 50_000, stringBytes: 64 * 1024, memoryBytes: 2 * 1024 * 1024 };

function open(limits = {}) {
  const printed = [];
  const lua = new LuaSandbox({
    limits: { ...LIMITS, ...limits },
    print: (line) => printed.push(line),
    random: () => 0.5,
  });
  const run = (source, ...values) => lua.call(lua.compile(source, "Test\\main.lua"), values);
  function failure(source) {
    try {
      run(source);
    } catch (error) {
      assert.instance(error, LuaError);
      return error;
    }
    assert.unreachable(`no error from: ${source}`);
  }
  return { lua, run, failure, printed };
}

test("a script has no files, modules, debugger or bytecode", () => {
  const { run } = open();
  for (const name of ["io", "os", "debug", "package", "require", "dofile", "loadfile", "js", "string.dump"]) {
    assert.equal(run(`return ${name}`), [undefined], name);
  }
  assert.match(run('return select(2, load("\\27Lua", "x", "b"))')[0], "attempt to load a binary chunk");
  assert.equal(run('return load("return 1 + ...")(2), load("return x", "x", "t", { x = 5 })()'), [3, 5]);
});

test("values cross in both directions, and tables keep their identity", () => {
  const { lua, run } = open();
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.integer(), fc.boolean()), (value) => {
      assert.is(run("return ...", value)[0], value);
    }),
    { seed: 1 },
  );
  assert.equal(run("local a, b = ... return math.type(a), math.type(b)", 2, 2.5), ["integer", "float"]);
  const table = lua.toLua({ list: ["a", "b"] });
  assert.is(run("return ...", table)[0], table);
  assert.equal(run("return #(...).list, (...).list[1]", table), [2, "a"]);
});

test("errors name the file and line, and the calls that led there", () => {
  const { lua, failure } = open();
  lua.define({ half: (given) => given.number(0) / 2 });
  assert.match(failure("\nlocal = 1").message, /^Test\\main.lua:2: /);
  assert.match(failure("\n\nerror({})").message, /^Test\\main.lua:3: error object is a table/);
  const error = failure("local function f()\n half({})\n end\n f()");
  assert.is(
    error.message,
    "Test\\main.lua:2: bad argument #1 to 'half' (expected a finite number, got table)",
  );
  assert.equal(error.callers, ["Test\\main.lua:2", "Test\\main.lua:4"]);
  assert.not(error.stopped);
});

test("a host function's error reaches the script as text, in a coroutine too", () => {
  const { lua, run } = open();
  lua.define({
    fail: () => {
      throw new TypeError("broken");
    },
  });
  assert.equal(run("return pcall(fail)"), [false, "Test\\main.lua:1: broken"]);
  const inside = "return coroutine.wrap(function() local _, e = pcall(fail) coroutine.yield(e) end)()";
  assert.equal(run(inside), ["Test\\main.lua:1: broken"]);
});

const RUNAWAYS = {
  "a loop": ["while true do end", /operations/],
  "a loop that catches the stop": ["while true do pcall(function() while true do end end) end", /operations/],
  "an endless error handler": ["local function f() while true do end end xpcall(f, f) f()", /operations/],
  "a stop caught by the last call": ["return pcall(function() while true do end end)", /operations/],
  "fresh coroutines": [
    "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
    /operations/,
  ],
  "a tree of short coroutines": [
    "local function f(n) if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end end f(60)",
    /operations/,
  ],
  "a loop through the host": ["local function f() while true do pcall(back, f) end end f()", /operations/],
  recursion: ["local function f() return 1 + f() end f()", /operations|stack overflow/],
  "a doubling string": ['local s = "x" while true do s = s .. s end', /string of over 64 KiB/],
  "string.rep": ['pcall(string.rep, "x", 2e9)', /string of over/],
  "string.rep of nothing": ['string.rep("", 2e9)', /string of over/],
  "string.pack": ['string.pack("c2000000000", "")', /string of over/],
  "table.concat": ['local s = ("x"):rep(6e4) table.concat({ s, s, s })', /string of over/],
  "gsub by table": ['local s = ("x"):rep(6e4) s:gsub(".", { x = s })', /string of over/],
  "a backtracking pattern": ['("a"):rep(40):find(("a*"):rep(20) .. "b")', /operations/],
  "a backtracking iterator": [
    'local step = ("a"):rep(40):gmatch(("a-"):rep(20) .. "b") coroutine.wrap(function() step() end)()',
    /operations/,
  ],
  "a slow plain search": ['("a"):rep(6e4):find(("a"):rep(3e4) .. "b", 1, true)', /operations/],
  "table.move": ["table.move({}, 1, 2e9, 2)", /operations/],
  "a false length": [
    "table.insert(setmetatable({}, { __len = function() return 2000000000 end }), 1, 0)",
    /operations/,
  ],
  "growing varargs": ["local function f(...) return f(1, ...) end f()", /operations/],
};

for (const [name, [source, reason]] of Object.entries(RUNAWAYS)) {
  test(`${name} is stopped with its line, and the next call runs`, () => {
    const { lua, run, failure } = open({ memoryBytes: 64 * 1024 * 1024 });
    lua.define({ back: (given) => lua.call(given.function(0)) });
    const error = failure(source);
    assert.ok(error.stopped, error.message);
    assert.match(error.message, reason);
    assert.match(error.message, /^Test\\main.lua:1: /);
    assert.equal(run("local sum = 0 for i = 1, 1000 do sum = sum + i end return sum"), [500_500]);
  });
}

test("memory that is kept across calls meets the limit, and garbage does not", () => {
  const fill = (keep) => {
    const { run } = open();
    run("kept = {}");
    for (let call = 0; call < 60; call++) run(`for i = 1, 100 do kept[${keep}] = ("x"):rep(2000) end`);
  };
  fill("i");
  assert.throws(() => fill("#kept + 1"), /holding over 2 MiB of memory/);
});

test("the guarded library functions answer as Lua's do", () => {
  const { run, printed } = open();
  assert.equal(run('return ("key = value"):match("^(%w+)%s*=%s*(%w+)$")'), ["key", "value"]);
  assert.equal(run('return ("a.b"):find(".", 1, true)'), [2, 2]);
  assert.equal(run('return ("hello world"):gsub("(o)", "[%1%0]")'), ["hell[oo] w[oo]rld", 2]);
  assert.equal(run('return ("$a $b $c"):gsub("%$(%w)", { a = 1, b = "two" })'), ["1 two $c", 3]);
  assert.equal(run('return ("abc"):gsub(".", string.upper, 2)'), ["ABc", 2]);
  assert.equal(run('local r = "" for w in ("x yy"):gmatch("%a+") do r = r .. #w end return r'), ["12"]);
  assert.equal(run('return table.concat({ 1, "b", 2.5 }, ", "), table.concat({})'), ["1, b, 2.5", ""]);
  assert.equal(run('return (string.unpack(">I4", "hfoo")), ("ab"):rep(2, "-")'), [0x68666f6f, "ab-ab"]);
  assert.equal(run("return math.random(), math.random(10), math.random(3, 4)"), [0.5, 6, 4]);
  run("print(1, 2.0, nil, 'é')");
  assert.equal(printed, ["1 2.0 nil é"]);
});

test("table.sort is stable, so equal elements land the same way in every run", () => {
  const { lua, run } = open();
  const sortByKey = `local rows, order = ..., {}
    table.sort(rows, function(a, b) return a.key < b.key end)
    for index, row in ipairs(rows) do order[index] = row.place end
    return table.concat(order, ",")`;
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 40 }), (keys) => {
      const rows = keys.map((key, place) => ({ key, place }));
      const expected = rows.toSorted((a, b) => a.key - b.key).map((row) => row.place);
      assert.equal(run(sortByKey, lua.toLua(rows)), [expected.join(",")]);
    }),
    { seed: 2, numRuns: 40 },
  );
  assert.equal(run("local t = { 3, 1, 2 } table.sort(t) return table.unpack(t)"), [1, 2, 3]);
});

test.run();
