import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAMPLE_CAMPAIGN, sampleCampaign, sampleMap, textBytes } from "../../benches/fuzz/samples/maps.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { ByteWriter } from "../../host-ts/io/bytes/byte-writer.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { decodeText } from "../../host-ts/io/bytes/text.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { loadCampaign, mapToPlay, openCampaignMap } from "../../host-ts/io/map/campaign.ts";
import { loadMap, loadMapInfo } from "../../host-ts/io/map/load-map.ts";
import { scriptPlayerCount } from "../../host-ts/io/map/script.ts";
import { writeCampaignInfo } from "../../pack/maps/formats/write-campaign-info.ts";
import { writeMapInfo } from "../../pack/maps/formats/write-map-info.ts";
import { writeDoodads, writeUnits } from "../../pack/maps/formats/write-placements.ts";

const SAMPLE = sampleMap();

/** The sample with some members replaced, or removed by giving undefined. */
function layerWith(changes, members = SAMPLE) {
  const entries = [...new Map([...members, ...Object.entries(changes)])];
  return memoryLayer("m.w3x", new Map(entries.filter(([, bytes]) => bytes)));
}

async function load(changes = {}) {
  const warnings = [];
  return { map: await loadMap(layerWith(changes), (message) => warnings.push(message)), warnings };
}

async function assertRefused(promise, message) {
  const error = await promise.then(
    () => undefined,
    (thrown) => thrown,
  );
  assert.instance(error, InputError);
  assert.is(error.message, message);
}

const cut = (member, length) => ({ [member]: SAMPLE.get(member).subarray(0, length) });

test("a whole map loads with every part and no warning", async () => {
  const { map, warnings } = await load();
  assert.equal(warnings, []);
  assert.is(map.info.name, "Sample");
  assert.equal(map.script, { path: "war3map.j", language: "jass" });
  assert.equal(
    [map.regions[0].name, map.cameras[0].name, map.sounds[0].label],
    ["Ford", "Overlook", "River"],
  );
  assert.equal(map.imports, ["war3mapImported\\river.wav", "Art\\flag.blp"]);
  assert.equal(map.minimapIcons[0], { kind: 2, x: 64, y: 192, color: [255, 3, 3, 255] });
  assert.is(map.shadows.length, 256);
});

test("an archive that is no map says so", async () => {
  const layer = memoryLayer("sounds.mpq", new Map([["a.wav", textBytes("a")]]));
  await assertRefused(
    loadMap(layer, assert.unreachable),
    "sounds.mpq: not a Warcraft III map: it holds no war3map.w3i",
  );
});

test("a map without its info or terrain names what is missing", async () => {
  await assertRefused(load({ "war3map.w3i": undefined }), "m.w3x: war3map.w3i is missing");
  await assertRefused(load({ "war3map.w3e": undefined }), "m.w3x: war3map.w3e is missing");
});

test("cut terrain names the map, the member, the offset and the cause", async () => {
  await assertRefused(
    load(cut("war3map.w3e", 100)),
    "m.w3x: war3map.w3e: at byte 45: cut short: 175 more bytes needed, 55 left",
  );
});

test("an unknown version is named, with those that are read", async () => {
  const message = "m.w3x: war3map.w3i: at byte 0: unsupported version 34 (Warflow reads 18 to 33)";
  await assertRefused(load({ "war3map.w3i": Uint8Array.of(34, 0, 0, 0) }), message);
});

test("terrain of 512x512 tiles loads, and one tile more is refused from its header", async () => {
  const header = (width) =>
    new ByteWriter().tag("W3E!").u32(11).u8(76).zeros(12).u32(width).u32(513).zeros(8);
  const { map } = await load({
    "war3map.w3e": header(513)
      .zeros(513 * 513 * 7)
      .finish(),
  });
  assert.equal([map.pathing.width, map.pathing.height], [2048, 2048]);
  await assertRefused(
    load({ "war3map.w3e": header(514).finish() }),
    "m.w3x: war3map.w3e: at byte 29: terrain of 513x512 tiles is over the limit of 512x512",
  );
});

