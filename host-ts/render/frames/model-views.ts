import { ANIMATION_STAND } from "../../core/published.ts";
import { pathKey } from "../../io/files/paths.ts";
import type { Model } from "../../io/model/model.ts";
import { readModel } from "../../io/model/read-model.ts";
import type { ModelItem } from "../../ui/frames/drawing/draw-items.ts";
import type { Device, Program } from "../gl/device.ts";
import { TEXELS_PER_JOINT } from "../models/bake-animation.ts";
import type { Skin } from "../models/facets.ts";
import { FILTER_BLEND, SHADING_TWO_SIDED, SHADING_UNLIT, VERTEX_ATTRIBUTES } from "../models/model-mesh.ts";
import { type PreparedModel, prepareModel } from "../models/prepare-model.ts";
import type { ArtFiles } from "../pictures.ts";
import { LazyLoads } from "./lazy-loads.ts";
import { FLAT_CAMERA, modelCamera } from "./model-camera.ts";
import { shownSequence } from "./model-choices.ts";
import { POSE_TEXTURE_WIDTH, VIEW_FRAGMENT, VIEW_VERTEX } from "./model-view-shaders.ts";

const VIEW_SIDE = 1024;
const SUPERSAMPLING = 2;
const FLOATS_PER_TEXEL = 4;

interface ViewedModel {
  readonly prepared: PreparedModel;
  readonly cameras: Model["Cameras"];
  readonly vertexArray: WebGLVertexArrayObject;
  readonly poses: WebGLTexture;
  readonly skins: readonly WebGLTexture[];
}

/** The part of the texture that a model shown at this size is drawn into. */
export function modelViewSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(SUPERSAMPLING, VIEW_SIDE / Math.max(width, height, 1));
  return { width: Math.max(Math.round(width * scale), 1), height: Math.max(Math.round(height * scale), 1) };
}

/** Draws one animated model at a time into a texture, which a frame's quad then shows. */
export class ModelViews extends LazyLoads<ViewedModel> {
  readonly texture: WebGLTexture;
  private readonly framebuffer: WebGLFramebuffer;
  private program: Program | undefined;

  constructor(
    private readonly device: Device,
    private readonly art: ArtFiles,
  ) {
    super();
    const { gl } = device;
    this.texture = device.createTexture({
      width: VIEW_SIDE,
      height: VIEW_SIDE,
      minMag: gl.LINEAR,
      auto: false,
    });
    this.framebuffer = device.createFramebuffer(this.texture);
    gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, VIEW_SIDE, VIEW_SIDE);
    gl.framebufferRenderbuffer(
      gl.FRAMEBUFFER,
      gl.DEPTH_ATTACHMENT,
      gl.RENDERBUFFER,
      gl.getParameter(gl.RENDERBUFFER_BINDING),
    );
  }

  /** The texture is left clear while the model loads, and if it cannot. */
  draw(item: ModelItem, size: { width: number; height: number }, seconds: number): void {
    const { device } = this;
    const { gl } = device;
    device.drawInto(this.framebuffer, size.width, size.height);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const model = this.get(`${pathKey(item.file)}\n${item.sequence}\n${item.tags ?? ""}`, () =>
      this.load(item),
    );
    if (!model) return;
    this.program ??= device.createProgram(VIEW_VERTEX, VIEW_FRAGMENT);
    const { mesh, skins } = model.prepared;
    const camera = item.isFlat
      ? FLAT_CAMERA
      : modelCamera(model.cameras[item.camera], model.prepared, size.width / size.height);
    const shared = {
      ...poseUniforms(model, seconds, item.progress),
      u_viewProjection: camera.viewProjection,
      u_lamp: camera.lamp,
      u_team: item.teamColor.slice(0, 3),
    };
    let first = 0;
    const ranges = mesh.surfaces.map((surface, index) => {
      first += surface.indices.length / 3;
      return {
        surface,
        index,
        start: first - surface.indices.length / 3,
        isBlended: surface.filter >= FILTER_BLEND,
      };
    });
    for (const { surface, index, start, isBlended } of ranges.sort((a, b) => +a.isBlended - +b.isBlended)) {
      const cullBackFaces = (surface.shading & SHADING_TWO_SIDED) === 0;
      device.use(
        this.program,
        { blending: "premultiplied", depthTest: true, depthWrite: !isBlended, cullBackFaces },
        {
          ...shared,
          u_skin: model.skins[index],
          u_filter: surface.filter,
          u_isUnlit: (surface.shading & SHADING_UNLIT) !== 0,
          u_overTeamColor: surface.overTeamColor,
          u_isTeamColored: skins[index].isTeamColored,
        },
      );
      gl.bindVertexArray(model.vertexArray);
      device.drawIndexed(start, surface.indices.length / 3);
    }
  }

  private load(item: ModelItem): Promise<ViewedModel | undefined> {
    return this.art.read(item.file, async (bytes, path) => {
      const source = readModel(bytes, path, (message) => this.art.report(message));
      // Only the one sequence is baked, in the place of the stand.
      const Sequences = shownSequence(source, item).map((chosen) => ({ ...chosen, Name: "Stand" }));
      return this.upload(await prepareModel({ ...source, Sequences }, this.art, {}), source.Cameras);
    });
  }

  private upload(prepared: PreparedModel, cameras: Model["Cameras"]): ViewedModel {
    const { device } = this;
    const { gl } = device;
    const { mesh, animation } = prepared;
    const height = Math.max(Math.ceil(animation.texels.length / FLOATS_PER_TEXEL / POSE_TEXTURE_WIDTH), 1);
    const src = new Float32Array(POSE_TEXTURE_WIDTH * height * FLOATS_PER_TEXEL);
    src.set(animation.texels);
    const format = { internalFormat: gl.RGBA32F, minMag: gl.NEAREST, auto: false };
    return {
      prepared,
      cameras,
      poses: device.createTexture({ ...format, width: POSE_TEXTURE_WIDTH, height, src }),
      skins: prepared.skins.map((skin) => this.skinTexture(skin)),
      vertexArray: device.createVertexArray({
        vertices: device.createBuffer(mesh.vertices),
        sizes: VERTEX_ATTRIBUTES,
        indices: Uint32Array.from(mesh.surfaces.flatMap((surface) => surface.indices)),
      }),
    };
  }

  private skinTexture({ picture, repeatsAcross, repeatsDown }: Skin): WebGLTexture {
    const { gl } = this.device;
    return this.device.createTexture({
      width: picture.width,
      height: picture.height,
      src: picture.pixels,
      min: gl.LINEAR_MIPMAP_LINEAR,
      wrapS: repeatsAcross ? gl.REPEAT : gl.CLAMP_TO_EDGE,
      wrapT: repeatsDown ? gl.REPEAT : gl.CLAMP_TO_EDGE,
    });
  }
}

function poseUniforms({ prepared, poses }: ViewedModel, seconds: number, progress: number | undefined) {
  const { clips, texelsPerFrame } = prepared.animation;
  const clip = clips[ANIMATION_STAND];
  const position = (progress ?? (seconds / clip.seconds) % 1) * (clip.frames - 1);
  const frames = [Math.floor(position), Math.ceil(position)];
  return {
    u_poses: poses,
    u_frames: frames.map((frame) => (clip.firstFrame + frame) * texelsPerFrame),
    u_frameBlend: position % 1,
    u_tintTexel: prepared.mesh.joints.length * TEXELS_PER_JOINT,
  };
}
