import type { Handle } from "../../game/commands.ts";
import type { GameView } from "../../game/game-view.ts";
import { areaAround } from "../poses.ts";
import type { Point } from "./camera.ts";
import type { CameraRig } from "./camera-rig.ts";
import { centerOf } from "./framing.ts";

const REMEMBERED_ALERTS = 8;

/** Takes the camera to units and to alerts. */
export class CameraTracker {
  /** The camera stays on this unit until it is set to 0, as while the portrait is held. */
  followed: Handle = 0;
  /** The latest first. */
  private alerts: Point[] = [];
  private nextAlert = 0;

  constructor(
    private readonly game: GameView,
    private readonly rig: CameraRig,
  ) {}

  update(): void {
    if (this.followed !== 0) this.lookAtUnits(Uint32Array.of(this.followed));
  }

  lookAtUnits(units: Uint32Array): void {
    const area = areaAround(this.game.current, units);
    if (area) this.lookAt(centerOf(area));
  }

  /** Where something that the player was told about happened. */
  noteAlert({ x, y }: Point): void {
    this.alerts = [{ x, y }, ...this.alerts].slice(0, REMEMBERED_ALERTS);
    this.nextAlert = 0;
  }

  /** The latest, and each time after that the one before. */
  lookAtAlert(): void {
    if (this.alerts.length === 0) return;
    this.lookAt(this.alerts[this.nextAlert]);
    this.nextAlert = (this.nextAlert + 1) % this.alerts.length;
  }

  private lookAt(point: Point): void {
    this.rig.glideTo({ ...point, distance: this.rig.distanceForLooking() });
  }
}
