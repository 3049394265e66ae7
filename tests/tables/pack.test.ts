import { test } from "uvu";
import * as assert from "uvu/assert";
import { CLIFF_TILES, DESTRUCTABLES, DOODADS, GROUND_TILES, WATERS } from "../../pack/catalog.ts";
import { load } from "./layers.ts";

const objects = await load();

test("the pack loads with no warning", () => {
  assert.equal(objects.warnings, []);
});

test("the soldiers have the game's figures", () => {
  const figures = (id) => {
    const { life, armor, defenseType, speed, weapons } = objects.unit(id);
    const [{ attackType, damageBase, damageDice, damageSides, cooldown, range }] = weapons;
    return `${life} ${armor} ${defenseType} ${speed} ${attackType} ${damageBase}+${damageDice}d${damageSides} ${cooldown} ${range}`;
  };
  assert.is(figures("hfoo"), "420 2 large 270 normal 11+1d2 1.35 90");
  assert.is(figures("earc"), "245 0 medium 270 pierce 15+1d3 1.5 500");
  assert.is(figures("hkni"), "835 5 large 350 normal 28+2d5 1.4 100");
  assert.is(objects.unit("hfoo").model, "units\\human\\Footman\\Footman.mdx");
  assert.is(objects.unit("hfoo").weapons[0].missile, undefined);
  assert.is(objects.unit("earc").weapons[0].missile.speed, 900);
  assert.match(objects.catalogs.unit.get("earc").text("utub"), /^Shoots far, at .* her\.$/);
});

test("each data set has its own balance", async () => {
  const figures = async (dataSet) => {
    const { unit, constants } = await load([], { dataSet });
    const { spells, pierce } = constants.damageBonus;
    return [
      unit("earc").life,
      unit("earc").weapons[0].missile.speed,
      spells.hero,
      pierce.small,
      constants.number("FoodCeiling"),
    ];
  };
  assert.equal(await figures("Melee_V1"), [245, 900, 0.7, 2, 100]);
  assert.equal(await figures("Custom_V1"), [310, 900, 0.75, 2, 100]);
  assert.equal(await figures("Melee_V0"), [260, 900, 0.75, 0.75, 90]);
});

test("everything in the catalog comes back from the tables", () => {
  for (const { id, texture } of GROUND_TILES) assert.is(objects.groundTile(id).texture, texture);
  for (const { id, texture, groundTile } of CLIFF_TILES) {
    assert.equal([objects.cliffTile(id).texture, objects.cliffTile(id).groundTile], [texture, groundTile]);
  }
  for (const { tileset, height, deepColor } of WATERS) {
    const water = objects.water(tileset);
    assert.equal(
      [water.heightOffset, water.deepColor],
      [height * 128, deepColor.map((channel) => channel / 255)],
    );
  }
  for (const row of [...DESTRUCTABLES, ...DOODADS]) {
    const { name, model, variations, pathingTexture, walkable } = objects.scenery(row.id);
    assert.equal(
      [name, model, variations, pathingTexture, walkable],
      [row.name, `${row.model}.mdx`, row.variations, row.pathingTexture, row.walkable ?? false],
    );
  }
});

test("an unknown id gives nothing, and an unknown tileset the usual water", () => {
  for (const find of [
    objects.unit,
    objects.ability,
    objects.scenery,
    objects.groundTile,
    objects.cliffTile,
  ]) {
    assert.is(find("????"), undefined);
  }
  assert.equal(objects.water("?"), objects.water("L"));
});

test.run();
