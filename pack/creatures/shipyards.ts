// A boat on the stocks beside a house of its fleet, on a stage that stands in the water.
import { oneTier, type Recipe } from "../buildings/design.ts";
import { house } from "../buildings/human-parts.ts";
import { flag, swinger } from "../buildings/movers.ts";
import { hideRoof, logWall } from "../buildings/orc-parts.ts";
import { barrel, corners, doorway, log, turned } from "../buildings/parts.ts";
import { skullGate, terraces } from "../buildings/undead-parts.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { ELF_FLEET, type Fleet, HUMAN_FLEET, hullOf, ORC_FLEET, UNDEAD_FLEET } from "./ships.ts";

const STAGE_HEIGHT = 22;
const PLANKS = 8;

/** `lodge` is about 90 across. */
function shipyard(fleet: Fleet, lodge: Shape, size: number): Recipe {
  const stage = group(
    repeat(PLANKS, (index) =>
      box("wood", [23, 196, 6])
        .toned(index % 2 ? -0.1 : 0.15)
        .at((index - (PLANKS - 1) / 2) * 24.5, 0, STAGE_HEIGHT - 6),
    ),
    corners(post(fleet.planks, 5, 110, 8).topped("straw").at(0, 0, -70), 92, 94),
  );
  const derrick = group(
    beam("darkWood", [-74, 66, 0], [-74, 66, 150], 6, 4),
    beam("darkWood", [-90, 68, 120], [10, 52, 160], 4),
  );
  const yard = group(
    lodge.at(-32, -46, 0),
    hullOf(fleet, [62, 26, 18]).turn(0, 5, 0).at(22, 52, 8),
    derrick,
    barrel().scale(0.8).at(62, -66, 0),
    log(56, 8).at(70, -18, 8),
  );
  const hoist = group(beam("linen", [0, 0, 0], [0, 0, -50], 1.4, 1.4, 3), log(50, 7).at(0, 0, -54));
  return () =>
    oneTier(
      group(stage, yard.at(0, 0, STAGE_HEIGHT)).scale(size),
      [
        swinger([4 * size, 53 * size, 178 * size], hoist.scale(size), [10, 6, 0]),
        flag([92 * size, -94 * size, 40 * size], 70),
      ],
      -10,
    );
}

export const SHIPYARDS: Readonly<Record<string, Recipe>> = {
  HumanShipyard: shipyard(
    HUMAN_FLEET,
    group(house([96, 76, 60], 44), doorway("darkWood", "black", 26, 40).at(46, 0, 0)),
    1,
  ),
  GoblinShipyard: shipyard(
    ORC_FLEET,
    group(
      logWall(7, 40, 54),
      hideRoof(7, 56, 60).at(0, 0, 52),
      doorway("darkWood", "black", 24, 36).at(40, 0, 0),
    ),
    1.25,
  ),
  UndeadShipyard: shipyard(
    UNDEAD_FLEET,
    group(
      terraces(4, 2, 48, 24, 70),
      turned("verdigris", 4, [70, 22], [120, 0]),
      skullGate(22, 30).at(38, 0, 0),
    ),
    1.4,
  ),
  NightElfShipyard: shipyard(
    ELF_FLEET,
    group(
      turned("bark", 6, [0, 42], [30, 32], [62, 32]),
      turned("purple", 6, [56, 56], [76, 30, "team"], [94, 16, "purple"], [132, 0]),
      doorway("moonstone", "black", 22, 36).at(36, 0, 0),
      gem("glow", 4, 7, 11).at(0, 0, 140),
    ),
    1,
  ),
};
