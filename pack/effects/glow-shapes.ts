// The sprites of spells, which show at any distance; `glow-sprays.ts` adds their particles.
// Each is drawn round a unit about 90 high, or over an area of `AREA_RADIUS`.
import { clamp, smoothStep } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import { around } from "../kit/space.ts";
import type { Image } from "./sprite-sheet.ts";
import type { Glow, Sprite, SpritePose } from "./write-glow.ts";

export const AREA_RADIUS = 200;
/** Clear of bumps in the ground. */
const FLOOR = 7;
/** Steps of this many turns spread points evenly, however many there are. */
const GOLDEN_TURN = 0.382;
/** What falls lands this share of the way through. */
export const LANDS = 0.4;

type Pose = (phase: number) => SpritePose;

/** Up quickly, then slowly out. Nothing at either end. */
function swell(phase: number): number {
  return smoothStep(0, 0.14, phase) * (1 - smoothStep(0.45, 0.96, phase));
}

function easeOut(phase: number): number {
  return 1 - (1 - clamp(phase)) ** 3;
}

function facing(image: Image, radius: Sprite["radius"], pose: Pose, heat = 0): Sprite {
  return { image, radius, pose, heat };
}

function flat(image: Image, radius: number, pose: Pose, heat = 0): Sprite {
  return { image, radius, heat, isFlat: true, pose: (phase) => ({ at: [0, 0, FLOOR], ...pose(phase) }) };
}

/** `make` gets each one's share of the count, and an angle in turns. */
function several(count: number, make: (share: number, turn: number) => Sprite): Sprite[] {
  return Array.from({ length: count }, (_, index) => make(index / count, index * GOLDEN_TURN));
}

/** Runs a pose in a loop, out of step by `share`. */
function staggered(share: number, pose: Pose): Pose {
  return (phase) => {
    const own = (phase + share) % 1;
    // It must be unseen on both of the keys between which it jumps back.
    return {
      ...pose(own),
      alpha: (pose(own).alpha ?? 1) * smoothStep(0.04, 0.2, own) * (1 - smoothStep(0.65, 0.96, own)),
    };
  };
}

/** Runs a pose once, starting up to a third of the way in. */
function delayed(share: number, pose: Pose): Pose {
  return (phase) => {
    const own = clamp((phase - share * 0.35) / 0.65);
    return { ...pose(own), alpha: (pose(own).alpha ?? 1) * swell(own) };
  };
}

function climbing(turn: number, radius: number, from: number, to: number, twist = 0.15): Pose {
  return (phase) => ({
    at: around(turn + twist * phase, radius, from + (to - from) * phase),
    size: 1 - 0.35 * phase,
  });
}

function flash(radius: number, height: number, heat = 0.4): Sprite {
  return facing(
    "orb",
    radius,
    (phase) => ({ at: [0, 0, height], size: 0.6 + 0.4 * easeOut(phase), alpha: swell(phase) }),
    heat,
  );
}

function ripple(radius: number, image: Image = "ring", heat = 0.1): Sprite {
  return flat(image, radius, (phase) => ({ size: 0.15 + 0.85 * easeOut(phase), alpha: swell(phase) }), heat);
}

function rising(): Glow {
  return { seconds: 1.1, sprites: [ripple(60), flash(60, 45, 0)] };
}

function drifting(
  image: Image,
  count: number,
  size: number,
  radius: number,
  from: number,
  to: number,
): Sprite[] {
  return several(count, (share, turn) =>
    facing(
      image,
      size,
      staggered(share, climbing(turn, radius * (0.5 + 0.5 * ((share * 3) % 1)), from, to)),
      0.3 * share,
    ),
  );
}

function circling(image: Image, count: number, size: number, radius: number, height: number): Sprite[] {
  return several(count, (share) =>
    facing(
      image,
      size,
      (phase) => ({ at: around(share + phase, radius, height + 4 * wave(phase * 2 + share)) }),
      0.35,
    ),
  );
}

