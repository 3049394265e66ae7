// Bone, rot and black stone, lit by green and ice-blue; ragged, pointed outlines.
import { type Actor, attach, castIn, frozen, withAlternate } from "../kit/actor.ts";
import { crawler } from "../kit/crawler.ts";
import { ball, barrel, fin, glowing, horn, lathe, sheet, spike, stud, tube } from "../kit/curves.ts";
import { CLAWS, ONE_HANDED, STAFF, SWORD_AND_SHIELD } from "../kit/fighting-styles.ts";
import { featheredWing, flyer, insectWing, leatheryWing, plummeting, winged } from "../kit/flyer.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import { vanishing } from "../kit/jointed.ts";
import { fixture, machine } from "../kit/machine.ts";
import { AVERAGE, HULKING, LANKY, SLENDER } from "../kit/physique.ts";
import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { timed } from "../kit/timing.ts";
import { muzzledHead, ridge, talon } from "./parts/animals.ts";
import {
  highCollar,
  kilt,
  loincloth,
  mantle,
  ribcage,
  robe,
  shoulderPad,
  shoulderSpikes,
  tatters,
  torso,
  wraithTail,
} from "./parts/garb.ts";
import {
  face,
  hair,
  helmet,
  hood,
  horns,
  insectHead,
  pointedEars,
  shiningEyes,
  skull,
  tusks,
} from "./parts/heads.ts";
import { claws, cleaver, flame, orb, roundShield, staff } from "./parts/weapons.ts";

/** What shows of a creature that has dug itself in. */
function burrow(radius: number): Actor {
  const spines = repeat(5, (_, share) =>
    spike("team", radius * 0.14, around(share, radius * 0.3, 4), around(share, radius * 0.6, radius * 0.75)),
  );
  const mound = lathe(
    "darkWood",
    7,
    [0, radius],
    [radius * 0.22, radius * 0.7, 0, "darkLeather"],
    [radius * 0.3, 0],
  );
  return fixture(mound, { center: [0, 0, radius * 0.3], radius }, spines);
}

export function cryptFiend(): Actor {
  const abdomen = barrel(
    "obsidian",
    6,
    [-62, 0, -8],
    [-50, 14, -7, "team"],
    [-34, 21, -6, "linen"],
    [-28, 20, -5, "team"],
    [-14, 12, 0, "obsidian"],
    [18, 11],
  );
  const upperBody = humanoid({
    physique: { ...LANKY, armBone: 15, shoulderHeight: 19, neckHeight: 24, hunch: 14 },
    style: { ...CLAWS, attacks: [CLAWS.attacks[1]] },
    carriage: "seated",
    casts: true,
    head: insectHead("purple", "venom"),
    chest: group(torso("linen", "purple"), mantle("team")),
    arms: ["linen", "purple", "purple"],
    right: claws("bone", 15),
    left: claws("bone", 15),
  });
  const spider = crawler({
    body: group(abdomen, ridge("bone", 3, -24, -48, 24, 13)),
    height: 30,
    reach: 50,
    legs: ["purple", "bone"],
    legRadius: 3.4,
    casts: true,
  });
  return withAlternate(timed(attach(spider, "body", upperBody, [12, 0, 4]), 180, 0.64, 0.36), burrow(44));
}

export function gargoyle(): Actor {
  const imp = humanoid({
    physique: { ...LANKY, legBone: 12, armBone: 14, shoulderHeight: 19, neckHeight: 24, hunch: 38 },
    style: { ...CLAWS, attacks: [CLAWS.attacks[1]] },
    carriage: "floating",
    head: group(
      face("darkSteel", { eyes: "red", jaw: 1.15, nose: 0.3, scowl: 2.5, brows: "black" }),
      horns("bone", 14),
      pointedEars("darkSteel", 13),
      tusks(4),
    ),
    chest: torso("darkSteel"),
    hips: group(loincloth("team", "obsidian"), horn("darkSteel", 3, [-8, 0, 0], [-34, 0, -10], [-56, 0, 2])),
    arms: ["darkSteel", "darkSteel", "obsidian"],
    legs: ["darkSteel", "darkSteel", "obsidian"],
    right: claws("bone", 13),
    left: claws("bone", 13),
  });
  const airborne = winged(imp, leatheryWing(76, "obsidian", "team"), 1, [-8, 0, 17]);
  const perched = castIn(winged(imp, leatheryWing(46, "obsidian", "team"), 0, [-8, 0, 17]), "paleStone");
  const statue = fixture(group(frozen(perched).at(0, 0, 8), box("darkStone", [44, 44, 9], 0.9)), {
    center: [16, 0, 70],
    radius: 24,
  });
  return withAlternate(timed(plummeting(airborne), 200, 0.33, 1), statue);
}

