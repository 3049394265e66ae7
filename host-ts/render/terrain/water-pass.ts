import type { Color } from "../../io/objects/definitions.ts";
import { type Device, type Program, TRANSLUCENT, type Uniforms } from "../gl/device.ts";
import { createLayers } from "./ground-textures.ts";
import type { Landscape } from "./landscape.ts";
import { waterTriangles } from "./water.ts";
import { WATER_FRAGMENT, WATER_VERTEX } from "./water-shaders.ts";

const FRAME_SIDE = 128;

/** Draws all of the map's water in one call. */
export class WaterPass {
  readonly triangles: number;
  private readonly program: Program;
  private readonly vertices: WebGLVertexArrayObject;
  private readonly uniforms: Uniforms;

  constructor(
    private readonly device: Device,
    { terrain, waterLevels, waterFrames, art: { water } }: Landscape,
  ) {
    const surface = waterTriangles(terrain, waterLevels);
    this.triangles = surface.length / 9;
    this.program = device.createProgram(WATER_VERTEX, WATER_FRAGMENT);
    this.vertices = device.createVertexArray({ vertices: device.createBuffer(surface), sizes: [3] });
    this.uniforms = {
      u_shallowColor: water.shallowColor,
      u_deepColor: water.deepColor,
      u_foamColor: water.foamColor.slice(0, 3),
      u_waterThickness: water.thickness,
      u_waterGlow: water.glow,
      u_waterFrames: createLayers(device, waterFrames, FRAME_SIDE, device.gl.REPEAT),
      u_waterAnimation: [water.framesPerSecond, waterFrames.length],
    };
  }

  draw(tint: Color): void {
    this.uniforms.u_waterTint = tint;
    this.device.use(this.program, TRANSLUCENT, this.uniforms);
    this.device.gl.bindVertexArray(this.vertices);
    this.device.drawTriangles(this.triangles);
  }
}
