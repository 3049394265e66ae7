import * as twgl from "twgl.js";
import { DataTexture } from "../gl/data-texture.ts";
import { type Device, type Program, SOLID, type Uniforms } from "../gl/device.ts";
import type { CliffMesh } from "./cliff-mesh.ts";
import { CLIFF_FRAGMENT, CLIFF_VERTEX } from "./cliff-shaders.ts";
import type { TriangleRange } from "./terrain-chunks.ts";

/** Draws the cliff models: one call for each range, whatever models it holds. */
export class CliffPass {
  private readonly program: Program;
  private readonly uniforms: Uniforms;

  /** `surface` is the ground's textures, which the cliffs share. */
  constructor(
    private readonly device: Device,
    mesh: CliffMesh,
    surface: Uniforms,
  ) {
    this.program = device.createProgram(CLIFF_VERTEX, CLIFF_FRAGMENT);
    const textureOf = (data: Float32Array | Uint32Array): WebGLTexture => {
      const isFloat = data instanceof Float32Array;
      const texture = new DataTexture(device, isFloat ? "vec4" : "uint");
      texture.upload(data, isFloat ? data.length / 4 : data.length);
      return texture.texture;
    };
    this.uniforms = {
      ...surface,
      u_cliffVertices: textureOf(mesh.vertices),
      u_cliffPieces: textureOf(mesh.pieces),
      u_cliffBatches: textureOf(mesh.batches),
    };
  }

  draw(ranges: readonly TriangleRange[]): void {
    if (ranges.length === 0) return;
    this.device.use(this.program, { ...SOLID, cullBackFaces: true }, this.uniforms);
    for (const { first, count } of ranges) {
      twgl.setUniforms(this.program, { u_firstVertex: first * 3 });
      this.device.drawTriangles(count);
    }
  }
}
