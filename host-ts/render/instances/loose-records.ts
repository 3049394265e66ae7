import type { Color } from "../../io/objects/definitions.ts";
import { ENTRY_LOOSE } from "./entries.ts";
import { type Mount, NO_SLOT } from "./mount.ts";
import type { Playing } from "./playing.ts";

// A record in `u_loose`, in texels. Loose models have one, and so do units that the CPU has a say about.
/** x and y on the ground, the unit's slot or -1, and model. */
export const LOOSE_PLACE = 0;
/** From there to the model's origin, along the unit's axes or else the world's; and the seconds of its global clock. */
export const LOOSE_OFFSET = 1;
/** In the same axes: facing x and y, the sine of its pitch, and its roll. */
export const LOOSE_TURN = 2;
/** Scale, player (-1 for the unit's), progress through the clip, and LOOSE_ flags. */
export const LOOSE_LOOK = 3;
export const LOOSE_CLIP = 4;
export const LOOSE_TINT = 5;
export const LOOSE_TEXELS = 6;
const LOOSE_FLOATS = LOOSE_TEXELS * 4;

export const LOOSE_IS_BUILDING = 1;
export const LOOSE_IS_MEMORY = 2;
export const LOOSE_CASTS_SHADOW = 4;
/** It is the unit itself, with only its clip, scale, height and colours changed. */
export const LOOSE_IS_UNIT = 8;
/** A corpse whose own sequences take it away, so that it need not sink. */
export const LOOSE_DECAYS = 16;

const UNTINTED: Color = [1, 1, 1, 1];
/** A model that points straighter up than this has no facing of its own. */
const LEAST_LEVEL = 1e-4;

/** How a model looks, besides where it is and what it plays. */
export interface Dress {
  model: number;
  scale: number;
  /** -1 for the unit's. */
  player: number;
  flags: number;
  tint?: Color;
}

/** This frame's records. Each `add` returns the entry. */
export class LooseRecords {
  floats = new Float32Array(64 * LOOSE_FLOATS);
  count = 0;
  private first = 0;

  add({ x, y, slot, matrix }: Mount, { clip, progress, clock }: Playing, dress: Dress): number {
    const entry = this.begin();
    this.set(LOOSE_PLACE, x, y, slot, dress.model);
    this.set(LOOSE_OFFSET, matrix[12], matrix[13], matrix[14], clock);
    const level = Math.sqrt(matrix[0] * matrix[0] + matrix[1] * matrix[1]);
    if (level < LEAST_LEVEL) this.set(LOOSE_TURN, matrix[5], -matrix[4], Math.sign(matrix[2]), 0);
    else {
      const roll = matrix[10] === 1 ? 0 : Math.atan2(matrix[6], matrix[10]);
      this.set(LOOSE_TURN, matrix[0] / level, matrix[1] / level, matrix[2], roll);
    }
    this.set(LOOSE_LOOK, dress.scale, dress.player, progress, dress.flags);
    if (clip) this.copy(LOOSE_CLIP, clip);
    this.copy(LOOSE_TINT, dress.tint ?? UNTINTED);
    return entry;
  }

  /** One that holds only a ring, whose radius is its scale. */
  addRing(x: number, y: number, radius: number): number {
    const entry = this.begin();
    this.floats.fill(0, this.first, this.first + LOOSE_FLOATS);
    this.set(LOOSE_PLACE, x, y, NO_SLOT, 0);
    this.set(LOOSE_TURN, 1, 0, 0, 0);
    this.set(LOOSE_LOOK, radius, 0, 0, 0);
    return entry;
  }

  private begin(): number {
    this.first = this.count * LOOSE_FLOATS;
    if (this.first + LOOSE_FLOATS > this.floats.length) {
      const larger = new Float32Array(this.floats.length * 2);
      larger.set(this.floats);
      this.floats = larger;
    }
    return this.count++ | ENTRY_LOOSE;
  }

  private set(texel: number, x: number, y: number, z: number, w: number): void {
    const at = this.first + texel * 4;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = z;
    this.floats[at + 3] = w;
  }

  private copy(texel: number, values: readonly number[]): void {
    this.set(texel, values[0], values[1], values[2], values[3]);
  }
}
