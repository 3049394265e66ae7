import { FOG_MASKED, FOG_VISIBLE } from "../../core/codes.ts";
import type { FogView } from "../../game/vision/fog-view.ts";
import type { Point } from "../camera/camera.ts";

// Brightness, out of 256.
const FOGGED_LIGHT = 150;
const TRANSLUCENT_MASK_LIGHT = 72;

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 0xff << 24;

/** Of a little-endian RGBA word. Red and blue are scaled together. */
function dimmed(color: number, light: number): number {
  const redAndBlue = (((color & RED_AND_BLUE) * light) >>> 8) & RED_AND_BLUE;
  const green = (((color & GREEN) * light) >>> 8) & GREEN;
  return OPAQUE | redAndBlue | green;
}

/** The minimap's terrain under the viewer's fog. */
export class MinimapFog {
  private readonly cellOfPixel: Int32Array;
  private readonly shaded: Int32Array;
  private shadedVersion = -1;

  constructor(
    private readonly fog: FogView,
    private readonly terrain: Int32Array,
    placeOfPixel: (index: number) => Point,
  ) {
    this.shaded = new Int32Array(terrain.length);
    this.cellOfPixel = terrain.map((_, index) => {
      const { x, y } = placeOfPixel(index);
      return fog.indexAt(x, y);
    });
  }

  replaceTerrain(terrain: Int32Array): void {
    this.terrain.set(terrain);
    this.shadedVersion = -1;
  }

  get pixels(): Int32Array {
    const { fog, terrain, shaded, cellOfPixel } = this;
    if (!fog.isActive) return terrain;
    if (fog.version === this.shadedVersion) return shaded;
    const { cells } = fog;
    const maskLight = fog.isMaskTranslucent ? TRANSLUCENT_MASK_LIGHT : 0;
    for (let index = 0; index < shaded.length; index++) {
      const cell = cells[cellOfPixel[index]];
      if (cell === FOG_VISIBLE) shaded[index] = terrain[index];
      else shaded[index] = dimmed(terrain[index], cell === FOG_MASKED ? maskLight : FOGGED_LIGHT);
    }
    this.shadedVersion = fog.version;
    return shaded;
  }
}
