import * as twgl from "twgl.js";
import { UniformCache } from "./uniform-cache.ts";

export type Program = twgl.ProgramInfo;
export type Uniforms = Record<string, unknown>;

export type Blending = "off" | "alpha" | "premultiplied" | "add" | "multiply" | "multiplyTwice" | "most";

export interface DrawState {
  readonly blending: Blending;
  readonly depthTest: boolean;
  readonly depthWrite: boolean;
  readonly cullBackFaces?: boolean;
  /** A fragment's alpha is the share of the pixel's samples that it takes, which needs no sorting. */
  readonly alphaToCoverage?: boolean;
}

export const SOLID: DrawState = { blending: "off", depthTest: true, depthWrite: true };
export const TRANSLUCENT: DrawState = { blending: "alpha", depthTest: true, depthWrite: false };
export const ON_TOP: DrawState = { blending: "alpha", depthTest: false, depthWrite: false };

const SHADER_HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision mediump sampler2DArray;
`;

const ANISOTROPY = 4;

/** The one way to the GPU: it counts every draw, and frees everything made through it. */
export class Device {
  drawCalls = 0;
  triangles = 0;
  /** Uniforms that every program gets, if it declares them. */
  readonly shared: Uniforms = {};
  private readonly releases = new Set<() => void>();
  private readonly noVertices: WebGLVertexArrayObject;
  private readonly uniforms: UniformCache;
  /** As last set here. Nothing else changes these. */
  private readonly enabled = new Map<number, boolean>();
  private blending: Blending = "off";

  constructor(readonly gl: WebGL2RenderingContext) {
    this.noVertices = this.createVertexArray({});
    this.uniforms = new UniformCache(gl);
    gl.depthFunc(gl.LEQUAL);
  }

  createProgram(vertex: string, fragment: string): Program {
    const sources = [SHADER_HEADER + vertex, SHADER_HEADER + fragment];
    let log = "";
    const program = twgl.createProgramInfo(this.gl, sources, (message) => {
      log += message;
    });
    if (!program) throw new Error(`the graphics driver refused a shader: ${log}`);
    this.releases.add(() => this.gl.deleteProgram(program.program));
    this.uniforms.adopt(program);
    return program;
  }

  createTexture(options: twgl.TextureOptions): WebGLTexture {
    const { gl } = this;
    const texture = twgl.createTexture(gl, { unpackAlignment: 1, wrap: gl.CLAMP_TO_EDGE, ...options });
    const anisotropic = gl.getExtension("EXT_texture_filter_anisotropic");
    if (anisotropic && options.target === gl.TEXTURE_2D_ARRAY) {
      gl.texParameterf(options.target, anisotropic.TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
    }
    this.releases.add(() => gl.deleteTexture(texture));
    return texture;
  }

  /** Fills a texture that has one byte to a texel. */
  uploadBytes(texture: WebGLTexture, width: number, bytes: Uint8Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, bytes.length / width, gl.RED, gl.UNSIGNED_BYTE, bytes);
  }

  createFramebuffer(texture: WebGLTexture): WebGLFramebuffer {
    const { gl } = this;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    this.releases.add(() => gl.deleteFramebuffer(framebuffer));
    return framebuffer;
  }

  createBuffer(data: Float32Array | Uint32Array, target: number = this.gl.ARRAY_BUFFER): WebGLBuffer {
    const buffer = twgl.createBufferFromTypedArray(this.gl, data, target);
    this.releases.add(() => this.gl.deleteBuffer(buffer));
    return buffer;
  }

  /** `sizes` gives the floats of each interleaved attribute, in the order of their locations. */
  createVertexArray(parts: {
    vertices?: WebGLBuffer;
    sizes?: readonly number[];
    perInstance?: boolean;
    indices?: Uint32Array;
  }): WebGLVertexArrayObject {
    const { gl } = this;
    const { vertices, sizes = [], perInstance, indices } = parts;
    const vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, vertices ?? null);
    const stride = sizes.reduce((sum, size) => sum + size, 0) * Float32Array.BYTES_PER_ELEMENT;
    let offset = 0;
    sizes.forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, offset);
      gl.vertexAttribDivisor(location, perInstance ? 1 : 0);
      offset += size * Float32Array.BYTES_PER_ELEMENT;
    });
    if (indices) this.createBuffer(indices, gl.ELEMENT_ARRAY_BUFFER);
    gl.bindVertexArray(null);
    this.releases.add(() => gl.deleteVertexArray(vertexArray));
    return vertexArray;
  }

  /** Null is the canvas. */
  drawInto(framebuffer: WebGLFramebuffer | null, width: number, height: number): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.viewport(0, 0, width, height);
  }

  use(program: Program, state: DrawState, uniforms: Uniforms = {}): void {
    this.gl.useProgram(program.program);
    this.gl.bindVertexArray(this.noVertices);
    for (const name in program.uniformSetters) {
      const value = uniforms[name] ?? this.shared[name];
      if (value !== undefined) program.uniformSetters[name](value);
    }
    this.setState(state);
  }

  setState(state: DrawState): void {
    const { gl } = this;
    this.toggle(gl.DEPTH_TEST, state.depthTest);
    this.toggle(gl.CULL_FACE, state.cullBackFaces ?? false);
    this.toggle(gl.SAMPLE_ALPHA_TO_COVERAGE, state.alphaToCoverage ?? false);
    this.toggle(gl.BLEND, state.blending !== "off");
    gl.depthMask(state.depthWrite);
    if (state.blending === "off" || state.blending === this.blending) return;
    this.blending = state.blending;
    gl.blendEquation(state.blending === "most" ? gl.MAX : gl.FUNC_ADD);
    if (state.blending === "alpha") gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    if (state.blending === "premultiplied") gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (state.blending === "add") gl.blendFunc(gl.SRC_ALPHA, gl.ONE);
    if (state.blending === "multiply") gl.blendFunc(gl.ZERO, gl.SRC_COLOR);
    if (state.blending === "multiplyTwice") gl.blendFunc(gl.DST_COLOR, gl.SRC_COLOR);
  }

  drawTriangles(triangles: number, instances = 1): void {
    if (triangles === 0) return;
    this.gl.drawArraysInstanced(this.gl.TRIANGLES, 0, triangles * 3, instances);
    this.count(triangles * instances);
  }

  drawIndexed(firstTriangle: number, triangles: number, instances = 1): void {
    if (triangles === 0) return;
    const offset = firstTriangle * 3 * Uint32Array.BYTES_PER_ELEMENT;
    this.gl.drawElementsInstanced(this.gl.TRIANGLES, triangles * 3, this.gl.UNSIGNED_INT, offset, instances);
    this.count(triangles * instances);
  }

  dispose(): void {
    for (const release of this.releases) release();
    this.releases.clear();
  }

  private count(triangles: number): void {
    this.drawCalls++;
    this.triangles += triangles;
  }

  private toggle(capability: number, enabled: boolean): void {
    if (this.enabled.get(capability) === enabled) return;
    this.enabled.set(capability, enabled);
    if (enabled) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
