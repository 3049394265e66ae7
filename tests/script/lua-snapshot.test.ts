import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { objectsAmong } from "../../host-ts/script/lua/roots.ts";
import { LuaRun, programOf } from "./lua-harness.ts";

/** Each sleeps in the middle of something. `inner` is another of them, or nothing. */
const PIECES = [
  (inner) => `print(pcall(function(...) Sleep() ${inner} return select("#", ...), ... end, 1, nil, 2.5))`,
  (inner) => `print(pcall(function() ${inner} Sleep() error({} == {}) end))`,
  (inner) =>
    `print(xpcall(function() pcall(Sleep) ${inner} error("x") end, function(e) return "handled " .. e end))`,
  (
    inner,
  ) => `local t = { 5, 6, a = 1, [{}] = 2, [Unit(9)] = 3, [RACE_ORC] = 4, [1.5] = 5, [true] = 6, [print] = 7 }
    for k, v in pairs(t) do t[k] = nil t.a = nil Sleep() print(k, v) if v == 3 then ${inner} end end`,
  (inner) =>
    `for word, n in ("é1 \\xff2 \\0" .. 3):gmatch("(%S-)(%d)") do Sleep() print(#word, word:byte(), n) end ${inner}`,
  (inner) =>
    `for i, v in ipairs({ 0 / 0, -0.0, 1 / 0, 3.0, 3 }) do Sleep() print(i, v, 1 / v, math.type(v)) end ${inner}`,
  (inner) => `for _, c in utf8.codes("aé") do Sleep() print(c) end ${inner}`,
  (inner) => `local w = coroutine.wrap(function(a) while true do a = a + coroutine.yield(a, "y") end end)
    Sleep() print(w(1)) ${inner} Sleep() print(w(2))`,
  (inner) => `local n = 0 local function up() n = n + 1 return n end Later(function() print("up", up()) end)
    Sleep() ${inner} n = n + 10 Later(function() print("up", up()) end) print(n)`,
  (inner) => `local function slow(v) return function() Sleep() return v end end
    local o = setmetatable({}, { __index = slow(1), __add = slow(2), __concat = slow("c"), __lt = slow(false), __pow = slow(3),
      __call = slow(4), __len = slow(5), __newindex = slow() })
    o.y = 1 print(o.x, o + 1, "a" .. o .. "b" .. "d", o <= o, o ^ 2, o(), #o) ${inner}`,
  (
    inner,
  ) => `local f = load("local x = ... return function() Sleep() x = x + y return x end", "=c", "t", { y = 2, Sleep = Sleep })(1)
    print(f()) ${inner} print(f())`,
  (inner) => `local me = coroutine.running() Later(function() print(coroutine.resume(me, 7, 8)) end)
    print(coroutine.yield("dropped")) ${inner}`,
  (
    inner,
  ) => `local all = { coroutine.create(print), coroutine.create(error), coroutine.create(type), coroutine.create(Sleep) }
    for i = 2, 4 do coroutine.resume(all[i], 1) end Sleep() ${inner}
    for _, c in ipairs(all) do print(c, coroutine.status(c), coroutine.resume(c, "go")) end`,
  (
    inner,
  ) => `local function down(n) if n == 0 then Sleep() ${inner} return 0 end if n % 2 == 0 then return down(n - 1) end
    return 1 + down(n - 1) end print(down(30))`,
  (inner) =>
    `for i in function(_, i) Sleep() return i < 2 and i + 1 or nil end, nil, 0 do print(i, {}, math.random(99)) end ${inner}`,
  (
    inner,
  ) => `local a = __jarray(7) a[1] = 2 string.twice = function(s) return s .. s end globals.v = 1 Sleep() ${inner}
    print(a[1], a[2], ("x"):twice(), globals.v, RACE_HUMAN, Unit(3) == Unit(3), Counted())`,
  (
    inner,
  ) => `local c = coroutine.create(function() Sleep() print("early") coroutine.yield() print("never") end)
    coroutine.resume(c) coroutine.resume(c) Sleep() ${inner}`,
];

function libraryOf(step) {
  return `globals\ninteger count = 0\nendglobals
    function Counted takes nothing returns integer\ncall Sleep()\nset count = count + ${step}\nreturn count\nendfunction`;
}

function scriptOf(threads) {
  const bodies = threads.map((pieces) =>
    pieces.reduce((inner, piece) => `do ${PIECES[piece](inner)} end`, ""),
  );
  return programOf(bodies.map((body) => `Later(function() ${body} end)`).join("\n"), {
    library: libraryOf(1),
  });
}

