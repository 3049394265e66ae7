import { clamp } from "../../io/numbers.ts";
import { GAME_DISTANCE } from "../../ui/camera/camera.ts";
import { type Label, MOST_TEXTS } from "../../ui/world/floating-texts.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { glslFloat } from "../gl/glsl.ts";
import { InstanceBuffer } from "../gl/instance-buffer.ts";
import { TRIANGLES_PER_MARK } from "../marks/mark-pass.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import type { Frame, Scene } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";

const SHEET_SIDE = 2048;
const FONT_PIXELS = 34;
const ROW_PIXELS = 44;
const OUTLINE_PIXELS = 6;
const FONT = `700 ${FONT_PIXELS}px WarflowLatin, WarflowExtended, WarflowCyrillic, system-ui, sans-serif`;
/** The height of the screen that a text's size and rise are given for. */
const NOMINAL_SCREEN = 720;
const FADING_SECONDS = 0.7;
/** Texts have faded out when the camera is this far off. */
const FARTHEST_CAMERA = 7000;
/** Stretches of one colour, over all of a script's labels in view. */
const MOST_LABEL_SPANS = 2000;
const LINE_SPACING = 1.15;
/** A label shows while its corner is this near the view. */
const LABEL_REACH = 500;
/** Labels were laid out for the game's own zoom, so from farther off than this they shrink, down to a share. */
const LABEL_DISTANCE = 1.4 * GAME_DISTANCE;
const LEAST_LABEL_SHARE = 0.6;
const OVER_ALL: DrawState = { blending: "premultiplied", depthTest: false, depthWrite: false };

const VERTEX = `${MARK_GLSL}
layout(location = 0) in vec4 a_placeAndRise;
layout(location = 1) in vec4 a_labelAndSize; // left, top and width on the sheet
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_shift; // to the right
uniform vec2 u_viewportPixels;
out vec2 v_uv;
flat out vec4 v_color;
void main() {
  vec2 corner = quadCorner(gl_VertexID);
  vec2 extent = vec2(a_labelAndSize.z, ${glslFloat(ROW_PIXELS)});
  vec4 foot = u_viewProjection * vec4(a_placeAndRise.xy, heightIn(u_standingHeights, a_placeAndRise.xy) + a_placeAndRise.z, 1.0);
  vec2 offset = corner * extent * 0.5 * a_labelAndSize.w / ${glslFloat(FONT_PIXELS)} + vec2(a_shift.x, a_placeAndRise.w);
  offset *= u_viewportPixels.y / ${glslFloat(NOMINAL_SCREEN)};
  v_uv = (a_labelAndSize.xy + extent * (corner * vec2(0.5, -0.5) + 0.5)) / ${glslFloat(SHEET_SIDE)};
  v_color = a_color;
  v_color.a *= 1.0 - smoothstep(0.7, 1.0, u_cameraDistance / ${glslFloat(FARTHEST_CAMERA)});
  gl_Position = vec4(foot.xy / foot.w + offset * 2.0 / u_viewportPixels, foot.w > 0.0 ? 0.0 : 2.0, 1.0);
}`;

/** The sheet is opaque: red covers the letters, and green their outline too. */
const FRAGMENT = `
uniform sampler2D u_sheet;
in vec2 v_uv;
flat in vec4 v_color;
out vec4 o_color;
void main() {
  vec2 cover = texture(u_sheet, v_uv).rg;
  o_color = vec4(v_color.rgb * cover.r, max(cover.g * 0.85, cover.r)) * v_color.a;
}`;

/** Its left, top and width on the sheet. */
type Lettering = readonly [number, number, number];

/** Draws the floating texts in one call. Each different text is lettered once, onto a sheet that is reused when full. */
export class TextPass {
  private readonly program: Program;
  private readonly texts: InstanceBuffer;
  private readonly sheet: WebGLTexture;
  private readonly letterings = new Map<string, Lettering>();
  private readonly pen = new OffscreenCanvas(SHEET_SIDE, ROW_PIXELS).getContext("2d", {
    willReadFrequently: true,
  });
  private readonly next = { left: 0, top: 0 };
  private isFull = false;

  constructor(
    private readonly device: Device,
    private readonly scene: Scene,
    private readonly view: ViewVolume,
  ) {
    this.program = device.createProgram(VERTEX, FRAGMENT);
    this.texts = new InstanceBuffer(device, 4, MOST_TEXTS + MOST_LABEL_SPANS);
    this.sheet = device.createTexture({
      width: SHEET_SIDE,
      height: SHEET_SIDE,
      minMag: device.gl.LINEAR,
      auto: false,
    });
  }

