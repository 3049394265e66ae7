import type { Color } from "../../io/objects/definitions.ts";
import type { Anchor } from "./anchors.ts";
import { Kept, keepWhere } from "./kept.ts";
import type { WorldClock } from "./world-clock.ts";

export const BEAM_FADING_SECONDS = 0.35;
export const MOST_BEAMS = 1024;

export interface BeamStyle {
  readonly color: readonly [number, number, number];
  readonly width: number;
  /** 1 crackles like lightning, and 0 flows in smooth waves. */
  readonly jaggedness: number;
}

const LIGHTNING: BeamStyle = { color: [0.45, 0.65, 1], width: 30, jaggedness: 1 };

function flowing(red: number, green: number, blue: number): BeamStyle {
  return { color: [red, green, blue], width: 26, jaggedness: 0 };
}

/** By the game's code for a kind of lightning. */
const STYLES: Record<string, BeamStyle | undefined> = {
  CLSB: { ...LIGHTNING, width: 22 },
  CHIM: { ...LIGHTNING, color: [0.6, 0.5, 1] },
  AFOD: { ...LIGHTNING, color: [1, 0.2, 0.15] },
  MBUR: { ...LIGHTNING, color: [0.2, 0.9, 0.75], jaggedness: 0.6 },
  HWPB: flowing(1, 0.85, 0.3),
  HWSB: flowing(1, 0.85, 0.3),
  DRAB: flowing(0.6, 0.4, 1),
  DRAL: flowing(0.35, 1, 0.3),
  DRAM: flowing(0.25, 0.5, 1),
  SPLK: flowing(1, 0.65, 0.25),
  LEAS: flowing(1, 0.5, 0.2),
  MFPB: flowing(0.8, 0.4, 1),
};

/** An unknown code is plain lightning. */
export function beamStyleOf(code: string): BeamStyle {
  return STYLES[code.toUpperCase()] ?? LIGHTNING;
}

export interface BeamPlan {
  readonly from: Anchor;
  readonly to: Anchor;
  readonly style: BeamStyle;
}

export interface Beam extends BeamPlan {
  /** Gives each its own shape. */
  readonly seed: number;
  /** When it begins to fade, on the match's clock. */
  end: number;
  tint?: Color;
  /** Else both its ends must be in sight. */
  showsInFog?: boolean;
}

/** Lightning, drains and other lines of light between two places. */
export class Beams {
  readonly all: Beam[] = [];
  private made = 0;

  constructor(private readonly clock: WorldClock) {}

  /** With no time given, it lasts until `end`. Beyond `MOST_BEAMS` it is not shown. */
  add({ from, to, style }: BeamPlan, seconds = Infinity): Beam {
    const beam = { from, to, style, seed: this.made++ % MOST_BEAMS, end: this.clock.lastTick + seconds };
    if (this.all.length < MOST_BEAMS) this.all.push(beam);
    return beam;
  }

  end(beam: Beam): void {
    beam.end = Math.min(beam.end, this.clock.drawn);
  }

  kept<Key>(): Kept<Key, Beam> {
    return new Kept((beam) => this.end(beam));
  }

  update(): void {
    keepWhere(this.all, (beam) => this.clock.drawn < beam.end + BEAM_FADING_SECONDS);
  }
}
