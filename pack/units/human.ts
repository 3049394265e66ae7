// Steel, gold and white linen; upright, square-shouldered figures.
import { type Actor, attach, resized, withAlternate } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import type { BipedPose } from "../kit/biped.ts";
import { standing, walking } from "../kit/biped-motions.ts";
import { ball, barrel, fin, glowing, horn, lathe, sheet, star, stud, tube } from "../kit/curves.ts";
import { CLAWS, GUN, SPEAR, STAFF, SWORD_AND_SHIELD, THROWING } from "../kit/fighting-styles.ts";
import { featheredWing, flyer, plummeting } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { jointed, vanishing } from "../kit/jointed.ts";
import { fixture, machine } from "../kit/machine.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import { AVERAGE, HULKING, SLENDER, STOCKY } from "../kit/physique.ts";
import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { BLOW, timed } from "../kit/timing.ts";
import { beakedHead, horse, ridge, talon } from "./parts/animals.ts";
import { badge, cloak, kilt, mantle, robe, sash, shoulderPads, torso } from "./parts/garb.ts";
import {
  beard,
  brimmedHat,
  crest,
  face,
  greatHelm,
  hair,
  helmet,
  pointedEars,
  shiningEyes,
  smallHead,
} from "./parts/heads.ts";
import { blade, crescent, flame, haft, hammer, kiteShield, orb, spear, staff } from "./parts/weapons.ts";

export function footman(): Actor {
  const braced: BipedPose = {
    ...SWORD_AND_SHIELD.guard,
    hips: [0, 0, -4],
    leftHand: [23, 6, 55],
    leftGrip: [0, -8, 0],
    rightGrip: [8, 60, 0],
  };
  const soldier = humanoid({
    physique: AVERAGE,
    style: SWORD_AND_SHIELD,
    size: 0.92,
    head: group(
      face("skin"),
      helmet("steel", "darkSteel"),
      box("steel", [13, 21.5, 14]).at(-3, 0, 1),
      crest("team", 6.5).at(0, 0, 24),
    ),
    chest: group(torso("steel", "team"), shoulderPads("team", "steel", 10)),
    hips: kilt("team"),
    cape: cloak("team", 38, 32),
    arms: ["darkSteel", "steel", "leather"],
    legs: ["darkLeather", "darkSteel", "darkSteel"],
    right: blade(60, 9),
    left: kiteShield(31, 41),
    moreMotions: [standing(braced), walking(braced)].map((motion) => ({
      ...motion,
      name: `${motion.name} Defend`,
    })),
  });
  return timed(soldier, 210, 0.5, 0.5);
}

export function rifleman(): Actor {
  const blunderbuss = group(
    box("darkWood", [7, 4.5, 30], 0.6).at(1, 0, -14),
    lathe("darkSteel", 5, [2, 2.8], [36, 2.4, 0, "gold"], [47, 5.5, 0, "black"]).at(-2.5, 0, 0),
  );
  const gunner = humanoid({
    physique: STOCKY,
    style: GUN,
    size: 0.92,
    head: group(
      face("skin", { brows: "orange", nose: 1.4 }),
      beard("orange", 17, 8),
      brimmedHat("team", "gold", 15, 10),
      fin("white", 2, [2, 20], [-6, 34], [-20, 36], [-9, 24]).at(0, 8, 0),
    ),
    chest: group(
      torso("leather"),
      sash("linen"),
      box("darkLeather", [10, 22, 17], 0.85).at(-16, 0, 3),
      shoulderPads("team", "leather", 8.5),
    ),
    hips: kilt("team", "darkLeather", 12),
    arms: ["team", "leather", "skin"],
    legs: ["darkLeather", "darkLeather", "black"],
    right: blunderbuss,
    missile: flame("yellow", 26).at(-2.5, 0, 51),
  });
  return timed(gunner, 240, 0.17, 0.7);
}

