// Small, valid members of every map format: seeds for mutation, and fixtures for tests.
// The formats that the built-in maps do not use have their writers here.
import { writeArchive } from "../../../host-ts/io/archive/mpq-writer.ts";
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { MapCamera } from "../../../host-ts/io/map/cameras.ts";
import type { CampaignInfo } from "../../../host-ts/io/map/campaign-info.ts";
import { derivePathing } from "../../../host-ts/io/map/derive-pathing.ts";
import type { MapRegion } from "../../../host-ts/io/map/regions.ts";
import { type MapSound, UNSET_REAL } from "../../../host-ts/io/map/sounds.ts";
import { writeCampaignInfo } from "../../../pack/maps/formats/write-campaign-info.ts";
import { writeCameras, writeRegions } from "../../../pack/maps/formats/write-lists.ts";
import { centredTerrain } from "../../../pack/maps/map-design.ts";
import { mapMembers } from "../../../pack/maps/map-members.ts";
import { Planter } from "../../../pack/maps/planter.ts";
import { seededRandom } from "../../../pack/maps/random.ts";

const SAMPLE_TILES = 4;

const REGION: MapRegion = {
  minX: -128,
  minY: -64,
  maxX: 128,
  maxY: 64,
  name: "Ford",
  editorId: 0,
  weatherId: "RLlr",
  ambientSound: "gg_snd_River",
  color: [255, 128, 0, 255],
};

const CAMERA: MapCamera = {
  targetX: 0,
  targetY: 64,
  heightOffset: 0,
  rotation: 90,
  angleOfAttack: 304,
  distance: 1650,
  roll: 0,
  fieldOfView: 70,
  farClip: 5000,
  nearClip: 100,
  localPitch: 0,
  localYaw: 0,
  localRoll: 0,
  name: "Overlook",
};

const SOUND: MapSound = {
  name: "gg_snd_River",
  path: "war3mapImported\\river.wav",
  environment: "DefaultEAXON",
  flags: 3,
  fadeIn: 10,
  fadeOut: 10,
  volume: 127,
  pitch: 1,
  pitchVariance: undefined,
  priority: -1,
  channel: 0,
  minDistance: 600,
  maxDistance: 10000,
  cutoffDistance: undefined,
  label: "River",
};

export const SAMPLE_CAMPAIGN: CampaignInfo = {
  version: 1,
  saveCount: 1,
  editorVersion: 6059,
  name: "TRIGSTR_001",
  difficulty: "Normal",
  author: "Warflow",
  description: "Two crossings.",
  flags: 2,
  background: -1,
  backgroundModel: "",
  previewImage: "",
  ambientSound: 0,
  ambientSoundPath: "",
  fog: { style: 0, start: 0, end: 0, density: 0, color: [0, 0, 0, 255] },
  interfaceRace: 0,
  backgroundEdition: 0,
  chapters: [{ visibleAtStart: true, heading: "Chapter One", title: "The Ford", mapPath: "First.w3x" }],
  mapPaths: ["Secret.w3x", "first.w3x"],
};

export function textBytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** A map with every member. Its name is a `TRIGSTR_` reference to `name`. */
export function sampleMap(name = "Sample"): Map<string, Uint8Array> {
  const tileset = { tileset: "L", customTileset: false, groundTiles: ["Lgrs"], cliffTiles: ["CLgr"] };
  const terrain = centredTerrain(tileset, SAMPLE_TILES, SAMPLE_TILES);
  const pathing = derivePathing(terrain);
  const planter = new Planter(terrain, pathing, seededRandom(1));
  planter.plant("LTlt", -1, 1);
  planter.plant("LRrk", 1, 1);
  const starts = [-128, 128].map((x) => ({ x, y: -128 }));
  const { doodads } = planter;
  return new Map([
    ...mapMembers({ name: "TRIGSTR_001", description: "", margin: 0, starts, terrain, pathing, doodads }),
    [
      "war3map.wts",
      textBytes(`STRING 1\r\n{\r\n${name}\r\n}\r\n\r\nSTRING 2\r\n// A note\r\n{\r\nOne\r\nTwo\r\n}\r\n`),
    ],
    ["war3map.w3r", writeRegions([REGION])],
    ["war3map.w3c", writeCameras([CAMERA])],
    ["war3map.w3s", writeSounds([SOUND], 3)],
    ["war3map.imp", writeImports(["river.wav", "Art\\flag.blp"])],
    ["war3mapImported\\river.wav", textBytes("river")],
    ["Art\\flag.blp", textBytes("the map's flag")],
  ]);
}

export function sampleCampaign(): Map<string, Uint8Array> {
  return new Map([
    ["war3campaign.w3f", writeCampaignInfo(SAMPLE_CAMPAIGN)],
    ["war3campaign.wts", textBytes("STRING 1\n{\nThe Crossing\n}\n")],
    ["war3campaign.imp", writeImports(["horn.wav"])],
    ["war3campImported\\horn.wav", textBytes("horn")],
    ["Art\\flag.blp", textBytes("the campaign's flag")],
    ["First.w3x", writeArchive(sampleMap("The Ford"))],
    ["Secret.w3x", writeArchive(sampleMap("The Cave"))],
  ]);
}

function writeImports(names: readonly string[]): Uint8Array {
  const writer = new ByteWriter().u32(1);
  return writer.list(names, (name) => writer.u8(8).string(name)).finish();
}

export function writeSounds(sounds: readonly MapSound[], version: number): Uint8Array {
  const writer = new ByteWriter().u32(version);
  const settings = (...values: (number | undefined)[]) =>
    writer.f32s(values.map((value) => value ?? UNSET_REAL));
  writer.list(sounds, (sound) => {
    writer.string(sound.name).string(sound.path).string(sound.environment).u32(sound.flags);
    writer.i32(sound.fadeIn).i32(sound.fadeOut).i32(sound.volume);
    settings(sound.pitch, sound.pitchVariance).i32(sound.priority).i32(sound.channel);
    settings(sound.minDistance, sound.maxDistance, sound.cutoffDistance).zeros(24);
    if (version < 2) return;
    writer.string(sound.name).string(sound.label).string(sound.path);
    writer.i32(-1).string("").i32(-1).string("").i32(0).zeros(4);
    if (version >= 3) writer.u32(1);
  });
  return writer.finish();
}
