import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { readFdf } from "../../host-ts/io/frames/fdf.ts";
import { FramePictures } from "../../host-ts/render/frames/frame-pictures.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { Skins } from "../../host-ts/ui/fdf/skins.ts";
import { writeTga } from "../../pack/formats/write-tga.ts";
import { assertPlace, drawnImages, drawnTexts, screen } from "./support.ts";

const encode = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text);
const layerOf = (texts) =>
  memoryLayer("test", new Map(Object.entries(texts).map(([path, text]) => [path, encode(text)])));

/** Loads the first of the files. */
async function load(texts) {
  const setting = screen();
  const fdf = new FdfLibrary(setting.tree, layerOf(texts));
  return { ...setting, fdf, loaded: await fdf.load(Object.keys(texts)[0]) };
}

test("any statements read back as they were written, whatever the commas, comments and line ends", () => {
  const value = fc.oneof(
    fc.integer({ min: -9999, max: 9999 }).map((number) => number / 1000),
    fc.stringMatching(/^[\w \\/*{},|]*$/),
    fc.constantFrom({ constant: "TOPLEFT" }, { constant: "INHERITS" }),
  );
  const fields = {
    keyword: fc.constantFrom("Frame", "Width", "SetPoint"),
    values: fc.array(value, { maxLength: 4 }),
  };
  const leaf = fc.record(fields, { noNullPrototype: true });
  const blockOf = (inner) =>
    fc.record({ ...fields, body: fc.array(inner, { maxLength: 3 }) }, { noNullPrototype: true });
  const statements = fc.array(fc.oneof(leaf, blockOf(fc.oneof(leaf, blockOf(leaf)))), { maxLength: 4 });
  const gap = fc.constantFrom(" ", ", ", "\r\n", ' // "}\n', " /* {\n */ ");
  const plain = ({ line, body, ...rest }) => (body ? { ...rest, body: body.map(plain) } : rest);
  const property = fc.property(statements, gap, fc.constantFrom("", "f"), (written, between, suffix) => {
    const word = (part) => part.constant ?? (typeof part === "string" ? `"${part}"` : `${part}${suffix}`);
    const write = ({ keyword, values, body }) => [
      keyword,
      ...values.map(word),
      ...(body ? ["{", ...body.flatMap(write), "}"] : []),
    ];
    assert.equal(readFdf(encode(written.flatMap(write).join(between)), "a.fdf").map(plain), written);
  });
  fc.assert(property, { seed: 5 });
});

const FAULTS = {
  'Frame "FRAME" "Bad" {\n Width 1,': /bad.fdf:2: .*never closed/,
  'Frame "FRAME" "Bad" {\n Text "open,\n}': /bad.fdf:3: a string is not closed/,
  'Frame "FRAME" "Bad" {\n\n Width "wide", }': /bad.fdf:4: Width takes a number/,
  'Frame "FRAME" "Bad" { SetPoint MIDDLE, "A", TOP, 0, 0 }': /bad.fdf:2: SetPoint takes a point/,
  'Frame "FRAME" "Bad" { Width 0.1.2 }': /bad.fdf:2: "0.1.2" is not a number/,
  'Frame "FRAME" "Bad" INHERITS { }': /bad.fdf:2: expected Frame/,
  "StringList { KEY }": /bad.fdf:2: the string "KEY" has no text/,
  "/* open": /bad.fdf:2: a comment is never closed/,
  "}": /bad.fdf:2: expected a keyword/,
  ['Frame "FRAME" "" {'.repeat(5000)]: /bad.fdf:2: blocks are nested/,
};

test("a broken file gives its name and line, and costs only itself", async () => {
  for (const [text, message] of Object.entries(FAULTS)) {
    const { fdf, warnings, loaded } = await load({
      "ui.toc": "before.fdf\r\nbad.fdf\r\n\r\nafter.fdf",
      "before.fdf": 'Frame "FRAME" "Before" {}',
      "bad.fdf": `Frame "FRAME" "Half" {}\n${text}`,
      "after.fdf": 'Frame "FRAME" "After" {}',
    });
    assert.equal([loaded, [...fdf.templates.keys()], warnings.length], [false, ["Before", "After"], 1]);
    assert.match(warnings[0], message);
  }
});

test("what is unknown or absent is a warning with its line, and the frame is still made", async () => {
  const { fdf, warnings } = await load({
    "a.fdf":
      'IncludeFile "gone.fdf",\nFrame "FRAME" "A" INHERITS "Gone" {\n Sparkle 1,\n SetPoint TOP, "Nobody", TOP, 0, 0 }',
  });
  assert.ok(fdf.create("A"));
  assert.equal(warnings, [
    "a.fdf:1: gone.fdf: not found",
    "a.fdf:2: no template Gone to inherit",
    "a.fdf:3: unknown property Sparkle",
    "a.fdf:4: no frame Nobody to anchor to",
  ]);
});

test("an anchor to nothing is dropped where the frame has others, and otherwise goes to the parent", async () => {
  const lost = 'SetPoint TOPRIGHT, "Nobody", TOPRIGHT, 0, 0';
  const { fdf } = await load({
    "a.fdf": `Frame "TEXT" "Two" { Text "ab", Anchor BOTTOMLEFT, 0, 0, ${lost} } Frame "TEXT" "One" { Text "ab", ${lost} }`,
  });
  assertPlace(fdf.create("Two"), [0, 0, 0.01, 0.01]);
  assertPlace(fdf.create("One"), [0.79, 0.59, 0.01, 0.01]);
});

test("includes ignore case, and a cycle of them is reported while both files load", async () => {
  const { fdf, warnings } = await load({
    "a.fdf": 'IncludeFile "UI\\B.FDF", Frame "FRAME" "A" INHERITS "B" {}',
    "ui/b.fdf": 'IncludeFile "A.fdf", Frame "FRAME" "B" { Width 0.25 }',
  });
  assert.is(fdf.create("A").authoredSize.width, 0.25);
  assert.equal(warnings, ["UI\\B.FDF:1: include cycle: a.fdf -> UI\\B.FDF -> A.fdf"]);
});

test("templates that double at each step are refused before they fill the memory", async () => {
  const twice = (at) => `Frame "FRAME" "" INHERITS WITHCHILDREN "T${at}" {}`.repeat(2);
  const steps = Array.from({ length: 40 }, (_, at) => `Frame "FRAME" "T${at + 1}" { ${twice(at)} }`);
  const { warnings } = await load({ "a.fdf": ['Frame "FRAME" "T0" {}', ...steps].join("\n") });
  assert.match(warnings[0], /a.fdf:13: T12 is too large/);
});

test("a part that names its own template does not recur", async () => {
  const { fdf } = await load({ "a.fdf": 'Frame "BUTTON" "A" { ControlBackdrop "A" }' });
  assert.is(fdf.create("A").children.size, 0);
});

test("INHERITS takes properties, WITHCHILDREN frames too, and a template built on a template keeps its base", async () => {
  const { fdf } = await load({
    "a.fdf": `Frame "FRAME" "Base" { Width 0.2, Height 0.1,
        Frame "FRAME" "Child" { Width 0.01, Height 0.01, SetPoint TOPLEFT, "Base", TOPLEFT, 0, 0 } }
      Frame "FRAME" "Bare" INHERITS "Base" { }
      Frame "FRAME" "Middle" INHERITS WITHCHILDREN "Base" { Height 0.2 }
      Frame "FRAME" "Whole" INHERITS WITHCHILDREN "Middle" { }`,
  });
  assert.is(fdf.create("Bare").children.size, 0);
  assertPlace(fdf.create("Whole").find("Child"), [0.3, 0.39, 0.01, 0.01]);
});

test("each copy's anchors lead to its own frames, even ones written later, and its names to its context", async () => {
  const { fdf, tree } = await load({
    "a.fdf": `Frame "SIMPLEFRAME" "Block" { Width 0.1, Height 0.1,
      String "Label" { Width 0.02, Height 0.01, SetPoint BOTTOMLEFT, "Icon", BOTTOMRIGHT, 0, 0 }
      Texture "Icon" { Width 0.03, Height 0.03, Anchor BOTTOMLEFT, 0, 0 } }`,
  });
  fdf.create("Block").setPoint("BOTTOMLEFT");
  fdf.create("Block", { context: 1 }).setPoint("BOTTOMRIGHT");
  assertPlace(tree.find("Label"), [0.03, 0, 0.02, 0.01]);
  assertPlace(tree.find("Label", 1), [0.73, 0, 0.02, 0.01]);
});

test("string lists need no commas, serve templates parsed before them, and do not leak between loads", async () => {
  const frame = 'Frame "TEXT" "A" { Text "COLON_ARMOR" }';
  const { fdf } = await load({
    "a.fdf": `${frame} StringList { ONE "1"\n COLON_ARMOR "Armor:"\n TOP "2", }`,
  });
  assert.equal([fdf.create("A").text, fdf.string("TOP")], ["Armor:", "2"]);
  assert.is((await load({ "a.fdf": frame })).fdf.create("A").text, "COLON_ARMOR");
});

test("a slider's range comes before its value, in whatever order they are written", async () => {
  const { fdf } = await load({
    "a.fdf": 'Frame "SLIDER" "A" { SliderInitialValue 40, SliderMinValue 10, SliderMaxValue 50 }',
  });
  assert.is(fdf.create("A").range.value, 40);
});

test("a template's frames draw in the order written, and a button's text over a backdrop written after it", async () => {
  const backdrop = (name, more = "") =>
    `Frame "BACKDROP" "${name}" { SetAllPoints, BackdropBackground "${name}", ${more} }`;
  const { fdf, tree } = await load({
    "a.fdf": `Frame "GLUETEXTBUTTON" "A" { Width 0.1, Height 0.1, ${backdrop("outer", backdrop("inner"))} ${backdrop("later")}
      ButtonText "Label", Frame "TEXT" "Label" { Text "Go" } ControlBackdrop "face", ${backdrop("face")} }`,
  });
  fdf.create("A");
  assert.equal([drawnImages(tree), drawnTexts(tree)], [["face", "outer", "inner", "later"], ["Go"]]);
});

test("a frame made by type takes its template's look and its own name", async () => {
  const { fdf, tree } = await load({ "a.fdf": 'Frame "FRAME" "Wide" { Width 0.5 }' });
  fdf.createByType("GLUEBUTTON", "Wide", { name: "Mine" });
  assert.equal(
    [tree.find("Mine").kind, tree.find("Mine").authoredSize.width, tree.find("Wide")],
    ["Button", 0.5, undefined],
  );
});

test("a skin is the race's keys over the default's, an install's over the pack's, and the map's over all", async () => {
  const layers = [
    {
      "UI\\war3skins.txt": "[Default]\nA=a.blp\nB=b.blp\nC=c.blp\nD=d.blp\n[Orc]\nA=orc.blp",
      "b.blp": "",
      "orc.blp": "",
    },
    { "UI\\war3skins.txt": "[Default]\nC_V1=install.blp", "b.blp": "" },
    { "war3mapSkin.txt": "[CustomSkin]\nD=map.blp" },
  ];
  const skins = await Skins.load(new FileSystem(layers.map(layerOf), assert.unreachable));
  assert.equal(["a", "B", "C", "D", "E"].map(skins.of("Orc")), [
    "orc.blp",
    "b.blp",
    "install.blp",
    "map.blp",
    undefined,
  ]);
  assert.equal([skins.isBuiltIn("Orc", "A"), skins.isBuiltIn("Orc", "B")], [true, false]);
});

test("art loads on first draw, once even if absent, and again only where a new skin changes it", async () => {
  const { fdf, tree } = await load({
    "a.fdf": `Frame "BACKDROP" "Unused" { BackdropBackground "unused.blp" }
      Frame "SIMPLEFRAME" "A" INHERITS "Unused" { Width 0.1, Height 0.1, BackdropBackground "Key", Texture { File "gone.blp" } }`,
  });
  const picture = writeTga(1, 1, () => [1, 2, 3]);
  const warnings = [];
  const skinText = "[Default]\nKey=human\n[Orc]\nKey=orc.tga";
  const files = new FileSystem(
    [layerOf({ "UI\\war3skins.txt": skinText, "human.tga": picture, "orc.tga": picture })],
    (message) => warnings.push(message),
  );
  const asked = [];
  const pictures = new FramePictures(
    new ArtFiles(
      { has: (path) => files.has(path), readAsset: (name) => asked.push(name) && files.readAsset(name) },
      assert.unreachable,
    ),
  );
  const skins = await Skins.load(files);
  fdf.create("A");
  for (const race of ["Human", "Human", "Undead", "Orc"]) {
    tree.setSkin(skins.of(race));
    for (const path of drawnImages(tree)) pictures.picture(path);
    await pictures.whenLoaded();
  }
  assert.equal([asked, warnings], [["human.tga", "gone.blp", "orc.tga"], ["gone.blp: not found"]]);
});

test.run();
