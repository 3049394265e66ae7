// How high the world is at a point. It follows from the map and the rules alone, so it is the same on every machine.
import { POINT_WATER, type Terrain } from "../../../io/map/terrain.ts";
import { Ground } from "../../../ui/terrain/ground.ts";
import { tilePointAt } from "../../../ui/world/land.ts";
import type { Script } from "../../runtime/script.ts";

interface Relief {
  readonly ground: Ground;
  readonly waterOffset: number;
}

const reliefs = new WeakMap<Terrain, Relief>();

/** Made when a script first asks, since most never do. */
function reliefOf({ game: { terrain, objects } }: Script): Relief {
  const relief = reliefs.get(terrain) ?? {
    ground: new Ground(terrain, []),
    waterOffset: objects.water(terrain.tileset).heightOffset,
  };
  reliefs.set(terrain, relief);
  return relief;
}

/** Of the ground, or of the water or the deck above it. */
export function surfaceAt(script: Script, x: number, y: number): number {
  const { terrain, decks } = script.game;
  const { ground, waterOffset } = reliefOf(script);
  const point = tilePointAt(terrain, x, y);
  let height = ground.terrainHeightAt(x, y);
  if (point !== undefined && terrain.flags[point] & POINT_WATER)
    height = Math.max(height, terrain.waterHeights[point] + waterOffset);
  script.threads.charge(decks.length);
  for (const deck of decks) {
    if (x >= deck.minX && x <= deck.maxX && y >= deck.minY && y <= deck.maxY)
      height = Math.max(height, deck.height);
  }
  return height;
}
