// How a biped holds and uses each kind of weapon, posed on the average physique.
import { BIPED_AT_EASE, type BipedControl, type BipedPose } from "./biped.ts";
import { GONE, WHOLE } from "./jointed.ts";
import type { Key } from "./motion.ts";
import { BLOW } from "./timing.ts";

export type BipedKeys = readonly Key<BipedControl>[];

export interface FightingStyle {
  readonly guard: BipedPose;
  /** Each starts from the guard, lands at `BLOW` and is back on guard at one second. */
  readonly attacks: readonly BipedKeys[];
  /** Keeps the left hand on the weapon, this far along it from the right. */
  readonly secondGrip?: number;
}

const READY: BipedPose = {
  ...BIPED_AT_EASE,
  hips: [0, 0, -1.5],
  chestTurn: [0, 3, -8],
  headTurn: [0, -5, 8],
  capeTurn: [0, 8, 0],
  leftHand: [9, 24, 42],
  rightHand: [11, -25, 45],
  rightGrip: [24, 20, 0],
  leftFoot: [6, 11, 0],
  leftFootTurn: [0, 0, 10],
  rightFoot: [-6, -11, 0],
  rightFootTurn: [0, 0, -25],
};

const LUNGE: Partial<BipedPose> = {
  root: [14, 0, 0],
  hips: [9, 0, -6],
  leftFoot: [21, 11, 0],
  rightFoot: [-13, -11, 0],
  capeTurn: [0, 28, 0],
};

const CHOP: BipedKeys = [
  [
    0.32,
    {
      hips: [-5, 0, 0],
      chestTurn: [0, -14, -38],
      headTurn: [0, 8, 32],
      rightHand: [-8, -24, 84],
      rightGrip: [12, -70, 0],
      leftHand: [24, 10, 54],
      leftFoot: [8, 11, 5],
    },
  ],
  [
    0.43,
    {
      hips: [4, 0, -1],
      chestTurn: [0, 4, -4],
      headTurn: [0, -2, 4],
      rightHand: [16, -17, 82],
      rightGrip: [8, 0, 0],
      leftFoot: [18, 11, 4],
    },
    "strike",
  ],
  [
    BLOW,
    {
      ...LUNGE,
      chestTurn: [0, 24, 30],
      headTurn: [0, -18, -24],
      rightHand: [33, -5, 52],
      rightGrip: [0, 84, 10],
      leftHand: [4, 27, 48],
      leftGrip: [0, -10, 70],
    },
    "settle",
  ],
  [
    0.64,
    { chestTurn: [0, 28, 40], rightHand: [27, 3, 45], rightGrip: [0, 102, 22], capeTurn: [0, 5, 0] },
    "settle",
  ],
];

const SLASH: BipedKeys = [
  [
    0.33,
    {
      hips: [-4, -2, -4],
      hipsTurn: [0, 0, -18],
      chestTurn: [0, 0, -48],
      headTurn: [0, 0, 55],
      rightHand: [-20, -26, 62],
      rightGrip: [0, 62, -150],
      leftHand: [24, 2, 54],
      leftGrip: [0, -10, -10],
      leftFoot: [10, 11, 4],
    },
  ],
  [
    BLOW,
    {
      ...LUNGE,
      hipsTurn: [0, 0, 8],
      chestTurn: [0, 14, 20],
      headTurn: [0, -10, -22],
      rightHand: [31, -12, 57],
      rightGrip: [0, 84, 0],
      leftHand: [0, 28, 48],
      leftGrip: [0, -10, 80],
    },
    "strike",
  ],
  [
    0.66,
    {
      chestTurn: [0, 16, 48],
      headTurn: [0, -10, -45],
      rightHand: [25, 16, 54],
      rightGrip: [0, 88, 70],
      leftHand: [-10, 24, 48],
      leftGrip: [0, -10, 115],
      capeTurn: [10, 12, 0],
    },
    "settle",
  ],
];

/** A sword, axe or hammer in the right hand. */
export const ONE_HANDED: FightingStyle = { guard: READY, attacks: [CHOP, SLASH] };

export const SWORD_AND_SHIELD: FightingStyle = {
  ...ONE_HANDED,
  guard: { ...READY, leftHand: [14, 19, 47], leftGrip: [0, -16, 28] },
};