function turning(image: Image, radius: number, degrees: number, alpha = 1): Sprite {
  return flat(image, radius, (phase) => ({
    spin: degrees * phase,
    alpha: alpha * (0.88 + 0.12 * wave(phase)),
  }));
}

/** Something drops from the sky and bursts. */
function falling(image: Image, size: Sprite["radius"], burst: number): Glow {
  const landed = (sprite: Sprite): Sprite => ({
    ...sprite,
    pose: (phase) => sprite.pose(clamp((phase - LANDS) / (1 - LANDS))),
  });
  const drop: Pose = (phase) => {
    const left = 1 - clamp(phase / LANDS);
    return {
      at: [-120 * left, 0, 25 + 420 * left],
      alpha: smoothStep(0, 0.08, phase) * (1 - smoothStep(LANDS, LANDS + 0.08, phase)),
    };
  };
  const impact = [ripple(burst), flash(burst * 0.7, 20)];
  return {
    seconds: 0.9,
    sprites: [facing(image, size, drop, 0.6), facing("orb", burst * 0.6, drop), ...impact.map(landed)],
  };
}

function lasting(seconds: number, ...sprites: Sprite[]): Glow {
  return { seconds, lasts: true, sprites };
}

function covering(glow: Glow): Glow {
  return { ...glow, covers: true };
}

function pillar(radius: number, heat: number): Sprite {
  const pose: Pose = (phase) => ({ size: 0.85 + 0.15 * phase, alpha: swell(phase) });
  return { ...facing("shaft", [radius, 130], pose, heat), stands: true };
}

