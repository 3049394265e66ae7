import { openArchive } from "../../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../../host-ts/io/bytes/byte-source.ts";
import { memoryLayer } from "../../../host-ts/io/files/memory-layer.ts";
import { mapToPlay } from "../../../host-ts/io/map/campaign.ts";
import { derivePathing } from "../../../host-ts/io/map/derive-pathing.ts";
import { loadMap } from "../../../host-ts/io/map/load-map.ts";
import { summarizeMap } from "../../../host-ts/io/map/summary.ts";
import { sampleCampaign, sampleMap } from "../samples/maps.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const LARGEST_CORPUS_MAP = 256 * 1024;
const LARGEST_SEED = 16 * 1024;
const MAP = sampleMap();
const CAMPAIGN = sampleCampaign();

function ignoreWarning(): void {}

async function corpusMembers(member: string): Promise<SeedFile[]> {
  const seeds: SeedFile[] = [];
  for (const map of corpusSeeds("maps", /\.w3[mx]$/, LARGEST_CORPUS_MAP)) {
    const bytes = await (await openArchive(memorySource(map.name, map.bytes))).read(member);
    if (bytes && bytes.length <= LARGEST_SEED) seeds.push({ name: `${map.name}: ${member}`, bytes });
  }
  return seeds;
}

/** Mutates one member and loads the whole map around it, so what is made of the member is tried as well. */
function memberTarget(
  format: string,
  member: string,
  options: { text?: boolean; isNeeded?: boolean } = {},
): FuzzTarget {
  const members = MAP.has(member) ? MAP : CAMPAIGN;
  return {
    format,
    text: options.text,
    seeds: async () => [
      { name: member, bytes: members.get(member) ?? new Uint8Array() },
      ...(await corpusMembers(member)),
    ],
    async parse(bytes, file) {
      try {
        const layer = await mapToPlay(memoryLayer(file, new Map(members).set(member, bytes)), ignoreWarning);
        const map = await loadMap(layer, ignoreWarning);
        derivePathing(map.terrain);
        return await summarizeMap(map, layer, ignoreWarning);
      } catch (error) {
        if (options.isNeeded) throw error;
        throw new Error(`a broken ${member} cost the whole map: ${error}`, { cause: error });
      }
    },
  };
}

export const targets: FuzzTarget[] = [
  memberTarget("w3i", "war3map.w3i", { isNeeded: true }),
  memberTarget("w3e", "war3map.w3e", { isNeeded: true }),
  memberTarget("w3f", "war3campaign.w3f", { isNeeded: true }),
  memberTarget("wpm", "war3map.wpm"),
  memberTarget("shd", "war3map.shd"),
  memberTarget("doodads", "war3map.doo"),
  memberTarget("units", "war3mapUnits.doo"),
  memberTarget("w3r", "war3map.w3r"),
  memberTarget("w3c", "war3map.w3c"),
  memberTarget("w3s", "war3map.w3s"),
  memberTarget("mmp", "war3map.mmp"),
  memberTarget("imp", "war3map.imp"),
  memberTarget("wts", "war3map.wts", { text: true }),
];
