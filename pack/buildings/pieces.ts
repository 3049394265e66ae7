import type { Face } from "../kit/shape.ts";
import { mix, ORIGIN, type Vector } from "../kit/space.ts";

/** How a piece is moved, turned (see `frame`) and scaled about its pivot. What is left out is at rest. */
export interface Placement {
  readonly move?: Vector;
  readonly turn?: Vector;
  readonly scale?: Vector;
}

/** A rigid part of a model, with a bone and a geoset of its own. */
export interface Piece {
  readonly name: string;
  readonly parent?: Piece;
  readonly pivot: Vector;
  /** In model space. */
  readonly faces: readonly Face[];
  /** Turns it by a global sequence, whatever is playing. Clips then only scale it and hide it. */
  readonly clock?: Clock;
}

export interface Clock {
  readonly seconds: number;
  turnAt(phase: number): Vector;
}

export interface Clip<Kind extends Piece = Piece> {
  /** The sequence's name, such as "Stand Work Upgrade First". */
  readonly name: string;
  readonly seconds: number;
  readonly loops: boolean;
  readonly moveSpeed?: number;
  /** `phase` runs from 0 to 1. A piece with no placement is hidden. */
  place(piece: Kind, phase: number): Placement | undefined;
}

export const AT_REST: Placement = {};
export const FULL_SIZE: Vector = [1, 1, 1];

export function sized(size: number): Vector {
  return [size, size, size];
}

export function blendPlacements(from: Placement, to: Placement, fraction: number): Placement {
  return {
    move: mix(from.move ?? ORIGIN, to.move ?? ORIGIN, fraction),
    turn: mix(from.turn ?? ORIGIN, to.turn ?? ORIGIN, fraction),
    scale: mix(from.scale ?? FULL_SIZE, to.scale ?? FULL_SIZE, fraction),
  };
}