  /** Returns the triangles that it will take. */
  prepare({ world, camera }: Frame): number {
    this.texts.count = 0;
    if (camera.distance >= FARTHEST_CAMERA) return 0;
    if (this.isFull) {
      this.letterings.clear();
      Object.assign(this.next, { left: 0, top: 0 });
      this.isFull = false;
    }
    for (const { text, x, y, height, color, size, rise, seconds, start } of world.texts.all) {
      if (!this.scene.game.fog.isVisibleAt(x, y)) continue;
      const lettering = this.letterings.get(text) ?? this.letter(text);
      const age = Math.max(world.clock.drawn - start, 0);
      const opacity = Math.min((seconds - age) / FADING_SECONDS, 1);
      if (lettering)
        this.texts.push([x, y, height, rise * age, ...lettering, size, ...color, opacity, 0, 0, 0, 0]);
    }
    const share = clamp(LABEL_DISTANCE / camera.distance, LEAST_LABEL_SHARE, 1);
    for (const label of world.texts.labels) {
      if (this.isInView(label))
        this.addLabel(label, label.heldAge ?? Math.max(world.clock.drawn - label.start, 0), share);
    }
    return this.texts.count * TRIANGLES_PER_MARK;
  }

  draw(): void {
    if (this.texts.count === 0) return;
    this.device.use(this.program, OVER_ALL, { u_sheet: this.sheet });
    this.texts.draw(TRIANGLES_PER_MARK);
  }

  /** One that is there for good is a sign, which shows wherever the player has been. */
  private isInView({ x, y, height, size, seconds }: Label): boolean {
    const { game, ground } = this.scene;
    const isSeen = seconds === Infinity ? game.fog.isExploredAt(x, y) : game.fog.isVisibleAt(x, y);
    return size > 0 && isSeen && this.view.touchesSphere(x, y, ground.heightAt(x, y) + height, LABEL_REACH);
  }

  private addLabel(label: Label, age: number, share: number): void {
    const { x, y, height, lines, seconds, fadingSeconds } = label;
    if (age >= seconds) return;
    const size = label.size * share;
    const opacity = label.color[3] * Math.min((seconds - age) / fadingSeconds, 1);
    lines.forEach((spans, line) => {
      const rise = label.rise * age + (lines.length - line - 0.5) * size * LINE_SPACING;
      let left = label.drift * age;
      for (const { text, color: [red, green, blue] = label.color } of spans) {
        const lettering = this.letterings.get(text) ?? this.letter(text);
        if (!lettering) return;
        const width = ((lettering[2] - 2 * OUTLINE_PIXELS) * size) / FONT_PIXELS;
        this.texts.push([
          x,
          y,
          height,
          rise,
          ...lettering,
          size,
          red,
          green,
          blue,
          opacity,
          left + width / 2,
          0,
          0,
          0,
        ]);
        left += width;
      }
    });
  }

  private letter(text: string): Lettering | undefined {
    const { pen, next } = this;
    if (!pen || this.isFull) return undefined;
    Object.assign(pen, { font: FONT, textBaseline: "middle", lineJoin: "round", lineWidth: OUTLINE_PIXELS });
    const width = Math.min(Math.ceil(pen.measureText(text).width) + 2 * OUTLINE_PIXELS, SHEET_SIDE);
    if (next.left + width > SHEET_SIDE) Object.assign(next, { left: 0, top: next.top + ROW_PIXELS });
    this.isFull = next.top + ROW_PIXELS > SHEET_SIDE;
    if (this.isFull) return undefined;
    pen.fillStyle = "#000";
    pen.fillRect(0, 0, width, ROW_PIXELS);
    pen.strokeStyle = "#0f0";
    pen.strokeText(text, OUTLINE_PIXELS, ROW_PIXELS / 2, width - 2 * OUTLINE_PIXELS);
    pen.fillStyle = "#ff0";
    pen.fillText(text, OUTLINE_PIXELS, ROW_PIXELS / 2, width - 2 * OUTLINE_PIXELS);
    const { gl } = this.device;
    gl.bindTexture(gl.TEXTURE_2D, this.sheet);
    const pixels = pen.getImageData(0, 0, width, ROW_PIXELS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, next.left, next.top, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const lettering = [next.left, next.top, width] as const;
    this.letterings.set(text, lettering);
    next.left += width;
    return lettering;
  }
}
