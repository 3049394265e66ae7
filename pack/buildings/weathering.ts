// Picks out a few bricks, flagstones, shingles and planks on large faces, which is all the texture that a building has.
import type { Swatch } from "../kit/palette.ts";
import type { Random } from "../kit/random.ts";
import { type Face, normalOf } from "../kit/shape.ts";
import { add, centerOf, cross, dot, normalize, subtract, times, type Vector } from "../kit/space.ts";

/** The width and height of one piece. */
type Bond = readonly [number, number];

const BRICK: Bond = [21, 11];
const FLAGSTONE: Bond = [30, 22];
const SHINGLE: Bond = [15, 15];
const PLANK: Bond = [8, 34];
const THATCH: Bond = [7, 17];
const PATCH: Bond = [22, 18];

const BONDS: Partial<Record<Swatch, Bond>> = {
  stone: BRICK,
  paleStone: BRICK,
  darkStone: BRICK,
  graveStone: BRICK,
  moonstone: BRICK,
  obsidian: BRICK,
  slate: SHINGLE,
  roof: SHINGLE,
  teal: SHINGLE,
  purple: SHINGLE,
  verdigris: SHINGLE,
  darkSteel: SHINGLE,
  wood: PLANK,
  straw: THATCH,
  hide: PATCH,
  tawny: PATCH,
};

/** How far a piece stands proud of its face, and the share of its place that it fills. */
const RELIEF = 0.8;
const FILL = 0.88;
const LEVEL = 0.95;
/** The camera looks from the front and from above. */
const TOWARDS_CAMERA: Vector = [0.56, 0, 0.83];
const TONES = [-0.34, -0.22, 0.26, 0.38];
const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

function isOnFace({ points }: Face, normal: Vector, point: Vector): boolean {
  return points.every((from, index) => {
    const edge = subtract(points[(index + 1) % points.length], from);
    return dot(cross(edge, subtract(point, from)), normal) > 0;
  });
}

/** Every place on a flat face where a whole piece fits, in courses that break joint. */
function placesOn(face: Face, random: Random): Face[] {
  const normal = normalOf(face);
  const center = centerOf(face.points);
  const wallBond = BONDS[face.swatch];
  const isFlat = face.points.every((point) => Math.abs(dot(subtract(point, center), normal)) < RELIEF / 4);
  if (!wallBond || !isFlat || dot(normal, TOWARDS_CAMERA) < -0.1) return [];
  const isFloor = normal[2] > LEVEL;
  const [width, height] = isFloor && wallBond === BRICK ? FLAGSTONE : wallBond;
  const across = normalize(cross(isFloor ? [-1, 0, 0] : [0, 0, 1], normal));
  const up = cross(normal, across);
  const reachAlong = (axis: Vector, step: number): number =>
    Math.floor(Math.max(...face.points.map((point) => Math.abs(dot(subtract(point, center), axis)))) / step);
  const [columns, rows] = [reachAlong(across, width), reachAlong(up, height)];
  const middle = add(center, times(normal, RELIEF));
  const places: Face[] = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns - (row % 2) / 2; column <= columns; column++) {
      const points = CORNERS.map(([x, y]) =>
        add(middle, add(times(across, (column + x * FILL) * width), times(up, (row + y * FILL) * height))),
      );
      if (points.every((point) => point[2] > 0 && isOnFace(face, normal, point)))
        places.push({ points, swatch: face.swatch, tone: face.tone + random.pick(TONES) });
    }
  }
  return places;
}

/** True of a convex solid. Of another it misses some points, which only wastes a piece. */
function holder(solid: readonly Face[]): (point: Vector) => boolean {
  const planes = solid.map((face) => ({ normal: normalOf(face), through: face.points[0] }));
  return (point) => planes.every(({ normal, through }) => dot(subtract(point, through), normal) < 0);
}

/** For each of `solids`, its share of at most `most` pieces. None is buried in a solid of `scene`. */
export function weather(
  solids: readonly (readonly Face[])[],
  scene: readonly (readonly Face[])[],
  most: number,
  random: Random,
): Face[][] {
  const holders = scene.map(holder);
  const places = solids.flatMap((faces, solid) =>
    faces.flatMap((face) => placesOn(face, random)).map((piece) => ({ solid, piece, lot: random.next() })),
  );
  const chosen: Face[][] = solids.map(() => []);
  let left = most;
  for (const { solid, piece, lot } of places.sort((first, second) => first.lot - second.lot)) {
    // More than half, and the pieces would be the wall.
    if (left === 0 || lot > 0.5) break;
    const center = centerOf(piece.points);
    if (holders.some((holds) => holds(center))) continue;
    chosen[solid].push(piece);
    left--;
  }
  return chosen;
}
