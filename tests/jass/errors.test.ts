import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { compile, errorsOf, functionOf } from "./harness.ts";

const GLOBALS = "globals\nconstant integer ONE = 1\ninteger array many\nwidget thing\nendglobals\n";
const BODY_LINE = 7;

for (const [statement, cause] of [
  ["set missing = 1", 'there is no variable "missing"'],
  ["call later()", 'there is no function "later" above this line'],
  ["call Echo(1.5)", 'argument 1 of "Echo" must be integer, not real'],
  ["call Echo()", '"Echo" takes 1 argument, not 0'],
  ["call Log(Wait())", 'argument 1 of "Log" has no value'],
  ["local unit u = thing", 'the value for "u" must be unit, not widget'],
  ["local nosuch u", 'there is no type "nosuch"'],
  ["set ONE = 2", '"ONE" is a constant'],
  ["set TRUE = false", '"TRUE" is a constant'],
  ["set many = 2", 'the array "many" needs an index'],
  ["set thing[0] = null", '"thing" is not an array'],
  ["set many[.5] = 2", "an index must be integer, not real"],
  ['call Log("a" + 1)', '"+" cannot be used between string and integer'],
  ["call Log(thing == 1)", '"==" cannot be used between widget and integer'],
  ["call Log(1 and true)", 'each side of "and" must be boolean, not integer'],
  ["call Run(function Wait)", 'the native "Wait" cannot be passed as code'],
  ["exitwhen true", '"exitwhen" is outside any loop'],
  ["return 1", '"main" returns nothing'],
  ["debug call Echo(true)", 'argument 1 of "Echo" must be integer, not boolean'],
  ["Echo(1)", 'expected a statement, such as "set" or "call", but found "Echo"'],
  ["call Echo(1", 'expected ")", but found the end of the line'],
  ["call Echo(1);", 'unexpected character ";"'],
  ["call Echo(08)", "a number that starts with 0 is octal, and has no 8 or 9"],
  ["call Echo('abc')", "an id in single quotes has one character or four"],
  ['call Log("a\\q")', "a string has an unknown escape; a backslash is written \\\\"],
  ['call Log("a)', 'the " here is never closed'],
  ["if true then", 'this "if" has no "endif"'],
  ["loop", 'this "loop" has no "endloop"'],
]) {
  test(`${statement} is refused`, () => {
    const text = GLOBALS + functionOf("main", statement) + functionOf("later", "");
    assert.equal(errorsOf(text), [`${BODY_LINE}: ${cause}`]);
  });
}

test("every error is found, and none follows from another", () => {
  const text = functionOf(
    "main",
    "local integer i = 1 +\nif i == then\nset j = i\nendif\ncall Echo(j + 1 > 2)",
  );
  assert.equal(
    errorsOf(text).map((error) => Number.parseInt(error, 10)),
    [2, 3, 4, 6],
  );
});

test("lines are counted through CR, CRLF, long strings and documentation comments", () => {
  const text = '/**\n\n*/\rglobals\r\nstring s = "a\nb\r\nc"\rinteger i = s\nendglobals';
  assert.equal(errorsOf(text), ['8: the value for "i" must be integer, not string']);
});

test("only the last return is checked", () => {
  const returning = (body) => errorsOf(functionOf("f", body, "takes nothing returns integer"));
  assert.equal(returning('return "a"\nreturn 0'), []);
  assert.equal(returning('return 0\nreturn "a"'), ['3: "f" must return integer, not string']);
  assert.equal(returning(""), ['3: "f" must return integer, and has no "return"']);
});

test("a name is declared once in a file, and once in a function", () => {
  assert.equal(errorsOf(GLOBALS + functionOf("many", "")), ['6: "many" is already declared on line 3']);
  assert.equal(errorsOf(functionOf("f", "local real a\nlocal real a")), [
    '3: "a" is already declared on line 2',
  ]);
});

test("an old common.j, which knows no agent, leaves a unit an agent", () => {
  const text =
    "type widget extends handle\ntype unit extends widget\nglobals\nagent a = NewUnit()\nendglobals";
  assert.equal(errorsOf(text), []);
});

test("vJass is named as such", () => {
  assert.match(errorsOf("library Tools\nprivate x").join(), /^1: "library" is vJass[^:]*$/);
});

test("compiling throws the first error, with its file and line", () => {
  const message = 'war3map.j: line 2: there is no variable "a"';
  assert.throws(
    () => compile(functionOf("main", "set a = 1\nset b = 1")),
    (error) => error instanceof InputError && error.message === message,
  );
});

test("nesting of any kind and depth is an error of ours", () => {
  for (const opening of ["(", "-", "not ", "Echo(", "many["])
    assert.match(
      errorsOf(GLOBALS + functionOf("f", `call Log(${opening.repeat(50_000)}`)).at(-1),
      "nested over",
    );
  for (const opening of ["loop\n", "if true then\n", "debug "])
    assert.match(errorsOf(functionOf("f", opening.repeat(50_000))).at(-1), "nested over");
  assert.is(errorsOf("?\n".repeat(50_000)).length, 1001);
});

test("any run of tokens compiles, or is refused with a line", () => {
  const words = `${GLOBALS} function takes returns nothing endfunction local set call if then elseif else endif loop
    endloop exitwhen return debug native type extends ( ) [ ] , = == + not and 1 .5 "a" 'a' " ' $ // /** null Echo`;
  const token = fc.constantFrom(...words.split(/\s+/), "\n", "\n", "\n", "\r");
  const property = fc.property(fc.array(token, { maxLength: 30 }), fc.boolean(), (tokens, isBody) => {
    try {
      compile(isBody ? GLOBALS + functionOf("f", tokens.join(" ")) : tokens.join(" "));
    } catch (error) {
      assert.instance(error, InputError);
      assert.match(error.message, /^war3map\.j: line \d+: /);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.run();
