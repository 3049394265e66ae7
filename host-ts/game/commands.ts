import type { Handle } from "../core/calls.ts";

export type { Handle };

interface UnitCommand {
  /** Units that are dead or that this player does not own are passed over. */
  readonly player: number;
  readonly units: ArrayLike<Handle>;
  /** Shift: carry it out after the orders they already have. */
  readonly queued?: boolean;
}

/** "smart" is a right click. "attack" at a point is attack-move. */
export interface PointCommand extends UnitCommand {
  readonly kind: "point";
  readonly order: "smart" | "move" | "attack" | "patrol";
  readonly x: number;
  readonly y: number;
}

/** "move" follows the target; "smart" attacks an enemy and follows a friend. */
export interface TargetCommand extends UnitCommand {
  readonly kind: "target";
  readonly order: "smart" | "move" | "attack";
  readonly target: Handle;
}

export interface ImmediateCommand extends UnitCommand {
  readonly kind: "immediate";
  readonly order: "stop" | "holdposition";
}

/** Sandbox: a block of units round a point. */
export interface SpawnCommand {
  readonly kind: "spawn";
  readonly player: number;
  readonly unitTypeId: string;
  readonly count: number;
  readonly x: number;
  readonly y: number;
}

/** Sandbox: puts or clears square obstacles, `OBSTACLE_SIZE` wide, within a radius of a point. */
export interface PaintCommand {
  readonly kind: "paint";
  readonly blocked: boolean;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export const OBSTACLE_SIZE = 128;

/** The only way anything outside the rules changes a match. */
export type Command = PointCommand | TargetCommand | ImmediateCommand | SpawnCommand | PaintCommand;
