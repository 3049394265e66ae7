import type { Handle } from "./calls.ts";
import { LAYER_FOOT, SLOT_MASK, UNREACHED } from "./codes.ts";
import type { Core, CoreGrid } from "./core.ts";

export const NO_REGION = -1;

/**
 * What overlays ask of the core between steps. Nothing here changes the match.
 * Maps have one entry per pathing cell, row by row from the south-west. A mobility's maps are about the
 * south-west cell of a body's square, so a body of n x n cells stands (n - 1) / 2 cells north-east of its entry.
 */
export class Diagnostics {
  constructor(private readonly core: Core) {}

  get grid(): CoreGrid {
    return this.core.grid;
  }

  /** Changes whenever the maps of flags and regions do. */
  get gridVersion(): number {
    return this.core.views.gridVersion;
  }

  /** A unit's layer and size class; for no unit, those of the smallest walker. */
  mobilityOf(unit: Handle): number {
    const { handle, mobility } = this.core.views.units;
    const slot = unit & SLOT_MASK;
    return unit !== 0 && handle[slot] === unit ? mobility[slot] : this.core.calls.mobilityFor(LAYER_FOOT, 0);
  }

  /** The CELL_ flags of terrain and footprints together. */
  flags(): Uint8Array {
    return this.core.bound.mapOfFlags();
  }

  /** Equal numbers are connected; `NO_REGION` where the mobility does not fit. */
  regions(mobility: number): Int32Array {
    return this.core.bound.mapOfRegions(mobility);
  }

  /** Which cells the shared field that a unit follows has been computed for; undefined if it follows none. */
  sharedFieldCoverage(unit: Handle): Uint8Array | undefined {
    const distances = this.core.bound.mapOfSharedField(unit);
    return distances.length > 0
      ? Uint8Array.from(distances, (distance) => Number(distance !== UNREACHED))
      : undefined;
  }

  /** The flow towards a cell, built outside the cache: (stepY + 1) * 3 + (stepX + 1), so 4 is no step. */
  flowTowards(mobility: number, column: number, row: number): Uint8Array {
    this.core.calls.spreadWholeField(mobility, column, row);
    return this.core.bound.mapOfDirections();
  }

  /** World x and y in turn, from the unit to the end of its trip. Empty if it is going nowhere. */
  wayOf(unit: Handle): Float32Array {
    return this.core.bound.wayOfUnit(unit);
  }

  /** A line for each field in the cache. */
  describeFields(): string {
    return this.core.bound.describeFields();
  }
}
