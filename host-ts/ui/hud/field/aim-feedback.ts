import type { Widget } from "../../../game/commands.ts";
import { judgePlacement } from "../../../game/construction/placement.ts";
import { smartMeaning } from "../../../game/orders/resolve.ts";
import { isPresent } from "../../../game/widgets.ts";
import type { Point } from "../../camera/camera.ts";
import type { Painter } from "../../frames/drawing/painter.ts";
import type { Color } from "../../frames/geometry.ts";
import type { Canvas } from "../../frames/widgets/canvas.ts";
import type { HudContext, Panel } from "../context.ts";

/** An order's target blinks twice. */
const BLINK_SECONDS = 0.15;
const BLINKS = 2;
const AREA_SIDES = 48;
const AREA_EDGE: Color = [0.6, 0.85, 1, 0.95];
const AREA_FILL: Color = [0.4, 0.7, 1, 0.16];
const AREA_THICKNESS = 0.0016;

/** What the world shows of an order: the building or the area being aimed, and the target once it is given. */
export class AimFeedback implements Panel {
  /** For the renderer to ring: what the pointer is on, or the target that blinks. */
  highlighted: Widget = 0;
  /** What the pointer is on, if that is of any use to the player. */
  pointedAt: Widget = 0;
  private readonly canvas: Canvas;
  private blinking: { readonly target: Widget; start?: number } | undefined;
  private area: (Point & { readonly radius: number }) | undefined;

  constructor(private readonly context: HudContext) {
    const { tree, controls } = context;
    this.canvas = tree.createFrame("Canvas", { parent: tree.root, name: "AimedArea" }).setAllPoints();
    this.canvas
      .setStrata("BACKGROUND")
      .setPaint((painter) => this.paintArea(painter))
      .hide();
    controls.orders.given.listen((_, target) => {
      this.blinking = target ? { target } : undefined;
    });
  }

  animate(seconds: number): void {
    const { game, controls, worldView } = this.context;
    const { aiming } = controls.orders;
    const { position } = controls.pointer;
    const spot =
      (aiming?.building || aiming?.area) && position ? controls.picker.groundAt(position) : undefined;
    const definition = aiming?.building;
    // A mine is tall, so the ground under the pointer may be well behind it.
    const isOnMine = definition?.placement.needsFoundation && controls.hovered > 0;
    const site = spot && isOnMine ? game.units.positionOf(controls.hovered) : spot;
    worldView.preview = definition &&
      site && { definition, placement: judgePlacement(game, definition, site, this.context.player) };
    this.area = spot && aiming?.area ? { ...spot, radius: aiming.area } : undefined;
    this.canvas.setShown(this.area !== undefined).repaint();
    this.pointedAt = this.hoveredIfOfUse();
    this.highlighted = this.blinkAt(seconds) ?? this.pointedAt;
  }

  private blinkAt(seconds: number): Widget | undefined {
    const { blinking } = this;
    if (!blinking) return undefined;
    blinking.start ??= seconds;
    const phase = Math.floor((seconds - blinking.start) / BLINK_SECONDS);
    if (phase >= 2 * BLINKS || !isPresent(this.context.game, blinking.target)) this.blinking = undefined;
    return this.blinking && (phase % 2 === 0 ? blinking.target : 0);
  }

  /** A wood would twinkle under the pointer if every tree lit up for everyone. */
  private hoveredIfOfUse(): Widget {
    const { game, controls } = this.context;
    const { hovered, orders, selection } = controls;
    if (!game.destructables.get(hovered)?.isTree) return hovered;
    if (orders.aiming) return orders.aiming.aims[0] === "target" ? hovered : 0;
    const meaning =
      orders.available && smartMeaning(game, selection.lead, { name: "smart", target: hovered });
    return meaning && meaning !== "move" ? hovered : 0;
  }

  private paintArea(painter: Painter): void {
    const { area } = this;
    if (!area) return;
    const { tree, controls } = this.context;
    const project = (x: number, y: number): [number, number] => {
      const pixel = controls.picker.pixelOfGround({ x, y });
      return tree.fromPixels(pixel.x, pixel.y);
    };
    const centre = project(area.x, area.y);
    const corners = Array.from({ length: AREA_SIDES }, (_, side) => {
      const angle = (2 * Math.PI * side) / AREA_SIDES;
      return project(area.x + area.radius * Math.cos(angle), area.y + area.radius * Math.sin(angle));
    });
    for (const [at, from] of corners.entries()) {
      const to = corners[(at + 1) % AREA_SIDES];
      painter.quad([...centre, ...centre, ...from, ...to], { solid: AREA_FILL });
      painter.line(...from, ...to, AREA_THICKNESS, AREA_EDGE);
    }
  }
}