export const GLOW_SHAPES = {
  // Over in a moment.
  heal: rising(),
  sparkle: rising(),
  leaves: covering({ seconds: 1.2, sprites: [ripple(75, "swirl")] }),
  pillar: {
    seconds: 1.2,
    sprites: [ripple(85, "runes"), flash(70, 30, 0), pillar(55, 0), pillar(24, 0.8)],
  },
  burst: {
    seconds: 0.6,
    sprites: [flash(65, 50, 0.1), flash(32, 50, 0.9)],
  },
  blast: {
    seconds: 0.8,
    sprites: [ripple(150), flash(110, 40)],
  },
  smoke: covering({ seconds: 0.9, sprites: [ripple(60, "cloud", 0)] }),
  nova: { seconds: 0.8, sprites: [ripple(220), flash(90, 30)] },
  shout: {
    seconds: 0.9,
    sprites: several(3, (share) =>
      flat(
        "ring",
        300,
        delayed(share, (phase) => ({ at: [0, 0, 40], size: 0.1 + 0.9 * phase, alpha: 0.8 })),
      ),
    ),
  },
  stomp: covering({
    seconds: 0.9,
    sprites: [ripple(190, "cracks", 0), ripple(280, "ring", 0.4)],
  }),
  cleanse: {
    seconds: 1,
    sprites: [ripple(200, "runes"), ripple(170, "swirl")],
  },
  hail: falling("shard", [34, 46], 62),
  meteor: falling("flame", [38, 52], 95),
  star: falling("spark", 50, 70),
  splash: covering({ seconds: 0.7, sprites: [ripple(45)] }),
  collapse: covering({ seconds: 1.6, sprites: [ripple(260, "cloud", 0.3)] }),
  thunderbolt: { seconds: 0.6, sprites: [ripple(90), flash(80, 30), pillar(30, 0.2), pillar(10, 0.9)] },
  coins: { seconds: 0.6, sprites: [flash(36, 60, 0.1)] },

  bonfire: lasting(
    1,
    facing("orb", 80, (phase) => ({ at: [0, 0, 30], alpha: 0.4 + 0.06 * wave(phase * 3) })),
  ),

  // Worn by a unit.
  aura: covering(lasting(2, turning("runes", 58, 45, 0.75))),
  halo: covering(lasting(2, turning("swirl", 42, 120, 0.32))),
  glow: lasting(1.6, turning("ring", 44, 0, 0.6), ...drifting("spark", 4, 15, 34, 10, 100)),
  mending: lasting(1.6, ...drifting("cross", 4, 11, 34, 30, 115)),
  flames: lasting(0.9, turning("orb", 70, 0, 0.7), ...drifting("flame", 3, 27, 36, 20, 85)),
  fumes: covering(lasting(1.8, ...drifting("cloud", 5, 17, 28, 45, 110))),
  frost: lasting(2.4, turning("cracks", 58, 0), ...drifting("shard", 5, 17, 38, 70, 10)),
  shell: lasting(
    2,
    facing("bubble", 66, (phase) => ({ at: [0, 0, 48], size: 1 + 0.03 * wave(phase) }), 0.1),
  ),
  orbs: lasting(1.3, ...circling("orb", 3, 22, 52, 50), ...circling("spark", 3, 22, 52, 50)),
  snare: covering(
    lasting(
      2,
      flat("web", 58, (phase) => ({ size: 1 + 0.03 * wave(phase) })),
      flat("web", 40, () => ({ at: [0, 0, 45], spin: 22 })),
    ),
  ),
  thorns: covering(
    lasting(
      2,
      turning("swirl", 60, 0),
      ...several(7, (share) =>
        facing(
          "flame",
          [14, 32],
          (phase) => ({ at: around(share, 32, 22 + 3 * wave(phase + share)) }),
          0.25 * share,
        ),
      ),
    ),
  ),
  whirl: lasting(
    0.5,
    ...several(5, (share) =>
      flat("swirl", 50 + 75 * share, (phase) => ({
        at: [0, 0, 12 + 170 * share],
        spin: 240 * phase + 90 * share,
        alpha: 0.7,
      })),
    ),
  ),
  wisps: lasting(2.6, ...circling("orb", 3, 36, 125, 150)),
  // The same, for an ability whose data gives the height.
  motes: lasting(2.6, ...circling("orb", 3, 36, 125, 0)),

  // Over a unit's head.
  dazed: lasting(0.9, ...circling("spark", 3, 21, 22, 6)),
  asleep: lasting(2, ...drifting("snore", 3, 13, 14, -5, 50)),
  roused: covering(
    lasting(
      1,
      ...several(2, (share) =>
        facing(
          "chevron",
          22,
          staggered(share, (phase) => ({ at: [0, 0, 36 * phase] })),
          0.1,
        ),
      ),
    ),
  ),
  marked: covering(
    lasting(
      1.5,
      facing("swirl", 19, (phase) => ({ at: [0, 0, 10], size: 1 + 0.12 * wave(phase) })),
      facing("spark", 14, () => ({ at: [0, 0, 10] }), 0.7),
    ),
  ),

  // Over an area.
  circle: lasting(3, turning("runes", AREA_RADIUS, 45, 0.3)),
  blaze: lasting(1.1, turning("orb", AREA_RADIUS, 0), turning("cracks", AREA_RADIUS, 0)),
  mist: covering(lasting(3, turning("swirl", AREA_RADIUS, 120, 0.45))),
  quake: covering(lasting(1.2, turning("cracks", AREA_RADIUS, 0))),
} satisfies Record<string, Glow>;

export const GLOW_COLORS = {
  gold: [1, 0.66, 0.16],
  fire: [1, 0.3, 0.03],
  blood: [0.95, 0.1, 0.1],
  green: [0.3, 0.95, 0.25],
  venom: [0.55, 0.75, 0.1],
  teal: [0.15, 0.85, 0.8],
  ice: [0.4, 0.7, 1],
  blue: [0.2, 0.35, 1],
  violet: [0.68, 0.22, 1],
  shadow: [0.24, 0.1, 0.34],
  white: [0.85, 0.88, 0.95],
  earth: [0.36, 0.27, 0.15],
} as const;
