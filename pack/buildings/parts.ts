import type { Swatch } from "../kit/palette.ts";
import { beam, box, loft, lump, plate, post } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { add, around, cross, mix, normalize, subtract, times, type Vector } from "../kit/space.ts";

/** Footings start below the ground, so that they do not float on a slope. */
export const FOOTING = 24;

export function plinth(swatch: Swatch, [x, y, z]: Vector, taper = 0.96): Shape {
  return box(swatch, [x, y, z + FOOTING], taper).at(0, 0, -FOOTING);
}

export function dais(swatch: Swatch, sides: number, height: number, radius: number): Shape {
  return post(swatch, sides, height + FOOTING, radius, radius - 8).at(0, 0, -FOOTING);
}

/** Trodden ground with a ragged edge, which slopes away into the terrain. */
export function patch(swatch: Swatch, height: number, radius: number): Shape {
  const random = new Random(`patch ${radius}`);
  const sides = 14;
  const reaches = Array.from({ length: sides }, () => random.between(0.86, 1));
  return turned(swatch, sides, [-FOOTING, radius], [0, radius], [height, radius - 8], [height, 0])
    .warp(([x, y, z]) => {
      const reach = reaches[Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 1) * sides) % sides];
      return [x * reach, y * reach, z];
    })
    .mottle(random, 0.07);
}

/** A loft from [height, radius] pairs; a swatch colours it from that ring upward. */
export function turned(
  swatch: Swatch,
  sides: number,
  ...rings: readonly (readonly [z: number, radius: number, swatch?: Swatch])[]
): Shape {
  return loft(
    swatch,
    sides,
    rings.map(([z, radius, color]) => ({ z, radius, swatch: color })),
  );
}

/** Copies of a shape round the Z axis, the first `yaw` degrees from the front. */
export function circle(count: number, shape: Shape, yaw = 0): Shape {
  return repeat(count, (_, share) => shape.turn(0, 0, yaw + share * 360));
}

/** Like `circle`, over an arc from one yaw to another, both included. */
export function arc(count: number, shape: Shape, from: number, to: number): Shape {
  return repeat(count, (index) => shape.turn(0, 0, from + ((to - from) * index) / (count - 1)));
}

/** Copies at the four corners of a rectangle. */
export function corners(shape: Shape, x: number, y: number): Shape {
  return group(shape.at(x, y, 0), shape.at(-x, y, 0)).paired();
}

/** Copies spread along Y, `gap` apart. */
export function row(count: number, gap: number, shape: Shape): Shape {
  return repeat(count, (index) => shape.at(0, (index - (count - 1) / 2) * gap, 0));
}

/** A tapering tube from `from` to `to` that bends towards `via`: a tusk, a rib, a root, a bough. */
export function curve(
  swatch: Swatch,
  [from, via, to]: readonly [Vector, Vector, Vector],
  radius: number,
  endRadius = 0,
  sides = 4,
): Shape {
  const across = normalize(cross(subtract(via, from), subtract(to, via)));
  const rings = [0, 0.35, 0.7, 1].map((z) => ({ z, radius: radius + (endRadius - radius) * z ** 1.5 }));
  return loft(swatch, sides, rings).warp(([x, y, share]) => {
    const [first, second] = [mix(from, via, share), mix(via, to, share)];
    const outward = cross(across, normalize(subtract(second, first)));
    return add(mix(first, second, share), add(times(outward, x), times(across, y)));
  });
}

export function spike(swatch: Swatch, from: Vector, to: Vector, radius: number): Shape {
  return beam(swatch, from, to, radius, 0);
}

/** A slab with a pointed top that stands on the origin and faces forward. */
export function archway(swatch: Swatch, width: number, height: number, thickness: number): Shape {
  const shoulder = height - width * 0.36;
  return plate(swatch, thickness, [
    [-width / 2, 0],
    [width / 2, 0],
    [width / 2, shoulder],
    [0, height],
    [-width / 2, shoulder],
  ]).turn(0, 0, 90);
}

export function doorway(surround: Swatch, inside: Swatch, width: number, height: number): Shape {
  return group(archway(surround, width + 16, height + 10, 12), archway(inside, width, height, 16));
}

/** A window or an eye, centred on the origin of a wall that faces forward. */
export function pane(swatch: Swatch, width: number, height: number): Shape {
  return loft(swatch, 4, [
    { z: 0, radius: [height / 2, width / 2] },
    { z: 5, radius: 0 },
  ]).turn(0, 90, 0);
}