for (const [member, lost] of Object.entries({
  "war3map.doo": { doodads: [] },
  "war3mapUnits.doo": { units: [], listsUnits: false },
  "war3map.shd": { shadows: undefined },
  "war3map.w3r": { regions: [] },
  "war3map.w3c": { cameras: [] },
  "war3map.w3s": { sounds: [] },
  "war3map.mmp": { minimapIcons: [] },
  "war3map.imp": { imports: [] },
})) {
  test(`a broken ${member} costs only itself, and an absent or empty one not even a warning`, async () => {
    const expected = { ...(await load()).map, ...lost, strings: undefined };
    const broken = await load(cut(member, 21));
    assert.equal({ ...broken.map, strings: undefined }, expected);
    assert.is(broken.warnings.length, 1);
    assert.ok(broken.warnings[0].startsWith(`m.w3x: ${member}: at byte `), broken.warnings[0]);
    for (const bytes of [undefined, new Uint8Array(0)]) {
      const { map, warnings } = await load({ [member]: bytes });
      assert.equal([{ ...map, strings: undefined }, warnings], [expected, []]);
    }
  });
}

test("a member that is far too large is refused before it is unpacked", async () => {
  const huge = { size: 200 * 2 ** 20, read: assert.unreachable };
  const layer = { ...layerWith({}), slices: async (path) => (path === "war3map.w3e" ? huge : undefined) };
  await assertRefused(
    loadMap(layer, assert.unreachable),
    "m.w3x: war3map.w3e: 209715200 bytes is over the limit of 32 MiB for a map's own file",
  );
});

test("a unit whose kind of random choice was left unset has none, and costs no other unit", async () => {
  const units = (await load()).map.units.map((unit) => ({ ...unit, random: { kind: "none" } }));
  const bytes = Buffer.from(writeUnits({ format: { version: 8, subversion: 11, hasSkins: false }, units }));
  // The kind, then a colour, a way gate's region and an editor id end each record.
  bytes.writeInt32LE(641, bytes.length - 16);
  const { map, warnings } = await load({ "war3mapUnits.doo": bytes });
  assert.equal([map.units, warnings], [units, []]);
});

test("a member that cannot be unpacked, or is far too large, costs only itself", async () => {
  const layer = layerWith({ "war3map.w3r": new Uint8Array(32 * 2 ** 20 + 1) });
  const read = (path) =>
    path === "war3map.doo" ? Promise.reject(new InputError(path, "corrupt")) : layer.read(path);
  const warnings = [];
  const map = await loadMap({ ...layer, read }, (message) => warnings.push(message));
  assert.equal([map.doodads.length, map.regions.length, map.units.length], [0, 0, 2]);
  assert.equal(warnings, [
    "war3map.doo: corrupt; the file is ignored",
    "m.w3x: war3map.w3r: 33554433 bytes is over the limit of 32 MiB for a map's own file; the file is ignored",
  ]);
});

test("absent, cut or misfitting pathing is derived from the terrain, with one warning", async () => {
  const misfit = new ByteWriter().tag("MP3W").u32(0).u32(4).u32(4).zeros(16).finish();
  for (const changes of [{ "war3map.wpm": undefined }, cut("war3map.wpm", 40), { "war3map.wpm": misfit }]) {
    const { map, warnings } = await load(changes);
    assert.equal(map.pathing, { width: 16, height: 16, cells: new Uint8Array(256).fill(0x40) });
    assert.is(warnings.length, 1);
    assert.match(warnings[0], /^m\.w3x: war3map\.wpm.*pathing is derived from the terrain/);
  }
});

test("info may stop anywhere after its players", async () => {
  const { info } = (await load()).map;
  const whole = writeMapInfo(info);
  const afterForces = whole.length - 16;
  const afterPlayers = writeMapInfo({ ...info, forces: [] }).length - 20;
  for (let length = afterPlayers; length < whole.length; length++) {
    const { map, warnings } = await load({ "war3map.w3i": whole.subarray(0, length) });
    assert.equal(map.info, length < afterForces ? { ...info, forces: [] } : info);
    const isBetweenLists =
      length === afterPlayers || (length >= afterForces && (length - afterForces) % 4 === 0);
    assert.is(warnings.length, isBetweenLists ? 0 : 1, `cut at ${length}`);
  }
  const marked = await load({ "war3map.w3i": Uint8Array.of(...whole.subarray(0, afterForces), 0xff) });
  assert.equal([marked.map.info, marked.warnings], [info, []]);
});

test("each file of placed objects is judged by itself, whatever the map's version", async () => {
  const { doodads, units } = (await load()).map;
  const skinned = doodads.map((doodad) => ({ ...doodad, skinId: "ATtr" }));
  const { map, warnings } = await load({
    "war3map.doo": writeDoodads({
      format: { version: 8, subversion: 11, hasSkins: true },
      doodads: skinned,
      terrainDoodads: [],
    }),
    "war3mapUnits.doo": writeUnits({ format: { version: 7, subversion: 9, hasSkins: false }, units }),
  });
  assert.equal([map.doodads, map.units, warnings], [skinned, units, []]);
});

