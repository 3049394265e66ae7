import { test } from "uvu";
import * as assert from "uvu/assert";
import { writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { takeAboard } from "../../host-ts/game/cargo/cargo.ts";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { setGoldIn } from "../../host-ts/game/economy/gold-mines.ts";
import { createItem } from "../../host-ts/game/items/inventory.ts";
import { inventoryOf, itemOf } from "../../host-ts/game/items/item-state.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { viewOfBase } from "../../host-ts/ui/camera/home-view.ts";
import { hoverFactsOf } from "../../host-ts/ui/hud/field/hover-facts.ts";
import { relationshipOf } from "../../host-ts/ui/hud/field/relationship.ts";
import { plainText } from "../../host-ts/ui/wording/plain-text.ts";
import { assertNumbers, drawnTexts } from "../frames/support.ts";
import { assertNear } from "../support/realm.ts";
import { change, changed, custom, iconOf, SECOND, seated } from "./support.ts";

const centreOf = ({ rect }) => [(rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2];
const placeOf = (table, unit) => Object.values(table.game.units.positionOf(unit));

test("an unchanged HUD lays nothing out and draws nothing anew, while ticks pass", async () => {
  const table = await seated();
  const hall = table.place("htow", [700, 0]);
  const [hero, worker] = [table.place("Hpal", [0, 0]), table.place("hpea", [200, 0])];
  table.equip(hero, "phea");
  table.setMana(hero, table.game.units.statsOf(hero).mana);
  await table.play(SECOND);
  for (const selected of [[hero], [hero, worker], [hall], []]) {
    await table.select(...selected);
    table.hoverWorld(hero);
    table.hover("ResourceBarGoldText");
    const { solves } = table.tree.layout;
    for (let frame = 0; frame < 8; frame++) await table.play(1);
    assert.is(table.tree.layout.solves, solves);
    const { builds } = table.tree.drawing;
    for (let frame = 0; frame < 8; frame++) table.look();
    assert.is(table.tree.drawing.builds, builds);
    table.me.gold++;
    table.look();
    assert.ok(table.tree.layout.solves > solves && table.tree.drawing.builds > builds);
  }
});

test("the resource bar follows the stock and upkeep, in fields as wide as upkeep's", async () => {
  const table = await seated({ gold: 321, lumber: 45, food: 60 });
  const fields = ["Gold", "Lumber", "Supply", "Upkeep"].map((field) => `ResourceBar${field}Text`);
  assert.equal(
    fields.map((name) => table.text(name)),
    ["321", "45", "0/60", "No upkeep"],
  );
  table.placeBlock("hfoo", 31, [0, 0]);
  await table.play();
  assert.equal(
    fields.slice(2).map((name) => table.text(name)),
    ["62/60", "Low upkeep"],
  );
  assert.match(table.find(fields[2]).text, /^\|cff/);
  assert.ok(table.tipOf(fields[3]).includes("Gold kept: 70%"));
  assertNumbers(
    fields.map((name) => table.find(name).width),
    Array(4).fill(0.076),
  );
});

test("an army with no farms and no income is told of neither hunger nor upkeep", async () => {
  const table = await seated({ food: 0 });
  table.placeBlock("hfoo", 50, [0, 0]);
  await table.play();
  assert.equal([table.text("ResourceBarSupplyText"), table.text("ResourceBarUpkeepText")], ["100", ""]);
});

test("the portrait's life runs from green to red, also over a queue, and a unit with no mana shows none", async () => {
  const table = await seated();
  const hall = await table.pick("htow");
  await table.tell(hall, "hpea");
  for (const [life, color] of [
    [1500, [0, 1, 0]],
    [750, [1, 1, 0]],
    [150, [1, 0.2, 0]],
  ]) {
    table.setLife(hall, life);
    table.look();
    assert.equal([table.text("PortraitLifeText"), table.text("PortraitManaText")], [`${life} / 1500`, ""]);
    assertNumbers(table.find("PortraitLifeText").font.color, [...color, 1]);
  }
  await table.pick("hmpr", [600, 0]);
  assert.is(table.text("PortraitManaText"), "75 / 200");
});

test("a portrait has its unit's tier, and a neutral's has the neutral colour", async () => {
  const table = await seated();
  const castle = await table.pick("hcas");
  assert.equal(table.find("Portrait").look.tags, ["upgrade", "second"]);
  changeOwner(table.game, castle, table.game.roster.neutralPassive);
  await table.play();
  assert.ok(
    table
      .find("Portrait")
      .look.teamColor.slice(0, 3)
      .every((channel) => channel < 0.2),
  );
});

test("holding the portrait follows the unit, until a release anywhere", async () => {
  const table = await seated();
  const unit = await table.pick("hkni");
  const camera = () => [...table.controls.rig.camera.target].slice(0, 2);
  const run = async () => {
    for (let look = 0; look < 4; look++) await table.play(SECOND / 2);
    for (let look = 0; look < 4; look++) table.look();
  };
  table.order(unit, "move", [3000, 0]);
  table.tree.input.pointerDown(...centreOf(table.find("PortraitButton")));
  await run();
  assertNear(camera(), placeOf(table, unit), 20);
  table.tree.input.pointerUp(0.4, 0.4);
  const left = camera();
  await run();
  assertNear(camera(), left, 20);
  assert.ok(placeOf(table, unit)[0] > left[0] + 500);
});

test("the inventory is covered for a unit with none; an item is used by a click, and dragged to move, give or drop it", async () => {
  const table = await seated();
  await table.pick("hmtm", [-900, 0]);
  assert.equal([table.find("InventoryCover").visible, table.text("InventoryText")], [true, undefined]);
  const friend = table.place("Hamg", [300, 0]);
  const hero = await table.pick("Hpal");
  const [potion, claws, ring] = ["phea", "rat6", "rde1"].map((type) => table.equip(hero, type));
  await table.play();
  assert.equal([table.find("InventoryCover").visible, table.text("InventoryText")], [false, "Inventory"]);
  assert.match(table.text("InfoPanelIconValue"), / \+\d$/);
  async function drag(slot, to) {
    const { input } = table.tree;
    input.pointerDown(...centreOf(table.find(`InventoryButton_${slot}`)));
    input.pointerMove(0.4, 0.3);
    table.look();
    assert.ok(table.find("CarriedItem").visible);
    input.pointerUp(...to);
    await table.play(3 * SECOND);
  }
  const inWorld = (goal) => table.tree.fromPixels(...Object.values(table.pixelOf(goal)));
  await drag(0, centreOf(table.find("InventoryButton_5")));
  assert.is(inventoryOf(table.game, hero)[5], potion);
  await drag(1, inWorld(friend));
  assert.is(itemOf(table.game, claws).holder, friend);
  table.click("InventoryButton_2", "right");
  table.clickWorld([0, 300]);
  await table.play(3 * SECOND);
  assert.is(itemOf(table.game, ring).holder, 0);
  table.setLife(hero, 100);
  table.click("InventoryButton_5");
  await table.play(SECOND);
  assert.ok(table.game.units.lifeOf(hero) > 300 && !itemOf(table.game, potion));
});

test("an item that builds has a preview, and a bad click keeps both the mode and the item", async () => {
  const table = await seated();
  table.place("hbar", [500, 0]);
  const hero = await table.pick("Hpal");
  const item = table.equip(hero, "tfar");
  await table.play();
  table.click("InventoryButton_0");
  table.clickWorld([500, -100]);
  await table.play(2 * SECOND);
  assert.equal(
    [table.hud.context.worldView.preview.definition.id, itemOf(table.game, item).holder],
    ["hhou", hero],
  );
  table.clickWorld([-300, 0]);
  await table.play(3 * SECOND);
  assert.equal(
    [table.hud.context.worldView.preview, itemOf(table.game, item), table.constructions.length],
    [undefined, undefined, 1],
  );
});

test("the minimap looks, orders, aims and pings", async () => {
  const table = await seated();
  const unit = await table.pick("hkni");
  const { input } = table.tree;
  const clickAt = (x, y, button) => {
    input.pointerDown(...table.hud.minimap.toScreen({ x, y }), button);
    input.pointerUp(...table.hud.minimap.toScreen({ x, y }), button);
    table.look();
  };
  clickAt(1000, 500, "right");
  await table.play(6 * SECOND);
  assertNear(placeOf(table, unit), [1000, 500]);
  table.press("m");
  clickAt(0, 900);
  await table.play(6 * SECOND);
  assertNear(placeOf(table, unit), [0, 900]);
  clickAt(-1500, -1000);
  assertNear([...table.controls.rig.camera.target], [-1500, -1000], 1);
  table.hud.modifiers.alt = true;
  clickAt(200, 200);
  assertNear([table.hud.minimap.pings[0].x, table.hud.minimap.pings[0].y], [200, 200], 1);
  table.frame(4);
  assert.equal(table.hud.minimap.pings, []);
});

test("finished work and attacks out of sight are told and pinged, and only the player's own; words fade", async () => {
  const table = await seated();
  const halls = [table.place("htow", [0, 0]), table.place("htow", [-3000, -3000], 1)];
  for (const hall of halls) table.order(hall, "hpea");
  await table.play(16 * SECOND);
  assert.equal([table.hud.messages.log.length, table.hud.minimap.pings.length], [1, 1]);
  assert.ok(drawnTexts(table.tree).includes("Ready:"));
  table.frame(10);
  assert.not(drawnTexts(table.tree).includes("Ready:"));
  table.place("hhou", [3500, 3500]);
  table.place("hfoo", [3300, 3500], 1);
  await table.play(4 * SECOND);
  assert.is(table.text("ErrorText"), "Your base is being attacked.");
  table.press("Space");
  for (let look = 0; look < 4; look++) table.look();
  assert.ok(table.controls.rig.camera.target[0] > 2000);
});

test("news that comes again is counted in one line, and logged each time", async () => {
  const table = await seated();
  const halls = [-900, 0, 900].map((x) => table.place("htow", [x, 0]));
  for (const hall of halls) await table.tell(hall, "hpea");
  await table.play(16 * SECOND);
  const lines = [...table.find("UnitMessages").regions].map(({ text }) => plainText(text));
  assert.equal([lines, table.hud.messages.log.length], [["Ready: Peasant × 3"], 3]);
});

test("a flood of news leaves its latest four lines, and does not push out what was said", async () => {
  const table = await seated();
  const { messages } = table.hud;
  messages.show("Hold the gate");
  for (const news of "abcdef") messages.showNews(news, 5);
  const lines = [...table.find("UnitMessages").regions].map(({ text }) => text);
  assert.equal([lines, messages.log.length], [["Hold the gate", ..."cdef"], 7]);
});

test("a fight in the field does not drown out word of the base", async () => {
  const table = await seated();
  const heard = [];
  table.hud.alarmed.listen((isBuilding) => heard.push(isBuilding));
  for (const [type, y] of [
    ["hfoo", -3500],
    ["hhou", 3500],
  ]) {
    table.place(type, [3500, y]);
    table.place("hfoo", [3300, y], 1);
    await table.play(4 * SECOND);
  }
  assert.equal(heard, [false, true]);
});

test("a melee opens with the hall and its mine clear of the console, on whichever side the mine lies", async () => {
  for (const place of [
    [-576, -512],
    [0, -800],
    [576, 512],
  ]) {
    const table = await seated();
    table.mine(place);
    table.controls.rig.jumpTo(viewOfBase(table.game, { x: 0, y: 0 }));
    table.look();
    const { height } = table.controls.rig.camera.viewport;
    const shares = [[0, 0], place].map((spot) => table.pixelOf(spot).y / height);
    assert.ok(
      shares.every((share) => share > 0.15 && share < 0.68),
      `${place}: ${shares}`,
    );
  }
});

test("a refusal is worded by the map, or for the player's race where the data has four wordings", async () => {
  const files = {
    "Units\\CommandStrings.txt": "[Errors]\nNofood=a,b,c,d\nNogold=So, no.",
    "war3mapSkin.txt": "[Errors]\nNolumber=Timber!",
  };
  const table = await seated({ files, races: ["undead"] });
  const said = [
    [0, "Nofood"],
    [0, "Nogold"],
    [0, "Nolumber"],
    [1, "Nogold"],
    [0, "Whatever"],
  ].map(([player, key]) => {
    table.game.hooks.refused.raise(player, key);
    return table.text("ErrorText");
  });
  assert.equal(said, ["c", "So, no.", "Timber!", "Timber!", "That cannot be done."]);
});

test("the side buttons select a hero and an idle worker, and the clock tells the hour", async () => {
  const table = await seated();
  const [hero, worker] = [table.place("Hpal", [0, 0]), table.place("hpea", [300, 0])];
  await table.play(10);
  table.click("HeroButton_0");
  assert.is(table.controls.selection.lead, hero);
  assert.match(iconOf(table.find("IdleWorkerButton")).image, /Peasant/);
  table.click("IdleWorkerButton");
  assert.is(table.controls.selection.lead, worker);
  table.order(worker, "move", [3000, 0]);
  await table.play(10);
  assert.not(table.find("IdleWorkerButton").visible);
  setTimeOfDay(table.game, 21.5);
  assert.is(table.tipOf("ClockButton")[0], "Night, 21:30");
});

/** The renderer has the shapes; these are all as high as a man. */
function giveShapes(table) {
  const shape = {
    height: 100,
    radius: 40,
    reach: 110,
    balls: [{ center: [0, 0, 30], radius: 50 }],
    blocks: [],
    triangles: [],
  };
  table.controls.picker.shapes = { ofUnit: () => shape, destructables: [], items: [] };
}

test("the hover stack is cargo, mana, life and name from the bottom, with no room for an absent row", async () => {
  const table = await seated({ units: [changed("nzep", change("umpm", 50), change("umvh", 0))] });
  giveShapes(table);
  const [carrier, soldier] = [table.place("nzep", [-500, 0]), table.place("hfoo", [0, 0])];
  await table.play();
  const rows = ["HoverCargo", "HoverMana", "HoverLife", "HoverName"].map((name) => table.find(name));
  const heights = () =>
    rows.filter((row) => row.visible).map((row) => row.rect.bottom - table.find("HoverStack").rect.bottom);
  table.hoverWorld(soldier);
  assertNumbers(heights(), [0, 0.004]);
  const { selectionScale } = table.game.units.definitionOf(soldier);
  assertNumbers(
    [rows[2].width, rows[2].height, rows[2].style.insets.left],
    [selectionScale * 72 * 0.0005, 0.004, 0.001],
  );
  const { size } = rows[3].style.font;
  assertNumbers(
    [rows[3].width - table.tree.measurer.width("Footman", "MasterFont") * size, rows[3].height - size],
    [0.008, 0.006],
  );
  table.hoverWorld(carrier);
  assertNumbers(heights(), [0, 0.004, 0.008, 0.012]);
  assert.equal([rows[0].style.segments, rows[0].range.fraction, rows[1].range.fraction], [8, 0, 0]);
  takeAboard(table.game, carrier, soldier);
  await table.play();
  assert.is(rows[0].range.fraction, 1 / 8);
  table.hoverWorld([900, 0]);
  assert.equal(heights(), []);
});

test("a building's hover bar narrows as the camera draws away", async () => {
  const table = await seated();
  giveShapes(table);
  const hall = table.place("htow", [0, 0]);
  await table.play();
  const widths = [1650, 3300].map((distance) => {
    table.controls.rig.jumpTo({ x: 0, y: 0, distance });
    table.look();
    table.hoverWorld(hall);
    return table.find("HoverLife").width;
  });
  const { barWidth } = hoverFactsOf(table.hud.context, hall);
  assertNumbers(widths, [barWidth, barWidth / 2]);
});

test("a mine has its gold and no life, even when empty; an item has only a name, and a tree nothing", async () => {
  const table = await seated({ trees: [[900, 900]] });
  const facts = (widget) => hoverFactsOf(table.hud.context, widget);
  const mine = table.mine([0, 0]);
  assert.equal([facts(mine).lines, facts(mine).life], [["Gold Mine", "|cfff5cc66Gold: 12500|r"], undefined]);
  setGoldIn(table.game, mine, 7);
  assert.match(facts(table.place("ugol", [0, 0])).lines[1], "Gold: 7|r");
  const item = facts(createItem(table.game, "phea", { x: 500, y: 0 }));
  assert.equal([item.lines.length, item.life, facts(table.trees[0])], [1, undefined, undefined]);
});

test("debris has a name, and a bar as wide as its circle while it can be hurt; a wall has neither", async () => {
  const destructables = [
    custom("B000", "LTg1", change("bgsc", 0), change("brad", 80)),
    custom("B001", "LTg1", change("bgsc", 0)),
    custom("B002", "LTg1", change("bgse", 0)),
    custom("B003", "LTg1", change("btar", "wall")),
  ];
  const table = await seated({ files: { "war3map.w3b": writeObjectChanges("destructable", destructables) } });
  const make = (typeId) =>
    table.game.destructables.create({ typeId, x: 0, y: 0, z: 0, angle: 0, scale: [1, 1, 1], life: 100 });
  const facts = (widget) => hoverFactsOf(table.hud.context, widget);
  const gate = make("LTg1");
  assertNumbers(
    [gate, make("B000"), make("B001")].map((widget) => facts(widget).barWidth),
    [0.32, 0.08, 0.05],
  );
  assert.equal([facts(gate).life, facts(make("B002")).life, facts(make("B003"))], [1, undefined, undefined]);
  table.game.destructables.setInvulnerable(gate, true);
  assert.equal([facts(gate).lines.length, facts(gate).life], [1, undefined]);
});

test("the rally flag is the model that the race's skin names", async () => {
  const files = { "UI\\war3skins.txt": "[Orc]\nRallyIndicatorDst=orc-flag.mdl\n" };
  for (const [race, art] of [
    ["orc", /^orc-flag/],
    ["human", /RallyPoint\.mdx$/],
  ]) {
    const table = await seated({ files, races: [race] });
    await table.pick("hbar");
    const { worldView } = table.hud.context;
    worldView.update(0, 1, table.controls.selection.units);
    assert.match(worldView.models.all[0].art, art);
  }
});

test("the cursor's colour goes by owner: an ally is neutral until it shares control", async () => {
  const { game } = await seated();
  const { neutralHostile, neutralPassive } = game.roster;
  const of = (owner) => relationshipOf(game, 0, game.units.create("hfoo", owner, 0, 0));
  assert.equal([0, 1, neutralHostile, neutralPassive].map(of), ["friendly", "hostile", "hostile", "neutral"]);
  game.roster.makeAllies(0, 1);
  assert.is(of(1), "neutral");
  game.players[1].controllers |= 1;
  assert.equal([of(1), relationshipOf(game, 0, 0)], ["friendly", "friendly"]);
});

test("Alt and a click marks a unit overhead, on the minimap and on its portrait alike, until it dies", async () => {
  const table = await seated();
  giveShapes(table);
  const other = table.place("hfoo", [400, 0]);
  const unit = await table.pick("hkni");
  table.clickWorld(other, "left", { alt: true });
  table.clickWorld(unit, "left", { alt: true });
  const shown = (mark) => ["TargetMark", "MinimapMark"].map((name) => table.find(`${name}_${mark}`).visible);
  assert.equal(
    [shown(0), shown(1), shown(2)],
    [
      [true, true],
      [true, true],
      [false, false],
    ],
  );
  assert.is(table.find("PortraitMark").look.image, table.find("TargetMark_1").look.image);
  table.kill(other);
  await table.play();
  assert.equal(shown(0), [false, false]);
});

test("a map that empties the info panel's and the resource bar's files gets warnings, and a card that works", async () => {
  const files = { "UI\\FrameDef\\UI\\SimpleInfoPanel.fdf": "", "UI\\FrameDef\\UI\\ResourceBar.fdf": "" };
  const table = await seated({ files });
  const barracks = await table.pick("hbar");
  table.click(table.slotOf("hfoo"));
  await table.play();
  await table.pick("Hpal", [600, 0]);
  assert.is(jobsOf(table.game, barracks).length, 1);
  assert.ok(table.warnings.some((line) => line.startsWith("no frame template SimpleInfoPanelUnitDetail")));
});

test.run();
