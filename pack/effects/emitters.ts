// Puts particles, ribbons and events on any finished model. `sprays.ts` has ready-made ones:
//   withEmitters(bytes, [...flames([0, 0, 90], 12), { ...smoke([0, 0, 120], 14), during: /Work/ }])
import { quat } from "gl-matrix";
import { generateMDX, type model as Mdx, parseMDX } from "war3-model";
import { RATE_FACTOR } from "../../host-ts/render/effects/particle-looks.ts";
import { NONE } from "../formats/mdx-tracks.ts";
import { ORIGIN, type Vector } from "../kit/space.ts";
import { PARTICLE_SHEET_PATH, type ParticleImage, particleCells } from "./particle-sheet.ts";
import { type Image, SHEET_PATH, sheetCell } from "./sprite-sheet.ts";

/** At a particle's birth, at its `prime`, and at its end. */
type Stages<Value> = readonly [Value, Value, Value];

interface Placed {
  /** In the model as it was built. */
  readonly at?: Vector;
  /** The name of the bone that carries it. */
  readonly bone?: string;
  /** The sequences in which it works. Left out, all but Birth, Death, Decay, Dissipate and Portrait. */
  readonly during?: RegExp;
  /** The part of each of those, as shares of its length. A burst or an event comes at the start of it. */
  readonly between?: readonly [number, number];
}

export interface Spray extends Placed {
  readonly kind: "spray";
  readonly image: Image | ParticleImage;
  /** Red, green and blue, from 0 to 1. */
  readonly colors: Stages<Vector>;
  readonly alphas: Stages<number>;
  /** Half a particle's width. */
  readonly sizes: Stages<number>;
  /** The share of its life at which it has its middle stage. */
  readonly prime?: number;
  readonly seconds: number;
  /** Particles a second, or in all if it `bursts`. */
  readonly count: number;
  readonly bursts?: boolean;
  readonly speed?: number;
  /** The share by which speeds differ. */
  readonly variation?: number;
  /** The most degrees by which a particle strays from the aim. */
  readonly spread?: number;
  /** Degrees about X, Y and Z that turn its aim from straight up. */
  readonly aim?: Vector;
  /** Particles leave in one plane, which is level unless `aim` says otherwise. */
  readonly fans?: boolean;
  /** Downwards. */
  readonly gravity?: number;
  /** The side of the square in which they start. */
  readonly area?: number;
  /** It hides what is behind it and takes the day's light, as smoke does, where a glow would add to it. */
  readonly covers?: boolean;
  /** It covers, but shines by itself. */
  readonly isUnlit?: boolean;
  /** Each is a streak as long as its path in this many seconds. */
  readonly tail?: number;
  readonly isFlat?: boolean;
  /** They move with the model, and leave no trail. */
  readonly follows?: boolean;
  /** The emitter circles the model's upright axis once in this many seconds. */
  readonly orbit?: number;
}

/** A ribbon behind a moving point. */
export interface Trail extends Placed {
  readonly kind: "trail";
  readonly color: Vector;
  readonly alpha: number;
  readonly width: number;
  readonly seconds: number;
  readonly aim?: Vector;
  readonly covers?: boolean;
}

/** One of the game's event objects: a row of the splat, large splat or spawned model tables, or a sound. */
interface Cue extends Placed {
  readonly kind: "SPL" | "UBR" | "SPN" | "SND";
  readonly code: string;
}

export type Emitter = Spray | Trail | Cue;

const WHILE_IT_STANDS = /^(?!birth|death|decay|dissipate|portrait)/i;
const STEPPED: Mdx.LineType = 0;
const LINEAR: Mdx.LineType = 1;
const SHEET_CELLS_ACROSS = 4;
const RIBBON_EDGES_PER_SECOND = 30;
const NODE_FLAGS = { event: 0x400, particles: 0x1000, ribbon: 0x4000 };
const SPRAY_FLAGS = { unlit: 0x8000, line: 0x20000, modelSpace: 0x80000, flat: 0x100000 };
const SPRAY_BLEND: Mdx.ParticleEmitter2FilterMode = 0;
const SPRAY_ADD: Mdx.ParticleEmitter2FilterMode = 1;
const LAYER_BLEND: Mdx.FilterMode = 2;
const LAYER_ADD: Mdx.FilterMode = 4;
const UNLIT_AND_TWO_SIDED = 1 | 16;
const HEAD = 1;
const TAIL = 2;
/** A line emitter's fan stands in the plane of Y and Z; this lays it level. */
const LEVEL_FAN: Vector = [0, 90, 0];

