import { mat4 } from "gl-matrix";
import { type AttachmentPoint, addAttachments, addTeamGlow } from "../formats/mdx-nodes.ts";
import { type ModelBone, type ModelCamera, type ModelSequence, writeMdx } from "../formats/write-mdx.ts";
import type { Actor, Clip, Closeup } from "./actor.ts";
import type { Shape } from "./shape.ts";
import { add, inverse, normalize, ORIGIN, times, transformPoint, type Vector, within } from "./space.ts";

const SAMPLES_PER_SECOND = 24;
/** Slow loops need no more than this. */
const MOST_SAMPLES_BETWEEN_BEATS = 18;
const GAP_MILLISECONDS = 100;
const STILL_MILLISECONDS = 1000;
/** Limbs and gear shade a figure more than anything shades the ground, from which it must stand out. */
const FIGURE_LIGHT = 0.2;
const HEADROOM = 16;
const GLOW_MARGIN = 62;
const GLOW_PER_SPREAD = 1.5;

/** From the front and a little to the left, where no weapon is held. */
const PORTRAIT_DIRECTION: Vector = [1, 0.42, 0.14];
const PORTRAIT_FIELD_OF_VIEW = 0.5;

/** In whole milliseconds, which is what a model's keys hold. */
function sampleTimes(beats: readonly number[]): number[] {
  const between = beats.slice(1).flatMap((end, index) => {
    const span = end - beats[index];
    const count = Math.min(Math.ceil(span * SAMPLES_PER_SECOND), MOST_SAMPLES_BETWEEN_BEATS);
    return Array.from({ length: count }, (_, step) => beats[index] + (span * step) / count);
  });
  const byMillisecond = [...between, beats[beats.length - 1]].map(
    (time) => [Math.round(time * 1000), time] as const,
  );
  return [...new Map(byMillisecond).values()];
}

function portraitCamera(name: string, actor: Actor, closeup: Closeup | undefined): ModelCamera[] {
  if (!closeup) return [];
  const bone = actor.stance[closeup.bone];
  const target = transformPoint(bone, closeup.center);
  const radius = closeup.radius * mat4.getScaling([0, 0, 0], bone)[0];
  const position = add(
    target,
    times(normalize(closeup.from ?? PORTRAIT_DIRECTION), radius / Math.tan(PORTRAIT_FIELD_OF_VIEW / 2)),
  );
  return [{ name, position, target, fieldOfView: PORTRAIT_FIELD_OF_VIEW }];
}

/** The corners of what is seen as a form stands. */
function standingPoints(bones: readonly ModelBone[], { hidden }: ModelSequence): Vector[] {
  return bones.flatMap(({ faces }, bone) => (hidden?.has(bone) ? [] : faces.flatMap((face) => face.points)));
}

/** What has no head or chest of its own gets places that stand still. */
function attachmentPoints(
  actor: Actor,
  bones: readonly ModelBone[],
  sequences: ModelSequence[],
): AttachmentPoint[] {
  const places = new Map<string, Omit<AttachmentPoint, "name">>([["Origin", { at: ORIGIN }]]);
  for (const form of ["", " Alternate"]) {
    const stand = sequences.find(({ name }) => name === `Stand${form}`);
    if (!stand) continue;
    const top = standingPoints(bones, stand).reduce((most, point) => Math.max(most, point[2]), 0);
    places.set(`Overhead${form}`, { at: [0, 0, top + HEADROOM] });
    places.set(`Head${form}`, { at: [0, 0, top * 0.85] });
    places.set(`Chest${form}`, { at: [0, 0, top * 0.5] });
  }
  for (const [name, socket] of Object.entries(actor.sockets)) {
    if (socket)
      places.set(name, { bone: socket.bone, at: transformPoint(actor.stance[socket.bone], socket.at) });
  }
  return [...places].map(([name, place]) => ({ name, ...place }));
}

function glowRadius(points: readonly Vector[]): number {
  const spread = points.reduce((sum, [x, y]) => sum + Math.hypot(x, y), 0) / points.length;
  return Math.round(GLOW_MARGIN + GLOW_PER_SPREAD * spread);
}

export function actorModel(name: string, actor: Actor): Uint8Array {
  const { parents, parts, stance, shownIn } = actor;
  const allBones = Object.keys(parents);
  const isNeeded = (bone: string): boolean =>
    parts[bone] !== undefined || allBones.some((child) => parents[child] === bone && isNeeded(child));
  const names = allBones.filter(isNeeded);
  const bones = names.map((bone) => {
    const parent = parents[bone];
    return {
      name: bone,
      parent: parent === undefined ? undefined : names.indexOf(parent),
      pivot: transformPoint(stance[bone], ORIGIN),
      faces: parts[bone]?.transform(stance[bone]).toned(FIGURE_LIGHT).faces ?? [],
    };
  });
  const isHidden = (bone: string | undefined, clip: Clip): boolean =>
    bone !== undefined &&
    (shownIn[bone]?.test(clip.name) === false || clip.hides?.includes(bone) || isHidden(parents[bone], clip));

  const unbinding = names.map((bone) => inverse(stance[bone]));
  const sequences: ModelSequence[] = [];
  let start = 0;
  for (const clip of actor.clips) {
    const samples = sampleTimes(clip.beats).map((seconds) => {
      const posed = clip.framesAt(seconds);
      const skin = names.map((bone, index) => within(posed[bone] ?? stance[bone], unbinding[index]));
      return { milliseconds: start + Math.round(seconds * 1000), skin };
    });
    const hidden = new Set([...names.keys()].filter((bone) => isHidden(names[bone], clip)));
    sequences.push({ ...clip, samples, hidden });
    start = samples[samples.length - 1].milliseconds + GAP_MILLISECONDS;
  }
  const cameras = [
    ...portraitCamera("Portrait", actor, actor.closeup),
    ...portraitCamera("Portrait Alternate", actor, actor.alternateCloseup),
  ];
  return writeMdx({
    name,
    bones,
    sequences,
    cameras,
    finish(model) {
      if (actor.glows) addTeamGlow(model, glowRadius(standingPoints(bones, sequences[0])));
      addAttachments(model, attachmentPoints(actor, bones, sequences));
    },
  });
}

export function stillModel(name: string, shape: Shape, replaceableId?: number): Uint8Array {
  const samples = [0, STILL_MILLISECONDS].map((milliseconds) => ({ milliseconds, skin: [mat4.create()] }));
  return writeMdx({
    name,
    bones: [{ name: "root", pivot: ORIGIN, faces: shape.faces }],
    sequences: [{ name: "Stand", loops: true, samples }],
    replaceableId,
  });
}
