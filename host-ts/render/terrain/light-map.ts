import { clamp } from "../../io/numbers.ts";
import { type Ground, SAMPLE_SPACING } from "../../ui/terrain/ground.ts";
import type { Device } from "../gl/device.ts";
import { bakeLightMap, type Canopy, shadeUnder } from "./ground-maps.ts";

/** `u_lightMap`, from which the shade of a tree is lifted when it falls. */
export class LightMap {
  private readonly texels: Uint8Array;
  private readonly texture: WebGLTexture;

  constructor(
    private readonly device: Device,
    private readonly ground: Ground,
    canopies: readonly Canopy[],
  ) {
    this.texels = bakeLightMap(ground, canopies);
    const size = { width: ground.columns, height: ground.rows };
    this.texture = device.createTexture({ ...size, minMag: device.gl.LINEAR, auto: false, src: this.texels });
    device.shared.u_lightMap = this.texture;
  }

  setShade(canopy: Canopy, isShaded: boolean): void {
    const { ground, texels } = this;
    const { gl } = this.device;
    shadeUnder(ground, canopy, texels, isShaded);
    const rowAt = (y: number): number =>
      clamp(Math.floor((y - ground.originY) / SAMPLE_SPACING), 0, ground.rows - 1);
    const first = rowAt(canopy.y - canopy.radius);
    const rows = rowAt(canopy.y + canopy.radius) - first + 1;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      first,
      ground.columns,
      rows,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      texels,
      first * ground.columns * 4,
    );
  }
}