function textureId(model: Mdx.Model, Image: string): number {
  const known = model.Textures.findIndex((texture) => texture.Image === Image);
  return known >= 0 ? known : model.Textures.push({ Image }) - 1;
}

function keyAt(Frame: number, ...values: number[]): Mdx.AnimKeyframe {
  return { Frame, Vector: Float32Array.from(values) };
}

/** For each sequence, its first frame and those between which the emitter works, if it does. */
function spansOf(model: Mdx.Model, { during = WHILE_IT_STANDS, between = [0, 1] }: Placed) {
  return model.Sequences.map(({ Name, Interval: [start, end] }) => {
    const [from, to] = between.map((share) => Math.round(start + (end - start) * share));
    return { start, end, from, to, works: during.test(Name) };
  });
}

/** `value` while the emitter works, and else 0. */
function switchTrack(model: Mdx.Model, placed: Placed, value: number): Mdx.AnimVector {
  const Keys = spansOf(model, placed).flatMap(({ start, end, from, to, works }) => {
    if (!works) return [keyAt(start, 0)];
    return [
      ...(from > start ? [keyAt(start, 0)] : []),
      keyAt(from, value),
      ...(to < end ? [keyAt(to, 0)] : []),
    ];
  });
  return { LineType: STEPPED, GlobalSeqId: NONE, Keys };
}

/** Keys on a clock of their own, which hold in every sequence. */
function globalTrack(model: Mdx.Model, milliseconds: number, turns: readonly Vector[]): Mdx.AnimVector {
  if (!model.GlobalSequences.includes(milliseconds)) model.GlobalSequences.push(milliseconds);
  const Keys = turns.map((turn, index) =>
    keyAt(
      Math.round((milliseconds * index) / Math.max(turns.length - 1, 1)),
      ...quat.fromEuler(quat.create(), ...turn),
    ),
  );
  return { LineType: LINEAR, GlobalSeqId: model.GlobalSequences.indexOf(milliseconds), Keys };
}

function addNode(model: Mdx.Model, Name: string, Flags: number, placed: Placed, aim?: Vector): Mdx.Node {
  const bone = model.Bones.find((candidate) => candidate.Name === placed.bone);
  if (placed.bone !== undefined && !bone) throw new Error(`${model.Info.Name} has no bone ${placed.bone}`);
  const PivotPoint = Float32Array.from(placed.at ?? ORIGIN);
  const ObjectId = model.PivotPoints.push(PivotPoint) - 1;
  const Rotation = aim && globalTrack(model, 1, [aim]);
  return { Name, ObjectId, Parent: bone?.ObjectId ?? NONE, PivotPoint, Flags, Rotation };
}

function addOrbit(model: Mdx.Model, seconds: number, bone?: string): number {
  const helper = addNode(model, "orbit", 0, { bone });
  const turns = [0, 120, 240, 360].map((degrees): Vector => [0, 0, degrees]);
  model.Helpers.push({ ...helper, Rotation: globalTrack(model, Math.round(seconds * 1000), turns) });
  return helper.ObjectId;
}

function flagsOf({ covers, isUnlit, fans, follows, isFlat }: Spray): number {
  return (
    NODE_FLAGS.particles |
    (isUnlit || !covers ? SPRAY_FLAGS.unlit : 0) |
    (fans ? SPRAY_FLAGS.line : 0) |
    (follows ? SPRAY_FLAGS.modelSpace : 0) |
    (isFlat ? SPRAY_FLAGS.flat : 0)
  );
}

