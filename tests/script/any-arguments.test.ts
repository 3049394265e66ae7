// A script is a stranger's: whatever it hands a native, the worst that follows is the end of its own thread.
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { decodeData, encodeData } from "../../host-ts/io/stored/plain-data.ts";
import { ENUMERATED_TYPES } from "../../host-ts/script/api/api.ts";
import { extendsType } from "../../host-ts/script/api/handle-types.ts";
import { LACKING_NATIVES } from "../../host-ts/script/api/lacking.ts";
import { rawcodeOf } from "../../host-ts/script/api/rawcodes.ts";
import { apiFor, NATIVES } from "../../host-ts/script/natives/index.ts";
import { ScriptFault } from "../../host-ts/script/runtime/engine.ts";
import { OWN_FAULT } from "../../host-ts/script/runtime/errors.ts";
import { jass, scripted } from "../support/script.ts";

const CALLS = Number(process.env.WARFLOW_CALLS ?? 8000);
const SEED = Number(process.env.WARFLOW_SEED ?? 1);
const CALLS_A_TICK = 100;
const IDS =
  "hfoo hpea Hpal htow hbar ngol ugol nmrk nwgt hgyr AHtb AHhb Aloc Amov BTLF Rhar phea rde1 tstr LTlt LTg1 Ldrt RAhr".split(
    " ",
  );
const PLAIN = {
  integer: [
    0,
    0,
    1,
    1,
    2,
    3,
    5,
    -1,
    100,
    851983,
    851986,
    852018,
    2 ** 31 - 1,
    -(2 ** 31),
    ...IDS.map(rawcodeOf),
  ],
  real: [0, 0, 0.5, 1, 100, 300, -300, 1000, -1e9, 3e38, Infinity, Number.NaN],
  boolean: [true, false],
  string: [
    null,
    "",
    "a",
    "attack",
    "stand",
    "origin",
    "footman",
    "CLPB",
    "BACKDROP",
    "__proto__",
    "constructor",
    "|c<b>",
    "\udc80",
    "x".repeat(5000),
  ],
  code: [null, "Nothing", "IsTrue", "IsTrue", "Harm"],
};
/** These would keep the match from going on. */
const SPARED = ["PauseGame"];

test("no native is listed both as working and as lacking", () => {
  const lacking = Object.values(LACKING_NATIVES).join(" ").match(/\S+/g);
  assert.equal(
    lacking.filter((name) => NATIVES.has(name)),
    [],
  );
});

test("random natives with random arguments throw nothing of ours, and leave a match that can be saved", async () => {
  const functions = {
    Nothing: "",
    IsTrue: "return true",
    Harm: "call RemoveUnit(GetTriggerUnit())\ncall KillUnit(GetEnumUnit())",
  };
  const map = await scripted(jass({ functions }), { trees: [[300, 300]], fog: true });
  const { script, match } = map;
  const constants = [...apiFor(24).constants.values()];
  const made = new Map();
  const draws = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 8 * CALLS });
  let drawn = 0;
  const anyOf = (choices) => choices[draws[drawn++ % draws.length] % choices.length];
  const choicesFor = (type) => {
    if (PLAIN[type]) return PLAIN[type];
    if (ENUMERATED_TYPES.has(type))
      return [-1, 9999, ...constants.filter((each) => each.type === type).map(({ value }) => value)];
    return [0, ...[...made].flatMap(([own, ids]) => (extendsType(own, type) ? ids : []))];
  };
  const natives = [...NATIVES].filter(([name]) => !SPARED.includes(name));
  const makers = natives.filter(([name]) =>
    /^(Create(Unit|Item|Trigger)|Player|Condition|TriggerAddAction)$/.test(name),
  );
  const faults = new Map();
  for (let call = 0; call < CALLS; call++) {
    const [name, native] = anyOf(call % 8 === 0 ? makers : natives);
    const values = native.parameters.map((type) => anyOf(choicesFor(type)));
    try {
      const result = native.bind(script)(...values);
      if (result && !PLAIN[native.returns])
        made.set(native.returns, [...(made.get(native.returns) ?? []).slice(-5), result]);
    } catch (error) {
      if (!(error instanceof ScriptFault))
        faults.set(name, `${String(values).slice(0, 100)}: ${error.stack.slice(0, 400)}`);
    }
    if (call % CALLS_A_TICK === 0) await match.advance(1);
  }
  assert.equal([[...faults], map.errors.filter((error) => error.includes(OWN_FAULT))], [[], []]);
  await match.advance(1);
  const copy = await scripted(jass({ functions }), { trees: [[300, 300]], fog: true });
  copy.match.restore(decodeData(encodeData(match.snapshot())));
  for (const each of [match, copy.match]) await each.advance(100);
  assert.is(copy.match.hash(), match.hash());
});

test.run();
