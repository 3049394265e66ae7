// What a map's `config` sets, and the settings of the match.
import type { Point } from "../../../game/geometry.ts";
import { MAP_MELEE } from "../../../io/map/map-info.ts";
import type { Race } from "../../../io/objects/definitions.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { BOOLEAN, enumerated, INTEGER, type Kind, NOTHING, REAL, STRING, TEXT } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "./places.ts";
import { type Seat, seatsOf } from "./seats.ts";

const {
  gametype,
  gamespeed,
  gamedifficulty,
  mapdensity,
  placement,
  racepreference,
  playerslotstate,
  version,
} = ENUMERATIONS;
const MOST_START_LOCATIONS = 64;
const FIRST_EXPANSION_INFO = 25;
const PREFERRED_RACES = new Map<number, Race>([
  [racepreference.RACE_PREF_HUMAN, "human"],
  [racepreference.RACE_PREF_ORC, "orc"],
  [racepreference.RACE_PREF_NIGHTELF, "nightelf"],
  [racepreference.RACE_PREF_UNDEAD, "undead"],
]);
const SLOT_STATES = {
  empty: playerslotstate.PLAYER_SLOT_STATE_EMPTY,
  playing: playerslotstate.PLAYER_SLOT_STATE_PLAYING,
  left: playerslotstate.PLAYER_SLOT_STATE_LEFT,
};

const GAME_TYPE = enumerated("gametype");
const MAP_FLAG = enumerated("mapflag");
const PRIORITY = enumerated("startlocprio");
const RACE_PREFERENCE = enumerated("racepreference");
const VERSION = enumerated("version");
const PLAYER_COLOR = enumerated("playercolor");
const FIXED_STARTS = "Each player starts where the map puts its slot.";

export const lobbyState = defineScriptState("lobby", ({ map: { info } }) => ({
  name: info.name,
  description: info.description,
  teams: info.forces.length,
  players: info.players.length,
  supportedTypes: 0,
  flags: 0,
  placement: placement.MAP_PLACEMENT_USE_MAP_SETTINGS as number,
  speed: gamespeed.MAP_SPEED_NORMAL as number,
  difficulty: gamedifficulty.MAP_DIFFICULTY_NORMAL as number,
  defaultDifficulty: gamedifficulty.MAP_DIFFICULTY_NORMAL as number,
  resourceDensity: mapdensity.MAP_DENSITY_MEDIUM as number,
  creatureDensity: mapdensity.MAP_DENSITY_MEDIUM as number,
  starts: new Map(info.players.map(({ startX: x, startY: y }, index): [number, Point] => [index, { x, y }])),
}));

type Lobby = ReturnType<typeof lobbyState>;

export function startLocationOf(script: Script, player: number): Point | undefined {
  return lobbyState(script).starts.get(seatsOf(script)[player].startLocation);
}

function defineStart(script: Script, index: number, place: Point): void {
  if (index >= 0 && index < MOST_START_LOCATIONS) lobbyState(script).starts.set(index, place);
}

function setter<Key extends keyof Lobby>(key: Key, kind: Kind<Lobby[Key]>) {
  return native([kind], NOTHING, (script, value) => {
    lobbyState(script)[key] = value;
  });
}

function setting<Key extends keyof Lobby>(name: string, key: Key, kind: Kind<Lobby[Key]>) {
  return {
    [`Set${name}`]: setter(key, kind),
    [`Get${name}`]: native([], kind, (script) => lobbyState(script)[key]),
  };
}

function seatSetter<Key extends keyof Seat>(key: Key, kind: Kind<Seat[Key]>) {
  return native([PLAYER, kind], NOTHING, (script, player, value) => {
    seatsOf(script)[player][key] = value;
  });
}

function seatGetter<Key extends keyof Seat>(key: Key, kind: Kind<Seat[Key]>) {
  return native([PLAYER], kind, (script, player) => seatsOf(script)[player][key]);
}

function flagSetter(key: "flags" | "supportedTypes", kind: Kind<number>) {
  return native([kind, BOOLEAN], NOTHING, (script, flag, isSet) => {
    const lobby = lobbyState(script);
    lobby[key] = isSet ? lobby[key] | flag : lobby[key] & ~flag;
  });
}

function versionOf({ map }: Script): number {
  return map.info.version >= FIRST_EXPANSION_INFO
    ? version.VERSION_FROZEN_THRONE
    : version.VERSION_REIGN_OF_CHAOS;
}

