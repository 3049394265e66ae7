import type { Point } from "../camera/camera.ts";
import type { Cue } from "./cues.ts";
import type { Bus } from "./roles.ts";

/** Whoever plays a sound may change these while it lasts. */
export interface Playing {
  /** Times the row's. */
  volume: number;
  pitch: number;
  /** Where it is in the world. Without a place it is at full volume, and `pan` says where. */
  place?: Readonly<Point>;
  pan: number;
}

export interface VoicePlan extends Partial<Playing> {
  readonly isLooped?: boolean;
  readonly delaySeconds?: number;
  /** How far into the file it starts. */
  readonly offsetSeconds?: number;
  /** Of its coming in, and of its going when it is stopped. */
  readonly fadeSeconds?: number;
  /** In place of the row's distances. */
  readonly range?: { readonly fullDistance: number; readonly cutoffDistance: number };
}

/** One playing of a file. */
export interface Voice extends Playing, Required<Omit<VoicePlan, keyof Playing | "offsetSeconds">> {
  readonly cue: Cue;
  readonly file: string;
  /** What the row, chance and the crowd make of its volume and its pitch. */
  readonly ownVolume: number;
  readonly ownPitch: number;
  /** All told, as the speakers are to play it. */
  gain: number;
  rate: number;
  /** Seconds into the file; negative before it begins. */
  position: number;
  waitedSeconds: number;
  /** "held" is paused, or on a muted bus. */
  state: "loading" | "held" | "sounding" | "over";
  /** Its file turned out to be missing or broken. */
  isPlaceholder: boolean;
}

export interface Clip {
  readonly seconds: number;
  readonly isPlaceholder: boolean;
}

/** What makes the noise: Web Audio on a page, and a list in a test. */
export interface Speakers {
  /** Undefined until the file is ready. The first asking starts to read it. */
  clipOf(file: string): Clip | undefined;
  /** From its `position`. */
  start(voice: Voice): void;
  /** Its gain, pan or rate may have changed. */
  adjust(voice: Voice): void;
  stop(voice: Voice, fadeSeconds: number): void;
  setBusGain(bus: Bus, gain: number): void;
}
