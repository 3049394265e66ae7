// The resources, and the kinds of attack, armour and attribute. Each fits a square from -14 to 14.
import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { type Material, metal, weathered } from "../paint/materials.ts";
import type { Lay } from "../paint/relief.ts";
import {
  box,
  circle,
  curve,
  grown,
  leaf,
  minus,
  mirrored,
  polygon,
  rim,
  star,
  stroke,
  union,
} from "../paint/shapes.ts";
import { BLACK, BONE, GOLD, IRON, SHIELD, STEEL } from "./themes.ts";
import { dimmed, paintPiece } from "./widgets.ts";

export interface Emblem {
  /** Of the light behind it, on a tile. */
  readonly tint: number;
  draw(lay: Lay): void;
}

const WOOD = weathered(0x8a5a30, 1.4);
const CUT_WOOD = weathered(0xe0b877);
const LEATHER = weathered(0x94602f, 1.2, 0.2);
const STONE = weathered(0x9a9ca2, 1.3);
const CROWN = polygon([
  [-8, -6],
  [8, -6],
  [11, 7],
  [4.5, 1],
  [0, 10],
  [-4.5, 1],
  [-11, 7],
]);

function shield(lay: Lay, edge: Material, face: Material): void {
  lay(grown(SHIELD, 1), edge, 0, 1.6);
  lay(grown(SHIELD, -1), face, 0.6, 4);
}

function sword(lay: Lay, blade: Material): void {
  lay(
    polygon([
      [-6.5, -3.5],
      [7.5, 10.5],
      [12, 12],
      [10.5, 7.5],
      [-3.5, -6.5],
    ]),
    blade,
    0,
    2.2,
  );
  lay(
    stroke(
      [
        [-5, -5],
        [-10, -10],
      ],
      1.4,
    ),
    LEATHER,
    0.5,
    1.4,
  );
  lay(stroke(curve([-8.5, 0], [-6.5, -6.5], [0, -8.5]), 1.4), GOLD, 2, 1.4);
  lay(circle(-10.6, -10.6, 2), GOLD, 1.5, 2);
}

function flame(scale: number) {
  const spots = [
    ...curve([0, -12], [13, -10], [7.5, 5]),
    ...curve([5, 1], [5, 8], [-1, 13]),
    ...curve([-1, 13], [0, 6], [-4.5, 1]),
    ...curve([-7, 5], [-13, -10], [0, -12]),
  ];
  return polygon(spots.map(([x, y]) => [x * scale, (y + 10) * scale - 10]));
}

