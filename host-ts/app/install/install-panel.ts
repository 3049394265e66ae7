import type { Warn } from "../../io/bytes/input-error.ts";
import { byId } from "../browser/dom.ts";
import { reportFailure, showNote } from "../browser/message.ts";
import type { Launcher } from "../launcher.ts";
import { type FoundInstall, forgetInstall, type Install, pickInstall } from "./index.ts";

const NO_INSTALL =
  "Warflow is playing with its own art and numbers. If you own Warcraft III, it can use the game's instead.";

/** The dialog that mounts the user's own game files, and says what was found. */
export class InstallPanel {
  private readonly unlockButton = byId("unlock-install");
  private readonly forgetButton = byId("forget-install");

  constructor(
    private readonly launcher: Launcher,
    private found: FoundInstall,
    warn: Warn,
  ) {
    byId("pick-install").onclick = () => reportFailure(async () => this.use(await pickInstall(warn)));
    this.unlockButton.onclick = () =>
      reportFailure(async () =>
        this.use(this.found.state === "locked" ? await this.found.unlock() : undefined),
      );
    this.forgetButton.onclick = () => reportFailure(() => this.forget());
  }

  /** Restarts the match, or the battle behind the menu, with it. */
  async use(install: Install | undefined): Promise<void> {
    if (!install) return;
    this.found = { state: "remembered", install };
    if (await this.launcher.mount(install)) showNote(install.summary);
  }

  open(): void {
    this.refresh();
    byId<HTMLDialogElement>("install-dialog").showModal();
  }

  private refresh(): void {
    const { found } = this;
    byId("install-status").textContent = this.launcher.current.install?.summary ?? NO_INSTALL;
    this.unlockButton.hidden = found.state !== "locked";
    this.unlockButton.textContent = found.state === "locked" ? `Use ${found.name} again` : "";
    this.forgetButton.hidden = found.state === "none" || found.state === "served";
  }

  private async forget(): Promise<void> {
    await forgetInstall();
    this.found = { state: "none" };
    if (this.launcher.current.install) await this.launcher.mount(undefined);
    this.refresh();
  }
}
