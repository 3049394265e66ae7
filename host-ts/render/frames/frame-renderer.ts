import type { FileSystem } from "../../io/files/file-system.ts";
import { widthOf } from "../../ui/frames/geometry.ts";
import type { FrameTree } from "../../ui/frames/tree.ts";
import { Device, type DrawState, type Program } from "../gl/device.ts";
import { ArtFiles } from "../pictures.ts";
import { FramePictures } from "./frame-pictures.ts";
import { ModelViews } from "./model-views.ts";
import { QuadBuilder } from "./quad-builder.ts";
import { MOST_QUADS, quadIndices } from "./quad-list.ts";
import { QUAD_ATTRIBUTES, QUAD_FRAGMENT, QUAD_VERTEX } from "./quad-shaders.ts";
import type { Typesetter } from "./typesetter.ts";

const OVER: DrawState = { blending: "premultiplied", depthTest: false, depthWrite: false };
const TRIANGLES_PER_QUAD = 2;
/** Models are baked at this rate, and each picture of one redraws the whole canvas. */
const MODEL_PICTURES_PER_SECOND = 30;

export interface FrameDrawStats {
  /** 0 where the last picture still stands. */
  readonly drawCalls: number;
  readonly quads: number;
}

/**
 * Draws a tree on a clear canvas of its own, which lies over the world's. So the world's resolution
 * may drop while text stays sharp, and a tree that has not changed costs the GPU nothing.
 */
export class FrameRenderer {
  private readonly device: Device;
  private readonly program: Program;
  private readonly buffer: WebGLBuffer;
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly pictures: FramePictures;
  private readonly models: ModelViews;
  private readonly builder: QuadBuilder;
  private builtFrom: readonly unknown[] = [];
  private modelMoment = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tree: FrameTree,
    files: FileSystem,
    typesetter: Typesetter,
  ) {
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    if (!gl) throw new Error("this browser cannot draw with WebGL2");
    const art = new ArtFiles(files, (message) => tree.report(message));
    this.device = new Device(gl);
    this.program = this.device.createProgram(QUAD_VERTEX, QUAD_FRAGMENT);
    this.buffer = this.device.createBuffer(new Float32Array());
    const parts = { vertices: this.buffer, sizes: QUAD_ATTRIBUTES, indices: quadIndices() };
    this.vertexArray = this.device.createVertexArray(parts);
    this.pictures = new FramePictures(art);
    this.models = new ModelViews(this.device, art);
    this.builder = new QuadBuilder(this.device, this.pictures, typesetter);
  }

  /** Fills the canvas, whose `width` and `height` the caller sets. */
  draw(): FrameDrawStats {
    const { device, builder } = this;
    device.drawCalls = 0;
    if (device.gl.isContextLost()) return { drawCalls: 0, quads: 0 };
    const rebuilt = this.rebuild();
    const refreshed = builder.refreshLivePictures();
    const picture = Math.floor(this.tree.clock.seconds * MODEL_PICTURES_PER_SECOND);
    const modelMoment = builder.models.length > 0 ? `${picture} ${this.models.arrivals}` : "";
    if (rebuilt || refreshed || modelMoment !== this.modelMoment) this.drawQuads();
    this.modelMoment = modelMoment;
    return { drawCalls: device.drawCalls, quads: builder.quads.count };
  }

  /** Resolves once the art that the last `draw` asked for has arrived. */
  async whenLoaded(): Promise<void> {
    await Promise.all([this.pictures.whenLoaded(), this.models.whenLoaded()]);
  }

  /** Losing the context frees all that was made in it. */
  dispose(): void {
    this.device.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  private rebuild(): boolean {
    const { tree, canvas, builder } = this;
    const { gl } = this.device;
    const { items } = tree.drawing;
    const sources = [items, canvas.width, canvas.height, this.pictures.arrivals];
    if (sources.every((source, index) => source === this.builtFrom[index])) return false;
    this.builtFrom = sources;
    const fits = builder.build(items, tree.window, canvas.width / widthOf(tree.window));
    if (!fits || builder.quads.count === MOST_QUADS)
      tree.report("the frames show too much at once; some is left out");
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, builder.quads.vertices, gl.DYNAMIC_DRAW);
    return true;
  }

  /** One batch, broken only before each model. */
  private drawQuads(): void {
    const { device, canvas, builder } = this;
    device.drawInto(null, canvas.width, canvas.height);
    device.gl.clear(device.gl.COLOR_BUFFER_BIT);
    let first = 0;
    for (const { item, quad, size } of builder.models) {
      this.drawBatch(first, quad);
      this.models.draw(item, size, this.tree.clock.seconds);
      first = quad;
    }
    this.drawBatch(first, builder.quads.count);
  }

  private drawBatch(first: number, end: number): void {
    const { device, canvas, builder } = this;
    device.drawInto(null, canvas.width, canvas.height);
    device.use(this.program, OVER, {
      u_size: [canvas.width, canvas.height],
      u_images: builder.images.texture,
      u_glyphs: builder.glyphs.texture,
      u_model: this.models.texture,
    });
    device.gl.bindVertexArray(this.vertexArray);
    device.drawIndexed(first * TRIANGLES_PER_QUAD, (end - first) * TRIANGLES_PER_QUAD);
  }
}
