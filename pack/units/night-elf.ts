// Leaf, bark and moon-silver; slim figures, long ears, crescents and antlers.
import { type Actor, attach, castIn, resized, withAlternate } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { ball, barrel, fin, glowing, horn, lathe, sheet, spike, star, stud, tube } from "../kit/curves.ts";
import { BOW, CLAWS, ONE_HANDED, STAFF, THROWING } from "../kit/fighting-styles.ts";
import { type FlyerRecipe, featheredWing, flyer, insectWing, leatheryWing } from "../kit/flyer.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import { vanishing } from "../kit/jointed.ts";
import { machine } from "../kit/machine.ts";
import { AVERAGE, BRAWNY, HULKING, LANKY, SLENDER } from "../kit/physique.ts";
import { beam, box, lump } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { beakedHead, deerBody, greatCat, muzzledHead, ridge, saddlecloth, talon } from "./parts/animals.ts";
import {
  cloak,
  highCollar,
  kilt,
  loincloth,
  mantle,
  quiver,
  robe,
  sash,
  shoulderPads,
  shoulderSpikes,
  tatters,
  torso,
  wraithTail,
} from "./parts/garb.ts";
import {
  antlers,
  beard,
  elfFace,
  feathers,
  greatHelm,
  hair,
  helmet,
  hood,
  pelt,
  ponytail,
  shiningEyes,
} from "./parts/heads.ts";
import { arrow, bow, claws, crescent, orb, roundShield, spear, staff } from "./parts/weapons.ts";

// No metal, and a pointed hood: from above she must not be taken for a footman.
const ARCHER: HumanoidRecipe = {
  physique: SLENDER,
  style: BOW,
  size: 0.92,
  head: group(
    elfFace("teal"),
    hood("team"),
    horn("white", 2.4, [6, 8, 12], [9, 9.5, 0], [11, 8, -14]).paired(),
  ),
  chest: group(torso("leather"), mantle("team", "linen"), quiver()),
  hips: kilt("moss", "gold"),
  cape: cloak("team", 42, 44),
  arms: ["elfSkin", "darkLeather", "elfSkin"],
  legs: ["darkLeather", "leather", "leather"],
  left: bow("straw", 44),
  missile: arrow(56, 1.8),
};

export function archer(): Actor {
  return timed(humanoid(ARCHER), 290, 0.72, 0.28);
}

function glaive(radius: number): Shape {
  return star("blade", 3, radius, radius * 0.3, 4);
}

export function huntress(): Actor {
  const rider = humanoid({
    physique: SLENDER,
    style: THROWING,
    carriage: "seated",
    size: 0.88,
    head: group(elfFace("navy"), helmet("team", "blade"), ponytail("navy", 24).at(0, 0, 3)),
    chest: torso("blade", "team"),
    arms: ["elfSkin", "blade", "elfSkin"],
    legs: ["team", "navy", "navy"],
    missile: glaive(20).at(0, 0, 8),
    left: roundShield(15, "blade").turn(0, 0, 30),
  });
  const cat = greatCat("greyFur", "white", "glow");
  const mount = beast({ ...cat, body: group(cat.body, saddlecloth(20, 15, 14, "blade").at(-5, 0, 0)) });
  return timed(resized(attach(mount, "mountBody", rider, [-2, 0, 17]), 0.95), 240, 0.46, 0.54);
}

export function dryad(): Actor {
  const upperBody = humanoid({
    physique: SLENDER,
    style: THROWING,
    carriage: "seated",
    size: 0.9,
    casts: true,
    head: group(elfFace("broadleaf", { scowl: 0 }), hair("broadleafTop", 16), antlers("bone", 0.5)),
    chest: group(torso("elfSkin"), mantle("team", "broadleaf")),
    hips: kilt("broadleaf", "team", 5),
    arms: ["elfSkin", "broadleaf", "elfSkin"],
    missile: spear(80, "venom"),
  });
  const doe = deerBody("tawny", "linen");
  const lowerBody = beast({
    ...doe,
    casts: true,
    body: group(doe.body, saddlecloth(13, 12.5, 12.5, "broadleaf").at(-9, 0, 0)),
  });
  return timed(resized(attach(lowerBody, "mountBody", upperBody, [19, 0, 11]), 0.88), 380, 0.3, 0.7);
}

