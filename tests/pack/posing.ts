import { vec3 } from "gl-matrix";
import { Skeleton } from "../../host-ts/render/models/skeleton.ts";

/** The vertices at a frame as the renderer moves them; only one bone's if it is named. */
export function posedVertices(model, frame, boneName = undefined) {
  const [start, end] = model.Sequences.find(({ Interval }) => frame <= Interval[1]).Interval;
  const skeleton = new Skeleton(model);
  skeleton.poseAt({ start, end, time: frame, globalLengths: [] });
  const [geoset] = model.Geosets;
  return [...geoset.VertexGroup].flatMap((group, vertex) => {
    const [bone] = geoset.Groups[group];
    if (boneName && model.Bones[bone].Name !== boneName) return [];
    return [
      vec3.transformMat4([], geoset.Vertices.subarray(3 * vertex, 3 * vertex + 3), skeleton.matrixOf(bone)),
    ];
  });
}

/** Where the renderer has an attachment point, `share` of the way through a sequence. */
export function attachmentAt(model, name, sequence, share = 0) {
  const [start, end] = model.Sequences.find(({ Name }) => Name === sequence).Interval;
  const point = model.Attachments.find(({ Name }) => Name === `${name} Ref`);
  if (!point) throw new Error(`${model.Info.Name} has no ${name}`);
  const skeleton = new Skeleton(model);
  skeleton.poseAt({ start, end, time: start + (end - start) * share, globalLengths: [] });
  return vec3.transformMat4([], model.PivotPoints[point.ObjectId], skeleton.matrixOf(point.ObjectId));
}

export function extent(vertices, axis) {
  const values = vertices.map((vertex) => vertex[axis]);
  return { low: Math.min(...values), high: Math.max(...values) };
}
