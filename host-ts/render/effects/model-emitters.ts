import type { model } from "war3-model";
import { isTrack } from "../../io/model/model.ts";
import { secondsOf } from "../models/sequences.ts";
import { sampleNumber } from "../models/tracks.ts";
import type { ArtFiles } from "../pictures.ts";
import { type Animated, EmitterPath, keysIn, momentIn, periodOf } from "./emitter-path.ts";
import { type ParticleLook, RATE_FACTOR, ribbonLook, sprayLooks } from "./particle-looks.ts";

// The values of a spray's path, and then those of a ribbon's.
export const VISIBILITY = 0;
export const RATE = 1;
export const SPEED = 2;
export const VARIATION = 3;
export const LATITUDE = 4;
export const GRAVITY = 5;
export const WIDTH = 6;
export const LENGTH = 7;
export const MOST_VALUES = 8;
export const ALPHA = 1;
export const ABOVE = 2;
export const BELOW = 3;
export const CELL = 4;

const STEPPED: model.LineType = 0;
const LINE_FLAG = 0x20000;
const MODEL_SPACE_FLAG = 0x80000;
/** Further emitters or events of one model are left out. */
const MOST_OF_A_KIND = 64;
/** An event is worth raising while something of this size would show. */
const EVENT_SIZE = 8;
const EVENT_KINDS = ["SND", "SPN", "SPL", "FPT", "UBR"] as const;
const AT_REST: model.Sequence = {
  Name: "Stand",
  Interval: Uint32Array.of(0, 1000),
  NonLooping: false,
  MinimumExtent: new Float32Array(3),
  MaximumExtent: new Float32Array(3),
  BoundsRadius: 0,
  MoveSpeed: 0,
  Rarity: 0,
};

/** The keys of something that happens at instants. */
export interface Beats {
  /** Of the way through the sequence, or through a global sequence of `ownSeconds`. */
  readonly shares: readonly number[];
  readonly ownSeconds: number;
}

export interface Spray {
  readonly looks: readonly ParticleLook[];
  readonly path: EmitterPath;
  /** Half the width of its largest particle. */
  readonly size: number;
  readonly isLine: boolean;
  /** For one whose particles move with it, its place among the model's such emitters. Else -1. */
  readonly anchor: number;
  /** False for one that is listed only so that its particles follow it. */
  readonly emits: boolean;
  /** For one that squirts: how many particles, at each beat. */
  readonly bursts?: Beats & { readonly counts: readonly number[] };
}

export interface Ribbon {
  readonly look: ParticleLook;
  readonly path: EmitterPath;
}

export interface ModelEvent extends Beats {
  readonly kind: (typeof EVENT_KINDS)[number];
  /** The row of that kind's table. */
  readonly code: string;
  readonly path: EmitterPath;
}

/** All that a model gives off during one sequence. */
export interface Score {
  readonly seconds: number;
  readonly loops: boolean;
  readonly sprays: readonly Spray[];
  readonly ribbons: readonly Ribbon[];
  readonly events: readonly ModelEvent[];
  /** Of the largest thing that it gives off; 0 if there is none. */
  readonly size: number;
}

/** An emitter is on or off, whatever its track says of blending. */
function stepped(visibility: Animated): Animated {
  return isTrack(visibility) ? { ...visibility, LineType: STEPPED } : visibility;
}

/** A model's particle emitters, ribbons and event objects. A sequence is baked when it is first wanted. */
export class ModelEmitters {
  /** Of the longest life among its particles and ribbons. */
  readonly seconds: number;
  private readonly scores: (Score | undefined)[] = [];

  /** Undefined for a model that gives off nothing. */
  static async read(source: model.Model, art: ArtFiles): Promise<ModelEmitters | undefined> {
    const { ParticleEmitters2, RibbonEmitters, EventObjects } = source;
    if (ParticleEmitters2.length + RibbonEmitters.length + EventObjects.length === 0) return undefined;
    const [sprays, ribbons] = await Promise.all([
      Promise.all(ParticleEmitters2.slice(0, MOST_OF_A_KIND).map((node) => sprayLooks(source, node, art))),
      Promise.all(RibbonEmitters.slice(0, MOST_OF_A_KIND).map((node) => ribbonLook(source, node, art))),
    ]);
    return new ModelEmitters(source, sprays, ribbons);
  }

  private constructor(
    private readonly source: model.Model,
    private readonly sprayLooks: readonly (readonly ParticleLook[])[],
    private readonly ribbonLooks: readonly ParticleLook[],
  ) {
    this.seconds = Math.max(0, ...[...sprayLooks.flat(), ...ribbonLooks].map((look) => look.seconds));
  }

