import { test } from "uvu";
import * as assert from "uvu/assert";
import { change, custom, writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { diskFolder } from "../../host-ts/cli/files/disk.ts";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { mountInstall } from "../../host-ts/io/files/install.ts";
import { MAP_MELEE } from "../../host-ts/io/map/map-info.ts";
import { dataSetOf } from "../../host-ts/io/objects/data-set.ts";
import { folderWith } from "../support/mini-install.ts";
import { encode, layer, load, table } from "./layers.ts";

const REIGN_OF_CHAOS = {
  "Units\\AbilityData.slk": table(
    "alias code levels targs Cool1 Data11 Data12 Data13 Cool2 Data21 Data22 Data23",
    "Ahar Ahar 2 Tree 1.1 1 10 11 2.2 2 20 21",
    "Aold Ahar 1 tree 5 6 7 8",
  ),
  "Units\\AbilityMetaData.slk": table("ID field slk index repeat data", "Har2 Data AbilityData -1 4 2"),
  // Early tables keep the collision size here, and later ones in UnitBalance.
  "Units\\UnitData.slk": table("unitID movetp collision", "hfoo foot 24", "xinn fly 8"),
  "Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 1", "xinn 2"),
  "Units\\MiscData.txt": encode("[Misc]\r\nDefenseArmor=0.07 // a comment\r\n"),
};

const FROZEN_THRONE = {
  "units\\abilitydata.slk": table(
    "alias code levels targs1 Cool1 DataA1 DataB1 DataC1 targs2 Cool2 DataA2 DataB2 DataC2",
    "Ahar Ahar 2 tree 1.1 1 10 11 tree 2.2 2 20 21",
  ),
  "Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 3"),
  "Custom_V1\\Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 5"),
  "Melee_V0\\Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 6"),
  "Custom_V0\\Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 7"),
};

const PATCH = { "Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 4") };

async function install(archives) {
  const packed = Object.entries(archives).map(([name, files]) => [
    name,
    writeArchive(new Map(Object.entries(files))),
  ]);
  const folder = folderWith(Object.fromEntries(packed));
  return (await mountInstall(diskFolder(folder), assert.unreachable)).layers;
}

const early = await install({ "War3.mpq": REIGN_OF_CHAOS });
const full = await install({
  "War3Patch.mpq": PATCH,
  "war3x.mpq": FROZEN_THRONE,
  "War3.mpq": REIGN_OF_CHAOS,
});

test("both ability column schemes give the same ability, and take the same changes", async () => {
  const copy = custom("A000", "Ahar", change("Har2", 99, 2, 2));
  const map = layer("map", { "war3map.w3a": writeObjectChanges("ability", [copy]) });
  for (const layers of [early, full]) {
    const { ability, catalogs, warnings } = await load([...layers, map]);
    const levels = (id) => [1, 2, 3].map((level) => ability(id).level(level).data.slice(0, 3));
    assert.equal(levels("Ahar"), [
      [1, 10, 11],
      [2, 20, 21],
      [2, 20, 21],
    ]);
    assert.equal(levels("A000"), [
      [1, 10, 11],
      [2, 99, 21],
      [2, 20, 21],
    ]);
    assert.equal([ability("A000").level(2).cooldown, ability("A000").level(2).targets], [2.2, ["tree"]]);
    assert.equal([ability("Aold").code, catalogs.ability.get("Ahar").number("Har2", 2)], ["Ahar", 20]);
    assert.equal(warnings, []);
  }
});

test("the highest archive wins, and a row that it lacks comes from below, down to the pack", async () => {
  const { unit, constants } = await load(full);
  assert.equal(
    ["hfoo", "xinn", "hkni"].map((id) => unit(id).life),
    [4, 2, 835],
  );
  assert.equal([unit("hfoo").collisionRadius, unit("hfoo").speed, unit("hfoo").name], [24, 270, "Footman"]);
  assert.equal([constants.defenseArmor, constants.decayTime], [0.07, 2]);
});

test("a data set's overlay hides the install's base tables, but not the map's own", async () => {
  const life = async (dataSet, ...above) => (await load([...full, ...above], { dataSet })).unit("hfoo").life;
  assert.equal(
    await Promise.all(["Melee_V1", "Custom_V1", "Melee_V0", "Custom_V0"].map((set) => life(set))),
    [4, 5, 6, 7],
  );
  const map = layer("map", {
    "war3map.w3i": "",
    "Units\\UnitBalance.slk": table("unitBalanceID HP", "hfoo 8"),
  });
  assert.is(await life("Custom_V1", map), 8);
  assert.is((await load(early, { dataSet: "Custom_V0" })).unit("hfoo").defenseType, "medium");
});

test("a map's info chooses its data set", () => {
  const choose = (gameDataVersion, gameDataSet, flags) => dataSetOf({ gameDataVersion, gameDataSet, flags });
  assert.equal([choose(1, 0, MAP_MELEE), choose(1, 0, 0)], ["Melee_V1", "Custom_V1"]);
  assert.equal([choose(0, 0, MAP_MELEE), choose(0, 0, 0)], ["Melee_V0", "Custom_V0"]);
  assert.equal([choose(1, 1, MAP_MELEE), choose(1, 2, 0)], ["Custom_V1", "Melee_V1"]);
});

