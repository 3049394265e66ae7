import { ANIMATION_STAND } from "../../core/published.ts";
import { readModel } from "../../io/model/read-model.ts";
import type { PickShape } from "../../ui/world/pick-shapes.ts";
import { DataHeap } from "../gl/data-texture.ts";
import type { Device } from "../gl/device.ts";
import type { ModelCost } from "../instances/draw-list.ts";
import type { ArtFiles } from "../pictures.ts";
import { TEXELS_PER_JOINT } from "./bake-animation.ts";
import { placeholderModel } from "./built-in-models.ts";
import { FILTER_BLEND, isSolid, type Surface, VERTEX_ATTRIBUTES } from "./model-mesh.ts";
import {
  type FormOptions,
  type ModelBounds,
  type ModelParts,
  prepareForm,
  readParts,
} from "./prepare-model.ts";
import { chooseSequence, NO_SEQUENCE } from "./sequences.ts";
import { simplifierReady } from "./sketch.ts";
import { SkinTextures } from "./skin-textures.ts";

export interface LoadedSurface extends Omit<Surface, "indices" | "texture"> {
  readonly texture: WebGLTexture;
  /** An array of textures, where it has `pages`. */
  readonly flipBook?: WebGLTexture;
  readonly isTeamColored: boolean;
  readonly firstTriangle: number;
  readonly triangles: number;
}

/** A baked sequence as the shaders read it: its first texel in `u_animations`, frames, seconds and texels per frame. */
export type LoadedClip = readonly [number, number, number, number] & { readonly sequence: number };
export const CLIP_SECONDS = 2;
/** A model that is nothing but particles has no size to measure. */
const PARTICLES_SPAN = 150;

/** A model on the GPU, with the clips and forms that have been asked of it so far. */
export interface ModelFile {
  readonly parts: ModelParts;
  readonly triangles: number;
  readonly vertexArray: WebGLVertexArrayObject;
  readonly surfaces: readonly LoadedSurface[];
  /** Where the tints start in a frame. */
  readonly tintTexel: number;
  /** Where its chains start in `u_animations`. */
  readonly chainTexel: number;
  /** By sequence. */
  readonly clips: Map<number, LoadedClip>;
  readonly forms: Map<string, LoadedModel>;
}

/** One form of a model, such as a hall's second tier or a felled tree. Each has its own size and sketches. */
export interface LoadedModel extends ModelBounds, ModelCost {
  readonly file: ModelFile;
  readonly index: number;
  /** Its largest extent, which decides its size on screen. */
  readonly span: number;
  readonly shape: PickShape;
  readonly stand: LoadedClip;
}

/** Loads each model once, and bakes a sequence when it is first wanted. All share one animation and one sketch texture. */
export class ModelLibrary {
  readonly models: LoadedModel[] = [];
  readonly textures: SkinTextures;
  private readonly loading = new Map<string, Promise<ModelFile | undefined>>();
  private readonly animations: DataHeap<Float32Array>;
  private readonly sketches: DataHeap<Uint32Array>;
  private standIn?: Promise<ModelFile>;

  constructor(
    private readonly device: Device,
    private readonly art: ArtFiles,
  ) {
    this.textures = new SkinTextures(device);
    this.animations = new DataHeap<Float32Array>(device, "vec4");
    this.sketches = new DataHeap<Uint32Array>(device, "uvec4");
    device.shared.u_animations = this.animations.texture;
    device.shared.u_sketches = this.sketches.texture;
  }

  /** A model that is missing or broken has been reported, and is undefined. */
  find(path: string, replacementTexture?: FormOptions["replacementTexture"]): Promise<ModelFile | undefined> {
    const key = JSON.stringify([path.replace(/\.md[lx]$/i, ""), replacementTexture]).toLowerCase();
    const loading = this.loading.get(key) ?? this.read(path, { replacementTexture });
    this.loading.set(key, loading);
    return loading;
  }

