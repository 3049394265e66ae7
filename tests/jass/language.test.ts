import { test } from "uvu";
import * as assert from "uvu/assert";
import { decodeJass } from "../../host-ts/script/jass/decode-jass.ts";
import { compile, functionOf, run, runMain, start, UNIT_ID } from "./harness.ts";

function assertValues(cases) {
  const { log, faults } = runMain(cases.map(([source]) => `call Log(${source})`).join("\n"));
  assert.equal(faults, []);
  for (const [index, [source, expected]] of cases.entries()) assert.is(log[index], expected, source);
}

test("every form of literal", () => {
  assertValues([
    ["017", 15],
    ["0x1f + 0X1F + $1F", 93],
    ["$FFFFFFFF", -1],
    ["4294967297", 1],
    ["-2147483648", -2147483648],
    ["'a'", 97],
    ["'\\n'", 10],
    ["'hfoo'", 0x68666f6f],
    ["1. + .5", 1.5],
    ["0.1", Math.fround(0.1)],
    ['"a\\"\\\\\\n//b"', 'a"\\\n//b'],
    ['"two\nlines"', "two\nlines"],
    ["JASS_MAX_ARRAY_SIZE", 32768],
  ]);
});

test("integers wrap and truncate, and reals have 32 bits", () => {
  assertValues([
    ["2147483647 + 1", -2147483648],
    ["123456789 * 987654321", -67153019],
    ["-7 / 2", -3],
    ["-7 % 2", -1],
    ["-4 % 2", 0],
    ["7 / 2 * 2.", 6],
    ["2. * 7 / 2", 7],
    ["16777216. + 1", 16777216],
    ["1 - -1", 2],
    ["1.0005 == 1", true],
    ["1.0005 != 1", true],
    ["1.002 == 1", false],
    ["1.0005 <= 1", false],
  ]);
});

test("or binds tighter than and, and both stop early", () => {
  assertValues([
    ["false and false or true", false],
    ["true or true and false", false],
    ["not 1 == 2 and 5 > 4 == 5 < 7", true],
  ]);
  assert.equal(runMain("call Log(false and Echo(1) > 0, true or Echo(2) > 0)").log, [false, true]);
});

test("null joins as nothing, and is not the empty string", () => {
  assertValues([
    ['null + "a" + null', "a"],
    ['"" == null', false],
    ["NewUnit() != null", true],
    ['"\udcc3" + "\udca9" == "é"', true],
  ]);
});

test("optimised scripts: bare CR, glued tokens, a BOM and zeros at the end", () => {
  const text =
    "\ufefffunction main takes nothing returns nothing\rif$2==0x02then//c\rif'a'<851983then\rcall Log(1)";
  assert.equal(run(`${text}\rendif\rendif\rendfunction\0\0`).log, [1]);
});

test("an id keeps its bytes in a file that is not UTF-8", () => {
  const bytes = Buffer.from(functionOf("main", "call Log('\"', 'a\x95b\x95', \"'caf\xe9'\")"), "latin1");
  const [quote, id, text] = run(decodeJass(bytes)).log;
  assert.equal([quote, id, text.slice(0, 4)], [0x22, 0x61956295, "'caf"]);
});

test("branches, loops and debug statements", () => {
  const { log } = runMain(`local integer i = 0
    loop
      exitwhen i == 4
      if i == 0 then
        call Log("a")
      elseif i < 3 then
        call Log("b")
      else
        call Log("c")
      endif
      debug call Log("never")
      debug if true then
        call Log("never")
      endif
      set i = i + 1
    endloop`);
  assert.equal(log, ["a", "b", "b", "c"]);
});

test("arrays start at zero, and ignore what is out of range", () => {
  const { log } = runMain(
    `local string array s
    local boolean array b
    set n[32767] = 5
    set n[32768] = 6
    set n[-1] = 7
    set r[3] = 1
    set r[100] = 2
    set b[2] = true
    call Log(n[32767], n[32768], n[-1], n[0], r[3], r[100], s[9], b[1], b[2])`,
    "globals\ninteger array n\nreal array r\nendglobals\n",
  );
  assert.equal(log, [5, 0, 0, 0, 1, 2, null, false, true]);
});

