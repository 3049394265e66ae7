import { vec3 } from "gl-matrix";
import type { Widget } from "../../game/commands.ts";
import type { MoveType } from "../../io/objects/definitions.ts";

export interface Ball {
  readonly center: vec3;
  readonly radius: number;
}

export interface Block {
  readonly least: vec3;
  readonly most: vec3;
}

/** What the mouse can hit of a standing model, in the model's own space. */
export interface PickShape {
  readonly height: number;
  readonly radius: number;
  /** All of it lies within this distance of its origin. */
  readonly reach: number;
  /** The box round what is seen of it. */
  readonly extent: Block;
  /** Its collision shapes. */
  readonly balls: readonly Ball[];
  readonly blocks: readonly Block[];
  /** Nine floats each. Empty if it has collision shapes, since a miss of those is a miss. */
  readonly triangles: Float32Array;
}

/** A shape where it stands in the world. */
export interface PlacedShape {
  readonly widget: Widget;
  readonly shape: PickShape;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Radians anticlockwise from east. */
  readonly angle: number;
  readonly scale: readonly number[];
}

/** The shapes of what is drawn. The renderer has the models, so it provides them. */
export interface WorldShapes {
  /** By a pose's look. Undefined while the model loads. */
  ofUnit(look: number): PickShape | undefined;
  /** The height that a unit is drawn standing on: the ground's, the water's or the air's. */
  footingAt?(x: number, y: number, moveType: MoveType): number;
  /** The standing destructables that can be a target. */
  readonly destructables: readonly PlacedShape[];
  /** The items in view in the last frame. */
  readonly items: readonly PlacedShape[];
  /** The buildings that it showed as they were last seen. */
  readonly memories: readonly PlacedShape[];
}

export interface Ray {
  readonly origin: vec3;
  readonly direction: vec3;
}

/** How far along the ray it first meets the shape, or Infinity. */
export function distanceToShape({ origin, direction }: Ray, placed: PlacedShape): number {
  const { shape, x, y, z, angle, scale } = placed;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  // The direction is not made a unit vector again, so distances stay those of the world.
  const toModel = (east: number, north: number, up: number): vec3 => [
    (east * cosine + north * sine) / scale[0],
    (north * cosine - east * sine) / scale[1],
    up / scale[2],
  ];
  const ray = {
    origin: toModel(origin[0] - x, origin[1] - y, origin[2] - z),
    direction: toModel(direction[0], direction[1], direction[2]),
  };
  let nearest = distanceToTriangles(ray, shape.triangles);
  for (const ball of shape.balls) nearest = Math.min(nearest, distanceToBall(ray, ball));
  for (const block of shape.blocks) nearest = Math.min(nearest, distanceToBlock(ray, block));
  return nearest;
}

function distanceToBall({ origin, direction }: Ray, { center, radius }: Ball): number {
  const toCenter = vec3.sub([0, 0, 0], center, origin);
  const squaredPace = vec3.squaredLength(direction);
  const closest = vec3.dot(toCenter, direction) / squaredPace;
  const squaredHalfChord = closest ** 2 - (vec3.squaredLength(toCenter) - radius ** 2) / squaredPace;
  return squaredHalfChord >= 0 && closest > 0 ? closest - Math.sqrt(squaredHalfChord) : Infinity;
}

function distanceToBlock({ origin, direction }: Ray, { least, most }: Block): number {
  let enters = 0;
  let leaves = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const toLeast = (least[axis] - origin[axis]) / direction[axis];
    const toMost = (most[axis] - origin[axis]) / direction[axis];
    enters = Math.max(enters, Math.min(toLeast, toMost));
    leaves = Math.min(leaves, Math.max(toLeast, toMost));
  }
  return enters <= leaves ? enters : Infinity;
}

/** Möller and Trumbore's test, from either side. It is spelt out in plain numbers, since it runs for thousands a frame. */
function distanceToTriangles({ origin, direction }: Ray, triangles: Float32Array): number {
  const [rayX, rayY, rayZ] = direction;
  let nearest = Infinity;
  for (let at = 0; at < triangles.length; at += 9) {
    const firstX = triangles[at + 3] - triangles[at];
    const firstY = triangles[at + 4] - triangles[at + 1];
    const firstZ = triangles[at + 5] - triangles[at + 2];
    const secondX = triangles[at + 6] - triangles[at];
    const secondY = triangles[at + 7] - triangles[at + 1];
    const secondZ = triangles[at + 8] - triangles[at + 2];
    const offsetX = origin[0] - triangles[at];
    const offsetY = origin[1] - triangles[at + 1];
    const offsetZ = origin[2] - triangles[at + 2];
    const acrossX = rayY * secondZ - rayZ * secondY;
    const acrossY = rayZ * secondX - rayX * secondZ;
    const acrossZ = rayX * secondY - rayY * secondX;
    const determinant = firstX * acrossX + firstY * acrossY + firstZ * acrossZ;
    const alongFirst = (offsetX * acrossX + offsetY * acrossY + offsetZ * acrossZ) / determinant;
    if (!(alongFirst >= 0 && alongFirst <= 1)) continue;
    const turnedX = offsetY * firstZ - offsetZ * firstY;
    const turnedY = offsetZ * firstX - offsetX * firstZ;
    const turnedZ = offsetX * firstY - offsetY * firstX;
    const alongSecond = (rayX * turnedX + rayY * turnedY + rayZ * turnedZ) / determinant;
    const distance = (secondX * turnedX + secondY * turnedY + secondZ * turnedZ) / determinant;
    if (alongSecond >= 0 && alongFirst + alongSecond <= 1 && distance > 0)
      nearest = Math.min(nearest, distance);
  }
  return nearest;
}
