import { FileSystem } from "../../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../../host-ts/io/files/memory-layer.ts";
import { readObjectChanges } from "../../../host-ts/io/objects/object-changes.ts";
import { loadObjectDatabase } from "../../../host-ts/io/objects/object-database.ts";
import { KIND_FILES, type ObjectKind } from "../../../host-ts/io/objects/object-kinds.ts";
import { summarizeTable } from "../../../host-ts/io/tables/summary.ts";
import { buildTables } from "../../../pack/data/index.ts";
import { change, changed, custom, writeObjectChanges } from "../../../tests/support/object-changes.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const SMALL_TABLE_BYTES = 8 * 1024;
const VERSIONS = [1, 2, 3];

const tables = buildTables();
/** Scenery and terrain are most of the pack, and no target needs them. */
const pack = memoryLayer(
  "pack",
  new Map([...tables].filter(([path]) => /^Units\\(?!Destructable|Upgrade|AbilityBuff)/.test(path))),
);

function packSeeds(pattern: RegExp): SeedFile[] {
  const matching = [...tables].filter(
    ([name, bytes]) => pattern.test(name) && bytes.length < SMALL_TABLE_BYTES,
  );
  return matching.map(([name, bytes]) => ({ name, bytes }));
}

function checkFinite(value: unknown): void {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`a definition holds ${value}`);
  if (typeof value === "object" && value) Object.values(value).forEach(checkFinite);
}

/** What parses must also survive being used, so it is mounted as a map's file and every object is described. */
async function useAs(paths: readonly string[], bytes: Uint8Array): Promise<void> {
  const warn = () => {};
  const map = memoryLayer("map", new Map(paths.map((path) => [path, bytes])));
  const objects = await loadObjectDatabase(new FileSystem([pack, map], warn), { warn });
  checkFinite(objects.constants);
  for (const id of objects.catalogs.unit.ids()) checkFinite(objects.unit(id));
  for (const id of objects.catalogs.ability.ids()) {
    const ability = objects.ability(id);
    checkFinite(ability?.level(ability.levelCount));
  }
}

const SAMPLE_OBJECTS = {
  unit: [
    changed("hfoo", change("uhpm", 500), change("ua1c", 1.25), change("unam", "TRIGSTR_001")),
    custom("h000", "earc", change("ua1m", "Bolt.mdl"), change("uaen", 3), change("zzzz", 1)),
    custom("h001", "h000", change("umvs", 522)),
  ],
  ability: [
    changed("AHbz", change("alev", 5), change("Hbz1", 9, 5, 1), change("Crs", 0.5, 1, 1)),
    custom("A000", "AHwe", change("Hwe1", "hfoo", 2), change("atp1", "Call, loudly", 1)),
  ],
};

/** The seven kinds have two layouts, with and without levels. */
function changesTarget(kind: ObjectKind & keyof typeof SAMPLE_OBJECTS): FuzzTarget {
  const { extension } = KIND_FILES[kind];
  return {
    format: extension,
    seeds: () => [
      ...VERSIONS.map((version) => ({
        name: `version-${version}.${extension}`,
        bytes: writeObjectChanges(kind, SAMPLE_OBJECTS[kind], version),
      })),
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
    parse(bytes, file) {
      summarizeTable(bytes, file);
      return useAs(["Units\\UnitBalance.slk", "Units\\UnitMetaData.slk"], bytes);
    },
  },
  {
    format: "profile",
    text: true,
    seeds: () => [...packSeeds(/\.txt$/), ...corpusSeeds("tables", /\.txt$/, SMALL_TABLE_BYTES)],
    parse(bytes, file) {
      summarizeTable(bytes, file);
      return useAs(["Units\\NightElfUnitFunc.txt", "war3mapMisc.txt"], bytes);
    },
  },
  changesTarget("unit"),
  changesTarget("ability"),
];
