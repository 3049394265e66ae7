import { test } from "uvu";
import * as assert from "uvu/assert";
import { cargoOf } from "../../host-ts/game/cargo/cargo.ts";
import { createItem } from "../../host-ts/game/items/inventory.ts";
import { changeOwner, changeType, killUnit, removeUnit } from "../../host-ts/game/units/lifecycle.ts";
import { sitDown } from "./table.ts";

const SECOND = 32;
const EVERYTHING = [
  { x: -1500, y: -800 },
  { x: 1800, y: 1000 },
];

function summary({ controls }) {
  return controls.selection.subgroups.map(({ definition, units }) => `${units.length} ${definition.id}`);
}

test("heroes come first and each alone, and Tab goes round the subgroups", async () => {
  const table = await sitDown();
  const { selection } = table.controls;
  const soldiers = await table.spawn("hfoo", -500, 0, { count: 4 });
  const heroes = await table.spawn("Hpal", 500, 0, { count: 2 });
  table.drag(...EVERYTHING);
  assert.equal(summary(table), ["1 Hpal", "1 Hpal", "4 hfoo"]);
  const leads = [{}, {}, {}, { shift: true }].map((keys) => table.press("Tab", keys) && selection.lead);
  assert.equal(leads, [heroes[1], soldiers[0], heroes[0], soldiers[0]]);
});

test("subgroups are sorted again only when a member dies or changes, and the active one is kept", async () => {
  const table = await sitDown();
  const { game } = table.match;
  const { selection } = table.controls;
  await table.spawn("Hpal", 500, 0);
  const [first, second] = await table.spawn("hfoo", -500, 0, { count: 3 });
  table.drag(...EVERYTHING);
  table.press("Tab");
  const { subgroups, version } = selection;
  table.rightClick({ x: 0, y: 600 });
  await table.play(SECOND);
  assert.is(selection.subgroups, subgroups);
  assert.is(selection.version, version);

  killUnit(game, first);
  changeType(game, second, "hkni");
  await table.play(1);
  assert.equal(summary(table).sort(), ["1 Hpal", "1 hfoo", "1 hkni"]);
  assert.is(selection.active.definition.id, "hfoo");
  changeOwner(game, second, 1);
  await table.play(1);
  assert.not(selection.has(second));
});

test("with Ctrl, a right click and an aimed order each move only the active subgroup", async () => {
  const table = await sitDown();
  const [hero] = await table.spawn("Hpal", 0, 300);
  const [soldier] = await table.spawn("hfoo", 0, -300);
  table.drag(...EVERYTHING);
  table.press("ControlLeft", { key: "Control", control: true });
  table.rightClick({ x: 900, y: 300 }, { control: true });
  await table.play(5 * SECOND);
  assert.equal([table.placeOf(hero).x > 800, table.placeOf(soldier).x], [true, 0]);

  table.press("Tab");
  table.press("KeyM");
  table.press("ControlLeft", { key: "Control", control: true });
  table.click({ x: -900, y: -300 }, { control: true });
  table.controls.keyUp({ code: "ControlLeft", key: "Control" });
  await table.play(5 * SECOND);
  assert.equal([table.placeOf(hero).x > 800, table.placeOf(soldier).x < -800], [true, true]);
  assert.is(table.controls.selection.addressed(false).length, 2);
});

test("a box prefers units to buildings, and own buildings to foreign units", async () => {
  const table = await sitDown();
  const farms = [...(await table.spawn("hhou", -800, 0)), ...(await table.spawn("hhou", -400, 0))];
  const workers = await table.spawn("hpea", 0, 300);
  await table.spawn("hpea", 1400, 0, { player: 1 });
  table.drag(...EVERYTHING);
  assert.equal(table.selected(), workers);
  removeUnit(table.match.game, workers[0]);
  await table.play(1);
  table.drag(...EVERYTHING);
  assert.equal(table.selected(), farms.sort());
});

