// The built-in campaign, as an ordinary .w3n.
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { BUILT_IN_CAMPAIGN, BUILT_IN_MISSIONS } from "../../host-ts/io/map/built-in.ts";
import type { CampaignInfo } from "../../host-ts/io/map/campaign-info.ts";
import { writeCampaignInfo } from "../maps/formats/write-campaign-info.ts";
import { packMap } from "../maps/map-members.ts";
import { FERRY } from "./ferry.ts";
import { HEARTH } from "./hearth.ts";
import { designMission } from "./mission.ts";
import { SIEGE } from "./siege.ts";

const BY_NAME = { hearth: HEARTH, ferry: FERRY, siege: SIEGE };
const MISSIONS = BUILT_IN_MISSIONS.map((name) => ({ path: `${name}.w3x`, mission: BY_NAME[name] }));
const NEEDS_EXPANSION = 2;
const NONE = -1;

const INFO: CampaignInfo = {
  version: 1,
  saveCount: 1,
  editorVersion: 6059,
  name: "The Lantern Road",
  difficulty: "Easy",
  author: "Warflow",
  description:
    "A warden is sent to deal with a few bandits, and learns what they are running from. " +
    "Three missions that teach the game, from five peasants to a siege of thousands.",
  flags: NEEDS_EXPANSION,
  background: NONE,
  backgroundModel: "",
  previewImage: "",
  ambientSound: NONE,
  ambientSoundPath: "",
  fog: { style: 0, start: 3000, end: 5000, density: 0.5, color: [0, 0, 0, 255] },
  interfaceRace: 0,
  backgroundEdition: 0,
  chapters: MISSIONS.map(({ path, mission }, index) => ({
    visibleAtStart: index === 0,
    heading: mission.heading,
    title: mission.plan.name,
    mapPath: path,
  })),
  mapPaths: MISSIONS.map(({ path }) => path),
};

export function buildCampaign(): Map<string, Uint8Array> {
  const maps = MISSIONS.map(({ path, mission }) => [path, packMap(designMission(mission))] as const);
  const members = new Map([["war3campaign.w3f", writeCampaignInfo(INFO)], ...maps]);
  return new Map([[BUILT_IN_CAMPAIGN, writeArchive(members)]]);
}
