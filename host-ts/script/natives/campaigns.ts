// What a mission tells its campaign, and the ferry that Warflow's own campaign runs.
import { startFerry } from "../../game/cargo/ferry.ts";
import { campaignNews } from "../../ui/stage/departures.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL } from "../runtime/kinds.ts";
import { moot, native, type Subject } from "../runtime/native.ts";
import type { Script } from "../runtime/script.ts";
import { defineScriptState } from "../runtime/state.ts";
import { UNIT } from "../runtime/widget-kinds.ts";
import { type CacheContents, cacheState } from "./basics/game-caches.ts";

const NO_FILMS = "Warflow plays no films.";
const ONE_LOOK = "The list of campaigns has one look.";

/** What a mission takes over from those before it. */
export interface CampaignStart {
  /** By name, in lower case. */
  readonly gameCaches?: ReadonlyMap<string, CacheContents>;
  /** The places, in the campaign's list, of the chapters that can be chosen. */
  readonly openChapters?: readonly number[];
}

const openChapters = defineScriptState("openChapters", () => new Set<number>());

export function joinCampaign(script: Script, start: CampaignStart): void {
  for (const [name, contents] of start.gameCaches ?? []) cacheState(script).saved.set(name, contents);
  for (const chapter of start.openChapters ?? []) openChapters(script).add(chapter);
}

export const campaigns: Subject = {
  title: "Campaigns",
  natives: {
    SetCustomCampaignButtonVisible: native([INTEGER, BOOLEAN], NOTHING, (script, chapter, isOpen) => {
      if (isOpen) openChapters(script).add(chapter);
      else openChapters(script).delete(chapter);
      campaignNews.give(script.stage, { kind: "chapter", chapter, isOpen });
    }),
    GetCustomCampaignButtonVisible: native([INTEGER], BOOLEAN, (script, chapter) =>
      openChapters(script).has(chapter),
    ),
    SetMissionAvailable: native(
      [INTEGER, INTEGER, BOOLEAN],
      NOTHING,
      ({ stage }, campaign, chapter, isOpen) =>
        campaignNews.give(stage, { kind: "chapter", campaign, chapter, isOpen }),
    ),
    SetCampaignAvailable: moot([INTEGER, BOOLEAN], "Every campaign can be begun from the start."),
    SetTutorialCleared: moot([BOOLEAN], "No campaign waits for the tutorial."),
    SetOpCinematicAvailable: moot([INTEGER, BOOLEAN], NO_FILMS),
    SetEdCinematicAvailable: moot([INTEGER, BOOLEAN], NO_FILMS),
    SetCampaignMenuRace: moot([enumerated("race")], ONE_LOOK),
    SetCampaignMenuRaceEx: moot([INTEGER], ONE_LOOK),
    ForceCampaignSelectScreen: moot([], "Leaving a mission leads to the main menu, which has the campaigns."),
    WarflowStartFerry: native(
      [UNIT, REAL, REAL, REAL, REAL, REAL],
      NOTHING,
      ({ game }, transport, x, y, farX, farY, wait) => {
        const stops = [
          { x, y, wait },
          { x: farX, y: farY, wait },
        ];
        startFerry(game, { kind: "ferry", player: game.units.ownerOf(transport), transport, stops });
      },
    ),
  },
};
