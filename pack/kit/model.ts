import { mat4 } from "gl-matrix";
import { type ModelCamera, type ModelSequence, writeMdx } from "../formats/write-mdx.ts";
import { type Actor, actorOf, type Closeup, type Figure } from "./actor.ts";
import type { Shape } from "./shape.ts";
import { add, inverse, normalize, ORIGIN, times, transformPoint, type Vector, within } from "./space.ts";

const SAMPLES_PER_SECOND = 24;
/** Slow loops need no more than this. */
const MOST_SAMPLES_BETWEEN_BEATS = 18;
const GAP_MILLISECONDS = 100;
const STILL_MILLISECONDS = 1000;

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
      faces: parts[bone]?.transform(stance[bone]).faces ?? [],
    };
  });
  const isHidden = (bone: string | undefined, sequence: string): boolean =>
    bone !== undefined && (shownIn[bone]?.test(sequence) === false || isHidden(parents[bone], sequence));

  const unbinding = names.map((bone) => inverse(stance[bone]));
  const sequences: ModelSequence[] = [];
  let start = 0;
  for (const clip of actor.clips) {
    const samples = sampleTimes(clip.beats).map((seconds) => {
      const posed = clip.framesAt(seconds);
      const skin = names.map((bone, index) => within(posed[bone], unbinding[index]));
      return { milliseconds: start + Math.round(seconds * 1000), skin };
    });
    const hidden = new Set([...names.keys()].filter((bone) => isHidden(names[bone], clip.name)));
    sequences.push({ ...clip, samples, hidden });
    start = samples[samples.length - 1].milliseconds + GAP_MILLISECONDS;
  }
  const cameras = [
    ...portraitCamera("Portrait", actor, actor.closeup),
    ...portraitCamera("Portrait Alternate", actor, actor.alternateCloseup),
  ];
  return writeMdx({ name, bones, sequences, cameras });
}

export function animatedModel<Bone extends string, Control extends string>(
  figure: Figure<Bone, Control> & { readonly name: string },
): Uint8Array {
  return actorModel(figure.name, actorOf(figure));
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
