import type { Terrain } from "../../io/map/terrain.ts";
import type { Ground } from "../../ui/ground.ts";
import type { Device, Uniforms } from "../gl/device.ts";
import { paintNoise } from "../noise.ts";
import type { GroundArt } from "./ground-art.ts";
import { bakeSurfaceMap } from "./ground-maps.ts";

/** A map's ground and what is derived from it. */
export interface Landscape {
  readonly terrain: Terrain;
  readonly ground: Ground;
  readonly art: GroundArt;
  readonly waterLevels: Float32Array;
}

/** The uniforms of `GROUND_GLSL` that never change, and the water's level by tile. */
export function createGroundUniforms(device: Device, landscape: Landscape): Uniforms {
  const { gl } = device;
  const { terrain, ground, art, waterLevels } = landscape;
  const size = { width: ground.columns, height: ground.rows };
  const floats = { internalFormat: gl.R32F, minMag: gl.NEAREST, auto: false };
  const smooth = { ...size, minMag: gl.LINEAR, auto: false };
  const terrainHeights = device.createTexture({ ...size, ...floats, src: ground.terrainHeights });
  const hasDecks = ground.standingHeights !== ground.terrainHeights;
  const noise = paintNoise();
  return {
    u_groundOrigin: [ground.originX, ground.originY],
    u_groundSamples: [ground.columns, ground.rows],
    u_terrainHeights: terrainHeights,
    u_standingHeights: hasDecks
      ? device.createTexture({ ...size, ...floats, src: ground.standingHeights })
      : terrainHeights,
    u_waterLevels: device.createTexture({
      ...floats,
      width: terrain.width - 1,
      height: terrain.height - 1,
      src: waterLevels,
    }),
    u_surfaceMap: device.createTexture({ ...smooth, src: bakeSurfaceMap(terrain, ground, art, waterLevels) }),
    u_noise: device.createTexture({
      width: noise.width,
      height: noise.height,
      src: noise.pixels,
      wrap: gl.REPEAT,
      min: gl.LINEAR_MIPMAP_LINEAR,
    }),
  };
}
