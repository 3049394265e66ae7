import { mat4, quat, vec3 } from "gl-matrix";
import type { model } from "war3-model";
import { type Moment, sampleTrack } from "./tracks.ts";

const KEEPS_OWN_TRANSLATION = 1;
const KEEPS_OWN_ROTATION = 2;
const KEEPS_OWN_SCALE = 4;
export const INHERITANCE_FLAGS = KEEPS_OWN_TRANSLATION | KEEPS_OWN_ROTATION | KEEPS_OWN_SCALE;

const IDENTITY = mat4.create();
const ORIGIN = vec3.create();

/** Poses a model's nodes. A node that is absent, or is its own ancestor, does not move. */
export class Skeleton {
  private readonly nodes = new Map<number, model.Node>();
  private readonly posed = new Map<number, mat4>();
  private moment: Moment = { start: 0, end: 0, time: 0, globalLengths: [] };
  private readonly translation = new Float32Array(3);
  private readonly rotation = new Float32Array(4);
  private readonly scale = new Float32Array(3);

  constructor(private readonly source: model.Model) {
    source.Nodes.forEach((node) => {
      if (node) this.nodes.set(node.ObjectId, node);
    });
  }

  poseAt(moment: Moment): void {
    this.moment = moment;
    this.posed.clear();
  }

  /** From the model as it was built to the current pose. */
  matrixOf(id: number): mat4 {
    const node = this.nodes.get(id);
    const known = this.posed.get(id);
    if (known || !node) return known ?? IDENTITY;
    this.posed.set(id, IDENTITY);
    const parent = this.matrixOf(node.Parent ?? -1);
    const pivot = this.source.PivotPoints[id] ?? ORIGIN;
    const { translation, rotation, scale, moment } = this;
    sampleTrack(translation.fill(0), node.Translation, moment);
    quat.identity(rotation);
    sampleTrack(rotation, node.Rotation, moment);
    sampleTrack(scale.fill(1), node.Scaling, moment);
    quat.normalize(rotation, rotation);
    const matrix = mat4.fromRotationTranslationScaleOrigin(
      mat4.create(),
      rotation,
      translation,
      scale,
      pivot,
    );
    mat4.multiply(matrix, inheritedPart(parent, node.Flags, pivot), matrix);
    this.posed.set(id, matrix);
    return matrix;
  }
}

function inheritedPart(parent: mat4, flags: number, pivot: vec3): mat4 {
  if (!(flags & INHERITANCE_FLAGS)) return parent;
  const rotation = flags & KEEPS_OWN_ROTATION ? quat.create() : mat4.getRotation(quat.create(), parent);
  const scale = flags & KEEPS_OWN_SCALE ? vec3.fromValues(1, 1, 1) : mat4.getScaling(vec3.create(), parent);
  const shift = vec3.create();
  if (!(flags & KEEPS_OWN_TRANSLATION)) vec3.subtract(shift, vec3.transformMat4(shift, pivot, parent), pivot);
  return mat4.fromRotationTranslationScaleOrigin(mat4.create(), rotation, shift, scale, pivot);
}
