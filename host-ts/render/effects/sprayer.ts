import { RADIANS_PER_DEGREE } from "../../io/numbers.ts";
import { randomFor } from "../instances/playing.ts";
import {
  ABOVE,
  ALPHA,
  BELOW,
  CELL,
  GRAVITY,
  LATITUDE,
  LENGTH,
  RATE,
  type Ribbon,
  SPEED,
  type Spray,
  VARIATION,
  VISIBILITY,
  WIDTH,
} from "./model-emitters.ts";
import type { ParticleLook } from "./particle-looks.ts";
import {
  ANCHOR_FLOATS,
  CELL_SHIFT,
  NO_ROOM,
  type ParticleStore,
  RECORD_BIRTH,
  RECORD_COLOR,
  RECORD_LOOK,
} from "./particle-store.ts";
import type { Stride } from "./stride.ts";

/** A long stride is taken in steps of about this length, to follow the emitter's changes. */
const STEP_SECONDS = 1 / 30;
const MOST_STEPS = 120;
/** Whatever rate it asks for, one emitter has no more particles than this at a time. */
const MOST_PER_EMITTER = 1500;
const MOST_CELL = 0xffff;
const UNTINTED = [1, 1, 1, 1] as const;
const NO_TEAM = [255, 255, 255] as const;
const IDENTITY = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

function toByte(value: number): number {
  return Math.min(Math.max(Math.round(value), 0), 255);
}

/** Writes the particles and the pieces of ribbon that an emitter gives off during a stride. */
export class Sprayer {
  /** The share of its particles that each emitter gets. */
  density = 1;
  private draws = 0;
  private readonly olderEdge = new Float32Array(6);

  constructor(
    private readonly store: ParticleStore,
    private readonly stride: Stride,
  ) {}

  spray(spray: Spray): void {
    const { stride } = this;
    const { bursts } = spray;
    if (spray.anchor >= 0 && stride.anchors && !this.moveAnchor(spray, stride.anchors)) return;
    if (!spray.emits) return;
    if (!bursts) {
      this.pour(spray);
      return;
    }
    const beats = stride.findBeats(bursts);
    for (let beat = 0; beat < beats; beat++) {
      const count = Math.min(bursts.counts[stride.beatKeys[beat]] * this.density, MOST_PER_EMITTER);
      stride.pose(spray.path, stride.beatMoments[beat]);
      for (let born = 0; born < count; born++) this.bear(spray, stride.beatMoments[beat]);
    }
  }

  /** Each piece runs from where the emitter was to where it is, so a ribbon keeps no state of its own. */
  trail({ look, path }: Ribbon): void {
    const { stride, store, olderEdge } = this;
    const { floats, words } = store;
    if (stride.seconds === 0) return;
    const first = Math.max(1 - look.seconds / stride.seconds, 0);
    const steps = this.stepsOver(first);
    stride.pose(path, first);
    for (let step = 1; step <= steps; step++) {
      const moment = first + ((1 - first) * step) / steps;
      this.writeEdge(olderEdge, 0, 3);
      stride.pose(path, moment);
      if (stride.values[VISIBILITY] < 0.5) continue;
      const at = store.add(look, stride.timeAt(moment) + look.seconds);
      if (at === NO_ROOM) continue;
      this.writeEdge(floats, at, at + 4);
      for (let axis = 0; axis < 3; axis++) {
        floats[at + 8 + axis] = olderEdge[axis];
        floats[at + 12 + axis] = olderEdge[3 + axis];
      }
      floats[at + RECORD_BIRTH] = stride.timeAt(moment);
      floats[at + 7] = stride.timeAt(moment - (1 - first) / steps);
      words[at + RECORD_LOOK] |= (Math.round(stride.values[CELL]) & MOST_CELL) << CELL_SHIFT;
      words[at + RECORD_COLOR] = this.colorOf(look, stride.values[ALPHA]);
    }
  }

  /** Births fall on the beats of the model's clock, so they are even with no count kept from frame to frame. */
  private pour(spray: Spray): void {
    const { stride } = this;
    const { path, looks } = spray;
    if (stride.seconds === 0) return;
    const first = Math.max(1 - looks[0].seconds / stride.seconds, 0);
    const steps = this.stepsOver(first);
    const mostRate = MOST_PER_EMITTER / looks[0].seconds;
    const start = stride.clock - stride.seconds;
    for (let step = 0; step < steps; step++) {
      const from = first + ((1 - first) * step) / steps;
      const to = first + ((1 - first) * (step + 1)) / steps;
      const share = stride.shareOf(path, (from + to) / 2);
      if (path.valueAt(VISIBILITY, share) <= 0) continue;
      const rate = Math.min(path.valueAt(RATE, share), mostRate) * this.density;
      if (rate <= 0) continue;
      const end = (start + stride.seconds * to) * rate;
      for (let beat = Math.ceil((start + stride.seconds * from) * rate); beat < end; beat++) {
        const moment = (beat / rate - start) / stride.seconds;
        stride.pose(path, moment);
        this.bear(spray, moment);
      }
    }
  }

