import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import type { Style } from "./design.ts";
import { circle, curve, dais, plinth, spike, strewn, turned, woodpile } from "./parts.ts";

function ruin(stones: readonly Swatch[], timber: Swatch): Style["rubble"] {
  return (reach: number, random: Random): Shape => {
    const timbers = repeat(5, (_, share) => {
      const tip = around(share + random.spread(0.15), reach * 0.3, reach * random.between(0.2, 0.45));
      return beam(timber, around(share, reach * 0.85, -4), tip, 3 + reach / 50, 3);
    });
    return group(strewn(stones, 12, reach, random), timbers);
  };
}

export const MASONRY: Style = {
  foundation: (reach) =>
    group(
      plinth("earth", [reach * 1.9, reach * 1.9, 2.5]),
      circle(4, box("stone", [14, reach * 1.1, 14]).at(reach * 0.7, 0, 0)),
      woodpile(reach * 0.6, 4 + reach / 30).at(reach * 0.15, 0, 4),
    ),
  scaffold(reach, height) {
    const edge = reach * 0.94;
    const side = group(
      beam("wood", [edge, edge, -10], [edge, edge, height], 4.5),
      beam("wood", [edge, 0, -10], [edge, 0, height * 0.9], 3.5),
      beam("darkWood", [edge, -edge, 4], [edge, 0, height * 0.7], 2.5),
      beam("darkWood", [edge, -edge, height * 0.35], [edge, edge, height * 0.35], 2.5),
      box("straw", [16, edge * 2 - 16, 4]).at(edge - 4, 0, height * 0.72),
    );
    return circle(4, side);
  },
  rubble: ruin(["stone", "darkStone", "slate", "paleStone"], "darkWood"),
};

export const LASHED_LOGS: Style = {
  foundation: (reach) =>
    group(dais("earth", 8, 2.5, reach), woodpile(reach * 0.7, 4 + reach / 30).at(0, 0, 4)),
  scaffold(reach, height) {
    const [foot, next] = [around(0, reach, -10), around(1 / 7, reach, -10)];
    const rail = beam(
      "wood",
      around(0, reach * 0.9, height * 0.6),
      around(1 / 7, reach * 0.9, height * 0.7),
      3,
    );
    const brace = beam("darkWood", next, around(0, reach * 0.9, height * 0.6), 2.5);
    return circle(7, group(beam("bark", foot, around(0, reach * 0.84, height), 6, 3), rail, brace));
  },
  rubble: ruin(["earth", "hide", "darkWood", "darkStone"], "bark"),
};

export const SUMMONING: Style = {
  foundation: (reach) =>
    group(
      turned(
        "graveStone",
        10,
        [-20, reach],
        [5, reach * 0.96],
        [5, reach * 0.86, "venom"],
        [4, reach * 0.78, "black"],
      ),
      circle(5, box("venom", [3 + reach / 40, reach * 1.44, 2]).at(reach * 0.25, 0, 4)),
    ),
  scaffold: (reach, height) =>
    circle(
      6,
      group(
        curve(
          "bone",
          [
            around(0, reach * 0.9, -10),
            around(0, reach * 1.15, height * 0.6),
            around(0, reach * 0.75, height),
          ],
          5 + reach / 30,
        ),
        gem("venom", 4, 6, 12).at(reach * 0.75, 0, height + 18),
      ),
      30,
    ),
  rubble: ruin(["graveStone", "darkStone", "black"], "bone"),
};

export const GROWTH: Style = {
  foundation: (reach) =>
    group(
      turned("earth", 9, [-20, reach], [4, reach * 0.9, "kelp"], [12, reach * 0.45]),
      circle(3, spike("broadleafTop", [0, 0, 6], [16, 0, 50], 9)),
    ),
  scaffold: (reach, height) =>
    circle(
      5,
      group(
        curve(
          "reed",
          [
            around(0, reach * 0.85, -10),
            around(0.1, reach * 1.1, height * 0.5),
            around(0.2, reach * 0.6, height),
          ],
          7,
        ),
        gem("glow", 4, 7).at(...around(0.2, reach * 0.6, height + 10)),
      ),
    ),
  rubble: ruin(["bark", "moss", "darkWood"], "bark"),
};

export const ROCKFALL: Style = { ...MASONRY, rubble: ruin(["darkStone", "stone", "earth"], "darkWood") };
