import {
  POSE_FACING_X,
  POSE_FACING_Y,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  SLOT_MASK,
  TICKS_PER_SECOND,
} from "../../core/published.ts";
import type { Game } from "../../game/game.ts";
import { clamp, RADIANS_PER_DEGREE } from "../../io/numbers.ts";
import type { Controls } from "../controls/controls.ts";
import { handleAt } from "../poses.ts";
import { cameraBounds } from "../stage/camera-bounds.ts";
import {
  type CameraShot,
  CHANNELS,
  cameraShot,
  channelAt,
  type Noise,
  quickPositions,
  USUAL_FIELDS,
} from "../stage/camera-shot.ts";
import { Reporter } from "../stage/reporter.ts";
import { awaitedInput, INPUTS, type SendInput } from "../stage/script-input.ts";
import { type Point, VERTICAL_FIELD_OF_VIEW } from "./camera.ts";

const DISTANCES = [50, 50_000] as const;
/** In the game's own measure, as it limits them. */
const FIELDS_OF_VIEW = [20, 120] as const;
const FARTHEST_OFFSET = 20_000;
const MOST_SMOOTHING = 20;
/** A step longer than this is a cut, after which the height must not be seen to settle. */
const LONGEST_STEP = 600;
/** In radians a second. Any faster would be lost between two pictures. */
const FASTEST_SHAKE = 45;
/** Of a unit or a degree. With no rounding, a camera that eases to rest would be reported for long after. */
const REPORTED_PARTS = 64;

/** From -size to size. Each axis has a pace of its own, so that the path does not repeat. */
function swayOf(noise: Noise | undefined, axis: number, seconds: number): number {
  if (!noise) return 0;
  const phase = Math.min(Math.abs(noise.speed / noise.size), FASTEST_SHAKE) * seconds * (1 + axis / 7) + axis;
  return (
    (clamp(noise.size, -FARTHEST_OFFSET, FARTHEST_OFFSET) *
      (Math.sin(phase) + Math.sin(phase * Math.SQRT2))) /
    2
  );
}

/** Moves the player's camera as a script asks, and tells the script where it is. */
export class CameraDirector {
  private readonly cameraReporter = new Reporter();
  private readonly clientReporter = new Reporter();

  constructor(
    private readonly game: Game,
    private readonly controls: Controls,
    usualDistance: number,
  ) {
    const shot = cameraShot(controls.stage);
    if (shot.isReported) {
      controls.rig.setDistance(clamp(shot.values.distance, ...DISTANCES));
      controls.rig.jumpTo({ x: shot.values.x, y: shot.values.y });
    }
    // A reset during the script's start has gone to the game's own.
    else if (shot.moves.get("distance")?.to === shot.usualDistance) shot.moves.delete("distance");
    shot.usualDistance = usualDistance;
    this.direct(1);
    controls.rig.update(Infinity);
  }

  /** Before the rig is updated. `alpha` is how far the picture is between the last two ticks. */
  direct(alpha: number): void {
    const { stage, rig, tracker } = this.controls;
    const shot = cameraShot(stage);
    const { moves, values } = shot;
    const seconds = (this.game.current.tick - 1 + alpha) / TICKS_PER_SECOND;
    for (const place of quickPositions.take(stage)) tracker.noteAlert(place);
    for (const channel of moves.keys()) values[channel] = channelAt(shot, channel, seconds);
    rig.limits = cameraBounds(stage).area;
    rig.sluggishness = Math.min(shot.smoothing, MOST_SMOOTHING);
    const isFollowing = this.followSubject(shot, alpha);
    if (moves.has("distance") || (isFollowing && shot.subject?.isFromAfar))
      rig.setDistance(clamp(values.distance, ...DISTANCES));
    this.turn(shot, seconds);
    if (isFollowing || moves.has("x")) this.goTo(values);
    for (const [channel, move] of moves)
      if (move.seconds <= 0 || seconds >= move.start + move.seconds) moves.delete(channel);
  }

