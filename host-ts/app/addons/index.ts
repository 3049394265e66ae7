import type { Folder } from "../../io/files/folder.ts";
import { byId } from "../browser/dom.ts";
import { reportFailure } from "../browser/message.ts";
import type { Launcher } from "../launcher.ts";
import type { AddonManager } from "./addon-manager.ts";
import { anyAddonIsOn } from "./addon-store.ts";

/** The page's way in to addons. Their code is fetched only once one is on, dropped or asked about. */
export class Addons {
  private manager: Promise<AddonManager> | undefined;
  private opened: AddonManager | undefined;

  constructor(private readonly launcher: Launcher) {
    byId("addons-button").onclick = () => reportFailure(async () => (await this.open()).showDialog());
    void reportFailure(async () => {
      if (await anyAddonIsOn()) await this.open();
    });
  }

  /** A folder or a zip. Throws `InputError` if it is not an addon. */
  async add(source: Folder | File): Promise<void> {
    await (await this.open()).add(source);
  }

  /** A line typed in chat. False if no addon is running to hear it. */
  tell(line: string): boolean {
    return this.opened?.tell(line) ?? false;
  }

  private open(): Promise<AddonManager> {
    this.manager ??= import("./addon-manager.ts").then(async ({ AddonManager }) => {
      this.opened = await AddonManager.open(this.launcher);
      return this.opened;
    });
    return this.manager;
  }
}
