import { OBSTACLE_SIZE } from "../../game/commands.ts";
import type { Area } from "../../game/game-view.ts";
import { DOODAD_FIXED_HEIGHT, type PlacedDoodad } from "../../io/map/doodads.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import { stoneBlockModel } from "../models/built-in-models.ts";
import type { LoadedModel, ModelLibrary } from "../models/model-library.ts";
import type { Scene } from "../renderer-types.ts";
import type { Canopy } from "../terrain/ground-maps.ts";

// A piece of scenery, in floats. The GPU and the culling loop read the same array.
export const PIECE_X = 0;
export const PIECE_Y = 1;
export const PIECE_Z = 2;
export const PIECE_MODEL = 3;
// Then its facing x and y,
export const PIECE_SPAN = 6;
// the height of the ground under it, its three scales, and 1 if it casts a shadow.
export const PIECE_FLOATS = 12;

/** Scenery this tall darkens the ground out to this many of its radii. */
const CANOPY_HEIGHT = 120;
const CANOPY_REACH = 1.7;
const LARGEST_CANOPY = 320;

interface Piece {
  readonly model: LoadedModel;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly angle: number;
  readonly scale: readonly number[];
  /** It takes the shadows of those who walk on it, and casts none, which would fall on its banks. */
  readonly isDeck?: boolean;
}

/** Everything that stands still: the map's doodads and destructables, then the painted obstacles. */
export class Scenery {
  readonly canopies: readonly Canopy[];
  /** `PIECE_FLOATS` for each. Replaced when the obstacles change. */
  pieces: Float32Array;
  private readonly placedFloats: number;
  private obstacles: readonly Area[] = [];

  static async load(
    scene: Scene,
    library: ModelLibrary,
    onProgress: (fraction: number) => void,
  ): Promise<Scenery> {
    const { doodads } = scene.map;
    const pieces: Piece[] = [];
    const models = new Map<string, LoadedModel>();
    for (const [index, doodad] of doodads.entries()) {
      const definition = scene.objects.scenery(doodad.skinId) ?? scene.objects.scenery(doodad.typeId);
      if (!definition?.model || doodad.life === 0) continue;
      const key = `${definition.id}${doodad.variation}`;
      let model = models.get(key);
      if (!model) {
        const path = variationPath(definition.model, definition.variations, doodad.variation);
        model = await library.load(path, { replacementTexture: definition.replacementTexture });
        models.set(key, model);
        onProgress(index / doodads.length);
      }
      if (model.triangles > 0)
        pieces.push({
          ...doodad,
          model,
          z: heightOf(doodad, definition, scene),
          isDeck: definition.walkable,
        });
    }
    return new Scenery(scene, pieces, await library.build(() => stoneBlockModel(OBSTACLE_SIZE)));
  }

  private constructor(
    private readonly scene: Scene,
    placed: readonly Piece[],
    private readonly block: LoadedModel,
  ) {
    this.pieces = this.withPieces(new Float32Array(0), placed);
    this.placedFloats = this.pieces.length;
    this.canopies = placed
      .filter(({ model, scale }) => model.solidTriangles > 0 && model.height * scale[2] >= CANOPY_HEIGHT)
      .map(({ x, y, model, scale }) => ({ x, y, radius: model.radius * scale[0] * CANOPY_REACH }))
      .filter((canopy) => canopy.radius > 0 && canopy.radius <= LARGEST_CANOPY);
  }

  update(): void {
    const { game, ground } = this.scene;
    if (game.obstacles === this.obstacles) return;
    this.obstacles = game.obstacles;
    const blocks = game.obstacles.map((area) => {
      const x = (area.minX + area.maxX) / 2;
      const y = (area.minY + area.maxY) / 2;
      const scale = [(area.maxX - area.minX) / OBSTACLE_SIZE, (area.maxY - area.minY) / OBSTACLE_SIZE, 1];
      return { model: this.block, x, y, z: ground.heightAt(x, y), angle: 0, scale };
    });
    this.pieces = this.withPieces(this.pieces.subarray(0, this.placedFloats), blocks);
  }

  private withPieces(before: Float32Array, pieces: readonly Piece[]): Float32Array {
    const floats = new Float32Array(before.length + pieces.length * PIECE_FLOATS);
    floats.set(before);
    pieces.forEach(({ model, x, y, z, angle, scale, isDeck }, index) => {
      const span = model.span * Math.max(...scale.map(Math.abs));
      const { ground } = this.scene;
      const groundZ = isDeck ? ground.heightAt(x, y) : ground.terrainHeightAt(x, y);
      const piece = [
        x,
        y,
        z,
        model.index,
        Math.cos(angle),
        Math.sin(angle),
        span,
        groundZ,
        ...scale,
        isDeck ? 0 : 1,
      ];
      floats.set(piece, before.length + index * PIECE_FLOATS);
    });
    return floats;
  }
}

/** The variation's number goes before the extension, if there is one. */
export function variationPath(model: string, variations: number, variation: number): string {
  if (variations <= 1) return model;
  return model.replace(/(\.md[lx])?$/i, `${variation % variations}$1`);
}

/** The editor stored a height for each; but our cliffs are not its cliffs, so what stands on ground finds ours. */
function heightOf(doodad: PlacedDoodad, definition: SceneryDefinition, { ground }: Scene): number {
  if (definition.walkable) return doodad.z + ground.deckLiftAt(doodad.x, doodad.y);
  if (doodad.flags & DOODAD_FIXED_HEIGHT) return doodad.z;
  const groundHeight = ground.terrainHeightAt(doodad.x, doodad.y);
  // What floats was stored at the water's height.
  return ground.isCliffAt(doodad.x, doodad.y) ? groundHeight : Math.max(groundHeight, doodad.z);
}
