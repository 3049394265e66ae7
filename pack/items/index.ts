// What items look like on the ground.

import { woodpile } from "../buildings/parts.ts";
import type { Actor } from "../kit/actor.ts";
import { glowing, lathe, star, stud } from "../kit/curves.ts";
import { fixture } from "../kit/machine.ts";
import { actorModel } from "../kit/model.ts";
import type { Swatch } from "../kit/palette.ts";
import { box, frond, gem, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { orb } from "../units/parts/weapons.ts";

const CLOSEUP = { center: [0, 0, 16], radius: 36 } as const;

/** It lies still under a spark that catches the eye. */
function lying(shape: Shape, sparkHeight: number): Actor {
  return fixture(shape, CLOSEUP, orb("yellow", 3).at(14, 0, sparkHeight), true);
}

/** It hovers and turns over a bright spot. */
function hovering(shape: Shape, glow: Swatch): Actor {
  return fixture(glowing(post(glow, 6, 2, 11, 8)), CLOSEUP, shape, true);
}

function chest(): Actor {
  const lid = lathe("wood", 6, [-23, [9, 15]], [23, [9, 15]])
    .turn(0, 90, 90)
    .at(0, 0, 21);
  const band = group(
    box("gold", [33, 5, 21]),
    lathe("gold", 6, [-2.5, [10.5, 16.5]], [2.5, [10.5, 16.5]])
      .turn(0, 90, 90)
      .at(0, 0, 21),
  );
  return lying(
    group(
      box("darkWood", [30, 46, 21]),
      lid,
      band.at(0, 15, 0).paired(),
      glowing(stud("yellow", 9, 11, 3)).at(15.5, 0, 18),
    ),
    44,
  );
}

/** It lies open, so that it reads as a book from any side as it turns. */
function tome(cover: Swatch): Actor {
  const half = group(
    box(cover, [42, 29, 4]).at(0, 14.5, 0),
    box("linen", [30, 20, 6], 0.92).at(0, 10.5, 4),
    repeat(3, (line) => box(cover, [2.4, 12, 1]).at(line * 7 - 7, 11, 10)),
  );
  return hovering(half.turn(14, 0, 0).paired().toned(0.3).at(0, 0, 20), "yellow");
}

function potion(): Actor {
  const bottle = lathe(
    "red",
    6,
    [0, 8],
    [9, 14],
    [19, 11],
    [25, 4, 0, "ice"],
    [33, 4.5, 0, "wood"],
    [38, 3.5],
  );
  return hovering(bottle.toned(0.3).at(0, 0, 8), "pink");
}

function coins(): Actor {
  const stack = (height: number) => post("gold", 6, height, 6).topped("yellow");
  return lying(
    group(
      lathe("gold", 7, [0, 22], [9, 13, 0, "yellow"], [16, 0]),
      repeat(4, (index, share) => stack(8 + index * 4).at(...around(share, 22))),
    ).toned(0.3),
    32,
  );
}

function rune(): Actor {
  const sign = glowing(star("glow", 3, 16, 4, 6)).turn(90, 0, 0);
  const tablet = lathe("slate", 6, [0, 12], [6, 21], [12, 18, 0, "obsidian"]);
  return hovering(
    group(tablet, sign.at(0, 0, 13))
      .turn(0, 16, 0)
      .at(0, 0, 18),
    "glow",
  );
}

function herb(): Actor {
  return lying(
    group(
      repeat(6, (_, share) => frond("broadleafTop", 28, 11, 14, -8).turn(0, 0, share * 360)),
      orb("glow", 6).at(0, 0, 22),
    ),
    36,
  );
}

function flag(): Actor {
  return lying(
    group(
      post("darkWood", 4, 120, 2),
      box("team", [3, 50, 36]).at(0, 26, 80),
      gem("gold", 4, 4, 7).at(0, 0, 124),
    ),
    30,
  );
}

/** By the stock folder under Objects\InventoryItems, which is also the file's name. */
const STOCK_ITEMS: Readonly<Record<string, () => Actor>> = {
  TreasureChest: chest,
  tome: () => tome("purple"),
  tomeRed: () => tome("red"),
  tomeGreen: () => tome("leaf"),
  tomeBlue: () => tome("navy"),
  tomeBrown: () => tome("leather"),
  PotofGold: coins,
  BundleofLumber: () => lying(group(woodpile(52, 8), box("linen", [34, 5, 32], 0.5)).toned(0.3), 42),
  runicobject: rune,
  Shimmerweed: herb,
  HumanCaptureFlag: flag,
};

export function buildItemModels(): Map<string, Uint8Array> {
  const files = new Map([["Warflow\\Items\\Potion.mdx", actorModel("Potion", potion())]]);
  for (const [name, recipe] of Object.entries(STOCK_ITEMS)) {
    files.set(`Objects\\InventoryItems\\${name}\\${name}.mdx`, actorModel(name, recipe()));
  }
  return files;
}
