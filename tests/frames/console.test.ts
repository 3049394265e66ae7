import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { readTexture } from "../../host-ts/io/texture/read-texture.ts";
import { createConsole } from "../../host-ts/ui/fdf/console-frames.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { SKIN_RACES, Skins } from "../../host-ts/ui/fdf/skins.ts";
import { isRegion } from "../../host-ts/ui/fdf/template.ts";
import { buildFrameFiles } from "../../pack/ui/frames/index.ts";
import { assertNumbers, assertPlace, drawnImages, screen } from "./support.ts";

const pack = await openArchive(memorySource("warflow.mpq", readFileSync(builtFile("assets/warflow.mpq"))));

async function openConsole(race = "Human", ...above) {
  const setting = screen();
  const files = new FileSystem([pack, ...above], assert.unreachable);
  const fdf = new FdfLibrary(setting.tree, files);
  await createConsole(fdf, await Skins.load(files), race);
  return { ...setting, fdf, files };
}

function everyRegion(frame) {
  return [frame, ...frame.regions, ...[...frame.children].flatMap(everyRegion)];
}

test("every file of the pack loads without a warning, and all that it shows has its art and its words, for each race", async () => {
  for (const race of SKIN_RACES) {
    const { tree, fdf, files, warnings } = await openConsole(race);
    for (const path of buildFrameFiles().keys()) assert.ok(await fdf.load(path), path);
    for (const [name, template] of fdf.templates) if (!isRegion(template)) fdf.create(name);
    for (const region of everyRegion(tree.root)) {
      region.show().setSize(0.1, 0.1);
      assert.not.match(region.text ?? "", /^[A-Z_]{3,}$/);
    }
    for (const path of new Set(drawnImages(tree))) assert.ok(!path || files.has(path), path);
    assert.equal(warnings, []);
  }
});

test("every texture that the skin file names is in the pack", async () => {
  const paths = Buffer.from(await pack.read("UI\\war3skins.txt"))
    .toString()
    .match(/(?<==).*\.blp/g);
  assert.ok(paths.length > 100);
  assert.equal(
    paths.filter((path) => !pack.has(path)),
    [],
  );
});

test("the portrait is at (0.211, 0.4865, 0.0835, 0.085) from the top left of the safe area, at any width", async () => {
  const { tree } = await openConsole();
  for (const width of [960, 1280, 1720]) {
    tree.resize(width, 720);
    const { left, top, right, bottom } = tree.find("Portrait").rect;
    assertNumbers([left, 0.6 - top, right - left, top - bottom], [0.211, 0.4865, 0.0835, 0.085]);
  }
});

test("the portrait is drawn before the console, whose art is open over it and over the minimap", async () => {
  for (const race of SKIN_RACES) {
    const { tree, files } = await openConsole(race);
    tree.find("Portrait").set({ file: "face.mdx" });
    const { items } = tree.drawing;
    const path = tree.skin("ConsoleTexture01");
    assert.ok(
      items.findIndex(({ kind }) => kind === "model") < items.findIndex(({ image }) => image === path),
    );
    const { width, height, pixels } = readTexture(await files.read(path), path);
    const alphaAt = (x, y) =>
      pixels[4 * (Math.floor(height * (1 - y / 0.256)) * width + Math.floor((width * x) / 0.256)) + 3];
    assert.equal([alphaAt(0.24, 0.07), alphaAt(0.08, 0.08), alphaAt(0.18, 0.07)], [0, 0, 255]);
  }
});

test("the command card is four by three, and the console stops the pointer where the sky does not", async () => {
  const { tree } = await openConsole();
  assertPlace(tree.find("CommandButton_0"), [0.6175, 0.094, 0.039, 0.039]);
  assertPlace(tree.find("CommandButton_11"), [0.748, 0.006, 0.039, 0.039]);
  tree.resize(3440, 1440);
  assert.is(tree.input.hitTest(0.77, 0.02), tree.find("CommandButton_11"));
  for (const [x, y] of [
    [0.18, 0.07],
    [-0.3, 0.01],
    [0.82, 0.1],
    [0.4, 0.59],
  ])
    assert.ok(tree.input.hitTest(x, y));
  for (const [x, y] of [
    [0.4, 0.3],
    [0.4, 0.15],
    [-0.3, 0.1],
  ])
    assert.not(tree.input.hitTest(x, y));
});

test("an info block keeps its height in a lower wrapper, and the queue's frames are where the game has them", async () => {
  const { tree, fdf } = await openConsole();
  const panel = tree.find("InfoPanel");
  const wrapper = tree.createFrame("Frame", { parent: panel }).setSize(0.1, 0.030125);
  wrapper.setPoint("TOPLEFT", panel, "TOPLEFT", 0, -0.04);
  assertPlace(fdf.create("SimpleInfoPanelIconDamage", { parent: wrapper }), [0.31, 0.043875, 0.1, 0.03125]);
  const building = fdf.create("SimpleInfoPanelBuildingDetail", { parent: panel });
  assertPlace(building.find("SimpleBuildQueueBackdrop"), [0.31, 0.002, 0.18, 0.09]);
  assertPlace(
    building.find("SimpleBuildTimeIndicator").setSize(0.10538, 0.0103),
    [0.37125, 0.065575, 0.10538, 0.0103],
  );
});

test("a higher layer's FDF, strings and art take over, a string that it lacks stays, and the wings give way", async () => {
  const texts = {
    "UI\\FrameDef\\UI\\ResourceBar.fdf": 'Frame "SIMPLEFRAME" "ResourceBarFrame" { Width 0.5 }',
    "UI\\FrameDef\\GlobalStrings.fdf": 'StringList { GOLD "Or" }',
    "UI\\Console\\Human\\HumanUITile01.blp": "",
  };
  const layer = memoryLayer(
    "install",
    new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
  );
  const { tree, fdf } = await openConsole("Human", layer);
  assertNumbers([tree.find("ResourceBarFrame").width], [0.5]);
  assert.equal(
    [fdf.string("GOLD"), fdf.string("LUMBER"), tree.find("WarflowWings").shown],
    ["Or", "Lumber", false],
  );
});

test.run();
