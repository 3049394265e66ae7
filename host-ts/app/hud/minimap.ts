import { POSE_WORDS, POSE_X, POSE_Y } from "../../core/published.ts";
import type { Area } from "../../game/game-view.ts";
import type { Point } from "../../ui/camera.ts";
import { wholeArea } from "../../ui/map-areas.ts";
import { playerColor } from "../../ui/player-colors.ts";
import { isShownAt, ownerAt } from "../../ui/poses.ts";
import { byId, element } from "../dom.ts";
import type { Session } from "../session.ts";
import type { Panel } from "./panel.ts";

/** Pixels along the longer side. */
const RESOLUTION = 320;
const OWNER_COUNT = 256;
const SELECTED_COLOR = packColor([255, 240, 170]);
const MARKER_RADIUS = 7;

/** As a little-endian word of an RGBA image. */
function packColor([red, green, blue]: readonly number[]): number {
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

const OWNER_COLORS = Int32Array.from({ length: OWNER_COUNT }, (_, owner) => packColor(playerColor(owner)));

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the minimap has no canvas");
  return context;
}

/** The playable area from above: terrain, units and the camera's outline. */
export class Minimap implements Panel {
  private readonly canvas = element("canvas");
  private readonly context = contextOf(this.canvas);
  private area: Area = { minX: 0, minY: 0, maxX: 1, maxY: 1 };
  private terrain = new ImageData(1, 1);
  private withUnits = new ImageData(1, 1);

  constructor() {
    byId("minimap").append(this.canvas);
  }

  attach(session: Session): void {
    const { canvas } = this;
    this.area = session.controls.rig.bounds;
    const width = this.area.maxX - this.area.minX;
    const height = this.area.maxY - this.area.minY;
    const longer = Math.max(width, height);
    canvas.width = Math.ceil((RESOLUTION * width) / longer);
    canvas.height = Math.ceil((RESOLUTION * height) / longer);
    canvas.style.setProperty("--width-share", String(width / longer));
    this.paintTerrain(session);
    this.withUnits = new ImageData(canvas.width, canvas.height);
    this.listen(session);
  }

  /** Units are plotted at the HUD's pace; `draw` keeps the outline up with the camera. */
  refresh({ match, controls }: Session): void {
    const { width, height, data } = this.withUnits;
    const { minX, maxX, maxY } = this.area;
    const scale = width / (maxX - minX);
    const pixels = new Int32Array(data.buffer);
    const tick = match.game.current;
    const selected = controls.selection.flags;
    data.set(this.terrain.data);
    for (let slot = 0; slot < tick.slotCount; slot++) {
      if (!isShownAt(tick, slot)) continue;
      const column = ((tick.poseFloats[slot * POSE_WORDS + POSE_X] - minX) * scale) | 0;
      const row = ((maxY - tick.poseFloats[slot * POSE_WORDS + POSE_Y]) * scale) | 0;
      if (column < 0 || column >= width - 1 || row < 0 || row >= height - 1) continue;
      const color = selected[slot] ? SELECTED_COLOR : OWNER_COLORS[ownerAt(tick, slot)];
      const at = row * width + column;
      pixels[at] = color;
      pixels[at + 1] = color;
      pixels[at + width] = color;
      pixels[at + width + 1] = color;
    }
  }

  draw({ controls, match }: Session): void {
    const { context } = this;
    const { camera } = controls.rig;
    const { width, height } = camera.viewport;
    context.putImageData(this.withUnits, 0, 0);
    context.fillStyle = "#4a4640";
    for (const obstacle of match.game.obstacles) context.fillRect(...this.toRectangle(obstacle));
    context.beginPath();
    for (const [x, y] of [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ]) {
      const corner = this.toPixel(camera.screenToLevel(x, y, camera.target[2]));
      context.lineTo(corner.x, corner.y);
    }
    context.closePath();
    for (const marker of controls.orders.markers) {
      const { x, y } = this.toPixel(marker);
      context.moveTo(x + MARKER_RADIUS, y);
      context.arc(x, y, MARKER_RADIUS, 0, 2 * Math.PI);
    }
    context.lineWidth = 2;
    context.strokeStyle = "#fff";
    context.stroke();
  }

  private paintTerrain(session: Session): void {
    const image = session.minimap;
    const source = element("canvas", { width: image.width, height: image.height });
    contextOf(source).putImageData(new ImageData(Uint8ClampedArray.from(image.pixels), image.width), 0, 0);
    this.context.drawImage(source, ...this.toRectangle(wholeArea(session.world.map)));
    this.terrain = this.context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  private listen({ controls }: Session): void {
    const { canvas } = this;
    let looking = false;
    canvas.onpointerdown = (event) => {
      const point = this.toWorld(event);
      if (event.button === 2) controls.orders.rightClick(point, event.shiftKey);
      else if (controls.orders.aiming) controls.orders.confirm(point, event.shiftKey);
      else {
        looking = true;
        canvas.setPointerCapture(event.pointerId);
        controls.rig.lookAt(point);
      }
    };
    canvas.onpointermove = (event) => {
      if (looking) controls.rig.lookAt(this.toWorld(event));
    };
    canvas.onlostpointercapture = () => {
      looking = false;
    };
  }

  private toPixel({ x, y }: Point): Point {
    const scale = this.canvas.width / (this.area.maxX - this.area.minX);
    return { x: (x - this.area.minX) * scale, y: (this.area.maxY - y) * scale };
  }

  private toRectangle(area: Area): [x: number, y: number, width: number, height: number] {
    const topLeft = this.toPixel({ x: area.minX, y: area.maxY });
    const bottomRight = this.toPixel({ x: area.maxX, y: area.minY });
    return [topLeft.x, topLeft.y, bottomRight.x - topLeft.x, bottomRight.y - topLeft.y];
  }

  private toWorld(event: PointerEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { minX, minY, maxX, maxY } = this.area;
    return {
      x: minX + ((event.clientX - left) / width) * (maxX - minX),
      y: maxY - ((event.clientY - top) / height) * (maxY - minY),
    };
  }
}
