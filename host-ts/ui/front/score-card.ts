// How a match went, as plain data that outlives it.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Game } from "../../game/game.ts";
import { historyOf, type Sample, type Standing } from "../../game/history.ts";
import { scoreOf, tallyOf } from "../../game/scores.ts";
import type { Race } from "../../io/objects/definitions.ts";
import type { NamedPlayer } from "../dialogs/context.ts";

/** Loads come in a few at a time, so income is a mean over at least this long. */
const INCOME_SECONDS = 30;
const SECONDS_PER_MINUTE = 60;

export type Outcome = "victory" | "defeat" | "tie";

export interface Contender extends NamedPlayer {
  readonly outcome?: Outcome;
  /** Only in a melee: elsewhere a side may have units of any race. */
  readonly race?: Race;
}

export interface PlayerScore extends Contender {
  readonly gold: number;
  readonly lumber: number;
  readonly built: number;
  readonly total: number;
  /** Each has a value for each of the card's `seconds`. Income is gold and lumber a minute. */
  readonly series: Readonly<Record<"army" | "income" | "kills", readonly number[]>>;
}

export interface ScoreCard {
  /** Plain text. */
  readonly mapName: string;
  readonly viewer: number;
  readonly seconds: readonly number[];
  /** The viewer first, and then by their totals. */
  readonly players: readonly PlayerScore[];
}

function seriesOf(samples: readonly Sample[], player: number, figure: keyof Standing): number[] {
  return samples.map(
    ({ standings }) => standings.find((standing) => standing.player === player)?.[figure] ?? 0,
  );
}

function incomeOf(gathered: readonly number[], seconds: readonly number[]): number[] {
  return gathered.map((total, index) => {
    const from = Math.max(
      seconds.findLastIndex((earlier) => earlier <= seconds[index] - INCOME_SECONDS),
      0,
    );
    const span = Math.max(seconds[index] - seconds[from], INCOME_SECONDS);
    return Math.round(((total - gathered[from]) * SECONDS_PER_MINUTE) / span);
  });
}

export function scoreCardOf(
  game: Game,
  contenders: readonly Contender[],
  viewer: number,
  mapName: string,
): ScoreCard {
  const samples = historyOf(game);
  const seconds = samples.map(({ tick }) => tick / TICKS_PER_SECOND);
  const players = contenders.map((contender): PlayerScore => {
    const { id } = contender;
    const { gathered } = game.players[id];
    const series = {
      army: seriesOf(samples, id, "army"),
      income: incomeOf(seriesOf(samples, id, "gathered"), seconds),
      kills: seriesOf(samples, id, "kills"),
    };
    return {
      ...contender,
      ...gathered,
      series,
      built: tallyOf(game, id).buildingsBuilt,
      total: scoreOf(game, id).total,
    };
  });
  players.sort(
    (one, other) => Number(other.id === viewer) - Number(one.id === viewer) || other.total - one.total,
  );
  return { mapName, viewer, seconds, players };
}