export function abomination(): Actor {
  const stitches = repeat(4, (index) =>
    box("black", [1.5, 7, 0.9])
      .turn(20, 0, 0)
      .at(19.6, 2 - index * 1.2, 1 + index * 2.6),
  );
  const belly = lathe("flesh", 7, [-10, 10, 2], [0, [17, 17], 3], [11, [17, 17.5], 2.5], [26, [9, 12]]).paint(
    "deadSkin",
    ([, y, z]) => y > 3 && z > 3,
  );
  const anvil = group(box("darkSteel", [17, 17, 20], 1.15), claws("steel", 34)).at(0, 0, -4);
  const brute = humanoid({
    physique: { ...HULKING, legBone: 11.5, shoulderWidth: 29, depth: 1.55, arm: 8, leg: 8.5, hunch: 10 },
    style: { ...ONE_HANDED, guard: { ...ONE_HANDED.guard, leftGrip: [-14, 60, 0] } },
    size: 1.42,
    head: group(
      face("flesh", { jaw: 1.35, nose: 0.2, scowl: -1 }),
      tusks(4),
      glowing(stud("yellow", 6.5, 6.5, 2)).at(10.2, -3.2, 11.5),
      helmet("darkSteel"),
    ).at(7, 0, -2),
    chest: group(
      belly,
      stitches,
      shoulderPad("team", "darkSteel", 10.5),
      shoulderSpikes("bone", 12),
      box("team", [5, 22, 22], 0.8).turn(0, 12, 0).at(-15, 0, 3),
      tube("deadSkin", 4, [-8, -8, 20, 3], [-13, -14, 34, 2.4], [-3, -14, 42, 0]),
    ),
    hips: kilt("team", "darkLeather", 12),
    arms: ["flesh", "deadSkin", "flesh"],
    legs: ["deadSkin", "flesh", "deadSkin"],
    right: group(
      post("bone", 4, 24, 3).at(0, 0, -10),
      lathe("bone", 5, [10, 3], [36, 4.5], [44, 10], [52, 7]),
    ),
    left: anvil,
    closeup: { bone: "head", center: [10, 0, 7], radius: 24 },
  });
  return timed(brute, 210, 0.5, 1.17);
}

export function meatWagon(): Actor {
  const ribs = repeat(4, (index) =>
    horn("bone", 2.8, [-36 + index * 19, 25, 34], [-36 + index * 19, 33, 56], [-38 + index * 19, 17, 78]),
  );
  const hull = group(
    box("obsidian", [84, 44, 22], 1.15).topped("darkWood").at(-4, 0, 16),
    box("team", [92, 9, 8]).at(-4, 25, 34).paired(),
    ribs.paired(),
    plate("team", 46, [
      [40, 14],
      [60, 12],
      [44, 44],
      [36, 44],
    ]),
    repeat(4, (index) => spike("steel", 3.2, [52, index * 13 - 19.5, 17], [78, index * 15 - 22.5, 10])),
    skull("venom").scale(1.4).at(40, 0, 38),
  );
  const wagon = machine({
    hull,
    wheels: { radius: 17, track: 31, axles: [26, -32], swatches: ["darkSteel", "bone"] },
    arm: {
      shape: group(
        beam("darkWood", [4, 0, 0], [-52, 0, 20], 4, 3),
        lathe("team", 5, [0, 8], [9, 15, 0, "black"]).turn(0, 20, 0).at(-60, 0, 19),
      ),
      at: [10, 0, 40],
      swing: 80,
    },
    load: group(ball("flesh", 11), spike("bone", 2.4, [0, 0, 0], [6, 14, 16])).at(-56, 0, 32),
    closeup: { bone: "hull", center: [12, 0, 44], radius: 58 },
  });
  return timed(wagon, 150, 0.7, 1.3);
}

