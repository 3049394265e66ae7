import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { Skins } from "../../host-ts/ui/fdf/skins.ts";
import { Hud, loadConsole } from "../../host-ts/ui/hud/hud.ts";
import { ACTIONS } from "../../host-ts/ui/settings/actions.ts";
import { Settings } from "../../host-ts/ui/settings/settings.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { screen } from "../frames/support.ts";
import { base, sitDown } from "./table.ts";

const WINDOW = { width: 1280, height: 720 };
const action = (id) => ACTIONS.find((listed) => listed.id === id);
const key = (code, typed = code, control = false) => ({ code, key: typed, control });
const memory = (text) => ({
  text,
  read() {
    return this.text;
  },
  write(next) {
    this.text = next;
  },
});

async function viewOf(table) {
  await table.play(0);
  const [x, y] = table.controls.rig.camera.target;
  return [x, y].map((value) => Math.round(value / 100) * 100 + 0);
}

test("F1 to F3 take the heroes in the order they came, and a second tap looks", async () => {
  const table = await sitDown();
  const first = await table.spawn("Hpal", 1000, 0);
  const second = await table.spawn("Hamg", -1000, 500);
  table.press("F2");
  table.press("F3");
  assert.equal([table.selected(), await viewOf(table)], [second, [0, 0]]);
  table.press("F1");
  table.press("F1", { quick: true });
  assert.equal([table.selected(), await viewOf(table)], [first, [1000, 0]]);
});

test("F8 and ` go round the idle workers, Ctrl takes them all, and Ctrl+A leaves them out", async () => {
  const table = await sitDown();
  const [one, busy, other] = await table.spawn("hpea", 0, 0, { count: 3 });
  const soldiers = await table.spawn("hfoo", 900, 0);
  table.submit({ kind: "point", order: "move", player: 0, units: [busy], x: 0, y: 3000 });
  await table.play(2);
  const visited = ["F8", "Backquote", "F8"].flatMap((code) => table.press(code) && table.selected());
  assert.equal(visited, [one, other, one]);
  table.press("F8", { control: true });
  assert.equal(table.selected(), [one, other]);
  table.press("KeyQ", { key: "a", control: true });
  assert.equal(table.selected(), soldiers);
});

test("Backspace goes round the halls, and Space back through the alerts", async () => {
  const table = await sitDown();
  await table.spawn("htow", 1024, 0);
  await table.spawn("htow", -1024, 0);
  for (const x of [300, 600]) table.controls.tracker.noteAlert({ x, y: 0 });
  const views = [];
  for (const code of ["Backspace", "Backspace", "Backspace", "Space", "Space", "Space"]) {
    table.press(code);
    views.push((await viewOf(table))[0]);
  }
  assert.equal(views, [1000, -1000, 1000, 600, 300, 600]);
});

test("a numpad key uses the item in its slot, with Num Lock off too", async () => {
  const { controls, match, spawn, press } = await sitDown();
  const { game } = match;
  const { rig, selection, orders } = controls;
  const fdf = new FdfLibrary(screen().tree, base);
  await loadConsole(fdf, await Skins.load(base), "human");
  const terrain = { picture: { width: 1, height: 1, pixels: new Uint8Array(4) }, area: rig.bounds };
  new Hud({
    game,
    player: 0,
    controls,
    fdf,
    files: base,
    terrain,
    worldView: new WorldView(game, 0, rig.camera),
  });
  const [hero] = await spawn("Hpal", 0, 0);
  for (const type of ["ratc", "ratc", "tgrh"]) giveItem(game, hero, createItem(game, type, { x: 0, y: 0 }));
  selection.set([hero]);
  press("Numpad7", { key: "Home" });
  assert.is(orders.aiming, undefined);
  press("Numpad4", { key: "ArrowLeft" });
  assert.is(orders.aiming?.order, "useslot3");
});

test("Alt shows the health bars while it is held, or hides them if they are always on", async () => {
  const { controls, press } = await sitDown();
  press("AltLeft", { key: "Alt" });
  assert.ok(controls.showsAllBars);
  controls.settings.change({ showsAllBars: true });
  assert.not(controls.showsAllBars);
  controls.releaseAll();
  assert.ok(controls.showsAllBars);
});

test("in the grid layout the card goes by place, whatever the keys type, and shows those keys", async () => {
  const table = await sitDown();
  const { controls } = table;
  controls.selection.set(await table.spawn("hfoo", 0, 0));
  controls.settings.change({ usesGrid: true });
  controls.settings.keyNames.learn("KeyQ", "a");
  assert.not(table.press("KeyM"));
  assert.is(controls.card.buttons()[0].hotkey, "A");
  table.press("KeyQ", { key: "a" });
  assert.is(controls.orders.aiming.order, "move");
  table.press("Escape");
  assert.equal([controls.orders.aiming, controls.selection.count], [undefined, 1]);
});

