import { TICKS_PER_SECOND } from "../../core/published.ts";
import { scoreCardOf } from "../../ui/front/score-card.ts";
import { type LastMatch, ScoreScreen } from "../../ui/front/score-screen.ts";
import type { EntryName, EntryWords, ScreenMaker } from "../../ui/front/screen.ts";
import { DEFAULT_MAP, DEFAULT_UNITS } from "../../ui/play-settings.ts";
import { mapTitle } from "../../ui/wording/map-texts.ts";
import { byId, formatCount } from "../browser/dom.ts";
import type { Launch, Launcher } from "../launcher.ts";
import { namedMap } from "../maps/map-choice.ts";
import type { PageOptions } from "../options.ts";
import { ENEMY_ARMY, OWN_ARMY, type Session } from "../session/session.ts";
import { contendersOf } from "./contenders.ts";
import type { Front } from "./front.ts";

/** Of the units that a side began with: with fewer, the battle behind the menu is not worth leading, or watching. */
const SHARE_TO_LEAD = 0.7;
const SHARE_TO_WATCH = 0.03;
const TICKS_BETWEEN_LOOKS = 4 * TICKS_PER_SECOND;

function weakerShare({ match, settings }: Session): number {
  const { players } = match.game;
  return Math.min(players[OWN_ARMY].alive, players[ENEMY_ARMY].alive) / (settings.armyUnits / 2);
}

/** Apart from its caller, so that it holds on to nothing of the match itself. */
function replayOf(launcher: Launcher, { map, settings }: Launch): () => unknown {
  return () => launcher.start({ map, settings });
}

/** The way between matches and the main menu, which has a battle going on behind it. */
export class Home {
  private readonly backdropUnits: number;
  private backdrops = 0;
  private lastMatch: LastMatch | undefined;
  private readonly scoreScreen: ScreenMaker = (context) => new ScoreScreen(context, () => this.lastMatch);
  /** Of a match that waits behind the menu. */
  private wasPaused = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly front: Front,
    private readonly options: PageOptions,
  ) {
    this.backdropUnits = Math.min(options.settings.armyUnits || DEFAULT_UNITS, DEFAULT_UNITS);
    front.add({ name: "play", describe: () => this.describePlay(), choose: () => this.play() });
    byId("map-button").onclick = () => this.visitMenu();
    byId("banner-scores").onclick = () => this.showScores();
    launcher.onStart((session) => {
      if (launcher.isBackdrop) session.match.tickEnded.listen(() => this.watchBackdrop(session));
    });
  }

  /** The match that the address or the command line names; failing that, the main menu. */
  async begin(): Promise<void> {
    if (this.options.opensMenu || !(await this.launcher.start())) await this.leaveMatch();
  }

  /** Ends the match, and shows the main menu or these screens of it. */
  async leaveMatch(...path: ScreenMaker[]): Promise<void> {
    const quitting = this.launcher.quit();
    const started = this.startBackdrop();
    await quitting;
    await this.front.open(...path);
    byId("loading").hidden = true;
    await started;
  }

  /** Ends the match, and shows how it went. */
  showScores(): Promise<void> {
    const { launcher } = this;
    const { session, current } = launcher;
    if (!session) return this.leaveMatch();
    const card = scoreCardOf(
      session.match.game,
      contendersOf(session),
      session.player,
      mapTitle(session.world.map),
    );
    this.lastMatch = { card, playAgain: replayOf(launcher, current) };
    return this.leaveMatch(this.scoreScreen);
  }

  /** Shows the main menu, or what one of its entries leads to, while the match waits. */
  async visitMenu(entry?: EntryName): Promise<void> {
    const { session } = this.launcher;
    this.wasPaused = session?.paused ?? false;
    if (session) session.paused = true;
    await this.front.open();
    if (entry) this.front.choose(entry);
  }

  private startBackdrop(): Promise<boolean> {
    const { seed, threads } = this.options.settings;
    const settings = { seed: (seed + this.backdrops++) >>> 0, threads, armyUnits: this.backdropUnits };
    return this.launcher.startBackdrop({ map: namedMap(DEFAULT_MAP), settings });
  }

  private watchBackdrop(session: Session): void {
    const { launcher } = this;
    if (session.match.tick % TICKS_BETWEEN_LOOKS !== 0 || !launcher.isBackdrop || launcher.isBusy) return;
    if (weakerShare(session) < SHARE_TO_WATCH) void this.startBackdrop();
  }

  private describePlay(): EntryWords {
    const { session, isBackdrop } = this.launcher;
    if (session && !isBackdrop) return { label: "Back to the match", detail: mapTitle(session.world.map) };
    return {
      label: "Lead this battle",
      detail: `${formatCount(this.backdropUnits)} units. You command the red army`,
    };
  }

  private async play(): Promise<void> {
    const { launcher, front } = this;
    await launcher.settled;
    const { session, isBackdrop } = launcher;
    if (!session || (isBackdrop && weakerShare(session) < SHARE_TO_LEAD)) {
      await launcher.start();
      return;
    }
    if (!isBackdrop) session.paused = this.wasPaused;
    launcher.isBackdrop = false;
    front.close();
  }
}