export const TWO_HANDED: FightingStyle = {
  guard: {
    ...READY,
    chestTurn: [0, 3, -16],
    headTurn: [0, -5, 16],
    rightHand: [17, -12, 50],
    rightGrip: [42, 22, 0],
  },
  secondGrip: -11,
  attacks: [
    [
      [
        0.32,
        {
          hips: [-6, 0, 1],
          chestTurn: [0, -18, -22],
          headTurn: [0, 10, 20],
          rightHand: [-4, -10, 84],
          rightGrip: [20, -75, 0],
          leftFoot: [8, 11, 5],
        },
      ],
      [
        0.43,
        {
          hips: [3, 0, 0],
          chestTurn: [0, 4, -6],
          rightHand: [18, -4, 80],
          rightGrip: [8, 5, 0],
          leftFoot: [17, 11, 4],
        },
        "strike",
      ],
      [
        BLOW,
        {
          ...LUNGE,
          chestTurn: [0, 28, 8],
          headTurn: [0, -22, -8],
          rightHand: [34, -2, 50],
          rightGrip: [0, 84, 4],
        },
        "settle",
      ],
      [
        0.66,
        {
          hips: [10, 0, -8],
          chestTurn: [0, 33, 10],
          rightHand: [31, 0, 45],
          rightGrip: [0, 96, 6],
          capeTurn: [0, 5, 0],
        },
        "settle",
      ],
    ],
    SLASH,
  ],
};

export const SPEAR: FightingStyle = {
  guard: { ...SWORD_AND_SHIELD.guard, rightGrip: [4, 16, 0] },
  attacks: [
    [
      [
        0.34,
        {
          hips: [-6, 0, -3],
          chestTurn: [0, -4, -44],
          headTurn: [0, 0, 42],
          rightHand: [-22, -24, 58],
          rightGrip: [0, 82, 4],
          leftHand: [22, 12, 54],
        },
      ],
      [
        BLOW,
        {
          ...LUNGE,
          chestTurn: [0, 18, 28],
          headTurn: [0, -14, -26],
          rightHand: [34, -12, 54],
          rightGrip: [0, 94, 8],
          leftHand: [2, 27, 48],
        },
        "strike",
      ],
      [0.62, { rightHand: [32, -12, 52] }, "settle"],
    ],
  ],
};

const RAKE: BipedKeys = [
  [
    0.33,
    {
      hips: [-5, 0, 0],
      chestTurn: [0, -12, -40],
      headTurn: [0, 6, 36],
      rightHand: [-10, -32, 78],
      rightGrip: [20, -20, -20],
      leftHand: [22, 16, 52],
    },
  ],
  [
    BLOW,
    {
      ...LUNGE,
      chestTurn: [0, 20, 30],
      headTurn: [0, -16, -26],
      rightHand: [36, -6, 56],
      rightGrip: [0, 88, 14],
      leftHand: [-6, 28, 50],
    },
    "strike",
  ],
  [0.66, { chestTurn: [0, 24, 46], rightHand: [22, 12, 46], rightGrip: [0, 104, 60] }, "settle"],
];

const MAUL: BipedKeys = [
  [
    0.33,
    {
      hips: [-5, 0, 1],
      chestTurn: [0, -22, 0],
      headTurn: [0, 10, 0],
      rightHand: [-4, -22, 86],
      leftHand: [-4, 22, 86],
      rightGrip: [10, -25, 0],
      leftGrip: [-10, -25, 0],
    },
  ],
  [
    BLOW,
    {
      ...LUNGE,
      chestTurn: [0, 26, 0],
      headTurn: [0, -22, 0],
      rightHand: [34, -11, 52],
      leftHand: [34, 11, 52],
      rightGrip: [0, 88, 8],
      leftGrip: [0, 88, -8],
    },
    "strike",
  ],
  [
    0.66,
    {
      chestTurn: [0, 30, 0],
      rightHand: [28, -10, 46],
      leftHand: [28, 10, 46],
      rightGrip: [0, 102, 12],
      leftGrip: [0, 102, -12],
    },
    "settle",
  ],
];

/** Claws, fists, or a blade in each hand. */
export const CLAWS: FightingStyle = {
  guard: {
    ...READY,
    leftHand: [12, 26, 44],
    leftGrip: [0, 88, 14],
    rightHand: [10, -26, 44],
    rightGrip: [0, 88, -14],
  },
  attacks: [RAKE, MAUL],
};

/** Levels a staff at the target. It serves an empty hand as well. */
export const STAFF: FightingStyle = {
  guard: { ...READY, rightHand: [14, -26, 50], rightGrip: [4, 5, 0], leftHand: [12, 22, 45] },
  attacks: [
    [
      [
        0.33,
        {
          hips: [-4, 0, 0],
          chestTurn: [0, -10, -30],
          headTurn: [0, 4, 28],
          rightHand: [-6, -27, 70],
          rightGrip: [8, -22, 0],
          leftHand: [24, 12, 60],
        },
      ],
      [
        BLOW,
        {
          hips: [7, 0, -4],
          leftFoot: [15, 11, 0],
          chestTurn: [0, 14, 26],
          headTurn: [0, -12, -24],
          rightHand: [31, -12, 62],
          rightGrip: [0, 48, 6],
          leftHand: [-4, 28, 50],
          capeTurn: [0, 24, 0],
        },
        "strike",
      ],
      [0.66, { rightHand: [30, -11, 59], rightGrip: [0, 46, 6] }, "settle"],
    ],
  ],
};

