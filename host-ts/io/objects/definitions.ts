export const MOVE_TYPES = ["foot", "horse", "hover", "fly", "float", "amph", "none"] as const;
export const ATTACK_TYPES = ["normal", "pierce", "siege", "magic", "chaos", "spells", "hero"] as const;
/** In the order of the damage table's columns. */
export const DEFENSE_TYPES = [
  "small",
  "medium",
  "large",
  "fort",
  "normal",
  "hero",
  "divine",
  "none",
] as const;
export const REGENERATION_TYPES = ["always", "blight", "day", "night", "none"] as const;

export const RACES = ["human", "orc", "undead", "nightelf"] as const;

export type Race = (typeof RACES)[number];
export type MoveType = (typeof MOVE_TYPES)[number];
type RegenerationType = (typeof REGENERATION_TYPES)[number];
export type AttackType = (typeof ATTACK_TYPES)[number];
export type DefenseType = (typeof DEFENSE_TYPES)[number];

/** Red, green, blue and alpha, each 0 to 1. */
export type Color = readonly [number, number, number, number];

/** Times are seconds, distances world units. A path is undefined where the data says "none". */
export interface WeaponDefinition {
  readonly attackType: AttackType;
  readonly damageBase: number;
  readonly damageDice: number;
  readonly damageSides: number;
  readonly damagePerUpgrade: number;
  readonly cooldown: number;
  readonly damagePoint: number;
  readonly backswing: number;
  readonly range: number;
  /** A blow that has begun still lands on a target that has moved this far. */
  readonly rangeAllowance: number;
  /** The game's melee: neither a missile nor an instant shot. */
  readonly isMelee: boolean;
  /** It falls on a spot, and can be aimed at the ground. */
  readonly isArtillery: boolean;
  /** What else it hurts, if anything. */
  readonly spread?: WeaponSpread;
  /** Lower-case target classes: "ground", "air", "structure"... */
  readonly targets: readonly string[];
  /** With the target's material, the label of the blow's sound: "MetalMediumSlice". */
  readonly impactSound?: string;
  /** Also for an instant shot, which shows it where it hits. */
  readonly missileModel?: string;
  /** Undefined for a weapon that hits at once. */
  readonly missile?: {
    readonly model?: string;
    readonly speed: number;
    readonly arc: number;
    readonly homes: boolean;
  };
}

/** A weapon may both splash and go on in a line. */
export interface WeaponSpread {
  readonly targets: readonly string[];
  /** From the innermost. Empty unless it splashes. */
  readonly rings: readonly { readonly radius: number; readonly share: number }[];
  /** `mostTargets` includes the first. */
  readonly bounce?: { readonly range: number; readonly mostTargets: number };
  /** Onwards from the target. */
  readonly line?: { readonly length: number; readonly radius: number };
  /** The share lost with each further target of a bounce or a line. */
  readonly damageLoss: number;
}

/** Base, plus one roll of 1 to `sides` for each of `count`. */
export interface Dice {
  readonly base: number;
  readonly count: number;
  readonly sides: number;
}

export interface Price {
  readonly gold: number;
  readonly lumber: number;
}

/** So many of a unit type, or so many levels of an upgrade. */
export interface Requirement {
  readonly id: string;
  readonly amount: number;
}

/** Where a building may stand. The ground kinds are lower-case words such as "blighted" and "unbuildable". */
interface PlacementRules {
  readonly needs: readonly string[];
  readonly forbids: readonly string[];
  /** Water must be this near. */
  readonly waterRadius: number;
  /** It must stand on a unit that `isFoundation`, as on a gold mine. */
  readonly needsFoundation: boolean;
  readonly isFoundation: boolean;
}

