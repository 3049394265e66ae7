// What has no legs and leaves no corpse: revenants, elementals, oozes.

import type { Actor, Closeup } from "../kit/actor.ts";
import { ball, glowing, horn, lathe, stud, tube } from "../kit/curves.ts";
import { humanoid } from "../kit/humanoid.ts";
import { jointed, vanishing } from "../kit/jointed.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { BRAWNY, HULKING } from "../kit/physique.ts";
import { lump } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { BLOW } from "../kit/timing.ts";
import { ridge } from "../units/parts/animals.ts";
import { badge, shoulderPads, tatters, torso, wraithTail } from "../units/parts/garb.ts";
import { greatHelm, horns, shiningEyes } from "../units/parts/heads.ts";
import { flame, hammer, kiteShield, orb } from "../units/parts/weapons.ts";
import { bulgingEyes, MAUL, NOTHING, wielding } from "./parts.ts";
import type { Recipes } from "./recipes.ts";

function revenant(armor: Swatch, fire: Swatch): Actor {
  return vanishing(
    humanoid({
      physique: { ...BRAWNY, legBone: 19, hunch: 6 },
      carriage: "floating",
      size: 1.1,
      casts: true,
      ...wielding(hammer(44, 10, armor, fire), kiteShield(24, 34, armor)),
      head: group(greatHelm(armor, "obsidian", fire), horns("bone", 15), flame(fire, 20).at(0, 0, 23)),
      chest: group(torso(armor), shoulderPads(armor, fire, 11), glowing(badge(fire))),
      hips: wraithTail("obsidian", fire),
      cape: tatters("obsidian", 46, 40),
      arms: ["obsidian", armor, armor],
    }),
  );
}

/** A body of one stuff, which trails away below and flares above. */
export function elemental(
  stuff: Swatch,
  bright: Swatch,
  eyes: Swatch,
  size: number,
  regalia = NOTHING,
): Actor {
  return vanishing(
    humanoid({
      physique: { ...HULKING, legBone: 17, depth: 1.15, hunch: 14 },
      style: MAUL,
      carriage: "floating",
      size,
      casts: true,
      head: group(
        lathe(stuff, 6, [-4, 8], [13, 9.5, 0.5], [20, 6]),
        shiningEyes(eyes, 1.3),
        glowing(stud(eyes, 7, 2.4)).at(9.6, 0, 4),
        flame(bright, 26).at(-1, 0, 20),
      ),
      chest: group(torso(stuff), flame(bright, 24).at(-2, 18, 25).paired(), badge("team", 11), regalia),
      hips: group(
        lathe(bright, 6, [-35, 3, -6], [-18, 8, -3, stuff], [0, 10.5, 0, "team"], [8, 10.5]),
        repeat(5, (_, share) => flame(bright, 18).at(...around(share, 12, -32))),
      ),
      arms: [stuff, stuff, bright],
      right: orb(bright, 11),
      left: orb(bright, 11),
    }),
  );
}

/** One soft body that sways on its base and slaps forward. */
function swaying(base: Shape, top: Shape, joint: number, face: Closeup, spins = false): Actor {
  return vanishing(
    jointed(
      { base: { shape: base }, top: { shape: top, parent: "base", at: [0, 0, joint] } },
      (rest) => {
        const sway = (name: string, seconds: number, lean: number) =>
          cycle({ name, seconds }, rest, (phase) => ({
            base: [0, 0, spins ? 360 * phase : 0],
            baseSize: [0.05 * wave(phase), 0, 0],
            top: [6 * wave(phase), lean + 6 * wave(phase + 0.25), 0],
          }));
        return [
          sway("Stand", spins ? 0.6 : 2, 0),
          sway("Walk", 0.6, spins ? 0 : 12),
          keyframes("Attack", rest, [
            [0.33, { top: [0, -26, 0] }],
            [BLOW, { top: [0, 46, 0], baseShift: [10, 0, 0] }, "strike"],
            [1, rest],
          ]),
          keyframes("Spell", rest, [
            [0.4, { topSize: [1.25, 1, 1] }, "settle"],
            [1, rest],
          ]),
          keyframes("Death", rest, [
            [0.3, { top: [0, -20, 0] }],
            [1.1, { top: [30, 50, 0], topShift: [0, 0, -joint] }],
          ]),
        ];
      },
      face,
    ),
  );
}

export function ooze(): Actor {
  const random = new Random("ooze");
  const puddle = group(
    lathe("kelp", 7, [0, 34], [7, 27, 0, "moss"], [18, 17]).roughen(random, 2),
    repeat(4, (_, share) => ball("venom", 5, 4).at(...around(share + 0.1, 27, 8))),
  );
  const hump = group(
    lathe("moss", 6, [-6, 18], [16, 19, 3], [30, 13, 4, "reed"], [36, 0, 2]),
    bulgingEyes(4.6).at(19, 7, 23).paired(),
    stud("black", 20, 9, 2).at(21, 0, 10),
    horn("moss", 6, [2, 14, 12], [14, 30, 12], [28, 28, 0]).paired(),
    ridge("team", 2, 0, -10, 30, 12),
  );
  return swaying(puddle, hump, 14, { bone: "top", center: [10, 0, 18], radius: 30 });
}

export function tentacle(): Actor {
  const arm = tube(
    "purple",
    5,
    [0, 0, -4, 10],
    [-14, 8, 26, 9, "team"],
    [-16, 10, 36, 8.5, "purple"],
    [-4, -8, 62, 7, "pink"],
    [22, -14, 82, 5, "purple"],
    [46, -4, 80, 3, "pink"],
    [54, 8, 60, 0],
  );
  const random = new Random("clods");
  const clods = repeat(5, (_, share) => lump("earth", 10, random, 4).at(...around(share, 16, 2)));
  return swaying(clods, arm, 6, {
    bone: "top",
    center: [8, 0, 60],
    radius: 44,
  });
}

function tornado(): Actor {
  const gust = (share: number, z: number, radius: number) =>
    horn(
      "white",
      4,
      around(share, radius, z),
      around(share + 0.14, radius + 12, z + 8),
      around(share + 0.3, radius + 10, z + 20),
    );
  const funnel = group(
    lathe(
      "steel",
      7,
      [0, 18],
      [50, 30, 6, "snow"],
      [100, 50, -4, "steel"],
      [150, 78, 0, "snow"],
      [146, 62, 0, "steel"],
      [124, 40, 4, "darkSteel"],
      [90, 0],
    ),
    repeat(6, (index, share) => gust(share * 2, 20 + index * 22, 26 + index * 9)),
    repeat(3, (_, share) => gust(share, 146, 66)),
  );
  return swaying(
    group(lathe("earth", 6, [0, 30], [14, 8, 0, "steel"], [62, 19]), gust(0, 6, 26), gust(0.5, 14, 22)),
    funnel,
    58,
    { bone: "top", center: [0, 0, 60], radius: 130 },
    true,
  );
}

export const SPIRITS: Recipes = {
  Revenant: () => revenant("darkSteel", "glow"),
  RevenantOfTheWaves: () => revenant("teal", "venom"),
  SeaElemental: () => elemental("teal", "ice", "white", 1.1),
  LavaSpawn: () => elemental("crimson", "orange", "yellow", 0.85),
  VoidWalker: () => elemental("obsidian", "violet", "white", 0.85),
  SludgeMonster: ooze,
  ForgottenOneTent: tentacle,
  TornadoElemental: tornado,
};
