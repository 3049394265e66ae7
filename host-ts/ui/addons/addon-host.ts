import type { LuaValue } from "../../lua/values.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import type { FrameTree } from "../frames/tree.ts";
import type { AddonArt } from "./addon-art.ts";
import { AddonConsole } from "./addon-console.ts";
import type { AddonFiles } from "./addon-files.ts";
import type { AddonGame } from "./addon-game.ts";
import { RunningAddon, type VariableStore } from "./running-addon.ts";

/** How often resources and the selection are looked at for changes. */
const POLL_SECONDS = 0.1;
const FAULT_COLOR = "|cfff08a76";

export interface AddonHostOptions {
  readonly tree: FrameTree;
  readonly game: AddonGame;
  readonly art: AddonArt;
  readonly variables: VariableStore;
}

/**
 * The addons of one match. They run as the frame tree's time advances, never inside a tick.
 * It brings fengari with it: load this module with `import()`.
 */
export class AddonHost {
  private readonly running = new Map<string, RunningAddon>();
  /** Of the latest load of each, by name. */
  private readonly faults = new Map<string, string[]>();
  private readonly stopped = new Set<string>();
  private readonly console: AddonConsole;
  private readonly lastSeen = new Map<string, string>();
  private sincePoll = 0;
  /** Negative, so that addons' frame names never meet those of the HUD or a map. */
  private nextContext = -1;

  constructor(private readonly options: AddonHostOptions) {
    this.console = new AddonConsole(options.tree, (line) => this.submit(line));
    options.tree.uiParent.on("update", (elapsed) => this.update(elapsed));
  }

  /** In place of any addon of the same name. */
  async load(addon: AddonFiles): Promise<void> {
    const { name } = addon;
    this.unload(name);
    this.faults.set(name, []);
    this.console.setShown(true);
    // What happened before now is for the addons that were there to see it.
    this.deliverTallies();
    const running = new RunningAddon(addon, {
      ...this.options,
      context: this.nextContext--,
      warn: (message) => this.fault(name, message),
      print: (line) => this.console.print(line),
    });
    this.running.set(name, running);
    this.options.art.layers.add(running.files);
    await running.load();
    this.removeHalted();
  }

  unload(name: string): void {
    this.remove(name);
    this.stopped.delete(name);
    this.faults.delete(name);
    this.console.setShown(this.faults.size > 0);
  }

  unloadAll(): void {
    for (const name of [...this.faults.keys()]) this.unload(name);
  }

  saveAll(): void {
    for (const running of this.running.values()) running.save();
  }

  statusOf(name: string): { stopped: boolean; faults: readonly string[]; commands: string[] } {
    const commands = this.running.get(name)?.runtime.slashWords ?? [];
    return { stopped: this.stopped.has(name), faults: this.faults.get(name) ?? [], commands };
  }

  /** A line that the player typed: a slash command, or else chat for addons to hear. */
  submit(line: string): void {
    const runtimes = [...this.running.values()].map(({ runtime }) => runtime);
    if (!line.startsWith("/")) {
      if (line.trim() !== "") this.raise("CHAT_MESSAGE", line);
    } else if (!runtimes.some((runtime) => runtime.runSlashCommand(line))) {
      const words = runtimes.flatMap((runtime) => runtime.slashWords);
      this.console.print(escapeMarkup(`No such command. There are: ${words.join(" ") || "none"}`));
    }
  }

  private update(elapsedSeconds: number): void {
    this.removeHalted();
    if (this.running.size === 0) return;
    this.deliverTallies();
    this.sincePoll += elapsedSeconds;
    if (this.sincePoll < POLL_SECONDS) return;
    this.sincePoll = 0;
    const { game } = this.options;
    this.raiseOnChange("RESOURCES_CHANGED", () => [game.resources(), game.food()]);
    this.raiseOnChange("SELECTION_CHANGED", () => game.selection().map(({ id, count }) => [id, count]));
  }

  private deliverTallies(): void {
    for (const { event, subject, count } of this.options.game.takeTallies())
      this.raise(event, subject, count);
  }

  /** Looks only if some addon listens, since summing a large selection is not free. */
  private raiseOnChange(event: string, look: () => unknown): void {
    if (![...this.running.values()].some(({ runtime }) => runtime.listensTo(event))) return;
    const seen = JSON.stringify(look());
    if (seen !== this.lastSeen.get(event)) this.raise(event);
    this.lastSeen.set(event, seen);
  }

  private raise(event: string, ...values: LuaValue[]): void {
    for (const { runtime } of this.running.values()) runtime.raise(event, ...values);
  }

  /** A halted addon's frames would be dead, and might cover the screen. */
  private removeHalted(): void {
    for (const [name, { runtime, addon }] of this.running) {
      if (!runtime.halted) continue;
      this.remove(name);
      this.stopped.add(name);
      this.console.print(FAULT_COLOR + escapeMarkup(`${addon.title} is off until the next match.`));
    }
  }

  private remove(name: string): void {
    const running = this.running.get(name);
    if (!running) return;
    running.unload();
    this.options.art.layers.delete(running.files);
    this.running.delete(name);
  }

  private fault(name: string, message: string): void {
    const faults = this.faults.get(name);
    if (!faults || faults.includes(message)) return;
    faults.push(message);
    this.console.print(FAULT_COLOR + escapeMarkup(message));
  }
}
