import { readModel } from "../../io/model/read-model.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { DataHeap } from "../gl/data-texture.ts";
import type { Device } from "../gl/device.ts";
import type { ModelCost } from "../instances/draw-list.ts";
import type { ArtFiles } from "../pictures.ts";
import { CLIP_COUNT, TEXELS_PER_JOINT } from "./bake-animation.ts";
import { placeholderModel } from "./built-in-models.ts";
import type { Skin } from "./facets.ts";
import { type Surface, VERTEX_ATTRIBUTES } from "./model-mesh.ts";
import { type ModelBounds, type ModelOptions, type PreparedModel, prepareModel } from "./prepare-model.ts";
import { simplifierReady } from "./sketch.ts";

/** A model's row of `u_models`: for each clip its first texel, frames, seconds and texels per frame; then its bounds. */
export const MODEL_TEXELS = CLIP_COUNT + 1;

export interface LoadedSurface extends Omit<Surface, "indices" | "texture"> {
  readonly texture: WebGLTexture;
  readonly isTeamColored: boolean;
  readonly firstTriangle: number;
  readonly triangles: number;
}

export interface LoadedModel extends ModelBounds, ModelCost {
  readonly index: number;
  /** Its largest extent, which decides its size on screen. */
  readonly span: number;
  readonly vertexArray: WebGLVertexArrayObject;
  readonly surfaces: readonly LoadedSurface[];
  /** Where the tints start in a frame. */
  readonly tintTexel: number;
}

/** Loads each model once. All share one animation texture and one sketch texture. */
export class ModelLibrary {
  readonly models: LoadedModel[] = [];
  private readonly loading = new Map<string, Promise<LoadedModel | undefined>>();
  private readonly textures = new Map<Picture, WebGLTexture[]>();
  private readonly table: DataHeap<Float32Array>;
  private readonly animations: DataHeap<Float32Array>;
  private readonly sketches: DataHeap<Uint32Array>;
  private standIn?: Promise<LoadedModel>;

  constructor(
    private readonly device: Device,
    private readonly art: ArtFiles,
  ) {
    this.table = new DataHeap<Float32Array>(device, "vec4");
    this.animations = new DataHeap<Float32Array>(device, "vec4");
    this.sketches = new DataHeap<Uint32Array>(device, "uvec4");
    device.shared.u_models = this.table.texture;
    device.shared.u_animations = this.animations.texture;
    device.shared.u_sketches = this.sketches.texture;
  }

  /** A model that is missing or broken has been reported, and is the placeholder. */
  async load(path: string, options: ModelOptions = {}): Promise<LoadedModel> {
    const key = JSON.stringify([path, options]).toLowerCase();
    const loading = this.loading.get(key) ?? this.read(path, options);
    this.loading.set(key, loading);
    return (await loading) ?? this.placeholder();
  }

  async build(make: () => PreparedModel): Promise<LoadedModel> {
    await simplifierReady;
    return this.add(make());
  }

  private placeholder(): Promise<LoadedModel> {
    this.standIn ??= this.build(placeholderModel);
    return this.standIn;
  }

  private async read(path: string, options: ModelOptions): Promise<LoadedModel | undefined> {
    const prepared = await this.art.read(path, (bytes, file) =>
      prepareModel(
        readModel(bytes, file, (message) => this.art.report(message)),
        this.art,
        options,
      ),
    );
    return prepared && this.add(prepared);
  }

  private add(prepared: PreparedModel): LoadedModel {
    const { mesh, animation, height, radius, solidTriangles } = prepared;
    const span = Math.max(height, radius * 1.5);
    const firstTexel = this.animations.append(animation.texels);
    const { texelsPerFrame } = animation;
    const clips = animation.clips.flatMap((clip) => [
      firstTexel + clip.firstFrame * texelsPerFrame,
      clip.frames,
      clip.seconds,
      texelsPerFrame,
    ]);
    this.table.append(Float32Array.of(...clips, height, radius, span, 0));
    this.sketches.append(prepared.sketches);
    let triangles = 0;
    const surfaces = mesh.surfaces.map(({ indices, ...look }, index) => {
      const skin = prepared.skins[index];
      const range = { firstTriangle: triangles, triangles: indices.length / 3 };
      triangles += range.triangles;
      return { ...look, ...range, texture: this.textureOf(skin), isTeamColored: skin.isTeamColored };
    });
    const vertexArray = this.device.createVertexArray({
      vertices: this.device.createBuffer(mesh.vertices),
      sizes: VERTEX_ATTRIBUTES,
      indices: Uint32Array.from(mesh.surfaces.flatMap((surface) => surface.indices)),
    });
    const model = {
      index: this.models.length,
      height,
      radius,
      span,
      triangles,
      solidTriangles,
      drawCalls: surfaces.length,
      vertexArray,
      surfaces,
      tintTexel: mesh.joints.length * TEXELS_PER_JOINT,
    };
    this.models.push(model);
    return model;
  }

  private textureOf({ picture, repeatsAcross, repeatsDown }: Skin): WebGLTexture {
    const { gl } = this.device;
    const byWrapping = this.textures.get(picture) ?? [];
    this.textures.set(picture, byWrapping);
    const wrapping = Number(repeatsAcross) + 2 * Number(repeatsDown);
    byWrapping[wrapping] ??= this.device.createTexture({
      width: picture.width,
      height: picture.height,
      src: picture.pixels,
      min: gl.LINEAR_MIPMAP_LINEAR,
      wrapS: repeatsAcross ? gl.REPEAT : gl.CLAMP_TO_EDGE,
      wrapT: repeatsDown ? gl.REPEAT : gl.CLAMP_TO_EDGE,
    });
    return byWrapping[wrapping];
  }
}
