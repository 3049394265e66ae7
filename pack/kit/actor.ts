import { mat4 } from "gl-matrix";
import { smoothStep } from "./color.ts";
import type { Motion } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import type { Pose, Rig } from "./rig.ts";
import { group, type Shape } from "./shape.ts";
import { mounted, type Sockets, socketOn, socketsOf, tagged } from "./sockets.ts";
import { frame, ORIGIN, scaling, type Vector, within } from "./space.ts";

/** Each bone's frame in model space. */
export type Frames = Readonly<Record<string, mat4>>;

/** A motion that has been through its rig. */
export interface Clip extends Omit<Motion<string>, "poseAt"> {
  /** Bones that are not seen in it, with all that they carry. */
  readonly hides?: readonly string[];
  /** A bone that is hidden may be left out. */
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
  readonly sockets: Sockets;
  readonly closeup?: Closeup;
  readonly alternateCloseup?: Closeup;
  /** It stands in a pool of its owner's light. */
  readonly glows?: boolean;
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
  const head = parts[bone ?? ""];
  if (!bone || !head) return undefined;
  const { at, radius } = socketOn(bone, head);
  return { bone, center: at, radius: HEAD_MARGIN * radius };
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
    sockets: socketsOf(parts),
    closeup,
  };
  return figure.size ? resized(actor, figure.size) : actor;
}

export function carried(frames: Frames, carrier: mat4): Frames {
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
    sockets: Object.fromEntries(
      Object.entries(guest.sockets).map(([name, socket]) => [
        name,
        socket && { ...socket, bone: renamed(socket.bone) },
      ]),
    ),
    clips: guest.clips.map((clip) => ({ ...clip, framesAt: (seconds) => rekeyed(clip.framesAt(seconds)) })),
    closeup: guest.closeup && { ...guest.closeup, bone: renamed(guest.closeup.bone) },
  };
}

/** What a guest does during its host's clip: its own of that name or kind, fitted to the length, or its first. */
function accompaniment(guest: Actor, lead: Clip): Pick<Clip, "beats" | "framesAt"> {
  const clip =
    guest.clips.find(({ name }) => name === lead.name) ??
    guest.clips.find(({ name, loops }) => lead.name.startsWith(name) && loops === lead.loops) ??
    guest.clips[0];
  const rounds = clip.loops ? Math.max(1, Math.round(lead.seconds / clip.seconds)) : 1;
  const round = lead.seconds / rounds;
  const beats = Array.from({ length: rounds }, (_, index) =>
    clip.beats.map((beat) => (index + beat / clip.seconds) * round),
  );
  const shareAt = (seconds: number): number => (clip.loops ? (seconds / round) % 1 : seconds / round);
  return { beats: beats.flat(), framesAt: (seconds) => clip.framesAt(shareAt(seconds) * clip.seconds) };
}

/** What a rider may do that its mount has no motion for. */
const GESTURES = /Ready|Channel|Slam|Throw/;

/** Fixes a guest to one of the host's bones: a rider, wings, a second head. The guest's face wins the portrait. */
export function attach(host: Actor, bone: string, newcomer: Actor, place: Vector, turn = ORIGIN): Actor {
  const guest = apartFrom(host, newcomer);
  const seat = frame(place, turn);
  const join = (hostFrames: Frames, guestFrames: Frames): Frames => ({
    ...hostFrames,
    ...carried(guestFrames, within(hostFrames[bone], seat)),
  });
  const adopted = Object.entries(guest.parents).map(([child, parent]) => [child, parent ?? bone]);
  const duet = (lead: Clip): Clip => {
    const [below, above] = [host, guest].map((actor) =>
      actor.clips.includes(lead) ? lead : accompaniment(actor, lead),
    );
    return {
      ...lead,
      beats: [...below.beats, ...above.beats].sort((first, second) => first - second),
      framesAt: (seconds) => join(below.framesAt(seconds), above.framesAt(seconds)),
    };
  };
  const gestures = guest.clips.filter(
    ({ name }) => GESTURES.test(name) && !host.clips.some((clip) => clip.name === name),
  );
  return {
    parents: { ...host.parents, ...Object.fromEntries(adopted) },
    parts: { ...host.parts, ...guest.parts },
    stance: join(host.stance, guest.stance),
    shownIn: { ...host.shownIn, ...guest.shownIn },
    closeup: guest.closeup ?? host.closeup,
    sockets: mounted(host.sockets, guest.sockets),
    clips: [...host.clips, ...gestures].map(duet),
  };
}

/** A shape on one of the host's bones that is seen only in some sequences, such as a worker's load. */
export function withProp(host: Actor, bone: string, name: string, shape: Shape, shownIn: RegExp): Actor {
  const stance = { [name]: mat4.create() };
  const rest: Clip = { name: "Stand", seconds: 1, loops: false, beats: [], framesAt: () => stance };
  const prop = {
    parents: { [name]: undefined },
    parts: { [name]: shape },
    stance,
    clips: [rest],
    sockets: {},
  };
  return attach(host, bone, { ...prop, shownIn: { [name]: shownIn } }, ORIGIN);
}

export function rootsOf({ parents }: Actor): string[] {
  return Object.keys(parents).filter((bone) => !parents[bone]);
}

function rootsShownIn(actor: Actor, names: RegExp): Actor["shownIn"] {
  return { ...actor.shownIn, ...Object.fromEntries(rootsOf(actor).map((bone) => [bone, names])) };
}

const MORPH_SECONDS = 1;
/** Against their own, the size at which one form gives way to the other, and that of the one that is away. */
const CHANGING_SIZE = 0.55;
const ABSENT_SIZE = 0.01;

/** One form whirls and dwindles, and the other whirls out of it. */
function morphing(name: string, from: Actor, to: Actor): Clip {
  const [before, after] = [from, to].map(({ clips }) => clips[0].framesAt(0));
  return {
    name,
    seconds: MORPH_SECONDS,
    loops: false,
    beats: [0, 0.49, 0.5, 1].map((share) => share * MORPH_SECONDS),
    framesAt(seconds) {
      const share = seconds / MORPH_SECONDS;
      const size = CHANGING_SIZE + (1 - CHANGING_SIZE) * smoothStep(0, 0.5, Math.abs(share - 0.5));
      const whirl = frame(ORIGIN, [0, 0, 360 * smoothStep(0, 1, share)]);
      const [beforeSize, afterSize] = share < 0.5 ? [size, ABSENT_SIZE] : [ABSENT_SIZE, size];
      return {
        ...carried(before, within(whirl, scaling(beforeSize))),
        ...carried(after, within(whirl, scaling(afterSize))),
      };
    },
  };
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
    shownIn: { ...rootsShownIn(usual, /^(?!.*Alternate)|Morph/), ...rootsShownIn(other, /Alternate|Morph/) },
    sockets: { ...usual.sockets, ...tagged(other.sockets, "Alternate") },
    clips: [
      ...usual.clips.map((clip) => complete(clip, "")),
      ...other.clips.map((clip) => complete(clip, " Alternate")),
      morphing("Morph", usual, other),
      morphing("Morph Alternate", other, usual),
    ],
    closeup: usual.closeup,
    alternateCloseup: other.closeup,
  };
}
