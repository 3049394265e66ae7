import { mat4 } from "gl-matrix";
import type { Playing } from "../instances/playing.ts";
import type { ModelEmitters, ModelEvent, Score } from "./model-emitters.ts";
import { MOST_PARTICLES, NO_ROOM, ParticleStore } from "./particle-store.ts";
import { Sprayer } from "./sprayer.ts";
import { Stride } from "./stride.ts";

/** An emitter whose largest particle has a smaller radius on screen gives off nothing. */
const LEAST_PIXELS = 0.8;
/** Where one unit of a model covers fewer pixels than this, only what is as large as a building's fire still shows. */
export const LEAST_PIXELS_PER_UNIT = 0.22;
const LEAST_SIZE_FROM_AFAR = 45;
/** With more models than this emitting, at the best quality, the least size rises until there are not. */
const MOST_EMITTING = 300;
const SWEEP_SECONDS = 1;
const SIZE_STEP = 1.15;
/** Emitters are thinned out over this last share of the budget. */
const THINNING_SHARE = 0.4;
/** Rates change in steps of this share, since each change shifts the beat of every emitter. */
const DENSITY_STEP = 1 / 8;
/** A model that comes into view raises the events of this long ago, but no older ones. */
const LATEST_EVENT_SECONDS = 0.25;
/** A model that is further than this from where it last was has been put there. */
const LONGEST_MOVE = 300;
/** So that a stride from the start of a sequence takes in a key on its first frame. */
const BEFORE_START = 1e-6;

/** `matrix` is from the event's node to the world, and is used again afterwards. */
export type EventListener = (event: ModelEvent, matrix: Float32Array) => void;

/** A unit's handle, the negative number of a piece of scenery, or any object that stands for one model. */
export type Owner = number | object;

/** How one model was when it last emitted. */
interface Trace {
  readonly emitters: ModelEmitters;
  readonly matrix: mat4;
  readonly anchors: number[];
  score?: Score;
  progress: number;
  seconds: number;
  frame: number;
}

/** Turns what the models in view play into particles, ribbons and events, within a budget. It needs no GPU. */
export class Emission {
  readonly store = new ParticleStore();
  /** Whoever calls `follow` or `emit` first fills in where the model is, and how it is coloured. */
  readonly stride = new Stride();
  /** Since the last frame. */
  frameSeconds = 0;
  private readonly sprayer = new Sprayer(this.store, this.stride);
  /** A unit has one for its body and one for each thing that it wears. */
  private readonly traces = new Map<Owner, Trace[]>();
  private frame = 0;
  private sweptAt = 0;
  private emitting = 0;
  private mostEmitting = MOST_EMITTING;
  private leastPixels = LEAST_PIXELS;

  constructor(private readonly onEvent: EventListener) {}

  /** Once a frame. `share`, from 0 to 1, is the quality's share of the budget. */
  begin(now: number, share: number): void {
    const { store, stride } = this;
    // Only the model viewer turns its clock back.
    const isRewound = now < stride.now;
    if (isRewound) store.clear();
    if (isRewound || now > this.sweptAt + SWEEP_SECONDS) this.sweep(now, isRewound);
    this.frameSeconds = this.frame === 0 || isRewound ? 0 : now - stride.now;
    this.frame++;
    stride.now = now;
    store.begin(now);
    const room = Math.min((1 - store.count / (MOST_PARTICLES * share ** 2)) / THINNING_SHARE, 1);
    this.sprayer.density = Math.max(Math.ceil(room / DENSITY_STEP) * DENSITY_STEP, 0) * share;
    this.mostEmitting = MOST_EMITTING * share;
    if (this.emitting > this.mostEmitting) this.leastPixels *= SIZE_STEP;
    else if (this.emitting < this.mostEmitting / 2)
      this.leastPixels = Math.max(this.leastPixels / SIZE_STEP, LEAST_PIXELS);
    this.emitting = 0;
  }

  /** Whether a model is worth placing. `pixels` are those that one unit of it covers. Ask once a frame for each. */
  admits(score: Score, pixels: number): boolean {
    this.stride.pixels = pixels;
    if (pixels < LEAST_PIXELS_PER_UNIT && score.size < LEAST_SIZE_FROM_AFAR) return false;
    return score.size * pixels >= this.leastPixels && this.emitting++ < 2 * this.mostEmitting;
  }

