import type { Point } from "../camera/camera.ts";
import { centerOf } from "../camera/framing.ts";
import type { Painter } from "../frames/drawing/painter.ts";
import type { MouseButton } from "../frames/events.ts";
import { type Color, heightOf, type Rect, rectAt, widthOf } from "../frames/geometry.ts";
import { Canvas } from "../frames/widgets/canvas.ts";
import { areaAround } from "../poses.ts";
import { type MinimapIcon, minimapIcons } from "../stage/minimap-signs.ts";
import type { HudContext, Panel } from "./context.ts";
import { MinimapPicture, type TerrainPicture } from "./minimap-picture.ts";
import { BLACK } from "./style.ts";

export const PING_COLORS = {
  danger: [1, 0.2, 0.15, 1],
  news: [0.35, 1, 0.4, 1],
  signal: [1, 0.9, 0.3, 1],
} as const satisfies Record<string, Color>;

const PING_SECONDS = 3;
const MOST_PINGS = 16;
/** A ping's ring closes in this often. */
const RING_SECONDS = 0.75;
const RING_RADIUS = 0.016;
const RING_SIDES = 16;
const MARKER_RADIUS = 0.003;
const ICON_RADIUS = 0.0035;
const LINE_THICKNESS = 0.0011;
const OUTLINE: Color = [1, 1, 1, 0.9];

interface Ping extends Point {
  readonly color: Color;
  readonly seconds: number;
  start?: number;
}

/** The playable area from above, with the camera's outline. It takes clicks as the world does. */
export class Minimap implements Panel {
  pings: readonly Ping[] = [];
  private readonly canvas: Canvas;
  private readonly picture: MinimapPicture;
  private outline: Point[] = [];
  private seconds = 0;
  private painted = "";
  private iconCount = 0;
  private wasLively = false;
  private isLooking = false;

  constructor(
    private readonly context: HudContext,
    terrain: TerrainPicture,
  ) {
    this.picture = new MinimapPicture(context.game, context.controls.rig.bounds, terrain);
    this.canvas = context.tree.get("MiniMapFrame", Canvas).setFlags({ mouse: true });
    this.canvas.setPaint((painter) => this.paint(painter));
    this.canvas.on("mouseDown", (button) => this.press(button));
    this.canvas.on("drag", (x, y) => {
      if (this.isLooking) context.controls.rig.lookAt(this.toWorld(x, y));
    });
    this.canvas.on("mouseUp", () => {
      this.isLooking = false;
    });
  }

  ping({ x, y }: Point, color: Color = PING_COLORS.signal, seconds = PING_SECONDS): void {
    this.pings = [...this.pings, { x, y, color, seconds }].slice(-MOST_PINGS);
  }

  /** In screen units. */
  toScreen({ x, y }: Point): [x: number, y: number] {
    const { minX, minY, maxX, maxY } = this.context.controls.rig.bounds;
    const { rect } = this;
    return [
      rect.left + ((x - minX) / (maxX - minX)) * widthOf(rect),
      rect.bottom + ((y - minY) / (maxY - minY)) * heightOf(rect),
    ];
  }

  survey(): void {
    const { game, stage, controls } = this.context;
    const state = `${game.tick} ${controls.selection.version}`;
    if (state !== this.painted) this.picture.paint(controls.selection.flags, stage);
    this.painted = state;
    if (minimapIcons(stage).size + this.iconCount > 0) this.canvas.repaint();
    this.iconCount = minimapIcons(stage).size;
  }

  animate(seconds: number): void {
    const { rig, orders } = this.context.controls;
    const { camera } = rig;
    const { width, height } = camera.viewport;
    const corners = [0, 1, 2, 3].map((corner) =>
      camera.screenToLevel(corner % 3 === 0 ? 0 : width, corner < 2 ? 0 : height, camera.target[2]),
    );
    const hasMoved = corners.some(({ x, y }, at) => x !== this.outline[at]?.x || y !== this.outline[at].y);
    this.outline = corners;
    this.seconds = seconds;
    for (const ping of this.pings) ping.start ??= seconds;
    this.pings = this.pings.filter((ping) => seconds - (ping.start ?? seconds) < ping.seconds);
    const isLively = this.pings.length + orders.markers.length > 0;
    if (hasMoved || isLively || this.wasLively) this.canvas.repaint();
    this.wasLively = isLively;
  }

