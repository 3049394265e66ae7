// Numbers of the fog of war that cross the bridge.

/** World units along the side of a fog cell, which is one tile of the terrain. */
export const FOG_CELL_SIZE = 128;
/** In cells. A row of what one unit sees then fits in a word. */
export const SIGHT_REACH = 15;
/** Radii are rounded to this many world units, so that units can share a stamp. */
export const SIGHT_STEP = 32;

// The two switches. With neither, everyone sees every cell.
export const FOG_IS_ON = 1;
export const MASK_IS_ON = 2;

// A cell of the viewer's picture.
export const FOG_MASKED = 0;
export const FOG_FOGGED = 128;
export const FOG_VISIBLE = 255;

// The layers that the host paints areas on, each with a bit per player in every cell.
/** Visible, whatever else is painted. */
export const AREA_LIFTED = 0;
/** Units do not see it. */
export const AREA_COVERED = 1;
/** It is forgotten as soon as it is out of sight. */
export const AREA_MASKED = 2;
export const AREA_SHOWS_INVISIBLE = 3;
export const AREA_SHOWS_BURROWED = 4;
/** The one layer that `clearFogAreas` leaves alone, and that sight adds to. */
export const AREA_EXPLORED = 5;
export const AREA_LAYER_COUNT = 6;

// How a unit is seen: the DETECTS_ kind that it takes, if any, and these.
/** Any of the cells under it will do, and EVENT_SIGHTING reports each change. */
export const SEEN_AS_LANDMARK = 4;

/** A unit can hold a stamp for its sight, one for detection and one for a flash; a move needs one spare. */
export const STAMPS_PER_UNIT = 3;
export const STAMP_BYTES = 16;
/** A square of cells round a unit, a word to a row, and a row of padding. */
export const SHAPE_BYTES = 128;
