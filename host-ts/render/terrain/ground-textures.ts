import type { Picture } from "../../io/texture/texture.ts";
import type { Ground } from "../../ui/terrain/ground.ts";
import type { Device, Uniforms } from "../gl/device.ts";
import { paintNoise } from "../noise.ts";
import type { Dents, Patch } from "./dents.ts";
import { bakeSurfaceMap } from "./ground-maps.ts";
import type { Landscape } from "./landscape.ts";

const ROCK_SIDE = 256;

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

/** The uniforms of `SURFACE_GLSL` that never change. */
export function createSurfaceUniforms(device: Device, { terrain, art }: Landscape): Uniforms {
  const { gl } = device;
  const rocks = art.cliffs.map(({ rock }) => premultiplied(rock));
  return {
    u_middleHeight: terrain.heights.reduce((sum, height) => sum + height) / terrain.heights.length,
    u_rocks: createLayers(device, rocks, ROCK_SIDE, gl.CLAMP_TO_EDGE),
  };
}

/** An array texture of pictures brought to one size. They repeat sideways, and `wrapT` says what they do downwards. */
export function createLayers(
  device: Device,
  pictures: readonly Picture[],
  side: number,
  wrapT: number,
): WebGLTexture {
  const { gl } = device;
  const depth = Math.max(pictures.length, 1);
  const src = new Uint8Array(side * side * 4 * depth);
  let to = 0;
  for (const { width, height, pixels } of pictures) {
    for (let y = 0; y < side; y++) {
      const rowStart = Math.floor(((y + 0.5) * height) / side) * width;
      for (let x = 0; x < side; x++) {
        const from = (rowStart + Math.floor(((x + 0.5) * width) / side)) * 4;
        for (let channel = 0; channel < 4; channel++) src[to++] = pixels[from + channel];
      }
    }
  }
  const layered = { target: gl.TEXTURE_2D_ARRAY, min: gl.LINEAR_MIPMAP_LINEAR, wrapS: gl.REPEAT, wrapT };
  return device.createTexture({ ...layered, width: side, height: side, depth, src });
}

function premultiplied(picture: Picture): Picture {
  const { pixels } = picture;
  return {
    ...picture,
    pixels: pixels.map((value, at) => (at % 4 === 3 ? value : (value * pixels[at | 3]) / 255)),
  };
}

/** Brings the heights that every shader reads up to date, over some patches. */
export function uploadDents(
  { gl, shared }: Device,
  ground: Ground,
  dents: Dents,
  patches: readonly Patch[],
): void {
  for (const patch of patches) {
    const upload = (texture: unknown, base: Float32Array): void => {
      const { column, row, width, height } = patch;
      gl.bindTexture(gl.TEXTURE_2D, texture as WebGLTexture);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        column,
        row,
        width,
        height,
        gl.RED,
        gl.FLOAT,
        dents.heightsOf(patch, base),
      );
    };
    upload(shared.u_terrainHeights, ground.terrainHeights);
    if (shared.u_standingHeights !== shared.u_terrainHeights)
      upload(shared.u_standingHeights, ground.standingHeights);
  }
}
