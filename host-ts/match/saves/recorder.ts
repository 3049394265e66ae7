// Keeps a match's replay as it is played.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Command } from "../../game/commands.ts";
import { packSection, type Section } from "../../io/stored/container.ts";
import type { Match } from "../match.ts";
import { packState, writeStored } from "./stored-match.ts";

const TURNS_BETWEEN_HASHES = 30 * TICKS_PER_SECOND;
/** With more units a hash takes longer than a picture, so it is taken only on the turn before each snapshot. */
const MOST_UNITS_HASHED_OFTEN = 4000;
const FIRST_TURNS_BETWEEN_SNAPSHOTS = 120 * TICKS_PER_SECOND;
/** Beyond either, every other snapshot is dropped and they are taken half as often. */
const MOST_SNAPSHOTS = 32;
const MOST_SNAPSHOT_BYTES = 24 << 20;

/** Part of the format. Commands are packed in stretches, so that an autosave packs only the latest again. */
const TURNS_A_STRETCH = 4096;

/** By turn. They are applied at the start of the turn after. */
export type CommandLog = Map<number, readonly Command[]>;

/** The section that holds a turn's commands. A stretch with none has no section. */
export function stretchOf(turn: number): string {
  return `commands ${turn - (turn % TURNS_A_STRETCH)}`;
}

/** A turn is a tick, or one of the same length while a script has paused the game. */
export interface ReplayLog {
  readonly firstTurn: number;
  readonly lastTurn: number;
  /** By turn, at its end. */
  readonly hashes: Map<number, string>;
  /** Each is the section `state TURN`. The first turn's is `state`. */
  readonly snapshotTurns: readonly number[];
}

export class Recorder {
  private readonly firstTurn: number;
  private readonly firstState: Promise<Section>;
  private readonly stretches = new Map<
    string,
    { readonly commands: CommandLog; packing?: Promise<Section> }
  >();
  private readonly hashes: ReplayLog["hashes"] = new Map();
  private readonly snapshots = new Map<number, Promise<Section | undefined>>();
  private turnsBetweenSnapshots = FIRST_TURNS_BETWEEN_SNAPSHOTS;

  /** Between steps: at a match's start, or just after it is loaded. */
  constructor(private readonly match: Match) {
    this.firstTurn = match.turn;
    this.firstState = packState(match);
    // `write` reports the failure, if it is ever called.
    this.firstState.catch(() => undefined);
    match.commandsTaken.listen((commands) => this.note(commands));
    match.tickEnded.listen(() => this.endTurn());
  }

  commandsFrom(firstTurn: number): CommandLog {
    const all = [...this.stretches.values()].flatMap(({ commands }) => [...commands]);
    return new Map(all.filter(([turn]) => turn >= firstTurn));
  }

  /** The replay so far, to be watched from `view`. Recording goes on. Only one that `isLast` takes the time to end with a hash. */
  async write(view?: unknown, isLast = true): Promise<Uint8Array<ArrayBuffer>> {
    const { match, firstTurn } = this;
    const { tick, lastTurn, hash } = await match.inspect(() => ({
      tick: match.tick,
      lastTurn: match.turn,
      hash: isLast ? match.hash() : undefined,
    }));
    const later = new Map<number, Section>();
    for (const [turn, packing] of [...this.snapshots]) {
      const section = await packing;
      if (section && turn <= lastTurn) later.set(turn, section);
    }
    const hashes = new Map(this.hashes);
    if (hash !== undefined) hashes.set(lastTurn, hash);
    const log: ReplayLog = {
      firstTurn,
      lastTurn,
      hashes,
      snapshotTurns: [...later.keys()],
    };
    return writeStored(match, { kind: "replay", tick, view }, [
      ["state", await this.firstState],
      ["log", await packSection(log)],
      ...(await this.packCommands()),
      ...[...later].map(([turn, section]) => [`state ${turn}`, section] as const),
    ]);
  }

  private note(taken: readonly Command[]): void {
    const { turn } = this.match;
    const commands: CommandLog = this.stretches.get(stretchOf(turn))?.commands ?? new Map();
    // Without what had been packed of it.
    this.stretches.set(stretchOf(turn), { commands: commands.set(turn, taken) });
  }

  private async packCommands(): Promise<Map<string, Section>> {
    const sections = new Map<string, Section>();
    for (const [name, stretch] of [...this.stretches]) {
      stretch.packing ??= packSection(stretch.commands);
      sections.set(name, await stretch.packing);
    }
    return sections;
  }

  private endTurn(): void {
    const { match } = this;
    const played = match.turn - this.firstTurn;
    // It may have been made as this very turn ended.
    if (played === 0) return;
    const isLarge = match.game.current.slotCount > MOST_UNITS_HASHED_OFTEN;
    const isHashDue = isLarge
      ? (played + 1) % this.turnsBetweenSnapshots === 0
      : played % TURNS_BETWEEN_HASHES === 0;
    if (isHashDue) this.hashes.set(match.turn, match.hash());
    if (played % this.turnsBetweenSnapshots !== 0) return;
    // A replay that lacks one snapshot still plays.
    const packing = packState(match).catch(() => undefined);
    this.snapshots.set(match.turn, packing);
    void packing.then((section) => this.thinOut(section?.packed.length ?? 0));
  }

  private thinOut(bytesEach: number): void {
    const { size } = this.snapshots;
    if (size <= MOST_SNAPSHOTS && size * bytesEach <= MOST_SNAPSHOT_BYTES) return;
    this.turnsBetweenSnapshots *= 2;
    for (const turn of this.snapshots.keys())
      if ((turn - this.firstTurn) % this.turnsBetweenSnapshots !== 0) this.snapshots.delete(turn);
  }
}