test("an overlay that only renames a unit leaves the rest of its profile", async () => {
  const overlay = layer("install", {
    "Units\\NightElfUnitFunc.txt": "[earc]\nMissilespeed=700",
    "Melee_V0\\Units\\NightElfUnitFunc.txt": "",
    "Melee_V0\\Units\\NightElfUnitStrings.txt": "[earc]\nName=Bowman",
  });
  const archer = (await load([overlay], { dataSet: "Melee_V0" })).unit("earc");
  assert.equal([archer.name, archer.weapons[0].missile.speed], ["Bowman", 700]);
});

test("quotes round a list of numbers do not make it one item", async () => {
  const files = { "Units\\HumanUnitFunc.txt": '[hfoo]\nButtonpos="1,2"\nMissilespeed="700,900"' };
  const footman = (await load([layer("install", files)])).catalogs.unit.get("hfoo");
  assert.equal(
    ["ubpx", "ubpy", "ua1z", "ua2z"].map((field) => footman.integer(field)),
    [1, 2, 700, 900],
  );
});

test("profile lists are read by level, and sections in any case", async () => {
  const files = {
    "Units\\UpgradeData.slk": table("upgradeid maxlevel", "Rxxx 3", "Ryyy 1", "RYYY 1"),
    "Units\\HumanUpgradeFunc.txt":
      "[RXXX]\nRequires=\nRequires1=h001,h002\nButtonpos=1,2\n[Ryyy]\nButtonpos=3,3",
    "Units\\HumanUpgradeStrings.txt": '[Rxxx]\nName=One,"Two, more"',
  };
  const { upgrade } = (await load([layer("install", files)])).catalogs;
  const swords = upgrade.get("Rxxx");
  assert.equal(
    [1, 2, 3].map((level) => swords.text("gnam", level)),
    ["One", "Two, more", "Two, more"],
  );
  assert.equal(
    [1, 2, 3].map((level) => swords.list("greq", level)),
    [[], ["h001", "h002"], []],
  );
  assert.equal([swords.integer("gbpy"), upgrade.get("RYYY").value("gbpy")], [2, undefined]);
});

test("a variant of an ability has its code's profile under its own", async () => {
  const files = {
    "Units\\AbilityData.slk": table("alias code", "Axxx Axxx", "ACxx Axxx"),
    "Units\\OrcAbilityFunc.txt": "[Axxx]\nName=Snare\nRequires=R000",
    "Units\\NeutralAbilityFunc.txt": "[ACxx]\nRequires=",
  };
  const variant = (await load([layer("install", files)])).catalogs.ability.get("ACxx");
  assert.equal([variant.text("anam"), variant.list("areq")], ["Snare", []]);
});

test("art that newer patches keep in skin files is found, in its classic form", async () => {
  const files = {
    "Units\\UnitUI.slk": table("unitUIID name", "hfoo label"),
    "Units\\UnitSkin.txt": "[hfoo]\nfile=New\nfile:sd=Old\nfile:hd=Fine\nscale=2\nscale:custom,V1=3",
  };
  const footman = async (dataSet) => (await load([layer("install", files)], { dataSet })).unit("hfoo");
  const { model, selectionScale, name } = await footman("Melee_V1");
  assert.equal([model, selectionScale, name], ["Old.mdx", 2, "Footman"]);
  assert.is((await footman("Custom_V1")).selectionScale, 3);
});

test("an underscore or nothing means no texture, and an authored extension is kept", async () => {
  const files = {
    "Units\\DestructableData.slk": table(
      "DestructableID texID texFile Name",
      "X001 11 Art\\Cliff0.tga WESTRING_X",
      "X002 0 _ WESTRING_UNKNOWN",
      "X003 0 .",
      "X004 31 Art.v2\\Tree",
    ),
    "UI\\WorldEditGameStrings.txt": '[WorldEditStrings]\nWESTRING_X="Span"',
  };
  const { scenery } = await load([layer("install", files)]);
  const paths = ["X001", "X002", "X003", "X004"].map((id) => scenery(id).replacementTexture?.path);
  assert.equal(paths, ["Art\\Cliff0.tga", undefined, undefined, "Art.v2\\Tree.blp"]);
  assert.equal([scenery("X001").name, scenery("X002").name], ["Span", "X002"]);
});

test("a table edited in a spreadsheet may have a title, empty rows and another column case", async () => {
  const edited = table("Balance", ".", ". UNITBALANCEID hp isbldg", ".", ". hfoo 1E+3 TRUE", ". . 5");
  const { unit, catalogs } = await load([layer("install", { "Units\\UnitBalance.slk": edited })]);
  assert.equal([unit("hfoo").life, unit("hfoo").isBuilding], [1000, true]);
  assert.equal(catalogs.unit.ids(), (await load()).catalogs.unit.ids());
});

test("terrain rows fall back like any other", async () => {
  const files = {
    "TerrainArt\\Terrain.slk": table("tileID dir file walkable", "Ldrt Art\\Own Mud 0"),
    "TerrainArt\\Water.slk": table("waterID height Smax_R", "LSha -1.5 255"),
  };
  const [own, packed] = [await load([layer("map", files)]), await load()];
  const { texture, walkable, buildable } = own.groundTile("Ldrt");
  assert.equal([texture, walkable, buildable], ["Art\\Own\\Mud.blp", false, true]);
  assert.equal(own.groundTile("Lgrs"), packed.groundTile("Lgrs"));
  assert.equal([own.water("L").heightOffset, own.water("L").shallowColor[0]], [-192, 1]);
});

test.run();
