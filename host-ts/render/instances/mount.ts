import { mat4, type vec3 } from "gl-matrix";
import {
  ANIMATION_DEATH,
  LOOK_ANIMATION_SHIFT,
  LOOK_HIDDEN,
  POSE_FACING_X,
  POSE_FACING_Y,
  POSE_HANDLE,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  SLOT_MASK,
} from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { GameView } from "../../game/game-view.ts";
import { type Attachment, heightShareOf } from "../../ui/world/anchors.ts";
import type { Body, Guises } from "../../ui/world/guises.ts";
import { type AttachmentPoints, NO_POINT } from "../models/attachment-points.ts";
import type { Footings } from "./footings.ts";
import { createPlaying, type Playing } from "./playing.ts";
import type { UnitActing } from "./unit-acting.ts";
import type { UnitLook, UnitLooks } from "./unit-looks.ts";

export const NO_SLOT = -1;

/**
 * Where one model stands: on a unit or on the ground, and from there through attachment points. One is reused for
 * model after model. It leaves the unit's own place to the GPU, so that the two can never drift apart.
 */
export class Mount {
  /** The unit's, or NO_SLOT. */
  slot = NO_SLOT;
  /** The unit's, while there is one. */
  look?: UnitLook;
  /** How the unit's body differs from its type's, if it does. */
  body?: Body;
  /** Where on the ground, if it is on no unit. */
  x = 0.5;
  y = 0.5;
  /** From the model to the unit's axes, or with no unit to the world's. It holds no scale. */
  readonly matrix = mat4.create();
  private readonly step = mat4.create();
  private readonly unitPlaying = createPlaying();

  constructor(
    private readonly game: GameView,
    private readonly footings: Pick<Footings, "heightAt">,
    private readonly looks: Pick<UnitLooks, "lookOf">,
    private readonly acting: UnitActing,
  ) {}

  /** Facing east. */
  onGround(x: number, y: number): void {
    this.slot = NO_SLOT;
    this.look = undefined;
    this.body = undefined;
    this.x = x;
    this.y = y;
    mat4.identity(this.matrix);
  }

  /** At its origin. False if the unit is gone or not to be seen. */
  onUnit(unit: Handle, guises: Guises): boolean {
    const { current } = this.game;
    const slot = unit & SLOT_MASK;
    const at = slot * POSE_WORDS;
    if (slot >= current.slotCount || current.poseWords[at + POSE_HANDLE] !== unit) return false;
    const look = this.looks.lookOf(current.poseWords[at + POSE_LOOK]);
    if (!look || current.poseWords[at + POSE_LOOK] & LOOK_HIDDEN) return false;
    const isDead = current.poseWords[at + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT === ANIMATION_DEATH;
    this.onSlot(slot, look, (isDead ? guises.ofCorpse(unit, look.definition) : guises.of(unit))?.body);
    return true;
  }

  onSlot(slot: number, look: UnitLook, body?: Body): void {
    this.slot = slot;
    this.look = look;
    this.body = body;
    mat4.identity(this.matrix);
    if (body) this.raise(body.height);
    if (body?.facing !== undefined) this.face(body.facing);
  }

  /** Of the unit's model. 0 with no unit. */
  get unitScale(): number {
    return (this.look?.definition.modelScale ?? 0) * (this.body?.scale ?? 1);
  }

  raise(height: number): void {
    this.matrix[14] += height;
  }

  /** Upright, and facing a way of the world's whatever its unit does. */
  face(facing: number): void {
    const { matrix, slot } = this;
    const { poseFloats } = this.game.current;
    const at = slot * POSE_WORDS;
    const own =
      slot === NO_SLOT ? 0 : Math.atan2(poseFloats[at + POSE_FACING_Y], poseFloats[at + POSE_FACING_X]);
    mat4.fromZRotation(this.step, facing - own);
    for (let part = 0; part < 12; part++) matrix[part] = this.step[part];
  }

  tilt(pitch: number, roll: number): void {
    mat4.rotateX(this.matrix, mat4.rotateY(this.matrix, this.matrix, pitch), roll);
  }

  /** From the unit's origin to its point of that name. A model with none has it at a share of its height. */
  toAttachment(name: Attachment): void {
    const { look, unitPlaying } = this;
    if (!look?.model || name === "origin") return;
    const scale = this.unitScale;
    const { points } = look.model.file.parts;
    const point = points.find(name, look.isAlternate);
    if (point === NO_POINT) {
      this.raise(look.model.height * scale * heightShareOf(name));
      return;
    }
    this.acting.play(unitPlaying, this.slot, look);
    this.toPoint(points, point, unitPlaying, scale);
  }

  /** On from the model that stands here to one of its points. False while the point is hidden. */
  toPoint(points: AttachmentPoints, point: number, { clip, progress }: Playing, scale: number): boolean {
    const shows = points.pose(this.step, point, clip?.sequence ?? 0, progress, scale);
    mat4.multiply(this.matrix, this.matrix, this.step);
    return shows;
  }

  /** Writes the matrix from the model to the world, `alpha` of the way from the previous tick to the current one. */
  toWorld(out: mat4, alpha: number): mat4 {
    const { slot, look } = this;
    mat4.identity(out);
    out[12] = look ? this.between(POSE_X, alpha) : this.x;
    out[13] = look ? this.between(POSE_Y, alpha) : this.y;
    out[14] = this.heightAt(out[12], out[13]);
    if (look) {
      const { poseFloats } = this.game.current;
      out[0] = out[5] = poseFloats[slot * POSE_WORDS + POSE_FACING_X];
      out[1] = poseFloats[slot * POSE_WORDS + POSE_FACING_Y];
      out[4] = -out[1];
    }
    return mat4.multiply(out, out, this.matrix);
  }

  placeInWorld(out: vec3, alpha: number): void {
    const { look, matrix } = this;
    if (matrix[12] !== 0 || matrix[13] !== 0) {
      mat4.getTranslation(out, this.toWorld(this.step, alpha));
      return;
    }
    // Straight above its footing, as nearly all are when they are culled.
    out[0] = look ? this.between(POSE_X, alpha) : this.x;
    out[1] = look ? this.between(POSE_Y, alpha) : this.y;
    out[2] = this.heightAt(out[0], out[1]) + matrix[14];
  }

  private heightAt(x: number, y: number): number {
    const definition = this.look?.definition;
    return this.footings.heightAt(x, y, definition?.moveType) + (definition?.moveHeight ?? 0);
  }

  private between(word: number, alpha: number): number {
    const { current, previous } = this.game;
    const at = this.slot * POSE_WORDS;
    const now = current.poseFloats[at + word];
    const isSame = previous.poseWords[at + POSE_HANDLE] === current.poseWords[at + POSE_HANDLE];
    return isSame ? now + (previous.poseFloats[at + word] - now) * (1 - alpha) : now;
  }
}