test("a local hides a global", () => {
  const before = `globals\ninteger x = 1\nendglobals\n${functionOf("show", "call Log(x)")}`;
  assert.equal(runMain("local real x = x + .5\ncall Log(x)\ncall show()", before).log, [1.5, 1]);
});

test("the return bug casts between types", () => {
  const cast = (name, from, to, zero) =>
    functionOf(name, `return v\nreturn ${zero}`, `takes ${from} v returns ${to}`);
  const before = [
    cast("H2I", "handle", "integer", "0"),
    cast("I2U", "integer", "unit", "null"),
    cast("R2B", "real", "integer", "0"),
    cast("B2R", "integer", "real", "0."),
    cast("S2N", "string", "integer", "0"),
    cast("N2S", "integer", "string", '""'),
    cast("C2N", "code", "integer", "0"),
    cast("N2C", "integer", "code", "null"),
    functionOf("hello", 'call Log("hello")'),
  ].join("");
  const { log } = runMain(
    `call Log(H2I(I2U(H2I(NewUnit()))), R2B(1), B2R(0x40490000), N2S(S2N("x")), S2N("x") == S2N("y"))
    call Log(N2C(S2N("hello")), N2S(99))
    call Run(N2C(C2N(function hello)))`,
    before,
  );
  assert.equal(log, [UNIT_ID, 0x3f800000, 3.140625, "x", false, null, null, "hello"]);
});

test("a later file takes a name over, and earlier code keeps its own", () => {
  const library = `globals\ninteger n = 1\nendglobals\n${functionOf("Which", "call Log(n)")}
    ${functionOf("Old", "call Which()\ncall Run(function Which)\ncall Echo(3)")}`;
  const script = `globals\nstring n = "map"\nendglobals\n${functionOf("Which", "call Log(n)")}
    ${functionOf("Echo", 'call Log("mine")')}${functionOf("main", "call Old()\ncall Which()\ncall Echo()")}`;
  const world = run(script, library);
  world.call("Which");
  assert.equal(world.log, [1, 1, 3, "map", "mine", "map"]);
  assert.is(world.engine.functionNamed("Which#1"), undefined);
});

test("a native that a script declares is bound by name, and never gets the wrong type", () => {
  const before = `native Echo takes string s returns real
    native SlowEcho takes integer i returns integer
    native Unheard takes nothing returns boolean\n`;
  assert.equal(runMain('call Log(Echo("x"), Unheard(), SlowEcho(4))', before).log, [0, 4, 0, false, 4]);
});

test("names and strings that mean something to JavaScript stay text", () => {
  const text = `\`\${globalThis.x}\`*/\u2028');throw 1;//`;
  const before = `globals\nstring __proto__ = "${text}"\ninteger machine = 2\nendglobals
    ${functionOf("constructor", "call Wait()\nreturn this", "takes integer this returns integer")}`;
  assert.equal(runMain("call Log(__proto__, constructor(machine))", before).log, [text, 2]);
  assert.is(start(compile("")).engine.functionNamed("toString"), undefined);
});

test("a watched real reports each set", () => {
  const world = start(
    compile(`globals\nreal r = 1\ninteger i\nendglobals\n${functionOf("main", "set r = r * 2")}`),
  );
  world.call("main");
  assert.equal(
    [world.engine.watch("r"), world.engine.watch("i"), world.engine.watch("no")],
    [true, false, false],
  );
  world.call("main");
  assert.equal(world.changes, [["r", 2, 4]]);
});

test("matches of one program share nothing", () => {
  const program = compile(
    `globals\ninteger array n\nendglobals\n${functionOf("main", "set n[0] = Echo(n[0] + 1)")}`,
  );
  const [one, other] = [start(program), start(program)];
  for (const world of [one, one, other]) world.call("main");
  assert.equal([one.log, other.log], [[1, 2], [1]]);
});

test.run();
