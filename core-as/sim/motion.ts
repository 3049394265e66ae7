// Figures that steering, collision and trips must agree on.
import { CELL_SIZE } from "../layout/limits";

/** A step never skips a cell, so checking the cell it ends in is enough to keep out of walls. */
export const LONGEST_STEP: f32 = <f32>CELL_SIZE - 1;
/** How far beyond its step a body notices others. No push on a standing body is longer. */
export const FORESIGHT: f32 = 6;
/** A walker that loses more of its step than this, behind busy friends, is held up. */
export const PRESSURE_OF_STANDSTILL: f32 = 0.85;
/** A sidestep fades to this, which is too small to see but remembers its side. */
export const REMEMBERED_DETOUR: f32 = 0.001;
