import type { Color } from "../../io/objects/definitions.ts";
import { ENTRY_LOOSE } from "./entries.ts";
import type { Playing } from "./playing.ts";

// A loose model's record in `u_loose`, in texels.
/** x, y, height, and model. */
export const LOOSE_PLACE = 0;
/** Facing x and y (both 0 for the unit's), the unit's slot or -1, and the share of the unit's height. */
export const LOOSE_ANCHOR = 1;
/** Scale, player (-1 for the unit's), progress through the clip, and LOOSE_ flags. */
export const LOOSE_LOOK = 2;
export const LOOSE_CLIP = 3;
export const LOOSE_TINT = 4;
/** The seconds of its global sequences, and three spare. */
export const LOOSE_TIME = 5;
export const LOOSE_TEXELS = 6;
const LOOSE_FLOATS = LOOSE_TEXELS * 4;

export const LOOSE_IS_BUILDING = 1;
export const LOOSE_IS_MEMORY = 2;
export const LOOSE_CASTS_SHADOW = 4;
/** It is the unit itself, with only its scale, height and tint changed. */
export const LOOSE_IS_UNIT = 8;
/** With LOOSE_IS_UNIT: it plays the record's clip, and not the plain one of its animation. */
export const LOOSE_IS_ACTED = 16;
/** A corpse whose own sequences take it away, so that it need not sink. */
export const LOOSE_DECAYS = 32;

const UNTINTED: Color = [1, 1, 1, 1];

/** This frame's records. The setters write to the one last begun. */
export class LooseRecords {
  floats = new Float32Array(64 * LOOSE_FLOATS);
  count = 0;
  private first = 0;

  /** Returns its entry. */
  begin(tint: Color = UNTINTED): number {
    this.first = this.count * LOOSE_FLOATS;
    if (this.first + LOOSE_FLOATS > this.floats.length) {
      const larger = new Float32Array(this.floats.length * 2);
      larger.set(this.floats);
      this.floats = larger;
    }
    this.copy(LOOSE_TINT, tint);
    return this.count++ | ENTRY_LOOSE;
  }

  set(texel: number, x: number, y: number, z: number, w: number): void {
    const at = this.first + texel * 4;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = z;
    this.floats[at + 3] = w;
  }

  /** Of the last begun, apart from its progress. */
  setPlaying({ clip, clock }: Playing): void {
    if (clip) this.copy(LOOSE_CLIP, clip);
    this.floats[this.first + LOOSE_TIME * 4] = clock;
  }

  copy(texel: number, values: readonly number[]): void {
    this.set(texel, values[0], values[1], values[2], values[3]);
  }
}
