import { WordList } from "../instances/entries.ts";
import type { ParticleLook } from "./particle-looks.ts";

export const MOST_PARTICLES = 16384;
const MOST_ANCHORS = 2048;

// A record is written once, at birth, and the GPU works out the rest from its age. In words:
//   a particle: place xyz, birth | velocity xyz, gravity | scale, anchor or -1, 0, look | 0, 0, 0, colour
//   a piece of ribbon: the newer edge's top xyz, its birth | its bottom xyz, the older edge's birth |
//     the older top xyz, look and cell | the older bottom xyz, colour
export const RECORD_TEXELS = 4;
export const RECORD_WORDS = RECORD_TEXELS * 4;
export const RECORD_BIRTH = 3;
export const RECORD_LOOK = 11;
export const RECORD_COLOR = 15;
export const CELL_SHIFT = 16;
export const ANCHOR_FLOATS = 16;
export const NO_ROOM = -1;

/** Those that cover go first, so that smoke never dims a glow. Those that multiply need a call of their own. */
const ORDER = { cover: 0, cutout: 0, add: 1, multiply: 2, multiplyTwice: 2 };

/** The living particles and pieces of ribbon. It needs no GPU. */
export class ParticleStore {
  readonly floats = new Float32Array(MOST_PARTICLES * RECORD_WORDS);
  readonly words = new Uint32Array(this.floats.buffer);
  /** The slots that cover, add and multiply, each oldest first. */
  readonly living = [new WordList(), new WordList(), new WordList()];
  /** Every look so far; a record names one by its index. */
  readonly looks: ParticleLook[] = [];
  /** The matrices of the emitters whose particles move with them. */
  readonly anchors = new Float32Array(MOST_ANCHORS * ANCHOR_FLOATS);
  anchorCount = 0;
  count = 0;
  /** Slots are taken in a ring, so this frame's births all lie in the `passed` slots from `firstNew`. */
  firstNew = 0;
  passed = 0;
  private readonly deaths = new Float64Array(MOST_PARTICLES).fill(-Infinity);
  private readonly lookIndices = new Map<ParticleLook, number>();
  private readonly freeAnchors: number[] = [];
  private now = 0.5;

  /** Once a frame: drops the dead. */
  begin(now: number): void {
    const { deaths } = this;
    this.now = now;
    this.firstNew = (this.firstNew + this.passed) % MOST_PARTICLES;
    this.passed = 0;
    this.count = 0;
    for (const list of this.living) {
      const { words, length } = list;
      let kept = 0;
      for (let at = 0; at < length; at++) if (deaths[words[at]] > now) words[kept++] = words[at];
      list.length = kept;
      this.count += kept;
    }
  }

  clear(): void {
    this.deaths.fill(-Infinity);
  }

  /** Returns the first word of a record that has its look, or NO_ROOM, as it does for one that is dead already. */
  add(look: ParticleLook, death: number): number {
    const { deaths, now } = this;
    if (!(death > now) || this.count === MOST_PARTICLES) return NO_ROOM;
    let slot: number;
    do slot = (this.firstNew + this.passed++) % MOST_PARTICLES;
    while (deaths[slot] > now);
    deaths[slot] = death;
    this.count++;
    this.living[ORDER[look.blend]].push(slot);
    this.words[slot * RECORD_WORDS + RECORD_LOOK] = this.indexOf(look);
    return slot * RECORD_WORDS;
  }

  /** NO_ROOM if all are taken. */
  takeAnchor(): number {
    return this.freeAnchors.pop() ?? (this.anchorCount < MOST_ANCHORS ? this.anchorCount++ : NO_ROOM);
  }

  releaseAnchor(anchor: number): void {
    if (anchor !== NO_ROOM) this.freeAnchors.push(anchor);
  }

  private indexOf(look: ParticleLook): number {
    let index = this.lookIndices.get(look);
    if (index === undefined) {
      index = this.looks.push(look) - 1;
      this.lookIndices.set(look, index);
    }
    return index;
  }
}
