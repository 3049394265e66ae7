// Two long lines in combat on open ground.
import { CELL_SIZE, TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import type { Handle } from "../../host-ts/game/commands.ts";
import type { Match } from "../../host-ts/match/match.ts";
import { median, percentile, sum } from "../../host-ts/match/statistics.ts";
import { openGrid, withGrid } from "../arena.ts";
import type { BenchContext } from "../measure.ts";
import { sampleTicks, startEmptyMatch } from "./ground.ts";
import type { Troops } from "./troops.ts";

/** 256 x 256 tiles. */
const MAP_CELLS = 1024;
const SPACING = 70;
const RANKS = 12;
const LONGEST_RANK = Math.floor((MAP_CELLS * CELL_SIZE * 0.9) / SPACING);
const GAP = 400;
/** Between the fronts of a battle too large for one. */
const FRONT_PITCH = 4000;

const WARM_UP_TICKS = 3 * TICKS_PER_SECOND;
const WARM_UP_ORDERS = 8;
const TICKS_PER_ROUND = 16;
const ROUNDS_PER_ORDER = 4;

/** "In combat" means that 90% of the units live through the measured ticks and 20% are swinging. */
export class Battle {
  readonly samples: number[] = [];
  private readonly swingingShares: number[] = [];
  private readonly armies: Handle[][] = [[], []];
  private readonly orderTicks: number[] = [];

  private constructor(
    readonly match: Match,
    private readonly count: number,
  ) {}

  /** Long lines face to face, twelve deep, already fighting. */
  static async start(context: BenchContext, count: number, troops: Troops): Promise<Battle> {
    const battle = new Battle(
      await startEmptyMatch(context, withGrid(context.maps[0].world, openGrid(MAP_CELLS))),
      count,
    );
    troops.prepare?.(battle.match.game);
    const files = Math.ceil(count / 2 / RANKS);
    const fronts = Math.ceil(files / LONGEST_RANK);
    const filesPerFront = Math.ceil(files / fronts);
    for (const player of [0, 1]) {
      for (let index = 0; index < Math.floor((count + 1 - player) / 2); index++) {
        const file = Math.floor(index / RANKS);
        const frontX = (Math.floor(file / filesPerFront) - (fronts - 1) / 2) * FRONT_PITCH;
        const x = frontX + (2 * player - 1) * (GAP / 2 + (index % RANKS) * SPACING);
        const y = ((file % filesPerFront) - filesPerFront / 2) * SPACING;
        battle.armies[player].push(
          troops.create(battle.match.game, index, { owner: player, x, y, facing: player * Math.PI }),
        );
      }
    }
    for (let left = WARM_UP_ORDERS; left > 0; left--) {
      battle.orderEveryone();
      await battle.match.advance(WARM_UP_TICKS / WARM_UP_ORDERS);
    }
    return battle;
  }

  /** Every few rounds, every unit on the field is given a new order in one tick: often enough to set the p99. */
  async playRound(round: number): Promise<void> {
    const isOrdering = round % ROUNDS_PER_ORDER === 0;
    await sampleTicks(this.match, TICKS_PER_ROUND / 2, this.samples);
    if (isOrdering) this.orderEveryone();
    await sampleTicks(this.match, TICKS_PER_ROUND / 2, this.samples);
    if (isOrdering) this.orderTicks.push(this.samples[this.samples.length - TICKS_PER_ROUND / 2]);
    this.swingingShares.push(this.match.game.core.calls.countSwinging() / this.count);
  }

  quality(): Record<string, number> {
    const p99 = percentile(this.samples, 0.99);
    return {
      "% alive at the end": (100 * sum(this.match.game.players.map((player) => player.alive))) / this.count,
      "% swinging": (100 * sum(this.swingingShares)) / this.swingingShares.length,
      "p99 ms": p99,
      "p99 / p50": p99 / median(this.samples),
      "ms of a tick that orders all": median(this.orderTicks),
    };
  }

  private orderEveryone(): void {
    for (const [player, units] of this.armies.entries()) {
      this.match.submit({
        kind: "point",
        order: "attack",
        player,
        units,
        x: (1 - 2 * player) * FRONT_PITCH * 2,
        y: 0,
      });
    }
  }
}
