// Which slot the person at the page takes, and what becomes of the others.
import { CONTROLLER_USER } from "../../io/map/map-info.ts";
import type { World } from "../../match/load-world.ts";
import type { MatchOptions } from "../../match/match.ts";
import type { Occupant } from "../../script/natives/basics/seats.ts";

interface Seating {
  readonly viewer: number;
  readonly occupants: readonly (Occupant | undefined)[];
}

/** The first slot for people. In a melee the computer takes the rest, and elsewhere they stay empty. */
function usualSeating({ map, isMelee }: World, armyUnits: number): Seating {
  const open = map.info.players
    .filter(({ controller }) => controller === CONTROLLER_USER)
    .map(({ id }) => id);
  const viewer = armyUnits > 0 ? 0 : (open[0] ?? 0);
  const occupants: Occupant[] = [];
  for (const id of open) occupants[id] = isMelee ? "computer" : "empty";
  occupants[viewer] = "user";
  return { viewer, occupants };
}

/** What a lobby chose, or else the usual. A battle's two armies have no lobby. */
export function seatingOf(world: World, { armyUnits, viewer, occupants }: MatchOptions): Seating {
  return viewer !== undefined && occupants && armyUnits === 0
    ? { viewer, occupants }
    : usualSeating(world, armyUnits);
}
