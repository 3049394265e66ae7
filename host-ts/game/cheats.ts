// Aids for testing a map alone. They are commands, so a replay has them too.
import type { CheatCommand } from "./commands.ts";
import { MOST_RESOURCES } from "./economy/stock.ts";
import type { Game } from "./game.ts";
import { limit } from "./limit.ts";
import { RESOURCES } from "./players.ts";
import { defineState } from "./state.ts";
import { isFogOn, isMaskOn, switchFog } from "./vision/sight.ts";

const SWITCHES = ["fast", "novictory", "nodefeat"] as const;
export const CHEATS = ["gold", "lumber", "riches", "reveal", ...SWITCHES] as const;
export type Cheat = (typeof CHEATS)[number];

const USUAL_AMOUNT = 500;
/** How much faster building, training and research go. */
const HASTE = 20;

const switchedOn = defineState("cheats", () => new Set<Cheat>());

export function isCheatOn(game: Game, cheat: Cheat): boolean {
  return cheat === "reveal" ? !isFogOn(game) && !isMaskOn(game) : switchedOn(game).has(cheat);
}

/** Ticks of work done in one. */
export function workRate(game: Game): number {
  return switchedOn(game).has("fast") ? HASTE : 1;
}

/** One that gives nothing is a switch for the whole match, which the same cheat turns off again. */
export function applyCheat(game: Game, { player, cheat, amount = USUAL_AMOUNT }: CheatCommand): void {
  const stock = game.players[player];
  for (const resource of RESOURCES) {
    if (cheat === resource || cheat === "riches")
      stock[resource] = limit(stock[resource] + (Math.trunc(amount) || 0), 0, MOST_RESOURCES);
  }
  const wasOn = isCheatOn(game, cheat);
  if (cheat === "reveal") switchFog(game, { fog: wasOn, mask: wasOn });
  else if (wasOn) switchedOn(game).delete(cheat);
  else if (SWITCHES.some((name) => name === cheat)) switchedOn(game).add(cheat);
}

/** From a cheat's name and an amount, such as "gold 2000". `names` stands in for ours. */
export function readCheat(
  player: number,
  words: string,
  names: ReadonlyMap<string, Cheat> = new Map(CHEATS.map((name) => [name, name])),
): CheatCommand | undefined {
  const [name, figure = ""] = words.trim().toLowerCase().split(/\s+/);
  const cheat = names.get(name);
  const amount = /^-?\d{1,9}$/.test(figure) ? Number(figure) : undefined;
  return cheat && { kind: "cheat", player, cheat, amount };
}
