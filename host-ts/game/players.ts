import { PLAYER_CAPACITY } from "../core/codes.ts";
import type { Core } from "../core/core.ts";
import type { Race } from "../io/objects/definitions.ts";

export type Resource = "gold" | "lumber";
export const RESOURCES: readonly Resource[] = ["gold", "lumber"];

export interface Player extends Record<Resource, number> {
  readonly id: number;
  race: Race;
  alive: number;
  kills: number;
  /** With what the heads of its training queues have reserved. */
  foodUsed: number;
  /** Before the ceiling. */
  foodMade: number;
  /** In place of the game's, where a script has set one. */
  foodCeiling?: number;
  /** Since the start: what was brought in, what upkeep took of that, and what was paid less refunds. */
  readonly gathered: Record<Resource, number>;
  readonly taxed: Record<Resource, number>;
  readonly spent: Record<Resource, number>;
  /** By unit type, the living that are not building sites. */
  readonly finished: Map<string, number>;
  /** By unit type or upgrade, all that count against a limit: sites, jobs in a queue and fallen heroes too. */
  readonly owned: Map<string, number>;
  /** By upgrade, the level reached. */
  readonly researched: Map<string, number>;
  /** By unit type, group of types or upgrade, the most that it may have. */
  readonly limits: Map<string, number>;
  /** A hero costs nothing while it has fewer than this. */
  freeHeroes: number;
  /** How many of its next heroes come with the melee start's item. */
  heroGifts: number;
  /** A bit for each player who may order its units. */
  controllers: number;
  /** A diagnostic: requirements are waived, and buildings are free. */
  buildsAll: boolean;
}

function createPlayer(id: number): Player {
  return {
    id,
    race: "human",
    alive: 0,
    kills: 0,
    gold: 0,
    lumber: 0,
    foodUsed: 0,
    foodMade: 0,
    foodCeiling: undefined,
    gathered: { gold: 0, lumber: 0 },
    taxed: { gold: 0, lumber: 0 },
    spent: { gold: 0, lumber: 0 },
    finished: new Map(),
    owned: new Map(),
    researched: new Map(),
    limits: new Map(),
    freeHeroes: 0,
    heroGifts: 0,
    controllers: 1 << id,
    buildsAll: false,
  };
}

/** Keeps no zeroes. */
export function addToCount(counts: Map<string, number>, id: string, change: number): void {
  const count = (counts.get(id) ?? 0) + change;
  if (count === 0) counts.delete(id);
  else counts.set(id, count);
}

/** After the players come hostile, victim, extra and passive. */
const PASSIVE_AFTER_HOSTILE = 3;

export class Players {
  all: Player[] = Array.from({ length: PLAYER_CAPACITY }, (_, id) => createPlayer(id));
  readonly neutralHostile: number;
  readonly neutralPassive: number;
  /** Only the host writes these, so they can be read during a step too. */
  private readonly enemyMasks: Int32Array;

  constructor(core: Core, playerSlots: number) {
    this.neutralHostile = playerSlots;
    this.neutralPassive = playerSlots + PASSIVE_AFTER_HOSTILE;
    this.enemyMasks = core.views.enemyMasks;
    for (const { id } of this.all) this.enemyMasks[id] = ~(1 << id);
    for (let peaceful = this.neutralHostile + 1; peaceful <= this.neutralPassive; peaceful++) {
      for (const { id } of this.all) this.makeAllies(peaceful, id);
    }
  }

  exists(id: number): boolean {
    return this.all[id] !== undefined;
  }

  isNeutral(id: number): boolean {
    return id >= this.neutralHostile;
  }

  areEnemies(player: number, other: number): boolean {
    return (this.enemiesOf(player) & (1 << other)) !== 0;
  }

  /** The player itself and its allies, but not the neutrals that merely leave it in peace. */
  areFriends(player: number, other: number): boolean {
    return (
      player === other || !(this.areEnemies(player, other) || this.isNeutral(player) || this.isNeutral(other))
    );
  }

  /** A bit for each that `areFriends` admits. */
  friendsOf(player: number): number {
    const players = (1 << this.neutralHostile) - 1;
    return (1 << player) | (this.isNeutral(player) ? 0 : players & ~this.enemiesOf(player));
  }

  controls(player: number, owner: number): boolean {
    return (this.all[owner].controllers & (1 << player)) !== 0;
  }

  /** A bit per player. */
  enemiesOf(player: number): number {
    return this.enemyMasks[player];
  }

  /** One way. */
  setHostile(player: number, other: number, isHostile: boolean): void {
    if (isHostile) this.enemyMasks[player] |= 1 << other;
    else this.enemyMasks[player] &= ~(1 << other);
  }

  makeAllies(player: number, other: number): void {
    this.setHostile(player, other, false);
    this.setHostile(other, player, false);
  }
}
