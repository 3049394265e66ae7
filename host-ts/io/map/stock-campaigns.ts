// The game's own campaigns are no .w3n files. A profile text lists them, and their maps lie in the game's archives.
// [Index] has CampaignList, and each campaign's section has Header and Name. A mission is either
// Mission0="heading","title","path", or in the older form Title0="heading", Mission0="title" and File0="bare name".
import type { FileLayer } from "../files/file-layer.ts";
import { readWithin } from "../files/read-within.ts";
import { TABLE_SIZE_LIMIT } from "../tables/limits.ts";
import { type Profile, readProfile, sectionsNamed, splitProfileList } from "../tables/profile.ts";
import type { CampaignChapter } from "./campaign-info.ts";

/** With the number that scripts give the first campaign of each. */
const LISTS = [
  ["UI\\CampaignStrings.txt", 0],
  ["UI\\CampaignStrings_exp.txt", 5],
] as const;
/** For a list with no index. */
const FIRST_CAMPAIGNS = "Tutorial,Human,Undead,Orc,NightElf";

export interface StockCampaign {
  readonly number: number;
  readonly name: string;
  readonly heading: string;
  readonly chapters: readonly CampaignChapter[];
}

function readCampaign(profile: Profile, section: string, number: number): StockCampaign {
  const [entries] = sectionsNamed(profile, section);
  const listAt = (key: string) => splitProfileList(entries?.get(key) ?? "");
  const chapters: CampaignChapter[] = [];
  for (let place = 0; entries?.has(`mission${place}`); place++) {
    const [mission, [file]] = [listAt(`mission${place}`), listAt(`file${place}`)];
    const [heading = "", title = "", mapPath = ""] = file
      ? [listAt(`title${place}`)[0], mission[0], `Maps\\Campaign\\${file}.w3m`]
      : mission;
    chapters.push({ heading, title, mapPath, visibleAtStart: place === 0 });
  }
  return { number, name: listAt("name")[0] || section, heading: listAt("header")[0], chapters };
}

/** Those that have a map in these files. */
export async function loadStockCampaigns(files: FileLayer): Promise<StockCampaign[]> {
  const campaigns: StockCampaign[] = [];
  for (const [path, firstNumber] of LISTS) {
    const bytes = await readWithin(files, path, TABLE_SIZE_LIMIT);
    if (!bytes) continue;
    const profile = readProfile(bytes, path);
    const sections = splitProfileList(
      sectionsNamed(profile, "Index")[0]?.get("campaignlist") ?? FIRST_CAMPAIGNS,
    );
    campaigns.push(...sections.map((section, index) => readCampaign(profile, section, firstNumber + index)));
  }
  return campaigns.filter(({ chapters }) => chapters.some(({ mapPath }) => files.has(mapPath)));
}
