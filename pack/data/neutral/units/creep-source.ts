// A creep takes what is usual for its level, then what its family shares, then what is its own.
import {
  bounty,
  homing,
  icon,
  LEAVES_NOTHING,
  mana,
  merge,
  type RuleObject,
  swing,
  type UnitPart,
  type UnitValues,
  unit,
  type Weapon,
  weapon,
} from "../../source/index.ts";

/** A way of fighting, with the damage that it usually does at each level from 1. */
interface Arms {
  readonly attack: string;
  readonly range: number;
  readonly weapon: Weapon;
  readonly damage: readonly string[];
}

interface Traits {
  /** Null for a creep that has no usual weapon; it may still list weapons of its own. */
  readonly arms?: Arms | null;
  readonly damage?: string;
  readonly weaponChanges?: Weapon;
  readonly isCaster?: boolean;
}

export type CreepPart = UnitPart | (UnitValues & Traits);

function level(
  life: number,
  armor: number,
  speed: number,
  most: number,
  price: UnitValues,
  reward: UnitValues,
) {
  return { values: { life, armor, speed, ...price, ...reward }, mana: most };
}

export function priced(gold: number, lumber: number, foodUsed: number): UnitValues {
  return { gold, lumber, foodUsed };
}

/** Life, armour, speed, a caster's mana, price and bounty. */
const LEVELS = [
  level(240, 0, 270, 200, priced(105, 0, 1), bounty(3, 1, 3)),
  level(300, 0, 270, 200, priced(150, 10, 2), bounty(5, 1, 3)),
  level(400, 1, 270, 300, priced(215, 20, 2), bounty(7, 1, 3)),
  level(550, 2, 270, 300, priced(255, 30, 3), bounty(9, 2, 3)),
  level(600, 1, 270, 400, priced(320, 50, 4), bounty(17, 3, 3)),
  level(750, 2, 270, 400, priced(365, 80, 5), bounty(40, 4, 3)),
  level(950, 3, 320, 500, priced(425, 100, 6), bounty(50, 5, 3)),
  level(1100, 4, 320, 500, priced(480, 120, 6), bounty(70, 6, 3)),
  level(1500, 5, 270, 600, priced(545, 150, 8), bounty(100, 7, 3)),
  level(2200, 6, 300, 600, priced(745, 200, 8), bounty(150, 8, 3)),
];

/** From this level on a creep's blows ignore the type of armour. */
const CHAOS_LEVEL = 7;
/** Seconds in which a caster's mana fills up. */
const MANA_REFILL = 400;
const FIRST_HIRE_SECONDS = 440;

const BRAWLING: Arms = {
  attack: "normal",
  range: 100,
  weapon: swing(1.35, 0.3, 0.3),
  damage: "9+1d2 11+1d2 13+1d2 17+1d4 23+1d4 28+1d5 38+1d6 48+1d7 60+1d8 68+1d9".split(" "),
};
const THROWN_DAMAGE = "12+1d3 16+1d4 20+1d5 27+1d10 27+1d10 35+1d8 30+1d10 35+1d8 45+1d10 60+1d9".split(" ");
const BOLT_DAMAGE = "6+1d4 16+1d8 22+1d5 24+1d8 27+1d10 35+1d8 30+1d9 38+1d9 45+1d10 60+1d9".split(" ");
const THROWING_ARC = 0.15;

export function throws(model: string, speed: number): CreepPart {
  const thrown = { ...swing(1.6, 0.3, 0.3), ...homing(model, speed, THROWING_ARC) };
  return { arms: { attack: "pierce", range: 500, weapon: thrown, damage: THROWN_DAMAGE } };
}

/** A spellcaster's slower, longer shot. */
export function bolts(model: string, speed = 900): CreepPart {
  const bolt = { ...swing(1.8, 0.3, 0.3), ...homing(model, speed) };
  return { arms: { attack: "pierce", range: 600, weapon: bolt, damage: BOLT_DAMAGE }, acquisitionRange: 600 };
}

/** `hits("13+1d2")`, or with an attack type, `hits("chaos 13+1d2")`. */
export function hits(damage: string, ...changes: readonly Weapon[]): CreepPart {
  return { damage, weaponChanges: merge(changes) };
}

export function strikes(...changes: readonly Weapon[]): CreepPart {
  return { weaponChanges: merge(changes) };
}

