import type { Picture } from "../../io/texture/texture.ts";
import type { Device } from "../gl/device.ts";
import { paintPicture, samplePicture } from "../pictures.ts";
import type { Skin } from "./facets.ts";

const LARGEST_PAGE_SIDE = 512;

/** Puts each picture on the GPU once for each way that it repeats. */
export class SkinTextures {
  /** For surfaces that have no flip-book. */
  readonly noFlipBook: WebGLTexture;
  private readonly textures = new Map<Picture, WebGLTexture[]>();

  constructor(private readonly device: Device) {
    const target = device.gl.TEXTURE_2D_ARRAY;
    this.noFlipBook = device.createTexture({ target, width: 1, height: 1, depth: 1, src: new Uint8Array(4) });
  }

  of(skin: Skin): WebGLTexture {
    const { width, height, pixels } = skin.picture;
    const byWrapping = this.textures.get(skin.picture) ?? [];
    this.textures.set(skin.picture, byWrapping);
    const wrapping = Number(skin.repeatsAcross) + 2 * Number(skin.repeatsDown);
    byWrapping[wrapping] ??= this.device.createTexture({
      width,
      height,
      src: pixels,
      ...this.sampling(skin),
    });
    return byWrapping[wrapping];
  }

  /** Its pages as one array, so that instances on different pages share a draw call. */
  flipBookOf(skin: Skin): WebGLTexture | undefined {
    const { pages } = skin;
    if (!pages) return undefined;
    const width = Math.min(Math.max(...pages.map((page) => page.width)), LARGEST_PAGE_SIDE);
    const height = Math.min(Math.max(...pages.map((page) => page.height)), LARGEST_PAGE_SIDE);
    const src = new Uint8Array(width * height * 4 * pages.length);
    pages.forEach((page, index) => {
      const fits = page.width === width && page.height === height;
      const { pixels } = fits ? page : paintPicture(width, height, (u, v) => samplePicture(page, u, v));
      src.set(pixels, index * pixels.length);
    });
    const target = this.device.gl.TEXTURE_2D_ARRAY;
    return this.device.createTexture({
      target,
      width,
      height,
      depth: pages.length,
      src,
      ...this.sampling(skin),
    });
  }

  private sampling({ repeatsAcross, repeatsDown }: Skin): { min: number; wrapS: number; wrapT: number } {
    const { gl } = this.device;
    return {
      min: gl.LINEAR_MIPMAP_LINEAR,
      wrapS: repeatsAcross ? gl.REPEAT : gl.CLAMP_TO_EDGE,
      wrapT: repeatsDown ? gl.REPEAT : gl.CLAMP_TO_EDGE,
    };
  }
}