export function necromancer(): Actor {
  const candle = group(post("linen", 3, 9, 1.3), flame("venom", 9).at(0, 0, 10));
  const candleCrown = group(
    lathe("black", 6, [15, 12], [18, 10.5], [34, 6, -2]),
    repeat(3, (_, share) => candle.at(...around(share + 0.5, 12, 17))),
  );
  const scythe = fin("blade", 3, [-3, -3], [14, -3], [36, -14], [18, 6], [-3, 5]);
  const caster = humanoid({
    physique: { ...SLENDER, shoulderWidth: 15, depth: 0.82, hunch: 8 },
    style: STAFF,
    carriage: "robed",
    size: 0.95,
    casts: true,
    head: group(
      face("deadSkin", { eyes: "venom", brows: "white", nose: 1.4, scowl: 2 }),
      hair("white", 12),
      candleCrown,
    ),
    chest: group(torso("purple"), mantle("team", "black"), highCollar("team", 18)),
    hips: robe("purple", "black", "bone"),
    cape: tatters("team", 50, 38),
    arms: ["purple", "black", "deadSkin"],
    legs: ["purple", "purple", "black"],
    right: staff(group(scythe, orb("venom", 4.5)), "black", 46),
  });
  return timed(caster, 200, 0.53, 0.47);
}

export function banshee(): Actor {
  const locks = repeat(5, (index) =>
    horn(
      "white",
      3.4,
      [-2, (index - 2) * 3.5, 16],
      [-16, (index - 2) * 8, 24],
      [-38, (index - 2) * 13, 18 + (index % 2) * 12],
    ),
  );
  const ghost = humanoid({
    physique: { ...SLENDER, armBone: 16, hunch: 10 },
    style: { ...CLAWS, attacks: [CLAWS.attacks[1]] },
    carriage: "floating",
    size: 0.9,
    casts: true,
    head: group(
      face("ice", { eyes: "navy", jaw: 0.8, nose: 0.4, scowl: -1.5, brows: "white" }),
      stud("black", 5, 8).at(9.8, 0, 3),
      hair("white", 6),
      locks,
    ),
    chest: group(torso("ice", "team"), mantle("team", "white")),
    hips: wraithTail("team", "ice"),
    cape: tatters("ice", 44, 40).turn(0, 20, 0),
    arms: ["ice", "ice", "white"],
    right: claws("white", 11),
    left: claws("white", 11),
  });
  return timed(vanishing(ghost), 200, 0.56, 0.51);
}

export function shade(): Actor {
  const ghost = humanoid({
    physique: { ...LANKY, legBone: 15, hunch: 34 },
    style: { ...CLAWS, attacks: [] },
    carriage: "floating",
    size: 0.88,
    head: group(
      lathe("black", 6, [0, 6, 2], [14, 9.5, 0.5]),
      shiningEyes("glow", 1.3),
      hood("obsidian"),
      horn("team", 3, [-8, 0, 22], [-24, 0, 30], [-40, 0, 26]),
    ),
    chest: group(torso("obsidian"), shoulderSpikes("team", 20).paired()),
    hips: wraithTail("obsidian", "team"),
    cape: tatters("team", 40, 36).turn(0, 8, 0),
    arms: ["obsidian", "black", "black"],
    right: claws("black", 18),
    left: claws("black", 18),
  });
  return timed(vanishing(ghost), 200);
}

