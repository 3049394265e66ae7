import { test } from "uvu";
import * as assert from "uvu/assert";
import { ownRaceOf, rosterOf } from "../../host-ts/app/session/loading-roster.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { loadingModelOf, readLoadingRow } from "../../host-ts/io/map/loading-art.ts";
import { Lobby } from "../../host-ts/match/lobby.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { Skins } from "../../host-ts/ui/fdf/skins.ts";
import { FrameTree } from "../../host-ts/ui/frames/tree.ts";
import { LoadingPage } from "../../host-ts/ui/loading/loading-page.ts";
import { assertNumbers, drawnImages, drawnTexts } from "../frames/support.ts";
import { worldOf } from "../support/scenario.ts";

const duel = await worldOf("duel");
const { info } = duel.map;
const SETTINGS = { seed: 1, armyUnits: 0, threads: 0 };
const LOADING_FDF = "UI\\FrameDef\\Glue\\Loading.fdf";
const WORDS = { title: "One", subtitle: "Two", text: "Three" };
const INSTALL = {
  "UI\\WorldEditData.txt": "[LoadingScreens]\nNumScreens=3\n00=A,2,old.mdl\n01=1,B,6,new.mdl\n02=C,x\n",
  "old.mdx": "",
  "new.mdx": "",
  "own.mdx": "",
};

/** `texts` are files over the pack's, by path. */
async function open({ texts = INSTALL, background = -1, words = {}, roster, race = "Human" } = {}) {
  const warnings = [];
  const members = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const files = new FileSystem([...duel.files.layers, memoryLayer("map", members)], (line) =>
    warnings.push(line),
  );
  const loadingScreen = { model: "", title: "", subtitle: "", text: "", ...words };
  const map = { ...info, loadingBackground: background, loadingScreen };
  const tree = new FrameTree(files.warn);
  tree.setSkin((await Skins.load(files)).of(race));
  const model = await loadingModelOf(files, map);
  const page = await LoadingPage.build(new FdfLibrary(tree, files), {
    file: "duel",
    files,
    info: map,
    model,
    roster,
  });
  const models = () => tree.drawing.items.filter(({ kind }) => kind === "model");
  return {
    tree,
    page,
    warnings,
    models,
    backgrounds: models().map(({ file, sequence }) => `${file} ${sequence}`),
  };
}

test("a loading screen's row is read in either scheme", () => {
  assert.equal(readLoadingRow("LABEL,6,UI\\Glues\\A.mdl"), { file: "UI\\Glues\\A.mdl", sequence: 6 });
  assert.equal(readLoadingRow("1,LABEL,6,UI\\Glues\\A.mdl"), { file: "UI\\Glues\\A.mdl", sequence: 6 });
  for (const row of ["", "LABEL,6", "1,LABEL,6", "LABEL,six,A.mdl", "1,LABEL,6,7"])
    assert.is(readLoadingRow(row), undefined, row);
});

test("a map loads behind its own model, else its campaign's, else the melee background", async () => {
  const own = await open({ background: 1, words: { model: "own.mdl" } });
  assert.equal([own.backgrounds, drawnTexts(own.tree), own.warnings], [["own.mdl 0"], ["Loading"], []]);
  const campaign = await open({ background: 0, words: WORDS });
  assert.equal(campaign.backgrounds, ["old.mdl 2"]);
  assert.equal(drawnTexts(campaign.tree), ["Loading", "One", "Two", "Three"]);
  const plain = await open();
  assert.ok(drawnImages(plain.tree).includes("Warflow\\UI\\Loading.blp"));
  assert.equal([drawnTexts(plain.tree)[1], plain.warnings], [info.name, []]);

  const gone = await open({ background: 1, words: { model: "gone.mdl" } });
  assert.equal(gone.backgrounds, ["new.mdl 6"]);
  assert.match(gone.warnings.join(), "gone.mdl");
  const malformed = await open({ background: 2 });
  assert.ok(drawnImages(malformed.tree).includes("Warflow\\UI\\Loading.blp"));
  assert.match(malformed.warnings.join(), "loading screen 02");
});