/** Hurls the missile overarm, and takes up another. */
export const THROWING: FightingStyle = {
  guard: {
    ...READY,
    rightHand: [6, -29, 62],
    rightGrip: [0, 62, 0],
    leftHand: [13, 22, 45],
    leftGrip: [0, -10, 25],
  },
  attacks: [
    [
      [
        0.34,
        {
          hips: [-7, 0, -2],
          chestTurn: [0, -16, -48],
          headTurn: [0, 8, 46],
          rightHand: [-26, -22, 72],
          rightGrip: [0, 66, 0],
          leftHand: [25, 10, 66],
          leftFoot: [12, 11, 5],
        },
      ],
      [
        BLOW - 0.02,
        {
          hips: [8, 0, -3],
          leftFoot: [18, 11, 0],
          chestTurn: [0, 14, 22],
          headTurn: [0, -12, -20],
          rightHand: [26, -16, 74],
          rightGrip: [0, 84, 0],
          leftHand: [0, 27, 48],
        },
        "strike",
      ],
      [BLOW, { ammunition: GONE, rightHand: [31, -13, 68] }],
      [0.66, { chestTurn: [0, 24, 38], rightHand: [24, 2, 44], capeTurn: [0, 26, 0] }, "settle"],
      [
        0.84,
        { chestTurn: [0, 6, -6], headTurn: [0, -5, 6], rightHand: [-4, -26, 52], rightGrip: [0, 50, 0] },
      ],
    ],
  ],
};

/** The bow is in the left hand. Takes an arrow from the quiver, nocks it, draws side-on, and lets go. */
export const BOW: FightingStyle = {
  guard: {
    ...READY,
    leftHand: [20, 20, 47],
    leftGrip: [-42, 20, 0],
    rightHand: [3, -24, 42],
    ammunition: GONE,
  },
  attacks: [
    [
      [
        0.11,
        {
          rightHand: [-10, -18, 76],
          rightGrip: [0, 100, 40],
          chestTurn: [0, -3, -15],
          headTurn: [0, 0, 15],
          leftHand: [24, 11, 54],
        },
      ],
      [0.13, { ammunition: WHOLE }],
      [
        0.25,
        {
          hipsTurn: [0, 0, -30],
          chestTurn: [0, 2, -15],
          headTurn: [0, 0, 45],
          rightHand: [16, -5, 63],
          rightGrip: [0, -4, 4],
          leftHand: [31, 2, 62],
          leftGrip: [24, -4, 0],
          leftFoot: [11, 8, 0],
          rightFoot: [-10, -10, 0],
        },
      ],
      [
        0.42,
        {
          hips: [-3, 0, -3],
          chestTurn: [8, -4, -42],
          headTurn: [-6, -8, 70],
          rightHand: [-6, -11, 66],
          rightGrip: [0, -10, 14],
          leftHand: [38, 2, 72],
          leftGrip: [24, -12, 0],
        },
      ],
      [BLOW - 0.01, { rightHand: [-9, -11, 66] }],
      [BLOW, { ammunition: GONE }],
      [
        0.64,
        { rightHand: [-24, -15, 66], leftHand: [40, 3, 69], leftGrip: [24, 8, 0], capeTurn: [0, 24, 0] },
        "settle",
      ],
    ],
  ],
};

/** The missile is the flash at the muzzle. */
export const GUN: FightingStyle = {
  guard: {
    ...READY,
    chestTurn: [0, 0, -24],
    headTurn: [0, -4, 24],
    rightHand: [9, -17, 44],
    rightGrip: [0, 62, 32],
    ammunition: GONE,
  },
  secondGrip: 17,
  attacks: [
    [
      [
        0.4,
        {
          hips: [2, 0, -4],
          chestTurn: [0, 6, -42],
          headTurn: [6, 0, 40],
          rightHand: [9, -13, 60],
          rightGrip: [0, 90, 6],
        },
      ],
      [BLOW - 0.03, {}],
      [BLOW, { ammunition: WHOLE }],
      [
        0.56,
        {
          hips: [-6, 0, -3],
          chestTurn: [0, -12, -46],
          rightHand: [1, -14, 62],
          rightGrip: [0, 68, 6],
          capeTurn: [0, 22, 0],
        },
        "settle",
      ],
      [0.58, { ammunition: GONE }],
      [0.76, { hips: [0, 0, -3], chestTurn: [0, 2, -38], rightHand: [8, -14, 56], rightGrip: [0, 84, 10] }],
    ],
  ],
};
