// The files in this folder are the one definition of the core's memory. They hold only constants,
// so that AssemblyScript compiles them and the TypeScript bridge imports them as they are.

export const TICKS_PER_SECOND = 32;

/** A handle is slot | generation << SLOT_BITS. Generations start at 1, so 0 is no unit. */
export const SLOT_BITS = 17;
export const UNIT_CAPACITY = 1 << SLOT_BITS;
export const SLOT_MASK = UNIT_CAPACITY - 1;
export const MISSILE_CAPACITY = UNIT_CAPACITY;
export const PLAYER_CAPACITY = 32;

/** World units along the side of a pathing cell. */
export const CELL_SIZE = 32;
/** Cells along the side of the largest map: 512 tiles. */
export const LARGEST_GRID_SIDE = 2048;
/** The largest body, in world units. Bigger ones are cut down to it. */
export const LARGEST_RADIUS = 192;

/** The stepping thread and its helpers. */
export const THREAD_CAPACITY = 16;
export const FIELD_CAPACITY = 64;
/** Waypoints kept per unit. A longer route is planned again where these end. */
export const ROUTE_CAPACITY = 16;
