import { TILE_SIZE } from "../../io/map/terrain.ts";
import type { Land } from "../../ui/world/land.ts";
import { type Device, type Program, SOLID, type Uniforms } from "../gl/device.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import { CliffMesh } from "./cliff-mesh.ts";
import { CliffPass } from "./cliff-pass.ts";
import { createSurfaceUniforms } from "./ground-textures.ts";
import type { Landscape } from "./landscape.ts";
import { countTriangles, TerrainChunks } from "./terrain-chunks.ts";
import { chooseDetail, type TerrainDetail } from "./terrain-detail.ts";
import { TerrainMesh } from "./terrain-mesh.ts";
import { TERRAIN_FRAGMENT, TERRAIN_VERTEX } from "./terrain-shaders.ts";
import { TileMap } from "./tile-map.ts";
import { WaterPass } from "./water-pass.ts";

/** Draws the ground, the cliffs and the water. */
export class TerrainPass {
  private readonly chunks: TerrainChunks;
  private readonly mesh: TerrainMesh;
  private readonly cliffStarts: readonly number[];
  private readonly cliffs: CliffPass;
  private readonly tiles: TileMap;
  private readonly water: WaterPass;
  private readonly program: Program;
  private readonly vertices: WebGLVertexArrayObject;
  private readonly uniforms: Uniforms;
  private detail: TerrainDetail = { ground: [] };

  constructor(
    private readonly device: Device,
    private readonly landscape: Landscape,
  ) {
    const { terrain, ground } = landscape;
    this.chunks = new TerrainChunks(ground);
    this.mesh = new TerrainMesh(ground, this.chunks);
    this.program = device.createProgram(TERRAIN_VERTEX, TERRAIN_FRAGMENT);
    this.vertices = device.createVertexArray({ indices: this.mesh.indices });
    this.tiles = new TileMap(device, landscape);
    this.uniforms = { ...createSurfaceUniforms(device, landscape), ...this.tiles.uniforms };
    const cliffMesh = new CliffMesh(terrain, ground, landscape.cliffs, this.chunks);
    this.cliffStarts = cliffMesh.starts;
    this.cliffs = new CliffPass(device, cliffMesh, this.uniforms);
    this.water = new WaterPass(device, landscape);
  }

  /** Picks this frame's chunks, and returns how many triangles they and the water take. */
  cull(view: ViewVolume, { camera, quality }: Pick<Frame, "camera" | "quality">): number {
    const tilePixels = (TILE_SIZE * camera.focalPixels) / camera.distance;
    const runs = this.chunks.visibleRuns(view);
    this.detail = chooseDetail(this.mesh, this.cliffStarts, runs, tilePixels, quality.triangleShare);
    return (
      countTriangles(this.detail.ground) + countTriangles(this.detail.cliffs ?? []) + this.water.triangles
    );
  }

  whenLoaded(land: Land): Promise<void> {
    return this.tiles.whenLoaded(land);
  }

  drawGround(land: Land): void {
    const { device, detail } = this;
    this.tiles.update(land);
    this.cliffs.draw(detail.cliffs ?? []);
    this.uniforms.u_paintsCliffs = !detail.cliffs;
    device.use(this.program, { ...SOLID, cullBackFaces: true }, this.uniforms);
    device.gl.bindVertexArray(this.vertices);
    for (const range of detail.ground) device.drawIndexed(range.first, range.count);
  }

  drawWater(land: Land): void {
    this.water.draw(land.waterTint ?? this.landscape.waterTint);
  }
}