  /** By index. For a sequence that the model does not have, its first. */
  during(index: number): Score {
    this.scores[index] ??= this.bake(this.source.Sequences[index] ?? this.source.Sequences[0] ?? AT_REST);
    return this.scores[index];
  }

  private bake(sequence: model.Sequence): Score {
    const sprays = this.sprayLooks.flatMap((_, index) => this.bakeSpray(sequence, index) ?? []);
    const ribbons = this.ribbonLooks.flatMap((_, index) => this.bakeRibbon(sequence, index) ?? []);
    const events = this.source.EventObjects.slice(0, MOST_OF_A_KIND).flatMap(
      (node) => this.bakeEvent(sequence, node) ?? [],
    );
    const size = Math.max(
      events.length > 0 ? EVENT_SIZE : 0,
      ...sprays.map((spray) => spray.size),
      ...ribbons.map(({ path }) => Math.max(path.valueAt(ABOVE, 0) + path.valueAt(BELOW, 0), EVENT_SIZE)),
    );
    return { seconds: secondsOf(sequence), loops: !sequence.NonLooping, sprays, ribbons, events, size };
  }

  private bakeSpray(sequence: model.Sequence, index: number): Spray | undefined {
    const { source } = this;
    const node = source.ParticleEmitters2[index];
    const looks = this.sprayLooks[index];
    if (!(looks[0]?.seconds > 0)) return undefined;
    const rate = typeof node.EmissionRate === "number" ? node.EmissionRate * RATE_FACTOR : node.EmissionRate;
    const tracks = [rate, node.Speed, node.Variation, node.Latitude, node.Gravity];
    const path = new EmitterPath(source, sequence, node, [
      [stepped(node.Visibility), 1],
      ...[...tracks, node.Width, node.Length].map((track) => [track, 0] as const),
    ]);
    const bursts = node.Squirt ? this.burstsOf(sequence, node) : undefined;
    const emits = bursts ? bursts.counts.length > 0 : path.everHas(VISIBILITY, RATE);
    const follows = ({ Flags }: model.Node): boolean => (Flags & MODEL_SPACE_FLAG) !== 0;
    if (!emits && !follows(node)) return undefined;
    const anchor = follows(node) ? source.ParticleEmitters2.slice(0, index).filter(follows).length : -1;
    const size = Math.max(...looks[0].sizes.map(Math.abs));
    return { looks, path, size, isLine: (node.Flags & LINE_FLAG) !== 0, anchor, emits, bursts };
  }

  /** Each key of the rate is a burst of that many. */
  private burstsOf(sequence: model.Sequence, node: model.ParticleEmitter2): NonNullable<Spray["bursts"]> {
    const { source } = this;
    const rate = node.EmissionRate;
    if (!isTrack(rate)) return { shares: [], counts: [], ownSeconds: 0 };
    const period = periodOf(rate, source);
    const start = period === undefined ? sequence.Interval[0] : 0;
    const keys = keysIn(rate, source, sequence).filter(
      ({ Frame, Vector }) =>
        Vector[0] > 0 &&
        sampleNumber(stepped(node.Visibility), momentIn(source, sequence, Frame - start), 1) > 0,
    );
    return {
      shares: keys.map(({ Frame }) => (Frame - start) / (period || 1000 * secondsOf(sequence))),
      counts: keys.map(({ Vector }) => Vector[0]),
      ownSeconds: (period ?? 0) / 1000,
    };
  }

  private bakeRibbon(sequence: model.Sequence, index: number): Ribbon | undefined {
    const node = this.source.RibbonEmitters[index];
    const look = this.ribbonLooks[index];
    const path = new EmitterPath(this.source, sequence, node, [
      [stepped(node.Visibility), 1],
      [node.Alpha, 1],
      [node.HeightAbove, 0],
      [node.HeightBelow, 0],
      [node.TextureSlot, 0],
    ]);
    return look.seconds > 0 && path.everHas(VISIBILITY, ALPHA) ? { look, path } : undefined;
  }

  /** Its name is three letters of its kind, one to tell it from others, and its code. */
  private bakeEvent(sequence: model.Sequence, node: model.EventObject): ModelEvent | undefined {
    const name = node.Name.toUpperCase();
    const kind = EVENT_KINDS.find((candidate) => name.startsWith(candidate));
    const [start, end] = sequence.Interval;
    const shares = [...node.EventTrack]
      .filter((frame) => frame >= start && frame <= end)
      .map((frame) => (frame - start) / (1000 * secondsOf(sequence)));
    if (!kind || shares.length === 0) return undefined;
    const path = new EmitterPath(this.source, sequence, node, []);
    return { kind, code: name.slice(4, 8), shares, ownSeconds: 0, path };
  }
}
