import { test } from "uvu";
import * as assert from "uvu/assert";
import { change, changed, custom, writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { layer, load, table } from "./layers.ts";

const units = (...objects) => writeObjectChanges("unit", objects);
const loadMap = (files) => load([layer("map", files)]);
const strings = (text) => `STRING 1\r\n{\r\n${text}\r\n}\r\n`;

test("a custom unit has its base's values under its own, and not the map's changes to that base", async () => {
  const { unit } = await loadMap({
    "war3map.w3u": units(
      changed("earc", change("uhpm", 1)),
      custom("e000", "earc", change("ua1c", 1.35), change("ua1z", 1200), change("umdl", "Sniper.mdl")),
    ),
  });
  assert.is(unit("earc").life, 1);
  const { life, model, weapons, missingBase } = unit("e000");
  assert.equal([life, model, missingBase], [245, "Sniper.mdl", undefined]);
  assert.equal([weapons[0].cooldown, weapons[0].missile.speed, weapons[0].missile.arc], [1.35, 1200, 0.15]);
});

test("weapons are switched on and off, and the second has fields of its own", async () => {
  const second = [
    change("ua2b", 50),
    change("ua2t", "Siege"),
    change("ua2w", "artillery"),
    change("ua2z", 400),
  ];
  const { unit } = await loadMap({
    "war3map.w3u": units(changed("hfoo", change("uaen", 0)), changed("earc", change("uaen", 3), ...second)),
  });
  assert.equal(unit("hfoo").weapons, []);
  const found = unit("earc").weapons.map((weapon) => [
    weapon.damageBase,
    weapon.attackType,
    weapon.missile.speed,
  ]);
  assert.equal(found, [
    [15, "pierce", 900],
    [50, "siege", 400],
  ]);
});

test("the campaign lies under the map, each under its skin, and each has its own strings", async () => {
  const { unit } = await loadMap({
    "war3campaign.wts": strings("Veteran"),
    "war3campaign.w3u": units(
      custom(
        "h000",
        "hfoo",
        change("unam", "TRIGSTR_001"),
        change("uhpm", 600),
        change("udef", 7),
        change("usca", 2),
      ),
    ),
    "war3campaignSkin.w3u": units(custom("h000", "hfoo", change("usca", 3), change("ussc", 3))),
    "war3map.wts": strings("Recruit"),
    "war3map.w3u": units(changed("h000", change("udef", 9), change("ussc", 4)), custom("h001", "h000")),
    "war3mapSkin.w3u": writeObjectChanges("unit", [custom("h001", "h000", change("unam", "TRIGSTR_001"))], 3),
  });
  const shown = ({ name, life, armor, modelScale, selectionScale }) => [
    name,
    life,
    armor,
    modelScale,
    selectionScale,
  ];
  assert.equal(shown(unit("h000")), ["Veteran", 600, 9, 3, 4]);
  assert.equal(shown(unit("h001")), ["Recruit", 600, 9, 3, 4]);
  assert.is(unit("h001").speed, 270);
});

test("a skin adds to a custom object made from another, and takes nothing away", async () => {
  const { unit } = await loadMap({
    "war3map.w3u": units(custom("h000", "hfoo"), custom("h001", "h000", change("uhpm", 7))),
    "war3mapSkin.w3u": units(custom("h001", "h000", change("unam", "Third"))),
  });
  assert.equal([unit("h001").name, unit("h001").life], ["Third", 7]);
});

test("unknown fields are kept, by level", async () => {
  const { catalogs } = await loadMap({
    "war3map.w3u": units(changed("hfoo", change("zzzz", "a,b"))),
    "war3map.w3q": writeObjectChanges("upgrade", [custom("R000", "Rxxx", change("gzzz", 4, 2))]),
  });
  assert.equal(catalogs.unit.get("hfoo").list("zzzz"), ["a", "b"]);
  assert.equal(
    [1, 2].map((level) => catalogs.upgrade.get("R000").value("gzzz", level)),
    [undefined, 4],
  );
});

test("an object whose base is unknown says so, keeps its fields and can still play", async () => {
  const { unit, scenery } = await loadMap({
    "war3map.w3u": units(
      changed("xold", change("uhpm", 50)),
      custom("x000", "xunk", change("ua1b", 30), change("ua1z", 700), change("umvs", 0)),
    ),
    "war3map.w3b": writeObjectChanges("destructable", [custom("B000", "Xunk", change("bptx", "Own.tga"))]),
  });
  assert.equal([unit("xold").missingBase, unit("xold").life, unit("xold").weapons], ["xold", 50, []]);
  const { missingBase, life, speed, weapons } = unit("x000");
  assert.equal([missingBase, life, speed], ["xunk", 100, 0]);
  assert.equal([weapons[0].damageBase, weapons[0].cooldown, weapons[0].missile.speed], [30, 1.5, 700]);
  assert.equal([scenery("B000").missingBase, scenery("B000").pathingTexture], ["Xunk", "Own.tga"]);
  assert.is(unit("xunk"), undefined);
});

test("objects made from each other in a ring still load", async () => {
  const { unit } = await loadMap({
    "war3map.w3u": units(custom("x000", "x001", change("uhpm", 3)), custom("x001", "x000")),
  });
  assert.equal([unit("x000").missingBase, unit("x001").life], ["x001", 3]);
});

test("a chain of custom objects is followed for 256 steps, and no further", async () => {
  const idOf = (step) => `x${String(step).padStart(3, "0")}`;
  const chain = Array.from({ length: 258 }, (_, step) => custom(idOf(step), step ? idOf(step - 1) : "hfoo"));
  const { unit } = await loadMap({ "war3map.w3u": units(...chain) });
  assert.equal([unit("x256").life, unit("x257").missingBase], [420, "x256"]);
});

test("an ability's data reaches its slots with no metadata for it", async () => {
  const changes = [
    change("alev", 2),
    change("Hwe2", 3, 2, 1),
    change("Hwe1", "hfoo", 2),
    change("acdn", 7.5, 2),
  ];
  const { ability, catalogs } = await loadMap({
    "war3map.w3a": writeObjectChanges("ability", [
      custom("A000", "Axxx", ...changes, change("spb1", "A001", 1, 2)),
    ]),
  });
  const { code, levelCount, level } = ability("A000");
  assert.equal([code, levelCount, level(1).data[0], level(1).dataTexts[1]], ["Axxx", 2, 0, "A001"]);
  assert.equal([level(2).data[0], level(2).unitTypes, level(2).cooldown], [3, ["hfoo"], 7.5]);
  assert.is(catalogs.ability.get("A000").integer("Hwe2", 2), 3);
});

test("items, buffs and doodads take changes too", async () => {
  const { catalogs, scenery } = await loadMap({
    "war3map.w3t": writeObjectChanges("item", [custom("I000", "xitm", change("iico", "Ring.blp"))]),
    "war3map.w3h": writeObjectChanges("buff", [custom("B000", "Bxxx", change("ftip", "Dazed"))]),
    "war3map.w3d": writeObjectChanges("doodad", [
      custom("D000", "LRrk", change("dptx", "none"), change("dvg1", 0, 1)),
    ]),
  });
  assert.is(catalogs.item.get("I000").text("iico"), "Ring.blp");
  assert.is(catalogs.buff.get("B000").text("ftip"), "Dazed");
  const { model, pathingTexture, tint } = scenery("D000");
  assert.equal([model, pathingTexture, tint], [scenery("LRrk").model, undefined, [1, 0, 1, 1]]);
});

test("a map's own tables replace rows whole, and changes apply on top of them", async () => {
  const { unit, catalogs } = await loadMap({
    "Units\\UnitBalance.slk": table("unitBalanceID HP def spd", "hfoo 10 . 100", "h000 20 3 200"),
    "Units\\CampaignUnitStrings.txt": "[h000]\nName=TRIGSTR_1\n[hfoo]\nName=Levy",
    "Units\\HumanUnitStrings.txt": "",
    "Units\\HumanUnitFunc.txt": "",
    "war3map.wts": strings("Scout"),
    "war3map.w3u": units(changed("h000", change("umvs", 300))),
  });
  assert.equal([unit("hfoo").name, unit("hfoo").life, unit("hfoo").armor], ["Levy", 10, 0]);
  assert.equal([unit("h000").name, unit("h000").life, unit("h000").speed], ["Scout", 20, 300]);
  assert.is(catalogs.unit.get("hfoo").value("ubpx"), undefined);
  assert.equal(
    [unit("hkni").name, unit("hkni").life, catalogs.unit.get("hkni").integer("ubpx")],
    ["Knight", 835, 2],
  );
});

test("constants fall back key by key and item by item", async () => {
  const { constants } = await loadMap({
    "war3campaignMisc.txt": "[Misc]\nDecayTime=9\nDefenseArmor=0.5",
    "war3mapMisc.txt":
      "[misc]\nDEFENSEARMOR=0.01\nMaxUnitSpeed=9999\nDamageBonusPierce=3,4\nMinUnitSpeed=\nOwn=1,2",
  });
  const { defenseArmor, decayTime, minUnitSpeed, maxUnitSpeed, damageBonus } = constants;
  assert.equal([defenseArmor, decayTime, minUnitSpeed, maxUnitSpeed], [0.01, 9, 150, 522]);
  assert.equal(Object.values(damageBonus.pierce), [3, 4, 1, 0.35, 1, 0.5, 0.05, 1.5]);
  assert.equal(constants.numbers("own"), [1, 2]);
});

test("a map's interface texts are resolved", async () => {
  const { interfaceSettings } = await loadMap({
    "war3mapSkin.txt": "[FrameDef]\nUPKEEP_NONE=TRIGSTR_001",
    "war3map.wts": strings("Wave 1, of 9"),
  });
  assert.is(interfaceSettings.text("FrameDef", "UPKEEP_NONE"), "Wave 1, of 9");
});

test("a broken file costs itself and one warning", async () => {
  const { unit, warnings } = await loadMap({
    "war3map.w3u": units(changed("hfoo", change("uhpm", 1))).subarray(0, 30),
    "war3mapSkin.w3u": units(changed("hfoo", change("unam", "Kept"))),
    "war3map.w3a": new Uint8Array(),
    "Units\\UnitMetaData.slk": "junk",
    "Units\\UnitUI.slk": "",
  });
  assert.equal([unit("hfoo").name, unit("hfoo").life], ["Kept", 420]);
  assert.is(warnings.length, 2);
  assert.match(warnings.join("\n"), /map: war3map\.w3u: at byte \d+: .*ignored/);
  assert.match(warnings.join("\n"), /map: Units\\UnitMetaData\.slk: at byte 0: not an SLK table/);
});

test("a table over the size limit is not parsed", async () => {
  const { warnings } = await loadMap({ "Units\\UnitUI.slk": new Uint8Array(32 * 2 ** 20 + 1) });
  assert.match(warnings[0], /UnitUI\.slk: 33554433 bytes is over the limit of 32 MiB/);
});

test.run();
