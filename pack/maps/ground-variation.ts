import type { Terrain } from "../../host-ts/io/map/terrain.ts";
import type { Random } from "./random.ts";

const GROUND_VARIATIONS = 16;

/** Picks each point's variant of its texture, so that wide areas do not repeat. */
export function varyGround(terrain: Terrain, random: Random): void {
  for (let point = 0; point < terrain.groundVariation.length; point++) {
    terrain.groundVariation[point] = Math.floor(random() * GROUND_VARIATIONS);
  }
}
