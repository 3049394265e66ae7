import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { resultOf } from "../../match/results.ts";
import { cacheState } from "../../script/natives/basics/game-caches.ts";
import type { Script } from "../../script/runtime/script.ts";
import type { ScreenMaker } from "../../ui/front/screen.ts";
import { type CampaignNews, campaignNews } from "../../ui/stage/departures.ts";
import { reportFailure, showError } from "../browser/message.ts";
import type { Front } from "../front/front.ts";
import { MapLibrary } from "../front/map-library.ts";
import type { Starter } from "../front/starter.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session/session.ts";
import { CampaignLibrary, type Mission } from "./campaign-library.ts";
import { CampaignScreen } from "./campaign-screen.ts";
import { noteVictory, openChaptersOf } from "./listed-campaign.ts";
import { type Progress, ProgressBook } from "./progress.ts";
import { browserProgress } from "./progress-store.ts";

type Change = (mission: Mission, progress: Progress) => void;

function changeFor(script: Script, news: CampaignNews): Change {
  if (news.kind === "cache") {
    const contents = cacheState(script).saved.get(news.name);
    return (_, { gameCaches }) => contents && gameCaches.set(news.name, contents);
  }
  return ({ campaign }, { opened }) => {
    const chapter = campaign.chapters[news.chapter];
    if (chapter && news.campaign === campaign.stockNumber) opened.set(pathKey(chapter.mapPath), news.isOpen);
  };
}

/** Starts missions, keeps what they achieve, and leads from each to the next. */
export class Campaigns {
  private readonly library: CampaignLibrary;
  private readonly book = new ProgressBook(browserProgress);
  /** All that is read of the progress waits for what has been noted. */
  private noting: Promise<unknown> = Promise.resolve();
  private latest: Mission | undefined;

  constructor(
    launcher: Launcher,
    front: Front,
    private readonly starter: Starter,
  ) {
    this.library = new CampaignLibrary(launcher);
    const screen: ScreenMaker = (context) =>
      new CampaignScreen(context, {
        library: this.library,
        maps: new MapLibrary(launcher),
        book: this.book,
        latest: () => this.noting.then(() => this.latest),
        play: (mission) => this.play(mission),
      });
    front.add({
      name: "campaign",
      describe: () => ({ label: "Campaign", detail: "New here? Learn the game in three missions" }),
      choose: ({ open }) => open(screen),
    });
    launcher.onStart((session) => this.follow(session));
  }

  /** Starts the map that a script has named. False if the match is no campaign's. */
  async changeLevel({ world }: Session, path: string): Promise<boolean> {
    const mission = await this.library.missionOf(world.sources.map);
    if (!mission) return false;
    this.note(world.sources.map, [(_, { opened }) => opened.set(pathKey(path), true)]);
    await this.play({ campaign: mission.campaign, path });
    return true;
  }

  private async play(mission: Mission): Promise<boolean> {
    const { campaign, path } = mission;
    await this.noting;
    const { progress } = await this.book.read(campaign);
    this.latest = mission;
    const carried = {
      gameCaches: new Map(progress.gameCaches),
      openChapters: openChaptersOf(campaign, progress),
    };
    return this.starter(campaign.mapAt(path), () => ({ armyUnits: 0, ...carried }));
  }

  private follow({ match, player, world, isReplay }: Session): void {
    const { script } = match;
    if (!script || isReplay) return;
    let hasWon = false;
    match.tickEnded.listen(() => {
      const changes = campaignNews.take(script.stage).map((news) => changeFor(script, news));
      if (!hasWon && resultOf(match, player) === "victory") {
        hasWon = true;
        changes.unshift(({ campaign, path }, progress) => noteVictory(campaign, path, progress));
      }
      if (changes.length > 0) this.note(world.sources.map, changes);
    });
  }

  private note(map: FileLayer, changes: readonly Change[]): void {
    const write = async () => {
      const mission = await this.library.missionOf(map);
      if (!mission) return;
      this.latest = mission;
      const fault = await this.book.change(mission.campaign, (progress) => {
        for (const change of changes) change(mission, progress);
      });
      if (fault) showError(fault);
    };
    this.noting = this.noting.then(() => reportFailure(write));
  }
}
