import { test } from "uvu";
import * as assert from "uvu/assert";
import { fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { assetPaths } from "../../host-ts/io/files/asset-names.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { loadObjectDatabase } from "../../host-ts/io/objects/object-database.ts";
import { FIGURE_STAND_INS } from "../../host-ts/render/models/figure-stand-ins.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { standInFor } from "../../host-ts/render/stand-ins.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";
import { archive, packModel } from "./built-pack.ts";

const corpusTest = corpusTests();
const ignore = () => {};

test("every stand-in is in the pack and can stand and die, and none of the pack's own figures is unused", async () => {
  for (const path of FIGURE_STAND_INS) {
    const names = (await packModel(path)).Sequences.map(({ Name }) => Name);
    assert.ok(names.includes("Stand") && names.includes("Death"), path);
  }
  const own = (await archive.list()).filter((path) => path.startsWith("Warflow\\Figures\\"));
  assert.ok(own.length > 20);
  assert.equal(
    own.filter((path) => !FIGURE_STAND_INS.includes(path)),
    [],
  );
});

test("a stock figure's name chooses one of its kind, in any case", () => {
  const kinds = {
    "units\\human\\Priest\\Priest_V1.mdl": "priest",
    "UNITS/CREEPS/NETHERDRAGON/NETHERDRAGON.MDX": "shadowdragon",
    "units\\naga\\SnapDragon\\SnapDragon.mdl": "reeflizard",
    "buildings\\other\\DragonRoost\\DragonRoost.mdl": "roost",
    "buildings\\other\\ElvenGuardTower\\ElvenGuardTower.mdl": "elvenguardfiretower",
    "buildings\\other\\CityBuildingLarge_45\\CityBuildingLarge_45.mdl": "manor",
    "units\\orc\\Unheard\\Unheard.mdl": "grunt",
    "buildings\\undead\\Unheard\\Unheard.mdl": "crypt",
  };
  for (const [path, kind] of Object.entries(kinds))
    assert.is(standInFor(path).toLowerCase().split("\\").at(-1), `${kind}.mdx`, path);
  for (const path of [
    "war3mapImported\\Ogre.mdx",
    "units\\mine\\Ogre\\Ogre.mdx",
    "units\\constructor\\a\\a.mdx",
  ])
    assert.is(standInFor(path), undefined, path);
});

test("a stand-in is read in place of the absent model, and listed", async () => {
  const listed = [];
  const files = new ArtFiles(new FileSystem([archive], ignore), ignore, (_, path) => listed.push(path));
  const absent = "buildings\\other\\HarpyNest\\HarpyNest.mdl";
  assert.is(await files.read(absent, (_, file) => file), "Warflow\\Figures\\Nest.mdx");
  await files.read("units\\human\\Footman\\Footman.mdl", ignore);
  assert.equal(listed, [absent]);
});

corpusTest("every stock unit or building model that a corpus map names is drawn", async () => {
  const [absent, undrawn] = [new Set(), new Set()];
  for (const map of Object.keys(corpusExpected("maps")).filter((path) => path.startsWith("maps/"))) {
    const layer = await openArchive(await fileSource(corpusPath(map)));
    const files = new FileSystem([archive, layer], ignore);
    const { unit } = (await loadObjectDatabase(files, { warn: ignore })).catalogs;
    const exists = (path) => assetPaths(path).some((candidate) => files.has(candidate));
    for (const id of unit.ids()) {
      const path = `${unit
        .get(id)
        .text("umdl")
        .replace(/\.md[lx]$/i, "")}.mdx`.toLowerCase();
      if (!/^(units|buildings)\\/.test(path) || exists(path)) continue;
      absent.add(path);
      if (!exists(standInFor(path) ?? path)) undrawn.add(path);
    }
  }
  assert.ok(absent.size > 40, `${absent.size} absent`);
  assert.equal([...undrawn], []);
});

test.run();
