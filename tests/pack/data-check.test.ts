import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkObjectData } from "../../pack/data/check/index.ts";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";
import { buildGlyphIcons } from "../../pack/icons/index.ts";
import { buildPathingTextures } from "../../pack/scenery/pathing-textures.ts";
import { layer, load, table } from "../tables/layers.ts";

const rows = Object.values(OBJECT_GROUPS).flat();
const unitIcons = rows.flatMap(({ kind, values }) => (kind === "unit" && values.icon?.path) || []);
const paths = [...buildGlyphIcons().keys(), ...buildPathingTextures().keys(), ...unitIcons];
const files = new Set(paths.map((path) => path.toLowerCase()));

async function problemsWith(overrides = {}, options = {}) {
  const objects = await load([layer("mod", overrides)], options);
  return checkObjectData(objects, (path) => files.has(path.toLowerCase()));
}

test("the pack has no broken reference, and the four races no clash of buttons, in any data set", async () => {
  // The game's own creeps have buttons that lie on one another, and a card moves those to a free place.
  const neutral = new Set(OBJECT_GROUPS.Neutral.map(({ id }) => id));
  const isNeutralClash = (line) => neutral.has(/^unit (\w+), .* has the (place|hotkey) of/.exec(line)?.[1]);
  for (const dataSet of ["Melee_V1", "Custom_V1", "Melee_V0"]) {
    const problems = await problemsWith({}, { dataSet });
    assert.equal(
      problems.filter((line) => !isNeutralClash(line)),
      [],
      dataSet,
    );
  }
});

test("no object is defined twice", () => {
  const keys = rows.map(({ kind, id }) => `${kind} ${id}`);
  assert.equal(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("a broken reference is named by object and field", async () => {
  const problems = await problemsWith({
    "Units\\CampaignUnitFunc.txt":
      "[hbar]\nTrains=hfoo,h0xx\nResearches=R0xx\nMakeitems=I0xx\nRequires=TWN2,TWN9",
    "Units\\CampaignUpgradeFunc.txt": "[Rhme]\nRequires2=h0yy\nArt=Lost.blp",
    "Units\\UnitAbilities.slk": table("unitAbilID abilList", "hfoo Adef,A0xx"),
    "Units\\UnitData.slk": table("unitID pathTex", "hhou Lost.tga"),
    "Units\\AbilityData.slk": table("alias BuffID1 BuffID2 UnitID1 DataA1", "AHwe BHwe B0xx h0zz h0ww"),
    "Units\\ItemData.slk": table("itemID abilList", "phea A0yy"),
  });
  assert.equal(problems.filter((line) => line.includes("there is no")).sort(), [
    "ability AHwe, buffs (abuf): there is no buff B0xx",
    "ability AHwe, data A (dataSlot1): there is no object h0ww",
    "ability AHwe, unitTypes (unitType): there is no object h0zz",
    "item phea, abilities (iabi): there is no ability A0yy",
    "unit hbar, makesItems (umki): there is no item I0xx",
    "unit hbar, requires (ureq): there is no requirement TWN9",
    "unit hbar, researches (ures): there is no upgrade R0xx",
    "unit hbar, trains (utra): there is no unit h0xx",
    "unit hfoo, abilities (uabi): there is no ability A0xx",
    "unit hhou, pathingTexture (upat): there is no file Lost.tga",
    "upgrade Rhme, icon (gar1): there is no file Lost.blp",
    "upgrade Rhme, requires (greq): there is no requirement h0yy",
  ]);
});

test("a clash is found on a command card, in a build menu and among a hero's skills", async () => {
  const problems = await problemsWith({
    "Units\\CampaignUnitFunc.txt": "[hrif]\nButtonpos=0,0\n[obar]\nHotkey=h",
    "Units\\CampaignAbilityFunc.txt": "[Aens]\nHotkey=M\n[AEsv]\nResearchbuttonpos=0,0",
  });
  const expected = [
    "unit hbar, trains (utra): hrif has the place of hfoo, 0,0",
    "unit opeo, builds (ubui): obar has the hotkey of ogre, H",
    "unit orai, abilities (uabi): Aens has the hotkey of CmdMove, M",
    "unit Ewar, heroAbilities (uhab): AEsv has the place of AEfk, 0,0",
  ];
  for (const line of expected) assert.ok(problems.includes(line), line);
});

test.run();