export const EMBLEMS = {
  gold: {
    tint: 0x8a6a1c,
    draw(lay) {
      for (const [at, [x, y]] of [
        [-5, 4.5],
        [6, 2],
        [-1.5, -5],
      ].entries()) {
        lay(circle(x, y, 8), metal(0xf2bd3a), at * 2, 1.5);
        lay(circle(x, y, 5.6), metal(0xe0a526), at * 2 + 1, -0.7);
        lay(star(x, y, 4, 4, 1.6), metal(0xffd862), at * 2 + 0.6, 1.2);
      }
    },
  },
  lumber: {
    tint: 0x3f6a2a,
    draw(lay) {
      for (const [at, [x, y]] of [
        [2, -8],
        [-8.5, -7],
        [-3.5, 1.5],
      ].entries()) {
        lay(
          stroke(
            [
              [x, y],
              [x + 8, y + 6],
            ],
            5.2,
            4.4,
          ),
          WOOD,
          at * 1.5,
          4,
        );
        lay(circle(x, y, 4.4), CUT_WOOD, at * 1.5 + 3.5, 0.6);
        lay(rim(circle(x, y, 1.8), 0.7), WOOD, at * 1.5 + 3.8, 0.3);
      }
    },
  },
  food: {
    tint: 0x7a4a22,
    draw(lay) {
      lay(
        union(
          stroke(
            [
              [0, 0],
              [-9, -9],
            ],
            1.9,
          ),
          union(circle(-11, -8, 2.5), circle(-8, -11, 2.5)),
        ),
        BONE,
        0,
        2,
      );
      lay(
        stroke(
          [
            [-2.5, -2.5],
            [5, 5],
          ],
          3.6,
          8.2,
        ),
        weathered(0xbf5a2a, 1.3, 0.45),
        1,
        6,
      );
    },
  },
  mana: {
    tint: 0x24469a,
    draw: (lay) =>
      lay(
        stroke(
          [
            [0, -4.5],
            [0, 12],
          ],
          8.4,
          0.4,
        ),
        metal(0x4c8cff),
        0,
        7,
      ),
  },
  sword: { tint: 0x7a2a20, draw: (lay) => sword(lay, STEEL) },
  arrow: {
    tint: 0x2f6a34,
    draw(lay) {
      for (const [x, y] of [
        [-12.5, -7],
        [-7, -12.5],
      ])
        lay(leaf([x, y], [-2.5, -2.5], 4), weathered(0xd9483a), 0, 1.5);
      lay(
        stroke(
          [
            [-10.5, -10.5],
            [6, 6],
          ],
          1,
        ),
        CUT_WOOD,
        1.5,
        1,
      );
      lay(
        polygon([
          [12.5, 12.5],
          [1, 8],
          [5.2, 5.2],
          [8, 1],
        ]),
        STEEL,
        2,
        2.5,
      );
    },
  },
  shot: {
    tint: 0x8a5220,
    draw(lay) {
      lay(star(2, -2, 9, 12.5, 8), { color: 0xf08a28 }, 0, 1);
      for (const offset of [-4, 0, 4])
        lay(
          stroke(
            [
              [offset, offset],
              [offset - 9, offset + 9],
            ],
            1.6,
            0.2,
          ),
          BONE,
          1,
          1,
        );
      lay(circle(2, -2, 7.4), metal(0x55565e), 2, 7);
    },
  },
  sparks: {
    tint: 0x44308f,
    draw(lay) {
      lay(star(-1, -1, 4, 12.5, 3.4), metal(0x9ec8ff), 0, 3);
      for (const [x, y, size] of [
        [8, 8, 4.6],
        [-9, 8.5, 3],
        [8.5, -9, 3],
      ])
        lay(star(x, y, 4, size, size / 3), metal(0xf0d0ff), 0, 1);
    },
  },
  flame: {
    tint: 0x23601f,
    draw(lay) {
      lay(flame(1), metal(0x52c832), 0, 4);
      lay(flame(0.55), { color: 0xe6ff8a }, 3.4, 2);
    },
  },
  royalSword: {
    tint: 0x70408a,
    draw(lay) {
      lay(star(0, 0, 8, 12, 5), metal(0x8f5fb8), -2, 2);
      sword(lay, metal(0xf2cf6a));
    },
  },
  buckler: {
    tint: 0x4a5a30,
    draw(lay) {
      lay(circle(0, 0, 11), IRON, 0, 1.5);
      lay(circle(0, 0, 9.2), WOOD, 0.6, 3);
      lay(circle(0, 0, 3.4), STEEL, 3, 3);
    },
  },
  hideShield: {
    tint: 0x2f5a5a,
    draw(lay) {
      shield(lay, STEEL, LEATHER);
      for (const [x, y] of [
        [0, 5],
        [4, 1],
        [0, -4],
      ])
        lay(mirrored(circle(x, y, 1.2)), STEEL, 4, 1.2);
    },
  },
  steelShield: {
    tint: 0x2c4478,
    draw(lay) {
      shield(lay, IRON, STEEL);
      lay(union(box(-1.3, -9.5, 1.3, 9), box(-7.6, 1.4, 7.6, 4)), metal(0x3a62c0), 4, 0.8);
    },
  },
  tower: {
    tint: 0x4f4a44,
    draw(lay) {
      lay(
        polygon([
          [-8.5, -12],
          [8.5, -12],
          [6.5, 5],
          [-6.5, 5],
        ]),
        STONE,
        0,
        3,
      );
      lay(minus(box(-9.5, 4, 9.5, 12, 0.5), mirrored(box(2, 8.4, 5.4, 13))), STONE, 2.5, 1.2);
      lay(box(-2.8, -15, 2.8, -3.5, 2.8), BLACK, 1, -1);
    },
  },
  royalShield: {
    tint: 0x70408a,
    draw(lay) {
      shield(lay, GOLD, weathered(0x5a2a80, 0.5, 0.3));
      lay(
        polygon([
          [-4.5, -3],
          [4.5, -3],
          [6, 5],
          [2.4, 1.5],
          [0, 6.5],
          [-2.4, 1.5],
          [-6, 5],
        ]),
        GOLD,
        4,
        1.2,
      );
    },
  },
  halo: {
    tint: 0x9a8a40,
    draw(lay) {
      lay(star(0, 0, 12, 13, 8), metal(0xfff0b0), -1, 2);
      lay(grown(CROWN, -0.6), GOLD, 2, 2);
    },
  },
  tunic: {
    tint: 0x5a4a3a,
    draw(lay) {
      const half = polygon([
        [-3, -11],
        [7, -11],
        [6, 3],
        [10, 0.5],
        [12.5, 5],
        [6, 10.5],
        [-3, 10.5],
      ]);
      lay(minus(mirrored(half), circle(0, 11.5, 4)), weathered(0xcdbb96), 0, 3);
      lay(box(-6.6, -5, 6.6, -2.6), LEATHER, 2.8, 0.8);
    },
  },
  hammer: {
    tint: 0x9a2a1c,
    draw(lay) {
      lay(
        stroke(
          [
            [-10.5, -10.5],
            [7, 7],
          ],
          1.6,
        ),
        WOOD,
        0,
        1.6,
      );
      lay(
        polygon([
          [-5.5, 6.5],
          [0.5, 12.5],
          [12.5, 0.5],
          [6.5, -5.5],
        ]),
        STEEL,
        1.5,
        2,
      );
      lay(
        stroke(
          [
            [0.8, 0.8],
            [6.2, 6.2],
          ],
          1.5,
        ),
        GOLD,
        3.4,
        1,
      );
    },
  },
  feather: {
    tint: 0x23803a,
    draw(lay) {
      lay(
        minus(
          leaf([-7, -7], [12, 12], 10),
          stroke(
            [
              [3, 1],
              [10, 1.5],
            ],
            0.1,
            1.1,
          ),
        ),
        weathered(0xd8f0d0, 0.6, 0.3),
        0,
        4,
      );
      lay(
        stroke(
          [
            [-11.5, -11.5],
            [8, 8],
          ],
          0.9,
          0.3,
        ),
        GOLD,
        3.4,
        0.8,
      );
    },
  },
  book: {
    tint: 0x2450a8,
    draw(lay) {
      lay(box(-12.5, -9.5, 12.5, 7, 1), weathered(0x7a2f24), 0, 1);
      const page = polygon([
        ...curve([0.2, 7], [5, 11], [11, 8.5]),
        ...curve([11, -7], [5, -4.5], [0.2, -8.5]),
      ]);
      lay(mirrored(page), BONE, 1.2, 2);
      for (const y of [4.5, 1.2, -2.1])
        lay(
          mirrored(
            stroke(
              [
                [3, y],
                [8.5, y + 0.6],
              ],
              0.45,
            ),
          ),
          metal(0x2c58b8),
          3,
          0.3,
        );
    },
  },
} satisfies Record<string, Emblem>;

export function paintBareEmblem(emblem: Emblem): Picture {
  return paintPiece((relief) => emblem.draw(relief.at(0, 0, 1.05, 2)), 0.8);
}

/** On a framed tile; `badge` adds the corner box in which an upgrade's level is written. */
export function paintEmblemTile(emblem: Emblem, badge: boolean): Picture {
  return paintPiece((relief) => {
    const tile = box(-13.4, -13.4, 13.4, 13.4, 1.5);
    relief.lay(tile, { color: dimmed(emblem.tint, 0.6) }, 0, 0.1).lay(rim(tile, 1.3), GOLD, 2, 0.7);
    emblem.draw(relief.at(0, 0, 0.9, 2));
    const corner = box(3, -14, 14, -4, 1);
    if (badge) relief.lay(corner, BLACK, 8, 0.1).lay(rim(corner, 0.9), GOLD, 8, 0.5);
  });
}
