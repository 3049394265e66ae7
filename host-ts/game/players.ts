import { PLAYER_CAPACITY } from "../core/codes.ts";
import type { Core } from "../core/core.ts";

export interface Player {
  readonly id: number;
  alive: number;
  kills: number;
}

export class Players {
  all: Player[] = Array.from({ length: PLAYER_CAPACITY }, (_, id) => ({ id, alive: 0, kills: 0 }));
  /** Only the host writes these, so they can be read during a step too. */
  private readonly enemyMasks: Int32Array;

  constructor(core: Core) {
    this.enemyMasks = core.views.enemyMasks;
    for (const { id } of this.all) this.enemyMasks[id] = ~(1 << id);
  }

  exists(id: number): boolean {
    return this.all[id] !== undefined;
  }

  areEnemies(player: number, other: number): boolean {
    return (this.enemiesOf(player) & (1 << other)) !== 0;
  }

  /** A bit per player. */
  enemiesOf(player: number): number {
    return this.enemyMasks[player];
  }

  makeAllies(player: number, other: number): void {
    this.enemyMasks[player] &= ~(1 << other);
    this.enemyMasks[other] &= ~(1 << player);
  }
}
