// Random JASS, each piece with its text and with a plain evaluator of its own to compare the compiler with.
// `CALL` in a text stands for a native that logs its argument and gives it back.
import fc from "fast-check";

class DividedByZero extends Error {}

const wrap = (value) => Number(BigInt.asIntN(32, value));
const nonZero = (value) => {
  if (value === 0) throw new DividedByZero();
  return value;
};
const INTEGER_OPERATORS = {
  "+": (a, b) => wrap(BigInt(a) + BigInt(b)),
  "-": (a, b) => wrap(BigInt(a) - BigInt(b)),
  "*": (a, b) => wrap(BigInt(a) * BigInt(b)),
  "/": (a, b) => wrap(BigInt(a) / BigInt(nonZero(b))),
  "%": (a, b) => wrap(BigInt(a) % BigInt(nonZero(b))),
};
const REAL_OPERATORS = {
  "+": (a, b) => Math.fround(a + b),
  "-": (a, b) => Math.fround(a - b),
  "*": (a, b) => Math.fround(a * b),
  "/": (a, b) => Math.fround(a / nonZero(b)),
};
const COMPARISONS = {
  "==": (a, b) => a === b || Math.abs(a - b) < 0.001,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">=": (a, b) => a >= b,
};
const LEVELS = { and: 1, or: 2, "==": 3, "!=": 3, "<": 4, ">=": 4, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6 };
const TIGHTEST = 7;

const piece = (text, run, level = TIGHTEST) => ({ text, run, level });
/** Only the brackets that precedence needs. */
const within = ({ text, level }, lowest) => (level < lowest ? `(${text})` : text);
const infix = (left, operator, right, run) => {
  const level = LEVELS[operator];
  return piece(`${within(left, level)} ${operator} ${within(right, level + 1)}`, run, level);
};
const binary = (lefts, operators, rights) =>
  fc
    .tuple(lefts, fc.constantFrom(...Object.keys(operators)), rights)
    .map(([left, operator, right]) =>
      infix(left, operator, right, (state) => operators[operator](left.run(state), right.run(state))),
    );
const asReal = (integer) => ({ ...integer, run: (state) => Math.fround(integer.run(state)) });
const variable = (name) => piece(name, (state) => state[name]);
const runAll = (statements, state) => {
  for (const statement of statements) statement.run(state);
};
const textOf = (statements) => statements.map(({ text }) => text).join("\n");

function echo(state, value) {
  state.log.push(value);
  return value;
}

function mix(state, first, second) {
  state.g = wrap(BigInt(state.g) + 1n);
  return wrap(BigInt(first) - BigInt(echo(state, second)));
}

