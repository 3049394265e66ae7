import * as twgl from "twgl.js";
import type { Device } from "./device.ts";

const WIDTH_BITS = 11;
export const DATA_TEXTURE_WIDTH = 1 << WIDTH_BITS;

export const DATA_TEXTURE_GLSL = `
ivec2 dataTexel(int index) { return ivec2(index & ${DATA_TEXTURE_WIDTH - 1}, index >> ${WIDTH_BITS}); }
vec4 readData(sampler2D data, int index) { return texelFetch(data, dataTexel(index), 0); }
uvec4 readData(usampler2D data, int index) { return texelFetch(data, dataTexel(index), 0); }
`;

type DataKind = "vec4" | "uvec4" | "uint";

/** A flat array on the GPU that shaders read by index. It grows as needed. */
export class DataTexture {
  readonly texture: WebGLTexture;
  private readonly options: twgl.TextureOptions;
  private readonly format: number;
  private readonly type: number;
  private readonly channels: number;
  private rows = 1;

  constructor(
    private readonly device: Device,
    kind: DataKind,
  ) {
    const { gl } = device;
    const internalFormat = { vec4: gl.RGBA32F, uvec4: gl.RGBA32UI, uint: gl.R32UI }[kind];
    this.format = { vec4: gl.RGBA, uvec4: gl.RGBA_INTEGER, uint: gl.RED_INTEGER }[kind];
    this.type = kind === "vec4" ? gl.FLOAT : gl.UNSIGNED_INT;
    this.channels = kind === "uint" ? 1 : 4;
    this.options = { internalFormat, minMag: gl.NEAREST, auto: false, width: DATA_TEXTURE_WIDTH, height: 1 };
    this.texture = device.createTexture(this.options);
  }

  /** Makes room, and returns true if that lost the contents. */
  reserve(texels: number): boolean {
    if (texels <= this.rows * DATA_TEXTURE_WIDTH) return false;
    while (this.rows * DATA_TEXTURE_WIDTH < texels) this.rows *= 2;
    twgl.resizeTexture(this.device.gl, this.texture, this.options, DATA_TEXTURE_WIDTH, this.rows);
    return true;
  }

  /**
   * Makes the texture hold the first `texels` of `data`, which may be a view of shared memory.
   * The first `unchangedTexels` are as they were at the last upload.
   */
  upload(data: Float32Array | Uint32Array, texels: number, unchangedTexels = 0): void {
    const firstRow = this.reserve(texels) ? 0 : Math.floor(unchangedTexels / DATA_TEXTURE_WIDTH);
    const wholeRows = Math.floor(texels / DATA_TEXTURE_WIDTH);
    this.device.gl.bindTexture(this.device.gl.TEXTURE_2D, this.texture);
    this.uploadRows(data, firstRow, DATA_TEXTURE_WIDTH, wholeRows - firstRow);
    this.uploadRows(data, wholeRows, texels % DATA_TEXTURE_WIDTH, 1);
  }

  private uploadRows(data: Float32Array | Uint32Array, row: number, width: number, height: number): void {
    if (width === 0 || height <= 0) return;
    const { gl } = this.device;
    const offset = row * DATA_TEXTURE_WIDTH * this.channels;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, height, this.format, this.type, data, offset);
  }
}

/** A data texture that is only ever added to. */
export class DataHeap<Data extends Float32Array | Uint32Array> {
  readonly texture: WebGLTexture;
  private readonly gpu: DataTexture;
  private words = new Uint32Array(DATA_TEXTURE_WIDTH * 4);
  private texels = 0;

  constructor(
    device: Device,
    private readonly kind: Data extends Float32Array ? "vec4" : "uvec4",
  ) {
    this.gpu = new DataTexture(device, kind);
    this.texture = this.gpu.texture;
  }

  /** Returns the index of the first texel added. */
  append(data: Data): number {
    const first = this.texels;
    this.texels += data.length / 4;
    if (this.texels * 4 > this.words.length) {
      const larger = new Uint32Array(this.texels * 4 * 2);
      larger.set(this.words);
      this.words = larger;
    }
    const view = this.kind === "vec4" ? new Float32Array(this.words.buffer) : this.words;
    view.set(data, first * 4);
    this.gpu.upload(view, this.texels, first);
    return first;
  }
}
