import type { ScreenMaker } from "../../ui/front/screen.ts";
import { DEFAULT_MAP, DEFAULT_UNITS } from "../../ui/play-settings.ts";
import { byId, formatCount } from "../dom.ts";
import type { Launcher } from "../launcher.ts";
import { namedMap } from "../map-choice.ts";
import type { PageOptions } from "../options.ts";
import type { Front } from "./front.ts";

/** The way between matches and the main menu, which has a battle going on behind it. */
export class Home {
  private readonly backdropUnits: number;

  constructor(
    private readonly launcher: Launcher,
    private readonly front: Front,
    private readonly options: PageOptions,
  ) {
    this.backdropUnits = Math.min(options.settings.armyUnits || DEFAULT_UNITS, DEFAULT_UNITS);
    front.add({
      name: "play",
      describe: () => ({
        label: "Lead this battle",
        detail: `${formatCount(this.backdropUnits)} units. You command the red army`,
      }),
      choose: () => this.takeOver(),
    });
  }

  /** The match that the address or the command line names; failing that, the main menu. */
  async begin(): Promise<void> {
    if (this.options.opensMenu || !(await this.launcher.start())) await this.leaveMatch();
  }

  /** Ends the match, and shows the main menu or these screens of it. */
  async leaveMatch(...path: ScreenMaker[]): Promise<void> {
    const { launcher, front } = this;
    launcher.quit();
    const { seed, threads } = this.options.settings;
    const settings = { seed, threads, armyUnits: this.backdropUnits };
    const started = launcher.startBackdrop({ map: namedMap(DEFAULT_MAP), settings });
    await front.open(...path);
    byId("loading").hidden = true;
    await started;
  }

  private async takeOver(): Promise<void> {
    const { launcher, front } = this;
    await launcher.settled;
    if (!launcher.session) return;
    launcher.isBackdrop = false;
    front.close();
  }
}