function outputWithRestores(program, isRestored) {
  const run = new LuaRun(program);
  for (let step = 0; run.step(); step++) if (isRestored(step)) run.restore(run.snapshot());
  return run.output;
}

test("each kind of sleep goes on in a new engine after every step", () => {
  for (const piece of PIECES.keys()) {
    const program = scriptOf([[piece]]);
    const plain = new LuaRun(program);
    assert.ok(plain.finish().length > 0);
    assert.equal(plain.faults, []);
    assert.equal(
      outputWithRestores(program, () => true),
      plain.output,
    );
  }
});

test("restoring anywhere gives the same output as not", () => {
  const thread = fc.array(fc.nat(PIECES.length - 1), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.array(thread, { minLength: 1, maxLength: 3 }),
      fc.array(fc.nat(30), { minLength: 2, maxLength: 5 }),
      (threads, steps) => {
        const program = scriptOf(threads);
        assert.equal(
          outputWithRestores(program, (step) => steps.includes(step)),
          new LuaRun(program).finish(),
        );
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test("a snapshot is plain data that a restore leaves as it was, and it keeps the watched variables", () => {
  const run = new LuaRun(programOf("globals.v = 1 local t = {} Sleep() t[#t + 1] = 1 globals.v = #t + 1"));
  assert.equal([run.engine.watch("v"), run.engine.watch("other")], [true, false]);
  const snapshot = run.engine.snapshot(run.state);
  for (const object of objectsAmong(snapshot)) assert.ok([Object, Array].includes(object.constructor));
  const before = structuredClone(snapshot);
  for (let round = 0; round < 2; round++) {
    run.state = run.engine.restore(snapshot);
    run.finish();
  }
  assert.equal(run.output, ["v 1 2", "v 1 2"]);
  assert.equal(snapshot, before);
});

test("a deep structure does not overflow the stack", () => {
  const text = `local list for i = 1, 1e4 do local rest = list list = { function() return rest end } end
    Sleep() local n = 0 while list do n, list = n + 1, list[1]() end print(n)`;
  const run = new LuaRun(programOf(text), 1e7);
  run.restore(run.snapshot());
  assert.equal(run.finish(), ["10000"]);
});

test("a save keeps the library that it was made with, and refuses another script", () => {
  const text = "print(Counted(), Counted())";
  const run = new LuaRun(programOf(text, { library: libraryOf(1) }));
  const snapshot = run.snapshot();
  assert.throws(() => run.restore(snapshot, programOf(`${text} `)), /another version of the map's script/);
  run.restore(snapshot, programOf(text, { library: libraryOf("2 * count + 5") }));
  assert.equal(run.finish(), ["1 2"]);
});

test("a damaged snapshot is refused with a plain error and changes nothing, or else runs within its limits", () => {
  const program = scriptOf([[0, 2], [3], [7], [4], [9], [10]]);
  const started = () => {
    const run = new LuaRun(program, 5000);
    for (let step = 0; step < 8; step++) run.step();
    return run;
  };
  const intact = started().snapshot();
  const expected = started().finish();
  const junk = fc.oneof(
    fc.integer({ min: -2, max: 40 }),
    fc.constantFrom(undefined, null, 0.5, 1e9, "x", [], {}, ["object", 1], Array(1e9)),
  );
  let refused = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(), junk, fc.boolean(), (place, field, value, isCoroutine) => {
      const snapshot = structuredClone(intact);
      const coroutines = snapshot.objects.filter(({ kind }) => kind === "coroutine");
      const objects = [...objectsAmong(isCoroutine ? coroutines : { ...snapshot, roots: 0 })].slice(1);
      const owner = [snapshot, ...objects][place % (objects.length + 1)];
      const keys = Object.keys(owner).filter((key) => key !== "roots");
      owner[keys[field % keys.length]] = value;
      const run = started();
      const printed = run.output.length;
      try {
        run.state = run.engine.restore(snapshot);
      } catch (error) {
        refused++;
        assert.is(error.constructor, Error);
        assert.match(error.message, /^the save/);
        return assert.equal(run.finish(), expected);
      }
      assert.is(run.output.length, printed);
      for (let step = 0; step < 100; step++) run.step();
      assert.equal(
        run.faults.filter(({ name }) => name !== "ScriptFault"),
        [],
      );
    }),
    { seed: 1, numRuns: 60 },
  );
  assert.ok(refused > 25);
});

test.run();
