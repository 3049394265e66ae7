import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, lump } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { type Design, type Mover, type Recipe, wild } from "./design.ts";
import { floater, plume, spinner, workLight } from "./movers.ts";
import { archway, banner, circle, curve, row, skull, spike, turned } from "./parts.ts";

/** The same crag under all three mines, so that one is seen to become another. */
function crag(rock: Swatch, top: Swatch): Shape {
  const random = new Random("crag");
  const peak = turned(rock, 7, [-24, 118], [56, 100], [120, 66], [168, 24]).roughen(random, 11).at(-14, 0, 0);
  const shoulders = repeat(6, (index) =>
    lump(rock, random.between(46, 58), random).at(
      ...around(0.14 + index * 0.144, 88, random.between(12, 34)),
    ),
  );
  const nugget = (size: number): Shape =>
    group(
      gem("gold", 4, 0.42, 1.1),
      gem("yellow", 4, 0.3, 0.8).turn(42, 0, 0).at(0.2, -0.45, 0),
      gem("gold", 4, 0.28, 0.75).turn(-40, 20, 0).at(0.2, 0.45, 0),
    )
      .scale(size)
      .toned(0.5);
  const seams = [
    [0.02, 40, 146, 30],
    [0.17, 78, 88, 30],
    [0.83, 80, 86, 32],
    [0.33, 64, 122, 26],
    [0.66, 70, 116, 28],
    [0.1, 128, 10, 22],
    [0.89, 132, 10, 24],
  ].map(([turns, radius, z, size]) =>
    nugget(size)
      .turn(0, 28, turns * 360)
      .at(...around(turns, radius, z)),
  );
  return group(
    group(peak, shoulders).topped(top, 0.72).mottle(random, 0.1),
    ...seams,
    archway("black", 66, 86, 56).at(82, 0, 0),
  );
}

/** The plain mine is hidden as soon as work on its cover begins, so the cover starts as the bare crag. */
function overMine(shape: Shape, movers: readonly Mover[]): Design {
  return { ...wild(shape, movers), bedrock: crag("stone", "paleStone") };
}

export const goldMine: Recipe = () => {
  const frame = group(
    beam("wood", [112, 40, -10], [110, 35, 80], 8).paired(),
    box("wood", [22, 106, 16]).at(110, 0, 76),
    box("darkWood", [52, 88, 6]).at(84, 0, 88),
  );
  const track = group(
    beam("darkSteel", [100, 13, 5], [164, 13, 5], 2).paired(),
    row(3, 18, box("darkWood", [42, 8, 4]))
      .turn(0, 0, 90)
      .at(138, 0, 0),
  );
  const headframe = group(
    beam("darkWood", [-20, 30, 140], [-20, 6, 214], 5).paired(),
    beam("darkWood", [-66, 0, 120], [-22, 0, 210], 4),
  );
  const wheel = group(
    circle(8, box("wood", [6, 25, 8]).at(27, 0, -4)),
    circle(4, box("darkWood", [26, 4, 4]).at(13, 0, -2)),
  ).turn(0, 90, 0);
  const cart = group(box("darkSteel", [30, 26, 20], 1.3).at(0, 0, 7), gem("yellow", 5, 15, 13).at(0, 0, 28));
  return wild(group(crag("stone", "paleStone"), frame, track, headframe), [
    {
      pivot: [142, 0, 0],
      shape: cart,
      // It rolls into the dark, and out again.
      place: ({ action, phase }) => ({ move: [action === "work" ? -62 * wave(phase / 2) ** 2 : 0, 0, 0] }),
    },
    spinner([-10, 0, 214], wheel.scale(1.25), [1, 0, 0]),
    workLight(
      [112, 0, 0],
      group(archway("orange", 52, 72, 3), gem("yellow", 4, 7, 10).at(14, 50, 66).paired()),
    ),
  ]);
};

export const hauntedMine: Recipe = () => {
  const talon = group(
    curve(
      "bone",
      [
        [124, 0, -10],
        [160, 0, 130],
        [62, 0, 226],
      ],
      13,
    ),
    turned("graveStone", 4, [-20, 24], [44, 19, "team"], [70, 18]).at(130, 0, 0),
  );
  const gate = group(
    archway("venom", 50, 70, 4).at(110, 0, 0),
    skull(46, "venom").at(104, 0, 100),
    spike("graveStone", [110, 42, -10], [116, 50, 110], 13).paired(),
  );
  return overMine(
    group(
      crag("graveStone", "stone"),
      circle(4, talon, 45),
      gate,
      turned("team", 7, [158, 34], [176, 42, "black"]).at(-10, 0, 0),
    ),
    [floater([-6, 0, 226], gem("venom", 5, 22, 38)), ...plume([-6, 0, 236], "yellow", 11)],
  );
};

export const entangledMine: Recipe = (random) => {
  const root = curve("bark", [around(0, 148, -14), around(0.04, 128, 128), around(0.14, 16, 176)], 17, 11, 5);
  const crown = repeat(4, (index, share) =>
    lump(index % 2 ? "team" : "leaf", 40, random)
      .scale(1, 1, 0.7)
      .at(...around(share + 0.12, 36, 222 + random.spread(8))),
  );
  const wisps = circle(3, gem("glow", 4, 9).at(104, 0, 0));
  return overMine(
    group(
      crag("stone", "moss"),
      circle(5, root, 32),
      turned("bark", 5, [150, 30], [220, 16]),
      crown,
      lump("leafTop", 40, random).at(0, 0, 246),
      banner(36, 34).at(114, 0, 100),
      curve(
        "bark",
        [
          [112, -44, -10],
          [112, 0, 200],
          [112, 44, -10],
        ],
        9,
        9,
      ),
    ),
    [floater([0, 0, 160], wisps), ...plume([0, 0, 260], "yellow", 10)],
  );
};
