// The model and the stance of each doodad and destructable.
import type { Widget } from "../../game/commands.ts";
import { DOODAD_FIXED_HEIGHT, type PlacedDoodad } from "../../io/map/doodads.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import { FOLIAGE_TABLE, readFoliageTable } from "../../io/tables/foliage-table.ts";
import type { LoadedModel, ModelLibrary } from "../models/model-library.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Scene } from "../renderer-types.ts";
import { isNamedAsFoliage } from "./scenery-names.ts";

export interface Piece {
  readonly model: LoadedModel;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly angle: number;
  readonly scale: readonly number[];
  /** It takes the shadows of those who walk on it, and casts none, which would fall on its banks. */
  readonly isDeck?: boolean;
  /** It bends in the wind while it stands. */
  readonly sways?: boolean;
}

export interface MapPiece extends Piece {
  readonly widget: Widget;
  readonly isTarget: boolean;
}

export class SceneryArt {
  private readonly looks = new Map<string, Promise<Pick<Piece, "model" | "sways">>>();

  static async load(scene: Scene, files: ArtFiles, library: ModelLibrary): Promise<SceneryArt> {
    return new SceneryArt(scene, files, library, await files.read(FOLIAGE_TABLE, readFoliageTable));
  }

  private constructor(
    private readonly scene: Scene,
    private readonly files: ArtFiles,
    private readonly library: ModelLibrary,
    private readonly foliage: ReturnType<typeof readFoliageTable> | undefined,
  ) {}

  /** Undefined for one that shows nothing. */
  async pieceFor(widget: Widget, doodad: PlacedDoodad): Promise<MapPiece | undefined> {
    const { objects } = this.scene;
    const definition = objects.scenery(doodad.skinId) ?? objects.scenery(doodad.typeId);
    if (!definition?.model) return undefined;
    const key = `${definition.id}${doodad.variation % Math.max(definition.variations, 1)}`;
    const loading = this.looks.get(key) ?? this.loadLook(definition, definition.model, doodad.variation);
    this.looks.set(key, loading);
    const look = await loading;
    if (look.model.triangles === 0 && !look.model.file.parts.emitters) return undefined;
    const z = heightOf(doodad, definition, this.scene);
    return { ...doodad, ...look, z, isDeck: definition.walkable, widget, isTarget: isTarget(definition) };
  }

  private async loadLook(definition: SceneryDefinition, plainPath: string, variation: number) {
    const path = variationPath(plainPath, definition.variations, variation, this.files);
    const model = this.library.formOf(await this.library.load(path, definition.replacementTexture));
    return { model, sways: this.foliage?.(plainPath) ?? isNamedAsFoliage(plainPath) };
  }
}

/** A click on a bridge means the ground there. */
function isTarget({ kind, walkable, targetedAs }: SceneryDefinition): boolean {
  return kind === "destructable" && !walkable && targetedAs.some((target) => target !== "decoration");
}

/**
 * The variation's number goes before the extension, if there is one. A map's own object often keeps its base's count of
 * variations with a model that has none, so a numbered file that is absent gives way to the plain one.
 */
export function variationPath(
  model: string,
  variations: number,
  variation: number,
  files: Pick<ArtFiles, "has">,
): string {
  if (variations <= 1) return model;
  const numbered = model.replace(/(\.md[lx])?$/i, `${variation % variations}$1`);
  return !files.has(numbered) && files.has(model) ? model : numbered;
}

/** The editor stored a height for each; but our cliffs are not its cliffs, so what stands on ground finds ours. */
function heightOf(doodad: PlacedDoodad, definition: SceneryDefinition, { ground }: Scene): number {
  if (definition.walkable) return doodad.z + ground.deckLiftAt(doodad.x, doodad.y);
  if (doodad.flags & DOODAD_FIXED_HEIGHT) return doodad.z;
  const groundHeight = ground.terrainHeightAt(doodad.x, doodad.y);
  // What floats was stored at the water's height.
  return ground.isCliffAt(doodad.x, doodad.y) ? groundHeight : Math.max(groundHeight, doodad.z);
}
