import { test } from "uvu";
import * as assert from "uvu/assert";
import { readFoliageTable } from "../../host-ts/io/tables/foliage-table.ts";
import { isNamedAsFoliage } from "../../host-ts/render/instances/scenery-names.ts";
import { standInFor } from "../../host-ts/render/stand-ins.ts";
import { buildFoliageTable } from "../../pack/scenery/foliage-table.ts";
import { table } from "../tables/layers.ts";

const swaying = (names) => names.filter((name) => isNamedAsFoliage(`war3mapImported\\${name}.mdx`));

test("a foliage word inside another word, or before the last, puts no wind on a model", () => {
  const names = [
    "StranglethornRuins01",
    "StranglethornCliffRock",
    "WallCorner",
    "ArchCorner02",
    "ShopSign",
    "StreetSign",
    "Outcrop",
    "Herbalism",
    "DivineShield",
    "TreeBridge0",
    "Footman",
  ];
  assert.equal(swaying(names), []);
});

test("a name that ends in a foliage word sways, whatever comes before", () => {
  const names = [
    "StranglethornFern01",
    "DustwallowTree",
    "StoneTree",
    "DeadwindPassRockTree",
    "RUINS_SHRUB2",
    "corn",
  ];
  assert.equal(swaying(names), names);
});

test("only the file's own name counts, not its folders", () => {
  assert.not(isNamedAsFoliage("Doodads\\Plants\\Tree\\Thing.mdx"));
  assert.ok(isNamedAsFoliage("Rocks/Oak.mdl"));
});

test("the table decides for every spelling and variation of a model that it lists", () => {
  const sways = readFoliageTable(table("model sways", "A\\Flag.mdl 1", "A\\StoneTree 0"), "Foliage.slk");
  assert.equal(["a/flag.mdx", "A\\Flag3.mdl", "A\\StoneTree.mdx", "A\\Other.mdx"].map(sways), [
    true,
    true,
    false,
    undefined,
  ]);
});

test("the pack's table knows better than the names", () => {
  const [path, bytes] = buildFoliageTable();
  const sways = readFoliageTable(bytes, path);
  const mushroomTree = "Doodads\\Terrain\\Shrooms\\Shrooms.mdx";
  const sheaf = "Doodads\\LordaeronSummer\\Plants\\WheatBunch\\WheatBunch.mdx";
  assert.equal([mushroomTree, sheaf].map(isNamedAsFoliage), [false, true]);
  assert.equal([mushroomTree, sheaf].map(sways), [true, false]);
});

test("an absent doodad is drawn as the kind that its name or else its folder tells", () => {
  const cases = {
    "Doodads\\LordaeronSummer\\Plants\\GrassTuft\\GrassTuft2.mdl": "grass",
    "doodads/cinematic/IcecrownObelisk/IcecrownObelisk.mdx": "obelisk",
    "Doodads\\City\\Props\\TreeStreetSign.mdx": "signpost",
    "Doodads\\City\\Rocks\\Zzz.mdx": "rock",
    "Doodads\\Zzz.mdx": "rubble",
  };
  for (const [path, kind] of Object.entries(cases))
    assert.is(standInFor(path), `Warflow\\Scenery\\${kind}.mdx`);
});

test.run();
