import { test } from "uvu";
import * as assert from "uvu/assert";
import { obstacleBrush } from "../../host-ts/ui/controls/brushes.ts";
import { OVERLAY_LINE_FLOATS } from "../../host-ts/ui/overlays/overlay.ts";
import { OverlayBuilder } from "../../host-ts/ui/overlays/overlay-builder.ts";
import { isLiving } from "../../host-ts/ui/poses.ts";
import { sitDown } from "./table.ts";

const SECOND = 32;

async function withSelected(unitTypeId = "hfoo") {
  const table = await sitDown();
  const [unit] = await table.spawn(unitTypeId, -1000, 0);
  table.click(table.placeOf(unit));
  const distanceTo = ({ x, y }) => Math.hypot(table.placeOf(unit).x - x, table.placeOf(unit).y - y);
  return { ...table, unit, distanceTo };
}

test("a right click walks there and leaves a marker, and Shift queues the next", async () => {
  const table = await withSelected();
  const [corner, end] = [
    { x: -1000, y: 800 },
    { x: 0, y: 800 },
  ];
  table.rightClick(corner);
  await table.play(0);
  assert.equal(
    table.controls.orders.markers.map(({ kind }) => kind),
    ["move"],
  );
  table.rightClick(end, { shift: true });
  await table.play(3 * SECOND);
  assert.ok(table.distanceTo(corner) < 200);
  await table.play(6 * SECOND);
  assert.equal(table.controls.orders.markers, []);
  assert.ok(table.distanceTo(end) < 40);
});

test("a right click attacks an enemy and follows a friend", async () => {
  const table = await withSelected("hkni");
  const [enemy] = await table.spawn("earc", 600, 0, { player: 1 });
  const [friend] = await table.spawn("hfoo", -1000, -800);
  table.rightClick(table.placeOf(enemy));
  await table.play(0);
  assert.is(table.controls.orders.markers[0].kind, "attack");
  await table.play(30 * SECOND);
  assert.not(isLiving(table.match.game.current, enemy));
  table.rightClick(table.placeOf(friend));
  table.submit({ kind: "point", order: "move", player: 0, units: [friend], x: -2500, y: -800 });
  await table.play(20 * SECOND);
  assert.ok(table.distanceTo({ x: -2500, y: -800 }) < 400);
});

for (const [code, key, fights] of [
  ["KeyA", "a", true],
  ["KeyQ", "a", true],
  ["KeyA", "ф", true],
  ["KeyM", "m", false],
]) {
  test(`the key ${code} typing "${key}" ${fights ? "fights" : "walks past"} an enemy on the way`, async () => {
    const table = await withSelected("hkni");
    const [enemy] = await table.spawn("earc", 200, 150, { player: 1 });
    table.press(code, { key });
    table.click({ x: 1800, y: 0 });
    assert.is(table.controls.orders.aiming, undefined);
    await table.play(6 * SECOND);
    assert.is(table.placeOf(table.unit).x < table.placeOf(enemy).x, fights);
    assert.ok(table.placeOf(table.unit).x > -400);
  });
}

test("Esc and a right click each cancel an aimed order, and keep the selection", async () => {
  const table = await withSelected();
  for (const cancel of [() => table.press("Escape"), () => table.rightClick({ x: 500, y: 500 })]) {
    table.press("KeyA");
    cancel();
    table.click({ x: 500, y: 500 });
    await table.play(SECOND);
    assert.ok(table.distanceTo({ x: -1000, y: 0 }) < 1);
    assert.equal(table.selected(), [table.unit]);
  }
});

test("P walks to and fro until S, and H does not chase", async () => {
  const table = await withSelected();
  table.press("KeyP");
  table.click({ x: -200, y: 0 });
  await table.play(3 * SECOND);
  assert.ok(table.placeOf(table.unit).x > -400);
  await table.play(2.5 * SECOND);
  assert.ok(table.placeOf(table.unit).x < -600);
  table.press("KeyS");
  await table.play(2);
  const stopped = table.placeOf(table.unit);
  await table.play(2 * SECOND);
  assert.ok(table.distanceTo(stopped) < 1);
  table.press("KeyH");
  await table.spawn("earc", stopped.x + 400, 0, { player: 1 });
  await table.play(3 * SECOND);
  assert.ok(table.distanceTo(stopped) < 1);
});

test("one quick stroke paints an unbroken wall, and the overlays show the way round it", async () => {
  const table = await withSelected();
  table.controls.pointer.brush = obstacleBrush(table.submit, true, () => 64);
  table.drag({ x: -200, y: -900 }, { x: 200, y: 900 });
  table.press("Escape");
  table.rightClick({ x: 1000, y: 0 });
  await table.play(8);

  const hash = table.match.hash();
  const builder = new OverlayBuilder(table.controls);
  const show = (name) => table.match.inspect((diagnostics) => builder.build(new Set([name]), diagnostics));
  const { lines } = await show("route");
  const northings = lines.filter((_, index) => index % OVERLAY_LINE_FLOATS === 1);
  assert.ok(Math.max(...northings.map(Math.abs)) > 900);
  const { image } = await show("pathing");
  const alphaAt = (column) => image.pixels[((image.height / 2) * image.width + column) * 4 + 3];
  assert.ok(alphaAt(image.width / 2) > 0);
  assert.is(alphaAt(image.width / 2 + 20), 0);
  assert.is.not((await show("regions")).image.version, image.version);
  assert.ok((await show("flow")).lines.length > 100 * OVERLAY_LINE_FLOATS);
  assert.is(table.match.hash(), hash);
});

test.run();
