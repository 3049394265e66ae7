// A script's life in a match: its start, its share of each tick, and its part of the hash.
import type { Game } from "../game/game.ts";
import { InputError } from "../io/bytes/input-error.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import type { Race } from "../io/objects/definitions.ts";
import type { LoadedScript } from "./load-script.ts";
import { courseOf } from "./natives/basics/course.ts";
import { layOutSeats, type Occupant, seatPlayers, seatsOf } from "./natives/basics/seats.ts";
import { type Sides, takeSides } from "./natives/basics/teams.ts";
import { timerState } from "./natives/basics/timers.ts";
import { NATIVES, SUBJECTS } from "./natives/index.ts";
import { sweepHandles } from "./runtime/collector.ts";
import { handleTable } from "./runtime/handles.ts";
import { Script } from "./runtime/script.ts";
import { threadState } from "./runtime/threads.ts";

export interface ScriptStart extends Sides {
  /** By player id, in place of the map's. */
  readonly races: readonly (Race | undefined)[];
  readonly occupants: readonly (Occupant | undefined)[];
  /** It was not written for the map, so the library is set up for it, and it need have no `config`. */
  readonly isGuest: boolean;
}

/** Nothing of it has run yet. */
export function createScript(
  game: Game,
  map: WarcraftMap,
  { program, text, preloaded, vjassBlocks }: LoadedScript,
  options: { readonly localPlayer: number; readonly operations?: number },
): Script {
  const script = new Script({ game, map, program, preloaded, natives: NATIVES, ...options });
  for (const block of vjassBlocks) game.missing.report("vJass", block);
  for (const subject of SUBJECTS) subject.install?.(script, text);
  return script;
}

/** False if there is no such function. */
function runNamed(script: Script, name: string): boolean {
  const code = script.engine.functionNamed(name);
  script.threads.renewAllowance();
  if (code) script.threads.start(code);
  return code !== undefined;
}

/** In the game's order: the globals, `config`, the lobby's choices, `main`. */
export function startScript(script: Script, file: string, start: ScriptStart): void {
  const { races, occupants, isGuest } = start;
  layOutSeats(script);
  script.threads.initialize();
  runNamed(script, "config");
  seatPlayers(script, occupants);
  takeSides(script, start);
  for (const player of script.game.players) player.race = races[player.id] ?? player.race;
  if (isGuest) runNamed(script, "InitBlizzard");
  if (!runNamed(script, "main") && script.errors.list.length === 0)
    throw new InputError(file, 'the script has no function "main"');
  script.hooks.settled.raise();
}

export function isPausedByScript(script: Script): boolean {
  return courseOf(script).isPaused;
}

/** After the rules' own timers. While the script has paused the game, only its sleeping threads go on. */
export function tickScript(script: Script, isPaused: boolean): void {
  if (!isPaused) script.hooks.tick.raise();
  script.threads.wakeSleepers();
  script.hooks.settled.raise();
  sweepHandles(script);
}

/** Variables are left out, since a script may put in them what only one player sees. */
export function sharedStateOf(script: Script): unknown {
  return {
    handles: handleTable(script).nextId,
    timers: timerState(script).agenda.heap.map(({ id, due }) => [id, due]),
    sleepers: threadState(script).sleepers.heap.map(({ due }) => due),
    seats: seatsOf(script),
    isPaused: isPausedByScript(script),
  };
}
