/** How long the mark of an order stays on the ground. */
export const MARKER_SECONDS = 0.7;

/** Shows the player where an order was given. */
export interface OrderMarker {
  readonly x: number;
  readonly y: number;
  readonly kind: "move" | "attack";
  /** On the clock of a frame's `seconds`. */
  readonly startSeconds: number;
}
