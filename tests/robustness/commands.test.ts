import { test } from "uvu";
import * as assert from "uvu/assert";
import { playAtRandom } from "../../benches/fuzz/random-match.ts";
import { platform, scenario, worldOf } from "../support/scenario.ts";

test("random commands from every player throw nothing, and a loaded match takes them alike", async () => {
  const { sent, taken, orders } = await playAtRandom(await worldOf("duel"), platform, 1, 400);
  assert.ok(taken > sent * 0.8 && taken < sent * 0.95, `${taken} of ${sent}`);
  assert.ok(orders.size > 15, [...orders].join());
});

test("what is not a command changes nothing, whether it is submitted or comes from a replay", async () => {
  const [field, untouched] = [await scenario(), await scenario()];
  const [unit] = [field, untouched].map((each) => each.place("hfoo", [0, 0]));
  const move = { kind: "point", order: "move", player: 0, units: [unit], x: 500, y: 0 };
  const malformed = [
    null,
    { ...move, kind: "constructor" },
    { ...move, player: "0" },
    { ...move, player: "length" },
    { ...move, order: 7 },
    { ...move, units: { length: 2 ** 40 } },
    { ...move, units: [unit + 0.5] },
    { ...move, y: undefined },
    { kind: "chat", player: 0, text: null, audience: "all" },
    { kind: "ferry", player: 0, transport: unit, stops: [null] },
    { kind: "paint", blocked: true, x: 0, y: 0, radius: -Infinity },
    { kind: "build-all", player: 0, enabled: {} },
    { kind: "alliance", player: 0, other: 1, setting: "length", enabled: true },
  ];
  for (const command of malformed) field.match.submit(command);
  await field.match.advance(1);
  field.match.feed = () => malformed;
  await Promise.all([field.match.advance(1), untouched.match.advance(2)]);
  assert.is(field.match.hash(), untouched.match.hash());
});

test.run();
