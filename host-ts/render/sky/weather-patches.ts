import type { Area } from "../../game/game-view.ts";
import type { WeatherKind } from "../../io/tables/weather-table.ts";
import type { Camera } from "../../ui/camera/camera.ts";
import { PATCH_SIDE } from "./weather-shaders.ts";

/** The ground in view lies within this many of the camera's distances of its target. */
const VIEW_REACH = 0.9;
const MOST_PATCHES_ACROSS = 22;

/** Whole patches, counted from the world's origin so that particles stay put as the camera pans. */
export interface PatchGrid extends Area {
  /** Of the kind's spacing: 1, or a power of two where the camera sees too much ground. */
  readonly scale: number;
  readonly patchSize: number;
}

export function patchesInView(
  kind: Pick<WeatherKind, "spacing">,
  area: Area,
  { target, distance }: Pick<Camera, "target" | "distance">,
): PatchGrid {
  const reach = distance * VIEW_REACH;
  const finest = kind.spacing * PATCH_SIDE;
  const scale = 2 ** Math.max(Math.ceil(Math.log2((2 * reach) / (finest * MOST_PATCHES_ACROSS))), 0);
  const patchSize = finest * scale;
  return {
    scale,
    patchSize,
    minX: Math.floor(Math.max(area.minX, target[0] - reach) / patchSize),
    minY: Math.floor(Math.max(area.minY, target[1] - reach) / patchSize),
    maxX: Math.floor(Math.min(area.maxX, target[0] + reach) / patchSize),
    maxY: Math.floor(Math.min(area.maxY, target[1] + reach) / patchSize),
  };
}
