import type { Random } from "../kit/random.ts";
import type { Face, Shape } from "../kit/shape.ts";
import { cross, lengthOf, subtract } from "../kit/space.ts";
import { weather } from "./weathering.ts";

/** A building goes up, and comes down, in this many layers. */
export const COURSES = 4;
/** How many bricks and shingles are picked out on the first tier, and on what each later one adds. */
const FIRST_WEATHERING = 100;
const LATER_WEATHERING = 40;

/** Whole solids that appear in the same tiers and go up at the same time. */
export interface Course {
  readonly tiers: readonly number[];
  readonly level: number;
  readonly faces: Face[];
}

interface Solid {
  readonly faces: readonly Face[];
  readonly tiers: number[];
  readonly order: number;
  readonly bulk: number;
}

/** Primitives are closed and their faces are listed together, so one ends where all its edges are paired. */
export function splitSolids({ faces }: Shape): Face[][] {
  const solids: Face[][] = [];
  const openEdges = new Set<string>();
  for (const face of faces) {
    if (openEdges.size === 0) solids.push([]);
    solids[solids.length - 1].push(face);
    const corners = face.points.map((point) => point.join());
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      if (!openEdges.delete(`${to} ${from}`)) openEdges.add(`${from} ${to}`);
    }
  }
  return solids;
}

export function heightRange(faces: readonly Face[]): { low: number; high: number } {
  const heights = faces.flatMap((face) => face.points.map((point) => point[2]));
  return { low: Math.min(...heights), high: Math.max(...heights) };
}

/** Mostly its foot, so that a wall goes up before its windows and its roof. */
function buildingOrder(faces: readonly Face[]): number {
  const { low, high } = heightRange(faces);
  return low + 0.1 * (high - low);
}

function bulkOf(faces: readonly Face[]): number {
  const spans = faces.map(({ points: [a, b, c] }) => lengthOf(cross(subtract(b, a), subtract(c, a))));
  return Math.sqrt(spans.reduce((sum, span) => sum + span));
}

/** Sorts the solids that each tier adds into courses of about equal bulk. */
export function layCourses(tiers: readonly Shape[], isWild: boolean, random: Random): Course[] {
  const solids = new Map<string, Solid>();
  for (const [tier, shape] of tiers.entries()) {
    for (const faces of splitSolids(shape)) {
      const key = faces.map((face) => face.swatch + face.points.join()).join();
      const solid = solids.get(key) ?? { faces, tiers: [], order: buildingOrder(faces), bulk: bulkOf(faces) };
      solid.tiers.push(tier);
      solids.set(key, solid);
    }
  }
  const courses = new Map<string, Course>();
  for (const tier of tiers.keys()) {
    const added = [...solids.values()].filter((solid) => solid.tiers[0] === tier);
    const total = added.reduce((sum, solid) => sum + solid.bulk, 0);
    let laid = 0;
    added.sort((a, b) => a.order - b.order);
    const scene = [...solids.values()].filter((solid) => solid.tiers.includes(tier));
    const [own, all] = [added, scene].map((list) => list.map(({ faces }) => faces));
    const most = tier === 0 ? FIRST_WEATHERING : LATER_WEATHERING;
    const pieces = weather(own, all, isWild ? 0 : most, random);
    for (const [index, solid] of added.entries()) {
      const level = Math.floor((COURSES * laid) / total);
      const key = `${solid.tiers} ${level}`;
      const course = courses.get(key) ?? { tiers: solid.tiers, level, faces: [] };
      course.faces.push(...solid.faces, ...pieces[index]);
      courses.set(key, course);
      laid += solid.bulk;
    }
  }
  return [...courses.values()];
}
