import * as twgl from "twgl.js";
import { type Blending, type Device, type DrawState, type Program, SOLID } from "../gl/device.ts";
import { type DrawList, FULL_SHADOW_SKETCH, type Run, SHADOW_SKETCHES } from "../instances/draw-list.ts";
import type { LoadedSurface, ModelLibrary } from "./model-library.ts";
import { FILTER_CUTOUT, isSolid, SHADING_NO_DEPTH_TEST, SHADING_TWO_SIDED } from "./model-mesh.ts";
import {
  FULL_FRAGMENT,
  FULL_VERTEX,
  SHADOW_FRAGMENT,
  SHADOW_VERTEX,
  SKETCH_FRAGMENT,
  SKETCH_VERTEX,
} from "./model-shaders.ts";
import { SKETCH_STARTS, SKETCH_TRIANGLES } from "./sketch.ts";

/** By a layer's filter mode. */
const BLENDINGS: readonly Blending[] = ["off", "off", "alpha", "add", "add", "multiply", "multiplyTwice"];
const DARKEST_WINS: DrawState = { blending: "most", depthTest: false, depthWrite: false };
/** The shadow mask has this many rows at most, and is never finer than half the screen; that softens it. */
const SHADOW_MASK_ROWS = 540;

/** Draws the runs of a draw list: units, missiles and scenery alike. */
export class ModelPass {
  private readonly fullProgram: Program;
  private readonly sketchProgram: Program;
  private readonly shadowProgram: Program;
  private readonly maskOptions: twgl.TextureOptions;
  private readonly shadowMask: WebGLTexture;
  private readonly shadowFramebuffer: WebGLFramebuffer;
  /** A translucent model covers some of each pixel's samples; with only one, it covers some of the pixels. */
  private readonly mustDither: boolean;

  constructor(
    private readonly device: Device,
    private readonly library: ModelLibrary,
    private readonly list: DrawList,
  ) {
    const { gl } = device;
    this.mustDither = !gl.getContextAttributes()?.antialias;
    this.fullProgram = device.createProgram(FULL_VERTEX, FULL_FRAGMENT);
    this.sketchProgram = device.createProgram(SKETCH_VERTEX, SKETCH_FRAGMENT);
    this.shadowProgram = device.createProgram(SHADOW_VERTEX, SHADOW_FRAGMENT);
    this.maskOptions = { internalFormat: gl.RG8, minMag: gl.LINEAR, auto: false, width: 1, height: 1 };
    this.shadowMask = device.createTexture(this.maskOptions);
    this.shadowFramebuffer = device.createFramebuffer(this.shadowMask);
    device.shared.u_shadowMask = this.shadowMask;
  }

  /** Draws where shadows fall, as seen by the camera, into `u_shadowMask`, which ground and models then read. */
  drawShadows(areWanted: boolean): void {
    const { device, maskOptions } = this;
    const { gl } = device;
    const shrink = Math.max(gl.drawingBufferHeight / SHADOW_MASK_ROWS, 2);
    const width = Math.ceil(gl.drawingBufferWidth / shrink);
    const height = Math.ceil(gl.drawingBufferHeight / shrink);
    if (width !== maskOptions.width || height !== maskOptions.height) {
      twgl.resizeTexture(gl, this.shadowMask, Object.assign(maskOptions, { width, height }));
    }
    device.drawInto(this.shadowFramebuffer, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (!areWanted) return;
    device.use(this.shadowProgram, DARKEST_WINS);
    const { sketchRuns } = this.list;
    this.drawSketches(this.shadowProgram, { first: 0, count: sketchRuns[0].first }, FULL_SHADOW_SKETCH);
    sketchRuns.forEach((run, level) => {
      this.drawSketches(this.shadowProgram, run, SHADOW_SKETCHES[level]);
    });
  }

  drawSolid(): void {
    this.drawFull(true);
    this.device.use(this.sketchProgram, { ...SOLID, alphaToCoverage: true });
    this.list.sketchRuns.forEach((run, level) => {
      this.drawSketches(this.sketchProgram, run, level);
    });
  }

  drawTranslucent(): void {
    this.drawFull(false);
  }

  private drawSketches(program: Program, run: Run, level: number): void {
    twgl.setUniforms(program, {
      u_firstInstance: run.first,
      u_sketchStart: SKETCH_STARTS[level],
      u_sketchVertices: SKETCH_TRIANGLES[level] * 3,
    });
    this.device.drawTriangles(run.count * SKETCH_TRIANGLES[level]);
  }

  private drawFull(solid: boolean): void {
    const { device, fullProgram } = this;
    device.use(fullProgram, SOLID, { u_mustDither: this.mustDither, u_isSolid: solid });
    for (const run of solid ? this.list.fullRuns : this.list.blendedRuns) {
      const model = this.library.models[run.model].file;
      device.gl.bindVertexArray(model.vertexArray);
      for (const surface of model.surfaces) {
        if (isSolid(surface) !== solid) continue;
        device.setState(stateOf(surface));
        twgl.setUniforms(fullProgram, {
          u_firstInstance: run.first,
          u_tintTexel: model.tintTexel,
          u_chainTexel: model.chainTexel,
          u_skin: surface.texture,
          u_flipBook: surface.flipBook ?? this.library.textures.noFlipBook,
          u_hasPages: surface.flipBook !== undefined,
          u_filter: surface.filter,
          u_overTeamColor: surface.overTeamColor,
          u_isTeamColored: surface.isTeamColored,
          u_shading: surface.shading,
        });
        device.drawIndexed(surface.firstTriangle, surface.triangles, run.count);
      }
    }
  }
}

function stateOf(surface: LoadedSurface): DrawState {
  return {
    blending: BLENDINGS[surface.filter] ?? "alpha",
    depthTest: !(surface.shading & SHADING_NO_DEPTH_TEST),
    depthWrite: isSolid(surface),
    alphaToCoverage: surface.filter <= FILTER_CUTOUT,
    cullBackFaces: !(surface.shading & SHADING_TWO_SIDED),
  };
}
