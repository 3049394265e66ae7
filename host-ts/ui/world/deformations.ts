// Dents and waves in the terrain. Each is a height by place and time, so it keeps no state.
import type { Area } from "../../game/game-view.ts";
import { TILE_SIZE } from "../../io/map/terrain.ts";

/** Depths go down. */
export type DeformationShape =
  | { readonly kind: "crater"; readonly depth: number; readonly isPermanent: boolean }
  | {
      readonly kind: "ripple";
      readonly depth: number;
      /** Half waves: from its middle to its rim, and over its life. */
      readonly spaceWaves: number;
      readonly timeWaves: number;
      /** Of its radius, as it begins. */
      readonly firstShare: number;
      readonly onlySinks: boolean;
    }
  /** A dent that travels this far east and north. */
  | { readonly kind: "wave"; readonly depth: number; readonly east: number; readonly north: number }
  | { readonly kind: "random"; readonly least: number; readonly most: number; readonly period: number };

export interface Deformation {
  readonly shape: DeformationShape;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** In seconds of the match. */
  readonly start: number;
  readonly seconds: number;
  /** It has been stopped, and smooths out over this time. */
  fading?: { readonly start: number; readonly seconds: number };
}

function progressOf({ start, seconds }: Pick<Deformation, "start" | "seconds">, now: number): number {
  return now >= start + seconds ? 1 : Math.max(now - start, 0) / (seconds || 1);
}

/** "settled" is a permanent one that has reached its depth. */
export function phaseOf(deformation: Deformation, now: number): "moving" | "settled" | "over" {
  const { shape, fading } = deformation;
  if (fading && progressOf(fading, now) === 1) return "over";
  if (progressOf(deformation, now) < 1) return "moving";
  if (shape.kind !== "crater" || !shape.isPermanent) return "over";
  return fading ? "moving" : "settled";
}

function noiseAt(x: number, y: number, step: number): number {
  const wave =
    Math.sin(Math.round(x / TILE_SIZE) * 12.99 + Math.round(y / TILE_SIZE) * 78.23 + step * 3.71) * 437.585;
  return wave - Math.floor(wave);
}

/** `out` is the share of the radius that the point lies from the middle. */
function riseOf(
  { shape, seconds }: Deformation,
  progress: number,
  out: number,
  x: number,
  y: number,
): number {
  const bowl = Math.cos((out * Math.PI) / 2);
  const swell = Math.sin(progress * Math.PI);
  if (shape.kind === "crater") return -shape.depth * bowl * (shape.isPermanent ? progress : swell);
  if (shape.kind === "wave") return -shape.depth * bowl * Math.sqrt(Math.max(swell, 0));
  if (shape.kind === "random") {
    const share = noiseAt(x, y, Math.floor((progress * seconds) / shape.period));
    return (shape.least + (shape.most - shape.least) * share) * bowl;
  }
  const reach = shape.firstShare + (1 - shape.firstShare) * progress;
  const wave = Math.cos(Math.PI * (out * shape.spaceWaves - progress * shape.timeWaves));
  const depth = out < reach ? shape.depth * wave * Math.cos((out / reach) * (Math.PI / 2)) * swell : 0;
  return -(shape.onlySinks ? Math.max(depth, 0) : depth);
}

/** Where it lies at a moment, and how far it lifts each point there. */
export function reliefOf(
  deformation: Deformation,
  now: number,
): Area & { riseAt(x: number, y: number): number } {
  const { shape, radius, fading } = deformation;
  const progress = progressOf(deformation, now);
  const strength = fading ? 1 - progressOf(fading, now) : 1;
  const middleX = deformation.x + (shape.kind === "wave" ? shape.east * progress : 0);
  const middleY = deformation.y + (shape.kind === "wave" ? shape.north * progress : 0);
  return {
    minX: middleX - radius,
    minY: middleY - radius,
    maxX: middleX + radius,
    maxY: middleY + radius,
    riseAt(x, y) {
      const out = Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2) / radius;
      return out < 1 ? strength * riseOf(deformation, progress, out, x, y) : 0;
    },
  };
}
