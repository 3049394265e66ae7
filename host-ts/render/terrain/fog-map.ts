import { FOG_CELL_SIZE, FOG_FOGGED, FOG_MASKED, FOG_VISIBLE } from "../../core/codes.ts";
import type { FogView } from "../../game/vision/fog-view.ts";
import type { Device } from "../gl/device.ts";
import { glslFloat } from "../gl/glsl.ts";

/** From black to fully seen. Sight moves a whole cell at a time, and this hides the steps. */
const LIFTING_SECONDS = 0.45;
/** What a mask that the map makes translucent shows as. */
const TRANSLUCENT_MASK = FOG_FOGGED / 2;

/** Sight runs from 0 under the mask, through a half in fog, to 1. */
export const FOGGED_GLSL = `
vec3 fogged(vec3 color, float sight) {
  vec3 dim = mix(color, dot(color, vec3(0.3, 0.55, 0.15)) * vec3(0.9, 0.98, 1.2), 0.4) * 0.54;
  return mix(dim * smoothstep(0.04, 0.48, sight), color, smoothstep(0.55, 0.95, sight));
}
`;

export const FOG_GLSL = `${FOGGED_GLSL}
uniform sampler2D u_fog;
uniform vec2 u_fogOrigin;
uniform bool u_hasFog;

// Four linear samples round off the corners of the cells.
float sightAt(vec2 world) {
  if (!u_hasFog) return 1.0;
  vec2 cell = 1.0 / vec2(textureSize(u_fog, 0));
  vec2 at = (world - u_fogOrigin) / ${glslFloat(FOG_CELL_SIZE)} * cell;
  vec2 rising = 0.55 * cell;
  vec2 falling = vec2(rising.x, -rising.y);
  return 0.25 * (textureLod(u_fog, at + rising, 0.0).r + textureLod(u_fog, at - rising, 0.0).r
    + textureLod(u_fog, at + falling, 0.0).r + textureLod(u_fog, at - falling, 0.0).r);
}
`;

/** `u_fog`: a texel for each fog cell, which eases towards what the player sees. */
export class FogMap {
  private readonly texture: WebGLTexture;
  private readonly shown: Uint8Array;
  private settledVersion = -1;
  private seconds = -Infinity;

  constructor(
    private readonly device: Device,
    private readonly fog: FogView,
  ) {
    const { gl } = device;
    this.shown = new Uint8Array(fog.columns * fog.rows);
    const format = { internalFormat: gl.R8, minMag: gl.LINEAR, auto: false };
    this.texture = device.createTexture({ ...format, width: fog.columns, height: fog.rows, src: this.shown });
    Object.assign(device.shared, { u_fog: this.texture, u_fogOrigin: [fog.originX, fog.originY] });
  }

  update(seconds: number): void {
    const { fog, shown, device } = this;
    const step = Math.min(Math.ceil(((seconds - this.seconds) * FOG_VISIBLE) / LIFTING_SECONDS), FOG_VISIBLE);
    this.seconds = seconds;
    device.shared.u_hasFog = fog.isActive;
    if (fog.version === this.settledVersion) return;
    const { cells } = fog;
    const darkest = fog.isMaskTranslucent ? TRANSLUCENT_MASK : FOG_MASKED;
    let isSettled = true;
    for (let cell = 0; cell < shown.length; cell++) {
      const gap = Math.max(cells[cell], darkest) - shown[cell];
      if (gap === 0) continue;
      shown[cell] += Math.min(Math.max(gap, -step), step);
      isSettled = false;
    }
    if (isSettled) this.settledVersion = fog.version;
    else device.uploadBytes(this.texture, fog.columns, shown);
  }
}
