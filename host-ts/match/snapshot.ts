// A match's whole state: to copy, to put back and to hash.
import type { Marshal } from "../ai/marshal.ts";
import type { CoreSnapshot } from "../core/snapshot.ts";
import type { Command } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import { type GameState, restoreGame, stateOfGame } from "../game/game-state.ts";
import { fnvOfText } from "../io/stored/checksum.ts";
import { isBoundedTree } from "../io/stored/extent.ts";
import { sharedStateOf } from "../script/run-script.ts";
import type { Script } from "../script/runtime/script.ts";

export interface MatchParts {
  readonly game: Game;
  readonly marshal: Marshal;
  readonly script?: Script;
}

interface HostState {
  readonly game: GameState;
  readonly marshal: { readonly players: number[]; readonly charges: number[] };
}

/** Plain data for one map. Saves store it, so a change of its shape needs a migration. */
export interface MatchSnapshot {
  readonly turn: number;
  readonly core: CoreSnapshot;
  readonly host: HostState;
  readonly script?: unknown;
  /** What had been reported by then. */
  readonly missing: readonly string[];
  /** Submitted and not yet applied. */
  readonly commands: Command[];
}

function stateOfHost(game: Game, marshal: Marshal): HostState {
  const charges = Array.from(marshal.charges.subarray(0, game.core.views.slotCount));
  return { game: stateOfGame(game), marshal: { players: marshal.players, charges } };
}

export function snapshotMatch(
  { game, marshal, script }: MatchParts,
  turn: number,
  commands: Command[],
): MatchSnapshot {
  return {
    turn,
    missing: [...game.missing.list],
    core: game.core.snapshot(),
    script: script?.snapshot(),
    ...structuredClone({ host: stateOfHost(game, marshal), commands }),
  };
}

/** Gives the commands that were waiting. */
export function restoreMatch({ game, marshal, script }: MatchParts, snapshot: MatchSnapshot): Command[] {
  const { host, commands } = structuredClone({ host: snapshot.host, commands: snapshot.commands });
  game.core.restore(snapshot.core);
  restoreGame(game, host.game);
  marshal.players = host.marshal.players;
  marshal.charges.fill(0).set(host.marshal.charges);
  script?.restore(snapshot.script);
  if (script && !isBoundedTree(sharedStateOf(script)))
    throw new Error("the state of its script holds itself, or is too large");
  for (const entry of snapshot.missing) game.missing.add(String(entry));
  game.publishAfresh();
  return commands;
}

function spellOutCollections(_: string, value: unknown): unknown {
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** The core's 16 hexadecimal digits, then the host's 8. */
export function hashMatch({ game, marshal, script }: MatchParts): string {
  const text = JSON.stringify(
    [stateOfHost(game, marshal), script && sharedStateOf(script)],
    spellOutCollections,
  );
  return game.core.bound.hashText() + fnvOfText(text).toString(16).padStart(8, "0");
}
