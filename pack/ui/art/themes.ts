import { bark, cloth, type Material, masonry, metal, planks, weathered } from "../paint/materials.ts";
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

/** What one race builds with. Its ornaments are drawn about their own origin. */
export interface Theme {
  /** As the skin file and the stock paths spell it. */
  readonly race: string;
  readonly wall: Material;
  /** Copings and posts. */
  readonly beam: Material;
  readonly trim: Material;
  readonly banner: Material;
  /** The floor of an opening, and the ground of dialogs and buttons. */
  readonly well: number;
  readonly panel: number;
  readonly button: number;
  readonly jewel: number;
  /** Stands on top of a wall, 16 wide and up to 13 high. `count` varies it. */
  crest(lay: Lay, count: number): void;
  /** Fits a circle of radius 12. */
  emblem(lay: Lay): void;
}

export const GOLD = metal(0xd2a548);
export const STEEL = metal(0xb4bec9);
export const IRON = metal(0x77736f);
export const BONE = weathered(0xd2c6a4, 0.7, 0.3);
export const BLACK: Material = { color: 0x0b0a0c };
const SILVER = metal(0xa9c2cc);
const PALE_STONE = weathered(0x8e939b);
const OLD_BONE = weathered(0xa49d88, 1, 0.35);
const LEAVES = [0x2f7a55, 0x3f9160, 0x276467].map((color) => weathered(color, 1, 0.3));

export const SHIELD = mirrored(
  polygon([[-1, 11], [0, 11], [9, 8.5], ...curve([9, 1], [8, -7.5], [0, -12]), [-1, -12], [-9, 0]]),
);

const HUMAN: Theme = {
  race: "Human",
  wall: masonry(0x666c77, 32, 16),
  beam: PALE_STONE,
  trim: GOLD,
  banner: cloth(0x1f3f8f),
  well: 0x0e1119,
  panel: 0x171d2c,
  button: 0x1f3570,
  jewel: 0x3f8cff,
  crest(lay) {
    lay(box(-5, -2, 5, 7, 0.6), weathered(0x767c86), 0, 1.4);
    lay(box(-6, 6, 6, 9, 0.6), PALE_STONE, 1.5, 1.2);
  },
  emblem(lay) {
    lay(SHIELD, GOLD, 0, 1.5);
    lay(grown(SHIELD, -1.7), weathered(0x2a50ae, 0.6, 0.3), 0.6, 2);
    lay(star(0, 0.8, 4, 7.4, 2.2), GOLD, 2.4, 2);
  },
};

const ORC: Theme = {
  race: "Orc",
  wall: planks(0x65432a),
  beam: weathered(0x4f4a48, 1.4, 0.6),
  trim: metal(0xa9794a),
  banner: cloth(0x8c1f17),
  well: 0x140e0b,
  panel: 0x241712,
  button: 0x6b2015,
  jewel: 0xff6a22,
  crest(lay, count) {
    const lean = count % 2 === 0 ? 1 : -1;
    if (count % 3 === 0) lay(stroke(curve([0, -2], [-lean, 7], [4 * lean, 12.5]), 3.4, 0.3), BONE, 0, 3);
    else
      lay(
        polygon([
          [-4, -2],
          [-3.6, 3],
          [0.5 * lean, 10],
          [3.6, 3],
          [4, -2],
        ]),
        weathered(0x7d5836, 1.5),
        0,
        3,
      );
    lay(box(-4.4, 0.5, 4.4, 2.6, 1), weathered(0x5d1d15), 2.6, 1);
  },
  emblem(lay) {
    lay(mirrored(stroke(curve([4, -6], [14, -3], [9, 11]), 2.8, 0.3)), BONE, 0, 2.5);
    lay(circle(0, -1, 8.2), IRON, 2, 1.5);
    lay(circle(0, -1, 6.4), weathered(0x99261a), 2.4, 1.5);
    for (const x of [-3, 0, 3]) lay(leaf([x - 1.6, -5.4], [x + 1.6, 3.4], 1.6), BONE, 3.8, 0.8);
  },
};

const UNDEAD: Theme = {
  race: "Undead",
  wall: masonry(0x3f3d4e, 16, 32),
  beam: weathered(0x2f3a40, 1.2, 0.5),
  trim: { ...OLD_BONE, pattern: undefined, gloss: 0.6 },
  banner: cloth(0x45205f),
  well: 0x0b0e0f,
  panel: 0x18151f,
  button: 0x3a2154,
  jewel: 0x4dff9a,
  crest(lay, count) {
    const top = count % 2 === 0 ? 13 : 8;
    const spire = polygon([[-1, -2], ...curve([5.5, -2], [1.2, 2], [0, top]), [-5, -2]]);
    lay(mirrored(spire), weathered(0x565c6b, 1, 0.6), 0, 2.5);
    lay(
      stroke(
        [
          [8, -1],
          [8, 3.5],
        ],
        1.3,
        0.2,
      ),
      OLD_BONE,
      0,
      1,
    );
  },
  emblem(lay) {
    lay(mirrored(stroke(curve([5, 5], [13, 4], [10.5, 12]), 2, 0.2)), weathered(0x565c6b, 1, 0.6), 0, 2);
    lay(union(circle(0, 2, 7.8), box(-4.4, -10, 4.4, 0, 2)), OLD_BONE, 1, 4);
    lay(mirrored(leaf([0.9, -0.6], [6.2, 2.2], 4)), BLACK, 2.5, -1);
    lay(mirrored(circle(3.4, 0.7, 1)), metal(0x4dff9a), 3.5, 0.6);
    lay(
      polygon([
        [0, -2],
        [1.2, -4.8],
        [-1.2, -4.8],
      ]),
      BLACK,
      3,
      -1,
    );
    for (const x of [-2.2, 0, 2.2])
      lay(
        stroke(
          [
            [x, -7],
            [x, -9.6],
          ],
          0.35,
        ),
        BLACK,
        3,
        -0.5,
      );
  },
};

const NIGHT_ELF: Theme = {
  race: "NightElf",
  wall: bark(0x4d3d47),
  beam: weathered(0x6a5348, 1.5, 0.2),
  trim: SILVER,
  banner: cloth(0x1b5660),
  well: 0x0a1114,
  panel: 0x111e24,
  button: 0x174a52,
  jewel: 0x66e0ff,
  crest(lay, count) {
    for (let at = 0; at < 4; at++) {
      const angle = (at - 1.5) * 0.68 + 0.35 * Math.sin(count * 2.4);
      const reach = 10.5 + 2 * Math.sin(count * 1.7 + at * 2);
      const tip = [Math.sin(angle) * reach * 1.15, Math.cos(angle) * reach] as const;
      lay(leaf([0, -1], tip, 4.6), LEAVES[(count + at) % LEAVES.length], (at % 2) * 1.2, 2);
    }
  },
  emblem(lay) {
    lay(circle(0, 0, 10.5), weathered(0x14293f), 0, 1);
    lay(rim(circle(0, 0, 10), 1.4), SILVER, 1, 0.7);
    lay(minus(circle(0, -0.4, 8), circle(0, 2.8, 6.8)), SILVER, 1.2, 2);
    lay(star(0, 3, 4, 4.4, 1.2), metal(0x9deaff), 1.2, 1.2);
  },
};

/** The first is also the default, for races and art that have nothing of their own. */
export const THEMES: readonly Theme[] = [HUMAN, ORC, UNDEAD, NIGHT_ELF];
