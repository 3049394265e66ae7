import { TICKS_PER_SECOND } from "../../core/published.ts";
import { blight } from "../../game/economy/blight.ts";
import { POINT_BLIGHT, TILE_SIZE } from "../../io/map/terrain.ts";
import type { Device } from "../gl/device.ts";
import type { Scene } from "../renderer-types.ts";

const CREEPING_SECONDS = 1.2;
const FULL = 255;

/** `u_blight`: a texel for each tile point, which eases towards what the rules say so that blight creeps. In fog it stays as it was. */
export class BlightMap {
  private readonly texture: WebGLTexture;
  private readonly shown: Uint8Array;
  private readonly wanted: Uint8Array;
  private version = -1;
  private tick = -Infinity;
  private isSettled = false;

  constructor(
    private readonly device: Device,
    private readonly scene: Scene,
  ) {
    const { gl } = device;
    const { width, height, flags } = scene.map.terrain;
    this.shown = Uint8Array.from(flags, (pointFlags) => (pointFlags & POINT_BLIGHT ? FULL : 0));
    this.wanted = new Uint8Array(width * height);
    const format = { internalFormat: gl.R8, minMag: gl.LINEAR, auto: false };
    this.texture = device.createTexture({ ...format, width, height, src: this.shown });
    device.shared.u_blight = this.texture;
  }

  update(): void {
    const { shown, wanted } = this;
    const { game, map } = this.scene;
    const { points, version } = blight(game);
    const step = Math.min(
      (Math.abs(game.tick - this.tick) * FULL) / (CREEPING_SECONDS * TICKS_PER_SECOND),
      FULL,
    );
    this.tick = game.tick;
    if (version !== this.version) {
      this.version = version;
      this.isSettled = false;
      wanted.fill(0);
      for (const point of points) wanted[point] = FULL;
    }
    if (this.isSettled || step === 0) return;
    const { width, originX, originY } = map.terrain;
    let hasChanged = false;
    this.isSettled = true;
    for (let point = 0; point < shown.length; point++) {
      if (shown[point] === wanted[point]) continue;
      this.isSettled = false;
      const x = originX + (point % width) * TILE_SIZE;
      if (!game.fog.isVisibleAt(x, originY + Math.floor(point / width) * TILE_SIZE)) continue;
      shown[point] += Math.min(Math.max(wanted[point] - shown[point], -step), step);
      hasChanged = true;
    }
    if (hasChanged) this.device.uploadBytes(this.texture, width, shown);
  }
}
