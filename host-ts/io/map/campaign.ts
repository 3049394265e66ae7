// A campaign (.w3n) is an archive of maps, with object data and imports that all of them share.
import { openNestedArchive } from "../archive/mpq-archive.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { pathKey } from "../files/paths.ts";
import { type CampaignInfo, readCampaignInfo } from "./campaign-info.ts";
import { readImports } from "./imports.ts";
import { isMap } from "./load-map.ts";
import { optionalMember, requiredMember } from "./members.ts";
import { loadStrings, type StringTable } from "./strings.ts";

const INFO_MEMBER = "war3campaign.w3f";

export interface Campaign {
  layer: FileLayer;
  info: CampaignInfo;
  /** For the campaign's own object data. Each map has its own table, with the same numbers. */
  strings: StringTable;
  /** Member paths in playing order: the chapters, then the maps that only other maps lead to. */
  maps: string[];
  imports: string[];
}

/** False for a campaign that already has one of its maps on top. */
export function isCampaign(layer: FileLayer): boolean {
  return layer.has(INFO_MEMBER) && !isMap(layer);
}

/** As `openCampaignMap` gives it. */
export function isCampaignsMap(layer: FileLayer): boolean {
  return layer.has(INFO_MEMBER) && isMap(layer);
}

export async function loadCampaign(layer: FileLayer, warn: Warn): Promise<Campaign> {
  const strings = await loadStrings(layer, "war3campaign.wts", warn);
  const info = await requiredMember(layer, INFO_MEMBER, (reader) =>
    readCampaignInfo(reader, strings.resolve),
  );
  const imports = await optionalMember(layer, "war3campaign.imp", warn, (reader) =>
    readImports(reader, layer, "war3campImported"),
  );
  return { layer, info, strings, maps: listMaps(layer, info, warn), imports: imports ?? [] };
}

/** One of the campaign's maps, with the campaign's files under its own. */
export async function openCampaignMap(campaign: Campaign, path: string): Promise<FileLayer> {
  const map = await openNestedArchive(campaign.layer, path);
  if (!map) throw new InputError(campaign.layer.name, `the campaign holds no map ${path}`);
  const holder = (member: string) => (map.has(member) ? map : campaign.layer);
  return {
    name: map.name,
    has: (member) => holder(member).has(member),
    read: (member) => holder(member).read(member),
    slices: async (member) => holder(member).slices?.(member),
  };
}

/** What to play when the user opens a file: a campaign's first map, and anything else as it is. */
export async function mapToPlay(layer: FileLayer, warn: Warn): Promise<FileLayer> {
  if (!isCampaign(layer)) return layer;
  const campaign = await loadCampaign(layer, warn);
  if (campaign.maps.length === 0) throw new InputError(layer.name, "the campaign holds no map");
  return openCampaignMap(campaign, campaign.maps[0]);
}

function listMaps(layer: FileLayer, info: CampaignInfo, warn: Warn): string[] {
  const seen = new Set<string>([""]);
  const maps: string[] = [];
  for (const path of [...info.chapters.map((chapter) => chapter.mapPath), ...info.mapPaths]) {
    if (seen.has(pathKey(path))) continue;
    seen.add(pathKey(path));
    if (layer.has(path)) maps.push(path);
    else warn(`${layer.name}: the campaign lists ${path} but does not hold it`);
  }
  return maps;
}