  /** After the rig is updated. */
  report(isActive: boolean, send: SendInput): void {
    const { stage, rig, hovered } = this.controls;
    const { target, distance, pitch, viewport } = rig.camera;
    const shot = cameraShot(stage);
    Object.assign(shot.values, { x: target[0] - rig.offset[0], y: target[1] - rig.offset[1], distance });
    if (rig.heldPitch === undefined) shot.values.angleOfAttack = 360 - pitch / RADIANS_PER_DEGREE;
    shot.isReported = true;
    const awaited = awaitedInput(stage);
    const { tick } = this.game;
    if (awaited.camera) {
      const seen = [target[2] - rig.offset[2], ...CHANNELS.map((channel) => shot.values[channel])];
      const values = seen.map((value) => Math.round(value * REPORTED_PARTS) / REPORTED_PARTS);
      if (this.cameraReporter.isDue(tick, values)) send(INPUTS.camera, [tick, ...values]);
    }
    if (awaited.client) {
      const values = [viewport.width, viewport.height, isActive, Math.max(hovered, 0)];
      if (this.clientReporter.isDue(tick, values)) send(INPUTS.client, values);
    }
  }

  private goTo({ x, y }: Point): void {
    const { rig } = this.controls;
    const [fromX, fromY] = rig.camera.target;
    rig.stepTo({ x, y });
    if (Math.hypot(x - fromX, y - fromY) > LONGEST_STEP) rig.update(Infinity);
  }

  private turn({ values, moves, holdsAngle, eyeNoise, targetNoise }: CameraShot, seconds: number): void {
    const { rig } = this.controls;
    const { camera } = rig;
    const sideways = (noise: Noise | undefined, axis: number) =>
      noise?.isUpright ? 0 : swayOf(noise, axis, seconds);
    const pitch =
      -(values.angleOfAttack + values.localPitch) * RADIANS_PER_DEGREE +
      swayOf(eyeNoise, 3, seconds) / camera.distance;
    const isHeld = holdsAngle || moves.has("angleOfAttack") || eyeNoise !== undefined;
    rig.heldPitch = isHeld ? Math.atan2(Math.sin(pitch), Math.cos(pitch)) : undefined;
    camera.heading =
      (values.rotation + values.localYaw) * RADIANS_PER_DEGREE + sideways(eyeNoise, 4) / camera.distance;
    camera.roll = (values.roll + values.localRoll) * RADIANS_PER_DEGREE;
    camera.fieldOfView =
      (VERTICAL_FIELD_OF_VIEW * clamp(values.fieldOfView, ...FIELDS_OF_VIEW)) / USUAL_FIELDS.fieldOfView;
    rig.offset[0] = sideways(targetNoise, 0);
    rig.offset[1] = sideways(targetNoise, 1);
    rig.offset[2] =
      clamp(values.zOffset, -FARTHEST_OFFSET, FARTHEST_OFFSET) + swayOf(targetNoise, 2, seconds);
  }

  /** False if there is none, or it is gone. */
  private followSubject(shot: CameraShot, alpha: number): boolean {
    const { subject, values } = shot;
    const { current, previous } = this.game;
    const slot = (subject?.unit ?? 0) & SLOT_MASK;
    if (!subject || slot >= current.slotCount || handleAt(current, slot) !== subject.unit) return false;
    const before =
      slot < previous.slotCount && handleAt(previous, slot) === subject.unit ? previous : current;
    const between = (word: number) =>
      before.poseFloats[slot * POSE_WORDS + word] * (1 - alpha) +
      current.poseFloats[slot * POSE_WORDS + word] * alpha;
    values.x = between(POSE_X) + subject.x;
    values.y = between(POSE_Y) + subject.y;
    if (subject.turnsWithIt)
      values.rotation = Math.atan2(between(POSE_FACING_Y), between(POSE_FACING_X)) / RADIANS_PER_DEGREE;
    if (subject.isFromAfar) this.keepEye(shot);
    return true;
  }

  private keepEye(shot: CameraShot): void {
    const { values } = shot;
    const { eye, target } = this.controls.rig.camera;
    const [east, north, up] = [values.x - eye[0], values.y - eye[1], target[2] - eye[2]];
    values.distance = Math.hypot(east, north, up);
    values.rotation = Math.atan2(north, east) / RADIANS_PER_DEGREE;
    values.angleOfAttack = Math.atan2(up, Math.hypot(east, north)) / RADIANS_PER_DEGREE;
    shot.holdsAngle = true;
  }
}
