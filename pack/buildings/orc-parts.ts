import type { Swatch } from "../kit/palette.ts";
import { beam, box, loft, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import type { Mover } from "./design.ts";
import { swinger } from "./movers.ts";
import { arc, archway, banner, circle, curve, FOOTING, skull, spike, turned } from "./parts.ts";

export function stake(height: number, radius = 9): Shape {
  return turned("bark", 4, [-FOOTING, radius], [height - radius * 2.2, radius, "straw"], [height, 0]);
}

/** Sharpened logs that lean outward, over an arc of yaws. */
export function palisade(count: number, radius: number, height: number, from: number, to: number): Shape {
  return repeat(count, (index) =>
    stake(height * (index % 2 === 0 ? 1 : 0.82), 11)
      .turn(0, 10, 0)
      .at(radius, 0, 0)
      .turn(0, 0, from + ((to - from) * index) / (count - 1)),
  );
}

/** It rises from the origin, bows to the left and curls back. */
export function tusk(height: number, radius = height / 10): Shape {
  return curve(
    "bone",
    [
      [0, 0, -6],
      [height * 0.1, height * 0.42, height * 0.55],
      [height * 0.2, -height * 0.12, height],
    ],
    radius,
  );
}

/** Hides over poles that cross at the smoke hole, on the origin. */
export function hideRoof(sides: number, radius: number, height: number, hide: Swatch = "hide"): Shape {
  const cone = turned(
    hide,
    sides,
    [0, radius],
    [height * 0.36, radius * 0.58, "team"],
    [height * 0.62, radius * 0.34, "leather"],
    [height, radius * 0.13, "black"],
  );
  const corner = radius / Math.cos(Math.PI / sides);
  const pole = beam(
    "darkWood",
    [corner * 1.08, 0, -8],
    [corner * 0.06, 0, height * 0.92],
    3 + radius / 60,
    3,
    3,
  );
  const tip = spike(
    "wood",
    [corner * 0.1, 0, height * 0.85],
    [corner * 0.24, 0, height * 1.32],
    3 + radius / 60,
  );
  const patched = cone.paint(
    hide === "hide" ? "tawny" : "teal",
    ([x, y, z]) => z < height * 0.3 && Math.sin(Math.atan2(y, x) * 4 + 1) > 0.2,
  );
  return group(patched, circle(sides, pole, 180 / sides), circle(4, tip, 45));
}

export function logWall(sides: number, radius: number, height: number): Shape {
  return turned(
    "darkStone",
    sides,
    [-FOOTING, radius * 1.14],
    [height * 0.22, radius * 1.04, "bark"],
    [height * 0.6, radius, "wood"],
    [height, radius * 0.96],
  );
}

/** A barrel vault of hides on log hoops, with its end to the front. */
export function longhouse([length, width, height]: Vector): Shape {
  const vault = (z: number, swell: number) => ({ z, radius: [height * swell, (width / 2) * swell] }) as const;
  const lying = (shape: Shape): Shape =>
    shape.turn(0, 90, 0).warp(([x, y, z]) => [x, y, z < 0 ? z * 0.2 : z]);
  const half = length / 2;
  const skin = loft("hide", 10, [
    vault(-half, 0.88),
    { ...vault(-half * 0.3, 1), swatch: "team" },
    { ...vault(half * 0.3, 1), swatch: "tawny" },
    { ...vault(half, 0.88), swatch: "bark" },
  ]);
  const hoops = [-0.95, -0.3, 0.3, 0.95].map((along) => {
    const swell = Math.abs(along) > 0.5 ? 0.95 : 1.05;
    const hoop = loft("darkWood", 10, [vault(half * along - 6, swell), vault(half * along + 6, swell)]);
    return group(
      lying(hoop),
      spike("bone", [half * along, 0, height * swell - 4], [half * along * 1.15, 0, height + 44], 8),
    );
  });
  return group(
    lying(skin).paint("bark", ([, , z]) => z < height * 0.3),
    ...hoops,
  );
}

export function hornedSkull(size: number): Shape {
  const horn = curve(
    "bone",
    [
      [0, 6, 5],
      [0, 24, 4],
      [4, 22, 24],
    ],
    3.6,
    0,
    3,
  ).scale(size / 20);
  return group(skull(size), horn.paired());
}

/** A porch between tusks, on the origin of a wall that faces forward. */
export function tuskGate(width: number, height: number): Shape {
  return group(
    archway("darkWood", width + 22, height + 14, 40),
    archway("black", width, height, 44),
    tusk(height * 1.5)
      .at(22, width / 2 + 14, 0)
      .paired(),
    hornedSkull(width * 0.48)
      .turn(0, -24, 0)
      .at(18, 0, height + 18),
  );
}

export function ironSpikes(count: number, radius: number, length: number): Shape {
  return circle(
    count,
    spike("steel", [radius - 6, 0, 0], [radius + length, 0, length * 0.55], 8),
    180 / count,
  );
}

export function warDrum(radius: number): Shape {
  return turned(
    "team",
    7,
    [0, radius * 0.7],
    [radius * 0.8, radius, "leather"],
    [radius * 1.15, radius * 0.95, "linen"],
  );
}

/** A cloth on a cross-tree, which twists in the wind. */
export function warBanner(foot: Vector, height: number): Mover {
  const crossTree = box("darkWood", [5, 50, 5]).at(0, 0, height - 16);
  const cloth = banner(38, 56)
    .turn(0, -22, 0)
    .at(5, 0, height - 14);
  const head = arc(2, spike("bone", [0, 0, height - 8], [12, 0, height + 20], 5), 90, 270);
  return swinger(foot, group(post("darkWood", 4, height, 3.5), crossTree, cloth, head), [0, 0, 26]);
}
