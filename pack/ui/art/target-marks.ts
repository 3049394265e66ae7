// The signs that a player puts over units. They differ in shape as well as in colour.
import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { cloth } from "../paint/materials.ts";
import { box, circle, grown, minus, polygon, type Shape, star, stroke, union } from "../paint/shapes.ts";
import { paintBareEmblem } from "./emblems.ts";
import { BLACK } from "./themes.ts";

const bar = (x: number, y: number) =>
  stroke(
    [
      [-x, -y],
      [x, y],
    ],
    3,
  );

const MARKS: readonly (readonly [Shape, color: number])[] = [
  [union(bar(8, 8), bar(8, -8)), 0xff3a2a],
  [star(0, -0.5, 5, 12.5, 5.5), 0xffdc3a],
  [minus(circle(0, 0, 11), circle(0, 0, 5)), 0xff9a2a],
  [
    polygon([
      [0, 12],
      [-9, 0],
      [0, -12],
      [9, 0],
    ]),
    0xd060ff,
  ],
  [
    polygon([
      [-11, 9],
      [0, -11],
      [11, 9],
    ]),
    0x4ae04a,
  ],
  [minus(circle(0, 0, 11), circle(5.5, 3.5, 8.5)), 0xdfeaf5],
  [box(-9, -9, 9, 9, 1.5), 0x3aa0ff],
  [union(bar(9, 0), bar(0, 9)), 0x40f0d8],
];

export function paintTargetMarks(): Picture[] {
  return MARKS.map(([shape, tint]) =>
    paintBareEmblem({
      tint,
      draw(lay) {
        lay(grown(shape, 1.2), BLACK, 0, 0.3);
        lay(shape, cloth(tint), 1, 1.2);
      },
    }),
  );
}
