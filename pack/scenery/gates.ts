import { beam, box } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { CELL, GATE_POST_CELLS, SHAPED_FOOTPRINTS } from "./pathing-textures.ts";
import { overFootprint, type Recipe } from "./recipe.ts";

const FOOTING = 40;
const LEAF_HEIGHT = 210;
const POST_HEIGHT = 260;
const PLANKS = 14;

/** Barred timber leaves between two stone posts, which stand on the cells that an open gate still blocks. */
const gate: Recipe = (random) => {
  const { width, height } = SHAPED_FOOTPRINTS.Gate1Path;
  const postWidth = GATE_POST_CELLS * CELL;
  const postDepth = height * CELL;
  const opening = width * CELL - 2 * postWidth;
  const plankWidth = opening / PLANKS;
  const planks = repeat(PLANKS, (index) =>
    box("wood", [plankWidth - 2, 26, FOOTING + LEAF_HEIGHT + random.spread(8)])
      .toned(random.spread(0.14))
      .at((index + 0.5) * plankWidth - opening / 2, 0, -FOOTING),
  );
  const bars = [0.25, 0.75].map((share) => {
    const z = LEAF_HEIGHT * share;
    return beam("darkSteel", [-opening / 2, 15, z], [opening / 2, 15, z], 9).paired();
  });
  const posts = [-1, 1].map((side) =>
    group(
      box("stone", [postWidth, postDepth, FOOTING + POST_HEIGHT], 0.9).at(0, 0, -FOOTING),
      box("paleStone", [postWidth + 12, postDepth + 8, 26], 0.8).at(0, 0, POST_HEIGHT),
    ).at((side * (opening + postWidth)) / 2, 0, 0),
  );
  return overFootprint(group(planks, ...bars, ...posts));
};

export const GATES = { gate };
