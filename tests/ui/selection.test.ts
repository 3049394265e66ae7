import { test } from "uvu";
import * as assert from "uvu/assert";
import { plainText } from "../../host-ts/ui/wording/plain-text.ts";
import { sitDown } from "./table.ts";

const WHOLE_VIEW = [
  { x: -1900, y: -1000 },
  { x: 2300, y: 1300 },
];

test("a click takes a unit, Shift toggles one, and bare ground changes nothing", async () => {
  const table = await sitDown();
  const [first] = await table.spawn("hfoo", 0, 0);
  const [second] = await table.spawn("earc", 400, 0);
  table.click(table.placeOf(first));
  table.click({ x: -600, y: 0 });
  assert.equal(table.selected(), [first]);
  table.click(table.placeOf(second), { shift: true });
  assert.equal(table.selected(), [first, second]);
  table.click(table.placeOf(first), { shift: true });
  assert.equal(table.selected(), [second]);
  table.press("Escape");
  assert.equal(table.selected(), []);
  assert.not(table.controls.selection.flags.includes(1));
});

test("a box takes the player's units inside it, and one enemy only when it holds none of them", async () => {
  const table = await sitDown();
  const west = await table.spawn("hfoo", -1000, 0, { count: 25 });
  const middle = await table.spawn("hfoo", -200, 0, { count: 9 });
  const enemies = await table.spawn("hfoo", 1400, 0, { player: 1, count: 9 });
  table.drag({ x: 1800, y: 400 }, { x: -500, y: -400 });
  assert.equal(table.selected(), middle);
  table.drag({ x: -1400, y: -400 }, { x: -600, y: 400 }, { shift: true });
  assert.equal(table.selected(), [...west, ...middle].sort());
  table.drag({ x: 1000, y: -400 }, { x: 1800, y: 400 });
  assert.is(table.selected().length, 1);
  assert.ok(enemies.includes(table.selected()[0]));
  assert.not(table.controls.orders.available);
  table.drag({ x: -1400, y: -400 }, { x: -600, y: 400 }, { shift: true });
  assert.equal(table.selected(), west);
});

test("a double click takes that type on screen, and Ctrl+A the whole army", async () => {
  const table = await sitDown();
  const archers = await table.spawn("earc", 0, 0, { count: 9 });
  const others = [...(await table.spawn("hfoo", 500, 0)), ...(await table.spawn("earc", 0, 3500))];
  await table.spawn("earc", -1700, 0, { player: 1 });
  table.click(table.placeOf(archers[0]));
  table.click(table.placeOf(archers[0]), { quick: true });
  assert.equal(table.selected(), archers);
  table.press("KeyA", { control: true });
  assert.equal(table.selected(), [...archers, ...others].sort());
  const counts = table.controls.selection.subgroups.map(({ definition, units }) => [
    definition.id,
    units.length,
  ]);
  assert.equal(Object.fromEntries(counts), { earc: 10, hfoo: 1 });
});

test("a selection has no cap", async () => {
  const table = await sitDown({ armyUnits: 6000, distance: Infinity });
  table.drag({ x: -4500, y: -4500 }, { x: 5500, y: 4500 });
  assert.is(table.controls.selection.count, 3000);
});

test("control groups are set, added to and recalled by the key's place, and a double tap looks at one", async () => {
  const table = await sitDown();
  const near = await table.spawn("hfoo", 0, 0, { count: 4 });
  const far = await table.spawn("hkni", 1500, 0);
  table.drag({ x: -300, y: -300 }, { x: 300, y: 300 });
  table.press("Digit1", { control: true, key: "&" });
  table.click(table.placeOf(far[0]));
  table.press("Digit2", { control: true });
  table.press("Digit1", { shift: true, key: "!" });
  table.press("Digit1", { shift: true, key: "!" });
  assert.is(table.controls.groups.units(1).length, 5);
  table.press("Digit1");
  table.press("Digit7");
  assert.equal(table.selected(), [...near, ...far].sort());
  table.press("Digit2");
  await table.play(1);
  assert.is(table.controls.rig.camera.target[0], 0);
  table.press("Digit2", { quick: true });
  await table.play(1);
  assert.ok(Math.abs(table.controls.rig.camera.target[0] - 1500) < 20);
});

test("the dead leave selections and groups, and whoever gets their slot does not join", async () => {
  const table = await sitDown();
  await table.spawn("earc", 0, 0);
  table.drag(...WHOLE_VIEW);
  table.press("Digit1", { control: true });
  assert.is(table.controls.selection.count, 1);
  await table.spawn("hkni", 300, 0, { player: 1, count: 9 });
  // Long enough for the corpse to be removed too.
  await table.match.advance(32 * 150);
  await table.spawn("earc", -2500, 0, { count: 5 });
  table.press("Digit1");
  assert.equal(table.selected(), []);
  assert.not(table.controls.selection.flags.includes(1));
});

test("names lose the game's colour codes and keep everything else", () => {
  assert.is(plainText("|cffFF8000Green|r Circle|nTD || <b>1|2</b>"), "Green Circle TD | <b>1|2</b>");
});

test.run();