test("an edge pans; overshooting a window goes on for a moment, and leaving a full screen for good", async () => {
  const { controls } = await sitDown();
  const { edge, rig } = controls;
  function travelIn(seconds) {
    rig.jumpTo({ x: 0, y: 0, distance: 1000 });
    for (let frame = 0; frame < seconds * 20; frame++) controls.update(0, 0.05);
    return rig.camera.target[0];
  }
  edge.move({ x: 1270, y: 300 }, WINDOW, false);
  assert.is(travelIn(1), 0);
  edge.move({ x: 1270, y: 300 }, WINDOW, true);
  assert.ok(travelIn(1) > 900);
  edge.leave({ x: 1300, y: 300 }, WINDOW);
  assert.ok(travelIn(2) > 500);
  assert.ok(travelIn(1) < 1);
  edge.isFullScreen = true;
  edge.leave({ x: -5, y: 300 }, WINDOW);
  assert.ok(travelIn(2) < -2000);
  controls.settings.change({ scrollsAtEdges: false });
  travelIn(1);
  assert.ok(travelIn(1) > -1);
});

test("no default is a bare letter outside the grid, and no two actions share a key", () => {
  const chords = ACTIONS.flatMap(({ keys }) => keys);
  assert.is(new Set(chords).size, chords.length);
  const lettered = ACTIONS.filter(({ keys }) => keys.some((chord) => /^(Key)?[A-Z]$/.test(chord)));
  assert.ok(lettered.every(({ deed }) => deed === "cell"));
});

test("signs go by what is typed and digits by place, on any layout", () => {
  const { bindings } = new Settings();
  const cases = [
    [key("BracketRight", "+"), "faster"],
    [key("Minus", "+"), "faster"],
    [key("Slash", "-"), "slower"],
    [key("NumpadSubtract", "-"), "slower"],
    [key("Digit6", "-"), "group6"],
    [key("Numpad7", "Home"), "item0"],
    [key("Backquote", "Dead"), "idleWorker"],
    [key("KeyA", "ф", true), "army"],
    [key("Equal", "=", true), undefined],
    [key("Tab", "Tab", true), undefined],
  ];
  for (const [press, id] of cases) assert.is(bindings.actionOf(press)?.id, id, JSON.stringify(press));
});

test("a rebound key is taken from its old action, is stored, and can be reset", () => {
  const store = memory();
  const robbed = new Settings(store).bind(action("hall"), key("BracketRight", "+"));
  assert.equal(robbed, [action("faster")]);
  assert.equal(JSON.parse(store.text).keys, { hall: ["BracketRight"], faster: ["Equal"] });
  const later = new Settings(store);
  assert.is(later.bindings.actionOf(key("BracketRight", "+")).id, "hall");
  assert.is(later.bindings.actionOf(key("Backspace")), undefined);
  later.bind(action("hall"), key("Escape"));
  assert.equal(later.keyNamesOf("hall"), ["]"]);
  later.resetKeys();
  assert.equal(new Settings(store).keyNamesOf("hall"), ["Backspace"]);
});

test("bad stored settings cost only themselves, and are not overwritten by being read", () => {
  const defaults = new Settings().options;
  for (const text of ["", "{", "null", "[]", '{"version":2,"options":{"usesGrid":true}}']) {
    const store = memory(text);
    assert.equal([new Settings(store).options, store.text], [defaults, text]);
  }
  const options = { usesGrid: true, scrollSpeed: 1e9, showsAllBars: "yes", musicVolume: 2, voicesVolume: 0 };
  const keys = { menu: "F5", quests: [7], log: ["Escape"], nothing: ["F10"], allies: ["F5"] };
  const settings = new Settings(memory(JSON.stringify({ version: 1, options, keys })));
  assert.equal(settings.options, { ...defaults, usesGrid: true, voicesVolume: 0 });
  assert.equal(
    ["menu", "quests", "log", "allies"].flatMap((id) => settings.keyNamesOf(id)),
    ["F10", "F9", "F12", "F5"],
  );
});

test("after any rebinding the key works its action, and the stored keys read back the same", () => {
  const presses = [
    key("F1"),
    key("Digit1", "&"),
    key("KeyQ", "a"),
    key("KeyQ", "a", true),
    key("Minus", "+"),
    key("F5"),
  ];
  const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...presses));
  const keysOf = ({ bindings }) => ACTIONS.map(({ id }) => bindings.keysOf(id));
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const store = memory();
    const settings = new Settings(store);
    for (const [chosen, press] of steps) {
      settings.bind(chosen, press);
      assert.is(settings.bindings.actionOf(press), chosen);
    }
    assert.equal(keysOf(new Settings(store)), keysOf(settings));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.run();