export const lobby: Subject = {
  title: "The lobby",
  natives: {
    SetMapName: setter("name", TEXT),
    SetMapDescription: setter("description", TEXT),
    ...setting("Teams", "teams", INTEGER),
    ...setting("Players", "players", INTEGER),
    ...setting("GamePlacement", "placement", enumerated("placement")),
    ...setting("GameSpeed", "speed", enumerated("gamespeed")),
    ...setting("GameDifficulty", "difficulty", enumerated("gamedifficulty")),
    ...setting("DefaultDifficulty", "defaultDifficulty", enumerated("gamedifficulty")),
    ...setting("ResourceDensity", "resourceDensity", enumerated("mapdensity")),
    ...setting("CreatureDensity", "creatureDensity", enumerated("mapdensity")),
    SetGameTypeSupported: flagSetter("supportedTypes", GAME_TYPE),
    IsGameTypeSupported: native(
      [GAME_TYPE],
      BOOLEAN,
      (script, type) => (lobbyState(script).supportedTypes & type) !== 0,
    ),
    GetGameTypeSelected: native([], GAME_TYPE, ({ map }) =>
      map.info.flags & MAP_MELEE ? gametype.GAME_TYPE_MELEE : gametype.GAME_TYPE_USE_MAP_SETTINGS,
    ),
    SetMapFlag: flagSetter("flags", MAP_FLAG),
    IsMapFlagSet: native([MAP_FLAG], BOOLEAN, (script, flag) => (lobbyState(script).flags & flag) !== 0),
    VersionGet: native([], VERSION, versionOf),
    VersionCompatible: native([VERSION], BOOLEAN, (script, asked) => asked <= versionOf(script)),
    VersionSupported: native([VERSION], BOOLEAN, (_, asked) =>
      Object.values<number>(version).includes(asked),
    ),

    DefineStartLocation: native([INTEGER, REAL, REAL], NOTHING, (script, index, x, y) =>
      defineStart(script, index, { x, y }),
    ),
    DefineStartLocationLoc: native([INTEGER, LOCATION], NOTHING, defineStart),
    GetStartLocationX: native([INTEGER], REAL, (script, index) => lobbyState(script).starts.get(index)?.x),
    GetStartLocationY: native([INTEGER], REAL, (script, index) => lobbyState(script).starts.get(index)?.y),
    GetStartLocationLoc: native(
      [INTEGER],
      LOCATION,
      (script, index) => lobbyState(script).starts.get(index) ?? { x: 0, y: 0 },
    ),
    SetStartLocPrioCount: moot([INTEGER, INTEGER], FIXED_STARTS),
    SetStartLocPrio: moot([INTEGER, INTEGER, INTEGER, PRIORITY], FIXED_STARTS),
    SetEnemyStartLocPrioCount: moot([INTEGER, INTEGER], FIXED_STARTS),
    SetEnemyStartLocPrio: moot([INTEGER, INTEGER, INTEGER, PRIORITY], FIXED_STARTS),

    SetPlayerTeam: seatSetter("team", INTEGER),
    GetPlayerTeam: seatGetter("team", INTEGER),
    SetPlayerStartLocation: seatSetter("startLocation", INTEGER),
    ForcePlayerStartLocation: seatSetter("startLocation", INTEGER),
    GetPlayerStartLocation: seatGetter("startLocation", INTEGER),
    SetPlayerController: seatSetter("control", enumerated("mapcontrol")),
    GetPlayerController: seatGetter("control", enumerated("mapcontrol")),
    SetPlayerRaceSelectable: seatSetter("isRaceSelectable", BOOLEAN),
    GetPlayerSelectable: seatGetter("isRaceSelectable", BOOLEAN),
    SetPlayerOnScoreScreen: seatSetter("isOnScoreScreen", BOOLEAN),
    GetPlayerSlotState: native(
      [PLAYER],
      enumerated("playerslotstate"),
      (script, player) => SLOT_STATES[seatsOf(script)[player].state],
    ),
    SetPlayerRacePreference: native([PLAYER, RACE_PREFERENCE], NOTHING, (script, player, preference) => {
      const rules = script.game.players[player];
      seatsOf(script)[player].racePreference = preference;
      if (seatsOf(script)[player].state === "empty")
        rules.race = PREFERRED_RACES.get(preference) ?? rules.race;
    }),
    IsPlayerRacePrefSet: native(
      [PLAYER, RACE_PREFERENCE],
      BOOLEAN,
      (script, player, preference) => (seatsOf(script)[player].racePreference & preference) !== 0,
    ),
    SetPlayerName: native([PLAYER, TEXT], NOTHING, ({ stage }, player, name) => {
      playerLooks(stage).names[player] = name;
    }),
    GetPlayerName: native([PLAYER], STRING, ({ stage }, player) => playerLooks(stage).names[player]),
    SetPlayerColor: native([PLAYER, PLAYER_COLOR], NOTHING, ({ stage }, player, color) => {
      playerLooks(stage).colors[player] = color;
    }),
    GetPlayerColor: native([PLAYER], PLAYER_COLOR, ({ stage }, player) => playerLooks(stage).colors[player]),
  },
};