export const ATTRIBUTES = ["strength", "agility", "intelligence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Readonly<Record<Attribute, number>>;

export interface HeroDefinition {
  /** The one that adds to its damage. */
  readonly primary?: Attribute;
  readonly start: Attributes;
  readonly perLevel: Attributes;
  /** The abilities that it can learn. */
  readonly skills: readonly string[];
  readonly properNames: readonly string[];
  /** The only types that revive it. Empty means any altar. */
  readonly revivedAt: readonly string[];
}

/** How a shop keeps a unit type or an item. Times are seconds. */
export interface StockRules {
  readonly most: number;
  readonly interval: number;
  /** From the start of the match. */
  readonly delay: number;
}

/** What a unit type costs, needs and makes. Lists hold object ids. */
export interface UnitEconomy {
  readonly price: Price;
  readonly foodUsed: number;
  readonly foodMade: number;
  readonly buildTime: number;
  readonly repairPrice: Price;
  readonly repairTime: number;
  /** The first list is for a player's first such unit, the next for the second, and the last for all after. */
  readonly requirementTiers: readonly (readonly Requirement[])[];
  readonly builds: readonly string[];
  readonly trains: readonly string[];
  readonly researches: readonly string[];
  readonly upgradesTo: readonly string[];
  readonly revivesHeroes: boolean;
  readonly sellsUnits: readonly string[];
  readonly sellsItems: readonly string[];
  /** Sold as the races' shops do: with requirements, and with no start delay. */
  readonly makesItems: readonly string[];
  readonly stock: StockRules;
  /** The upgrades that apply to it. */
  readonly upgrades: readonly string[];
  readonly cargoSize: number;
  readonly placement: PlacementRules;
}

export interface UnitDefinition extends UnitEconomy {
  readonly id: string;
  /** The stock object that it is made from, when no table has that; what the map leaves unset is then a stand-in. */
  readonly missingBase?: string;
  readonly name: string;
  readonly model?: string;
  readonly modelScale: number;
  readonly selectionScale: number;
  readonly tint: Color;
  readonly isBuilding: boolean;
  readonly isHero: boolean;
  /** Read only for a hero. */
  readonly hero: HeroDefinition;
  /** Undefined for creeps and other neutrals. */
  readonly race?: Race;
  /** Lower-case: "peon", "mechanical", "ancient", "townhall"... */
  readonly classes: readonly string[];
  readonly level: number;
  /** The higher comes first in a selection. */
  readonly priority: number;
  /** Lower-case words that pick among its model's sequences: "upgrade", "first", "alternate"... */
  readonly animationTags: readonly string[];
  readonly life: number;
  /** Life a second. */
  readonly lifeRegeneration: number;
  readonly regenerationType: RegenerationType;
  readonly mana: number;
  readonly startingMana: number;
  readonly manaRegeneration: number;
  readonly armor: number;
  readonly armorPerUpgrade: number;
  readonly defenseType: DefenseType;
  readonly moveType: MoveType;
  readonly moveHeight: number;
  readonly speed: number;
  /** The speed at which the walk animation plays at its own rate. */
  readonly walkAnimationSpeed: number;
  /** Radians per 0.03 s. */
  readonly turnRate: number;
  /** Degrees. */
  readonly propulsionWindow: number;
  readonly collisionRadius: number;
  readonly acquisitionRange: number;
  readonly daySight: number;
  readonly nightSight: number;
  readonly minimumRange: number;
  /** Lower-case target classes: "ground", "ward"... */
  readonly targetedAs: readonly string[];
  readonly canSleep: boolean;
  readonly canFlee: boolean;
  readonly deathTime: number;
  readonly isRaisable: boolean;
  /** Its corpse lies on after the death animation. */
  readonly decays: boolean;
  readonly bounty: Readonly<Record<keyof Price, Dice>>;
  readonly pathingTexture?: string;
  readonly abilities: readonly string[];
  /** From the start of a spell's animation to its effect, and from there to its end. */
  readonly castPoint: number;
  readonly castBackswing: number;
  /** The ability that starts with autocast on. */
  readonly autocastAbility?: string;
  /** The enabled weapons. */
  readonly weapons: readonly WeaponDefinition[];
  /** Both weapons, enabled or not. */
  readonly weaponSlots: readonly WeaponDefinition[];
}

/** A destructable or a doodad. */
export interface SceneryDefinition {
  readonly id: string;
  /** The stock object that it is made from, when no table has that; what the map leaves unset is then a stand-in. */
  readonly missingBase?: string;
  readonly name: string;
  /** Without the variation number, which goes before the extension when `variations` is above 1. */
  readonly model?: string;
  readonly variations: number;
  readonly replacementTexture?: { readonly id: number; readonly path: string };
  readonly pathingTexture?: string;
  /** Units walk on it, as on a bridge. */
  readonly walkable: boolean;
  /** Its deck is a cliff step above its origin, as a bridge's is and a floor's is not. */
  readonly isRaised: boolean;
  /** Above 0, it blocks sight. */
  readonly occluderHeight: number;
  readonly kind: "destructable" | "doodad";
  /** The footprint that is left when a destructable is dead. */
  readonly deadPathingTexture?: string;
  /** Zero for a doodad. */
  readonly life: number;
  /** Lower-case target classes: "tree", "wall", "bridge"... */
  readonly targetedAs: readonly string[];
  readonly tint: Color;
}

export interface AbilityLevel {
  /** Lower-case target classes. */
  readonly targets: readonly string[];
  readonly castTime: number;
  readonly duration: number;
  readonly heroDuration: number;
  readonly cooldown: number;
  readonly manaCost: number;
  readonly area: number;
  readonly range: number;
  /** What the slots mean depends on the ability's code. The first is the editor's "Data A". */
  readonly data: readonly number[];
  /** The same slots, for those that hold ids or words. */
  readonly dataTexts: readonly string[];
  /** What it summons, builds or turns into. */
  readonly unitTypes: readonly string[];
  readonly buffs: readonly string[];
  readonly effects: readonly string[];
}

export interface Art {
  readonly model: string;
  /** Where on a unit it goes, in lower-case words: "overhead", "hand left". Empty is its origin. */
  readonly attachment: string;
}

/** What an ability or a buff shows. A buff has no art for a caster or an area. */
export interface SpellArt {
  readonly caster: readonly Art[];
  readonly target: readonly Art[];
  readonly special: readonly Art[];
  readonly effect: readonly Art[];
  readonly area: readonly Art[];
  /** Ids of kinds of lightning: "CLPB". */
  readonly lightning: readonly string[];
  readonly missile: { readonly model?: string; readonly speed: number; readonly arc: number };
}

/** A buff, or what an ability shows over an area. */
export interface BuffDefinition {
  readonly id: string;
  readonly tip: string;
  readonly longTip: string;
  /** One with no icon is not listed on its unit's panel. */
  readonly icon?: string;
  readonly art: SpellArt;
}

export interface AbilityDefinition {
  readonly id: string;
  /** The stock object that it is made from, when no table has that; what the map leaves unset is then a stand-in. */
  readonly missingBase?: string;
  /** The stock ability whose behaviour it has. */
  readonly code: string;
  readonly name: string;
  readonly levelCount: number;
  /** The hero level at which it can first be learnt, and the levels from each rank to the next; 0 is the usual. */
  readonly requiredLevel: number;
  readonly levelSkip: number;
  readonly requirements: readonly Requirement[];
  /** A hero's last skill, which spell immunity does not stop. */
  readonly isUltimate: boolean;
  readonly art: SpellArt;
  /** From 1. */
  level(level: number): AbilityLevel;
}

export interface UpgradeEffect {
  /** The game's code for what it changes, such as "rarm". */
  readonly code: string;
  /** At the first level. */
  readonly amount: number;
  readonly amountPerLevel: number;
  /** The ability or unit type that it is about. */
  readonly subject: string;
}

interface UpgradeLevel {
  readonly name: string;
  readonly price: Price;
  readonly time: number;
  readonly requirements: readonly Requirement[];
}

export interface UpgradeDefinition {
  readonly id: string;
  /** Lower-case: "melee", "ranged", "artillery", "armor", "caster" or empty. */
  readonly upgradeClass: string;
  readonly levelCount: number;
  /** To every unit of the player, whatever the units list. */
  readonly appliesToAll: boolean;
  readonly effects: readonly UpgradeEffect[];
  /** From 1. */
  level(level: number): UpgradeLevel;
}

export interface ItemDefinition {
  readonly id: string;
  readonly name: string;
  readonly model?: string;
  readonly modelScale: number;
  readonly price: Price;
  readonly abilities: readonly string[];
  /** 0 for one that is never used up. */
  readonly charges: number;
  readonly isUsable: boolean;
  /** Items that name the same group cool down together. */
  readonly cooldownGroup?: string;
  readonly ignoresCooldown: boolean;
  /** It goes with its last charge. */
  readonly isPerishable: boolean;
  readonly isDroppable: boolean;
  readonly dropsOnDeath: boolean;
  /** Lower-case: "permanent", "charged", "powerup", "artifact", "purchasable", "campaign" or "miscellaneous". */
  readonly itemClass: string;
  readonly level: number;
  /** It can be drawn as a random item of its class and level. */
  readonly isRandomChoice: boolean;
  /** It is used as it is picked up, and takes no slot. */
  readonly isPowerUp: boolean;
  /** A marketplace may stock it. */
  readonly isSellable: boolean;
  readonly isPawnable: boolean;
  readonly life: number;
  /** The most charges in a stack; 0 where the data does not say. */
  readonly stackLimit: number;
  readonly stock: StockRules;
  readonly requirements: readonly Requirement[];
}
