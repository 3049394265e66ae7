// The footprints that standing buildings have laid on the grid.
import { CELL_SIZE } from "../../core/codes.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import type { Point } from "../geometry.ts";
import { type Footprint, solidAreaOf, stampFootprint } from "../scenery/footprint.ts";
import { defineState } from "../state.ts";

const BUILD_GRID = 2 * CELL_SIZE;

interface Footing extends Point {
  readonly texture: string;
  /** The box round its walls. */
  readonly area: Area;
}

const footings = defineState("footings", () => new Map<Handle, Footing>());

export function footprintOf(game: Game, definition: UnitDefinition): Footprint | undefined {
  const texture = definition.pathingTexture;
  if (texture === undefined) return undefined;
  const footprint = game.footprints.get(texture);
  if (!footprint) game.missing.report("pathing texture", texture);
  return footprint;
}

/** Where a building aimed at a point stands: the corner of its footprint lies on the build grid. */
export function snapToBuildGrid(game: Game, definition: UnitDefinition, { x, y }: Point): Point {
  const footprint = game.footprints.get(definition.pathingTexture ?? "");
  if (!footprint) return { x, y };
  const { originX, originY } = game.core.grid;
  const snap = (position: number, origin: number, cells: number) => {
    const toCentre = origin + (cells * CELL_SIZE) / 2;
    return toCentre + Math.round((position - toCentre) / BUILD_GRID) * BUILD_GRID;
  };
  return { x: snap(x, originX, footprint.width), y: snap(y, originY, footprint.height) };
}

/** Whoever stands in the way is put aside. Gives the distance from its centre to its farthest straight wall. */
export function layFooting(game: Game, unit: Handle, definition: UnitDefinition, { x, y }: Point): number {
  const footprint = footprintOf(game, definition);
  if (!footprint || definition.pathingTexture === undefined) return 0;
  stampFootprint(game.core, footprint, x, y, 1);
  const area = solidAreaOf(game.core, footprint, x, y);
  footings(game).set(unit, { texture: definition.pathingTexture, x, y, area });
  return Math.max(area.maxX - area.minX, area.maxY - area.minY) / 2;
}

export function liftFooting(game: Game, unit: Handle): void {
  const footing = footings(game).get(unit);
  const footprint = footing && game.footprints.get(footing.texture);
  if (!footing || !footprint) return;
  footings(game).delete(unit);
  stampFootprint(game.core, footprint, footing.x, footing.y, -1);
}

/** Undefined for a unit with no footprint. */
export function wallsOf(game: Game, unit: Handle): Area | undefined {
  return footings(game).get(unit)?.area;
}
