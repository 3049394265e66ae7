import { FileSystem } from "../../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../../host-ts/io/files/memory-layer.ts";
import { type ChangedObject, readObjectChanges } from "../../../host-ts/io/objects/object-changes.ts";
import { loadObjectDatabase, type ObjectDatabase } from "../../../host-ts/io/objects/object-database.ts";
import { KIND_FILES, type ObjectKind } from "../../../host-ts/io/objects/object-kinds.ts";
import { summarizeTable } from "../../../host-ts/io/tables/summary.ts";
import { buildTables } from "../../../pack/data/index.ts";
import { OBJECT_GROUPS } from "../../../pack/data/objects.ts";
import { change, changed, custom, writeObjectChanges } from "../samples/object-changes.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const SMALL_TABLE_BYTES = 8 * 1024;
const VERSIONS = [1, 2, 3];
/** Parsing the pack's scenery and terrain would take most of each case's time, so only their start is kept. */
const KEPT_SCENERY_ROWS = 6;
/** Likewise for its other objects: one in so many is kept, and those that the samples build on. */
const OBJECTS_PER_ONE_KEPT = 40;

const SAMPLE_OBJECTS: Record<ObjectKind, ChangedObject[]> = {
  unit: [
    changed("hfoo", change("uhpm", 500), change("ua1c", 1.25), change("unam", "TRIGSTR_001")),
    custom("h000", "earc", change("ua1m", "Bolt.mdl"), change("uaen", 3), change("zzzz", 1)),
    custom("h001", "h000", change("umvs", 522)),
  ],
  item: [changed("ckng", change("igol", 900)), custom("I000", "ratf", change("iabi", "AIat,A000"))],
  ability: [
    changed("AHbz", change("alev", 5), change("Hbz1", 9, 5, 1), change("Crs", 0.5, 1, 1)),
    custom("A000", "AHwe", change("Hwe1", "hfoo", 2), change("atp1", "Call, loudly", 1)),
  ],
  buff: [changed("BHbd", change("ftip", "Chilled")), custom("B000", "Bslo", change("ftat", "Frost.mdl"))],
  upgrade: [changed("Rhme", change("glvl", 5)), custom("R000", "Rhar", change("gnam", "Plates", 2))],
  destructable: [
    changed("LTlt", change("bhps", 75.5), change("bvar", 3), change("bvcr", 128)),
    custom("B000", "LTlt", change("btxf", "Bark.tga"), change("btar", "tree,debris"), change("bwal", 1)),
  ],
  doodad: [
    changed("LRrk", change("dvr1", 64, 1), change("dvar", 2)),
    custom("D000", "LRrk", change("dfil", "Menhir"), change("dptx", "none")),
  ],
};
const KINDS = Object.keys(SAMPLE_OBJECTS) as ObjectKind[];

const sampleBases = new Set(
  Object.values(SAMPLE_OBJECTS).flatMap((objects) => objects.map(({ baseId }) => baseId)),
);
const keptGroups = Object.entries(OBJECT_GROUPS).map(([group, objects]) => [
  group,
  objects.filter(({ id }, index) => index % OBJECTS_PER_ONE_KEPT === 0 || sampleBases.has(id)),
]);
const tables = new Map(
  [...buildTables(Object.fromEntries(keptGroups))].map(([path, bytes]) => [path, shortened(path, bytes)]),
);
const pack = memoryLayer("pack", tables);

function shortened(path: string, bytes: Uint8Array): Uint8Array {
  if (!/(?:DestructableData|Doodads|Terrain|CliffTypes|Water)\.slk$/.test(path)) return bytes;
  const text = Buffer.from(bytes).toString();
  const cut = text.search(new RegExp(`^C;.*\\bY${KEPT_SCENERY_ROWS + 1}\\b`, "m"));
  return Buffer.from(`${text.slice(0, cut)}E\n`);
}

function packSeeds(pattern: RegExp): SeedFile[] {
  return [...tables].filter(([name]) => pattern.test(name)).map(([name, bytes]) => ({ name, bytes }));
}

function checkFinite(value: unknown): void {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`a definition holds ${value}`);
  if (typeof value === "object" && value) Object.values(value).forEach(checkFinite);
}

function describeEverything(objects: ObjectDatabase): void {
  const { catalogs } = objects;
  checkFinite([objects.constants, objects.water("L"), objects.groundTile("Ldrt"), objects.cliffTile("CLdi")]);
  objects.interfaceSettings.text("Misc", "DayLength");
  for (const id of catalogs.unit.ids()) checkFinite(objects.unit(id));
  for (const id of [...catalogs.destructable.ids(), ...catalogs.doodad.ids()])
    checkFinite(objects.scenery(id));
  for (const id of catalogs.ability.ids()) {
    const ability = objects.ability(id);
    checkFinite(ability?.level(ability.levelCount));
  }
  for (const catalog of [catalogs.item, catalogs.buff, catalogs.upgrade]) {
    for (const object of catalog.ids().map((id) => catalog.get(id))) {
      checkFinite(
        object?.changes.map(({ field, level }) => [object.number(field, level), object.list(field)]),
      );
    }
  }
}

/** What parses must also survive being used, so it is mounted as a map's file and every object is described. */
async function useAs(paths: readonly string[], bytes: Uint8Array): Promise<void> {
  const warn = () => {};
  const map = memoryLayer("map", new Map(paths.map((path) => [path, bytes])));
  describeEverything(await loadObjectDatabase(new FileSystem([pack, map], warn), { warn }));
}

function changesTarget(kind: ObjectKind): FuzzTarget {
  const { extension } = KIND_FILES[kind];
  return {
    format: extension,
    seeds: () => [
      ...VERSIONS.map((version) => ({
        name: `version-${version}.${extension}`,
        bytes: writeObjectChanges(kind, SAMPLE_OBJECTS[kind], version),
      })),
      ...(kind === "doodad"
        ? [{ name: "no-levels.w3d", bytes: writeObjectChanges(kind, SAMPLE_OBJECTS[kind], 1, false) }]
        : []),
      ...corpusSeeds("map-folders", new RegExp(`\\.${extension}$`)),
    ],
    parse(bytes, file) {
      readObjectChanges(bytes, file, kind);
      return useAs([`war3map.${extension}`], bytes);
    },
  };
}

export const targets: FuzzTarget[] = [
  {
    format: "slk",
    text: true,
    seeds: () => [...packSeeds(/^Units.*\.slk$/), ...corpusSeeds("tables", /\.slk$/, SMALL_TABLE_BYTES)],
    parse: summarizeTable,
  },
  {
    format: "profile",
    text: true,
    seeds: () => [...packSeeds(/\.txt$/), ...corpusSeeds("tables", /\.txt$/, SMALL_TABLE_BYTES)],
    parse(bytes, file) {
      summarizeTable(bytes, file);
      return useAs(["Units\\NightElfUnitFunc.txt", "war3mapMisc.txt", "war3mapSkin.txt"], bytes);
    },
  },
  {
    // Each of the pack's tables, damaged, as a map would ship it: under its own name.
    format: "database",
    text: true,
    seeds: () => packSeeds(/^(?:Units|Doodads|TerrainArt)\\.*\.slk$/),
    parse: (bytes, file) => useAs([file], bytes),
  },
  ...KINDS.map(changesTarget),
];
