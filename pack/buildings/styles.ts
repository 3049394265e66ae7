import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import type { Style } from "./design.ts";
import { banner, circle, curve, log, patch, plinth, spike, strewn, turned, woodpile } from "./parts.ts";

function ruin(stones: readonly Swatch[], timber: Swatch): Style["rubble"] {
  return (reach: number, random: Random): Shape => {
    const timbers = repeat(5, (_, share) => {
      const tip = around(share + random.spread(0.15), reach * 0.3, reach * random.between(0.2, 0.45));
      return beam(timber, around(share, reach * 0.85, -4), tip, 3 + reach / 50, 3);
    });
    return group(strewn(stones, 12, reach, random), timbers);
  };
}

/** Turns once about the middle of the site. */
function circling(shape: Shape, height: number, seconds: number): ReturnType<Style["rig"]> {
  return { pivot: [0, 0, height], shape, seconds, turnAt: (phase) => [0, 0, 360 * phase] };
}

/** A mast at the site's edge, whose jib swings a load to and fro over it. */
function crane(reach: number, height: number, timber: Swatch, load: Shape): ReturnType<Style["rig"]> {
  const [top, jib, girth] = [height * 1.25 + 30, reach * 0.95, 2.5 + reach / 60];
  const shape = group(
    beam(timber, [0, 0, -10], [0, 0, top + 34], girth * 1.3, girth),
    beam("wood", [0, jib * 0.3, top - 10], [0, -jib, top + 14], girth),
    beam("linen", [0, 0, top + 32], [0, -jib, top + 16], 1, 1, 3),
    beam("linen", [0, -jib * 0.94, top + 12], [0, -jib * 0.94, top - 34], 1, 1, 3),
    box("team", [20, 22, 24])
      .scale(girth / 4)
      .at(0, jib * 0.3, top - 20),
    load.scale(girth / 4).at(0, -jib * 0.94, top - 40),
  );
  return { pivot: [0, reach * 0.94, 0], shape, seconds: 6, turnAt: (phase) => [0, 0, 55 * wave(phase)] };
}

export const MASONRY: Style = {
  foundation: (reach) =>
    group(
      plinth("clay", [reach * 1.9, reach * 1.9, 2.5]),
      circle(4, box("stone", [14, reach * 1.1, 14]).at(reach * 0.7, 0, 0)),
      woodpile(reach * 0.6, 4 + reach / 30).at(reach * 0.15, -reach * 0.25, 4),
      repeat(3, (index) =>
        box("paleStone", [0.22, 0.22, 0.13]).at(0, [0, 0.25, 0.12][index], index === 2 ? 0.13 : 0),
      )
        .scale(reach)
        .at(0, reach * 0.2, 2),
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
    return group(circle(4, side), banner(reach * 0.24, height * 0.45).at(edge + 6, 0, height * 0.74));
  },
  rig: (reach, height) => crane(reach, height, "darkWood", box("paleStone", [26, 26, 20]).at(0, 0, -12)),
  rubble: ruin(["stone", "darkStone", "slate", "paleStone"], "darkWood"),
};

export const LASHED_LOGS: Style = {
  foundation: (reach) => group(patch("clay", 2.5, reach), woodpile(reach * 0.7, 4 + reach / 30).at(0, 0, 4)),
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
  rig: (reach, height) => crane(reach, height, "bark", log(64, 9).turn(0, 0, 70)),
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
  rig: (reach, height) =>
    circling(
      circle(
        5,
        group(gem("team", 4, 0.07, 0.16), gem("venom", 3, 0.03, 0.07).at(0, -0.2, 0)).at(0.85, 0, 0),
      ).scale(reach + 20),
      height * 0.7,
      7,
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
  rig: (reach, height) =>
    circling(
      circle(3, group(gem("glow", 4, 9), spike("team", [0, -4, 0], [-10, -48, -10], 7)).at(reach + 10, 0, 0)),
      height * 0.8,
      4,
    ),
  rubble: ruin(["bark", "moss", "darkWood"], "bark"),
};

export const ROCKFALL: Style = { ...MASONRY, rubble: ruin(["darkStone", "stone", "earth"], "darkWood") };
