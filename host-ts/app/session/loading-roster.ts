// Who a loading screen lists, from what is known before the map's script has run.
import { MAP_MELEE, type MapInfo } from "../../io/map/map-info.ts";

import { RACES, type Race } from "../../io/objects/definitions.ts";
import { Lobby } from "../../match/lobby.ts";
import type { RosterEntry } from "../../ui/loading/melee-panel.ts";
import type { MatchSettings } from "./session.ts";

/** Of the person at the page, as the match will have it. */
export function ownRaceOf(info: MapInfo, { viewer, races }: MatchSettings): Race {
  const id = viewer ?? new Lobby(info, true).own?.id ?? 0;
  // The map's numbers count from "selectable".
  const written = RACES[(info.players.find((player) => player.id === id)?.race ?? 0) - 1];
  return races?.[id] ?? written ?? RACES[0];
}

/** Undefined for what is no melee. An opponent's race may have been drawn, so it is left to be scouted. */
export function rosterOf(info: MapInfo, settings: MatchSettings): RosterEntry[] | undefined {
  if (settings.armyUnits > 0 || (info.flags & MAP_MELEE) === 0) return undefined;
  const { occupants, races, difficulties, teams, colors } = settings;
  const seats = new Lobby(info, true).slots
    .map(({ id, occupant, difficulty, team, color }) => ({
      id,
      occupant: occupants?.[id] ?? occupant,
      difficulty: difficulties?.[id] ?? difficulty,
      team: teams?.[id] ?? team,
      color: colors?.[id] ?? color,
    }))
    .filter(({ occupant }) => occupant !== "empty");
  const ownTeam = seats.find(({ occupant }) => occupant === "user")?.team;
  return seats.map(({ id, occupant, difficulty, team, color }) => ({
    name: occupant === "user" ? "You" : `Computer (${difficulty})`,
    race: team === ownTeam ? races?.[id] : undefined,
    team,
    color,
  }));
}