export function glaiveThrower(): Actor {
  const hull = group(
    barrel("purple", 5, [-52, 4, -8], [-30, [10, 17]], [26, [10, 18]], [48, 6, -4]).at(0, 0, 28),
    horn("wood", 5, [44, 0, 30], [62, 0, 38], [64, 0, 58], [54, 0, 66]),
    horn("wood", 4, [-46, 0, 34], [-60, 0, 48], [-54, 0, 70]),
    sheet("team", 7, [34, 12], [24, 36], [-14, 40], [-52, 30], [-30, 12])
      .turn(-8, 0, 0)
      .at(0, 0, 46)
      .paired(),
    tube("straw", 4, [32, 0, 50, 4.5], [30, 28, 52, 4], [12, 54, 55, 2.8, "blade"], [18, 72, 58, 0]).paired(),
    beam("linen", [12, 54, 55], [-34, 0, 52], 0.6, 0.6, 3).paired(),
    orb("glow", 5).at(54, 0, 60),
  );
  const thrower = machine({
    hull,
    wheels: { radius: 19, track: 27, axles: [24, -28], swatches: ["darkWood", "teal"] },
    arm: { shape: box("darkWood", [76, 11, 12]).at(0, 0, -10), at: [0, 0, 48], recoil: -12 },
    load: group(glaive(30).turn(90, 0, 0), orb("team", 6)).at(-10, 0, 10),
    closeup: { bone: "hull", center: [10, 0, 44], radius: 64 },
  });
  return timed(thrower, 150, 0.1, 1.9);
}

const HIPPOGRYPH: FlyerRecipe = {
  body: group(
    barrel("teal", 5, [-36, 6], [-20, 12, 0, "navy"], [10, 14], [26, 10]),
    talon("navy", "yellow", 18).paired(),
    talon("teal", "black", -22).paired(),
  ),
  neck: [tube("navy", 4, [-4, 0, -2, 9], [15, 0, 16, 6]), [23, 0, 3]],
  head: [group(beakedHead("navy", "bone", 15), antlers("bone", 0.85).at(-4, 0, -12)), [18, 0, 19]],
  tail: [
    sheet("team", 4, [2, 5], [-34, 17], [-28, 5], [-44, 0], [-28, -5], [-34, -17], [2, -5]),
    [-34, 0, 3],
  ],
  wing: featheredWing(88, "teal", "team"),
  shoulder: [12, 9, 7],
};

export function hippogryph(): Actor {
  return timed(flyer(HIPPOGRYPH), 350, 0.6, 0.37);
}

export function hippogryphRider(): Actor {
  const rider = humanoid({
    ...ARCHER,
    carriage: "seated",
    size: 0.75,
    head: group(elfFace("teal"), hood("team")),
    chest: torso("team", "leather"),
    hips: undefined,
    cape: undefined,
  });
  return timed(flyer({ ...HIPPOGRYPH, rider: [rider, [-8, 0, 15]] }), 350, 0.633, 0.337);
}

export function chimaera(): Actor {
  const head = group(
    muzzledHead("teal", "linen", 13, "yellow", 0),
    horn("bone", 2.4, [0, 5, 6], [-10, 9, 16], [-24, 8, 17]).paired(),
  );
  const monster = flyer({
    size: 1.35,
    body: group(
      barrel("teal", 6, [-36, 7], [-18, 14], [12, 18], [28, 12]).paint("linen", (_, [, , up]) => up < -0.4),
      ridge("purple", 4, 16, -24, 15, 15),
      talon("teal", "bone", -14).paired(),
    ),
    neck: [tube("teal", 4, [-4, 5, 0, 8], [14, 12, 5, 6, "purple"], [26, 17, 17, 6]).paired(), [24, 0, 3]],
    head: [head.turn(0, 0, 8).at(0, 17, 0).paired(), [30, 0, 20]],
    tail: [
      group(
        horn("teal", 6, [2, 0, 0], [-26, 0, -6], [-62, 0, 2]),
        sheet("team", 4, [-46, 0], [-74, 15], [-64, 0], [-74, -15]),
      ),
      [-34, 0, 0],
    ],
    wing: leatheryWing(96, "purple", "team"),
    shoulder: [10, 12, 8],
    wingbeatSeconds: 1.3,
  });
  return timed(monster, 200, 0.5, 0.5);
}

export function faerieDragon(): Actor {
  const feeler = group(
    horn("pink", 1.2, [2, 3, 7], [4, 8, 20], [-6, 13, 28]),
    orb("yellow", 2.6).at(-6, 13, 28),
  );
  const sprite = flyer({
    size: 0.85,
    casts: true,
    body: group(
      barrel("glow", 5, [-22, 4], [-6, 9], [10, 10], [18, 6]),
      talon("glow", "pink", 0).paired(),
      ridge("pink", 3, 8, -14, 9, 9),
    ),
    neck: [tube("glow", 4, [-2, 0, 0, 5.5], [10, 0, 13, 4.5]), [16, 0, 1]],
    head: [group(muzzledHead("glow", "ice", 7, "purple", 6), feeler.paired()), [13, 0, 17]],
    tail: [
      tube(
        "glow",
        3,
        [2, 0, 0, 3.4],
        [-24, 0, -8, 2.6],
        [-42, 0, 0, 2.2, "pink"],
        [-42, 0, 16, 2],
        [-30, 0, 14, 0],
      ),
      [-20, 0, 0],
    ],
    wing: insectWing(70, "team", "pink"),
    shoulder: [2, 5, 6],
    wingbeatSeconds: 0.6,
  });
  return timed(sprite, 200, 0.5, 0.8);
}

