import { test } from "uvu";
import * as assert from "uvu/assert";
import { ferryRouteOf } from "../../host-ts/game/cargo/ferry.ts";
import { inventoryOf } from "../../host-ts/game/items/item-state.ts";
import { artOn } from "../../host-ts/game/spells/lasting-visuals.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { Landmarks } from "../../host-ts/ui/hud/minimap-landmarks.ts";
import { SECOND, seated } from "./support.ts";

test("only a summon has Dismiss, which ends it", async () => {
  const table = await seated();
  const mage = await table.pick("Hamg");
  assert.not(table.cardIds().includes("CmdDismiss"));
  setAbilityLevel(table.game, mage, "AHwe", 1);
  await table.tell(mage, "waterelemental");
  await table.play(2 * SECOND);
  await table.select(table.game.units.ownedBy(0).find((unit) => unit !== mage));
  table.click(table.slotOf("CmdDismiss"));
  await table.play();
  assert.equal(table.game.units.ownedBy(0), [mage]);
});

test("the army leaves out a ghoul that cuts lumber, on its way out and back", async () => {
  const table = await seated({ trees: [[600, 0]] });
  table.place("unpl", [-400, 0]);
  const [cutter, guard] = [table.place("ugho", [300, 0]), table.place("ugho", [0, 600])];
  await table.tell(cutter, "smart", table.trees[0]);
  while (table.me.gathered.lumber === 0) {
    await table.match.advance(SECOND);
    table.controls.picks.selectArmy();
    assert.equal([...table.controls.selection.units], [guard]);
  }
});

test("a transport's card starts a ferry to the place that is clicked", async () => {
  const table = await seated();
  const transport = await table.pick("nzep");
  table.press("f");
  table.clickWorld([900, 0]);
  await table.play();
  const docks = ferryRouteOf(table.game, transport).filter(({ berth }) => berth);
  assert.equal([...new Set(docks.map(({ x }) => Math.round(x / 100)))], [0, 9]);
});

test("a click on the inventory's heading sorts it", async () => {
  const table = await seated();
  const hero = await table.pick("Hpal");
  const [potion, claws] = ["phea", "ratf"].map((type) => table.equip(hero, type));
  await table.play();
  table.click("InventorySortButton");
  await table.play();
  assert.equal(inventoryOf(table.game, hero).slice(0, 2), [claws, potion]);
});

test("an item says what it sells for; a shop shows its patron's items, and they cannot be picked up there", async () => {
  const table = await seated();
  const hero = await table.pick("Hpal", [350, 0]);
  table.equip(hero, "bspd");
  await table.play();
  const { name, price } = table.game.objects.item("bspd");
  assert.match(table.tipOf("InventoryButton_0").at(-1), `sells for ${Math.floor(price.gold / 2)} gold`);
  await table.pick("hvlt");
  await table.play(SECOND);
  assert.match(table.tipOf("InventoryButton_0")[0], name);
  table.click("InventoryButton_0", "right");
  assert.is(table.controls.orders.aiming, undefined);
});

test("a second click on a town portal takes the hero home, and it shows while it opens", async () => {
  const table = await seated();
  table.place("htow", [-3000, 0]);
  const hero = await table.pick("Hpal");
  table.equip(hero, "stwp");
  await table.play();
  table.click("InventoryButton_0");
  table.click("InventoryButton_0");
  await table.play(3 * SECOND);
  assert.is(artOn(table.game, hero).length, 1);
  await table.play(3 * SECOND);
  assert.ok(table.game.units.positionOf(hero).x < -2400);
});

test("the minimap charts shops and camps by strength, and a camp until it is seen empty", async () => {
  const table = await seated();
  const { game, match } = table;
  const { neutralHostile, neutralPassive } = game.roster;
  match.submit({ kind: "fog", fog: true, mask: true });
  game.fog.viewer = 0;
  table.place("ntav", [0, 3000], neutralPassive);
  const gnoll = table.place("ngno", [-3000, 0], neutralHostile);
  for (const y of [0, 100, 200]) table.place("nggr", [3000, y], neutralHostile);
  await table.play(SECOND);
  game.fog.isMaskTranslucent = false;
  assert.equal(new Landmarks(game).known(), []);
  game.fog.isMaskTranslucent = true;
  const landmarks = new Landmarks(game);
  const kinds = () => landmarks.known().map(({ kind }) => kind);
  table.kill(gnoll);
  await table.play(SECOND);
  assert.equal(kinds(), ["weakCamp", "toughCamp", "building"]);
  const scout = table.place("hfoo", [-2800, 0]);
  await table.play(SECOND);
  kinds();
  table.kill(scout);
  await table.play(10 * SECOND);
  assert.not(game.fog.isVisibleAt(-3000, 0));
  assert.equal(kinds(), ["toughCamp", "building"]);
});

test.run();