test("Shift with Ctrl adds a type, and drops it if it was selected", async () => {
  const table = await sitDown();
  const knights = await table.spawn("hkni", -500, 0);
  const archers = await table.spawn("earc", 500, 0, { count: 4 });
  table.click(table.placeOf(knights[0]));
  table.click(table.placeOf(archers[0]), { shift: true, control: true });
  assert.is(table.selected().length, 5);
  table.click(table.placeOf(archers[0]), { shift: true, control: true });
  assert.equal(table.selected(), knights);
});

test("an item can be looked at until somebody picks it up", async () => {
  const table = await sitDown();
  const { selection } = table.controls;
  const [hero] = await table.spawn("Hpal", 0, 0);
  const item = createItem(table.match.game, "phea", { x: 200, y: 0 });
  selection.set([hero]);
  selection.inspect(item);
  assert.equal([selection.lead, selection.count, selection.isCommandable], [item, 0, false]);
  table.submit({ kind: "target", order: "smart", player: 0, units: [hero], target: item });
  await table.play(3 * SECOND);
  assert.is(selection.lead, 0);
});

test("a foreign unit or an item is dropped when the fog closes over it", async () => {
  const table = await sitDown({ fog: true });
  const { game } = table.match;
  const { selection } = table.controls;
  const [scout] = await table.spawn("hpea", 0, 0);
  const [stranger] = await table.spawn("hpea", 400, 0, { player: 1 });
  for (const widget of [stranger, createItem(game, "phea", { x: 400, y: 100 })]) {
    for (const [x, lead] of [
      [0, widget],
      [-2000, 0],
    ]) {
      table.submit({ kind: "point", order: "move", player: 0, units: [scout], x, y: 0 });
      await table.play(14 * SECOND);
      if (lead) selection.inspect(widget);
      assert.is(selection.lead, lead);
    }
  }
});

test("a miner stays selected in the mine; a passenger leaves the selection and stays in its group", async () => {
  const table = await sitDown();
  const { game } = table.match;
  const [mine] = await table.spawn("ngol", 600, 0, { player: game.roster.neutralPassive });
  const [burrow] = await table.spawn("otrb", -600, 0);
  const [peon] = await table.spawn("opeo", 200, 0);
  table.click(table.placeOf(peon));
  table.press("Digit4", { control: true });
  table.rightClick(table.placeOf(mine));
  for (let tick = 0; tick < 5 * SECOND && !game.units.isHidden(peon); tick++) await table.play(1);
  await table.play(2);
  assert.equal([game.units.isHidden(peon), table.selected()], [true, [peon]]);

  await table.play(3 * SECOND);
  table.submit({ kind: "target", order: "board", player: 0, units: [peon], target: burrow });
  await table.play(10 * SECOND);
  table.press("Digit4");
  assert.equal([cargoOf(game, burrow), table.selected()], [[peon], []]);
  killUnit(game, burrow);
  await table.play(2);
  table.press("Digit4");
  assert.equal(table.selected(), [peon]);
});

test("an ally's units take orders while it shares control, and drop out when it stops", async () => {
  const table = await sitDown();
  const grant = (player, setting, enabled) =>
    table.submit({ kind: "alliance", player, other: 1 - player, setting, enabled });
  for (const player of [0, 1]) grant(player, "peace", true);
  grant(1, "control", true);
  const own = await table.spawn("hfoo", -500, 0);
  const [lent] = await table.spawn("hkni", 500, 0, { player: 1 });
  table.drag(...EVERYTHING);
  assert.equal(table.selected(), own);
  table.click(table.placeOf(lent), { shift: true });
  table.rightClick({ x: 0, y: 900 });
  await table.play(6 * SECOND);
  assert.ok(table.placeOf(lent).y > 700);
  grant(1, "control", false);
  await table.play(1);
  assert.equal(table.selected(), own);
});

test.run();