  /** For a model that stands at `stride.after`: makes up for the time since it was last here. */
  follow(owner: Owner, emitters: ModelEmitters, score: Score, playing: Playing): void {
    const { stride } = this;
    const trace = this.traceOf(owner, emitters);
    const hasStayed = trace.frame === this.frame - 1 && this.distanceFrom(trace) < LONGEST_MOVE;
    mat4.copy(stride.before, hasStayed ? trace.matrix : stride.after);
    stride.to = playing.progress;
    stride.clock = playing.clock;
    stride.anchors = trace.anchors;
    stride.secondsLeft = Infinity;
    this.findStart(trace, score, playing);
    this.emit(score);
    mat4.copy(trace.matrix, stride.after);
    trace.score = score;
    trace.progress = playing.progress;
    trace.seconds = stride.now;
    trace.frame = this.frame;
  }

  /** For a stride that the caller has filled in. */
  emit({ sprays, ribbons, events }: Score): void {
    const { stride, sprayer } = this;
    for (const spray of sprays) if (spray.size * stride.pixels >= this.leastPixels) sprayer.spray(spray);
    if (sprayer.density > 0) for (const ribbon of ribbons) sprayer.trail(ribbon);
    for (const event of events) {
      const beats = stride.findBeats(event);
      for (let beat = 0; beat < beats; beat++) {
        const moment = stride.beatMoments[beat];
        if (stride.seconds * (1 - moment) > this.frameSeconds + LATEST_EVENT_SECONDS) continue;
        stride.pose(event.path, moment);
        this.onEvent(event, stride.matrix);
      }
    }
  }

  /** One that has just come into view gets the past that it would have had, so a chimney is never seen to light. */
  private findStart(trace: Trace, score: Score, { progress, clock, isStill }: Playing): void {
    const { stride } = this;
    const gap = stride.now - trace.seconds;
    const isSame = trace.score === score;
    const isOnward = isSame && progress >= trace.progress;
    const past = Math.max(trace.emitters.seconds, this.frameSeconds + LATEST_EVENT_SECONDS);
    stride.wraps = score.loops && (isSame || !trace.score) && !isStill;
    if (isStill && !(isSame && progress > trace.progress)) {
      stride.seconds = 0;
      stride.from = progress;
    } else if (gap < score.seconds / 2 && (isOnward || (isSame && stride.wraps))) {
      stride.seconds = gap;
      stride.from = trace.progress - (isOnward ? 0 : 1);
    } else if (stride.wraps) {
      stride.seconds = Math.max(Math.min(gap, past, clock), 0);
      stride.from = progress - stride.seconds / score.seconds - (isSame ? 0 : BEFORE_START);
    } else {
      const start = isOnward ? trace.progress : -BEFORE_START;
      stride.from = Math.max(start, progress - past / score.seconds);
      stride.seconds = Math.min((progress - Math.max(stride.from, 0)) * score.seconds, gap);
    }
  }

  private distanceFrom({ matrix }: Trace): number {
    const { after } = this.stride;
    return Math.abs(after[12] - matrix[12]) + Math.abs(after[13] - matrix[13]);
  }

  private traceOf(owner: Owner, emitters: ModelEmitters): Trace {
    let traces = this.traces.get(owner);
    if (!traces) {
      traces = [];
      this.traces.set(owner, traces);
    }
    for (const trace of traces) if (trace.emitters === emitters && trace.frame !== this.frame) return trace;
    const matrix = mat4.create();
    const trace = {
      emitters,
      matrix,
      anchors: [],
      score: undefined,
      progress: 0,
      seconds: -Infinity,
      frame: -1,
    };
    traces.push(trace);
    return trace;
  }

  /** Forgets the models that are out of view and whose particles are all gone. */
  private sweep(now: number, forgetsAll: boolean): void {
    this.sweptAt = now;
    const isOver = (trace: Trace): boolean =>
      forgetsAll || (trace.frame < this.frame && now - trace.seconds > trace.emitters.seconds);
    for (const [owner, traces] of this.traces) {
      if (!traces.every(isOver)) continue;
      this.traces.delete(owner);
      for (const { anchors } of traces)
        for (const anchor of anchors) this.store.releaseAnchor(anchor ?? NO_ROOM);
    }
  }
}
