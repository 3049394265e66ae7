// Hide, bone and black iron; stooped, top-heavy figures with spikes and horns.
import { type Actor, attach, castIn, resized, withAlternate } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { ball, barrel, fin, glowing, horn, lathe, sheet, spike, tube } from "../kit/curves.ts";
import { ONE_HANDED, STAFF, THROWING, TWO_HANDED } from "../kit/fighting-styles.ts";
import { flyer, leatheryWing } from "../kit/flyer.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import { vanishing } from "../kit/jointed.ts";
import { machine } from "../kit/machine.ts";
import { BRAWNY, HULKING, LANKY } from "../kit/physique.ts";
import { beam, box, plate, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { timed } from "../kit/timing.ts";
import { muzzledHead, ridge, saddlecloth, talon, wolf } from "./parts/animals.ts";
import {
  cloak,
  kilt,
  loincloth,
  mantle,
  robe,
  sash,
  shoulderPad,
  shoulderPads,
  shoulderSpikes,
  tatters,
  torso,
} from "./parts/garb.ts";
import {
  antlers,
  beard,
  bullHead,
  feathers,
  hair,
  helmet,
  horns,
  mohawk,
  orcFace,
  skull,
  trollFace,
} from "./parts/heads.ts";
import { axe, cleaver, flame, haft, orb, roundShield, spear, staff } from "./parts/weapons.ts";

export function grunt(): Actor {
  const warrior = humanoid({
    physique: BRAWNY,
    style: ONE_HANDED,
    size: 0.92,
    head: group(orcFace(), helmet("darkSteel", "team"), horns("bone", 15)),
    chest: group(
      torso("orcSkin"),
      sash("darkLeather"),
      shoulderPads("team", "darkSteel", 11),
      shoulderSpikes("bone", 13).paired(),
      box("team", [4, 18, 17], 1.2).at(-11.5, 0, 5),
    ),
    hips: loincloth("team", "fur"),
    arms: ["orcSkin", "darkLeather", "orcSkin"],
    legs: ["orcSkin", "fur", "darkLeather"],
    right: axe(46, 25),
  });
  return timed(warrior, 240, 0.33, 0.64);
}

export function headhunter(): Actor {
  const spares = repeat(2, (index) =>
    spear(72)
      .turn(20 - 44 * index, -6, 0)
      .at(-15, 0, 16),
  );
  const hunter: HumanoidRecipe = {
    physique: LANKY,
    style: THROWING,
    size: 0.9,
    head: group(trollFace(), mohawk("team", 15)),
    chest: group(torso("trollSkin"), sash("team"), shoulderPad("team", "bone", 10), spares),
    hips: loincloth("team", "leather"),
    arms: ["trollSkin", "linen", "trollSkin"],
    legs: ["trollSkin", "linen", "trollSkin"],
    missile: spear(88),
  };
  const berserker = humanoid({
    ...hunter,
    physique: { ...LANKY, shoulderWidth: 18, depth: 0.92, arm: 4.2 },
    head: group(trollFace({ eyes: "red" }), mohawk("orange", 22)),
    chest: group(
      torso("trollSkin"),
      shoulderPads("team", "bone", 11),
      shoulderSpikes("bone", 16).paired(),
      spares,
    ),
    arms: ["trollSkin", "crimson", "trollSkin"],
  });
  return timed(withAlternate(humanoid(hunter), berserker), 240, 0.31, 0.86);
}

export function shaman(): Actor {
  const caster = humanoid({
    physique: { ...BRAWNY, shoulderWidth: 19, depth: 1, arm: 4.6 },
    style: STAFF,
    carriage: "robed",
    size: 0.88,
    casts: true,
    head: group(
      orcFace({ brows: "white" }),
      beard("white", 9, 4),
      hair("white", 8),
      lathe("team", 6, [16, 11.2], [22.5, 8]),
      antlers("bone", 0.8),
    ),
    chest: group(torso("leather"), mantle("white", "team")),
    hips: robe("navy", "team", "bone"),
    cape: tatters("team", 40, 30),
    arms: ["orcSkin", "greyFur", "orcSkin"],
    legs: ["leather", "leather", "darkLeather"],
    right: group(
      haft(8, 18, "bone"),
      glowing(fin("glow", 3, [0, 16], [7, 30], [2, 30], [4, 46], [-7, 26], [-2, 26])),
    ),
    left: roundShield(12, "crimson", "linen").turn(0, -15, 35),
  });
  return timed(caster, 275, 0.43, 0.74);
}

export function witchDoctor(): Actor {
  const gourds = repeat(3, (index) =>
    ball(index === 1 ? "venom" : "orange", 5.5, 4).at(-16, (index - 1) * 10, 9 + (index % 2) * 6),
  );
  const caster = humanoid({
    physique: { ...LANKY, legBone: 16, hunch: 36 },
    style: STAFF,
    size: 0.88,
    casts: true,
    head: group(
      trollFace({ eyes: "yellow", brows: "white" }),
      lathe("bone", 6, [15, 10.2], [21, 7]),
      feathers("team", 5, 30),
    ),
    chest: group(torso("trollSkin"), mantle("team", "straw"), gourds),
    hips: kilt("straw", "crimson", 16),
    arms: ["trollSkin", "trollSkin", "trollSkin"],
    legs: ["trollSkin", "trollSkin", "trollSkin"],
    right: staff(skull("venom").scale(0.65), "wood", 34),
  });
  return timed(caster, 200, 0.73, 0.6);
}

export function raider(): Actor {
  const rider = humanoid({
    physique: { ...BRAWNY, hunch: 10 },
    style: { ...ONE_HANDED, attacks: [ONE_HANDED.attacks[0]] },
    carriage: "seated",
    size: 0.85,
    casts: true,
    head: group(orcFace(), mohawk("black", 9)),
    chest: group(torso("orcSkin"), mantle("team")),
    cape: cloak("team", 26, 30).turn(0, 24, 0),
    arms: ["orcSkin", "darkLeather", "orcSkin"],
    legs: ["team", "fur", "fur"],
    right: cleaver(74, 17),
  });
  const mount = beast({ ...wolf("fur", "darkLeather", "yellow"), casts: true });
  const closeup = { bone: "mountBody", center: [26, 0, 30], radius: 42, from: [1, 0.9, 0.2] } as const;
  return timed(resized({ ...attach(mount, "mountBody", rider, [-5, 0, 16]), closeup }, 0.95), 360, 0.5, 0.5);
}

export function minotaur(): Actor {
  const totem = group(
    lathe("darkWood", 4, [-20, 2.4], [12, 2.6]),
    lathe(
      "wood",
      6,
      [10, 6],
      [30, 8, 0, "team"],
      [40, 8.5, 0, "wood"],
      [54, 9, 0, "bone"],
      [62, 9.5, 0, "straw"],
    ),
  );
  const warrior = humanoid({
    physique: HULKING,
    style: TWO_HANDED,
    size: 1.05,
    head: bullHead("fur", 22).scale(1.15),
    chest: group(
      torso("fur"),
      shoulderPads("team", "leather", 9.5),
      ball("darkLeather", 13).at(-5, 0, 22),
      sash("team"),
    ),
    hips: loincloth("team", "leather"),
    arms: ["fur", "linen", "fur"],
    legs: ["fur", "darkLeather", "black"],
    right: totem,
  });
  return timed(warrior, 240, 0.467, 0.863);
}

export function spiritWalker(): Actor {
  const seer = humanoid({
    physique: { ...HULKING, legBone: 15, shoulderWidth: 21, depth: 1.1, arm: 5.4, leg: 6 },
    style: STAFF,
    carriage: "robed",
    casts: true,
    head: group(
      bullHead("white", 15),
      feathers("team", 3, 24),
      horn("greyFur", 2, [2, 9, 6], [6, 12, -6], [9, 11, -20]).paired(),
    ),
    chest: group(torso("white"), mantle("team", "teal")),
    hips: robe("tawny", "teal", "crimson"),
    arms: ["white", "leather", "white"],
    legs: ["tawny", "tawny", "black"],
    right: staff(
      group(horn("wood", 2, [0, 0, -1], [0, 11, 9], [0, 3, 24]).paired(), orb("glow", 5).at(0, 0, 11)),
      "wood",
      40,
    ),
  });
  return withAlternate(timed(seer, 180, 0.5, 0.6), timed(castIn(seer, "glow"), 275));
}

export function drumBeast(): Actor {
  const drummer = humanoid({
    physique: BRAWNY,
    style: THROWING,
    carriage: "seated",
    size: 0.68,
    casts: true,
    head: orcFace(),
    chest: group(torso("orcSkin", "team")),
    hips: kilt("team"),
    arms: ["orcSkin", "orcSkin", "orcSkin"],
    missile: axe(26, 15),
  });
  const drum = lathe("crimson", 6, [0, 8], [22, 12, 0, "linen"]).turn(-18, 0, 0).at(-28, 17, 18);
  const brute = beast({
    build: { legBone: 16, shoulder: [28, 19, -14], neck: [40, 0, 0], neckLength: 16, tail: [-48, 0, 2] },
    girth: 29,
    neckPitch: 84,
    plods: true,
    casts: true,
    body: group(
      barrel("redStone", 6, [-52, 11], [-30, [24, 26]], [20, [29, 29]], [48, 17]),
      saddlecloth(26, 30, 28, "bone").at(-4, 0, 0),
      drum.paired(),
    ),
    head: group(
      muzzledHead("redStone", "tawny", 10, "yellow", 2).scale(1.9),
      horn("bone", 5, [28, 0, 0], [38, 0, 16], [34, 0, 36]),
    ),
    tail: horn("redStone", 7, [2, 0, 0], [-18, 0, -10], [-34, 0, -26]),
    legs: ["redStone", "redStone", "bone"],
    legRadius: 8.5,
  });
  return timed(
    { ...attach(brute, "mountBody", drummer, [4, 0, 34]), closeup: brute.closeup },
    100,
    0.85,
    0.32,
  );
}

export function demolisher(): Actor {
  const hull = group(
    box("darkWood", [104, 9, 11]).at(0, 22, 18).paired(),
    box("wood", [70, 40, 5]).at(0, 0, 20),
    beam("darkWood", [14, 22, 24], [14, 16, 76], 4).paired(),
    beam("darkWood", [46, 22, 26], [16, 17, 70], 3).paired(),
    box("team", [13, 50, 12]).at(14, 0, 68),
    plate("team", 50, [
      [52, 18],
      [60, 20],
      [34, 54],
      [28, 52],
    ]),
    horn("bone", 4.5, [50, 22, 24], [72, 27, 27], [82, 25, 48]).paired(),
    spike("bone", 3.4, [14, 22, 76], [12, 36, 96]).paired(),
    sheet("team", 5, [-8, 0], [-12, 16], [-52, 16], [-56, 0]).turn(-18, 0, 0).at(0, 24, 45).paired(),
    skull("orange").turn(0, -36, 0).at(46, 0, 28),
  );
  const engine = machine({
    hull,
    wheels: { radius: 20, track: 34, axles: [32, -34], swatches: ["darkSteel", "wood"] },
    arm: {
      shape: group(
        beam("wood", [6, 0, -2], [-56, 0, 16], 4.5, 3.5),
        lathe("darkSteel", 6, [0, 8], [11, 15, 0, "black"]).turn(0, 16, 0).at(-64, 0, 15),
      ),
      at: [4, 0, 32],
      swing: 74,
    },
    load: group(ball("obsidian", 11), flame("orange", 26).at(0, 0, 6)).at(-60, 0, 30),
    closeup: { bone: "hull", center: [4, 0, 44], radius: 68 },
  });
  return timed(engine, 185, 0.1, 1.9);
}

export function windRider(): Actor {
  const rider = humanoid({
    physique: BRAWNY,
    style: THROWING,
    carriage: "seated",
    size: 0.68,
    head: group(orcFace(), mohawk("team", 12)),
    chest: group(torso("orcSkin"), mantle("team")),
    arms: ["orcSkin", "leather", "orcSkin"],
    legs: ["leather", "leather", "fur"],
    missile: spear(100, "venom"),
  });
  const wyvern = flyer({
    size: 1.1,
    body: group(
      barrel("tawny", 5, [-34, 6], [-16, 11], [12, 15], [26, 11]),
      talon("tawny", "bone", -16).paired(),
    ),
    neck: [barrel("darkLeather", 6, [-6, 11], [6, 19], [18, 9]).turn(0, -16, 0), [22, 0, 3]],
    head: [muzzledHead("tawny", "linen", 7, "yellow", 10).scale(1.15), [21, 0, 6]],
    tail: [
      tube(
        "tawny",
        3,
        [2, 0, 0, 4],
        [-26, 0, 2, 3, "darkLeather"],
        [-42, 0, 20, 3],
        [-36, 0, 38, 4.5, "bone"],
        [-18, 0, 42, 0],
      ),
      [-32, 0, 0],
    ],
    wing: leatheryWing(88, "tawny", "team"),
    shoulder: [12, 10, 6],
    rider: [rider, [-6, 0, 15]],
  });
  return timed(wyvern, 200, 0.6, 0.54);
}

export function batRider(): Actor {
  const rider = humanoid({
    physique: LANKY,
    style: THROWING,
    carriage: "seated",
    size: 0.68,
    casts: true,
    head: group(trollFace(), mohawk("orange", 14)),
    chest: group(torso("trollSkin"), mantle("team")),
    cape: cloak("team", 30, 36).turn(0, 30, 0),
    arms: ["trollSkin", "linen", "trollSkin"],
    legs: ["team", "trollSkin", "linen"],
    missile: group(ball("bronze", 7, 4), flame("orange", 18).at(0, 0, 7)).at(0, 0, 7),
  });
  const ear = fin("flesh", 4, [0, 0], [7, 12], [0, 28], [-7, 12]).turn(0, 0, 70).turn(-24, 0, 0).at(-2, 5, 5);
  const bat = flyer({
    casts: true,
    body: group(
      barrel("darkLeather", 5, [-26, 5], [-8, 13], [12, 14], [22, 9]),
      talon("darkLeather", "flesh", -14).paired(),
    ),
    neck: [barrel("fur", 5, [-4, 13], [8, 10]), [20, 0, 0]],
    head: [group(muzzledHead("darkLeather", "flesh", 4, "red", 0), ear.paired()), [14, 0, 2]],
    tail: [sheet("team", 3, [4, 14], [-22, 0], [4, -14]), [-24, 0, 0]],
    wing: leatheryWing(96, "team", "obsidian"),
    shoulder: [10, 9, 4],
    wingbeatSeconds: 0.6,
    rider: [rider, [-4, 0, 14]],
  });
  return timed(bat, 200, 0.6, 0.54);
}

export function spiritWolf(): Actor {
  const shape = wolf("ice", "team", "white");
  const mane = repeat(6, (_, share) => spike("team", 4, around(share, 11, 10), around(share, 22, -12)));
  const spirit = beast({
    ...shape,
    size: 0.9,
    pounces: true,
    body: group(glowing(shape.body), ridge("team", 5, 16, -26, 13, 16)),
    neck: group(post("glow", 5, 20, 15, 9), mane),
    head: muzzledHead("ice", "white", 15, "navy", 12).scale(1.15),
  });
  return timed(vanishing(spirit), 240, 0.33, 0.64);
}
