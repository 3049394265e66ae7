import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { sampleCampaign, sampleMap, textBytes } from "../../benches/fuzz/samples/maps.ts";
import { addInspectCommand } from "../../host-ts/cli/commands/inspect.ts";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { scratchFolder, writeMapFolder } from "../support/map-files.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";

const MAIN = fileURLToPath(new URL("../../host-ts/cli/main.ts", import.meta.url));
const ONE_PIXEL_TGA = Uint8Array.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 10, 20, 30);
const folder = scratchFolder();

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** In this process, since starting Node for each file would take most of the suite's time. */
async function inspect(...args) {
  const { log, error } = console;
  const printed = { output: "", warnings: [] };
  console.log = (text) => (printed.output += text);
  console.error = (text) => printed.warnings.push(text);
  try {
    const program = new Command();
    addInspectCommand(program);
    await program.parseAsync(["inspect", ...args], { from: "user" });
  } finally {
    Object.assign(console, { log, error });
  }
  return printed;
}

const fieldsOf = async (file) => JSON.parse((await inspect(file, "--json")).output);

test("a map is shown readably, without its colour codes", async () => {
  const file = saved("ford.w3x", writeArchive(sampleMap("|cffffcc00The Ford|r|nRevisited")));
  assert.equal((await inspect(file)).output.split("\n"), [
    `${file}: custom map`,
    "  Name        The Ford",
    "              Revisited",
    "  Author      Warflow",
    "  Format      w3i 25, w3e 11",
    "  Script      JASS, in war3map.j",
    "  Terrain     4x4 tiles, tileset L",
    "  Pathing     16x16 cells, 6% unwalkable",
    "  Placed      2 doodads, 2 start locations",
    "  Also holds  1 region, 1 camera, 1 sound, 2 strings, 2 imported files",
    "  Players      0  user       human       Player 1",
    "               1  computer   human       Player 2",
  ]);
});

test("a map gives the same fields packed, renamed and as a folder", async () => {
  const packed = await fieldsOf(saved("map.w3x", writeArchive(sampleMap())));
  assert.is(packed.name, "Sample");
  assert.equal(await fieldsOf(saved("map.txt", writeArchive(sampleMap()))), packed);
  assert.equal(await fieldsOf(writeMapFolder(join(folder, "unpacked"), sampleMap())), packed);
});

test("a campaign lists its chapters and maps", async () => {
  const file = saved("crossing.w3n", writeArchive(sampleCampaign()));
  assert.equal(await fieldsOf(file), {
    name: "The Crossing",
    author: "Warflow",
    difficulty: "Normal",
    w3fVersion: 1,
    chapters: [["Chapter One", "The Ford", "First.w3x"]],
    maps: ["First.w3x", "Secret.w3x"],
  });
  assert.match((await inspect(file)).output, "Chapter One: The Ford (First.w3x)");
});

test("control characters in a file never reach the terminal, and survive in JSON", async () => {
  const name = "A\x1b[2J\x07\x9b\u202eB";
  const map = saved("loud.w3x", writeArchive(sampleMap(name)));
  const archive = saved("loud.mpq", writeArchive(new Map([[name, textBytes("a")]])));
  const table = saved("loud.slk", `ID;P\nC;X1;Y1;K"A\x07B"\nE\n`);
  for (const args of [[map], [map, "--json"], [archive], [archive, "--json"], [table]]) {
    const { output } = await inspect(...args);
    assert.not.match(output.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
    assert.match(output, "\\u0007");
  }
  assert.is((await fieldsOf(map)).name, name);

  const broken = sampleMap().set("war3map.w3e", Uint8Array.of(0x9b, 0x32, 0x4a, 0x21));
  const command = [
    "--import",
    "@oxc-node/core/register",
    MAIN,
    "inspect",
    saved("broken.w3x", writeArchive(broken)),
  ];
  const { stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  assert.match(stderr, 'found "\\u009b2J!"');
  assert.not.match(stderr.trimEnd(), /\p{Cc}/u);
});

test("files with no telling extension are known by their content", async () => {
  assert.equal((await fieldsOf(saved("picture.bin", ONE_PIXEL_TGA))).meanRGBA, [30, 20, 10, 255]);
  assert.is((await fieldsOf(saved("sheet.bin", 'ID;P\nC;X1;Y1;K"a"\nE\n'))).rows, 1);
  assert.equal(await fieldsOf(saved("profile.bin", "[hfoo]\r\nName=A\r\n")), { sections: 1, keys: 1 });
});

test("a built-in map is inspected by its name", async () => {
  assert.is((await fieldsOf("flat")).name, "Flat");
});

test("a broken optional member is a warning beside the JSON, not in it", async () => {
  const members = sampleMap().set("war3map.w3r", Uint8Array.of(9, 0, 0, 0));
  const { output, warnings } = await inspect(saved("worn.w3x", writeArchive(members)), "--json");
  assert.is(JSON.parse(output).doodads, 2);
  assert.is(warnings.length, 1);
  assert.match(warnings[0], "war3map.w3r: at byte 0: unsupported version 9");
});

test("a file that cannot be read exits 1 with one line that names it and the cause", () => {
  for (const [file, cause] of [
    [saved("notes.md", "Just words."), "not a map, campaign, archive, model, texture or table"],
    [saved("empty.w3x", ""), "the file is empty"],
    [join(folder, "absent.w3x"), "no such file or directory"],
  ]) {
    const run = spawnSync(process.execPath, ["--import", "@oxc-node/core/register", MAIN, "inspect", file], {
      encoding: "utf8",
    });
    assert.equal([run.status, run.stdout, run.stderr], [1, "", `warflow: ${file}: ${cause}\n`]);
  }
});

test("a file over the limit of its kind is refused from its size", async () => {
  for (const [name, mebibytes, subject] of [
    ["huge.w3x", 512, "map"],
    ["huge.w3n", 512, "map"],
    ["huge.blp", 256, "texture"],
    ["huge.mdx", 64, "model"],
    ["huge.slk", 32, "table"],
  ]) {
    const size = mebibytes * 2 ** 20 + 1;
    const file = saved(name, "");
    truncateSync(file, size);
    const refusal = await inspect(file).catch((error) => error.message);
    assert.is(refusal, `${file}: ${size} bytes is over the limit of ${mebibytes} MiB for a ${subject}`);
  }
});

const ABOUT_THE_READERS = ["readers", "crossChecked", "notes", "secondReaderAgrees"];

for (const [kind, path] of [
  ["maps", "maps/small-tft-v25.w3x"],
  ["archives", "archives/smpq-sector-crc-encrypted.mpq"],
  ["models", "models/spearman.mdx"],
  ["models", "models/frostbolt.mdl"],
  ["textures", "textures/paletted-a8.blp"],
  ["tables", "tables/hivewe/Cliffs.slk"],
  ["tables", "tables/element-td/HumanUnitFunc.txt"],
]) {
  corpusTests()(`${path} gives exactly the fields expected of its kind`, async () => {
    const expected = Object.entries(corpusExpected(kind)[path]).filter(
      ([key]) => !ABOUT_THE_READERS.includes(key),
    );
    assert.equal(await fieldsOf(corpusPath(path)), Object.fromEntries(expected));
    assert.ok((await inspect(corpusPath(path))).output.startsWith(`${corpusPath(path)}: `));
  });
}

test.run();
