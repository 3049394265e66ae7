import { test } from "uvu";
import * as assert from "uvu/assert";
import { MOST_NESTING } from "../../host-ts/script/jass/limits.ts";
import { MOST_CALL_DEPTH } from "../../host-ts/script/runtime/limits.ts";
import { compile, functionOf, run, runMain, start } from "./harness.ts";

const INTEGER_FUNCTION = "takes integer n returns integer";

function repeated(count, lineOf) {
  return Array.from({ length: count }, (_, index) => lineOf(index)).join("\n");
}

test("division by zero ends the thread, with the calls that led there", () => {
  for (const sum of ["1 / n", "1 % n", "1 / 0", "1. / n"]) {
    const body = `call Log(${sum})\nreturn 0`;
    const { log, faults } = runMain(
      "call divide(0)\ncall Log(1)",
      functionOf("divide", body, INTEGER_FUNCTION),
    );
    assert.equal(faults, [["division by zero", "war3map.j:2 in divide", "war3map.j:6 in main"]]);
    assert.equal(log, []);
  }
});

test("a fault after a sleep names the same calls", () => {
  const divide = functionOf("divide", "return 1 / SlowEcho(n)", INTEGER_FUNCTION);
  assert.equal(runMain("\ncall divide(0)", divide).faults, [
    ["division by zero", "war3map.j:2 in divide", "war3map.j:6 in main"],
  ]);
});

test("reading what was never set ends the thread", () => {
  const faultOf = (body) => runMain(body, "globals\nstring g\nendglobals\n").faults[0]?.[0];
  assert.is(faultOf("call Log(g)"), '"g" is read before it is set');
  assert.is(faultOf("set g = null\ncall Log(g)"), undefined);
  assert.is(faultOf("local integer i = i"), '"i" is read before it is set');
  assert.is(
    faultOf("local real r\nif false then\nset r = 1\nendif\ncall Log(r)"),
    '"r" is read before it is set',
  );
  assert.is(faultOf("local real r\nif true then\nset r = 1\nendif\ncall Log(r)"), undefined);
});

test("an endless loop, or a recursion that branches, runs out of operations", () => {
  assert.equal(runMain("loop\nendloop").faults, [["out of operations", "war3map.j:2 in main"]]);
  const twice = functionOf(
    "twice",
    "if n == 0 then\nreturn 0\nendif\nreturn twice(n - 1) + twice(n - 1)",
    INTEGER_FUNCTION,
  );
  assert.is(runMain("call twice(60)", twice).faults[0][0], "out of operations");
});

test("only the statements that run are charged", () => {
  const spentWith = (condition) =>
    3_000_000 -
    runMain(`local integer i = 0\nif ${condition} then\n${"set i = i + 1\n".repeat(100)}endif`).budget.left;
  assert.ok(spentWith("false") < 20);
  assert.ok(spentWith("true") > 400 && spentWith("true") < 700);
});

test("recursion is bounded, over nested threads and sleeps too, and the next thread starts afresh", () => {
  const down = functionOf("down", "if n == 0 then\nreturn 0\nendif\nreturn down(n - 1)", INTEGER_FUNCTION);
  for (const body of ["call main()", "call Run(function main)", "call Wait()\ncall main()"]) {
    const world = run(
      down + functionOf("main", body) + functionOf("next", `call down(${MOST_CALL_DEPTH - 2})`),
    );
    world.call("next");
    assert.is(world.faults.length, 1);
    assert.match(world.faults[0][0], "calls are nested");
  }
});

test("a recursion with large frames, or deep code at the end of one, does not overflow JavaScript's stack", () => {
  const locals = repeated(5000, (index) => `local real r${index} = ${index}`);
  assert.match(runMain(`${locals}\ncall main()`).faults[0][0], "calls are nested");

  const depth = MOST_NESTING - 5;
  const deep = `${"Echo(n + n - n + ".repeat(depth)}1${")".repeat(depth)}`;
  const blocks = `${"if n == 1 then\nelse\n".repeat(depth)}call Wait()\n${"endif\n".repeat(depth)}return 0`;
  const functions = [
    functionOf("brackets", `return ${deep}`, INTEGER_FUNCTION),
    functionOf("blocks", blocks, INTEGER_FUNCTION),
    functionOf(
      "down",
      `${repeated(35, (index) => `local real r${index}`)}
      if n == 0 then\nreturn brackets(0) + blocks(0)\nendif\nreturn down(n - 1)`,
      INTEGER_FUNCTION,
    ),
  ];
  const { log, faults } = runMain(`call Log(down(${MOST_CALL_DEPTH - 50}))`, functions.join(""));
  assert.equal([log.at(-1), faults], [1, []]);
});

test("chains of elseif and of operators may be of any length", () => {
  const count = 10_000;
  const { log } = runMain(`local integer n = ${"1 + ".repeat(count)}0
    if ${"n == 0 or ".repeat(count)}false then
    ${repeated(count + 1, (index) => `elseif n == ${index} then\ncall Log(${index})`)}
    endif`);
  assert.equal(log, [count]);
});

const LONG_STRING = `local string s = "x"\nlocal integer i = 0\n${"set s = s + s\n".repeat(15)}`;

test("a string cannot grow without end, and long ones cost operations", () => {
  assert.match(
    runMain('local string s = "x"\nloop\nset s = s + s\nendloop').faults[0][0],
    "a string has grown past",
  );
  const { log, faults } = runMain(`${LONG_STRING}loop\ncall Log(s + "!" == null)\nendloop`);
  assert.is(faults[0][0], "out of operations");
  assert.ok(log.length < 1000);
});

test("what arrays and sleeping threads hold is bounded, and is given back", () => {
  const fill = `${LONG_STRING}loop\nset texts[i] = s\nset i = i + 1\nexitwhen i == 9000\nendloop`;
  const empty = "local integer i = 0\nloop\nset texts[i] = null\nset i = i + 1\nexitwhen i == 9000\nendloop";
  const sleep = `${LONG_STRING}call Wait()`;
  const functions = Object.entries({ fill, empty, sleep }).map(([name, body]) => functionOf(name, body));
  const world = start(compile(`globals\nstring array texts\nendglobals\n${functions.join("")}`));
  const faultsAfter = (...names) => {
    for (const name of names) world.call(name);
    return world.faults.splice(0).map(([message]) => message.includes("512 MiB"));
  };
  assert.equal(faultsAfter("fill", "sleep"), [true, true]);
  assert.equal(faultsAfter("empty", ...Array(8000).fill("sleep")), []);
  assert.equal(faultsAfter(...Array(500).fill("sleep")).at(-1), true);
  world.wake();
  assert.equal(faultsAfter("sleep", "sleep"), [true]);
});

test.run();
