// The eight heroes for hire. They stand a head above soldiers, and wear more team colour than creeps.

import { type Actor, resized } from "../kit/actor.ts";
import { ball, glowing, horn, lathe, stud, tube } from "../kit/curves.ts";
import { CLAWS, ONE_HANDED } from "../kit/fighting-styles.ts";
import { leatheryWing } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import type { Swatch } from "../kit/palette.ts";
import { BRAWNY, HULKING, SLENDER, STOCKY } from "../kit/physique.ts";
import { box, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import {
  cloak,
  kilt,
  loincloth,
  quiver,
  sash,
  shoulderPads,
  shoulderSpikes,
  torso,
} from "../units/parts/garb.ts";
import { beard, face, hair, helmet, hood, pelt, pointedEars, tusks } from "../units/parts/heads.ts";
import { axe, cleaver, flame, haft, hammer, orb, staff } from "../units/parts/weapons.ts";
import { hexaped, serpent } from "./big-folk.ts";
import { belly, HEAVE, pincer, shag, shooting } from "./parts.ts";
import type { Recipes } from "./recipes.ts";
import { goblin } from "./small-folk.ts";
import { elemental } from "./spirits.ts";

function alchemist(): Actor {
  const flask = (swatch: Swatch) => group(glowing(ball(swatch, 7, 4)), post("linen", 3, 7, 2).at(0, 0, 5));
  const rack = group(
    box("darkWood", [10, 30, 24]).at(-17, 0, 4),
    flask("venom").at(-18, 10, 34),
    flask("pink").at(-18, -10, 34),
    flask("glow").at(-20, 0, 42),
  );
  return humanoid({
    physique: { ...HULKING, legBone: 13, hunch: 14 },
    size: 1.2,
    casts: true,
    style: ONE_HANDED,
    head: group(
      face("skin", { jaw: 1.2, nose: 1.8, brows: "orange" }),
      beard("orange", 9),
      helmet("leather", "gold"),
      glowing(stud("glow", 7, 7, 2))
        .at(10.6, 4, 17)
        .paired(),
    ).at(3, 0, 0),
    chest: group(torso("team", "linen"), belly("leather"), rack),
    hips: kilt("team", "darkLeather", 13),
    arms: ["team", "skin", "darkLeather"],
    legs: ["earth", "earth", "darkLeather"],
    right: group(post("linen", 4, 22, 2.4), glowing(ball("venom", 12)).at(0, 0, 30)),
    left: flask("orange").at(0, 0, 8),
  });
}

function tinker(): Actor {
  const arm = group(
    tube("darkSteel", 4, [-20, 12, 18, 3], [-16, 30, 42, 3, "bronze"], [4, 32, 50, 2.6]),
    pincer("steel", 0.85).turn(0, 20, 0).at(2, 32, 50),
  );
  const boiler = group(
    lathe("bronze", 6, [-4, 12], [8, 15, 0, "team"], [26, 15, 0, "bronze"], [34, 8]),
    post("darkSteel", 4, 18, 3, 4.5).at(0, 0, 32),
    flame("orange", 12).at(0, 0, 51),
  ).at(-22, 0, 0);
  return goblin({ style: ONE_HANDED, right: hammer(34, 9) }, group(boiler, arm.paired()), { size: 1.3 });
}

function seaWitch(): Actor {
  const snakes = repeat(5, (index) =>
    horn(
      index % 2 ? "team" : "kelp",
      2.8,
      [-2, index * 3 - 6, 17],
      [-8, index * 9 - 18, 30],
      [4, index * 11 - 22, 36],
    ),
  );
  const head = group(face("trollSkin", { eyes: "white", jaw: 0.8, nose: 0.5 }), hair("kelp", 12), snakes);
  return resized(serpent("teal", "team", SLENDER, head, shooting("gold")), 1.2);
}

function beastmaster(): Actor {
  return humanoid({
    physique: { ...BRAWNY, legBone: 15, hunch: 10 },
    size: 1.2,
    casts: true,
    style: CLAWS,
    head: group(face("hide", { jaw: 1.2, scowl: 2 }), beard("black", 10), pelt("greyFur")),
    chest: group(torso("hide"), sash("team"), shoulderPads("team", "greyFur", 10)),
    hips: loincloth("team", "fur"),
    cape: cloak("team", 40, 36, "greyFur"),
    arms: ["hide", "fur", "hide"],
    legs: ["leather", "fur", "darkLeather"],
    right: axe(34, 21),
    left: axe(34, 21),
  });
}

function brewer(coat: Swatch, skin: Swatch, right: Shape, eyes?: Swatch): Actor {
  const keg = lathe("wood", 6, [-15, 10], [-6, 13, 0, "team"], [6, 13, 0, "wood"], [15, 10])
    .turn(90, 0, 0)
    .at(-22, 0, 18);
  return humanoid({
    physique: {
      ...STOCKY,
      legBone: 11.5,
      armBone: 15,
      shoulderWidth: 22,
      shoulderHeight: 22,
      neckHeight: 25,
      depth: 1.3,
      arm: 5.4,
    },
    size: 1.25,
    casts: true,
    style: HEAVE,
    right,
    head: group(
      face(skin, { jaw: 1.25, nose: 1.6, scowl: -0.5, eyes }),
      beard("white", 13),
      lathe("straw", 7, [17, 21], [20, 13, 0, "team"], [28, 0]).turn(0, -12, 0),
    ),
    chest: group(torso(coat), belly(skin), eyes ? shag(eyes, 16) : keg),
    hips: kilt("team", "gold", 11),
    arms: [coat, skin, skin],
    legs: [coat, "linen", "darkLeather"],
  });
}

function darkRanger(skin: Swatch, eyes: Swatch, leather: Swatch): Actor {
  return humanoid({
    physique: SLENDER,
    size: 1.12,
    casts: true,
    ...shooting("bone"),
    head: group(
      face(skin, { eyes, jaw: 0.8, nose: 0.5, brows: "white" }),
      pointedEars(skin, 15),
      hood("team"),
    ),
    chest: group(torso(leather), shoulderPads("darkSteel", "bone", 8), quiver("black")),
    hips: kilt(leather, "bone", 6),
    cape: cloak("team", 50, 38, "obsidian"),
    arms: [skin, leather, skin],
    legs: [leather, "darkSteel", "black"],
  });
}

function demonLord(): Actor {
  const lord = hexaped(
    "kelp",
    "moss",
    {
      style: HEAVE,
      right: group(haft(34, 40, "obsidian", 2), cleaver(50, 15).at(0, 0, 30)),
      head: group(
        face("moss", { eyes: "orange", jaw: 1.4, scowl: 3, nose: 0.3 }),
        tusks(20),
        flame("venom", 30).at(-3, 0, 19),
      ),
      chest: group(torso("moss", "gold"), shoulderPads("team", "gold", 11)),
    },
    leatheryWing(58, "obsidian", "team"),
  );
  return resized(lord, 1.15);
}

export const HEROES: Recipes = {
  HeroGoblinAlchemist: alchemist,
  HeroTinker: tinker,
  HeroNagaSeawitch: seaWitch,
  Beastmaster: beastmaster,
  PandarenBrewmaster: () => brewer("leaf", "skin", staff(ball("tawny", 8), "wood", 48)),
  FirePandarenBrewmaster: () => brewer("crimson", "red", cleaver(66, 13, "orange"), "yellow"),
  StormPandarenBrewmaster: () => brewer("navy", "ice", staff(orb("glow", 9), "steel", 48), "glow"),
  EarthPandarenBrewmaster: () => brewer("earth", "stone", hammer(52, 13, "darkStone"), "venom"),
  BansheeRanger: () => darkRanger("moonstone", "red", "obsidian"),
  "SylvanusWindrunner HighElfArcher": () => resized(darkRanger("skin", "glow", "leaf"), 0.85),
  "HeroPitLord PitLord": demonLord,
  HeroFlameLord: () =>
    elemental(
      "red",
      "orange",
      "yellow",
      1.15,
      group(shoulderPads("team", "obsidian", 11), shoulderSpikes("obsidian", 16).paired()),
    ),
};