export function timed(damagePoint: number, backswing: number): CreepPart {
  return strikes({ damagePoint, backswing });
}

export function body(life: number, armor: number, speed?: number): UnitValues {
  return speed === undefined ? { life, armor } : { life, armor, speed };
}

export function has(abilities: string): UnitValues {
  return { abilities };
}

/** Abilities, and the mana for them: that of its level, unless an amount is given. */
export function casts(abilities: string, most?: number): CreepPart {
  return most === undefined ? { abilities, isCaster: true } : { abilities, ...fullMana(most) };
}

/** The ability that starts with autocast on, by its code. */
export function auto(autocastAbility: string): UnitValues {
  return { autocastAbility };
}

export function size(modelScale: number, selectionScale?: number): UnitValues {
  return selectionScale === undefined ? { modelScale } : { modelScale, selectionScale };
}

/** What a camp asks for it, and the second of the match from which it is on offer. */
export function hire(gold: number, lumber: number, foodUsed: number, stockDelay: number): UnitValues {
  return { gold, lumber, foodUsed, stockDelay };
}

export function regains(lifeRegeneration: number): UnitValues {
  return { lifeRegeneration };
}

/** A bare name is a creep's folder and file; "units\\demon\\Infernal" names the folder in full. */
export function look(model: string, iconStem?: string): UnitValues {
  const file = model.split("\\").at(-1) as string;
  const folder = model.includes("\\") ? model : `units\\creeps\\${model}`;
  return { model: `${folder}\\${file}`, icon: icon(iconStem ?? file) };
}

export const UNARMED: CreepPart = { arms: null };
export const MEDIUM: UnitValues = { defenseType: "medium" };
export const LIGHT: UnitValues = { defenseType: "small" };
export const TINY: UnitValues = { collisionRadius: 16 };
export const SLIM: UnitValues = { collisionRadius: 31 };
export const BULKY: UnitValues = { collisionRadius: 48 };
export const WAKEFUL: UnitValues = { sleeps: false };
export const SWIMS: UnitValues = { moveType: "amph" };
export const NO_CORPSE: UnitValues = { deathType: LEAVES_NOTHING };
export const LONG_ARMS = strikes({ range: 128 });
export const SOLDIER: UnitValues = {
  ...WAKEFUL,
  ...regains(0.25),
  ...bounty(20, 6, 3),
  stockLimit: 3,
  stockInterval: 30,
  stockDelay: 0,
};
export const SUMMONED: UnitValues = { ...WAKEFUL, ...NO_CORPSE, ...priced(0, 0, 0), ...bounty(20, 6, 3) };

function fullMana(most: number): UnitValues {
  return mana(most, most, most / MANA_REFILL);
}

function isWeapon(part: CreepPart): part is Weapon {
  return "damageDice" in part;
}

function creep(id: string, rank: number, name: string, parts: readonly CreepPart[]): RuleObject {
  const step = Math.min(Math.max(rank, 1), LEVELS.length) - 1;
  const traitParts = parts.filter((part): part is UnitValues & Traits => !isWeapon(part));
  const { arms = BRAWLING, damage, weaponChanges: _, isCaster, ...own } = merge(traitParts);
  const usual: UnitValues = {
    ...LEVELS[step].values,
    ...(isCaster && fullMana(LEVELS[step].mana)),
    name,
    tip: `Hire ${name}`,
    level: rank,
    race: "creeps",
    defenseType: "large",
    lifeRegeneration: 0.5,
    sleeps: true,
    stockLimit: 1,
    stockInterval: 60 + 50 * step,
    stockDelay: FIRST_HIRE_SECONDS,
  };
  if (!arms) return unit(id, usual, own, ...parts.filter(isWeapon));
  const dice = damage ?? arms.damage[step];
  const typed = dice.includes(" ") ? dice : `${rank >= CHAOS_LEVEL ? "chaos" : arms.attack} ${dice}`;
  const changes = traitParts.map((part) => part.weaponChanges ?? {});
  return unit(id, usual, own, weapon(typed, arms.range, arms.weapon, ...changes), ...parts.filter(isWeapon));
}

/** Gives the builder of the family's members, which takes an id, a level, a name and what sets the member apart. */
export function family(...shared: readonly CreepPart[]) {
  return (id: string, rank: number, name: string, ...parts: readonly CreepPart[]) =>
    creep(id, rank, name, [...shared, ...parts]);
}