function addSpray(model: Mdx.Model, spray: Spray, orbit?: number): void {
  const glowCell = sheetCell(spray.image);
  const [first, last] = glowCell < 0 ? particleCells(spray.image) : [glowCell, glowCell];
  // Fire flickers all its life; a puff wears away after its prime.
  const young = Uint32Array.of(first, spray.image === "fire" ? last : first, 1);
  const old = Uint32Array.of(first, last, 1);
  const node = addNode(
    model,
    spray.image,
    flagsOf(spray),
    spray,
    spray.aim ?? (spray.fans ? LEVEL_FAN : undefined),
  );
  model.ParticleEmitters2.push({
    ...node,
    Parent: orbit ?? node.Parent,
    Speed: spray.speed ?? 0,
    Variation: spray.variation ?? 0,
    Latitude: spray.spread ?? (spray.fans ? 180 : 0),
    Gravity: spray.gravity ?? 0,
    LifeSpan: spray.seconds,
    EmissionRate: spray.bursts ? switchTrack(model, spray, spray.count) : spray.count / RATE_FACTOR,
    Visibility: spray.bursts ? undefined : switchTrack(model, spray, 1),
    Squirt: spray.bursts,
    Width: spray.area ?? 0,
    Length: spray.area ?? 0,
    FilterMode: spray.covers ? SPRAY_BLEND : SPRAY_ADD,
    Rows: SHEET_CELLS_ACROSS,
    Columns: SHEET_CELLS_ACROSS,
    FrameFlags: spray.tail ? TAIL : HEAD,
    TailLength: spray.tail ?? 0,
    Time: spray.prime ?? 0.3,
    SegmentColor: spray.colors.map((color) => Float32Array.from(color)),
    Alpha: Uint8Array.from(spray.alphas, (alpha) => Math.round(alpha * 255)),
    ParticleScaling: Float32Array.from(spray.sizes),
    LifeSpanUVAnim: young,
    DecayUVAnim: old,
    TailUVAnim: young,
    TailDecayUVAnim: old,
    TextureID: textureId(model, glowCell < 0 ? PARTICLE_SHEET_PATH : SHEET_PATH),
    ReplaceableId: 0,
    PriorityPlane: 0,
  });
}

function addTrail(model: Mdx.Model, trail: Trail): void {
  const layer: Mdx.Layer = {
    TextureID: textureId(model, PARTICLE_SHEET_PATH),
    FilterMode: trail.covers ? LAYER_BLEND : LAYER_ADD,
    Shading: UNLIT_AND_TWO_SIDED,
    CoordId: 0,
    TVertexAnimId: NONE,
    Alpha: 1,
  };
  model.RibbonEmitters.push({
    ...addNode(model, "trail", NODE_FLAGS.ribbon, trail, trail.aim),
    HeightAbove: trail.width / 2,
    HeightBelow: trail.width / 2,
    Alpha: trail.alpha,
    Color: Float32Array.from(trail.color),
    LifeSpan: trail.seconds,
    TextureSlot: particleCells("band")[0],
    EmissionRate: RIBBON_EDGES_PER_SECOND,
    Rows: SHEET_CELLS_ACROSS,
    Columns: SHEET_CELLS_ACROSS,
    MaterialID: model.Materials.push({ Layers: [layer] }) - 1,
    Gravity: 0,
    Visibility: switchTrack(model, trail, 1),
  });
}

function addCue(model: Mdx.Model, cue: Cue): void {
  const frames = spansOf(model, cue).flatMap(({ from, works }) => (works ? [from] : []));
  const node = addNode(model, `${cue.kind}x${cue.code}`, NODE_FLAGS.event, cue);
  model.EventObjects.push({ ...node, EventTrack: Uint32Array.from(frames) });
}

/** In the order in which the format numbers its nodes. */
export function addEmitters(model: Mdx.Model, emitters: readonly Emitter[]): void {
  const sprays = emitters.filter((emitter) => emitter.kind === "spray");
  const orbits = sprays.map(({ orbit, bone }) => (orbit ? addOrbit(model, orbit, bone) : undefined));
  for (const [index, spray] of sprays.entries()) addSpray(model, spray, orbits[index]);
  for (const emitter of emitters) if (emitter.kind === "trail") addTrail(model, emitter);
  for (const emitter of emitters) if ("code" in emitter) addCue(model, emitter);
}

/** The same, for a model that has been written. */
export function withEmitters(bytes: Uint8Array, emitters: readonly Emitter[]): Uint8Array {
  if (emitters.length === 0) return bytes;
  const model = parseMDX(new Uint8Array(bytes).buffer);
  addEmitters(model, emitters);
  return new Uint8Array(generateMDX(model));
}
