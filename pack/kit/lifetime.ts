// How any actor comes into the world and leaves it: Birth, Decay and Dissipate are made from its Stand and its Death.
import { mat4 } from "gl-matrix";
import { type Actor, type Clip, carried, type Frames, rootsOf } from "./actor.ts";
import { smoothStep } from "./color.ts";
import { GONE } from "./jointed.ts";
import { type Landmark, remains } from "./remains.ts";
import { frame, scaling, transformPoint, within } from "./space.ts";

const FORMS = ["", " Alternate"];
const BIRTH_SECONDS = 0.9;
const DISSIPATE_SECONDS = 2;
const DISSIPATE_RISE = 260;
const FLESH_SECONDS = 2;
/** As long as in the game's own models. */
const BONE_SECONDS = 60;
/** Against the radius of a trunk. */
const BURIAL_DEPTH = 3.2;
const BONES_DEPTH = 1.1;

function clipNamed({ clips }: Actor, wanted: string): Clip | undefined {
  return clips.find(({ name }) => name === wanted);
}

/** One pose, carried about. `beats` are shares of its length. */
function tableau(name: string, seconds: number, beats: number[], framesAt: (share: number) => Frames): Clip {
  return {
    name,
    seconds,
    loops: false,
    beats: beats.map((share) => share * seconds),
    framesAt: (moment) => framesAt(moment / seconds),
  };
}

/** It spirals up out of the ground, and swells a little past its size. */
export function summoned(actor: Actor): Actor {
  const pose = actor.clips[0].framesAt(0);
  const birth = tableau("Birth", BIRTH_SECONDS, [0, 1], (share) => {
    const left = 1 - smoothStep(0, 0.75, share);
    const size = 0.2 + 0.92 * smoothStep(0, 0.7, share) - 0.12 * smoothStep(0.7, 1, share);
    return carried(pose, within(frame([0, 0, -24 * left], [0, 0, -160 * left]), scaling(size)));
  });
  return { ...actor, clips: [...actor.clips, birth] };
}

/** A fallen hero is drawn up into the sky. */
export function dissipating(actor: Actor): Actor {
  const ascents = FORMS.flatMap((form) => {
    const death = clipNamed(actor, `Death${form}`);
    if (!death) return [];
    const corpse = death.framesAt(death.seconds);
    return tableau(`Dissipate${form}`, DISSIPATE_SECONDS, [0, 1], (share) => {
      const size = 1 - (1 - GONE[0]) * smoothStep(0.45, 1, share);
      const rise = frame([0, 0, DISSIPATE_RISE * share ** 2], [0, 0, 170 * share ** 2]);
      return carried(corpse, within(rise, scaling(size)));
    });
  });
  return { ...actor, clips: [...actor.clips, ...ascents] };
}

function landmarksOf({ sockets }: Actor, corpse: Frames, form: string, ...names: string[]): Landmark[] {
  return names.flatMap((name) => {
    const socket = sockets[name + form];
    if (!socket) return [];
    const [size] = mat4.getScaling([0, 0, 0], corpse[socket.bone]);
    // What has shrunk away leaves nothing.
    if (size < 2 * GONE[0]) return [];
    return { at: transformPoint(corpse[socket.bone], socket.at), radius: socket.radius * size };
  });
}

function decayingAs(actor: Actor, form: string): Actor {
  const death = clipNamed(actor, `Death${form}`);
  if (!death) return actor;
  const corpse = death.framesAt(death.seconds);
  const found = (...names: string[]): Landmark[] => landmarksOf(actor, corpse, form, ...names);
  const [trunk] = found("Chest Mount", "Chest");
  if (!trunk) return actor;
  const bone = `remains${form.trim()}`;
  const lowered = (depth: number): mat4 => frame([0, 0, -depth * trunk.radius]);
  const bones = tableau(`Decay Bone${form}`, BONE_SECONDS, [0, 0.9, 1], (share) => ({
    ...actor.stance,
    [bone]: lowered(BONES_DEPTH * smoothStep(0.9, 1, share)),
  }));
  const flesh = tableau(`Decay Flesh${form}`, FLESH_SECONDS, [0, 1], (share) => ({
    ...carried(corpse, lowered(BURIAL_DEPTH * share ** 2)),
    [bone]: lowered(BONES_DEPTH * smoothStep(0.5, 0, share)),
  }));
  // A rider and his mount have few triangles to spare, and leave one skull and no limbs.
  const [head] = found("Head Mount", "Head");
  const isRidden = found("Chest Mount").length > 0;
  const limbs = isRidden ? [] : found("Hand Left", "Hand Right", "Foot Left", "Foot Right");
  return {
    ...actor,
    parents: { ...actor.parents, [bone]: undefined },
    parts: { ...actor.parts, [bone]: remains(trunk, head, limbs) },
    stance: { ...actor.stance, [bone]: scaling(1) },
    shownIn: { ...actor.shownIn, [bone]: new RegExp(`^Decay \\w+${form}$`) },
    // A part is lit where it first shows, and the bones must not be lit under the body.
    clips: [...actor.clips, { ...bones, hides: rootsOf(actor) }, flesh],
  };
}

/** The corpse sinks away from its bones, which lie until they sink too. */
export function decaying(actor: Actor): Actor {
  return FORMS.reduce(decayingAs, actor);
}
