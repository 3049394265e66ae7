import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { writeSounds } from "../../benches/fuzz/samples/maps.ts";
import { ByteReader } from "../../host-ts/io/bytes/byte-reader.ts";
import { readCameras } from "../../host-ts/io/map/cameras.ts";
import { readCampaignInfo } from "../../host-ts/io/map/campaign-info.ts";
import { readDoodads } from "../../host-ts/io/map/doodads.ts";
import { readMinimapIcons } from "../../host-ts/io/map/minimap-icons.ts";
import { readPathingMap } from "../../host-ts/io/map/pathing.ts";
import { readMapInfo } from "../../host-ts/io/map/read-map-info.ts";
import { readRegions } from "../../host-ts/io/map/regions.ts";
import { readSounds } from "../../host-ts/io/map/sounds.ts";
import { readTerrain } from "../../host-ts/io/map/terrain.ts";
import { readUnits } from "../../host-ts/io/map/units.ts";
import { writeCampaignInfo } from "../../pack/maps/formats/write-campaign-info.ts";
import { writeCameras, writeMinimapIcons, writeRegions } from "../../pack/maps/formats/write-lists.ts";
import { writeMapInfo } from "../../pack/maps/formats/write-map-info.ts";
import { writeDoodads, writeUnits } from "../../pack/maps/formats/write-placements.ts";
import { writePathingMap, writeTerrain } from "../../pack/maps/formats/write-terrain.ts";
import * as any from "./arbitraries.ts";

const RUNS = { seed: 3, numRuns: 40 };

function assertRoundTrips(arbitrary, write, read) {
  fc.assert(
    fc.property(arbitrary, (value) => {
      const reader = new ByteReader(write(value), "member");
      assert.equal(read(reader, value), value);
      assert.is(reader.remaining, 0);
    }),
    RUNS,
  );
}

for (let version = 18; version <= 33; version++) {
  test(`map info of version ${version} survives writing and reading`, () => {
    assertRoundTrips(any.mapInfo(version), writeMapInfo, (reader) =>
      readMapInfo(reader, String, assert.unreachable),
    );
  });
}

for (const version of [11, 12]) {
  test(`terrain of version ${version} survives writing and reading`, () => {
    assertRoundTrips(any.terrain(version), writeTerrain, readTerrain);
  });
}

test("pathing survives writing and reading", () => {
  const pathing = any.record({ width: fc.constant(8), height: fc.constant(4), cells: any.bytes(32, 255) });
  assertRoundTrips(pathing, writePathingMap, (reader) => readPathingMap(reader, { width: 3, height: 2 }));
});

for (const [version, subversion] of [
  [7, 7],
  [7, 9],
  [7, 10],
  [8, 11],
]) {
  for (const hasSkins of [false, true]) {
    const format = { version, subversion, hasSkins };
    test(`placed objects in the format ${JSON.stringify(format)} survive writing and reading`, () => {
      assertRoundTrips(any.doodadFile(format), writeDoodads, readDoodads);
      assertRoundTrips(any.unitFile(format), writeUnits, readUnits);
    });
  }
}

test("regions and minimap icons survive writing and reading", () => {
  assertRoundTrips(any.regions, writeRegions, readRegions);
  assertRoundTrips(any.minimapIcons, writeMinimapIcons, readMinimapIcons);
});

test("cameras are read with or without local angles, though both are version 0", () => {
  for (const hasLocalAngles of [false, true]) {
    assertRoundTrips(
      any.cameras(hasLocalAngles),
      (cameras) => writeCameras(cameras, hasLocalAngles),
      readCameras,
    );
  }
});

test("sounds of versions 1 to 3 survive writing and reading", () => {
  for (const version of [1, 2, 3]) {
    assertRoundTrips(any.sounds(version), (sounds) => writeSounds(sounds, version), readSounds);
  }
});

test("campaign info of versions 1 and 2 survives writing and reading", () => {
  for (const version of [1, 2]) {
    assertRoundTrips(any.campaignInfo(version), writeCampaignInfo, (reader) =>
      readCampaignInfo(reader, String),
    );
  }
});

test.run();