test("skins are found even where the first record's is blank, and a NaN position reads as zero", async () => {
  const [tree] = (await load()).map.doodads;
  const doodads = [{ ...tree, skinId: "\0\0\0\0", x: Number.NaN }];
  const format = { version: 8, subversion: 11, hasSkins: true };
  const { map } = await load({ "war3map.doo": writeDoodads({ format, doodads, terrainDoodads: [] }) });
  assert.equal(map.doodads, [{ ...tree, x: 0 }]);
});

test("the script is sought in both places, in the declared language first", async () => {
  const code = textBytes("");
  const luaInfo = writeMapInfo({
    ...(await load()).map.info,
    version: 28,
    gameVersion: [1, 31, 1, 0],
    scriptLanguage: "lua",
  });
  const scriptOf = async (changes) => (await load(changes)).map.script;
  assert.is((await scriptOf({ "Scripts/war3map.j": code })).path, "war3map.j");
  assert.is(
    (await scriptOf({ "war3map.j": undefined, "Scripts/war3map.j": code })).path,
    "scripts\\war3map.j",
  );
  assert.is((await scriptOf({ "war3map.lua": code })).language, "jass");
  assert.is((await scriptOf({ "war3map.lua": code, "war3map.w3i": luaInfo })).language, "lua");
  assert.is((await scriptOf({ "war3map.w3i": luaInfo })).language, "jass");
  assert.is(await scriptOf({ "war3map.j": undefined }), undefined);
});

test("the script's player count is read in any base, and not from comments or strings", () => {
  assert.is(scriptPlayerCount("call SetPlayers( 12 )\r// call SetPlayers(3)"), 12);
  assert.is(scriptPlayerCount('call SetPlayers($C)\ncall Say("SetPlayers(3)")'), 12);
  assert.is(scriptPlayerCount('Say("a // b") SetPlayers(0x18) -- SetPlayers(3)'), 24);
  assert.is(scriptPlayerCount("call SetPlayers(face)\ncall MySetPlayers(2)"), undefined);
});

test("the info alone is read from its member, and from the strings only if it refers to them", async () => {
  async function readWatched(layer) {
    const asked = [];
    const read = (path) => asked.push(path) && layer.read(path);
    return { info: await loadMapInfo({ ...layer, read }, assert.unreachable), asked };
  }
  const referring = await readWatched(layerWith({}));
  assert.equal([referring.info.name, referring.asked], ["Sample", ["war3map.w3i", "war3map.wts"]]);
  const plain = await readWatched(layerWith({ "war3map.w3i": writeMapInfo(referring.info) }));
  assert.equal([plain.info.name, plain.asked], ["Sample", ["war3map.w3i"]]);
});

test("a campaign lists its chapters first, and each map opens over the campaign's files", async () => {
  const archive = await openArchive(memorySource("c.w3n", writeArchive(sampleCampaign())));
  const campaign = await loadCampaign(archive, assert.unreachable);
  assert.equal([campaign.info.name, campaign.maps], ["The Crossing", ["First.w3x", "Secret.w3x"]]);
  assert.equal(campaign.imports, ["war3campImported\\horn.wav"]);

  const first = await mapToPlay(archive, assert.unreachable);
  const map = await loadMap(first, assert.unreachable);
  assert.equal([map.file, map.info.name], ["c.w3n: First.w3x", "The Ford"]);
  assert.is(decodeText(await first.read("art/flag.blp")), "the map's flag");
  assert.is(decodeText(await first.read("war3campImported\\horn.wav")), "horn");
  assert.is(await mapToPlay(first, assert.unreachable), first);

  const secret = await openCampaignMap(campaign, "secret.w3x");
  assert.is((await loadMapInfo(secret, assert.unreachable)).name, "The Cave");
  await assertRefused(openCampaignMap(campaign, "Third.w3x"), "c.w3n: the campaign holds no map Third.w3x");
});

test("a campaign plays the first map that it holds, and says so when it has none", async () => {
  const warnings = [];
  const gapped = await mapToPlay(layerWith({ "First.w3x": undefined }, sampleCampaign()), (text) =>
    warnings.push(text),
  );
  assert.is((await loadMapInfo(gapped, assert.unreachable)).name, "The Cave");
  assert.equal(warnings, ["m.w3x: the campaign lists First.w3x but does not hold it"]);

  const empty = { "war3campaign.w3f": writeCampaignInfo({ ...SAMPLE_CAMPAIGN, chapters: [], mapPaths: [] }) };
  await assertRefused(
    mapToPlay(layerWith(empty, sampleCampaign()), assert.unreachable),
    "m.w3x: the campaign holds no map",
  );
});

test.run();
