// The triangles that the terrain's shaders put on screen, and rays cast at them.
import { vec3 } from "gl-matrix";
import { TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { BATCH_VERTICES, CliffMesh, PIECE_FLOATS } from "../../host-ts/render/terrain/cliff-mesh.ts";
import { CLIFF_VERTEX_FLOATS, loadCliffModels } from "../../host-ts/render/terrain/cliff-models.ts";
import { loadGroundArt } from "../../host-ts/render/terrain/ground-art.ts";
import { TerrainChunks } from "../../host-ts/render/terrain/terrain-chunks.ts";
import { TerrainMesh } from "../../host-ts/render/terrain/terrain-mesh.ts";
import { Ground, SAMPLE_SPACING } from "../../host-ts/ui/terrain/ground.ts";
import { objects, files as packFiles } from "../pack/built-pack.ts";

const packArt = new ArtFiles(packFiles, (warning) => {
  throw new Error(warning);
});

const mix = (from, to, share) => from + (to - from) * share;

/** As `CLIFF_VERTEX` does it. */
function cliffCorner({ vertices, pieces }, vertex, piece) {
  const [east, north, height] = vertices.subarray(vertex * CLIFF_VERTEX_FLOATS);
  const record = pieces.subarray(piece * PIECE_FLOATS);
  const [along, across] = record[3] > record[2] ? [north, east] : [east, north];
  const lifts = [0, 1, 2].map((at) => mix(record[4 + at], record[8 + at], across));
  const lift = mix(lifts[1], along < 0.5 ? lifts[0] : lifts[2], Math.abs(2 * along - 1));
  return [record[0] + east * record[2], record[1] + north * record[3], height + lift];
}

/** How far along a ray it meets a triangle's front, since backs are not drawn. */
function distanceTo([first, second, third], origin, direction) {
  const [along, across] = [second, third].map((corner) => vec3.subtract([], corner, first));
  const normal = vec3.cross([], along, across);
  const facing = -vec3.dot(direction, normal);
  if (facing <= 0) return Infinity;
  const offset = vec3.subtract([], origin, first);
  const swept = vec3.cross([], offset, direction);
  const [u, v] = [vec3.dot(across, swept) / facing, -vec3.dot(along, swept) / facing];
  return u >= 0 && v >= 0 && u + v <= 1 ? vec3.dot(offset, normal) / facing : Infinity;
}

/** `hitTowards` gives the first surface on a line through a point, if there is one within `tiles` tiles of it. */
export async function drawnSurface(terrain, art = packArt) {
  const ground = new Ground(terrain, []);
  const chunks = new TerrainChunks(ground);
  const cliffs = await loadCliffModels(
    terrain,
    ground.cliffs,
    await loadGroundArt(terrain, objects, art),
    art,
  );
  const cliffMesh = new CliffMesh(terrain, ground, cliffs, chunks);
  const mesh = new TerrainMesh(ground, chunks);
  const [open] = mesh.openGround([{ first: 0, last: chunks.patches.length - 1 }]);
  const corners = Array.from(mesh.indices.subarray(0, 3 * open.count), (sample) => [
    terrain.originX + (sample % ground.columns) * SAMPLE_SPACING,
    terrain.originY + Math.floor(sample / ground.columns) * SAMPLE_SPACING,
    ground.terrainHeights[sample],
  ]);
  for (let batch = 0; batch < cliffMesh.batches.length; batch += 2) {
    for (let vertex = 0; vertex < BATCH_VERTICES; vertex++)
      corners.push(cliffCorner(cliffMesh, cliffMesh.batches[batch] + vertex, cliffMesh.batches[batch + 1]));
  }
  const tileAt = (x, y) => Math.floor(y / TILE_SIZE) * 4096 + Math.floor(x / TILE_SIZE);
  const triangles = Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3));
  const byTile = new Map();
  for (const triangle of triangles) {
    const tile = tileAt(...[0, 1].map((axis) => triangle.reduce((sum, corner) => sum + corner[axis] / 3, 0)));
    if (!byTile.has(tile)) byTile.set(tile, []);
    byTile.get(tile).push(triangle);
  }
  function hitTowards(point, direction, tiles = 1) {
    let nearest = Infinity;
    for (let north = -tiles; north <= tiles; north++) {
      for (let east = -tiles; east <= tiles; east++) {
        for (const triangle of byTile.get(
          tileAt(point[0] + east * TILE_SIZE, point[1] + north * TILE_SIZE),
        ) ?? [])
          nearest = Math.min(nearest, distanceTo(triangle, point, direction));
      }
    }
    return nearest === Infinity ? undefined : vec3.scaleAndAdd([], point, direction, nearest);
  }
  return { ground, cliffs, hitTowards };
}
