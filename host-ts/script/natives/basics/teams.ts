// The teams and colours that the lobby gives, over those of the map's `config`.
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import type { Script } from "../../runtime/script.ts";
import { changeAlliance } from "./players.ts";
import { seatsOf } from "./seats.ts";

const { alliancetype } = ENUMERATIONS;
const AMONG_TEAMMATES = [
  alliancetype.ALLIANCE_PASSIVE,
  alliancetype.ALLIANCE_HELP_REQUEST,
  alliancetype.ALLIANCE_HELP_RESPONSE,
  alliancetype.ALLIANCE_SHARED_XP,
  alliancetype.ALLIANCE_SHARED_SPELLS,
  alliancetype.ALLIANCE_SHARED_VISION,
];

/** Each is by player id. A player that one leaves out keeps what the map gave it. */
export interface Sides {
  /** Players of one number are allies who share their sight, and those of two are enemies. */
  readonly teams?: readonly (number | undefined)[];
  /** Each the id of the player who usually has that colour. */
  readonly colors?: readonly (number | undefined)[];
}

/** After `seatPlayers`. */
export function takeSides(script: Script, { teams = [], colors = [] }: Sides): void {
  const seats = seatsOf(script);
  const looks = playerLooks(script.stage);
  for (const [player, seat] of seats.entries()) {
    seat.team = teams[player] ?? seat.team;
    looks.colors[player] = colors[player] ?? looks.colors[player];
  }
  const inTeams = [...seats.keys()].filter(
    (player) => seats[player].state === "playing" && teams[player] !== undefined,
  );
  for (const giver of inTeams)
    for (const other of inTeams)
      for (const type of AMONG_TEAMMATES)
        changeAlliance(script, giver, other, type, teams[giver] === teams[other]);
}
