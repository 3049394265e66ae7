import { mat4 } from "gl-matrix";
import type { Motion } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import type { Pose, Rig } from "./rig.ts";
import { group, type Shape } from "./shape.ts";
import { centerOf, frame, lengthOf, ORIGIN, scaling, subtract, type Vector, within } from "./space.ts";

/** Each bone's frame in model space. */
export type Frames = Readonly<Record<string, mat4>>;

/** A motion that has been through its rig. */
export interface Clip extends Omit<Motion<string>, "poseAt"> {
  framesAt(seconds: number): Frames;
}

/** The ball that a portrait should fill, in a bone's own space. */
export interface Closeup {
  readonly bone: string;
  readonly center: Vector;
  readonly radius: number;
  /** The direction of the camera in model space, if not from the front. */
  readonly from?: Vector;
}

/** A figure that no longer depends on its rig, so that any two can be joined. */
export interface Actor {
  /** Parents are listed before their children. */
  readonly parents: Readonly<Record<string, string | undefined>>;
  readonly parts: Readonly<Record<string, Shape | undefined>>;
  readonly stance: Frames;
  readonly clips: readonly Clip[];
  /** These bones, and all that they carry, are seen only in the sequences whose names match. */
  readonly shownIn: Readonly<Record<string, RegExp>>;
  readonly closeup?: Closeup;
  readonly alternateCloseup?: Closeup;
}

export interface Figure<Bone extends string, Control extends string> {
  readonly rig: Rig<Bone, Control>;
  /** Scales the finished model, so that parts and poses can be shared between sizes. */
  readonly size?: number;
  /** The pose that the mesh is stored and lit in. */
  readonly stance: Pose<Control>;
  /** Each part is drawn in its bone's own space, with the joint at the origin. */
  readonly parts: Partial<Record<NoInfer<Bone>, Shape>>;
  readonly motions: readonly Motion<NoInfer<Control>>[];
  /** The head, unless given. */
  readonly closeup?: Closeup;
}

const HEAD_BONES = ["head", "mountHead"];
/** Against the mean distance of its corners from its middle, which a horn or two hardly changes. */
const HEAD_MARGIN = 1.7;

function closeupOfHead(parts: Actor["parts"]): Closeup | undefined {
  const bone = HEAD_BONES.find((name) => parts[name]);
  const points = parts[bone ?? ""]?.faces.flatMap((face) => face.points);
  if (!bone || !points) return undefined;
  const center = centerOf(points);
  const spread = points.reduce((sum, point) => sum + lengthOf(subtract(point, center)), 0) / points.length;
  return { bone, center, radius: HEAD_MARGIN * spread };
}

export function actorOf<Bone extends string, Control extends string>(figure: Figure<Bone, Control>): Actor {
  const { rig, parts, motions, closeup = closeupOfHead(parts) } = figure;
  const clips = motions.map(({ poseAt, ...timing }) => ({
    ...timing,
    framesAt: (seconds: number) => rig.solve(poseAt(seconds)),
  }));
  const actor = {
    parents: rig.parents,
    parts,
    stance: rig.solve(figure.stance),
    clips,
    shownIn: {},
    closeup,
  };
  return figure.size ? resized(actor, figure.size) : actor;
}

function carried(frames: Frames, carrier: mat4): Frames {
  const moved: Record<string, mat4> = {};
  for (const bone in frames) moved[bone] = within(carrier, frames[bone]);
  return moved;
}

/** Moves, turns or scales the whole actor while it plays the clips whose names match. */
export function moved(actor: Actor, names: RegExp, carrierAt: (share: number) => mat4): Actor {
  const move = (clip: Clip): Clip => ({
    ...clip,
    framesAt: (seconds) => carried(clip.framesAt(seconds), carrierAt(seconds / clip.seconds)),
  });
  return { ...actor, clips: actor.clips.map((clip) => (names.test(clip.name) ? move(clip) : clip)) };
}

export function resized(actor: Actor, size: number): Actor {
  const sizing = scaling(size);
  const { clips } = moved(actor, /./, () => sizing);
  return {
    ...actor,
    stance: carried(actor.stance, sizing),
    clips: clips.map((clip) => ({ ...clip, moveSpeed: clip.moveSpeed && clip.moveSpeed * size })),
  };
}

/** The same actor all in one colour, but for its team's: a ghost, a statue. */
export function castIn(actor: Actor, swatch: Swatch): Actor {
  const parts = Object.entries(actor.parts).map(([bone, part]) => [bone, part?.monochrome(swatch)]);
  return { ...actor, parts: Object.fromEntries(parts) };
}

/** Its stance as one shape. */
export function frozen({ parts, stance }: Actor): Shape {
  return group(...Object.entries(parts).flatMap(([bone, part]) => part?.transform(stance[bone]) ?? []));
}

