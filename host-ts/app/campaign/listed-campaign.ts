// A campaign as the page knows it, whether it is a .w3n or one of the game's own.
import { openNestedArchive } from "../../io/archive/mpq-archive.ts";
import { InputError, ignoreWarnings } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { loadCampaign, openCampaignMap } from "../../io/map/campaign.ts";
import type { CampaignChapter } from "../../io/map/campaign-info.ts";
import { loadStockCampaigns } from "../../io/map/stock-campaigns.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import type { MapChoice } from "../maps/map-choice.ts";
import type { StoredMap } from "../maps/map-store.ts";
import type { Progress } from "./progress.ts";

export interface ListedCampaign {
  /** Its progress is stored under this. It is no hash, so a new edition of a campaign keeps the old one's. */
  readonly key: string;
  readonly source: "Built-in" | "Yours" | "Your install";
  /** Plain text. */
  readonly title: string;
  readonly description: string;
  readonly chapters: readonly CampaignChapter[];
  /** What `SetMissionAvailable` calls it, if it is one of the game's own. */
  readonly stockNumber?: number;
  readonly stored?: StoredMap;
  /** Any of its maps, whether or not a chapter starts it. */
  mapAt(path: string): MapChoice;
  /** Which of its maps is opened under this name. */
  pathOf(layerName: string): string | undefined;
}

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("\\") + 1);
}

export async function campaignIn(
  layer: FileLayer,
  source: ListedCampaign["source"],
): Promise<ListedCampaign> {
  const campaign = await loadCampaign(layer, ignoreWarnings);
  const { name, author, description, chapters } = campaign.info;
  const title = plainText(name).trim() || layer.name;
  if (campaign.maps.length === 0) throw new InputError(layer.name, "the campaign holds no map");
  const plain = campaign.maps.map((mapPath) => ({
    heading: "",
    title: mapPath,
    mapPath,
    visibleAtStart: false,
  }));
  return {
    key: `${title}\n${author}`,
    source,
    title,
    description,
    // One with no buttons is listed by its maps.
    chapters: chapters.length > 0 ? chapters : plain,
    mapAt: (path) => ({
      name: fileNameOf(path),
      isBuiltIn: false,
      open: () => openCampaignMap(campaign, path),
    }),
    pathOf: (layerName) =>
      campaign.maps.find((path) => pathKey(layerName) === pathKey(`${layer.name}: ${path}`)),
  };
}

/** `files` has an install mounted. */
export async function stockCampaignsIn(files: FileLayer): Promise<ListedCampaign[]> {
  const open = async (path: string) => {
    const map = await openNestedArchive(files, path);
    if (!map) throw new InputError(path, "your install holds no such map");
    return map;
  };
  return (await loadStockCampaigns(files)).map(({ number, name, heading, chapters }) => ({
    key: `stock/${number}`,
    source: "Your install",
    title: plainText(name),
    description: heading,
    chapters,
    stockNumber: number,
    mapAt: (path) => ({ name: fileNameOf(path), isBuiltIn: false, open: () => open(path) }),
    pathOf: (layerName) =>
      chapters.find(({ mapPath }) => pathKey(layerName).endsWith(pathKey(mapPath)))?.mapPath,
  }));
}

/** Their places in the list. */
export function openChaptersOf({ chapters }: ListedCampaign, { opened }: Progress): number[] {
  return chapters.flatMap(({ mapPath, visibleAtStart }, index) =>
    (opened.get(pathKey(mapPath)) ?? (visibleAtStart || index === 0)) ? index : [],
  );
}

/** A victory also opens the chapter that follows. */
export function noteVictory({ chapters }: ListedCampaign, path: string, { won, opened }: Progress): void {
  won.add(pathKey(path));
  const place = chapters.findIndex(({ mapPath }) => pathKey(mapPath) === pathKey(path));
  const next = place >= 0 ? chapters[place + 1] : undefined;
  if (next) opened.set(pathKey(next.mapPath), true);
}
