// Each player's army, income and kills over the match, for the score screen's plots.
import { TICKS_PER_SECOND } from "../core/codes.ts";
import type { Game } from "./game.ts";
import type { Player } from "./players.ts";
import { defineState } from "./state.ts";

const FIRST_INTERVAL = 2 * TICKS_PER_SECOND;
/** At this many, every other is dropped and the rest come half as often, so a match of any length has a small history. */
const MOST_SAMPLES = 128;

export interface Standing {
  readonly player: number;
  /** Living units but workers and buildings. */
  readonly army: number;
  /** Gold and lumber together, and kills, since the start. */
  readonly gathered: number;
  readonly kills: number;
}

export interface Sample {
  readonly tick: number;
  /** A player with nothing to show is left out. */
  readonly standings: readonly Standing[];
}

const history = defineState("history", () => ({ interval: FIRST_INTERVAL, samples: [] as Sample[] }));

function armyOf({ objects }: Game, { finished }: Player): number {
  let army = 0;
  for (const [type, count] of finished) {
    const definition = objects.unit(type);
    if (!definition?.isBuilding && !definition?.classes.includes("peon")) army += count;
  }
  return army;
}

function sampleOf(game: Game): Sample {
  const standings = game.players
    .filter(({ id }) => !game.roster.isNeutral(id))
    .map((player) => ({
      player: player.id,
      army: armyOf(game, player),
      gathered: player.gathered.gold + player.gathered.lumber,
      kills: player.kills,
    }));
  return {
    tick: game.tick,
    standings: standings.filter(({ army, gathered, kills }) => army + gathered + kills > 0),
  };
}

/** Oldest first, and ending with this moment. */
export function historyOf(game: Game): Sample[] {
  return [...history(game).samples.filter(({ tick }) => tick < game.tick), sampleOf(game)];
}

export function installHistory(game: Game): void {
  game.hooks.tick.listen(() => {
    const state = history(game);
    const last = state.samples.at(-1);
    if (last && game.tick < last.tick + state.interval) return;
    state.samples.push(sampleOf(game));
    if (state.samples.length <= MOST_SAMPLES) return;
    state.samples = state.samples.filter((_, index) => index % 2 === 0);
    state.interval *= 2;
  });
}