export function bearDruid(): Actor {
  const druid = humanoid({
    physique: { ...BRAWNY, legBone: 16, shoulderWidth: 20, arm: 5, hunch: 6 },
    style: CLAWS,
    casts: true,
    head: group(elfFace("leaf", { jaw: 1.05, eyes: "yellow" }), beard("leaf", 17), pelt("fur")),
    chest: group(torso("elfSkin"), sash("leather"), shoulderPads("team", "fur", 11)),
    hips: kilt("fur", "team", 17),
    cape: cloak("team", 40, 36, "fur"),
    arms: ["elfSkin", "fur", "fur"],
    legs: ["darkLeather", "fur", "fur"],
    right: claws("bone", 17),
    left: claws("bone", 17),
  });
  const bear = beast({
    build: { legBone: 16, shoulder: [23, 15, -11], neck: [32, 0, 4], neckLength: 18, tail: [-40, 0, 6] },
    size: 1.1,
    girth: 24,
    neckPitch: 78,
    plods: true,
    pounces: true,
    casts: true,
    body: group(
      barrel("fur", 7, [-44, 10], [-28, 22], [0, 22], [18, [26, 23], -2], [38, 15]),
      saddlecloth(15, 24, 23, "leaf").at(-10, 0, 0),
    ),
    neck: lathe("team", 6, [0, 19], [7, 17, 0, "fur"], [18, 12]),
    head: group(
      muzzledHead("fur", "tawny", 8, "yellow", 3).scale(1.6),
      spike("elfSkin", 1.6, [-4, 12, 8], [-16, 24, 20]).paired(),
    ),
    tail: ball("fur", 6, 4),
    legs: ["fur", "darkLeather", "bone"],
    legRadius: 7.4,
  });
  return withAlternate(timed(druid, 240, 0.33, 0.53), timed(bear, 180, 0.5, 0.83));
}

export function crowDruid(): Actor {
  const druid = humanoid({
    physique: { ...AVERAGE, legBone: 17, shoulderWidth: 15, depth: 0.82, arm: 3.4, leg: 4, hunch: 10 },
    style: STAFF,
    carriage: "robed",
    size: 0.95,
    casts: true,
    head: group(
      elfFace("navy", { eyes: "yellow" }),
      beard("navy", 12, 4),
      hair("obsidian", 6),
      horn("gold", 3.4, [5, 0, 19], [17, 0, 20], [24, 0, 14]),
      feathers("obsidian", 3, 22),
    ),
    chest: group(torso("navy"), mantle("team", "obsidian"), shoulderSpikes("obsidian", 18).paired()),
    hips: robe("navy", "obsidian", "gold"),
    cape: tatters("team", 48, 52),
    arms: ["elfSkin", "obsidian", "elfSkin"],
    legs: ["navy", "navy", "leather"],
    right: staff(crescent("gold", 14).turn(0, 90, 0).at(0, 0, 9)),
  });
  const crow = flyer({
    casts: true,
    body: group(
      barrel("obsidian", 6, [-28, 5], [-8, 12], [10, 13, 0, "team"], [22, 8]),
      talon("obsidian", "gold", -4).paired(),
    ),
    neck: [tube("obsidian", 5, [-3, 0, 0, 8], [9, 0, 5, 7]), [20, 0, 2]],
    head: [beakedHead("obsidian", "gold", 19, "glow"), [13, 0, 7]],
    tail: [sheet("obsidian", 4, [2, 5], [-30, 16], [-40, 0], [-30, -16], [2, -5]), [-26, 0, 1]],
    wing: featheredWing(76, "team", "obsidian"),
    shoulder: [8, 8, 5],
  });
  return withAlternate(timed(druid, 180, 0.5, 0.67), timed(crow, 200, 0.6, 0.57));
}

