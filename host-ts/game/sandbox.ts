// The sandbox's commands: armies and obstacles out of nothing.
import { CELL_SIZE, UNIT_CAPACITY } from "../core/codes.ts";
import { NO_REGION } from "../core/diagnostics.ts";
import { OBSTACLE_SIZE, type PaintCommand, type SpawnCommand } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Area } from "./game-view.ts";
import { solidFootprint, stampFootprint } from "./scenery/footprint.ts";

/** Between neighbours, in radii. */
const SPAWN_SPACING = 2.25;
const LEAST_SPAWN_RADIUS = 8;
const WIDEST_BRUSH = 16 * OBSTACLE_SIZE;
const OBSTACLE = solidFootprint(OBSTACLE_SIZE / CELL_SIZE, OBSTACLE_SIZE / CELL_SIZE);

/** Fills square rings round the point, passing over ground where the type cannot stand. */
export function spawnUnits(game: Game, command: SpawnCommand): void {
  const definition = game.unitTypes[game.units.typeIndexOf(command.unitTypeId)];
  if (!definition) return;
  const { calls, grid } = game.core;
  const mobility = game.units.mobilityOf(definition);
  const spacing = Math.max(definition.collisionRadius, LEAST_SPAWN_RADIUS) * SPAWN_SPACING;
  const ringCount = (Math.max(grid.width, grid.height) * CELL_SIZE) / spacing;
  let left = Math.min(command.count, UNIT_CAPACITY);
  for (let ring = 0; ring <= ringCount && left > 0; ring++) {
    for (let row = -ring; row <= ring; row++) {
      const stride = Math.abs(row) === ring ? 1 : 2 * ring;
      for (let column = -ring; column <= ring && left > 0; column += stride) {
        const x = command.x + column * spacing;
        const y = command.y + row * spacing;
        if (calls.regionAt(mobility, x, y) === NO_REGION) continue;
        if (game.units.create(definition.id, command.player, x, y) === 0) return;
        left--;
      }
    }
  }
}

function centreOf(area: Area): [x: number, y: number] {
  return [(area.minX + area.maxX) / 2, (area.minY + area.maxY) / 2];
}

/** The centres of the squares on the map that the brush covers; always the one under its middle. */
function squaresUnder(game: Game, { x, y, radius }: PaintCommand): [x: number, y: number][] {
  const { originX, originY, width, height } = game.core.grid;
  const reach = Math.min(radius, WIDEST_BRUSH) / OBSTACLE_SIZE;
  const middleColumn = Math.floor((x - originX) / OBSTACLE_SIZE);
  const middleRow = Math.floor((y - originY) / OBSTACLE_SIZE);
  const squares: [number, number][] = [];
  for (let up = -Math.floor(reach); up <= reach; up++) {
    for (let across = -Math.floor(reach); across <= reach; across++) {
      const east = (middleColumn + across + 0.5) * OBSTACLE_SIZE;
      const north = (middleRow + up + 0.5) * OBSTACLE_SIZE;
      const isOnMap = east > 0 && north > 0 && east < width * CELL_SIZE && north < height * CELL_SIZE;
      if (isOnMap && across * across + up * up <= reach * reach)
        squares.push([originX + east, originY + north]);
    }
  }
  return squares;
}

export function paintObstacles(game: Game, command: PaintCommand): void {
  const painted = new Map(game.obstacles.map((area) => [centreOf(area).join(), area]));
  for (const square of squaresUnder(game, command)) {
    if (painted.has(square.join()) === command.blocked) continue;
    const area = stampFootprint(game.core, OBSTACLE, ...square, command.blocked ? 1 : -1);
    if (command.blocked) painted.set(square.join(), area);
    else painted.delete(square.join());
  }
  if (painted.size !== game.obstacles.length) game.obstacles = [...painted.values()];
}
