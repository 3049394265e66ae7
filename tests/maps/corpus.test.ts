import { test } from "uvu";
import * as assert from "uvu/assert";
import { diskFolder, fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { ByteReader } from "../../host-ts/io/bytes/byte-reader.ts";
import { decodeText } from "../../host-ts/io/bytes/text.ts";
import { mapFolderLayer } from "../../host-ts/io/files/map-folder.ts";
import { readCameras } from "../../host-ts/io/map/cameras.ts";
import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { readDoodads } from "../../host-ts/io/map/doodads.ts";
import { readImports } from "../../host-ts/io/map/imports.ts";
import { loadMap, loadMapInfo } from "../../host-ts/io/map/load-map.ts";
import { MAP_WATER_TINT } from "../../host-ts/io/map/map-info.ts";
import { readMinimapIcons } from "../../host-ts/io/map/minimap-icons.ts";
import { CELL_NO_WALK, readPathingMap, readShadowMap } from "../../host-ts/io/map/pathing.ts";
import { readMapInfo } from "../../host-ts/io/map/read-map-info.ts";
import { readRegions } from "../../host-ts/io/map/regions.ts";
import { readSounds } from "../../host-ts/io/map/sounds.ts";
import { summarizeMap } from "../../host-ts/io/map/summary.ts";
import { readTerrain } from "../../host-ts/io/map/terrain.ts";
import { readUnits } from "../../host-ts/io/map/units.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";

const corpusTest = corpusTests();
const expectedMaps = Object.entries(corpusExpected("maps"));
const failOnWarning = (message) => assert.unreachable(message);
const loaded = new Map();

async function open(path) {
  if (!loaded.has(path)) {
    const layer = path.startsWith("map-folders/")
      ? mapFolderLayer(diskFolder(corpusPath(path), failOnWarning))
      : await openArchive(await fileSource(corpusPath(path)));
    loaded.set(path, { layer, map: await loadMap(layer, failOnWarning) });
  }
  return loaded.get(path);
}

for (const [path, { crossChecked, notes, ...expected }] of expectedMaps) {
  corpusTest(`${path} gives the expected values`, async () => {
    const { layer, map } = await open(path);
    const summary = await summarizeMap(map, layer, failOnWarning);
    for (const [field, value] of Object.entries(expected)) {
      if (value !== null) assert.equal(summary[field], value, field);
    }
    assert.equal(await loadMapInfo(layer, failOnWarning), map.info);
  });
}

corpusTest("every member of every map is read to its last byte", async () => {
  for (const [path] of expectedMaps) {
    const { layer, map } = await open(path);
    const parsers = {
      "war3map.w3i": (reader) => readMapInfo(reader, String, failOnWarning),
      "war3map.w3e": readTerrain,
      "war3map.wpm": (reader) => readPathingMap(reader, map.terrain),
      "war3map.shd": (reader) => readShadowMap(reader, map.terrain),
      "war3map.doo": readDoodads,
      "war3mapUnits.doo": readUnits,
      "war3map.w3r": readRegions,
      "war3map.w3c": readCameras,
      "war3map.w3s": readSounds,
      "war3map.mmp": readMinimapIcons,
      "war3map.imp": (reader) => readImports(reader, layer, ""),
    };
    for (const [member, parse] of Object.entries(parsers)) {
      if (!layer.has(member)) continue;
      const reader = new ByteReader(await layer.read(member), member);
      parse(reader);
      // One protector closes a binary member with a line end.
      assert.match(String(reader.view(reader.remaining)), /^(10)?$/, `${path}: ${member}`);
    }
  }
});

corpusTest("every entry of every string table is found", async () => {
  for (const [path] of expectedMaps) {
    const { layer, map } = await open(path);
    const ids = decodeText(await layer.read("war3map.wts")).match(/(?<=^STRING )\d+/gm) ?? [];
    assert.equal([...map.strings.texts.keys()], [...new Set(ids.map(Number))], path);
  }
});

// The editor writes each map's script from the same data, which makes the script an independent witness.
corpusTest("regions, cameras, sounds and water colours agree with the maps' own scripts", async () => {
  const witnessed = new Set();
  for (const [path] of expectedMaps) {
    const { layer, map } = await open(path);
    if (!map.script) continue;
    const script = decodeText(await layer.read(map.script.path)).replaceAll(" ", "");
    const check = (kind, callStart, ...values) => {
      const at = script.indexOf(callStart);
      if (at < 0) return;
      const written = script.slice(at + callStart.length, script.indexOf(")", at)).split(",");
      const agrees = values.every((value, index) => Math.abs(value - written[index]) < 0.1);
      assert.ok(agrees, `${path}: ${callStart}${written}) against ${values}`);
      witnessed.add(kind);
    };
    const variable = (name) => name.replaceAll(" ", "_");
    for (const { name, minX, minY, maxX, maxY } of map.regions) {
      check("region", `gg_rct_${variable(name)}=Rect(`, minX, minY, maxX, maxY);
    }
    for (const { name, targetX, targetY } of map.cameras) {
      check("camera", `CameraSetupSetDestPosition(gg_cam_${variable(name)},`, targetX, targetY);
    }
    for (const { name, volume } of map.sounds) {
      if (volume >= 0) check("sound", `SetSoundVolume(${name},`, volume);
    }
    if (map.info.flags & MAP_WATER_TINT) check("tint", "SetWaterBaseColor(", ...map.info.waterTint);
  }
  assert.equal([...witnessed].sort(), ["camera", "region", "sound", "tint"]);
});

corpusTest("pathing derived from terrain blocks little that the editor leaves open", async () => {
  const cells = { blockedByBoth: 0, byEditorAlone: 0, byUsAlone: 0 };
  for (const [path] of expectedMaps) {
    const { map } = await open(path);
    const derived = derivePathing(map.terrain).cells;
    for (let cell = 0; cell < derived.length; cell++) {
      const saved = map.pathing.cells[cell];
      if (saved & derived[cell] & CELL_NO_WALK) cells.blockedByBoth++;
      else if (saved & CELL_NO_WALK) cells.byEditorAlone++;
      else if (derived[cell] & CELL_NO_WALK) cells.byUsAlone++;
    }
  }
  assert.ok(cells.byUsAlone < cells.blockedByBoth * 0.005, JSON.stringify(cells));
  // The editor also saves the footprints of doodads, which the terrain does not show.
  assert.ok(cells.byEditorAlone < cells.blockedByBoth * 0.1, JSON.stringify(cells));
});

test.run();
