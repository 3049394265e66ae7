import { TILE_SIZE } from "../../io/map/terrain.ts";
import { clamp } from "../../io/numbers.ts";
import type { MoveType } from "../../io/objects/definitions.ts";
import type { HeightField } from "../../ui/camera/camera.ts";
import type { Landscape } from "../terrain/landscape.ts";
import { FOOTING_AIR, FOOTING_GROUND, footingOf } from "./unit-looks.ts";

/** Flyers glide over a cliff instead of hopping up it: they keep to the mean height of their place and a ring round it. */
export const FLIGHT_SMOOTHING = 192;
export const FLIGHT_SPOKES = 7;

const RING = Array.from({ length: FLIGHT_SPOKES }, (_, spoke) => {
  const angle = (2 * Math.PI * spoke) / FLIGHT_SPOKES;
  return { east: Math.cos(angle) * FLIGHT_SMOOTHING, north: Math.sin(angle) * FLIGHT_SMOOTHING };
});

/** What a unit is drawn standing on: the ground, the water or the air. It must agree with the placing shader. */
export class Footings {
  constructor(
    private readonly landscape: Pick<Landscape, "terrain" | "waterLevels"> & { readonly ground: HeightField },
  ) {}

  heightAt(x: number, y: number, moveType?: MoveType): number {
    const { ground } = this.landscape;
    const footing = moveType ? footingOf(moveType) : FOOTING_GROUND;
    let height = ground.heightAt(x, y);
    if (footing === FOOTING_GROUND) return height;
    if (footing === FOOTING_AIR) {
      for (const { east, north } of RING) height += ground.heightAt(x + east, y + north);
      height /= FLIGHT_SPOKES + 1;
    }
    return Math.max(height, this.waterLevelAt(x, y));
  }

  private waterLevelAt(x: number, y: number): number {
    const { terrain, waterLevels } = this.landscape;
    const column = clamp(Math.floor((x - terrain.originX) / TILE_SIZE), 0, terrain.width - 2);
    const row = clamp(Math.floor((y - terrain.originY) / TILE_SIZE), 0, terrain.height - 2);
    return waterLevels[row * (terrain.width - 1) + column];
  }
}
