// A bridge runs along Y, with its rails on the cells that block.
import { row } from "../buildings/parts.ts";
import { BRIDGE_RAIL_CELLS, BRIDGE_SIZES, CELL, STEPS_CELLS } from "../catalog/scenery-footprints.ts";
import { barrel } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { pier } from "./parts.ts";
import type { Recipe, Recipes } from "./recipe.ts";

/** A bridge is placed on the bed of the gap that it spans, one cliff step below its deck. */
const DECK_HEIGHT = 128;
const PLANK_WIDTH = 40;
const PILE_SPACING = 220;
const PILE_DEPTH = 128;
const RAIL_HEIGHT = 52;
const FLAGSTONE = 110;
const STEPS = 8;

type Span = (random: Random, length: number, breadth: number) => Shape;

function bothSides(shape: Shape): Shape {
  return group(shape, shape.scale(-1, 1, 1));
}

function alongRail(length: number, shape: Shape): Shape {
  const spans = Math.round(length / PILE_SPACING);
  return row(spans + 1, (length - 56) / spans, shape);
}

const timber: Span = (random, length, breadth) => {
  const edge = breadth / 2 - 8;
  const planks = repeat(Math.round(length / PLANK_WIDTH), (index) =>
    box("wood", [breadth + random.between(0, 24), PLANK_WIDTH - 3, 12])
      .toned(random.spread(0.14))
      .at(random.spread(6), (index + 0.5) * PLANK_WIDTH - length / 2, DECK_HEIGHT - 10),
  );
  const pile = post("darkWood", 6, PILE_DEPTH + DECK_HEIGHT + RAIL_HEIGHT + 18, 17, 13).at(
    edge,
    0,
    -PILE_DEPTH,
  );
  const rails = [0.5, 1].map((share) =>
    beam("wood", [edge, 24 - length / 2, 0], [edge, length / 2 - 24, 0], 5).at(
      0,
      0,
      DECK_HEIGHT + RAIL_HEIGHT * share,
    ),
  );
  const joists = box("darkWood", [breadth - 16, length - 8, 22]).at(0, 0, DECK_HEIGHT - 30);
  return group(planks, joists, bothSides(group(alongRail(length, pile), ...rails)));
};

function masonry(paving: Swatch, walls: Swatch, finial: Shape): Span {
  return (random, length, breadth) => {
    const [across, along] = [Math.round(breadth / FLAGSTONE), Math.round(length / FLAGSTONE)];
    const flags = repeat(across * along, (index) =>
      box(paving, [breadth / across - 4, length / along - 4, 8])
        .toned(random.spread(0.12))
        .at(
          (((index % across) + 0.5) / across - 0.5) * breadth,
          ((Math.floor(index / across) + 0.5) / along - 0.5) * length,
          DECK_HEIGHT - 6,
        ),
    );
    const buttress = group(
      pier(30, PILE_DEPTH + DECK_HEIGHT + 70, walls).at(0, 0, -PILE_DEPTH),
      finial.at(0, 0, DECK_HEIGHT + 76),
    );
    const side = group(
      box(walls, [30, length - 20, 84]).at(0, 0, DECK_HEIGHT - 44),
      alongRail(length, buttress),
    );
    return group(
      flags,
      box("darkStone", [breadth, length, 40]).at(0, 0, DECK_HEIGHT - 42),
      bothSides(side.at(breadth / 2, 0, 0)),
    );
  };
}

const logs: Span = (random, length, breadth) =>
  repeat(5, (index) =>
    barrel("bark", 6, [-length / 2, 40, 0], [length / 2, 36, 0, "wood"])
      .toned(random.spread(0.14))
      .turn(0, 0, index % 2 ? 90 : -90)
      .at(((index - 2) * breadth) / 5, random.spread(16), DECK_HEIGHT - 36),
  );

const cityMasonry = masonry("stone", "paleStone", gem("gold", 4, 11, 16));
const roughMasonry = masonry("stone", "darkStone", group());

function bridge(span: Span, size: keyof typeof BRIDGE_SIZES): Recipe {
  const [length, breadth] = BRIDGE_SIZES[size];
  return (random) => span(random, length * CELL, (breadth - BRIDGE_RAIL_CELLS) * CELL);
}

/** They go down one cliff step towards the front, and are placed half way up it. */
const steps: Recipe = (random) => {
  const side = STEPS_CELLS * CELL;
  const treads = repeat(STEPS, (step, share) =>
    box("paleStone", [side / STEPS, side - 40, DECK_HEIGHT * (1 - share) + 40])
      .toned(random.spread(0.06) + (step % 2) * 0.1)
      .at(((step + 0.5) * side) / STEPS - side / 2, 0, -46),
  );
  const half = side / 2;
  const cheek = plate("stone", 28, [
    [-half, -46],
    [half, -46],
    [half, 30],
    [-half, DECK_HEIGHT + 24],
  ]);
  return group(treads, cheek.at(0, half - 12, 0).paired()).at(0, 0, -DECK_HEIGHT / 2);
};

export const BRIDGES = {
  shortBridge: bridge(timber, "Small"),
  longBridge: bridge(timber, "Large"),
  wideBridge: bridge(timber, "ExtraLarge"),
  shortCityBridge: bridge(cityMasonry, "Small"),
  longCityBridge: bridge(cityMasonry, "Large"),
  wideCityBridge: bridge(cityMasonry, "ExtraLarge"),
  shortStoneBridge: bridge(roughMasonry, "Small"),
  longStoneBridge: bridge(roughMasonry, "Large"),
  wideStoneBridge: bridge(roughMasonry, "ExtraLarge"),
  iceBridge: bridge(masonry("snow", "ice", gem("ice", 4, 16, 40)), "Large"),
  forceBridge: bridge(masonry("slate", "obsidian", gem("glow", 4, 14, 26)), "Large"),
  logBridge: bridge(logs, "Small"),
  steps,
} satisfies Recipes;
