import type { Actor } from "../kit/actor.ts";
import { ball, fin, glowing, horn, lathe, star, stud, tube } from "../kit/curves.ts";
import { jointed, vanishing } from "../kit/jointed.ts";
import { fixture } from "../kit/machine.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { BLOW, timed } from "../kit/timing.ts";
import { muzzledHead } from "./parts/animals.ts";
import { feathers, skull } from "./parts/heads.ts";
import { orb } from "./parts/weapons.ts";

const TOP = { center: [0, 0, 58], radius: 26 } as const;

function stake(): Shape {
  return lathe(
    "darkStone",
    5,
    [0, 11],
    [6, 3.5, 0, "wood"],
    [30, 2.6, 0, "team"],
    [32, 7],
    [44, 2.6, 0, "wood"],
    [52, 2.6],
  );
}

export function sentryWard(): Actor {
  const eye = group(
    glowing(ball("white", 11, 6)),
    glowing(stud("orange", 10, 11)).at(8.8, 0, 0),
    stud("black", 3.5, 9).at(9.4, 0, 0),
  );
  return fixture(group(stake(), feathers("team", 5, 28).at(0, 0, 38)), TOP, eye.at(0, 0, 61));
}

export function healingWard(): Actor {
  const leaves = repeat(4, (_, share) =>
    fin("team", 3, [0, 0], [12, 0], [22, 14], [8, 10])
      .turn(60, 0, 360 * share)
      .at(0, 0, 48),
  );
  const motes = repeat(3, (_, share) => orb("yellow", 3).at(...around(share, 16, 66)));
  return fixture(group(stake(), leaves), TOP, group(orb("venom", 10).at(0, 0, 66), motes), true);
}

export function stasisTrap(): Actor {
  const prongs = horn("team", 3, [0, 4, 46], [0, 18, 54], [0, 14, 76]).paired();
  return fixture(
    group(stake(), skull("glow").at(-1, 0, 46), prongs),
    TOP,
    glowing(star("glow", 4, 11, 4)).at(0, 0, 78),
    true,
  );
}

export function serpentWard(): Actor {
  const hood = fin("team", 7, [0, -26], [17, -6], [11, 8], [-11, 8], [-17, -6]).turn(0, 0, 90).at(-5, 0, 0);
  const serpent = jointed(
    {
      coil: { shape: lathe("teal", 6, [0, 17], [7, 18, 0, "team"], [10, 13, 0, "teal"], [18, 9]) },
      neck: {
        shape: tube("teal", 5, [0, 0, -4, 6], [6, 0, 14, 5.5], [-3, 0, 32, 5], [0, 0, 48, 5]),
        parent: "coil",
        at: [0, 0, 16],
      },
      head: {
        shape: group(muzzledHead("teal", "yellow", 9, "red", 0).scale(0.85), hood),
        parent: "neck",
        at: [2, 0, 50],
      },
    },
    (rest) => [
      cycle({ name: "Stand", seconds: 2.4 }, rest, (phase) => ({
        neck: [7 * wave(phase), 0, 0],
        head: [-7 * wave(phase), 0, 0],
      })),
      keyframes("Attack", rest, [
        [0.33, { neck: [0, -22, 0], head: [0, 14, 0] }],
        [BLOW, { neck: [0, 30, 0], head: [0, -28, 0] }, "strike"],
        [1, rest],
      ]),
      keyframes("Death", rest, [[0.9, { neck: [80, 10, 0] }, "strike"]]),
    ],
  );
  return timed(vanishing(serpent), 200, 0.3, 0.7);
}
