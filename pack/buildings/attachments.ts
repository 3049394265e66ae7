// Where fires and spells sit on a building. The places move with its tier.
import type { AttachmentPoint } from "../formats/mdx-nodes.ts";
import type { Face } from "../kit/shape.ts";
import { around, ORIGIN, subtract, type Vector } from "../kit/space.ts";
import { tierOf } from "./sequences.ts";
import type { Structure } from "./structure.ts";

/** In turns from the front, and in shares of the building's reach. The first are the best seen. */
const SPRITES: Readonly<Record<string, readonly [turns: number, out: number]>> = {
  First: [0.06, 0.3],
  Second: [0.76, 0.55],
  Third: [0.5, 0.35],
  Fourth: [0.27, 0.55],
  Fifth: [0.9, 0.65],
  Sixth: [0.62, 0.6],
};
const HEADROOM = 30;

/** The height of the highest face over a point. */
function roofAbove(faces: readonly Face[], [x, y]: Vector): number {
  let highest = 0;
  for (const { points } of faces) {
    for (let last = 2; last < points.length; last++) {
      const [a, b, c] = [points[0], points[last - 1], points[last]];
      const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
      const second = ((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area;
      const third = ((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area;
      if (area > 0 && second >= 0 && third >= 0 && second + third <= 1)
        highest = Math.max(highest, a[2] + second * (b[2] - a[2]) + third * (c[2] - a[2]));
    }
  }
  return highest;
}

export function buildingAttachments({ design, reach, heights }: Structure): AttachmentPoint[] {
  const byTier = (name: string, placeIn: (tier: number) => Vector): AttachmentPoint => {
    const places = design.tiers.map((_, tier) => placeIn(tier));
    const shiftIn = (sequence: string): Vector => subtract(places[tierOf(sequence)], places[0]);
    return { name, bone: "body", at: places[0], shiftIn: places.length > 1 ? shiftIn : undefined };
  };
  const onRoof = (name: string, spot: Vector): AttachmentPoint =>
    byTier(name, (tier) => [spot[0], spot[1], roofAbove(design.tiers[tier].shape.faces, spot)]);
  return [
    { name: "Origin", at: ORIGIN },
    byTier("Overhead", (tier) => [0, 0, heights[tier] + HEADROOM]),
    byTier("Head", (tier) => [0, 0, heights[tier] * 0.85]),
    byTier("Chest", (tier) => [0, 0, heights[tier] * 0.5]),
    ...Object.entries(SPRITES).map(([ordinal, [turns, out]]) =>
      onRoof(`Sprite ${ordinal}`, around(turns, out * reach)),
    ),
  ];
}