const SKELETON = {
  physique: { ...SLENDER, legBone: 15, shoulderWidth: 14.5, arm: 2.1, leg: 2.6, hunch: 10 },
  size: 0.88,
  arms: ["bone", "bone", "bone"],
  legs: ["bone", "bone", "bone"],
} as const satisfies Partial<HumanoidRecipe>;

export function skeletonWarrior(): Actor {
  const warrior = humanoid({
    ...SKELETON,
    style: SWORD_AND_SHIELD,
    head: group(skull("red"), helmet("team", "darkSteel").at(0, 0, 1.5)),
    chest: group(ribcage(), shoulderPad("team", "darkSteel", 9)),
    hips: loincloth("team").scale(0.8),
    cape: tatters("team", 24, 26),
    right: cleaver(48, 10, "steel"),
    left: roundShield(14, "darkSteel"),
  });
  return timed(warrior, 180, 0.56, 0.44);
}

export function skeletonMage(): Actor {
  const mage = humanoid({
    ...SKELETON,
    style: STAFF,
    head: group(skull("venom"), hood("purple")),
    chest: group(ribcage(), mantle("team")),
    hips: kilt("team", "bone", 17).scale(0.85),
    right: flame("venom", 24).at(0, 0, 7),
    left: flame("venom", 18).at(0, 0, 6),
  });
  return timed(mage, 180, 0.5, 0.5);
}

export function frostWyrm(): Actor {
  const ribs = repeat(4, (index) =>
    horn(
      "bone",
      2.4,
      [16 - index * 11, 0, 13],
      [15 - index * 11, 18 - index * 1.6, 3],
      [13 - index * 11, 7, -17 + index * 2],
    ),
  );
  const wyrm = flyer({
    size: 1.4,
    body: group(
      tube("bone", 4, [-38, 0, 4, 4], [-4, 0, 14, 4.5], [26, 0, 8, 5]),
      ribs.paired(),
      glowing(barrel("glow", 5, [-26, 0], [0, 10], [22, 0])),
      ridge("ice", 5, 18, -28, 15, 15),
      talon("bone", "ice", -26).paired(),
    ),
    neck: [
      group(tube("bone", 4, [0, 0, 0, 5], [16, 0, 3, 4], [30, 0, 14, 4.5]), ridge("ice", 2, 20, 8, 8, 11)),
      [24, 0, 8],
    ],
    head: [
      group(
        muzzledHead("bone", "bone", 19, "glow", 0),
        horn("ice", 2.8, [-2, 6, 5], [-16, 11, 12], [-32, 10, 24]).paired(),
      ).scale(1.1),
      [35, 0, 16],
    ],
    tail: [
      group(
        horn("bone", 4, [2, 0, 0], [-28, 0, -6], [-52, 0, -2], [-74, 0, 6]),
        sheet("team", 4, [-54, 0], [-70, 13], [-90, 0], [-70, -13]).at(0, 0, 3),
        ridge("ice", 3, -8, -40, -1, 11),
      ),
      [-36, 0, 4],
    ],
    wing: leatheryWing(100, "bone", "team"),
    shoulder: [12, 7, 11],
    wingbeatSeconds: 1.4,
  });
  return timed(wyrm, 200, 0.5, 0.55);
}

function jackalHead(): Shape {
  const headcloth = fin("team", 12, [0, 14], [15, 8], [21, -16], [0, -10], [-21, -16], [-15, 8])
    .turn(0, 0, 90)
    .at(-5, 0, 0);
  return group(
    muzzledHead("obsidian", "obsidian", 13, "venom", 20),
    headcloth,
    stud("gold", 6, 8, 3).turn(0, -40, 0).at(6, 0, 8),
  );
}

