import { cameraBounds, type MapDesign } from "./map-design.ts";

/** The two functions that the game calls in every map, using natives alone. */
export function mapScript(design: MapDesign): string {
  const players = design.starts.flatMap(({ x, y }, id) => [
    `DefineStartLocation(${id}, ${real(x)}, ${real(y)})`,
    `SetPlayerStartLocation(Player(${id}), ${id})`,
    `SetPlayerColor(Player(${id}), ConvertPlayerColor(${id}))`,
    `SetPlayerRacePreference(Player(${id}), ${design.melee ? "RACE_PREF_RANDOM" : "RACE_PREF_HUMAN"})`,
    `SetPlayerController(Player(${id}), ${id === 0 ? "MAP_CONTROL_USER" : "MAP_CONTROL_COMPUTER"})`,
    `SetPlayerTeam(Player(${id}), ${id})`,
  ]);
  const config = jassFunction("config", [
    `SetMapName(${JSON.stringify(design.name)})`,
    `SetMapDescription(${JSON.stringify(design.description)})`,
    `SetPlayers(${design.starts.length})`,
    `SetTeams(${design.starts.length})`,
    "SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS)",
    ...players,
  ]);
  const main = jassFunction("main", [`SetCameraBounds(${cameraBounds(design).map(real).join(", ")})`]);
  return `globals\nendglobals\n\n${main}\n${config}`;
}

function jassFunction(name: string, calls: string[]): string {
  const body = calls.map((call) => `    call ${call}\n`).join("");
  return `function ${name} takes nothing returns nothing\n${body}endfunction\n`;
}

function real(value: number): string {
  return value.toFixed(1);
}