export function knight(): Actor {
  const lance = group(
    lathe(
      "darkWood",
      4,
      [-24, 1.8],
      [5, 1.8, 0, "gold"],
      [6, 6],
      [16, 3.2, 0, "linen"],
      [84, 1.8, 0, "blade"],
      [104, 0],
    ),
    fin("team", 2, [0, 62], [0, 84], [-30, 70]).turn(0, 0, 45),
  );
  const rider = humanoid({
    physique: AVERAGE,
    style: SPEAR,
    carriage: "seated",
    head: group(greatHelm("steel", "gold"), crest("team", 5).scale(0.8).at(-1, 0, 23)),
    chest: group(torso("steel"), shoulderPads("team", "gold", 9.5)),
    arms: ["darkSteel", "steel", "darkSteel"],
    legs: ["darkSteel", "steel", "steel"],
    right: lance,
    left: kiteShield(28, 38).turn(0, 0, 34),
  });
  const steed = horse("horse", "darkLeather");
  const barded = beast({
    ...steed,
    body: group(
      steed.body.monochrome("linen"),
      lathe("gold", 6, [-21, [41, 21]], [-17, [40, 20.5], 0, "team"], [4, [37, 18], 0, "linen"]),
    ),
  });
  return timed(resized(attach(barded, "mountBody", rider, [-3, 0, 20]), 0.8), 330, 0.66, 0.44);
}

export function priest(): Actor {
  const mitre = lathe("gold", 6, [15, 10.4], [18, 10.6, 0, "white"], [28, [8, 11]], [41, 0]).paint(
    "team",
    (_, [x]) => Math.abs(x) > 0.8,
  );
  const healer = humanoid({
    physique: { ...SLENDER, legBone: 15, shoulderWidth: 15, depth: 0.85 },
    style: STAFF,
    carriage: "robed",
    size: 0.92,
    casts: true,
    head: group(face("skin", { brows: "white", scowl: -0.5 }), hair("white", 3), mitre),
    chest: group(torso("white", "team"), mantle("team", "gold")),
    hips: robe("white", "gold").paint("team", ([, , z], [x]) => Math.abs(x) > 0.8 && z > -20 && z < 2),
    arms: ["white", "white", "skin"],
    legs: ["white", "white", "leather"],
    right: staff(
      glowing(star("gold", 8, 13, 6.5, 5))
        .turn(0, -30, 90)
        .at(0, 0, 8),
      "linen",
    ),
  });
  return timed(healer, 185, 0.59, 0.58);
}

export function sorceress(): Actor {
  const witch = humanoid({
    physique: SLENDER,
    style: STAFF,
    carriage: "robed",
    size: 0.9,
    casts: true,
    head: group(
      face("skin", { jaw: 0.8, nose: 0.5, brows: "hair", scowl: 0.4 }),
      hair("hair", 18),
      brimmedHat("team", "gold", 19, 26),
    ),
    chest: group(torso("violet"), sash("white"), badge("glow", 7)),
    hips: robe("violet", "white", "gold"),
    cape: cloak("team", 44, 44),
    arms: ["skin", "white", "skin"],
    right: staff(orb("glow", 8).at(0, 0, 9), "gold", 30),
  });
  return timed(witch, 200, 0.75, 0.78);
}

export function spellBreaker(): Actor {
  const wingedHelm = group(
    helmet("gold"),
    fin("team", 3, [4, 14], [0, 28], [-18, 42], [-10, 16]).turn(-12, 0, 0).at(0, 7, 0).paired(),
  );
  const warder = humanoid({
    physique: { ...SLENDER, shoulderWidth: 15.5, depth: 0.85 },
    style: THROWING,
    size: 1.15,
    casts: true,
    head: group(
      face("skin", { eyes: "glow", jaw: 0.85, brows: "hair" }),
      pointedEars("skin", 12),
      wingedHelm,
    ),
    chest: group(torso("gold", "linen"), shoulderPads("team", "gold", 12)),
    hips: kilt("linen", "gold", 15),
    cape: cloak("team", 44, 30, "gold"),
    arms: ["linen", "gold", "linen"],
    legs: ["linen", "gold", "gold"],
    missile: crescent("blade", 26),
    left: kiteShield(28, 66),
  });
  return timed(warder, 300, 0.5, 0.5);
}

