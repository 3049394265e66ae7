import { mat4 } from "gl-matrix";
import {
  FLIGHT_REMAINING,
  FLIGHT_SHOOTER_LOOK,
  FLIGHT_STEP_X,
  FLIGHT_STEP_Y,
  FLIGHT_TARGET_LOOK,
  FLIGHT_TRAVELLED,
  FLIGHT_WORDS,
  FLIGHT_X,
  FLIGHT_Y,
  LOOK_OWNER_MASK,
  LOOK_OWNER_SHIFT,
  NO_LOOK,
  TICKS_PER_SECOND,
} from "../../core/published.ts";
import type { GameView } from "../../game/game-view.ts";
import type { HeightField } from "../../ui/camera/camera.ts";
import { chestHeightOf, missileOf, type UnitLook, type UnitLooks } from "../instances/unit-looks.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import { type Emission, LEAST_PIXELS_PER_UNIT } from "./emission.ts";
import type { Score } from "./model-emitters.ts";

/** A missile's arc stays within this of the ground. */
const REACH = 600;
/** A longer stretch of an arc is not well drawn as a straight line. */
const LONGEST_STRIDE_SECONDS = 0.06;

/**
 * Lets the missiles in view emit. A flight has no name from tick to tick, so where it was a frame ago is worked out
 * from its course, as the placing shader works out where it is.
 */
export class EmittingMissiles {
  // The course of the one that is emitting.
  private x = 0.5;
  private y = 0.5;
  private facingX = 0.5;
  private facingY = 0.5;
  private range = 0.5;
  private startHeight = 0.5;
  private endHeight = 0.5;
  private lift = 0.5;

  constructor(
    private readonly game: GameView,
    private readonly ground: HeightField,
    private readonly looks: Pick<UnitLooks, "lookOf">,
    private readonly view: ViewVolume,
    private readonly emission: Emission,
  ) {}

  add({ camera, alpha }: Frame): void {
    const { view, emission } = this;
    const { current, previous } = this.game;
    const { flightWords, flightFloats, flightCount } = current;
    if (emission.frameSeconds === 0 || camera.focalPixels / camera.distance < LEAST_PIXELS_PER_UNIT) return;
    for (let at = 0; at < flightCount * FLIGHT_WORDS; at += FLIGHT_WORDS) {
      const look = this.looks.lookOf(flightWords[at + FLIGHT_SHOOTER_LOOK]);
      const emitters = look?.missile?.file.parts.emitters;
      if (!look?.missile || !emitters) continue;
      const x = flightFloats[at + FLIGHT_X];
      const y = flightFloats[at + FLIGHT_Y];
      const z = this.ground.heightAt(x, y);
      if (!view.touchesSphere(x, y, z, REACH)) continue;
      const score = emitters.during(look.missile.stand.sequence);
      if (!emission.admits(score, camera.focalPixels / Math.max(view.depthOf(x, y, z), 1))) continue;
      this.emit(at, look, score, emitters.seconds, (1 - alpha) * (current.tick - previous.tick));
    }
  }

  private emit(at: number, look: UnitLook, score: Score, longestLife: number, ticksBehind: number): void {
    const { flightWords, flightFloats } = this.game.current;
    const { stride, frameSeconds } = this.emission;
    const step = Math.sqrt(flightFloats[at + FLIGHT_STEP_X] ** 2 + flightFloats[at + FLIGHT_STEP_Y] ** 2);
    if (step === 0) return;
    this.readCourse(at, look, step);
    const speed = step * TICKS_PER_SECOND;
    const flown = Math.max(flightFloats[at + FLIGHT_TRAVELLED] - step * ticksBehind, 0) / speed;
    const seconds = Math.min(frameSeconds, flown, longestLife);
    const parts = Math.ceil(seconds / LONGEST_STRIDE_SECONDS);
    const { now } = stride;
    stride.player = (flightWords[at + FLIGHT_SHOOTER_LOOK] >>> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK;
    stride.tint = undefined;
    stride.anchors = undefined;
    stride.wraps = true;
    stride.seconds = seconds / Math.max(parts, 1);
    for (let part = parts - 1; part >= 0; part--) {
      stride.now = now - part * stride.seconds;
      stride.clock = flown - part * stride.seconds;
      stride.secondsLeft = this.range / speed - stride.clock;
      stride.to = (stride.clock / score.seconds) % 1;
      stride.from = stride.to - stride.seconds / score.seconds;
      this.place(stride.before, (stride.clock - stride.seconds) * speed);
      this.place(stride.after, stride.clock * speed);
      this.emission.emit(score);
    }
  }

  private readCourse(at: number, shooter: UnitLook, step: number): void {
    const { ground } = this;
    const { flightWords, flightFloats } = this.game.current;
    const travelled = flightFloats[at + FLIGHT_TRAVELLED];
    const targetLook = flightWords[at + FLIGHT_TARGET_LOOK] | 0;
    const target = targetLook === NO_LOOK ? undefined : this.looks.lookOf(targetLook);
    this.facingX = flightFloats[at + FLIGHT_STEP_X] / step;
    this.facingY = flightFloats[at + FLIGHT_STEP_Y] / step;
    this.x = flightFloats[at + FLIGHT_X] - this.facingX * travelled;
    this.y = flightFloats[at + FLIGHT_Y] - this.facingY * travelled;
    this.range = Math.max(travelled + flightFloats[at + FLIGHT_REMAINING], 1);
    this.startHeight = ground.heightAt(this.x, this.y) + chestHeightOf(shooter);
    this.endHeight =
      ground.heightAt(this.x + this.facingX * this.range, this.y + this.facingY * this.range) +
      (target ? chestHeightOf(target) : 0);
    this.lift = 4 * (missileOf(shooter.definition)?.arc ?? 0);
  }

  private place(out: mat4, travelled: number): void {
    const { facingX, facingY, lift } = this;
    const progress = travelled / this.range;
    const rise = this.endHeight - this.startHeight;
    const slope = rise / this.range + lift * (1 - 2 * progress);
    const level = 1 / Math.sqrt(1 + slope * slope);
    mat4.identity(out);
    out[0] = facingX * level;
    out[1] = facingY * level;
    out[2] = slope * level;
    out[4] = -facingY;
    out[5] = facingX;
    out[8] = -facingX * slope * level;
    out[9] = -facingY * slope * level;
    out[10] = level;
    out[12] = this.x + facingX * travelled;
    out[13] = this.y + facingY * travelled;
    out[14] = this.startHeight + rise * progress + lift * travelled * (1 - progress);
  }
}
