import type { Random } from "../kit/random.ts";
import { group, normalOf, Shape } from "../kit/shape.ts";
import { frame, ORIGIN, transformPoint } from "../kit/space.ts";
import { heightRange, layCourses } from "./courses.ts";
import type { Design, Mover, Style } from "./design.ts";
import type { Piece } from "./pieces.ts";

type Role =
  | { readonly role: "body" | "foundation" | "scaffold" | "rig" | "rubble" }
  | { readonly role: "course"; readonly tiers: readonly number[]; readonly level: number }
  | { readonly role: "mover"; readonly tiers: readonly number[]; readonly mover: Mover };

export type Part = Piece & Role;

/** A design taken apart into the pieces that its sequences move. */
export interface Structure {
  readonly design: Design;
  readonly parts: readonly Part[];
  /** Half its width at the ground. */
  readonly reach: number;
  /** Of each tier. */
  readonly heights: readonly number[];
}

const GROUND_FLOOR = 40;
/** Just inside the walls that rise round it, so that the two do not flicker. */
const BEDROCK_SCALE = 0.97;

/** The ground shades every wall, and the sun only grazes those that face the player. */
const WALL_LIGHT = 0.24;

function withLightWalls({ faces }: Shape): Shape {
  return new Shape(
    faces.map((face) => ({ ...face, tone: face.tone + WALL_LIGHT * (1 - Math.abs(normalOf(face)[2])) })),
  );
}

function reachOf({ faces }: Shape): number {
  const low = faces.flatMap((face) => face.points).filter(([, , z]) => z < GROUND_FLOOR);
  return Math.max(...low.map(([x, y]) => Math.max(Math.abs(x), Math.abs(y))));
}

export function assemble(design: Design, style: Style, random: Random): Structure {
  const shapes = design.tiers.map((tier) => withLightWalls(tier.shape));
  const reach = reachOf(shapes[0]);
  const heights = shapes.map((shape) => heightRange(shape.faces).high);
  const body: Part = { role: "body", name: "body", pivot: ORIGIN, faces: [] };
  const courses = layCourses(shapes, design.isWild ?? design.gait !== undefined, random).map(
    (course, index): Part => ({
      ...course,
      role: "course",
      name: `course ${index}`,
      parent: body,
      pivot: [0, 0, Math.max(heightRange(course.faces).low, 0)],
    }),
  );
  const movers = [...new Set(design.tiers.flatMap((tier) => tier.movers))].map(
    (mover, index): Part => ({
      role: "mover",
      mover,
      tiers: [...design.tiers.keys()].filter((tier) => design.tiers[tier].movers.includes(mover)),
      name: `mover ${index}`,
      parent: mover.staysOnGround ? undefined : body,
      pivot: mover.pivot,
      faces: mover.shape.at(...mover.pivot).faces,
    }),
  );
  const site = (role: "foundation" | "scaffold" | "rubble", shape: Shape): Part => ({
    role,
    name: role,
    pivot: ORIGIN,
    faces: shape.turn(0, 0, design.yaw ?? 0).faces,
  });
  const scaffoldHeight = Math.min(heights[0] * 0.6, 60 + reach * 0.6);
  const scaffold = site("scaffold", style.scaffold(reach, scaffoldHeight, random));
  const rig = style.rig(reach, scaffoldHeight);
  const pivot = transformPoint(frame(ORIGIN, [0, 0, design.yaw ?? 0]), rig.pivot);
  const bedrock = design.bedrock ? [withLightWalls(design.bedrock).scale(BEDROCK_SCALE)] : [];
  const parts: Part[] = [
    body,
    ...courses,
    ...movers,
    site("foundation", group(style.foundation(reach, random), ...bedrock)),
    scaffold,
    { role: "rig", name: "rig", pivot, faces: rig.shape.at(...pivot).faces, clock: rig },
    site("rubble", style.rubble(reach, random)),
  ];
  return { design, parts, reach, heights };
}

export function isInTier(part: Part, tier: number): boolean {
  return "tiers" in part && part.tiers.includes(tier);
}
