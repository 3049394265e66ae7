import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";

/** The game's key for why an order cannot be carried out, such as "Nogold". `Units\CommandStrings.txt` has the words. */
export type Refusal = string;

/** For what is simply not possible, such as telling a farm to walk. The interface says nothing of it. */
export const IMPOSSIBLE: Refusal = "Impossible";

export interface Order {
  /** From the table of orders, or an object's id. */
  readonly name: string;
  readonly point?: Point;
  readonly target?: Widget;
  /** As in a command. */
  readonly slot?: number;
  readonly ability?: string;
  /** Ticks by which one of a large group may put off its planning. */
  readonly delay?: number;
  /** The unit thought of it itself, so its player is not told if it fails. */
  readonly isAutocast?: boolean;
  /** It was given as a right click, and `name` is what that came to mean. */
  readonly wasSmart?: boolean;
}

export type Aim = "none" | "point" | "target";

/** What one order name means. `Means` is the ability that the unit carries it out with, if it needs one. */
export interface OrderKind<Means = undefined> {
  /** A button asks the player for the first of these. */
  readonly aims: readonly Aim[];
  /** It leaves alone what the unit is doing, and is never queued: training, a rally point, an autocast switch. */
  readonly isInstant?: boolean;
  /** Its target may be dead or hidden; `check` then sees to it. */
  readonly takesAbsentTarget?: boolean;
  /** If given, only one of a group carries the order out: the one with the least burden among those who can. */
  burden?(game: Game, unit: Handle, order: Order): number;
  /** Changes nothing, and calls nothing that is unsafe during a step, so the interface can ask at any time. */
  check?(game: Game, unit: Handle, order: Order, means: Means): Refusal | undefined;
  /** Called only once `check` has passed. Unless it is instant, the unit's last task has just ended. */
  start(game: Game, unit: Handle, order: Order, means: Means): void;
}

export function aimOf(order: Order): Aim {
  if (order.target !== undefined) return "target";
  return order.point ? "point" : "none";
}
