import { mat4, quat } from "gl-matrix";
import type { model as Mdx } from "war3-model";
import { scaling, transformPoint, type Vector, within } from "../kit/space.ts";

export interface Triangle {
  readonly corners: readonly Vector[];
  /** Where each corner lies on the palette. */
  readonly coordinates: readonly (readonly [u: number, v: number])[];
}

const STEPPED = 0;
/** The filter modes after this add light or tint, and have no solid look. */
const LAST_COVERING_MODE = 2;

interface Moment {
  readonly model: Mdx.Model;
  readonly sequence: Mdx.Sequence;
  /** Since the sequence began, which global sequences count from too. */
  readonly milliseconds: number;
}

/** The pack's tracks are stepped or linear. One with no key in a sequence is at `rest`. */
function valueAt(track: Mdx.AnimVector | undefined, moment: Moment, rest: number[]): Float32Array {
  const period: number | undefined = moment.model.GlobalSequences[track?.GlobalSeqId ?? -1];
  const [start, end] = period ? [0, period] : moment.sequence.Interval;
  const time = period ? moment.milliseconds % period : start + moment.milliseconds;
  const keys = track?.Keys.filter(({ Frame }) => Frame >= start && Frame <= end) ?? [];
  if (keys.length === 0) return new Float32Array(rest);
  const from = keys.findLast(({ Frame }) => Frame <= time) ?? keys[0];
  const to = keys.find(({ Frame }) => Frame > time) ?? from;
  const share =
    from === to || track?.LineType === STEPPED ? 0 : (time - from.Frame) / (to.Frame - from.Frame);
  return new Float32Array(from.Vector).map((value, part) => value + (to.Vector[part] - value) * share);
}

/** Anything smaller has been hidden by its bone. */
const SMALLEST_VOLUME_SCALE = 1e-4;

/** What is seen of one of the pack's models, `share` of the way through a sequence. */
export function poseModel(model: Mdx.Model, sequence: Mdx.Sequence, share = 0): Triangle[] {
  const [start, end] = sequence.Interval;
  const moment = { model, sequence, milliseconds: (end - start) * share };
  const matrices: mat4[] = [];
  for (const bone of model.Bones) {
    const local = mat4.fromRotationTranslationScaleOrigin(
      scaling(1),
      quat.normalize([0, 0, 0, 1], valueAt(bone.Rotation, moment, [0, 0, 0, 1])),
      valueAt(bone.Translation, moment, [0, 0, 0]),
      valueAt(bone.Scaling, moment, [1, 1, 1]),
      model.PivotPoints[bone.ObjectId],
    );
    matrices[bone.ObjectId] = within(matrices[bone.Parent ?? -1] ?? scaling(1), local);
  }
  const triangles: Triangle[] = [];
  for (const [geoset, mesh] of model.Geosets.entries()) {
    const { Faces, Vertices, TVertices, VertexGroup, Groups, MaterialID } = mesh;
    if ((model.Materials[MaterialID].Layers[0].FilterMode ?? 0) > LAST_COVERING_MODE) continue;
    const alpha = model.GeosetAnims.find(({ GeosetId }) => GeosetId === geoset)?.Alpha ?? 1;
    if ((typeof alpha === "number" ? alpha : valueAt(alpha, moment, [1])[0]) === 0) continue;
    for (let at = 0; at < Faces.length; at += 3) {
      const vertices = [Faces[at], Faces[at + 1], Faces[at + 2]];
      const matrix = matrices[Groups[VertexGroup[vertices[0]]][0]];
      if (mat4.determinant(matrix) < SMALLEST_VOLUME_SCALE) continue;
      triangles.push({
        corners: vertices.map((vertex) =>
          transformPoint(matrix, [Vertices[3 * vertex], Vertices[3 * vertex + 1], Vertices[3 * vertex + 2]]),
        ),
        coordinates: vertices.map((vertex) => [TVertices[0][2 * vertex], TVertices[0][2 * vertex + 1]]),
      });
    }
  }
  return triangles;
}