  /** The map keeps its shape, in the middle of the opening. */
  private get rect(): Rect {
    const { rect } = this.canvas;
    const { width, height } = this.picture.live.picture;
    const scale = Math.min(widthOf(rect) / width, heightOf(rect) / height);
    const left = (rect.left + rect.right - width * scale) / 2;
    return rectAt(left, (rect.bottom + rect.top - height * scale) / 2, width * scale, height * scale);
  }

  private toWorld(x: number, y: number): Point {
    const { minX, minY, maxX, maxY } = this.context.controls.rig.bounds;
    const { rect } = this;
    return {
      x: minX + ((x - rect.left) / widthOf(rect)) * (maxX - minX),
      y: minY + ((y - rect.bottom) / heightOf(rect)) * (maxY - minY),
    };
  }

  private press(button: MouseButton): void {
    const { tree, controls, modifiers } = this.context;
    const { pointer } = tree.input;
    if (!pointer) return;
    const point = this.toWorld(pointer.x, pointer.y);
    if (button === "right") controls.orders.rightClick(point, modifiers.shift);
    else if (modifiers.alt) this.ping(point);
    else if (button === "left" && controls.orders.aiming) controls.orders.confirm(point, modifiers.shift);
    else {
      this.isLooking = true;
      controls.rig.lookAt(point);
    }
  }

  private paint(painter: Painter): void {
    painter.image(this.rect, { image: this.picture.live });
    painter.clippedTo(this.rect, () => {
      const corners = this.outline.map((corner) => this.toScreen(corner));
      strokeLoop(painter, corners, OUTLINE);
      for (const icon of minimapIcons(this.context.stage)) this.paintIcon(painter, icon);
    });
    for (const marker of this.context.controls.orders.markers) {
      this.ring(
        painter,
        marker,
        MARKER_RADIUS,
        marker.kind === "attack" ? PING_COLORS.danger : PING_COLORS.news,
      );
    }
    for (const ping of this.pings) {
      const closed = ((this.seconds - (ping.start ?? this.seconds)) / RING_SECONDS) % 1;
      this.ring(painter, ping, RING_RADIUS * (1 - closed) + MARKER_RADIUS, ping.color);
      this.ring(painter, ping, MARKER_RADIUS, ping.color);
    }
  }

  private paintIcon(painter: Painter, icon: MinimapIcon): void {
    const { fog, current } = this.context.game;
    const body = areaAround(current, Uint32Array.of(icon.unit));
    if (!icon.isShown || (icon.unit !== 0 && !body)) return;
    const place = body ? centerOf(body) : icon;
    if (icon.needs === "visible" && !fog.isVisibleAt(place.x, place.y)) return;
    if (icon.needs === "explored" && !fog.isExploredAt(place.x, place.y)) return;
    const [x, y] = this.toScreen(place);
    const diamond = (reach: number, solid: Color) =>
      painter.quad([x - reach, y, x, y - reach, x, y + reach, x + reach, y], { solid });
    diamond(ICON_RADIUS + LINE_THICKNESS, BLACK);
    diamond(ICON_RADIUS, icon.color);
  }

  private ring(painter: Painter, place: Point, radius: number, color: Color): void {
    const [x, y] = this.toScreen(place);
    const corners = Array.from({ length: RING_SIDES }, (_, side): [number, number] => {
      const angle = (2 * Math.PI * side) / RING_SIDES;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
    strokeLoop(painter, corners, color);
  }
}

function strokeLoop(painter: Painter, corners: readonly [number, number][], color: Color): void {
  for (const [at, from] of corners.entries()) {
    painter.line(...from, ...corners[(at + 1) % corners.length], LINE_THICKNESS, color);
  }
}
