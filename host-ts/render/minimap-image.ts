import type { Destructable } from "../game/scenery/destructables.ts";
import type { PlacedDoodad } from "../io/map/doodads.ts";
import { POINT_BOUNDARY, POINT_MAP_EDGE, TILE_SIZE } from "../io/map/terrain.ts";
import { readModel } from "../io/model/read-model.ts";
import { clamp } from "../io/numbers.ts";
import type { SceneryDefinition } from "../io/objects/definitions.ts";
import type { Picture } from "../io/texture/texture.ts";
import type { TerrainPicture } from "../ui/hud/minimap-picture.ts";
import { isWood, TREE_RADIUS } from "../ui/hud/minimap-woods.ts";
import { Ground } from "../ui/terrain/ground.ts";
import { wholeArea } from "../ui/terrain/map-areas.ts";
import { variationPath } from "./instances/scenery-art.ts";
import { prepareModel } from "./models/prepare-model.ts";
import { ArtFiles, meanColor, paintPicture, type Rgba } from "./pictures.ts";
import type { Scene } from "./renderer-types.ts";
import { cliffIndexAt, loadGroundArt } from "./terrain/ground-art.ts";
import { pointAtlases } from "./terrain/tile-layers.ts";
import { tileWaterLevels } from "./terrain/water.ts";

const LONGEST_SIDE = 384;
const DEEP_WATER = 90;
/** Woods are darker than their leaves, as they are from above, so that they stand out from grass. */
const TREE_SHADE = 0.6;
const PLAIN_FOLIAGE: Rgba = [0.25, 0.42, 0.2, 1];
const OUT_OF_BOUNDS_SHADE = 0.5;
/** A slope that rises one unit per unit away from the light is this much brighter. */
const RELIEF = 0.3;

type MapSources = Pick<Scene, "files" | "map" | "objects">;

/** A map's preview and then its minimap are both made from it, and it is slow to paint. */
const bareTerrains = new WeakMap<MapSources, Promise<Picture>>();

function isFellable({ objects }: MapSources, typeId: string): boolean {
  const definition = objects.scenery(typeId);
  return definition?.kind === "destructable" && isWood(definition);
}

/** Without the woods that can be felled. */
function bareTerrainOf(sources: MapSources): Promise<Picture> {
  const fixed = () => sources.map.doodads.filter(({ typeId }) => !isFellable(sources, typeId));
  const picture = bareTerrains.get(sources) ?? paintTerrain(sources, quietArt(sources), fixed());
  bareTerrains.set(sources, picture);
  return picture;
}

/** The whole terrain from above, north at the top: ground, cliffs, water and woods. */
export async function minimapImage(sources: MapSources): Promise<Picture> {
  const bare = await bareTerrainOf(sources);
  const woods = sources.map.doodads.filter(({ typeId }) => isFellable(sources, typeId));
  const foliage = await paintFoliage(sources, quietArt(sources), woods, bare.width, bare.height);
  const pixels = bare.pixels.slice();
  for (const [at, color] of foliage.entries()) {
    if (color)
      pixels.set(
        color.map((channel) => Math.min(channel, 1) * 255),
        at * color.length,
      );
  }
  return { ...bare, pixels };
}

/** For a match, in which destructables come and go: the terrain without them, and the colour of each type of them. */
export async function minimapLayers(
  sources: MapSources,
  made: Iterable<Destructable>,
): Promise<TerrainPicture> {
  const { map, objects } = sources;
  const files = quietArt(sources);
  const woodColors = new Map<string, Rgba>();
  for (const { typeId } of [...map.doodads, ...[...made].map(({ placed }) => placed)]) {
    const definition = objects.scenery(typeId);
    if (definition && isFellable(sources, typeId) && !woodColors.has(typeId))
      woodColors.set(typeId, shaded(await foliageColor(definition, files), TREE_SHADE));
  }
  return { picture: await bareTerrainOf(sources), area: wholeArea(map), woodColors };
}

/** The renderer reads the same art, and reports what is wrong with it. */
function quietArt({ files }: MapSources): ArtFiles {
  return new ArtFiles(files, () => {});
}

