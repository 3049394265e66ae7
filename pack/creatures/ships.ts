// Three classes of ship, each built in the manner of four fleets.
import { hornedSkull } from "../buildings/orc-parts.ts";
import { barrel as cask, row, skull } from "../buildings/parts.ts";
import type { Actor } from "../kit/actor.ts";
import { fin, glowing, horn, lathe, spike } from "../kit/curves.ts";
import { jointed, vanishing } from "../kit/jointed.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import type { Recipes } from "./recipes.ts";

export interface Fleet {
  readonly planks: Swatch;
  readonly deck: Swatch;
  readonly roof: Swatch;
  readonly gun: Swatch;
  /** For a mast 100 high, on the origin. */
  readonly sail: Shape;
  /** On the origin of the stem. */
  readonly figurehead: Shape;
}

/** Half the length and breadth, and the height of the deck. */
type Lines = readonly [length: number, breadth: number, height: number];

/** Across the ship, bellied forward so that it shows from above. */
function squareSail(cloth: Swatch): Shape {
  return group(
    lathe(cloth, 4, [34, [1, 30], 14], [54, [1, 32], 21, "team"], [70, [1, 31], 17, cloth], [90, [1, 27], 3]),
    box("darkWood", [3, 62, 3]).at(2, 0, 89),
  ).toned(0.4);
}

export const HUMAN_FLEET: Fleet = {
  planks: "darkWood",
  deck: "straw",
  roof: "slate",
  gun: "black",
  sail: squareSail("white"),
  figurehead: group(spike("darkWood", 3, [-8, 0, 0], [40, 0, 18]), gem("gold", 4, 6, 9).at(3, 0, -4)),
};

export const ORC_FLEET: Fleet = {
  planks: "darkSteel",
  deck: "wood",
  roof: "hide",
  gun: "obsidian",
  sail: group(
    fin("darkLeather", 5, [-34, 34], [34, 34], [22, 88], [-22, 88]),
    fin("team", 9, [0, 38], [17, 61], [0, 84], [-17, 61]),
    horn("bone", 2.6, [0, 0, 88], [28, 0, 88], [36, 0, 104]),
    horn("bone", 2.6, [0, 0, 88], [-28, 0, 88], [-36, 0, 104]),
  )
    .turn(0, 0, 90)
    .turn(0, -16, 0)
    .at(27, 0, 0)
    .toned(0.4),
  figurehead: group(hornedSkull(26).at(0, 0, 8), spike("steel", 6, [-10, 0, -22], [36, 0, -22])),
};

export const UNDEAD_FLEET: Fleet = {
  planks: "obsidian",
  deck: "graveStone",
  roof: "verdigris",
  gun: "bone",
  sail: repeat(3, (index) =>
    fin(index === 1 ? "team" : "deadSkin", 4, [-10, 90], [10, 90], [11, 50], [2, 22 + index * 7], [-10, 46])
      .turn(0, 0, 90)
      .at(0, 21 * (index - 1), 0),
  )
    .turn(0, -18, 0)
    .at(30, 0, 2)
    .toned(0.3),
  figurehead: group(horn("bone", 5, [-8, 0, -6], [16, 0, 6], [14, 0, 34]), skull(22, "venom").at(16, 0, 28)),
};

export const ELF_FLEET: Fleet = {
  planks: "purple",
  deck: "hide",
  roof: "teal",
  gun: "moonstone",
  sail: group(
    fin("moonstone", 5, [0, 26], [34, 52], [30, 80], [0, 108], [-30, 80], [-34, 52]),
    fin("team", 10, [0, 36], [15, 64], [0, 96], [-15, 64]),
  )
    .turn(0, 0, 90)
    .turn(0, -16, 0)
    .at(29, 0, 0)
    .toned(0.3),
  figurehead: group(
    horn("moonstone", 5, [-8, 0, -6], [20, 0, 8], [22, 0, 34], [6, 0, 48]),
    glowing(gem("glow", 4, 5, 8)).at(8, 0, 30),
  ),
};

/** Pointed at the bow, with a band of team colour along the rail. It rises towards both ends. */
export function hullOf({ planks, deck, figurehead }: Fleet, [length, breadth, height]: Lines): Shape {
  const sheer = height * 0.4;
  const planking = lathe(
    planks,
    10,
    [-height * 0.3, [length * 0.72, breadth * 0.6]],
    [height, [length * 0.98, breadth], 0, "team"],
    [height + 7, [length, breadth + 1], 0, planks],
    [height + 7, [length - 6, breadth - 5]],
    [height, [length - 7, breadth - 6], 0, deck],
    [height, 0],
  ).warp(([x, y, z]) => [
    x,
    y * (1 - (x > 0 ? 0.75 * (x / length) ** 3 : (0.3 * x) / length)),
    z + (z > 0 ? sheer * (x / length) ** 2 : 0),
  ]);
  return group(planking, figurehead.at(length, 0, height + sheer));
}

