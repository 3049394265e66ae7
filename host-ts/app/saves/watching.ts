import { clamp } from "../../io/numbers.ts";
import type { Playback } from "../../match/saves/playback.ts";
import type { Session } from "../session/session.ts";
import { type View, viewOf } from "./view.ts";

/** Of each stretch of a seek, after which the page draws. */
const HURRY_MS = 60;
/** A snapshot that saves fewer turns than this is not worth a new session. */
const TURNS_WORTH_A_JUMP = 2000;

/** All that carries over when a replay's session is built afresh. */
export interface Place {
  readonly turn: number;
  readonly viewer: number | undefined;
  readonly isPaused: boolean;
  readonly view: View;
  readonly notes: readonly string[];
}

/** Plays a replay in a session. What is shown of a match cannot be wound back, so a jump asks for a new session. */
export class Watching {
  /** The playback's, oldest first. */
  readonly notes: string[] = [];
  /** While it hurries there. */
  private goal?: number;
  private hasEnded = false;
  private steps: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: Session,
    readonly playback: Playback,
    private readonly reopen: (place: Place) => Promise<boolean>,
    private readonly onFault: (error: unknown) => void,
  ) {
    playback.noted.listen((note) => this.notes.push(note));
    // After the note that goes with it.
    playback.jumped.listen(() => void this.steps.then(() => this.jump(this.turn)));
    session.ending.listen(() => {
      this.hasEnded = true;
    });
    session.driver.advance = async () => {
      if (this.goal === undefined) await this.step();
      if (playback.isOver) session.paused = true;
    };
  }

  /** Where it is, or is on its way to. */
  get turn(): number {
    return this.goal ?? this.playback.match.turn;
  }

  get isSeeking(): boolean {
    return this.goal !== undefined;
  }

  get viewer(): number | undefined {
    return this.session.match.game.fog.viewer;
  }

  /** Undefined shows everything. */
  async viewAs(viewer: number | undefined): Promise<void> {
    const { match } = this.session;
    await match.inspect(() => {
      match.game.fog.viewer = viewer;
      match.game.publishAfresh();
    });
  }

  takeUp({ turn, viewer, isPaused, notes }: Place): void {
    this.notes.push(...notes);
    void this.viewAs(viewer);
    // After the launcher, which starts a session once it has been set up.
    queueMicrotask(() => {
      this.session.paused = isPaused;
    });
    this.seek(turn);
  }

  seek(turn: number): void {
    const { playback, isSeeking } = this;
    const { log, match } = playback;
    const wanted = clamp(Math.round(turn), log.firstTurn, log.lastTurn);
    if (wanted < match.turn || playback.snapshotBefore(wanted) > match.turn + TURNS_WORTH_A_JUMP) {
      void this.jump(wanted);
      return;
    }
    this.goal = wanted;
    if (!isSeeking) this.hurry().catch(this.onFault);
  }

  private async jump(turn: number): Promise<void> {
    const { session, viewer, notes } = this;
    if (this.hasEnded) return;
    this.goal = undefined;
    const isPaused = session.paused && !this.playback.isOver;
    await this.reopen({ turn, viewer, notes, isPaused, view: viewOf(session.controls) });
  }

  private step(): Promise<unknown> {
    this.steps = this.steps.then(() => (this.hasEnded ? undefined : this.playback.advance(1)));
    return this.steps;
  }

  private async hurry(): Promise<void> {
    const { match } = this.playback;
    let restedMs = performance.now();
    try {
      while (!this.hasEnded && match.turn < this.turn) {
        await this.step();
        if (performance.now() < restedMs + HURRY_MS) continue;
        await match.game.core.stepper.sleep(0);
        restedMs = performance.now();
      }
    } finally {
      this.goal = undefined;
    }
  }
}
