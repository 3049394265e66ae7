// `--ai`: who plays each slot of the map.
import { InvalidArgumentError } from "commander";
import { DIFFICULTIES, type Difficulty } from "../../ai/difficulty.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { CONTROLLER_COMPUTER, CONTROLLER_USER, type MapInfo } from "../../io/map/map-info.ts";
import { RACES, type Race } from "../../io/objects/definitions.ts";
import type { MatchOptions } from "../../match/match.ts";
import type { Occupant } from "../../script/natives/basics/seats.ts";

const IDLE_WORDS = ["idle", "none"];

/** With no difficulty, it is a person who does nothing. */
export interface Entrant {
  readonly race?: Race;
  readonly difficulty?: Difficulty;
}

function parseEntrant(text: string): Entrant {
  if (IDLE_WORDS.includes(text)) return {};
  const [raceName, difficultyName = "normal", ...rest] = text.split(":");
  const race = RACES.find((name) => name === raceName);
  const difficulty = DIFFICULTIES.find((name) => name === difficultyName);
  if (race && difficulty && rest.length === 0) return { race, difficulty };
  throw new InvalidArgumentError(
    `Each entry must be idle, or a race (${RACES.join(", ")}) and perhaps a colon and a difficulty (${DIFFICULTIES.join(", ")}).`,
  );
}

export function parseEntrants(text: string): Entrant[] {
  return text.split(",").map((entry) => parseEntrant(entry.trim().toLowerCase()));
}

/** In the order of the map's slots. Those left over stay empty. */
export function seatEntrants(
  file: string,
  { players }: MapInfo,
  entrants: readonly Entrant[],
): Pick<MatchOptions, "races" | "occupants" | "difficulties"> {
  const slots = players.filter(({ controller }) =>
    [CONTROLLER_USER, CONTROLLER_COMPUTER].includes(controller),
  );
  if (entrants.length > slots.length)
    throw new InputError(
      file,
      `--ai names ${entrants.length} players, but the map has ${slots.length} slots`,
    );
  const races: (Race | undefined)[] = [];
  const difficulties: (Difficulty | undefined)[] = [];
  const occupants: Occupant[] = [];
  for (const [index, { id }] of slots.entries()) {
    const entrant = entrants.at(index);
    races[id] = entrant?.race;
    difficulties[id] = entrant?.difficulty;
    occupants[id] = entrant?.difficulty ? "computer" : entrant ? "user" : "empty";
  }
  return { races, occupants, difficulties };
}
