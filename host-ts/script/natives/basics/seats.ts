// Who sits in each of a map's player slots. The map's info fills them in, its `config` goes over that, and then the lobby.
import { difficultyOf } from "../../../ai/computer/mind.ts";
import { CONTROLLER_NAMES, MAP_MELEE } from "../../../io/map/map-info.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { playerRecords } from "../../runtime/widget-kinds.ts";

const { mapcontrol, racepreference } = ENUMERATIONS;
const CONTROLS = {
  none: mapcontrol.MAP_CONTROL_NONE,
  user: mapcontrol.MAP_CONTROL_USER,
  computer: mapcontrol.MAP_CONTROL_COMPUTER,
  neutral: mapcontrol.MAP_CONTROL_NEUTRAL,
  rescuable: mapcontrol.MAP_CONTROL_RESCUABLE,
};
const NEUTRAL_NAMES = ["Neutral Hostile", "Neutral Victim", "Neutral Extra", "Neutral Passive"];

/** What the lobby puts in a slot that the map leaves to people. */
export type Occupant = "user" | "computer" | "empty";
export type GameResult = "victory" | "defeat" | "tie" | "neutral";

export interface Seat {
  /** A `mapcontrol`. */
  control: number;
  state: "empty" | "playing" | "left";
  team: number;
  /** -1 for none. */
  startLocation: number;
  /** Bits of `racepreference`. */
  racePreference: number;
  isRaceSelectable: boolean;
  isOnScoreScreen: boolean;
  result?: GameResult;
}

function firstSeat({ game, map }: Script, player: number): Seat {
  const { roster } = game;
  const index = map.info.players.findIndex(({ id }) => id === player);
  const neutral = player === roster.neutralHostile ? mapcontrol.MAP_CONTROL_CREEP : CONTROLS.neutral;
  const listed = CONTROLS[CONTROLLER_NAMES[map.info.players[index]?.controller] ?? "none"];
  return {
    control: roster.isNeutral(player) ? neutral : listed,
    state: "empty",
    team: player,
    startLocation: index,
    racePreference: racepreference.RACE_PREF_RANDOM,
    isRaceSelectable: true,
    isOnScoreScreen: true,
  };
}

/** By player id, the neutral players' too. */
export const seatsOf = defineScriptState("seats", (script) =>
  playerRecords(script).map(({ player }) => firstSeat(script, player)),
);

/** Before `config`. */
export function layOutSeats(script: Script): void {
  const { map, game, stage } = script;
  const { names, colors } = playerLooks(stage);
  for (const player of seatsOf(script).keys()) {
    const listed = map.info.players.find(({ id }) => id === player)?.name;
    names[player] = NEUTRAL_NAMES[player - game.roster.neutralHostile] ?? (listed || `Player ${player + 1}`);
    colors[player] = player;
  }
}

/** As the lobby calls them. Several are told apart by their slots' numbers. */
function nameComputers({ game, stage }: Script, players: readonly number[]): void {
  for (const player of players) {
    const name = players.length > 1 ? `Computer ${player + 1}` : "Computer";
    playerLooks(stage).names[player] = `${name} (${difficultyOf(game, player)})`;
  }
}

/** After `config`. `occupants` is by player id; a slot that it leaves out is played as the map says. */
export function seatPlayers(script: Script, occupants: readonly (Occupant | undefined)[]): void {
  const isMelee = (script.map.info.flags & MAP_MELEE) !== 0;
  const chosenComputers: number[] = [];
  for (const [player, seat] of seatsOf(script).entries()) {
    const isOpen = seat.control === CONTROLS.user || seat.control === CONTROLS.computer;
    const occupant = occupants[player];
    if (!isOpen || script.game.roster.isNeutral(player) || occupant === "empty") continue;
    seat.state = "playing";
    // A scenario's own computers keep the names that it gives them.
    const isChosen = isMelee || seat.control === CONTROLS.user;
    if (occupant) seat.control = CONTROLS[occupant];
    if (isChosen && seat.control === CONTROLS.computer) chosenComputers.push(player);
  }
  nameComputers(script, chosenComputers);
}
