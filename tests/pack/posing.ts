import { mat4, vec3 } from "gl-matrix";

function keyAt(track, frame, rest) {
  return track ? track.Keys.find((key) => key.Frame === frame).Vector : rest;
}

/** The frames of a sequence that have keys. */
export function keyFrames(model, sequence) {
  const [start, end] = sequence.Interval;
  const frames = model.Bones.find((bone) => bone.Rotation).Rotation.Keys.map((key) => key.Frame);
  return frames.filter((frame) => frame >= start && frame <= end);
}

/** The vertices at a key frame, moved as the MDX format says; only one bone's if it is named. */
export function posedVertices(model, frame, boneName = undefined) {
  const matrices = [];
  for (const bone of model.Bones) {
    const local = mat4.fromRotationTranslationScaleOrigin(
      mat4.create(),
      keyAt(bone.Rotation, frame, [0, 0, 0, 1]),
      keyAt(bone.Translation, frame, [0, 0, 0]),
      keyAt(bone.Scaling, frame, [1, 1, 1]),
      model.PivotPoints[bone.ObjectId],
    );
    matrices[bone.ObjectId] = mat4.multiply(local, matrices[bone.Parent] ?? mat4.create(), local);
  }
  const [geoset] = model.Geosets;
  return [...geoset.VertexGroup].flatMap((group, vertex) => {
    const [bone] = geoset.Groups[group];
    if (boneName && model.Bones[bone].Name !== boneName) return [];
    return [vec3.transformMat4([], geoset.Vertices.subarray(3 * vertex, 3 * vertex + 3), matrices[bone])];
  });
}

export function extent(vertices, axis) {
  const values = vertices.map((vertex) => vertex[axis]);
  return { low: Math.min(...values), high: Math.max(...values) };
}