test("a higher layer's Loading.fdf places the words, and a broken one gives way to the pack's", async () => {
  const moved = `Frame "FRAME" "Loading" { SetAllPoints,
    Frame "TEXT" "LoadingTitleText" { Width 0.2, SetPoint TOPLEFT, "Loading", TOPLEFT, 0.1, -0.05, } }`;
  const cornerOf = async (texts) => {
    const { tree, warnings } = await open({ texts, words: WORDS });
    const { left, top } = tree.find("LoadingTitleText").rect;
    assert.ok(drawnTexts(tree).includes("One"));
    return { corner: [left, top], warnings };
  };
  assertNumbers((await cornerOf({})).corner, [0.415, 0.305]);
  assertNumbers((await cornerOf({ [LOADING_FDF]: moved })).corner, [0.1, 0.55]);
  const broken = await cornerOf({ [LOADING_FDF]: 'Frame "FRAME" "Loading" {' });
  assertNumbers(broken.corner, [0.415, 0.305]);
  assert.match(broken.warnings.join("\n"), /Loading\.fdf:1.*\n.*built-in one/);
});

test("a long text is set smaller, and an endless one cut short, to stay above the bar", async () => {
  const lines = (count) => Array.from({ length: count }, (_, at) => `line${at}`).join("|n");
  for (const [count, isWhole] of [
    [16, true],
    [500, false],
  ]) {
    const { tree, page } = await open({ words: { ...WORDS, text: lines(count) } });
    assert.ok(tree.find("LoadingText").rect.bottom > page.caption.rect.top);
    assert.is(drawnTexts(tree).includes(`line${count - 1}`), isWhole);
  }
});

test("the skin's models are the race's background and the bar, which is held at the progress", async () => {
  const skin = "[Default]\nLoadingProgressBar=bar.mdl\n[Orc]\nLoadingMeleeBackground=orc.mdl\n";
  const { tree, page, models } = await open({
    texts: { "UI\\war3skins.txt": skin, "bar.mdx": "" },
    race: "Orc",
  });
  page.setProgress(0.25);
  page.askForKey();
  assert.equal(
    models().map(({ file, progress }) => [file, progress]),
    [
      ["orc.mdl", undefined],
      ["bar.mdl", 0.25],
    ],
  );
  assert.ok(drawnTexts(tree).includes("Click or press any key to begin"));
  const withoutModel = await open({ texts: { "UI\\war3skins.txt": skin } });
  assert.equal([page.hasBar, withoutModel.page.hasBar], [true, false]);
});

test("a melee lists its players by team, and keeps the opponents' races to be scouted", async () => {
  const players = [0, 1, 2, 3].map((id) => ({ ...info.players[0], id }));
  const map = { ...info, players };
  const lobby = new Lobby(map, true);
  Object.assign(lobby.slots[0], { race: "undead", team: 0 });
  Object.assign(lobby.slots[1], { race: "human", team: 1, difficulty: "hard" });
  Object.assign(lobby.slots[2], { race: "orc", team: 0 });
  lobby.seat(lobby.slots[3], "empty");
  const settings = { ...SETTINGS, ...lobby.options(1) };
  const roster = rosterOf(map, settings);
  const { tree, page, warnings } = await open({ roster });
  assert.equal(
    drawnTexts(tree).sort(),
    [
      "Loading",
      info.name,
      "Match:",
      "Melee",
      "You",
      "Undead",
      "Computer (normal)",
      "Orcs",
      "Computer (hard)",
    ].sort(),
  );
  const tops = [0, 1, 2]
    .map((at) => tree.find("LoadingPlayerSlotName", at))
    .map(({ text, rect }) => [text, rect.top]);
  assert.equal(
    tops.sort((a, b) => b[1] - a[1]).map(([text]) => text),
    ["You", "Computer (normal)", "Computer (hard)"],
  );
  assert.equal([ownRaceOf(map, settings), page.preview !== undefined, warnings], ["undead", true, []]);

  assert.is((await open({ roster, words: WORDS })).page.preview, undefined, "a briefing comes first");
  assert.is(rosterOf(map, { ...SETTINGS, armyUnits: 100 }), undefined);
});

test.run();