export function mortarTeam(): Actor {
  const crewman = (whiskers: "fur" | "white", tool: Shape): Actor =>
    humanoid({
      physique: STOCKY,
      style: STAFF,
      size: 0.78,
      head: smallHead("skin", "team", whiskers),
      chest: torso("team", "leather").at(0, 0, -5).scale(1, 1, 1.2),
      arms: ["team", "skin", "leather"],
      legs: ["darkLeather", "darkLeather", "black"],
      right: tool,
    });
  const mortar = machine({
    hull: box("darkWood", [30, 18, 8]).at(14, 0, 9),
    wheels: { radius: 12, track: 14, axles: [18], swatches: ["darkSteel", "wood"] },
    arm: {
      shape: lathe("bronze", 6, [-8, 8], [0, 11], [24, 9.5, 0, "gold"], [30, 12, 0, "black"]).turn(0, 36, 0),
      at: [15, 0, 20],
      swing: -14,
      recoil: 6,
    },
    closeup: { bone: "hull", center: [4, 6, 34], radius: 36, from: [0.7, 1, 0.25] },
  });
  const loader = attach(mortar, "ground", crewman("white", gem("black", 4, 6).at(3, 0, 7)), [-15, -21, 0]);
  const team = attach(loader, "ground", crewman("fur", haft(14, 26, "wood")), [-13, 23, 0]);
  return timed({ ...team, closeup: mortar.closeup }, 180, 1, 1.1);
}

export function siegeEngine(): Actor {
  const chimney = lathe("darkSteel", 5, [0, 6], [30, 5.5, 0, "bronze"], [38, 9, 0, "black"]);
  const hull = group(
    plate("darkSteel", 56, [
      [-50, 16],
      [44, 16],
      [52, 30],
      [36, 48],
      [-46, 48],
    ]),
    barrel("team", 6, [-52, 15], [-44, 22, 0, "bronze"], [-38, 22, 0, "team"], [-6, 22]).at(0, 0, 54),
    lathe("bronze", 6, [46, 23], [52, 22, 0, "team"], [68, 19], [76, 8, 0, "steel"]).at(12, 0, 0),
    chimney.at(-34, 13, 64).paired(),
    plate("steel", 64, [
      [46, 8],
      [74, 8],
      [50, 34],
    ]),
    plate("team", 16, [
      [-56, 36],
      [52, 36],
      [42, 45],
      [-48, 45],
    ])
      .at(0, 35, 0)
      .paired(),
    glowing(stud("yellow", 9, 9, 3))
      .turn(0, -40, 0)
      .at(44, 17, 40)
      .paired(),
  );
  const rockets = repeat(3, (index) =>
    barrel("darkSteel", 4, [-18, 4.5], [14, 4.5, 0, "red"], [25, 0]).at(0, (index % 2) * 9, index * 6),
  )
    .turn(0, -28, 0)
    .at(-8, 28, 60)
    .paired();
  const tank = (body: Shape): Actor =>
    machine({
      hull: body,
      wheels: { radius: 18, track: 35, axles: [27, -29], swatches: ["black", "bronze"] },
      arm: {
        shape: barrel("steel", 6, [0, 9], [38, 7.5, 0, "gold"], [47, 10, 0, "black"]),
        at: [28, 0, 60],
        recoil: 16,
      },
      closeup: { bone: "hull", center: [10, 0, 48], radius: 66 },
    });
  return timed(withAlternate(tank(hull), tank(group(hull, rockets))), 200, 0.5, 0.5);
}