export function mountainGiant(): Actor {
  const random = new Random("giant");
  const boulder = (radius: number): Shape => lump("stone", radius, random).topped("moss", 0.75);
  const crystals = repeat(4, (index) =>
    spike("team", 4.5, [-8, index * 7 - 10.5, 16], [-22 + (index % 2) * 8, index * 12 - 18, 40]),
  );
  const giant = humanoid({
    physique: { ...HULKING, armBone: 21, arm: 7.5, leg: 8 },
    style: CLAWS,
    size: 1.55,
    casts: true,
    head: group(
      lathe("stone", 6, [-2, [8, 9], 3], [13, 9.3, 0.5], [19, 6]),
      box("darkStone", [7, 18, 4]).at(8.5, 0, 13),
      shiningEyes("yellow"),
      stud("black", 10, 2).at(10.6, 0, 4),
      beard("moss", 10, 6).at(0, 0, -2),
    ).at(4, 0, -3),
    chest: group(
      torso("darkStone").roughen(random, 1.2),
      boulder(11).at(0, 19, 23),
      boulder(10).at(0, -19, 23),
      crystals,
      shoulderSpikes("team", 14).paired(),
    ),
    hips: loincloth("team", "darkStone"),
    arms: ["darkStone", "stone", "stone"],
    legs: ["darkStone", "stone", "darkStone"],
    right: boulder(13),
    left: boulder(13),
    closeup: { bone: "head", center: [9, 0, 6], radius: 23 },
  });
  return timed(giant, 200, 0.49, 1);
}

export function treeWarrior(): Actor {
  const random = new Random("treeWarrior");
  const foliage = (radius: number): Shape => lump("broadleaf", radius, random).topped("broadleafTop");
  const tree = humanoid({
    physique: {
      ...LANKY,
      legBone: 11,
      hipWidth: 8,
      depth: 0.9,
      arm: 3.8,
      leg: 5.5,
      neckHeight: 22,
      hunch: 6,
    },
    style: CLAWS,
    head: group(
      lathe("bark", 6, [-4, 10], [16, 9.5, 0.5], [24, 11]),
      shiningEyes("yellow", 1.2),
      stud("black", 9, 5).at(10, 0, 2),
      spike("bark", 1.8, [9, 0, 9], [18, 0, 9]),
      foliage(19).at(-3, 0, 33),
      lump("team", 13, random).at(-5, 18, 26),
      lump("team", 13, random).at(-7, -17, 29),
      lump("team", 10, random).at(-4, 2, 49),
    ),
    chest: group(torso("bark").mottle(random, 0.15), foliage(8).at(0, 19, 23).paired()),
    hips: kilt("bark", "moss", 8),
    arms: ["bark", "darkWood", "bark"],
    legs: ["bark", "darkWood", "darkWood"],
    right: claws("darkWood", 19),
    left: claws("darkWood", 19),
    closeup: { bone: "head", center: [3, 0, 17], radius: 28 },
  });
  return timed(tree, 110, 0.467, 0.533);
}

const AVENGER: HumanoidRecipe = {
  physique: { ...SLENDER, shoulderWidth: 16, depth: 0.85 },
  style: { ...ONE_HANDED, attacks: [ONE_HANDED.attacks[1]] },
  carriage: "floating",
  head: group(lathe("black", 6, [0, 6, 2], [14, 9.5, 0.5]), shiningEyes("venom", 1.2), hood("team")),
  chest: group(torso("navy"), mantle("team")),
  hips: wraithTail("navy", "glow"),
  arms: ["navy", "navy", "black"],
  right: glowing(crescent("glow", 24)),
};

export function spiritOfVengeance(): Actor {
  return timed(vanishing(castIn(humanoid({ ...AVENGER, size: 0.85 }), "violet")), 290, 0.33, 0.64);
}

export function avatarOfVengeance(): Actor {
  const avatar = humanoid({
    ...AVENGER,
    size: 1.55,
    casts: true,
    head: group(greatHelm("obsidian", "navy", "venom"), antlers("glow", 0.8)),
    chest: group(
      torso("obsidian"),
      shoulderPads("team", "glow", 12),
      shoulderSpikes("glow", 18).paired(),
      highCollar("obsidian", 20),
    ),
    cape: tatters("team", 54, 52),
    left: AVENGER.right,
  });
  return timed(vanishing(avatar), 290, 0.33, 0.64);
}

export function owlScout(): Actor {
  const eye = group(glowing(stud("yellow", 8, 8)), stud("black", 4, 4).at(0.7, 0, 0)).at(9, 4.4, 2);
  const owl = flyer({
    size: 0.7,
    body: barrel("linen", 6, [-22, 5], [-6, 13], [10, 13], [16, 9]).topped("team"),
    neck: [ball("linen", 9, 4), [14, 0, 3]],
    head: [
      group(
        ball("white", 12, 6),
        eye.paired(),
        spike("gold", 1.8, [9, 0, -1], [14, 0, -6]),
        spike("fur", 2.4, [2, 6, 7], [1, 12, 19]).paired(),
      ),
      [6, 0, 6],
    ],
    tail: [fin("fur", 4, [2, 5], [-22, 12], [-22, -12], [2, -5]).turn(90, 0, 0), [-20, 0, 0]],
    wing: featheredWing(72, "team", "white"),
    shoulder: [4, 9, 4],
  });
  return timed(owl, 300);
}