  /** As `find`, but with the placeholder for what cannot be read. */
  async load(path: string, replacementTexture?: FormOptions["replacementTexture"]): Promise<ModelFile> {
    const file = await this.find(path, replacementTexture);
    if (file) return file;
    this.standIn ??= this.build(placeholderModel());
    return this.standIn;
  }

  async build(parts: ModelParts): Promise<ModelFile> {
    await simplifierReady;
    return this.upload(parts);
  }

  formOf(file: ModelFile, options: FormOptions = {}): LoadedModel {
    const sequence = chooseSequence(file.parts.sequences, ANIMATION_STAND, options.tags ?? []);
    const key = [sequence, options.isDead, options.mustStayVisible].join();
    const known = file.forms.get(key);
    if (known) return known;
    const { height, radius, solidTriangles, shape, sketches } = prepareForm(file.parts, options);
    this.sketches.append(sketches);
    const form = {
      file,
      index: this.models.length,
      height,
      radius,
      span: Math.max(height, radius * 1.5, file.parts.emitters && file.triangles === 0 ? PARTICLES_SPAN : 0),
      shape,
      stand: this.bake(file, sequence),
      triangles: file.triangles,
      solidTriangles,
      drawCalls: file.surfaces.length,
      translucentCalls: file.surfaces.filter((surface) => !isSolid(surface)).length,
      needsSorting: file.surfaces.some((surface) => surface.filter === FILTER_BLEND),
    };
    this.models.push(form);
    file.forms.set(key, form);
    return form;
  }

  /** Undefined if the model has nothing for that animation. */
  clipOf(file: ModelFile, animation: number, tags: readonly string[] = []): LoadedClip | undefined {
    const sequence = chooseSequence(file.parts.sequences, animation, tags);
    return sequence === NO_SEQUENCE ? undefined : this.bake(file, sequence);
  }

  /** By index. For one that the model does not have, its first. */
  bake(file: ModelFile, sequence: number): LoadedClip {
    const known = file.clips.get(sequence);
    if (known) return known;
    const { texels, texelsPerFrame, clips } = file.parts.bake(sequence);
    const texel = [
      this.animations.append(texels),
      clips[0].frames,
      clips[0].seconds,
      texelsPerFrame,
    ] as const;
    const clip = Object.assign(texel, { sequence: Math.max(sequence, 0) });
    file.clips.set(sequence, clip);
    return clip;
  }

  private async read(path: string, options: FormOptions): Promise<ModelFile | undefined> {
    const report = (message: string): void => this.art.report(message);
    const parts = await this.art.read(path, (bytes, file) =>
      readParts(readModel(bytes, file, report), this.art, options),
    );
    return parts && this.upload(parts);
  }

  private upload(parts: ModelParts): ModelFile {
    const { mesh, skins } = parts;
    let triangles = 0;
    const surfaces = mesh.surfaces.map(({ indices, ...look }, index) => {
      const skin = skins[index];
      const range = { firstTriangle: triangles, triangles: indices.length / 3 };
      triangles += range.triangles;
      const textures = { texture: this.textures.of(skin), flipBook: this.textures.flipBookOf(skin) };
      return { ...look, ...range, ...textures, isTeamColored: skin.isTeamColored };
    });
    const vertexArray = this.device.createVertexArray({
      vertices: this.device.createBuffer(mesh.vertices),
      sizes: VERTEX_ATTRIBUTES,
      indices: Uint32Array.from(mesh.surfaces.flatMap((surface) => surface.indices)),
    });
    const tintTexel = mesh.joints.length * TEXELS_PER_JOINT;
    const chains = mesh.chains.pack(tintTexel + mesh.tints.length);
    const chainTexel = chains.length > 0 ? this.animations.append(chains) : 0;
    return {
      parts,
      triangles,
      vertexArray,
      surfaces,
      tintTexel,
      chainTexel,
      clips: new Map(),
      forms: new Map(),
    };
  }
}
