import { POSE_WORDS, POSE_X, POSE_Y, SLOT_MASK } from "../core/published.ts";
import type { Command, Handle } from "../game/commands.ts";
import type { Area, GameView } from "../game/game-view.ts";
import type { Point } from "./camera.ts";
import { clamp } from "./framing.ts";
import { MARKER_SECONDS, type OrderMarker } from "./markers.ts";
import { isLiving, ownerAt } from "./poses.ts";
import type { Selection } from "./selection.ts";

/** An order that waits for the player to say where. */
export type AimedOrder = "move" | "attack" | "patrol";
export type OrderName = AimedOrder | "stop" | "holdposition";

/** A spot of ground, and the unit on it if there is one. */
export interface Aim extends Point {
  readonly unit?: Handle;
}

export interface OrderContext {
  readonly game: GameView;
  readonly player: number;
  readonly bounds: Area;
  submit(command: Command): void;
}

/** Turns what the player asks of the selected units into commands. */
export class Orders {
  /** The order that the next click aims. */
  aiming?: AimedOrder;
  markers: readonly OrderMarker[] = [];
  /** Their time starts at the next frame, so that a slow frame cannot skip one. */
  private readonly newMarkers: Omit<OrderMarker, "startSeconds">[] = [];
  private layingWaypoints = false;

  constructor(
    private readonly context: OrderContext,
    private readonly selection: Selection,
  ) {}

  get available(): boolean {
    return this.selection.isCommandable;
  }

  update(seconds: number): void {
    if (!this.available) this.aiming = undefined;
    this.markers = [
      ...this.markers.filter((marker) => seconds - marker.startSeconds < MARKER_SECONDS),
      ...this.newMarkers.splice(0).map((marker) => ({ ...marker, startSeconds: seconds })),
    ];
  }

  /** An order's key or button. */
  choose(order: OrderName, queued: boolean): void {
    if (!this.available) return;
    if (order === "stop" || order === "holdposition") {
      this.aiming = undefined;
      this.context.submit({ kind: "immediate", order, ...this.address(queued) });
    } else {
      this.aiming = order;
    }
  }

  /** A left click while aiming. With Shift the order stays chosen, for the next waypoint. */
  confirm(aim: Aim, queued: boolean): void {
    if (this.aiming) this.give(this.aiming, aim, queued);
    if (!queued) this.aiming = undefined;
    this.layingWaypoints = queued;
  }

  endWaypoints(): void {
    if (this.layingWaypoints) this.aiming = undefined;
    this.layingWaypoints = false;
  }

  rightClick(aim: Aim, queued: boolean): void {
    if (this.aiming) this.aiming = undefined;
    else this.give("smart", aim, queued);
  }

  isEnemy(unit: Handle): boolean {
    const { game, player } = this.context;
    return isLiving(game.current, unit) && game.areEnemies(player, ownerAt(game.current, unit & SLOT_MASK));
  }

  private give(order: AimedOrder | "smart", aim: Aim, queued: boolean): void {
    if (!this.available) return;
    const { game, bounds, submit } = this.context;
    const target = aim.unit ?? 0;
    if (order !== "patrol" && this.isTarget(order, target)) {
      submit({ kind: "target", order, target, ...this.address(queued) });
      const pose = (target & SLOT_MASK) * POSE_WORDS;
      const { poseFloats } = game.current;
      this.mark(
        poseFloats[pose + POSE_X],
        poseFloats[pose + POSE_Y],
        order !== "move" && this.isEnemy(target),
      );
    } else {
      const x = clamp(aim.x, bounds.minX, bounds.maxX);
      const y = clamp(aim.y, bounds.minY, bounds.maxY);
      submit({ kind: "point", order, x, y, ...this.address(queued) });
      this.mark(x, y, order === "attack");
    }
  }

  /** In a crowd most clicks land on somebody. One on the army itself, or an attack on a friend, means the spot. */
  private isTarget(order: AimedOrder | "smart", unit: Handle): boolean {
    if (!isLiving(this.context.game.current, unit) || this.selection.has(unit)) return false;
    return order !== "attack" || this.isEnemy(unit);
  }

  private address(queued: boolean): { player: number; units: Uint32Array; queued: boolean } {
    return { player: this.context.player, units: this.selection.units.slice(), queued };
  }

  private mark(x: number, y: number, hostile: boolean): void {
    this.newMarkers.push({ x, y, kind: hostile ? "attack" : "move" });
  }
}
