// Areas that spells and scripts reveal or hide, for a while or until further notice.
import {
  AREA_COVERED,
  AREA_EXPLORED,
  AREA_LIFTED,
  AREA_MASKED,
  AREA_SHOWS_BURROWED,
  AREA_SHOWS_INVISIBLE,
  CELL_SIZE,
  DETECTS_BURROWED,
  DETECTS_INVISIBLE,
  FOG_CELL_SIZE,
} from "../../core/codes.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { type Point, squareAround } from "../geometry.ts";
import { limit } from "../limit.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import type { FogState } from "./sight.ts";

/** Covers the largest map from anywhere on it. */
const FARTHEST = 1e5;

export interface Circle extends Point {
  readonly radius: number;
}

/** Cliffs and trees do not block one. Where several overlap, "visible" wins, and then "masked". */
export interface FogModifier {
  readonly player: number;
  /** Left out, it only detects. */
  readonly state?: FogState;
  readonly where: Circle | Area;
  /** Those with whom the player shares its sight do not get it. */
  readonly isPrivate?: boolean;
  /** The fog or mask lies over what units see too. */
  readonly blindsUnits?: boolean;
  /** As a unit's `detects`. */
  readonly detects?: number;
}

const modifiers = defineState("fog modifiers", () => ({ lastId: 0, byId: new Map<number, FogModifier>() }));

function boxOf({ where }: FogModifier): Area {
  return "radius" in where ? squareAround(where, limit(where.radius, 0, FARTHEST)) : where;
}

function layersOf({ state, blindsUnits, detects = 0 }: FogModifier): number[] {
  const layers = [];
  if (state === "visible") layers.push(AREA_LIFTED);
  else if (state) layers.push(state === "masked" ? AREA_MASKED : AREA_EXPLORED);
  if (state && state !== "visible" && blindsUnits) layers.push(AREA_COVERED);
  if (detects & DETECTS_INVISIBLE) layers.push(AREA_SHOWS_INVISIBLE);
  if (detects & DETECTS_BURROWED) layers.push(AREA_SHOWS_BURROWED);
  return layers;
}

function paint({ core }: Game, modifier: FogModifier): void {
  const { player, isPrivate, where } = modifier;
  const { minX, minY, maxX, maxY } = boxOf(modifier);
  const players = (1 << player) | (isPrivate ? 0 : core.views.sightShares[player]);
  for (const layer of layersOf(modifier))
    core.calls.paintFogArea(layer, players, "radius" in where, minX, minY, maxX, maxY);
}

function refresh({ core }: Game, { minX, minY, maxX, maxY }: Area): void {
  core.calls.refreshFogArea(minX, minY, maxX, maxY);
}

/** Boxes that do not meet can still reach into the same cell. */
function mayShareCells(one: Area, other: Area): boolean {
  const gapX = Math.max(one.minX - other.maxX, other.minX - one.maxX);
  const gapY = Math.max(one.minY - other.maxY, other.minY - one.maxY);
  return Math.max(gapX, gapY) <= FOG_CELL_SIZE;
}

function repaint(game: Game, box: Area): void {
  game.core.calls.clearFogAreas(box.minX, box.minY, box.maxX, box.maxY);
  const near = [...modifiers(game).byId.values()].filter((modifier) => mayShareCells(box, boxOf(modifier)));
  for (const modifier of near) paint(game, modifier);
  refresh(game, box);
  // Painting these has explored again what a mask outside the box keeps forgotten.
  for (const modifier of near) if (modifier.state === "fogged") refresh(game, boxOf(modifier));
}

export function repaintFogModifiers(game: Game): void {
  if (modifiers(game).byId.size > 0) repaint(game, squareAround({ x: 0, y: 0 }, Infinity));
}

function reachesMap({ core: { grid } }: Game, { minX, minY, maxX, maxY }: Area): boolean {
  const reachesAcross = maxX >= Math.max(minX, grid.originX) && minX <= grid.originX + grid.width * CELL_SIZE;
  return (
    reachesAcross && maxY >= Math.max(minY, grid.originY) && minY <= grid.originY + grid.height * CELL_SIZE
  );
}

/** Gives its id, or 0 if it names no player or no part of the map. */
export function addFogModifier(game: Game, modifier: FogModifier): number {
  if (!game.roster.exists(modifier.player) || !reachesMap(game, boxOf(modifier))) return 0;
  const id = ++modifiers(game).lastId;
  modifiers(game).byId.set(id, structuredClone(modifier));
  paint(game, modifier);
  refresh(game, boxOf(modifier));
  return id;
}

/** What it explored stays explored, and what it masked stays masked until it is seen again. */
export function removeFogModifier(game: Game, id: number): void {
  const modifier = modifiers(game).byId.get(id);
  if (!modifier) return;
  modifiers(game).byId.delete(id);
  repaint(game, boxOf(modifier));
}

const removeLater = defineTimer("fog modifier ends", removeFogModifier);

/** Shows a circle to a player and its allies for a while; with `detects`, the invisible in it too. Gives its id. */
export function revealArea(game: Game, player: number, circle: Circle, seconds: number, detects = 0): number {
  const where = { x: circle.x, y: circle.y, radius: circle.radius };
  const id = addFogModifier(game, { player, state: "visible", where, detects });
  removeLater(game, seconds, id);
  return id;
}

/** Once: "masked" makes the player forget the area, and the other two explore it. */
export function setFogState(game: Game, modifier: FogModifier): void {
  removeFogModifier(game, addFogModifier(game, modifier));
}