/** Renames the guest's bones that the host has too. */
function apartFrom(host: Actor, guest: Actor): Actor {
  const isTaken = (name: string): boolean => name in host.parents || name in guest.parents;
  const freeName = (name: string): string => (isTaken(name) ? freeName(`${name}_`) : name);
  const names = new Map(
    Object.keys(guest.parents).map((bone) => [bone, bone in host.parents ? freeName(bone) : bone]),
  );
  const renamed = (bone: string): string => names.get(bone) ?? bone;
  const rekeyed = <Value>(record: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).map(([bone, value]) => [renamed(bone), value]));
  return {
    parents: Object.fromEntries(
      Object.entries(guest.parents).map(([bone, parent]) => [renamed(bone), parent && renamed(parent)]),
    ),
    parts: rekeyed(guest.parts),
    stance: rekeyed(guest.stance),
    shownIn: rekeyed(guest.shownIn),
    clips: guest.clips.map((clip) => ({ ...clip, framesAt: (seconds) => rekeyed(clip.framesAt(seconds)) })),
    closeup: guest.closeup && { ...guest.closeup, bone: renamed(guest.closeup.bone) },
  };
}

/** What a guest does during its host's clip: its own of that name or kind, fitted to the length, or its first. */
function accompaniment(guest: Actor, lead: Clip): Pick<Clip, "beats" | "framesAt"> {
  const clip =
    guest.clips.find(({ name }) => name === lead.name) ??
    guest.clips.find(({ name }) => lead.name.startsWith(name)) ??
    guest.clips[0];
  const rounds = clip.loops ? Math.max(1, Math.round(lead.seconds / clip.seconds)) : 1;
  const round = lead.seconds / rounds;
  const beats = Array.from({ length: rounds }, (_, index) =>
    clip.beats.map((beat) => (index + beat / clip.seconds) * round),
  );
  const shareAt = (seconds: number): number => (clip.loops ? (seconds / round) % 1 : seconds / round);
  return { beats: beats.flat(), framesAt: (seconds) => clip.framesAt(shareAt(seconds) * clip.seconds) };
}

/** Fixes a guest to one of the host's bones: a rider, wings, a second head. The guest's face wins the portrait. */
export function attach(host: Actor, bone: string, newcomer: Actor, place: Vector, turn = ORIGIN): Actor {
  const guest = apartFrom(host, newcomer);
  const seat = frame(place, turn);
  const join = (hostFrames: Frames, guestFrames: Frames): Frames => ({
    ...hostFrames,
    ...carried(guestFrames, within(hostFrames[bone], seat)),
  });
  const adopted = Object.entries(guest.parents).map(([child, parent]) => [child, parent ?? bone]);
  return {
    parents: { ...host.parents, ...Object.fromEntries(adopted) },
    parts: { ...host.parts, ...guest.parts },
    stance: join(host.stance, guest.stance),
    shownIn: { ...host.shownIn, ...guest.shownIn },
    closeup: guest.closeup ?? host.closeup,
    clips: host.clips.map((lead) => {
      const follower = accompaniment(guest, lead);
      return {
        ...lead,
        beats: [...lead.beats, ...follower.beats].sort((first, second) => first - second),
        framesAt: (seconds) => join(lead.framesAt(seconds), follower.framesAt(seconds)),
      };
    }),
  };
}

/** A shape on one of the host's bones that is seen only in some sequences, such as a worker's load. */
export function withProp(host: Actor, bone: string, name: string, shape: Shape, shownIn: RegExp): Actor {
  const stance = { [name]: mat4.create() };
  const rest: Clip = { name: "Stand", seconds: 1, loops: false, beats: [], framesAt: () => stance };
  const prop = { parents: { [name]: undefined }, parts: { [name]: shape }, stance, clips: [rest] };
  return attach(host, bone, { ...prop, shownIn: { [name]: shownIn } }, ORIGIN);
}

function rootsShownIn(actor: Actor, names: RegExp): Actor["shownIn"] {
  const roots = Object.keys(actor.parents).filter((bone) => !actor.parents[bone]);
  return { ...actor.shownIn, ...Object.fromEntries(roots.map((bone) => [bone, names])) };
}

/** One model of two forms. The second plays the sequences that are tagged "Alternate". */
export function withAlternate(usual: Actor, secondForm: Actor): Actor {
  const other = apartFrom(usual, secondForm);
  const stance = { ...usual.stance, ...other.stance };
  const complete = (clip: Clip, tag: string): Clip => ({
    ...clip,
    name: clip.name.replace(/( - \d+)?$/, `${tag}$&`),
    framesAt: (seconds) => ({ ...stance, ...clip.framesAt(seconds) }),
  });
  return {
    parents: { ...usual.parents, ...other.parents },
    parts: { ...usual.parts, ...other.parts },
    stance,
    shownIn: { ...rootsShownIn(usual, /^(?!.*Alternate)/), ...rootsShownIn(other, /Alternate/) },
    clips: [
      ...usual.clips.map((clip) => complete(clip, "")),
      ...other.clips.map((clip) => complete(clip, " Alternate")),
    ],
    closeup: usual.closeup,
    alternateCloseup: other.closeup,
  };
}
