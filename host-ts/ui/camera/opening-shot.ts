import { POSE_WORDS, POSE_X, POSE_Y, type PublishedTick } from "../../core/published.ts";
import type { GameView } from "../../game/game-view.ts";
import { areaAround, isLivingAt, ownerAt, unitsWhere } from "../poses.ts";
import type { Point } from "./camera.ts";
import type { CameraRig } from "./camera-rig.ts";
import { areaBetween, centerOf, type View, widened } from "./framing.ts";

const TICKS_BETWEEN_LOOKS = 8;
const PUSH_IN_SECONDS = 2.5;
// The ground shown round both armies, and later round their two leading units.
const ARMY_MARGIN = 300;
const FRONT_MARGIN = 1100;

/** The living unit of a side that is nearest a point. */
function nearestTo(point: Point, tick: PublishedTick, isOfSide: (slot: number) => boolean): Point {
  const nearest = { ...point };
  let least = Infinity;
  for (let slot = 0; slot < tick.slotCount; slot++) {
    if (!isLivingAt(tick, slot) || !isOfSide(slot)) continue;
    const x = tick.poseFloats[slot * POSE_WORDS + POSE_X];
    const y = tick.poseFloats[slot * POSE_WORDS + POSE_Y];
    const squared = (x - point.x) ** 2 + (y - point.y) ** 2;
    if (squared >= least) continue;
    least = squared;
    nearest.x = x;
    nearest.y = y;
  }
  return nearest;
}

/** Starts on both armies, then closes in on their fronts until first blood or until the player takes over. */
export class OpeningShot {
  private lastLookTick: number;
  private lastView: View;
  private finished = false;

  constructor(
    private readonly game: GameView,
    private readonly rig: CameraRig,
    private readonly player: number,
  ) {
    const everyone = unitsWhere(game.current, () => true);
    const armies = areaAround(game.current, everyone);
    this.lastView = rig.viewOf(armies ? widened(armies, ARMY_MARGIN) : rig.bounds);
    this.lastLookTick = game.current.tick;
    rig.jumpTo(this.lastView);
    rig.glideTo(this.lastView, PUSH_IN_SECONDS);
  }

  /** `playerIsBusy` stops the camera where it is, so that the view does not move under the cursor. */
  update(playerIsBusy: boolean): void {
    const { game, rig } = this;
    if (!rig.isGlidingTo(this.lastView)) return;
    if (playerIsBusy) rig.stopGliding();
    else if (!this.finished && game.current.tick >= this.lastLookTick + TICKS_BETWEEN_LOOKS)
      this.lookAtFronts();
  }

  private lookAtFronts(): void {
    const { game, rig, player } = this;
    const tick = game.current;
    const isOwn = (slot: number): boolean => ownerAt(tick, slot) === player;
    const isEnemy = (slot: number): boolean => game.areEnemies(player, ownerAt(tick, slot));
    const enemyArea = areaAround(tick, unitsWhere(tick, isEnemy));
    this.lastLookTick = tick.tick;
    this.finished = game.players.some((side) => side.kills > 0);
    if (!enemyArea || game.players[player].alive === 0) return;
    const ours = nearestTo(centerOf(enemyArea), tick, isOwn);
    const theirs = nearestTo(ours, tick, isEnemy);
    this.lastView = rig.viewOf(widened(areaBetween(ours, theirs), FRONT_MARGIN));
    rig.glideTo(this.lastView, PUSH_IN_SECONDS);
  }
}
