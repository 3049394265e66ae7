import { test } from "uvu";
import * as assert from "uvu/assert";
import { cargoOf, takeAboard } from "../../host-ts/game/cargo/cargo.ts";
import { heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { addExperience } from "../../host-ts/game/heroes/levels.ts";
import { createItem } from "../../host-ts/game/items/inventory.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertNumbers } from "../frames/support.ts";
import { assertFromTopLeft, change, custom, iconOf, SECOND, seated } from "./support.ts";

/** The contexts of the blocks. */
const [ATTACK, SECOND_ATTACK, ARMOR, FOOD, GOLD, HERO] = [0, 1, 2, 4, 5, 6];
const KINDS = { 0: "Damage", 1: "Damage", 2: "Armor", 4: "Food", 5: "Gold", 6: "Hero" };

const wrapper = (table, block) => table.find(`SimpleInfoPanelIcon${KINDS[block]}Wrapper`, block);
const blockIcon = (table, block) => table.find("InfoPanelIconBackdrop", block).look.image;
const assertBlock = (table, block, expected) => {
  assert.ok(wrapper(table, block).visible);
  assertFromTopLeft(wrapper(table, block), table.find("SimpleInfoPanelUnitDetail"), expected);
};

function twoWeapons(id, ...more) {
  const second = {
    uaen: 3,
    uwu2: 1,
    ua2b: 1,
    ua2d: 1,
    ua2s: 7,
    ua2t: "siege",
    ua2g: "air",
    ...Object.fromEntries(more),
  };
  return custom(id, "hfoo", ...Object.entries(second).map(([field, value]) => change(field, value)));
}

test("the blocks stand in the game's rectangles, and armour moves up when there is no attack", async () => {
  const table = await seated({ units: [twoWeapons("h000")] });
  await table.pick("h000");
  assertBlock(table, ATTACK, [0, -0.04, 0.1, 0.030125]);
  assertBlock(table, SECOND_ATTACK, [0.1, -0.03925, 0.1, 0.030125]);
  assertBlock(table, ARMOR, [0, -0.0705, 0.1, 0.030125]);
  const inner = table.find("SimpleInfoPanelIconArmor", ARMOR).rect;
  assertNumbers([inner.bottom, inner.top - inner.bottom], [wrapper(table, ARMOR).rect.bottom, 0.03125]);
  await table.pick("hhou", [600, 0]);
  assert.not(wrapper(table, ATTACK).visible);
  assertBlock(table, ARMOR, [0, -0.04, 0.1, 0.030125]);
  await table.pick("Hpal", [-600, 0]);
  assertBlock(table, HERO, [0.1, -0.037, 0.1, 0.0625]);
  assert.equal(table.warnings, []);
});

test("a second attack shows only if it is on, has dice and is meant to be shown", async () => {
  const dormant = [
    ["uaen", 1],
    ["ua2d", 0],
    ["uwu2", 0],
  ].map((field, at) => twoWeapons(`h00${at + 1}`, field));
  const table = await seated({ units: [twoWeapons("h000"), ...dormant] });
  await table.pick("h000");
  assert.is(table.text("InfoPanelIconValue", SECOND_ATTACK), "2 - 8");
  assert.is(table.text("InfoPanelIconValue", ATTACK), "12 - 13");
  for (const id of [...dormant.map((type) => type.id), "hpea"]) {
    await table.pick(id);
    assert.not(wrapper(table, SECOND_ATTACK).visible, id);
  }
});

test("an upgrade's level shows from 0, on its own kind of icon; without one the icon is neutral and bare", async () => {
  const table = await seated({ units: [custom("H000", "Hpal", change("upgr", "Rhar"))] });
  const badges = () => [ATTACK, ARMOR].map((block) => table.text("InfoPanelIconLevel", block));
  const icons = () => [ATTACK, ARMOR].map((block) => blockIcon(table, block));
  await table.pick("hfoo");
  assert.equal(
    [icons(), badges()],
    [
      ["InfoPanelIconDamageNormal", "InfoPanelIconArmorLarge"],
      ["0", "0"],
    ],
  );
  setResearchLevel(table.game, 0, "Rhar", 2);
  await table.play();
  assert.equal([...badges(), table.text("InfoPanelIconValue", ARMOR)], ["0", "2", "6"]);
  await table.pick("hrif");
  assert.equal(icons(), ["InfoPanelIconDamagePierce", "InfoPanelIconArmorMedium"]);
  await table.pick("Hpal");
  assert.equal(icons(), ["InfoPanelIconDamageHeroNeutral", "InfoPanelIconArmorHeroNeutral"]);
  assert.equal(badges(), [undefined, undefined]);
  await table.pick("H000");
  assert.equal([icons()[1], badges()], ["InfoPanelIconArmorHero", [undefined, "2"]]);
});

test("odd spellings and unknown kinds have their icons, and Spells falls back to Magic unless the skin has it", async () => {
  const kinds = (id, attack, armor) => custom(id, "hfoo", change("ua1t", attack), change("udty", armor));
  const units = [
    kinds("h000", "SEIGE", "Heavy"),
    kinds("h001", "wibble", "wobble"),
    kinds("h002", "spells", "none"),
  ];
  const table = await seated({ units });
  const iconsOf = async (seat, id) => {
    await seat.pick(id);
    return [ATTACK, ARMOR].map((block) => blockIcon(seat, block).replace("InfoPanelIcon", ""));
  };
  assert.equal(await iconsOf(table, "h000"), ["DamageSiege", "ArmorLarge"]);
  assert.equal(await iconsOf(table, "h001"), ["DamageUnknown", "ArmorSmall"]);
  assert.equal(await iconsOf(table, "h002"), ["DamageMagic", "ArmorNone"]);
  const skin = `[CustomSkin]\nInfoPanelIconDamageSpells=${table.tree.skin("GoldIcon")}`;
  assert.is(
    (await iconsOf(await seated({ units, files: { "war3mapSkin.txt": skin } }), "h002"))[0],
    "DamageSpells",
  );
});

test("a neutral icon that no file has gives way to the ordinary one, and that to none; each is reported once", async () => {
  const keys = ["DamageHeroNeutral", "ArmorHeroNeutral", "ArmorHero"];
  const skin = `[CustomSkin]\n${keys.map((key) => `InfoPanelIcon${key}=gone.blp`).join("\n")}`;
  const table = await seated({ files: { "war3mapSkin.txt": skin } });
  await table.pick("hfoo");
  await table.pick("Hpal");
  await table.play(SECOND);
  assert.equal([blockIcon(table, ATTACK), blockIcon(table, ARMOR)], ["InfoPanelIconDamageHero", undefined]);
  assert.is(table.warnings.length, 2);
});

test("a farm says what it feeds, and a mine what it holds", async () => {
  const table = await seated();
  const said = (block) => ["Label", "Value"].map((part) => table.text(`InfoPanelIcon${part}`, block));
  await table.pick("hhou");
  assert.equal([said(FOOD), blockIcon(table, FOOD)], [["Feeds:", "6"], "InfoPanelIconFood"]);
  assert.not(wrapper(table, GOLD).visible);
  await table.select(table.mine([900, 0]));
  assert.equal([said(GOLD), blockIcon(table, GOLD)], [["Gold:", "12500"], "InfoPanelIconGold"]);
  assert.is(said(ARMOR)[1], "Invulnerable");
  assert.not(wrapper(table, FOOD).visible);
});

test("a long name is set smaller to fit, and only an endless one is cut short", async () => {
  const names = ["Guard", "Keeper of the Seventh Lantern", "Keeper ".repeat(20)];
  const units = names.map((name, at) => custom(`h00${at}`, "hfoo", change("unam", name)));
  const table = await seated({ units });
  const drawn = [];
  for (const at of names.keys()) {
    await table.pick(`h00${at}`, [at * 200, 0]);
    drawn.push(table.tree.drawing.items.find(({ text }) => text?.startsWith(names[at].slice(0, 5))));
  }
  const [short, long, endless] = drawn;
  assert.is(long.text, names[1]);
  assert.ok(short.size > long.size && long.size > endless.size);
  assert.match(endless.text, /…$/);
});

test("only a hero has a class line, an experience bar and attributes", async () => {
  const table = await seated();
  await table.pick("hpea");
  assert.equal([table.text("SimpleNameValue"), table.text("SimpleClassValue")], ["Peasant", ""]);
  assert.not(table.find("SimpleHeroLevelBar").visible || wrapper(table, HERO).visible);
  const hero = await table.pick("Hamg");
  addExperience(table.game, hero, 75);
  await table.play();
  assert.is(table.text("SimpleNameValue"), heroOf(table.game, hero).properName);
  assert.equal(table.tipOf("SimpleHeroLevelBar"), ["XP: 75 / 200"]);
  assertNumbers([table.find("SimpleHeroLevelBar").range.fraction], [0.375]);
  assert.is(table.text("InfoPanelIconHeroIntellectValue", HERO), "19");
  assert.is(table.find("InfoPanelIconHeroIcon", HERO).look.image, "InfoPanelIconHeroIconINT");
  addExperience(table.game, hero, 155);
  await table.play();
  assert.equal(
    [table.text("SimpleClassValue"), ...table.tipOf("SimpleHeroLevelBar")],
    ["Level 2 Archmage", "XP: 30 / 300"],
  );
});

test("the status strip chains the icons of buffs and auras to its label, and drops an aura that is left behind", async () => {
  const table = await seated();
  const [paladin, priest] = [table.place("Hpal", [200, 0]), table.place("hmpr", [0, 200])];
  setAbilityLevel(table.game, paladin, "AHad", 1);
  setResearchLevel(table.game, 0, "Rhpt", 2);
  const soldier = await table.pick("hfoo");
  await table.tell(priest, "innerfire", soldier);
  await table.play(3 * SECOND);
  const label = table.find("SimpleInfoPanelStatusLabel").rect;
  const detail = table.find("SimpleInfoPanelUnitDetail").rect;
  const sides = ({ left, right, top, bottom }) => [right - left, top - bottom];
  assertNumbers(
    [label.left - detail.left, label.bottom - detail.bottom, ...sides(label)],
    [0.03, 0.003, 0.035, 0.01],
  );
  const icons = [0, 1, 2].map((at) => table.find(`SimpleInfoPanelStatusIcon_${at}`));
  const [first, second] = icons.map(({ rect }) => rect);
  assertNumbers(
    [first.left - label.right, second.left - first.right, ...sides(first)],
    [0.001, 0.001, 0.015, 0.015],
  );
  const { tip, longTip } = table.game.objects.buff("BHad");
  assert.equal(table.tipOf(icons[1]), [tip, longTip]);
  assert.equal(
    icons.map(({ visible }) => visible),
    [true, true, false],
  );
  await table.tell(paladin, "move", [3000, 0]);
  await table.play(12 * SECOND);
  assert.equal(
    icons.map(({ visible }) => visible),
    [true, false, false],
  );
});

test("a summon's life is a bar that runs down, and no icon", async () => {
  const table = await seated();
  const mage = table.place("Hamg", [0, 0]);
  setAbilityLevel(table.game, mage, "AHwe", 1);
  table.setMana(mage, 200);
  await table.tell(mage, "waterelemental");
  await table.play(2 * SECOND);
  await table.select(table.game.units.ownedBy(0).find((unit) => unit !== mage));
  const bar = table.find("SimpleProgressIndicator");
  const before = bar.range.fraction;
  await table.play(30 * SECOND);
  assert.ok(bar.visible && Math.abs(before - bar.range.fraction - 0.5) < 0.02);
  assert.not(
    table.find("SimpleInfoPanelStatusIcon_0").visible || table.find("SimpleInfoPanelStatusLabel").visible,
  );
});

test("the queue's icons stand in the game's rectangles, and a click on one cancels that job", async () => {
  const table = await seated();
  table.place("hbla", [900, 0]);
  const barracks = await table.pick("hbar");
  for (const type of ["hfoo", "hrif", "hfoo"]) table.click(table.slotOf(type));
  await table.play(10 * SECOND);
  const { safeArea } = table.tree;
  assertFromTopLeft(table.find("QueueButton_0"), safeArea, [0.320546875, -0.526875, 0.02671875, 0.02671875]);
  for (const waiting of [0, 1]) {
    const place = [0.319140625 + waiting * 0.028125, -0.562734375];
    assertFromTopLeft(table.find(`QueueButton_${waiting + 1}`), safeArea, [
      ...place,
      0.020390625,
      0.020390625,
    ]);
  }
  const [bar, backdrop] = ["SimpleBuildTimeIndicator", "SimpleBuildQueueBackdrop"].map((name) =>
    table.find(name),
  );
  assertNumbers([bar.width, bar.height, backdrop.width, backdrop.height], [0.10538, 0.0103, 0.18, 0.09]);
  assertNumbers([bar.range.fraction], [0.5]);
  assert.equal(
    [table.text("SimpleBuildingActionLabel"), table.text("SimpleBuildingDescriptionValue")],
    ["Training", undefined],
  );
  assert.not(table.find("QueueButton_3").visible);
  table.click("QueueButton_1");
  await table.play();
  assert.equal(
    jobsOf(table.game, barracks).map(({ typeId }) => typeId),
    ["hfoo", "hfoo"],
  );
});

test("a site shows its progress, but its builder and a foreign building show their numbers", async () => {
  const table = await seated();
  const worker = await table.pick("hpea");
  const site = await table.build(worker, "hhou", [300, 0]);
  await table.play(5 * SECOND);
  assert.is(table.text("SimpleNameValue"), "Peasant");
  await table.select(site);
  assert.is(table.text("SimpleBuildingActionLabel"), "Building");
  assert.ok(table.find("SimpleBuildTimeIndicator").range.fraction > 0.1);
  const theirs = await table.pick("hbar", [-900, 0], 1);
  await table.tell(theirs, "hfoo");
  await table.play();
  assert.equal(
    [table.text("SimpleNameValue"), table.text("SimpleBuildingActionLabel")],
    ["Barracks", undefined],
  );
});

test("a carrier lists its passengers, and a click lets that one out", async () => {
  const table = await seated();
  const carrier = await table.pick("nzep");
  const passengers = ["hfoo", "hpea"].map((type) => table.place(type, [200, 0]));
  for (const passenger of passengers) takeAboard(table.game, carrier, passenger);
  await table.play();
  assert.is(table.tipOf("CargoButton_1")[0], "Peasant");
  table.click("CargoButton_1");
  await table.play();
  assert.equal(cargoOf(table.game, carrier), [passengers[0]]);
});

test("several types show as tiles with counts; a click activates one, a second keeps it, and Shift drops it", async () => {
  const table = await seated();
  const army = [
    ...table.placeBlock("hfoo", 7, [0, 0]),
    ...table.placeBlock("hrif", 3, [600, 0]),
    table.place("Hpal", [0, 600]),
  ];
  await table.select(...army);
  const tiles = [0, 1, 2].map((at) => table.find(`GroupButton_${at}`));
  const tileOf = (count) => tiles.find((tile) => tile.find("CommandButtonNumber").text === count);
  assert.is(table.text("GroupTitle"), "11 selected");
  assert.match(iconOf(tileOf("7")).image, /Footman/);
  assert.match(table.find("Portrait").look.file, /Paladin/);
  table.click(tileOf("7"));
  assert.equal([table.controls.selection.count, table.text("PortraitLifeText")], [11, "420 / 420"]);
  table.click(tileOf("3"), "left", { shift: true });
  assert.is(table.text("GroupTitle"), "8 selected");
  table.click(tileOf("7"));
  assert.equal([table.text("SimpleNameValue"), table.text("SimpleClassValue")], ["Footman", "7 selected"]);
});

test("an item on the ground shows its name and description", async () => {
  const table = await seated();
  table.controls.selection.inspect(createItem(table.game, "phea", { x: 0, y: 0 }));
  table.look();
  assert.is(table.text("SimpleItemNameValue"), table.game.objects.item("phea").name);
  assert.ok(table.text("SimpleItemDescriptionValue").length > 10);
});

test("where SimpleInfoPanel.fdf cannot be loaded, that is said, and the older details show the numbers and the queue", async () => {
  const table = await seated({ files: { "UI\\FrameDef\\UI\\SimpleInfoPanel.fdf": "Frame {" } });
  const texts = (...names) => names.map((name) => table.text(name));
  await table.pick("hrif");
  assert.equal(texts("NameValue", "AttackValue1", "RangeValue1", "SpeedValue", "DefenseValue"), [
    "Rifleman",
    "18 - 24",
    "400",
    "270",
    "0",
  ]);
  assert.equal(texts("AttackLabel2", "IconValue1"), [undefined, undefined]);
  const hero = await table.pick("Hpal", [300, 0]);
  assert.equal(texts("ClassValue", "IconValue1"), [
    "Level 1 Paladin",
    String(table.game.units.statsOf(hero).attributes.strength),
  ]);

  const barracks = await table.pick("hbar", [900, 0]);
  await table.tell(barracks, "hfoo");
  table.look();
  assert.equal(texts("NameValue", "BuildingNameValue", "BuildingActionLabel"), [
    undefined,
    "Barracks",
    "Training",
  ]);
  table.click("QueueButton_0");
  await table.play();
  assert.is(jobsOf(table.game, barracks).length, 0);
  assert.is(table.warnings.length, 2, table.warnings.join("\n"));
  assert.match(table.warnings[1], "falls back on InfoPanelUnitDetail.fdf");
  assert.is((await seated()).tree.find("InfoPanelUnitDetail"), undefined);
});

test.run();
