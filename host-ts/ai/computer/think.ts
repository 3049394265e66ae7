// When each computer player sees to each of its duties.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Game } from "../../game/game.ts";
import { watchForRaids } from "./alarm.ts";
import { leadArmy } from "./army.ts";
import { manageHeroes } from "./heroes.ts";
import { findHome, lookRound } from "./intelligence.ts";
import { computers } from "./mind.ts";
import { scout } from "./scouting.ts";
import { castSpells } from "./spells.ts";
import { spend } from "./spending.ts";
import { pickTargets } from "./targeting.ts";
import { Turn } from "./turn.ts";
import { employWorkers } from "./workers.ts";

/** A round takes a second. */
const DUTIES = [
  lookRound,
  leadArmy,
  manageHeroes,
  castSpells,
  pickTargets,
  spend,
  employWorkers,
  scout,
  watchForRaids,
];
const TICKS_PER_DUTY = Math.floor(TICKS_PER_SECOND / DUTIES.length);
/** Odd, so that no two players of a match start their rounds on the same tick. */
const TICKS_BETWEEN_PLAYERS = 5;

/** Once a tick, between steps. Each player does one duty at most. */
export function playComputers(game: Game): void {
  for (const mind of computers(game).minds.values()) {
    const phase = (game.tick + mind.player * TICKS_BETWEEN_PLAYERS) % TICKS_PER_SECOND;
    const duty = phase % TICKS_PER_DUTY === 0 ? DUTIES.at(phase / TICKS_PER_DUTY) : undefined;
    if (!duty || mind.isPaused || game.players[mind.player].alive === 0) continue;
    mind.home ??= findHome(game, mind.player);
    if (mind.home) duty(new Turn(game, mind, mind.home));
  }
}
