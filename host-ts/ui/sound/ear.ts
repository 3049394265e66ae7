import type { Area } from "../../game/game-view.ts";
import { clamp } from "../../io/numbers.ts";
import type { SoundRow } from "../../io/sound/sound-tables.ts";
import { type Camera, GAME_DISTANCE, type Point } from "../camera/camera.ts";

/** From this far off, the camera hears everything more faintly. */
const FADING_DISTANCE = 1.8 * GAME_DISTANCE;
const FADING_POWER = 0.6;
/** What is this far to one side, at the game's own zoom, is as far over as a sound goes: about the screen's edge. */
const PANNING_DISTANCE = 1000;
const WIDEST_PAN = 0.75;

type Range = Pick<SoundRow, "fullDistance" | "cutoffDistance">;

/**
 * The listener, who stands where the camera looks. The tables' distances are for the game's own zoom and grow as
 * the camera draws back, so that what is on the screen is always within earshot.
 */
export class Ear {
  /** How much the camera's height takes from a single sound. */
  heightGain = 1;
  private x = 0;
  private y = 0;
  private rightX = 1;
  private rightY = 0;
  /** From the world's distances to the tables'. */
  private shrink = 1;

  follow({ target, right, distance }: Camera): void {
    this.x = target[0];
    this.y = target[1];
    this.rightX = right[0];
    this.rightY = right[1];
    this.shrink = Math.min(GAME_DISTANCE / distance, 1);
    this.heightGain = Math.min(FADING_DISTANCE / distance, 1) ** FADING_POWER;
  }

  nearestIn({ minX, minY, maxX, maxY }: Area): Point {
    return { x: clamp(this.x, minX, maxX), y: clamp(this.y, minY, maxY) };
  }

  /** In the tables' measure. */
  squaredDistanceTo(x: number, y: number): number {
    const east = (x - this.x) * this.shrink;
    const north = (y - this.y) * this.shrink;
    return east * east + north * north;
  }

  gainAt(x: number, y: number, { fullDistance, cutoffDistance }: Range): number {
    const distance = Math.sqrt(this.squaredDistanceTo(x, y));
    if (!(distance < cutoffDistance)) return 0;
    if (distance <= fullDistance) return this.heightGain;
    return this.heightGain * ((cutoffDistance - distance) / (cutoffDistance - fullDistance)) ** 2;
  }

  /** From -1, the left, to 1. */
  panAt(x: number, y: number): number {
    const aside = ((x - this.x) * this.rightX + (y - this.y) * this.rightY) * this.shrink;
    return WIDEST_PAN * Math.max(-1, Math.min(1, aside / PANNING_DISTANCE)) || 0;
  }
}