  /** One particle, from where the emitter was last posed. A head and its tail share their course. */
  private bear({ looks, isLine, anchor }: Spray, moment: number): void {
    const { stride, store } = this;
    const { values, anchors } = stride;
    const { floats, words } = store;
    const held = anchor >= 0 && anchors ? anchors[anchor] : NO_ROOM;
    const matrix = held === NO_ROOM ? stride.matrix : IDENTITY;
    // A missile cannot be told from frame to frame, so what should move with it is sent along its way.
    const rides = anchor >= 0 && !anchors && stride.seconds > 0;
    const x = (values[WIDTH] * this.random()) / 2;
    const y = (values[LENGTH] * this.random()) / 2;
    const tilt = values[LATITUDE] * RADIANS_PER_DEGREE * this.random();
    const turn = isLine ? Math.PI / 2 : Math.PI * this.random();
    const speed = values[SPEED] * (1 + values[VARIATION] * this.random());
    const outwards = Math.sin(tilt) * speed;
    const speedX = Math.cos(turn) * outwards;
    const speedY = Math.sin(turn) * outwards;
    const speedZ = Math.cos(tilt) * speed;
    const scale = Math.sqrt(matrix[8] * matrix[8] + matrix[9] * matrix[9] + matrix[10] * matrix[10]);
    const birth = stride.timeAt(moment);
    for (const look of looks) {
      const at = store.add(
        look,
        Math.min(birth + look.seconds, rides ? stride.now + stride.secondsLeft : Infinity),
      );
      if (at === NO_ROOM) return;
      for (let axis = 0; axis < 3; axis++) {
        const carried = rides ? (stride.after[12 + axis] - stride.before[12 + axis]) / stride.seconds : 0;
        floats[at + axis] = matrix[axis] * x + matrix[4 + axis] * y + matrix[12 + axis];
        floats[at + 4 + axis] =
          matrix[axis] * speedX + matrix[4 + axis] * speedY + matrix[8 + axis] * speedZ + carried;
      }
      floats[at + RECORD_BIRTH] = birth;
      floats[at + 7] = values[GRAVITY] * scale;
      floats[at + 8] = scale;
      floats[at + 9] = held;
      words[at + RECORD_COLOR] = this.colorOf(look, 1);
    }
  }

  /** False if the store has no anchor left for it. */
  private moveAnchor({ path, anchor }: Spray, anchors: number[]): boolean {
    if ((anchors[anchor] ?? NO_ROOM) === NO_ROOM) anchors[anchor] = this.store.takeAnchor();
    if (anchors[anchor] === NO_ROOM) return false;
    this.stride.pose(path, 1);
    this.store.anchors.set(this.stride.matrix, anchors[anchor] * ANCHOR_FLOATS);
    return true;
  }

  /** A ribbon's edge lies along its node's Y axis. */
  private writeEdge(out: Float32Array, top: number, bottom: number): void {
    const { matrix, values } = this.stride;
    for (let axis = 0; axis < 3; axis++) {
      out[top + axis] = matrix[12 + axis] + matrix[4 + axis] * values[ABOVE];
      out[bottom + axis] = matrix[12 + axis] - matrix[4 + axis] * values[BELOW];
    }
  }

  private stepsOver(firstMoment: number): number {
    const steps = Math.round((this.stride.seconds * (1 - firstMoment)) / STEP_SECONDS);
    return Math.min(Math.max(steps, 1), MOST_STEPS);
  }

  private colorOf({ isTeamColored }: ParticleLook, alpha: number): number {
    const tint = this.stride.tint ?? UNTINTED;
    const team = isTeamColored ? this.stride.teamColors.of(this.stride.player) : NO_TEAM;
    return (
      toByte(tint[0] * team[0]) |
      (toByte(tint[1] * team[1]) << 8) |
      (toByte(tint[2] * team[2]) << 16) |
      (toByte(tint[3] * alpha * 255) << 24)
    );
  }

  /** From -1 to 1. The same frames give the same picture. */
  private random(): number {
    this.draws = (this.draws + 1) & 0xfffffff;
    return randomFor(this.draws) * 2 - 1;
  }
}
