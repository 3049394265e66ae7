import { defineStagePart, type Stage } from "./stage.ts";

/** By player id. A colour is the id of the player who has it at the start. */
export const playerLooks = defineStagePart("playerLooks", () => ({
  names: [] as string[],
  colors: [] as number[],
}));

export function colorOfPlayer(stage: Stage, player: number): number {
  return playerLooks(stage).colors[player] ?? player;
}
