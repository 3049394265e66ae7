import { beam, box, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { BRIDGE_RAIL_CELLS, CELL, SHAPED_FOOTPRINTS } from "./pathing-textures.ts";
import { overFootprint, type Recipe } from "./recipe.ts";

/** A bridge is placed on the bed of the gap that it spans, one cliff step below its deck. */
const DECK_HEIGHT = 128;

const PLANK_WIDTH = 40;
const PLANK_THICKNESS = 12;
const PILE_SPACING = 200;
const PILE_DEPTH = 128;
const RAIL_HEIGHT = 52;

/** A level timber deck that covers the footprint, with its rails on the cells that block. */
function bridge(footprint: string): Recipe {
  const length = SHAPED_FOOTPRINTS[footprint].width * CELL;
  const breadth = (SHAPED_FOOTPRINTS[footprint].height - BRIDGE_RAIL_CELLS) * CELL;
  const spans = Math.round(length / PILE_SPACING);
  const end = length / 2 - 24;
  const edge = breadth / 2 - 8;
  return (random) => {
    const planks = repeat(Math.round(length / PLANK_WIDTH), (index) =>
      box("wood", [PLANK_WIDTH - 3, breadth + random.between(0, 24), PLANK_THICKNESS])
        .toned(random.spread(0.14))
        .at((index + 0.5) * PLANK_WIDTH - length / 2, random.spread(6), DECK_HEIGHT - PLANK_THICKNESS + 2),
    );
    const joists = box("darkWood", [length - 8, breadth - 16, 22]).at(0, 0, DECK_HEIGHT - 30);
    const piles = repeat(spans + 1, (index) =>
      post("darkWood", 6, PILE_DEPTH + DECK_HEIGHT + RAIL_HEIGHT + 18, 17, 13).at(
        ((2 * index) / spans - 1) * end,
        edge,
        -PILE_DEPTH,
      ),
    );
    const rails = [0.5, 1].map((share) => {
      const z = DECK_HEIGHT + RAIL_HEIGHT * share;
      return beam("wood", [-end, edge, z], [end, edge, z], 5);
    });
    return overFootprint(group(planks, joists, group(piles, ...rails).paired()));
  };
}

export const BRIDGES = {
  shortBridge: bridge("CityBridgeSmall0"),
  longBridge: bridge("CityBridgeLarge0"),
  wideBridge: bridge("CityBridgeExtraLarge0"),
};
