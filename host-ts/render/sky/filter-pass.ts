import type { Picture } from "../../io/texture/texture.ts";
import { type FilterBlending, filterLookAt, type ScreenFilter } from "../../ui/sky/screen-filter.ts";
import type { Blending, Device, Program } from "../gl/device.ts";
import { FULL_SCREEN_VERTEX } from "../gl/glsl.ts";
import { type ArtFiles, paintPicture } from "../pictures.ts";
import type { Frame } from "../renderer-types.ts";

export const FILTER_TRIANGLES = 1;

const BLENDINGS: Record<FilterBlending, Blending> = {
  none: "off",
  keyAlpha: "off",
  blend: "alpha",
  additive: "add",
  modulate: "multiply",
  modulateTwice: "multiplyTwice",
};
const KEY_ALPHA = 0.75;
/** With it a fade still fades, though its mask is missing. */
const PLAIN = paintPicture(1, 1, () => [1, 1, 1, 1]);

const FRAGMENT = `
uniform sampler2D u_mask;
uniform vec4 u_color;
uniform vec4 u_window;
uniform float u_leastAlpha;
in vec2 v_clip;
out vec4 o_color;
void main() {
  o_color = u_color * texture(u_mask, mix(u_window.xy, u_window.zw, v_clip * vec2(0.5, -0.5) + 0.5));
  if (o_color.a < u_leastAlpha) discard;
}`;

/** Draws the cinematic filter over the world, and so under the console. */
export class FilterPass {
  private program?: Program;
  /** By the path as it was given. Undefined while it loads. */
  private readonly pictures = new Map<string, Picture | undefined>();
  private readonly textures = new Map<Picture, WebGLTexture>();

  constructor(
    private readonly device: Device,
    private readonly files: ArtFiles,
  ) {}

  async whenLoaded(filter: ScreenFilter | undefined): Promise<void> {
    if (!filter || this.pictures.get(filter.texture)) return;
    this.pictures.set(filter.texture, undefined);
    this.pictures.set(filter.texture, (await this.files.picture(filter.texture)) ?? PLAIN);
  }

  draw({ world }: Frame): void {
    const { filter } = world.sky;
    if (!filter) return;
    if (!this.pictures.has(filter.texture)) void this.whenLoaded(filter);
    const picture = this.pictures.get(filter.texture);
    if (!picture) return;
    const { color, window } = filterLookAt(filter, world.clock.drawn);
    this.program ??= this.device.createProgram(FULL_SCREEN_VERTEX, FRAGMENT);
    this.device.use(
      this.program,
      { blending: BLENDINGS[filter.blending], depthTest: false, depthWrite: false },
      {
        u_mask: this.textureOf(picture, filter),
        u_color: color,
        u_window: window,
        u_leastAlpha: filter.blending === "keyAlpha" ? KEY_ALPHA : 0,
      },
    );
    this.device.drawTriangles(FILTER_TRIANGLES);
  }

  private textureOf(picture: Picture, { repeatsAcross, repeatsDown }: ScreenFilter): WebGLTexture {
    const { gl } = this.device;
    const { width, height, pixels } = picture;
    const texture =
      this.textures.get(picture) ??
      this.device.createTexture({ width, height, src: pixels, minMag: gl.LINEAR, auto: false });
    this.textures.set(picture, texture);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, repeatsAcross ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, repeatsDown ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    return texture;
  }
}
