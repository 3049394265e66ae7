import { icon } from "../../icons/icon.ts";
import type { UNIT_GROUPS } from "../fields/unit.ts";
import type { RuleObject, Source, SourceValue } from "../object-rows.ts";
import { merge } from "./parts.ts";
import { ALL_TARGETS, GROUND_TARGETS, type Weapon } from "./weapon.ts";

export type UnitValues = Source<typeof UNIT_GROUPS> & {
  readonly [Tier in `requiresAtTier${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`]?: SourceValue;
};

/** A part that has damage dice is the unit's next weapon. */
export type UnitPart = UnitValues | Weapon;

/** The values of `deathType`. */
export const LEAVES_NOTHING = 0;
export const DECAYS_ONLY = 2;
export const LEAVES_CORPSE = 3;

/** What a soldier has unless its source says otherwise. */
const USUAL_UNIT: UnitValues = {
  targetedAs: "ground",
  targetPriority: 1,
  pointValue: 100,
  deathType: LEAVES_CORPSE,
  deathTime: 3,
  moveType: "foot",
  turnRate: 0.6,
  propulsionWindow: 60,
  collisionRadius: 32,
  cargoSize: 1,
  flees: true,
  material: "Flesh",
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
  walkAnimationSpeed: 200,
  modelScale: 1,
  selectionScale: 1,
  red: 255,
  green: 255,
  blue: 255,
  // The owner's.
  teamColor: -1,
  blendTime: 0.15,
  dropsItems: true,
};

const USUAL_WEAPON: Weapon = {
  attackType: "normal",
  weaponType: "normal",
  targets: GROUND_TARGETS,
  rangeSlack: 250,
  mostTargets: 1,
  shown: true,
};

export const NO_REGENERATION: UnitValues = { lifeRegeneration: 0, regenerationType: "none" };
export const IMMOBILE: UnitValues = { moveType: "_", speed: 0 };
export const MACHINE: UnitValues = { ...NO_REGENERATION, classes: "Mechanical", deathType: DECAYS_ONLY };

export const FLYER: UnitValues = {
  moveType: "fly",
  targetedAs: "air",
  moveHeight: 240,
  lowestMoveHeight: 90,
  selectionHeight: 230,
  turnRate: 0.4,
  collisionRadius: 8,
  repulses: true,
  deathType: LEAVES_NOTHING,
  formationRank: 2,
  daySight: 1600,
  impactZ: 20,
};

const USUAL_BUILDING: UnitValues = {
  ...MACHINE,
  ...IMMOBILE,
  isBuilding: true,
  targetedAs: "structure",
  armor: 5,
  armorPerUpgrade: 1,
  defenseType: "fort",
  material: "Wood",
  collisionRadius: 144,
  placementForbids: "unbuildable",
  ...casting(0, 0),
  daySight: 900,
  nightSight: 600,
  impactZ: 120,
};

const USUAL_HERO: UnitValues = {
  level: 5,
  ...cost(425, 100, 55, 5),
  ...bounty(30, 8, 3),
  life: 100,
  startingMana: 100,
  manaRegeneration: 0.01,
  defenseType: "hero",
  armorPerUpgrade: 0,
  targetPriority: 9,
  deathType: DECAYS_ONLY,
  daySight: 1800,
  abilities: "AInv",
};

export function bounty(bountyBase: number, bountyDice: number, bountySides: number): UnitValues {
  return { bountyBase, bountyDice, bountySides };
}

/** What an upgraded building costs is the whole price, with that of the tiers below it. */
export function cost(gold: number, lumber: number, buildTime: number, foodUsed = 0): UnitValues {
  return { gold, lumber, buildTime, foodUsed };
}

export function health(life: number, armor: number, defenseType: string): UnitValues {
  return { life, armor, defenseType };
}

export function mana(most: number, startingMana: number, manaRegeneration: number): UnitValues {
  return { mana: most, startingMana, manaRegeneration };
}

export function sight(daySight: number, nightSight: number): UnitValues {
  return { daySight, nightSight };
}

export function casting(castPoint: number, castBackswing: number): UnitValues {
  return { castPoint, castBackswing };
}

/** `footprint("12x12Simple")`; pack/scenery/pathing-textures.ts draws it. */
export function footprint(name: string): UnitValues {
  return { pathingTexture: `PathTextures\\${name}.tga` };
}

/** `artIn("units\\human")("Footman")` is units\human\Footman\Footman.mdx, with the icon BTNFootman. */
export function artIn(folder: string) {
  return (model: string, iconStem = model): UnitValues => ({
    model: `${folder}\\${model}\\${model}`,
    icon: icon(iconStem),
  });
}

type Growth = readonly [first: number, perLevel: number];

export function attributes(
  primary: "STR" | "AGI" | "INT",
  str: Growth,
  agi: Growth,
  int: Growth,
): UnitValues {
  return {
    primaryAttribute: primary,
    strength: str[0],
    strengthPerLevel: str[1],
    agility: agi[0],
    agilityPerLevel: agi[1],
    intelligence: int[0],
    intelligencePerLevel: int[1],
  };
}

function isWeapon(part: UnitPart): part is Weapon {
  return "damageDice" in part;
}

function ownValues(parts: readonly UnitPart[]): UnitValues {
  return merge(parts.filter((part): part is UnitValues => !isWeapon(part)));
}

/** Repairs cost what the unit does, and all its weapons are enabled, unless it says otherwise. */
export function unit(id: string, ...parts: readonly UnitPart[]): RuleObject {
  const own = ownValues(parts);
  const weapons = parts.filter(isWeapon);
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
  const values = { ...USUAL_UNIT, ...derived, ...own, ...Object.fromEntries(weaponValues) };
  return { kind: "unit", id, values };
}

export function building(id: string, ...parts: readonly UnitPart[]): RuleObject {
  return unit(id, USUAL_BUILDING, { tip: `Build ${ownValues(parts).name}` }, ...parts);
}

/** A hero with one weapon gets a second, switched off, with which an orb lets it hit flyers. */
export function hero(id: string, ...parts: readonly UnitPart[]): RuleObject {
  const { name, heroNames } = ownValues(parts);
  const weapons = parts.filter(isWeapon);
  const orbWeapon: Weapon = { ...weapons[0], weaponType: "missile", range: 500, targets: ALL_TARGETS };
  const derived: UnitValues = {
    tip: `Summon ${name}`,
    reviveTip: `Revive ${name}`,
    awakenTip: `Revive ${name}`,
    heroNameCount: Array.isArray(heroNames) ? heroNames.length : 1,
    enabledWeapons: 1,
  };
  return unit(id, USUAL_HERO, derived, ...parts, ...(weapons.length === 1 ? [orbWeapon] : []));
}
