import * as twgl from "twgl.js";
import type { Picture } from "../../io/texture/texture.ts";
import type { Device } from "../gl/device.ts";

const SIDE = 256;
const FIRST_LAYERS = 4;
/** WebGL2 promises this many. Further pictures share the last. */
const MOST_LAYERS = 256;

/** Bilinear, with the edges held. */
function resample({ width, height, pixels }: Picture): Uint8Array {
  if (width === SIDE && height === SIDE) return pixels;
  const out = new Uint8Array(SIDE * SIDE * 4);
  for (let row = 0, at = 0; row < SIDE; row++) {
    const y = Math.max(((row + 0.5) * height) / SIDE - 0.5, 0);
    const [upper, lower] = [Math.floor(y) * width, Math.min(Math.ceil(y), height - 1) * width];
    for (let column = 0; column < SIDE; column++) {
      const x = Math.max(((column + 0.5) * width) / SIDE - 0.5, 0);
      const left = Math.floor(x);
      const right = Math.min(left + 1, width - 1);
      for (let channel = 0; channel < 4; channel++) {
        const top =
          pixels[(upper + left) * 4 + channel] * (1 - (x % 1)) +
          pixels[(upper + right) * 4 + channel] * (x % 1);
        const bottom =
          pixels[(lower + left) * 4 + channel] * (1 - (x % 1)) +
          pixels[(lower + right) * 4 + channel] * (x % 1);
        out[at++] = top + (bottom - top) * (y % 1) + 0.5;
      }
    }
  }
  return out;
}

/** The pictures of all particles and splats, as the layers of one texture, so that one call can draw any mix of them. */
export class SpriteArray {
  readonly texture: WebGLTexture;
  private readonly options: twgl.TextureOptions;
  private readonly layers = new Map<Picture, number>();
  private readonly pixels: Uint8Array[] = [];
  private depth = FIRST_LAYERS;
  private uploaded = 0;

  constructor(private readonly device: Device) {
    const { gl } = device;
    this.options = { target: gl.TEXTURE_2D_ARRAY, min: gl.LINEAR_MIPMAP_LINEAR, width: SIDE, height: SIDE };
    this.texture = device.createTexture({
      ...this.options,
      depth: this.depth,
      src: new Uint8Array(SIDE * SIDE * 4 * this.depth),
    });
  }

  layerOf(picture: Picture): number {
    let layer = this.layers.get(picture);
    if (layer === undefined) {
      if (this.pixels.length < MOST_LAYERS) this.pixels.push(resample(picture));
      layer = this.pixels.length - 1;
      this.layers.set(picture, layer);
    }
    return layer;
  }

  /** Before drawing with it. */
  upload(): void {
    const { gl } = this.device;
    const { pixels } = this;
    if (this.uploaded === pixels.length) return;
    if (pixels.length > this.depth) {
      while (this.depth < pixels.length) this.depth *= 2;
      twgl.resizeTexture(gl, this.texture, this.options, SIDE, SIDE, this.depth);
      this.uploaded = 0;
    }
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture);
    for (; this.uploaded < pixels.length; this.uploaded++) {
      const layer = this.uploaded;
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        layer,
        SIDE,
        SIDE,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels[layer],
      );
    }
    gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  }
}
