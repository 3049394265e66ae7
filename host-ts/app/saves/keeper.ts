import { TICKS_PER_SECOND } from "../../core/published.ts";
import { ThreadFailure } from "../../core/stepper.ts";
import { MpqArchive } from "../../io/archive/mpq-archive.ts";
import type { World } from "../../match/load-world.ts";
import { Recorder } from "../../match/saves/recorder.ts";
import { packOrigin, saveMatch } from "../../match/saves/stored-match.ts";
import { mapTitle } from "../../ui/wording/map-texts.ts";
import { describeError } from "../browser/dom.ts";
import { showError } from "../browser/message.ts";
import { contendersOf } from "../front/contenders.ts";
import { hasMap, rememberMap } from "../maps/map-store.ts";
import type { Session } from "../session/session.ts";
import { type Journal, writeJournal } from "./journal.ts";
import { takePicture } from "./pictures.ts";
import { writeSlot } from "./slot-store.ts";
import type { Slot } from "./slots.ts";
import { type View, viewOf } from "./view.ts";

/** Soon, since a journal needs a save to follow; and off the turns on which the recorder works. */
const FIRST_AUTOSAVE_TURNS = 2 * TICKS_PER_SECOND;
const TURNS_BETWEEN_AUTOSAVES = 60 * TICKS_PER_SECOND;
/** However fast the match is played. */
const LEAST_MS_BETWEEN_AUTOSAVES = 15_000;
/** Anything shorter was a false start, and must not push out a real match's replay. */
const SHORTEST_REPLAY_TURNS = 10 * TICKS_PER_SECOND;
const QUICK_SAVE_ID = "quick";

type Naming = Pick<Slot, "id" | "kind" | "name">;

/** A save that a journal can follow. */
interface Base {
  readonly turn: number;
  readonly savedMs: number;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** A dropped map is kept already, and a built-in one is inside the save. Gives the map's hash. */
async function keepMap(world: World): Promise<string> {
  const { map, isBuiltIn } = await packOrigin(world);
  const layer = world.sources.map;
  if (!isBuiltIn && layer instanceof MpqArchive && !(await hasMap(map.hash))) {
    const bytes = await layer.source.read(0, layer.source.size);
    await rememberMap(map.name, new Blob([bytes.slice()]), true);
  }
  return map.hash;
}

/** Keeps one session's match: its saves, its autosaves and its replay. */
export class Keeper {
  private readonly recorder: Recorder;
  private readonly replayId = newId();
  private readonly firstTurn: number;
  private readonly firstView: View;
  private autosaved: { turn: number; ms: number };
  /** The last save that was written, and any that have been begun since. */
  private bases: Base[] = [];
  private hasWarned = false;

  /** Between steps. `track` is given each write, and runs it after those before. */
  constructor(
    private readonly session: Session,
    readonly series: string,
    private readonly track: (write: () => Promise<void>) => Promise<void>,
    private readonly loaded?: Base & { readonly journal?: Journal },
  ) {
    const { match, controls } = session;
    this.recorder = new Recorder(match);
    this.firstTurn = match.turn;
    this.firstView = viewOf(controls);
    this.autosaved = { turn: match.turn, ms: -Infinity };
    if (loaded) this.bases = [loaded];
    match.tickEnded.listen(() => {
      if (this.isAutosaveDue) this.autosave(false);
    });
    session.ending.listen(() => this.autosave(true));
  }

  saveAs(name: string): Promise<void> {
    return this.save({ id: `named ${name}`, kind: "named", name }, takePicture(this.session));
  }

  quickSave(): Promise<void> {
    return this.save({ id: QUICK_SAVE_ID, kind: "quick", name: "Quick save" }, takePicture(this.session));
  }

  /** The save and the replay so far, unless nothing has happened since the last. */
  private autosave(mayBeLast: boolean): void {
    const { session } = this;
    const { turn } = session.match;
    // A tick that broke off has left nothing to save, and the earlier autosaves must stay.
    if (turn === this.autosaved.turn || session.match.failure) return;
    this.autosaved = { turn, ms: performance.now() };
    const picture = takePicture(session);
    const writes = [this.save({ id: newId(), kind: "auto", name: "Autosave" }, picture)];
    if (turn - this.firstTurn >= SHORTEST_REPLAY_TURNS) writes.push(this.keepReplay(picture, mayBeLast));
    Promise.all(writes).catch((error: unknown) => {
      if (!this.hasWarned) showError(`The match could not be autosaved: ${describeError(error)}.`);
      this.hasWarned = true;
    });
  }

  /** The page is hidden, and may be about to close; or a worker has died. */
  secure(): void {
    const { match, controls } = this.session;
    this.autosave(true);
    // A journal would only lead back to a fault of the match's own.
    const wouldFailAgain = match.failure !== undefined && !(match.failure instanceof ThreadFailure);
    if (this.bases.length === 0 || wouldFailAgain) return;
    const [{ turn: firstTurn }] = this.bases;
    const caughtUp = [...(this.loaded?.journal?.commands ?? [])].filter(
      ([turn]) => turn >= firstTurn && turn < this.firstTurn,
    );
    writeJournal({
      follows: this.bases.map(({ savedMs }) => savedMs),
      series: this.series,
      lastTurn: match.turn,
      tick: match.tick,
      commands: new Map([...caughtUp, ...this.recorder.commandsFrom(firstTurn)]),
      view: viewOf(controls),
    });
  }

  private get isAutosaveDue(): boolean {
    const { turn, ms } = this.autosaved;
    const wait = turn === this.firstTurn ? FIRST_AUTOSAVE_TURNS : TURNS_BETWEEN_AUTOSAVES;
    const { match, paused } = this.session;
    return !paused && match.turn >= turn + wait && performance.now() >= ms + LEAST_MS_BETWEEN_AUTOSAVES;
  }

  private async save(naming: Naming, picture: Promise<Blob | undefined>): Promise<void> {
    const { match, controls } = this.session;
    const base = { turn: match.turn, savedMs: Math.max(Date.now(), (this.bases.at(-1)?.savedMs ?? 0) + 1) };
    this.bases.push(base);
    await this.store({ ...naming, savedMs: base.savedMs }, saveMatch(match, viewOf(controls)), picture);
    this.bases = this.bases.slice(this.bases.indexOf(base));
  }

  private keepReplay(picture: Promise<Blob | undefined>, mayBeLast: boolean): Promise<void> {
    const name = mapTitle(this.session.world.map);
    const naming = { id: this.replayId, kind: "replay", name, savedMs: Date.now() } as const;
    return this.store(naming, this.recorder.write(this.firstView, mayBeLast), picture);
  }

  /** It reads all that it needs of the session at once, since that may be ending. */
  private store(
    naming: Naming & Pick<Slot, "savedMs">,
    writing: Promise<Uint8Array<ArrayBuffer>>,
    picture: Promise<Blob | undefined>,
  ): Promise<void> {
    const { session, series } = this;
    const { world, match, player } = session;
    const isDecided = contendersOf(session).some(({ id, outcome }) => id === player && outcome !== undefined);
    const facts = { ...naming, series, isDecided, title: mapTitle(world.map), tick: match.tick };
    // Its failure is thrown below, when its turn comes.
    writing.catch(() => undefined);
    return this.track(async () => {
      const file = new Blob([await writing]);
      await writeSlot(
        { ...facts, mapHash: await keepMap(world), bytes: file.size, picture: await picture },
        file,
      );
    });
  }
}
