import { ThreadFailure } from "../../core/stepper.ts";
import { InputError, ignoreWarnings } from "../../io/bytes/input-error.ts";
import { mapToPlay } from "../../io/map/campaign.ts";
import type { MapFinder } from "../../match/saves/origin.ts";
import type { StoredMatch } from "../../match/saves/stored-match.ts";
import type { MenuContext, Shell } from "../../ui/dialogs/context.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import { type EntryWords, type ScreenMaker, screenEntry } from "../../ui/front/screen.ts";
import { mapTitle } from "../../ui/wording/map-texts.ts";
import { describeError } from "../browser/dom.ts";
import { download } from "../browser/download.ts";
import { reportFailure, showError, showNote } from "../browser/message.ts";
import type { Front } from "../front/front.ts";
import type { Launcher } from "../launcher.ts";
import { namedMap } from "../maps/map-choice.ts";
import { findStoredMap } from "../maps/map-store.ts";
import type { Session } from "../session/session.ts";
import { importedSlot, readStoredFile } from "./files.ts";
import { type Journal, journalAfter } from "./journal.ts";
import { Keeper, newId } from "./keeper.ts";
import { takePicture } from "./pictures.ts";
import { ReplayBar } from "./replay-bar.ts";
import { asDialog, createSaveScreen, createShelfScreen, type Saver, type Shelf } from "./screens.ts";
import { clockOf } from "./slot-browser.ts";
import { listSlots, readSlotFile, sweepUnneededMaps, writeSlot } from "./slot-store.ts";
import { newestFirst, type Slot, slotToContinue } from "./slots.ts";
import { StoredLaunch } from "./stored-launch.ts";
import { restoreView } from "./view.ts";
import { type Place, Watching } from "./watching.ts";

const NOTE_SECONDS = 3;
/** A match that loses a worker again within this long is left stopped, since the match itself may be the cause. */
const LEAST_MS_BETWEEN_RECOVERIES = 60_000;

/** The page's saves and replays: it keeps each match that is played, and opens those that are stored. */
export class Saves implements Shelf {
  /** Of the session on the page, if that is a replay. */
  watching?: Watching;
  private keeper?: Keeper;
  private writes: Promise<unknown> = Promise.resolve();
  private recoveredMs = -Infinity;
  private readonly working = new Set<Promise<unknown>>();
  private readonly loadScreen: ScreenMaker = (context) => createShelfScreen(context, this, "saves");

  constructor(
    private readonly launcher: Launcher,
    front: Front,
    private readonly threads: number,
  ) {
    front.add({ name: "continue", describe: () => this.describeContinue(), choose: () => this.carryOn() });
    front.add(screenEntry("load", { label: "Load" }, this.loadScreen));
    front.add(
      screenEntry("replays", { label: "Replays" }, (context) => createShelfScreen(context, this, "replays")),
    );
    document.addEventListener("visibilitychange", () => document.hidden && this.keeper?.secure());
    // A hidden page plays on, so it has more to note when it closes.
    window.addEventListener("pagehide", () => this.keeper?.secure());
    void sweepUnneededMaps();
  }

  /** Resolves once all that has been begun is done. */
  async whenSettled(): Promise<void> {
    while (this.working.size > 0) await Promise.all(this.working);
    await this.writes;
  }

  /** As a session starts. Gives what its game menu can offer. */
  attach(session: Session, shell: Shell): MenuContext["saveDialogs"] {
    const { resumption } = this.launcher.current;
    const launch = resumption instanceof StoredLaunch ? resumption : undefined;
    const attempt = (action: () => unknown) => this.attempt(action);
    if (launch) restoreView(session.controls, launch.view);
    session.controls.onKey("quickLoad", () => attempt(() => this.quickLoad()));
    const load = asDialog(this.loadScreen, attempt);
    if (launch?.playback) this.watch(session, launch, shell);
    else this.keep(session, launch);
    session.ending.listen(() => {
      this.keeper = undefined;
      this.watching = undefined;
    });
    if (session.isReplay) return { load };
    session.controls.onKey("quickSave", () => attempt(() => this.save(session)));
    const saver: Saver = {
      suggestedName: () => `${mapTitle(session.world.map)} ${clockOf(session.match)}`,
      picture: () => takePicture(session),
      saveAs: (name) => this.save(session, name),
    };
    return { load, save: asDialog((context) => createSaveScreen(context, this, saver), attempt) };
  }

  async list(): Promise<Slot[]> {
    await this.writes;
    return listSlots();
  }

  /** Only "Continue" and an autosave take up a journal: a save that the player made stands where it was made. */
  async open(
    slot: Slot,
    journal: Journal | undefined = slot.kind === "auto" ? journalAfter(slot) : undefined,
  ): Promise<boolean> {
    const stored = await readStoredFile(slot.name, await readSlotFile(slot));
    return this.start(new StoredLaunch(stored, { findMap: findStoredMap, slot, journal }));
  }

  async importFile(file: File): Promise<Slot> {
    return this.add(await readStoredFile(file.name, file), file);
  }