export function obsidianStatue(): Actor {
  const idol = humanoid({
    physique: { ...AVERAGE, legBone: 19, shoulderWidth: 20, arm: 4.6 },
    style: STAFF,
    carriage: "floating",
    size: 1.3,
    casts: true,
    head: jackalHead().at(1, 0, 10),
    chest: group(torso("obsidian"), mantle("team", "gold")),
    hips: lathe(
      "obsidian",
      4,
      [-32, [24, 20]],
      [-26, [24, 20], 0, "gold"],
      [-24, [20, 17], 0, "team"],
      [-22, [15, 13], 0, "obsidian"],
      [3, 10, 0, "gold"],
      [8, 10],
    ),
    arms: ["obsidian", "gold", "obsidian"],
    right: orb("venom", 8).at(0, 0, 14),
    left: orb("glow", 8).at(0, 0, 14),
    closeup: { bone: "head", center: [6, 0, 12], radius: 26 },
  });
  const destroyer = flyer({
    size: 1.45,
    casts: true,
    body: group(
      barrel("obsidian", 6, [-34, 7], [-18, 11, 0, "gold"], [-12, 12, 0, "obsidian"], [14, 16], [26, 11]),
      talon("obsidian", "gold", 18).paired(),
      talon("obsidian", "gold", -22).paired(),
      orb("venom", 7).at(0, 0, 17),
    ),
    neck: [tube("gold", 5, [-4, 0, -2, 10], [8, 0, 14, 7]), [22, 0, 4]],
    head: [jackalHead(), [12, 0, 21]],
    tail: [
      group(horn("obsidian", 3, [2, 0, 0], [-24, 0, -6], [-46, 0, 8]), orb("venom", 4).at(-46, 0, 8)),
      [-32, 0, 2],
    ],
    wing: featheredWing(74, "obsidian", "team"),
    shoulder: [10, 10, 8],
    wingbeatSeconds: 1.3,
  });
  return withAlternate(timed(vanishing(idol), 210, 0.53, 0.47), timed(destroyer, 350, 0.633, 0.337));
}

export function carrionBeetle(): Actor {
  const body = group(
    barrel(
      "team",
      6,
      [-26, 0],
      [-18, [8, 12], -2],
      [0, [11, 15], -3],
      [8, [9, 12], -2, "obsidian"],
      [20, [6, 8]],
      [25, 4],
    ),
    box("black", [26, 1.5, 2]).turn(0, -9, 0).at(-6, 0, 11.6),
    horn("bone", 2.4, [20, 5, -2], [33, 11, -1], [43, 2, 0]).paired(),
    horn("obsidian", 3, [14, 0, 4], [22, 0, 14], [20, 0, 25]),
    glowing(gem("venom", 4, 2.2))
      .at(22, 4.6, 3.5)
      .paired(),
  );
  const beetle = crawler({
    body,
    height: 15,
    reach: 26,
    legs: ["obsidian", "purple"],
    legRadius: 2,
    closeup: { bone: "body", center: [12, 0, 3], radius: 30, from: [1, 0.7, 0.6] },
  });
  return withAlternate(timed(beetle, 63, 0.33, 0.64), burrow(28));
}

export function locust(): Actor {
  const insect = flyer({
    size: 0.5,
    body: group(barrel("moss", 5, [-14, 6], [0, 10], [14, 7]), talon("moss", "black", 0).paired()),
    neck: [post("moss", 3, 4, 4), [12, 0, 0]],
    head: [insectHead("moss", "red").scale(0.8).at(0, 0, -8), [6, 0, 2]],
    tail: [barrel("team", 5, [-38, 0, 8], [-16, 9, 2], [2, 5]), [-12, 0, 0]],
    wing: insectWing(46, "linen", "team"),
    shoulder: [2, 4, 7],
    wingbeatSeconds: 0.5,
  });
  return timed(insect, 700, 0.05, 0.3);
}

export function plagueCloud(): Actor {
  const puffs = repeat(7, (index, share) =>
    glowing(ball(index % 3 ? "venom" : "team", 7 + ((index + 1) % 3) * 3)).at(
      ...around(share, 24, 16 + (index % 4) * 9),
    ),
  );
  const remains = group(
    lathe("team", 6, [0, 15], [4, 11]),
    skull("venom").scale(0.8).turn(0, -20, 0).at(0, 0, 3),
  );
  return fixture(remains, { center: [0, 0, 22], radius: 36 }, puffs, true);
}
