import { vec3 } from "gl-matrix";
import { Skeleton } from "../../host-ts/render/models/skeleton.ts";
import { sampleNumber } from "../../host-ts/render/models/tracks.ts";

export function sequenceNamed(model, name) {
  const sequence = model.Sequences.find(({ Name }) => Name === name);
  if (!sequence) throw new Error(`${model.Info.Name} has no ${name}`);
  return sequence;
}

/** The triangles that show at `phase` of a sequence, posed by the renderer's own skeleton. */
export function shownTriangles(model, name, phase) {
  const [start, end] = sequenceNamed(model, name).Interval;
  const moment = { start, end, time: start + (end - start) * phase, globalLengths: [] };
  const skeleton = new Skeleton(model);
  skeleton.poseAt(moment);
  return model.Geosets.flatMap(({ Faces, Vertices, TVertices, Groups }, index) => {
    if (sampleNumber(model.GeosetAnims[index].Alpha, moment, 1) === 0) return [];
    const matrix = skeleton.matrixOf(Groups[0][0]);
    const posed = (vertex) => vec3.transformMat4([], Vertices.subarray(3 * vertex, 3 * vertex + 3), matrix);
    return Array.from({ length: Faces.length / 3 }, (_, at) => ({
      bone: model.Bones[Groups[0][0]].Name,
      corners: [...Faces.subarray(3 * at, 3 * at + 3)].map(posed),
      coordinates: TVertices[0].subarray(2 * Faces[3 * at], 2 * Faces[3 * at] + 2),
    }));
  });
}

export function bounds(triangles, axis) {
  const values = triangles.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
  return { low: Math.min(...values), high: Math.max(...values) };
}

export function looksAlike(first, second) {
  const [these, those] = [first, second].map((triangles) => triangles.flatMap(({ corners }) => corners));
  return these.length === those.length && these.every((corner, at) => vec3.distance(corner, those[at]) < 1);
}

/** What tops each 4-unit square of ground: the triangles that a camera overhead would see. */
export function seenFromAbove(triangles) {
  const tops = new Map();
  for (const triangle of triangles) {
    const [a, b, c] = triangle.corners;
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
    if (area <= 0) continue;
    const [xs, ys] = [bounds([triangle], 0), bounds([triangle], 1)];
    for (let x = Math.ceil(xs.low / 4) * 4; x <= xs.high; x += 4) {
      for (let y = Math.ceil(ys.low / 4) * 4; y <= ys.high; y += 4) {
        const u = ((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area;
        const v = ((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area;
        const z = a[2] + u * (b[2] - a[2]) + v * (c[2] - a[2]);
        if (u >= 0 && v >= 0 && u + v <= 1 && z > (tops.get(`${x} ${y}`)?.z ?? 0))
          tops.set(`${x} ${y}`, { z, triangle });
      }
    }
  }
  return [...tops.values()].map(({ triangle }) => triangle);
}
