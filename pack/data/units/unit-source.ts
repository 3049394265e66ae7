import type { UNIT_GROUPS, WEAPON_GROUPS } from "../fields/unit.ts";
import type { PackObject, Source } from "../object-rows.ts";

type UnitValues = Source<typeof UNIT_GROUPS>;
type Weapon = Source<typeof WEAPON_GROUPS>;

export const GROUND_TARGETS = ["ground", "structure", "debris", "item", "ward"];
export const ALL_TARGETS = [...GROUND_TARGETS, "air"];

/** What a soldier has unless its source says otherwise. */
const USUAL_UNIT: UnitValues = {
  targetedAs: "ground",
  pointValue: 100,
  // Can be raised, and decays.
  deathType: 3,
  moveType: "foot",
  turnRate: 0.6,
  propulsionWindow: 60,
  cargoSize: 1,
  flees: true,
  lifeRegeneration: 0.25,
  regenerationType: "always",
  armorPerUpgrade: 2,
  daySight: 1400,
  nightSight: 800,
  acquisitionRange: 500,
  castPoint: 0.3,
  castBackswing: 0.51,
  launchZ: 60,
  impactZ: 60,
  stockLimit: 3,
  stockInterval: 30,
  modelScale: 1,
  selectionScale: 1,
  red: 255,
  green: 255,
  blue: 255,
  // The owner's.
  teamColor: -1,
  blendTime: 0.15,
};

const USUAL_WEAPON: Weapon = {
  attackType: "normal",
  weaponType: "normal",
  targets: GROUND_TARGETS,
  rangeSlack: 250,
  mostTargets: 1,
  shown: true,
};

/** `dice(11, 1, 2)` is 11 + 1d2. */
export function dice(damageBase: number, damageDice: number, damageSides: number): Weapon {
  return { damageBase, damageDice, damageSides };
}

export function bounty(bountyBase: number, bountyDice: number, bountySides: number): UnitValues {
  return { bountyBase, bountyDice, bountySides };
}

export function button(buttonX: number, buttonY: number, hotkey: string): UnitValues {
  return { buttonX, buttonY, hotkey };
}

/** The names are those of fields/unit.ts. Repairs cost what the unit does unless it says otherwise. */
export function unit(id: string, own: UnitValues, ...weapons: readonly Weapon[]): PackObject {
  const weaponValues = weapons.flatMap((weapon, index) =>
    Object.entries({ ...USUAL_WEAPON, ...weapon }).map(([name, value]) => [`${name}${index + 1}`, value]),
  );
  const derived: UnitValues = {
    tip: `Train ${own.name}`,
    repairGold: own.gold,
    repairLumber: own.lumber,
    repairTime: own.buildTime,
    runAnimationSpeed: own.walkAnimationSpeed,
    enabledWeapons: (1 << weapons.length) - 1,
  };
  return { id, values: { ...USUAL_UNIT, ...derived, ...own, ...Object.fromEntries(weaponValues) } };
}
