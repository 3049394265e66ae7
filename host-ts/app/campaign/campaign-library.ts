// The campaigns that can be played: the built-in one, those that were dropped, and an install's.
import { openNestedArchive } from "../../io/archive/mpq-archive.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { BUILT_IN_CAMPAIGN, isBuiltInMission } from "../../io/map/built-in.ts";
import { isCampaignsMap } from "../../io/map/campaign.ts";
import type { Launcher } from "../launcher.ts";
import { installedMap, namedMap } from "../maps/map-choice.ts";
import { openStoredMap, storedMaps } from "../maps/map-store.ts";
import { campaignIn, type ListedCampaign, stockCampaignsIn } from "./listed-campaign.ts";

const CAMPAIGN_FILE = /\.w3n$/i;
const MAP_ENDING = ".w3x";

export interface Mission {
  readonly campaign: ListedCampaign;
  readonly path: string;
}

export interface CampaignList {
  readonly campaigns: readonly ListedCampaign[];
  /** For each that cannot be read, its name and the cause. */
  readonly faults: readonly string[];
}

/** Its missions go by their built-in names, which is how a save knows to carry them whole. */
async function builtInCampaign(pack: FileLayer): Promise<ListedCampaign> {
  const layer = await openNestedArchive(pack, BUILT_IN_CAMPAIGN);
  if (!layer) throw new InputError(pack.name, "the built-in campaign is absent");
  return {
    ...(await campaignIn(layer, "Built-in")),
    key: "built-in/lantern",
    mapAt: (path) => namedMap(path.toLowerCase().replace(MAP_ENDING, "")),
    pathOf: (name) => (isBuiltInMission(name) ? name + MAP_ENDING : undefined),
  };
}

export class CampaignLibrary {
  constructor(private readonly launcher: Launcher) {}

  async list(): Promise<CampaignList> {
    const base = await this.launcher.baseFiles();
    const folder = this.launcher.current.install?.maps;
    const dropped = (await storedMaps()).filter(({ isCampaign }) => isCampaign);
    const loose = folder?.paths
      .filter((path) => CAMPAIGN_FILE.test(path))
      .map((path) => installedMap(folder, path));
    const readings = await Promise.allSettled([
      builtInCampaign(base.layers[0]),
      ...dropped.map(async (stored) => ({
        ...(await campaignIn(await openStoredMap(stored), "Yours")),
        stored,
      })),
      ...(loose ?? []).map(async (file) => campaignIn(await file.open(base), "Your install")),
      stockCampaignsIn(base),
    ]);
    return {
      campaigns: readings.flatMap((reading) => (reading.status === "fulfilled" ? reading.value : [])),
      faults: readings.flatMap((reading) =>
        reading.status === "rejected" ? String(reading.reason?.message) : [],
      ),
    };
  }

  /** However the map was opened: from the list, by a drop, by the page's address or from a save. */
  async missionOf(map: FileLayer): Promise<Mission | undefined> {
    const isWorthLooking = isBuiltInMission(map.name) || isCampaignsMap(map) || this.launcher.current.install;
    for (const campaign of isWorthLooking ? (await this.list()).campaigns : []) {
      const path = campaign.pathOf(map.name);
      if (path) return { campaign, path };
    }
    return undefined;
  }
}
