// What the like units of all four races share.

import {
  bounty,
  button,
  cost,
  footprint,
  IMMOBILE,
  LEAVES_NOTHING,
  MACHINE,
  mana,
  NO_REGENERATION,
  sight,
  type UnitValues,
} from "../source/index.ts";

export const WORKER_BOUNTY = bounty(15, 5, 3);
export const SMALL_BOUNTY = bounty(20, 6, 3);
export const MEDIUM_BOUNTY = bounty(25, 7, 3);
export const LARGE_BOUNTY = bounty(30, 8, 3);

export const WORKER: UnitValues = {
  ...cost(75, 0, 15, 1),
  ...WORKER_BOUNTY,
  ...sight(800, 600),
  level: 1,
  classes: "Peon",
  collisionRadius: 16,
  formationRank: 4,
};

export const CASTER: UnitValues = {
  ...mana(200, 75, 0.666667),
  level: 2,
  speed: 270,
  collisionRadius: 16,
  formationRank: 2,
  acquisitionRange: 600,
};

export const SIEGE_ENGINE: UnitValues = {
  ...MACHINE,
  level: 2,
  material: "Wood",
  speed: 220,
  turnRate: 0.4,
  propulsionWindow: 30,
  collisionRadius: 48,
  formationRank: 3,
  cargoSize: 2,
  nightSight: 1200,
  acquisitionRange: 1150,
  minimumRange: 250,
};

export const SHELL_TARGETS = "ground structure debris tree wall";

export const SUMMONED: UnitValues = {
  ...cost(0, 0, 20),
  deathType: LEAVES_NOTHING,
  daySight: 1200,
  upgrades: "Rguv",
};

export const WARD: UnitValues = {
  ...IMMOBILE,
  ...NO_REGENERATION,
  ...cost(0, 0, 1),
  ...sight(600, 600),
  classes: "Ward",
  targetedAs: "ward",
  material: "Wood",
  collisionRadius: 16,
  selectionScale: 0.75,
  deathType: LEAVES_NOTHING,
  deathTime: 0.94,
};

export const HALL: UnitValues = {
  classes: "TownHall Mechanical",
  targetPriority: 6,
  placementBufferType: "townhall",
  placementBufferRadius: 8,
  impactZ: 160,
};

export const ALTAR: UnitValues = {
  ...cost(180, 50, 60),
  ...button(1, 1, "A"),
  ...footprint("10x10Simple"),
  life: 900,
  material: "Stone",
  targetPriority: 5,
  revivesHeroes: true,
};
export const ALTAR_TIP = "Summons heroes, and brings the fallen ones back.";

export const SHOP: UnitValues = {
  ...cost(130, 30, 60),
  ...sight(1000, 750),
  ...footprint("12x12Simple"),
  collisionRadius: 50,
  selectionScale: 4.5,
};
export const SHOP_TIP = "Sells items to heroes nearby, and buys what they no longer need.";

/** A building that another turns into. Its model shows it by the tags "upgrade first", "upgrade second" and so on. */
export function upgraded(name: string, longTip: string, stage: "first" | "second" | "third"): UnitValues {
  return { name, longTip, tip: `Upgrade to ${name}`, animationTags: `upgrade ${stage}` };
}

/** A player's second hero needs the second hall, and the third hero the third. */
export function heroTiers(secondHall: string, thirdHall: string): UnitValues {
  return { requirementTiers: 3, requiresAtTier1: secondHall, requiresAtTier2: thirdHall };
}
