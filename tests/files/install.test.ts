import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { diskFolder } from "../../host-ts/cli/files/disk.ts";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { mountInstall } from "../../host-ts/io/files/install.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { archiveOf, folderWith, MARKER, miniInstall } from "../support/mini-install.ts";
import { assertRefused, bytesOf, textOf } from "../support/mpq-forge.ts";

async function mount(contents) {
  const warnings = [];
  const warn = (warning) => warnings.push(warning);
  const install = await mountInstall(diskFolder(folderWith(contents), warn), warn);
  const files = new FileSystem(install.layers, warn);
  const order = (await Promise.all(files.layers.map((layer) => layer.read(MARKER))))
    .filter(Boolean)
    .map(textOf);
  return { summary: install.summary, files, order, warnings };
}

const MOUNT_ORDERS = {
  "Reign of Chaos 1.27 or older": ["WAR3.MPQ", "war3patch.mpq"],
  "The Frozen Throne 1.27 or older": ["war3.mpq", "War3x.mpq", "War3xlocal.mpq", "War3Patch.mpq"],
  "The Frozen Throne 1.28": ["War3.mpq", "War3Local.mpq", "War3x.mpq", "War3xLocal.mpq", "War3Patch.mpq"],
  "The Frozen Throne 1.29": ["Deprecated.mpq", "War3.mpq", "War3Local.mpq", "War3x.mpq", "War3xLocal.mpq"],
};

for (const [edition, archives] of Object.entries(MOUNT_ORDERS)) {
  test(`${edition} mounts in order and says so`, async () => {
    const { summary, files, order, warnings } = await mount(miniInstall(...archives, "Setup.mpq"));
    assert.equal([order, warnings], [archives, []]);
    assert.is(textOf(await files.read(MARKER)), archives.at(-1));
    assert.ok(summary.startsWith(edition) && summary.endsWith(archives.join(", ")), summary);
  });
}

test("an old patch left in 1.29 and backups below the install are not mounted", async () => {
  const archives = ["W3/Deprecated.mpq", "W3/War3.mpq"];
  const { order, summary } = await mount(miniInstall(...archives, "W3/War3Patch.mpq", "W3/Old/War3x.mpq"));
  assert.equal(order, archives);
  assert.match(summary, "War3Patch.mpq is left out");
});

test("loose files mount alone, in folders named as archives, and above archives", async () => {
  const marker = "units/MARKER.txt";
  assert.equal((await mount({ [marker]: "loose" })).order, ["loose"]);
  assert.equal((await mount({ [`war3.w3mod/${marker}`]: "deep", "war3.w3mod/UI/a.fdf": "" })).order, [
    "deep",
  ]);
  assert.equal((await mount({ [`War3x.mpq/${marker}`]: "x", [`war3.mpq/${marker}`]: "3" })).order, [
    "3",
    "x",
  ]);
  assert.equal((await mount({ [marker]: "loose", ...miniInstall("War3.mpq") })).order, ["War3.mpq", "loose"]);
});

test("a CASC install and a folder with no game in it are told apart", async () => {
  const casc = { ".build.info": "", "Data/data/0000000001.idx": "", "_retail_/UI/a.blp": "" };
  await assertRefused(() => mount(casc), /game: a CASC install .* not read yet/);
  await assertRefused(() => mount({ "notes.txt": "" }), /game: no Warcraft III data here/);
});

test("a broken archive costs only itself", async () => {
  const { order, warnings, summary } = await mount({ ...miniInstall("War3.mpq"), "War3x.mpq": "junk" });
  assert.equal(order, ["War3.mpq"]);
  assert.match(warnings.join(), /War3x.mpq: not a map or an MPQ archive/);
  assert.match(summary, "War3x.mpq (unreadable)");
  await assertRefused(() => mount({ "War3.mpq": "junk" }), /War3.mpq: not a map/);
});

test("a tileset's nested archives go above the whole install and below the map", async () => {
  const withTileset = (text) =>
    archiveOf({ "cliff.blp": "plain", "L.mpq": archiveOf({ "cliff.blp": text }) });
  const patch = archiveOf({ "cliff.blp": "patch" });
  const { files } = await mount({
    "War3.mpq": withTileset("3"),
    "War3x.mpq": withTileset("x"),
    "War3Patch.mpq": patch,
  });
  assert.is(textOf(await (await files.withTileset("L")).read("cliff.blp")), "x");
  assert.is(textOf(await (await files.withTileset("A")).read("cliff.blp")), "patch");
});

test("asset names: the exact file wins, then its converted kinds, and a missing one warns once", async () => {
  const layer = (...paths) => memoryLayer("layer", new Map(paths.map((path) => [path, bytesOf(path)])));
  const warnings = [];
  const lower = new FileSystem([layer("a\\exact.tga", "b.blp", "c.dds", "d.mdx")], (line) =>
    warnings.push(line),
  );
  const files = lower.withLayer(layer("a\\exact.blp", "b.dds"));
  const found = async (name) => textOf((await files.readAsset(name))?.bytes);
  const names = {
    "A//EXACT.TGA": "a\\exact.tga",
    "b.TGA": "b.blp",
    "c.tga": "c.dds",
    "c.blp": "c.dds",
    "d.mdl": "d.mdx",
  };
  for (const [name, path] of Object.entries(names)) assert.is(await found(name), path);
  for (const name of ["_", "", " ", undefined, "b", "B", "exact.tga"])
    assert.is(await found(name), undefined);
  assert.equal(warnings, ["b: not found", "exact.tga: not found"]);
});

test("a map folder reads nothing outside itself, and an oversized map is refused", async () => {
  const root = folderWith({ "map/War3Map.w3i": "info", "secret.txt": "secret", "huge.w3x": "" });
  symlinkSync(join(root, "secret.txt"), join(root, "map/link.txt"));
  truncateSync(join(root, "huge.w3x"), (512 << 20) + 1);
  const warnings = [];
  const base = await openBaseFiles(undefined, (warning) => warnings.push(warning));
  const map = await openMapLayer(join(root, "map"), base);
  assert.is(textOf(await map.read("war3map.w3i")), "info");
  for (const name of ["..\\secret.txt", join(root, "secret.txt"), "link.txt"])
    assert.is(await map.read(name), undefined);
  assert.match(warnings.join(), "link.txt: left out");
  await assertRefused(
    () => openMapLayer(join(root, "huge.w3x"), base),
    /over the limit of 512 MiB for a map/,
  );
  await assertRefused(() => openMapLayer(root, base), /not a map folder/);
});

test.run();