function arbitraries(withReals) {
  const oneOf = (...choices) => fc.oneof({ maxDepth: 4, depthIdentifier: "value" }, ...choices);
  return fc.letrec((tie) => {
    const [integer, real, boolean] = ["integer", "real", "boolean"].map(tie);
    const block = fc.array(tie("statement"), { maxLength: 3 });
    return {
      integer: oneOf(
        fc.oneof(
          fc
            .oneof(fc.integer({ min: 1, max: 9 }), fc.integer())
            .map((value) => piece(`${value}`, () => value)),
          fc.constantFrom("a", "g").map(variable),
        ),
        binary(integer, INTEGER_OPERATORS, integer),
        fc
          .array(integer, { minLength: 6, maxLength: 7 })
          .map((terms) =>
            terms.reduce((sum, term) =>
              infix(sum, "-", term, (state) => INTEGER_OPERATORS["-"](sum.run(state), term.run(state))),
            ),
          ),
        integer.map((inner) =>
          piece(`-${within(inner, TIGHTEST)}`, (state) => wrap(-BigInt(inner.run(state)))),
        ),
        integer.map((inner) => piece(`CALL(${inner.text})`, (state) => echo(state, inner.run(state)))),
        integer.map((index) =>
          piece(`cells[(${index.text}) % 3 + 2]`, (state) => state.cells[(index.run(state) % 3) + 2]),
        ),
        fc
          .tuple(integer, integer)
          .map(([first, second]) =>
            piece(`mix(${first.text}, ${second.text})`, (state) =>
              mix(state, first.run(state), second.run(state)),
            ),
          ),
      ),
      real: oneOf(
        fc.nat(9999).map((count) => piece((count / 1000).toFixed(3), () => Math.fround(count / 1000))),
        binary(real, REAL_OPERATORS, fc.oneof(real, integer.map(asReal))),
        binary(integer.map(asReal), REAL_OPERATORS, real),
      ),
      boolean: oneOf(
        fc.boolean().map((value) => piece(`${value}`, () => value)),
        binary(integer, COMPARISONS, integer),
        withReals ? binary(real, COMPARISONS, real) : binary(integer, COMPARISONS, integer),
        boolean.map((inner) =>
          piece(`not ${within(inner, TIGHTEST)}`, (state) => !inner.run(state), LEVELS.or),
        ),
        fc
          .tuple(boolean, boolean)
          .map(([a, b]) => infix(a, "and", b, (state) => a.run(state) && b.run(state))),
        fc
          .tuple(boolean, boolean)
          .map(([a, b]) => infix(a, "or", b, (state) => a.run(state) || b.run(state))),
      ),
      statement: fc.oneof(
        { maxDepth: 2, depthIdentifier: "statement" },
        fc.oneof(
          (withReals ? fc.oneof(integer, real, boolean) : fc.oneof(integer, boolean)).map((value) =>
            piece(`call Log(${value.text})`, (state) => echo(state, value.run(state))),
          ),
          fc.tuple(fc.constantFrom("a", "g"), integer).map(([name, value]) =>
            piece(`set ${name} = ${value.text}`, (state) => {
              state[name] = value.run(state);
            }),
          ),
          fc.tuple(integer, integer).map(([index, value]) =>
            piece(`set cells[(${index.text}) % 3 + 2] = ${value.text}`, (state) => {
              state.cells[(index.run(state) % 3) + 2] = value.run(state);
            }),
          ),
        ),
        fc.tuple(fc.array(fc.tuple(boolean, block), { minLength: 1, maxLength: 3 }), block).map(branchesOf),
        fc.tuple(block, boolean, block).map(loopOf),
      ),
    };
  });
}

function branchesOf([branches, otherwise]) {
  const texts = branches.map(([condition, body]) => `if ${condition.text} then\n${textOf(body)}\n`);
  return piece(`${texts.join("else")}else\n${textOf(otherwise)}\nendif`, (state) =>
    runAll(branches.find(([condition]) => condition.run(state))?.[1] ?? otherwise, state),
  );
}

/** All loops together get six turns. */
function loopOf([before, condition, after]) {
  const text = `loop\nset turns = turns + 1\nexitwhen turns > 6
    ${textOf(before)}\nexitwhen ${condition.text}\n${textOf(after)}\nendloop`;
  return piece(text, (state) => {
    while (++state.turns <= 6) {
      runAll(before, state);
      if (condition.run(state)) return;
      runAll(after, state);
    }
  });
}

function programOf(statements) {
  const text = `globals\ninteger g = 7\nendglobals
    function mix takes integer first, integer second returns integer
      set g = g + 1
      return first - CALL(second)
    endfunction
    function main takes nothing returns nothing
      local integer a = 3
      local integer turns = 0
      local integer array cells
      ${textOf(statements)}
      call Log(a, g, cells[2])
    endfunction`;
  const state = { a: 3, g: 7, turns: 0, cells: [0, 0, 0, 0, 0], log: [] };
  try {
    runAll(statements, state);
  } catch (error) {
    if (!(error instanceof DividedByZero)) throw error;
    return { text, log: state.log, isFaulty: true };
  }
  return { text, log: [...state.log, state.a, state.g, state.cells[2]], isFaulty: false };
}

export function programs({ withReals }) {
  return fc.array(arbitraries(withReals).statement, { minLength: 1, maxLength: 4 }).map(programOf);
}