async function paintTerrain(
  sources: MapSources,
  files: ArtFiles,
  doodads: readonly PlacedDoodad[],
): Promise<Picture> {
  const { terrain } = sources.map;
  const art = await loadGroundArt(terrain, sources.objects, files);
  const ground = new Ground(terrain, []);
  const atlases = pointAtlases(terrain, ground, art);
  const groundColors = art.tiles.map((tile) => meanColor(tile.atlas));
  const rockColors = art.cliffs.map((cliff) => meanColor(cliff.rock));
  const waterLevels = tileWaterLevels(terrain, art.water.heightOffset);
  const tilesWide = terrain.width - 1;
  const tilesHigh = terrain.height - 1;
  const pixelsPerTile = LONGEST_SIDE / Math.max(tilesWide, tilesHigh);
  const width = Math.ceil(tilesWide * pixelsPerTile);
  const height = Math.ceil(tilesHigh * pixelsPerTile);
  const foliage = await paintFoliage(sources, files, doodads, width, height);

  return paintPicture(width, height, (u, v) => {
    const east = u * tilesWide;
    const north = (1 - v) * tilesHigh;
    const tile = Math.floor(north) * tilesWide + Math.floor(east);
    const point = tile + Math.floor(north);
    const x = terrain.originX + east * TILE_SIZE;
    const y = terrain.originY + north * TILE_SIZE;
    const reach = TILE_SIZE / 2;
    const rise = ground.heightAt(x + reach, y + reach) - ground.heightAt(x - reach, y - reach);
    const soil = ground.cliffTiles[tile]
      ? shaded(rockColors[cliffIndexAt(terrain, art, point)], 0.8)
      : groundColors[atlases[Math.round(north) * terrain.width + Math.round(east)]];
    let color = shaded(soil, 1 + RELIEF * clamp(rise / TILE_SIZE, -1, 1));
    const depth = waterLevels[tile] - ground.heightAt(x, y);
    if (depth > 0) {
      const water = mixed(art.water.shallowColor, art.water.deepColor, Math.min(depth / DEEP_WATER, 1));
      color = mixed(color, water, Math.sqrt(water[3]));
    }
    color = foliage[Math.floor(v * height) * width + Math.floor(u * width)] ?? color;
    return shaded(color, terrain.flags[point] & (POINT_BOUNDARY | POINT_MAP_EDGE) ? OUT_OF_BOUNDS_SHADE : 1);
  });
}

/** The colour of each pixel that a tree covers. */
async function paintFoliage(
  { map, objects }: MapSources,
  files: ArtFiles,
  doodads: readonly PlacedDoodad[],
  width: number,
  height: number,
): Promise<(Rgba | undefined)[]> {
  const { terrain } = map;
  const pixelsPerUnit = width / ((terrain.width - 1) * TILE_SIZE);
  const radius = Math.max(TREE_RADIUS * pixelsPerUnit, Math.SQRT1_2);
  const foliage = new Array<Rgba | undefined>(width * height);
  const colors = new Map<string, Rgba>();
  for (const doodad of doodads) {
    const definition = objects.scenery(doodad.typeId);
    if (!definition || !isWood(definition) || doodad.life === 0) continue;
    const color = colors.get(doodad.typeId) ?? shaded(await foliageColor(definition, files), TREE_SHADE);
    colors.set(doodad.typeId, color);
    const x = (doodad.x - terrain.originX) * pixelsPerUnit - 0.5;
    const y = height - (doodad.y - terrain.originY) * pixelsPerUnit - 0.5;
    for (let row = Math.max(Math.ceil(y - radius), 0); row <= Math.min(y + radius, height - 1); row++) {
      for (
        let column = Math.max(Math.ceil(x - radius), 0);
        column <= Math.min(x + radius, width - 1);
        column++
      ) {
        if (Math.hypot(column - x, row - y) <= radius) foliage[row * width + column] = color;
      }
    }
  }
  return foliage;
}

async function foliageColor(tree: SceneryDefinition, files: ArtFiles): Promise<Rgba> {
  if (!tree.model) return PLAIN_FOLIAGE;
  const prepared = await files.read(variationPath(tree.model, tree.variations, 0, files), (bytes, file) =>
    prepareModel(readModel(bytes, file), files, { replacementTexture: tree.replacementTexture }),
  );
  return prepared?.topColor ?? PLAIN_FOLIAGE;
}

function shaded([red, green, blue]: Rgba, light: number): Rgba {
  return [red * light, green * light, blue * light, 1];
}

function mixed(from: Rgba, to: Rgba, share: number): Rgba {
  const part = (at: number): number => from[at] + (to[at] - from[at]) * share;
  return [part(0), part(1), part(2), part(3)];
}
