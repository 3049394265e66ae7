import type { ChatCommand } from "./commands.ts";
import type { Game } from "./game.ts";

/** In characters. */
export const LONGEST_CHAT = 255;

/** Says one line of plain text. Scripts hear every line, and the interface shows a player those that are meant for it. */
export function say(game: Game, { player, text, audience }: ChatCommand): void {
  const line = [...text.slice(0, 2 * LONGEST_CHAT).replace(/\p{Cc}/gu, " ")].slice(0, LONGEST_CHAT).join("");
  if (line.trim() !== "") game.hooks.chat.raise(player, line, audience);
}

export function hears(
  game: Game,
  listener: number,
  speaker: number,
  audience: ChatCommand["audience"],
): boolean {
  return audience === "all" || game.roster.areFriends(speaker, listener);
}