export function flyingMachine(): Actor {
  const hull = group(
    barrel("wood", 6, [-58, 3, -6], [-20, 12, 0, "team"], [14, 15, 0, "bronze"], [30, 9]),
    fin("team", 3, [-46, 6], [-58, 28], [-68, 28], [-62, 2]),
    sheet("team", 4, [-50, 0], [-60, 22], [-68, 20], [-64, 0]).at(0, 0, 6).paired(),
    sheet("team", 7, [14, 8], [8, 44], [-8, 44], [-12, 8]).at(0, 0, -4).paired(),
    beam("darkSteel", [-4, 26, -9], [30, 26, -9], 2.6).paired(),
    post("darkSteel", 4, 44, 2.2).at(-14, 0, 6),
    group(
      face("skin", { brows: "white" }),
      beard("white", 6),
      helmet("leather"),
      stud("glow", 7, 6, 2).at(10.8, 4, 17).paired(),
    )
      .scale(0.85)
      .at(4, 0, 16),
  );
  const vane = sheet("linen", 2.5, [2, 0], [6, 58], [-6, 60], [-2, 0]);
  const craft = jointed(
    {
      hull: { shape: hull, at: [0, 0, 24] },
      rotor: {
        shape: group(
          repeat(3, (_, share) => vane.turn(0, 0, 360 * share)),
          gem("gold", 4, 5),
        ),
        parent: "hull",
        at: [-14, 0, 50],
      },
      screw: {
        shape: group(
          fin("darkWood", 3, [0, 20], [4, 0], [0, -20], [-4, 0]).turn(0, 0, 90),
          gem("gold", 4, 3.5),
        ),
        parent: "hull",
        at: [33, 0, 0],
      },
    },
    (rest) => {
      const whirling = (phase: number) =>
        ({ rotor: [0, 0, 720 * phase], screw: [720 * phase, 0, 0] }) as const;
      const flying = (name: string, pitch: number) =>
        cycle({ name, seconds: 0.75 }, rest, (phase) => ({
          ...whirling(phase),
          hull: [2 * wave(phase), pitch, 0],
          hullShift: [0, 0, 1.5 * wave(phase)],
        }));
      const strafe = cycle({ name: "Attack", seconds: 1 }, rest, (phase) => ({
        ...whirling(phase),
        hullShift: [-8 * Math.max(0, wave(phase - BLOW)), 0, 0],
      }));
      return [
        flying("Stand", 0),
        flying("Walk", 12),
        { ...strafe, loops: false, beats: [0, BLOW, 1] },
        keyframes("Death", rest, [[1.4, { rotor: [20, 0, 400], rotorShift: [0, 0, 60] }]]),
      ];
    },
    { bone: "hull", center: [2, 0, 22], radius: 36, from: [1, 0.8, 0.35] },
  );
  return timed(plummeting(craft), 200, 0.03, 0.97);
}

export function gryphonRider(): Actor {
  const rider = humanoid({
    physique: STOCKY,
    style: THROWING,
    carriage: "seated",
    size: 0.72,
    head: group(face("skin", { brows: "hair" }), beard("hair", 15), helmet("steel", "gold")),
    chest: group(torso("steel", "team"), mantle("team")),
    arms: ["skin", "leather", "skin"],
    legs: ["leather", "leather", "darkLeather"],
    missile: hammer(22, 11, "steel", "glow"),
  });
  const gryphon = flyer({
    body: group(
      barrel("tawny", 5, [-36, 6], [-20, 12], [12, 16, 0, "white"], [28, 11]),
      talon("white", "yellow", 18).paired(),
      talon("tawny", "tawny", -22).paired(),
    ),
    neck: [tube("white", 4, [-4, 0, -2, 10], [15, 0, 10, 7]), [24, 0, 3]],
    head: [beakedHead("white", "yellow", 14, "black"), [18, 0, 12]],
    tail: [
      tube("tawny", 3, [0, 0, 0, 2], [-26, 0, 2, 1.5, "fur"], [-34, 0, 5, 4], [-44, 0, 8, 0]),
      [-34, 0, 2],
    ],
    wing: featheredWing(82, "fur", "team"),
    shoulder: [12, 10, 7],
    rider: [rider, [-6, 0, 16]],
  });
  return timed(gryphon, 200, 0.8, 0.87);
}

export function skyhawkRider(): Actor {
  const rider = humanoid({
    physique: SLENDER,
    style: SPEAR,
    carriage: "seated",
    size: 0.8,
    casts: true,
    head: group(
      face("skin", { eyes: "glow", jaw: 0.85, brows: "hair" }),
      pointedEars("skin", 12),
      helmet("gold"),
      crest("team", 4).scale(0.8).at(0, 0, 24),
    ),
    chest: group(torso("gold", "team"), mantle("team")),
    arms: ["crimson", "gold", "skin"],
    legs: ["crimson", "gold", "gold"],
    right: spear(100),
  });
  const streamer = horn("team", 2.6, [0, 2, 0], [-34, 9, -4], [-72, 20, 6]);
  const hawk = flyer({
    casts: true,
    body: barrel("orange", 5, [-36, 5], [-14, 11], [14, 12], [26, 7]).paint(
      "yellow",
      (_, [, , up]) => up < -0.2,
    ),
    neck: [tube("orange", 4, [-2, 0, 0, 6.5], [16, 0, 4, 5], [26, 0, 16, 5]), [24, 0, 0]],
    head: [
      group(
        beakedHead("orange", "gold", 20, "glow"),
        fin("team", 3, [6, 7], [-10, 26], [-24, 22], [-8, 2]),
      ).scale(0.9),
      [29, 0, 19],
    ],
    tail: [group(streamer.paired(), horn("orange", 4, [2, 0, 0], [-28, 0, -6], [-56, 0, -2])), [-34, 0, 0]],
    wing: featheredWing(98, "team", "yellow"),
    shoulder: [8, 7, 4],
    rider: [rider, [-6, 0, 13]],
  });
  return timed(hawk, 200, 0.43, 0.633);
}