function mast({ sail }: Fleet, x: number, height: number): Shape {
  const pennant = fin("team", 2, [0, 102], [0, 114], [-22, 108]).turn(-30, 0, 0).at(0, -51, 14);
  return group(post("darkWood", 4, 114, 2.2), sail, pennant)
    .scale(height / 100)
    .at(x, 0, 26);
}

function cabin({ planks, roof }: Fleet, length: number, breadth: number): Shape {
  return group(
    box(planks, [length, breadth, 24]),
    box(roof, [length + 8, breadth + 8, 12], 0.5).at(0, 0, 24),
  );
}

/** It rocks where it floats, recoils when it fires, and goes down by the bow. */
export function vessel(hull: Shape, screw: Shape | undefined, radius: number, sinking: number): Actor {
  return jointed(
    { hull: { shape: hull }, screw: { shape: screw, parent: "hull", at: [-radius * 0.5, 0, 16] } },
    (rest) => {
      const rocking = (name: string, seconds: number) =>
        cycle({ name, seconds }, rest, (phase) => ({
          hull: [2.5 * wave(phase), 1.5 * wave(phase + 0.3), 0],
          hullShift: [0, 0, 2 * wave(phase + 0.1)],
          screw: [720 * phase, 0, 0],
        }));
      return [
        rocking("Stand", 2.8),
        rocking("Walk", 1.2),
        keyframes("Attack", rest, [
          [0.45, {}],
          [0.55, { hull: [0, -5, 0], hullShift: [-8, 0, 0] }, "settle"],
          [1, rest],
        ]),
        keyframes("Death", rest, [[1.6, { hull: [25, 30, 0], hullShift: [0, 0, -sinking] }, "strike"]]),
      ];
    },
    { bone: "hull", center: [0, 0, radius * 0.5], radius },
  );
}

function afloat(radius: number, ...parts: readonly Shape[]): Actor {
  return vanishing(vessel(group(...parts), undefined, radius, radius));
}

function transport(fleet: Fleet): Actor {
  const crate = box("wood", [22, 22, 20]).topped("linen");
  return afloat(
    110,
    hullOf(fleet, [88, 46, 24]),
    mast(fleet, 18, 112),
    crate.at(-24, 16, 24),
    crate.turn(0, 0, 20).at(-52, -10, 26),
    cask().scale(0.8).at(-22, -18, 24),
    cask("roof").scale(0.8).at(-54, 18, 26),
  );
}

function frigate(fleet: Fleet): Actor {
  return afloat(
    120,
    hullOf(fleet, [108, 32, 26]),
    mast(fleet, 12, 112),
    mast(fleet, -48, 90),
    beam(fleet.gun, [52, 0, 42], [96, 0, 54], 8, 6, 6),
  );
}

function battleship(fleet: Fleet): Actor {
  const broadside = row(3, 34, beam(fleet.gun, [36, 0, 42], [72, 0, 46], 6, 5)).turn(0, 0, 90);
  return afloat(
    150,
    hullOf(fleet, [136, 52, 36]),
    mast(fleet, 62, 118),
    mast(fleet, -12, 156),
    cabin(fleet, 54, 66).at(-92, 0, 46),
    broadside.at(-4, 0, 0).paired(),
  );
}

export const SHIPS: Recipes = {
  HumanTransportShip: () => transport(HUMAN_FLEET),
  HumanDestroyerShip: () => frigate(HUMAN_FLEET),
  HumanBattleship: () => battleship(HUMAN_FLEET),
  OrcishTransportShip: () => transport(ORC_FLEET),
  OrcishDestroyerShip: () => frigate(ORC_FLEET),
  OrcJuggernaught: () => battleship(ORC_FLEET),
  UndeadTransportShip: () => transport(UNDEAD_FLEET),
  UndeadDestroyerShip: () => frigate(UNDEAD_FLEET),
  UndeadShipBattleShip: () => battleship(UNDEAD_FLEET),
  NightElfTransportShip: () => transport(ELF_FLEET),
  NightElfDestroyerShip: () => frigate(ELF_FLEET),
  NightElfBattleship: () => battleship(ELF_FLEET),
};
