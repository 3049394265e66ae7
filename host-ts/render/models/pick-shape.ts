import { vec3 } from "gl-matrix";
import type { model } from "war3-model";
import type { Ball, Block, PickShape } from "../../ui/world/pick-shapes.ts";
import { type BakedAnimation, posedPosition, posedTint } from "./bake-animation.ts";
import { FILTER_BLEND, type ModelMesh } from "./model-mesh.ts";

const BOX = 0;
const SPHERE = 2;

export type CollisionShapes = Pick<PickShape, "balls" | "blocks">;

export function collisionShapesOf(source: model.Model): CollisionShapes {
  const balls: Ball[] = [];
  const blocks: Block[] = [];
  for (const { Shape, Vertices, BoundsRadius = 0 } of source.CollisionShapes ?? []) {
    const [first, second] = [Vertices.subarray(0, 3), Vertices.subarray(3, 6)];
    if (Shape === SPHERE && first.length === 3) balls.push({ center: first, radius: BoundsRadius });
    if (Shape === BOX && second.length === 3) {
      blocks.push({
        least: vec3.min(vec3.create(), first, second),
        most: vec3.max(vec3.create(), first, second),
      });
    }
  }
  return { balls, blocks };
}

/**
 * A model's size and pick shape in the first frame of a clip. It is measured, because the extents that files declare
 * are often wrong. Glows count only if there is nothing else.
 */
export function measureShape(
  mesh: ModelMesh,
  animation: BakedAnimation,
  collision: CollisionShapes,
): PickShape {
  const solid = mesh.surfaces.filter((surface) => surface.filter <= FILTER_BLEND);
  const corners = (solid.length > 0 ? solid : mesh.surfaces).flatMap((surface) => surface.indices);
  // The three corners of a triangle share one tint, so whole triangles are kept or left.
  const showing = corners.filter((vertex) => posedTint(mesh, animation, 0, vertex)[3] > 0);
  const points = (showing.length > 0 ? showing : corners).map((vertex) =>
    posedPosition(mesh, animation, 0, vertex),
  );
  let height = 1;
  let radius = 1;
  const extent = { least: vec3.clone(points[0] ?? [0, 0, 0]), most: vec3.clone(points[0] ?? [0, 0, 0]) };
  for (const point of points) {
    const [x, y, z] = point;
    vec3.min(extent.least, extent.least, point);
    vec3.max(extent.most, extent.most, point);
    height = Math.max(height, z);
    radius = Math.max(radius, Math.hypot(x, y));
  }
  const reaches = [
    ...collision.balls.map((ball) => vec3.length(ball.center) + ball.radius),
    ...collision.blocks.map((block) => vec3.length(block.least) + vec3.length(block.most)),
  ];
  const triangles = Float32Array.from(reaches.length > 0 ? [] : points.flatMap((point) => [...point]));
  return {
    ...collision,
    triangles,
    extent,
    height,
    radius,
    reach: Math.max(Math.hypot(height, radius), ...reaches),
  };
}