export function waterElemental(): Actor {
  const spray = (radius: number, z: number, height: number) =>
    repeat(7, (_, share) =>
      horn(
        "white",
        3,
        around(share, radius, z),
        around(share + 0.05, radius + 9, z + height * 0.6),
        around(share + 0.1, radius + 6, z + height),
      ),
    );
  const elemental = humanoid({
    physique: { ...HULKING, legBone: 19, depth: 1.2, hunch: 12 },
    style: { ...CLAWS, attacks: [CLAWS.attacks[0]] },
    carriage: "floating",
    head: group(
      lathe("water", 6, [-4, 8], [12, 9.5, 0.5], [20, 7, -1, "ice"], [26, 0, -16]),
      shiningEyes("white", 1.3),
      stud("navy", 8, 3).at(9.4, 0, 4),
    ),
    chest: group(
      torso("water").topped("ice", 0.3),
      shoulderPads("team", "white", 10),
      horn("ice", 6, [-8, 0, 16], [-18, 0, 32], [-8, 0, 44]),
      badge("team", 13),
    ),
    hips: group(
      lathe(
        "ice",
        6,
        [-35, [20, 17]],
        [-28, [12, 10], 0, "water"],
        [-12, [7, 6.5], -2],
        [0, 9.5, 0, "team"],
        [8, 10.5],
      ),
      spray(13, -34, 14),
    ),
    arms: ["water", "water", "ice"],
    right: ball("ice", 11),
    left: ball("ice", 11),
  });
  return timed(vanishing(elemental), 200, 0.4, 0.77);
}

export function phoenix(): Actor {
  const plume = glowing(
    sheet("orange", 4, [0, 0], [-46, 9], [-76, 0], [-46, -9]).paint("team", ([x]) => x < -46),
  );
  const wing = featheredWing(108, "red", "yellow");
  const bird = flyer({
    body: glowing(
      group(
        barrel("red", 6, [-28, 4], [-8, 13], [12, 14, 0, "orange"], [24, 8]),
        talon("orange", "gold", -2).paired(),
        ridge("team", 3, 12, -16, 13, 20),
      ),
    ),
    neck: [glowing(tube("orange", 5, [-2, 0, 0, 8], [12, 0, 8, 5.5], [17, 0, 20, 5.5])), [20, 0, 2]],
    head: [
      group(
        glowing(beakedHead("orange", "gold", 13, "black")),
        repeat(3, (index) =>
          flame("yellow", 26)
            .turn(0, -15 - 25 * index, 0)
            .at(2 - 4 * index, 0, 8),
        ),
      ),
      [20, 0, 24],
    ],
    tail: [
      repeat(5, (index) => plume.scale(1 - Math.abs(index - 2) * 0.14).turn(0, 0, (index - 2) * 17)),
      [-24, 0, 0],
    ],
    wing: { ...wing, inner: glowing(wing.inner.paint("team", ([x]) => x > 0)), outer: glowing(wing.outer) },
    shoulder: [6, 8, 5],
  });
  const egg = fixture(
    group(
      glowing(
        lathe("red", 7, [0, 9], [12, 17, 0, "orange"], [22, 17.5, 0, "team"], [36, 12, 0, "orange"], [44, 0]),
      ),
      lathe("obsidian", 7, [0, 24], [6, 19]),
    ),
    { center: [0, 0, 22], radius: 32 },
    repeat(6, (_, share) => flame("yellow", 20).at(...around(share, 22, 8))),
    true,
  );
  return withAlternate(timed(bird, 200, 0.43, 0.633), egg);
}
