import { checkSize } from "../../io/bytes/size-limit.ts";
import type { Folder } from "../../io/files/folder.ts";
import {
  ADDON_SIZE_LIMIT,
  type AddonFiles,
  readAddonFolder,
  readAddonZip,
} from "../../ui/addons/addon-files.ts";
import type { AddonHost } from "../../ui/addons/addon-host.ts";
import { readBuiltInAddons } from "../../ui/addons/built-in-addons.ts";
import { watchGame } from "../../ui/addons/watch-game.ts";
import { describeError } from "../browser/dom.ts";
import { reportFailure, showError, showNote } from "../browser/message.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session/session.ts";
import { AddonDialog } from "./addon-dialog.ts";
import { forgetAddon, recallAddons, rememberAddon, rememberSwitch, variableStore } from "./addon-store.ts";

async function readZipFile(file: File): Promise<AddonFiles> {
  checkSize(file.name, file.size, ADDON_SIZE_LIMIT);
  return readAddonZip(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Keeps the player's addons, and runs those that are on in each match. */
export class AddonManager {
  private builtIn: AddonFiles[] = [];
  private readonly dropped: Map<string, AddonFiles>;
  private readonly switchedOn: Set<string>;
  private readonly dialog = new AddonDialog({
    add: (source) => this.add(source),
    setOn: (name, isOn) => this.enqueue(() => this.setOn(name, isOn)),
    remove: (name) => this.enqueue(() => this.remove(name)),
  });
  private session: Session | undefined;
  private host: AddonHost | undefined;
  /** Changes wait their turn, since each may have to fetch code or read storage. */
  private queue = Promise.resolve();

  static async open(launcher: Launcher): Promise<AddonManager> {
    const { addons, switchedOn } = await recallAddons();
    return new AddonManager(launcher, addons, switchedOn);
  }

  private constructor(launcher: Launcher, addons: AddonFiles[], switchedOn: string[]) {
    this.dropped = new Map(addons.map((addon) => [addon.name, addon]));
    this.switchedOn = new Set(switchedOn);
    launcher.onStart((session) => this.enqueue(() => this.attach(session)));
    window.addEventListener("pagehide", () => this.host?.unloadAll());
    // A tab in the background may be discarded with no further event.
    document.addEventListener("visibilitychange", () => this.host?.saveAll());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.enqueue(() => this.loadAll()));
  }

  showDialog(): Promise<void> {
    return this.enqueue(async () => this.dialog.open());
  }

  async add(source: Folder | File): Promise<void> {
    const addon = await (source instanceof File ? readZipFile(source) : readAddonFolder(source));
    await this.enqueue(async () => {
      this.dropped.set(addon.name, addon);
      this.switchedOn.add(addon.name);
      await this.load(addon);
      const { stopped = false, faults = [] } = this.host?.statusOf(addon.name) ?? {};
      if (faults.length === 0) showNote(`The addon ${addon.title} is on. Addons, at the top, lists it.`);
      else
        showError(`The addon ${addon.title} ${stopped ? "was stopped" : "is on, with faults"}: ${faults[0]}`);
      await this.remembering(addon.name, async () => {
        await rememberAddon(addon);
        await rememberSwitch(addon.name, true);
      });
    });
  }

  /** False if no addon is on. */
  tell(line: string): boolean {
    if (!this.host || this.switchedOn.size === 0) return false;
    this.host.submit(line);
    return true;
  }

  /** A dropped addon takes the place of a built-in one of its name. */
  private get all(): AddonFiles[] {
    return [...this.builtIn.filter(({ name }) => !this.dropped.has(name)), ...this.dropped.values()];
  }

  private enqueue(change: () => Promise<unknown>): Promise<void> {
    this.queue = this.queue.then(() => reportFailure(change)).then(() => this.showList());
    return this.queue;
  }

  private async attach(session: Session): Promise<void> {
    this.host?.unloadAll();
    this.host = undefined;
    this.session = session;
    // The pack alone, so that a map cannot pass its own code off as a built-in addon.
    this.builtIn = await readBuiltInAddons(session.world.files.layers[0]);
    await this.loadAll();
  }

  private async loadAll(): Promise<void> {
    for (const addon of this.all) if (this.switchedOn.has(addon.name)) await this.load(addon);
  }

  private async load(addon: AddonFiles): Promise<void> {
    const { session } = this;
    if (!session) return;
    const { AddonHost } = await import("../../ui/addons/addon-host.ts");
    this.host ??= new AddonHost({
      tree: session.ui.tree,
      art: session.ui.addonArt,
      game: watchGame(session.match.game, session.player, session.controls.selection),
      variables: variableStore,
    });
    await this.host.load(addon);
  }

  private async setOn(name: string, isOn: boolean): Promise<void> {
    const addon = this.all.find((candidate) => candidate.name === name);
    if (isOn && addon) {
      this.switchedOn.add(name);
      await this.load(addon);
    } else {
      this.switchedOn.delete(name);
      this.host?.unload(name);
    }
    await this.remembering(name, () => rememberSwitch(name, isOn));
  }

  private async remove(name: string): Promise<void> {
    this.host?.unload(name);
    this.dropped.delete(name);
    this.switchedOn.delete(name);
    await this.remembering(name, () => forgetAddon(name));
  }

  private async remembering(name: string, store: () => Promise<void>): Promise<void> {
    try {
      await store();
    } catch (error) {
      showError(
        `${name}: the browser could not store the change (${describeError(error)}), so it lasts for this visit.`,
      );
    }
  }

  private showList(): void {
    this.dialog.list(
      this.all.map((addon) => ({
        label: addon,
        isBuiltIn: !this.dropped.has(addon.name),
        isOn: this.switchedOn.has(addon.name),
        ...(this.host?.statusOf(addon.name) ?? { stopped: false, faults: [], commands: [] }),
      })),
    );
  }
}
