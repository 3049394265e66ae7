// The sizes that a model and its pathing texture share.

/** One pixel of a pathing texture is one cell, of this many world units. */
export const CELL = 32;

/** Length and breadth in cells, by the word in their stock names. */
export const BRIDGE_SIZES = { Small: [20, 14], Large: [32, 14], ExtraLarge: [32, 22] } as const;
export type BridgeSize = keyof typeof BRIDGE_SIZES;
export const BRIDGE_RAIL_CELLS = 2;
export const STEPS_CELLS = 8;