  /** If it does play, it is kept for later visits. */
  async playFile(file: File): Promise<void> {
    const stored = await readStoredFile(file.name, file);
    const copy = new Blob([await file.arrayBuffer()]);
    if (!(await this.start(new StoredLaunch(stored, { findMap: findStoredMap })))) return;
    await this.add(stored, copy).catch((error) => showNote(describeError(error)));
  }

  /** The file that `warflow play` serves, with its map. Resolves to false after showing why it failed. */
  async playServed(address: string, mapAddress: string): Promise<boolean> {
    const { launcher } = this;
    const { name } = namedMap(address);
    const findMap: MapFinder = async function* () {
      yield mapToPlay(await namedMap(mapAddress).open(await launcher.baseFiles()), ignoreWarnings);
    };
    const started = download(address, name)
      .then((bytes) => readStoredFile(name, new Blob([bytes.slice()])))
      .then((stored) => this.start(new StoredLaunch(stored, { findMap })));
    this.attempt(() => started);
    return started.catch(() => false);
  }

  attempt(action: () => unknown): void {
    const work = reportFailure(async () => action()).finally(() => this.working.delete(work));
    this.working.add(work);
  }

  private async start(launch: StoredLaunch): Promise<boolean> {
    return this.launcher.start(await launch.toLaunch(this.threads));
  }

  private track = (write: () => Promise<void>): Promise<void> => {
    const result = this.writes.then(write);
    this.writes = result.catch(() => undefined);
    return result;
  };

  private async add(stored: StoredMatch, file: Blob): Promise<Slot> {
    try {
      const slot = importedSlot(stored, file.size, await this.list());
      await this.track(async () => writeSlot(slot, new Blob([await file.arrayBuffer()])));
      return slot;
    } catch (error) {
      throw new InputError(stored.file, `it could not be kept: ${describeError(error)}`);
    }
  }

  private keep(session: Session, launch: StoredLaunch | undefined): void {
    const slot = launch?.circumstances.slot;
    const loaded = launch &&
      slot && { turn: launch.storedTurn, savedMs: slot.savedMs, journal: launch.circumstances.journal };
    const begin = () => {
      this.keeper = new Keeper(session, slot?.series ?? newId(), this.track, loaded);
    };
    session.failed.listen((error) => {
      if (error instanceof ThreadFailure) this.attempt(() => this.recover(session));
    });
    if (!this.launcher.isBackdrop) begin();
    // The battle behind the menu is kept from when the player takes it over.
    else
      session.match.tickEnded.listen(() => {
        if (!this.keeper && !this.launcher.isBackdrop && this.launcher.session === session) begin();
      });
  }

  /** From the last save and the commands since, on new workers. */
  private async recover(session: Session): Promise<void> {
    const { keeper, launcher } = this;
    if (!keeper || performance.now() < this.recoveredMs + LEAST_MS_BETWEEN_RECOVERIES) return;
    keeper.secure();
    const slot = newestFirst(await this.list()).find(
      (one) => one.series === keeper.series && journalAfter(one),
    );
    if (!slot || launcher.session !== session || launcher.isBusy) return;
    const isOpen = await this.open(slot, journalAfter(slot));
    this.recoveredMs = performance.now();
    if (isOpen) showNote("A simulation thread failed. The match goes on from where it stood.");
  }

  private watch(session: Session, { stored, playback, circumstances }: StoredLaunch, shell: Shell): void {
    if (!playback) return;
    // With no map named, the launcher keeps the world that it has.
    const reopen = (place: Place) =>
      this.launcher.start({ resumption: new StoredLaunch(stored, { ...circumstances, place }) });
    this.watching = new Watching(session, playback, reopen, (error) => showError(describeError(error)));
    if (circumstances.place) this.watching.takeUp(circumstances.place);
    new ReplayBar(session, this.watching, shell);
  }

  /** With no name, the quick save. */
  private async save(session: Session, name?: string): Promise<void> {
    const { keeper } = this;
    if (!keeper) throw new Error("The match has not begun, so there is nothing to save.");
    try {
      await (name === undefined ? keeper.quickSave() : keeper.saveAs(name));
    } catch (error) {
      throw new Error(`The match was not saved: ${describeError(error)}. Earlier saves are as they were.`);
    }
    session.hud.messages.show(
      name === undefined ? "Quick saved." : `Saved as ${escapeMarkup(name)}.`,
      NOTE_SECONDS,
    );
    // Otherwise a browser that is short of room may clear the site's storage.
    if (name !== undefined) void navigator.storage?.persist?.().catch(() => undefined);
  }

  private async quickLoad(): Promise<void> {
    const slot = (await this.list()).find(({ kind }) => kind === "quick");
    if (slot) await this.open(slot);
    else showNote("There is no quick save yet.");
  }

  private async slotToContinue(): Promise<Slot | undefined> {
    return slotToContinue(await this.list().catch(() => []), this.keeper?.series);
  }

  private async describeContinue(): Promise<EntryWords | undefined> {
    const slot = await this.slotToContinue();
    return slot && { label: "Continue", detail: `${slot.title}, at ${clockOf(journalAfter(slot) ?? slot)}` };
  }

  private async carryOn(): Promise<void> {
    const slot = await this.slotToContinue();
    if (slot) await this.open(slot, journalAfter(slot));
  }
}
