import { type Device, type Program, SOLID, TRANSLUCENT, type Uniforms } from "../gl/device.ts";
import { paintPicture, samplePicture } from "../pictures.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { Landscape } from "./ground-textures.ts";
import { TerrainMesh } from "./terrain-mesh.ts";
import { TERRAIN_FRAGMENT, TERRAIN_VERTEX, WATER_FRAGMENT, WATER_VERTEX } from "./terrain-shaders.ts";
import { cutCells, layTiles } from "./tile-layers.ts";
import { waterTriangles } from "./water.ts";

const MOST_GROUND_TRIANGLES = 320_000;
const ROCK_SIDE = 256;

/** Draws the ground and the water. */
export class TerrainPass {
  private readonly mesh: TerrainMesh;
  private readonly groundProgram: Program;
  private readonly groundVertices: WebGLVertexArrayObject;
  private readonly waterProgram: Program;
  private readonly waterVertices: WebGLVertexArrayObject;
  private readonly waterTriangleCount: number;
  private readonly uniforms: Uniforms;
  private ranges: ReturnType<TerrainMesh["visibleRanges"]> = [];

  constructor(
    private readonly device: Device,
    landscape: Landscape,
  ) {
    this.mesh = new TerrainMesh(landscape.ground);
    this.groundProgram = device.createProgram(TERRAIN_VERTEX, TERRAIN_FRAGMENT);
    this.groundVertices = device.createVertexArray({ indices: this.mesh.indices });
    const water = waterTriangles(landscape.terrain, landscape.waterLevels);
    this.waterTriangleCount = water.length / 9;
    this.waterProgram = device.createProgram(WATER_VERTEX, WATER_FRAGMENT);
    this.waterVertices = device.createVertexArray({ vertices: device.createBuffer(water), sizes: [3] });
    const { heights } = landscape.terrain;
    const { shallowColor, deepColor } = landscape.art.water;
    this.uniforms = {
      ...this.createTextures(landscape),
      u_middleHeight: heights.reduce((sum, height) => sum + height) / heights.length,
      u_shallowColor: shallowColor,
      u_deepColor: deepColor,
    };
  }

  /** Picks this frame's chunks, and returns how many triangles they and the water take. */
  cull(view: ViewVolume): number {
    this.ranges = this.mesh.visibleRanges(view, MOST_GROUND_TRIANGLES);
    return this.ranges.reduce((sum, range) => sum + range.count, this.waterTriangleCount);
  }

  drawGround(): void {
    this.device.use(this.groundProgram, { ...SOLID, cullBackFaces: true }, this.uniforms);
    this.device.gl.bindVertexArray(this.groundVertices);
    for (const range of this.ranges) this.device.drawIndexed(range.first, range.count);
  }

  drawWater(): void {
    this.device.use(this.waterProgram, TRANSLUCENT, this.uniforms);
    this.device.gl.bindVertexArray(this.waterVertices);
    this.device.drawTriangles(this.waterTriangleCount);
  }

  private createTextures({ terrain, ground, art }: Landscape): Uniforms {
    const { device } = this;
    const { gl } = device;
    const { cells, layers } = layTiles(terrain, ground, art);
    const { side, pixels } = cutCells(art, cells);
    const rockBytes = ROCK_SIDE * ROCK_SIDE * 4;
    const rocks = new Uint8Array(rockBytes * art.cliffs.length);
    art.cliffs.forEach(({ rock }, index) => {
      const resized = paintPicture(ROCK_SIDE, ROCK_SIDE, (u, v) => samplePicture(rock, u, v));
      rocks.set(resized.pixels, index * rockBytes);
    });
    const layered = { target: gl.TEXTURE_2D_ARRAY, min: gl.LINEAR_MIPMAP_LINEAR };
    return {
      u_tileLayers: device.createTexture({
        internalFormat: gl.RGBA16UI,
        minMag: gl.NEAREST,
        auto: false,
        width: terrain.width - 1,
        height: terrain.height - 1,
        src: layers,
      }),
      u_tileCells: device.createTexture({
        ...layered,
        width: side,
        height: side,
        depth: cells.length,
        src: pixels,
      }),
      u_rocks: device.createTexture({
        ...layered,
        wrap: gl.REPEAT,
        width: ROCK_SIDE,
        height: ROCK_SIDE,
        depth: art.cliffs.length,
        src: rocks,
      }),
    };
  }
}