/** A cloth that hangs from the origin of a wall that faces forward. */
export function banner(width: number, length: number): Shape {
  return archway("team", width, length, 5).turn(180, 0, 0).toned(0.2);
}

export interface Roofing {
  readonly wall: Swatch;
  /** From the eaves to the ridge. */
  readonly rows: readonly Swatch[];
  readonly ridge: Swatch;
}

/** A pitched roof on the origin, with its gable to the front. */
export function gable({ wall, rows, ridge }: Roofing, [length, width, height]: Vector): Shape {
  const eaves: Vector = [width / 2 + 10, 0, (-20 * height) / width];
  const peak: Vector = [0, 0, height];
  const slope = repeat(rows.length, (index, share) => {
    const [lowX, , lowZ] = mix(eaves, peak, share);
    const [highX, , highZ] = mix(eaves, peak, share + 1 / rows.length);
    const outline = [
      [lowX, lowZ],
      [lowX + 4, lowZ + 9],
      [highX, highZ + 5],
      [highX, highZ - 2],
    ] as const;
    return plate(rows[index], length + 18 + index, outline).toned(index % 2 === 0 ? 0.12 : -0.04);
  });
  const attic = plate(wall, length, [
    [-width / 2, 0],
    [width / 2, 0],
    [0, height],
  ]).topped("darkWood", 0.3);
  const cap = box(ridge, [11, length + 28, 10]).at(0, 0, height);
  return group(attic, circle(2, slope), cap).turn(0, 0, 90);
}

/** A bowl or well, filled nearly to its rim. */
export function basin(swatch: Swatch, filling: Swatch, sides: number, radius: number, height: number): Shape {
  return turned(
    swatch,
    sides,
    [0, radius * 0.82],
    [height, radius],
    [height, radius * 0.8],
    [height * 0.75, radius * 0.76, filling],
  );
}

/** Steps that climb backward to the origin. */
export function stairs(swatch: Swatch, count: number, [depth, width, height]: Vector): Shape {
  return repeat(count, (index, share) =>
    plinth(swatch, [depth * (1 - share), width - index, (height * (index + 1)) / count], 1)
      .at((depth * (1 - share)) / 2, 0, 0)
      .toned(0.08 * index),
  );
}

export function barrel(swatch: Swatch = "wood"): Shape {
  return turned(swatch, 6, [0, 11], [15, 14], [30, 11, "darkWood"]);
}

/** Lies along Y, centred on the origin, with pale cut ends. */
export function log(length: number, radius: number): Shape {
  return beam("bark", [0, -length / 2, 0], [0, length / 2, 0], radius, radius, 5).paint(
    "straw",
    (_, normal) => Math.abs(normal[1]) > 0.9,
  );
}

export function woodpile(length: number, radius = 10): Shape {
  const one = log(length, radius);
  return group(one.at(-radius, 3, radius), one.at(radius * 1.1, -3, radius), one.at(0, 0, radius * 2.7));
}

/** Centred on the origin, facing forward. */
export function skull(size: number, eyes: Swatch = "black"): Shape {
  const eye = group(pane("black", 6.4, 6).scale(0.2, 1, 1), pane(eyes, 3, 3).scale(0.3, 1, 1).at(0.5, 0, 0));
  const cranium = turned("bone", 4, [-10, 4.5], [-3, 6], [0, 8], [6, 8], [10, 5]);
  return group(cranium, eye.at(8, 3.9, 2.6).paired()).scale(size / 20);
}

/** A wheel that faces forward, with teeth or paddles. */
export function cog(swatch: Swatch, teeth: number, radius: number, thickness: number): Shape {
  const tooth = box(swatch, [radius * 0.4, radius * 0.34, thickness - 2]).at(radius, 0, 1);
  const hub = post("darkSteel", 4, thickness + 8, radius * 0.22).at(0, 0, -4);
  return group(post(swatch, teeth, thickness, radius * 0.86), circle(teeth, tooth), hub)
    .at(0, 0, -thickness / 2)
    .turn(0, 90, 0);
}

/** Rocks of the given swatches, strewn within `reach`. */
export function strewn(swatches: readonly Swatch[], count: number, reach: number, random: Random): Shape {
  return repeat(count, (index, share) =>
    lump(swatches[index % swatches.length], reach * (0.36 - 0.22 * share), random, 4)
      .scale(1, 1, 0.62)
      .at(...around(index * 0.382, reach * 0.85 * Math.sqrt(share), 4)),
  ).mottle(random, 0.1);
}
