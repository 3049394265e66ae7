import type { PublishedTick } from "../core/published.ts";
import type { GameConstants } from "../io/objects/constants.ts";
import type { UnitDefinition } from "../io/objects/definitions.ts";
import type { FogView } from "./vision/fog-view.ts";

/** A rectangle in world units. +Y is north. */
export interface Area {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** A walkable surface above the terrain, such as a bridge. */
export interface Deck extends Area {
  readonly height: number;
  /** It lies where it was placed, and has no banks to meet. */
  readonly isFloor?: boolean;
}

interface PlayerView {
  readonly id: number;
  readonly alive: number;
  readonly kills: number;
}

/** What drawing and the interface may read at any time, during a step too. */
export interface GameView {
  /** The last two ticks, to interpolate between. */
  readonly previous: PublishedTick;
  readonly current: PublishedTick;
  /** Indexed by the unit type in a pose. Grows as new types are first created. */
  readonly unitTypes: readonly UnitDefinition[];
  readonly constants: GameConstants;
  /** Indexed by player id. */
  readonly players: readonly PlayerView[];
  areEnemies(player: number, other: number): boolean;
  /** The cursor passes through the unit. */
  isUntouchable(unit: number): boolean;
  /** What the player at this machine sees of the map. */
  readonly fog: FogView;
  readonly decks: readonly Deck[];
  /** Painted in the sandbox. Replaced by a new array when it changes. */
  readonly obstacles: readonly Area[];
}
