// Plays a replay in a match that was resumed from its start.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { Hook } from "../../game/hook.ts";
import { clamp } from "../../io/numbers.ts";
import { readSection } from "../../io/stored/container.ts";
import type { Match } from "../match.ts";
import { type CommandLog, type ReplayLog, stretchOf } from "./recorder.ts";
import { blaming, readSnapshot, type StoredMatch } from "./stored-match.ts";

/** Well within the 48 days that the core's clocks can count. */
export const MOST_SECONDS = 7 * 24 * 60 * 60;

function isLog({ firstTurn, lastTurn, hashes, snapshotTurns }: ReplayLog): boolean {
  const areTurns = [firstTurn, lastTurn, ...snapshotTurns].every(Number.isSafeInteger);
  return areTurns && lastTurn - firstTurn <= MOST_SECONDS * TICKS_PER_SECOND && hashes instanceof Map;
}

export class Playback {
  /** Says where this release's rules part from the recording, and where it takes the recording up again. */
  readonly noted = new Hook<[text: string]>();
  /** The match has jumped to a snapshot, so what is shown of it must be built afresh. */
  readonly jumped = new Hook<[]>();
  private hasParted = false;
  /** Only one is unpacked at a time. */
  private stretch?: { readonly name: string; readonly commands: CommandLog };

  private constructor(
    private readonly stored: StoredMatch,
    readonly match: Match,
    readonly log: ReplayLog,
  ) {
    match.feed = () => this.stretch?.commands.get(match.turn) ?? [];
  }

  static open(stored: StoredMatch, match: Match): Promise<Playback> {
    return blaming(stored.file, async () => {
      const log = (await readSection(stored, "log")) as ReplayLog;
      if (!isLog(log) || log.firstTurn !== match.turn) throw new Error("its log is not one");
      return new Playback(stored, match, log);
    });
  }

  get isOver(): boolean {
    return this.match.turn >= this.log.lastTurn;
  }

  /** In place of the match's own. It stops at the replay's end. */
  async advance(turns: number): Promise<void> {
    for (let left = turns; left > 0 && !this.isOver; left--) {
      await blaming(this.stored.file, async () => {
        await this.readCommands();
        await this.match.advance(1);
        await this.compare();
      });
    }
  }

  /** The turn of the last snapshot at or before this one. */
  snapshotBefore(turn: number): number {
    return this.log.snapshotTurns.findLast((taken) => taken <= turn) ?? this.log.firstTurn;
  }

  /** Either way. It starts from the last snapshot before, unless the match is nearer already. */
  async seek(turn: number): Promise<void> {
    const { log, match } = this;
    const wanted = clamp(Math.round(turn), log.firstTurn, log.lastTurn);
    const nearest = this.snapshotBefore(wanted);
    if (wanted < match.turn || nearest > match.turn) await this.jumpTo(nearest);
    await this.advance(wanted - match.turn);
  }

  private async readCommands(): Promise<void> {
    const name = stretchOf(this.match.turn);
    if (name === this.stretch?.name) return;
    const commands = this.stored.sections.has(name) ? await readSection(this.stored, name) : new Map();
    if (!(commands instanceof Map && [...commands.values()].every(Array.isArray)))
      throw new Error("its list of commands is not one");
    this.stretch = { name, commands };
  }

  private async jumpTo(turn: number): Promise<void> {
    const { stored, match } = this;
    const snapshot = await readSnapshot(stored, turn === this.log.firstTurn ? "state" : `state ${turn}`);
    await blaming(stored.file, () => {
      // Otherwise a replay could lead back to this snapshot for ever.
      if (snapshot.turn !== turn) throw new Error(`its snapshot of turn ${turn} is of another`);
      return match.inspect(() => match.restore(snapshot));
    });
    this.hasParted = false;
    this.jumped.raise();
  }

  private async compare(): Promise<void> {
    const { match, log } = this;
    const { turn } = match;
    const recorded = log.hashes.get(turn);
    if (!this.hasParted && recorded !== undefined && recorded !== (await match.inspect(() => match.hash()))) {
      this.hasParted = true;
      this.note("this release's rules differ from those that the replay was recorded with");
    }
    if (!this.hasParted || !log.snapshotTurns.includes(turn)) return;
    await this.jumpTo(turn);
    this.note("the replay carries on from a snapshot of the recorded match");
  }

  private note(text: string): void {
    this.noted.raise(`${Math.round(this.match.tick / TICKS_PER_SECOND)} s: ${text}`);
  }
}
