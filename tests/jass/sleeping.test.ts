import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { compile, functionOf, run, start } from "./harness.ts";
import { programs } from "./random-programs.ts";

/** Moves to a new engine at each sleep. */
function runThroughSnapshots(text) {
  const program = compile(text);
  let world = start(program);
  world.call("main");
  const log = [...world.log];
  while (world.sleepers.length > 0) {
    const snapshot = structuredClone(world.engine.snapshot(world.sleepers));
    world = start(program);
    world.sleepers.push(...world.engine.restore(snapshot));
    world.wake();
    log.push(...world.log);
  }
  return { log, faults: world.faults };
}

test("random programs give what a plain evaluator gives", () => {
  const property = fc.property(programs({ withReals: true }), ({ text, log, isFaulty }) => {
    const world = run(text.replaceAll("CALL", "Echo"));
    assert.equal([world.log, world.faults.length > 0], [log, isFaulty]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("sleeping anywhere, with a snapshot at each sleep, changes nothing", () => {
  const sleeps = fc.array(fc.boolean(), { minLength: 1 });
  const property = fc.property(programs({ withReals: true }), sleeps, ({ text, log, isFaulty }, choices) => {
    let count = 0;
    const world = runThroughSnapshots(
      text.replaceAll("CALL", () => (choices[count++ % choices.length] ? "Echo" : "SlowEcho")),
    );
    assert.equal([world.log, world.faults.length > 0], [log, isFaulty]);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

const SCRIPT = `globals\ninteger array seen\nreal level = 0\nendglobals
  ${functionOf("sum", "call Wait()\nreturn n + 10 * SlowEcho(n)", "takes integer n returns integer")}
  ${functionOf("main", 'local string s = "a"\nset seen[1] = 5 + sum(2)\nset level = seen[1]\ncall Log(s, seen[1])')}`;

test("a frame holds only facts of the source", () => {
  const world = start(compile(SCRIPT));
  world.call("main");
  world.wake();
  assert.equal(world.sleepers[0].frames, [
    { function: "sum", call: 2, locals: new Map([["n", 2]]), operands: [2, 10] },
    { function: "main", call: 1, locals: new Map([["s", "a"]]), operands: [1, 5] },
  ]);
});

test("a snapshot is a copy, keeps what is watched, and outlives a change of library", () => {
  const world = start(compile(SCRIPT));
  world.engine.watch("level");
  world.call("main");
  const snapshot = world.engine.snapshot({ sleepers: world.sleepers });
  const library = `globals\nreal level = 9\nstring other = "b"\nendglobals\n${functionOf("sum", "call Wait()")}`;
  for (const later of [world, start(compile(SCRIPT, library)), start(compile(SCRIPT))]) {
    later.sleepers.splice(0, 1, ...later.engine.restore(snapshot).sleepers);
    while (later.sleepers.length > 0) later.wake();
    assert.equal([later.log, later.changes], [[2, "a", 27], [["level", 0, 27]]]);
  }
});

test("a thread that sleeps inside another does not stop the outer one", () => {
  const inner = functionOf("inner", "call Wait()\ncall Log(2)\nreturn true", "takes nothing returns boolean");
  assert.equal(
    run(inner + functionOf("main", "call Log(Run(function inner))\ncall Wait()\ncall Log(3)")).log,
    [false, 2, 3],
  );
});

test.run();
