// Who has won and lost, as the map's script says.
import { seatsOf } from "../script/natives/basics/seats.ts";
import type { Match } from "./match.ts";

export function resultOf({ script }: Match, player: number): "victory" | "defeat" | null {
  const result = script && seatsOf(script)[player]?.result;
  return result === "victory" || result === "defeat" ? result : null;
}

export function isDecided(match: Match): boolean {
  return match.playerIds.some((player) => resultOf(match, player) === "victory");
}
