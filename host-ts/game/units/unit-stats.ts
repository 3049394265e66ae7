import type {
  AbilityDefinition,
  AbilityLevel,
  Attributes,
  DefenseType,
  MoveType,
  UnitDefinition,
  WeaponDefinition,
} from "../../io/objects/definitions.ts";
import type { JoinedStages } from "../combat/blow.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { HeldTraits } from "../spells/traits/traits.ts";
import type { Edits } from "./edits.ts";

/** An ability as one unit has it. */
export interface UnitAbility extends AbilityLevel {
  readonly id: string;
  readonly code: string;
  readonly definition: AbilityDefinition;
  readonly level: number;
  /** The carried item that grants it. */
  readonly item?: Widget;
  /** What a script has set on it. */
  readonly edits?: Edits;
  /** The id of the spell book that it is in. */
  readonly book?: string;
  /** Abilities that name the same group cool down together. */
  readonly cooldownGroup?: string;
}

/** A unit's numbers as its type, its owner's research and its own circumstances make them. Never state. */
export interface UnitStats {
  readonly definition: UnitDefinition;
  readonly owner: number;
  life: number;
  /** A second. Below zero it drains, and can kill. */
  lifeRegeneration: number;
  /** More of it, while its type's condition holds: on blight, by day or at night. */
  conditionalRegeneration: number;
  mana: number;
  manaRegeneration: number;
  armor: number;
  defenseType: DefenseType;
  isInvulnerable: boolean;
  /** It cannot attack, and only magic and spells hurt it. */
  isEthereal: boolean;
  /** Neither magic attacks nor magic damage hurt it. */
  isMagicImmune: boolean;
  /** The share of magic damage that gets through that immunity. Set both with `makeMagicImmune`. */
  magicShareTaken?: number;
  /** No spell turns it into a critter. */
  keepsShape?: boolean;
  /** Left out, it is in a building's way unless it is bodiless. */
  blocksBuilding?: boolean;
  /** Stunned, asleep by a spell or paused: it does nothing, and takes its order up again afterwards. */
  isPaused: boolean;
  isDisarmed: boolean;
  /** It cannot leave the spot, but fights and keeps its order. */
  isRooted: boolean;
  /** Others walk through it, and it through them. */
  isBodiless: boolean;
  /** Nothing can select it, aim at it or touch it. Set it with `makeUntouchable`. */
  isUntouchable: boolean;
  /** A script has hidden it. It is untouchable and blind, but still takes orders. */
  isUnshown?: boolean;
  /** These three stand in for its type's, where a script has set them. */
  classes?: readonly string[];
  turnRate?: number;
  propulsionWindow?: number;
  isBeyondRepair: boolean;
  /** It gives no bounty and leaves no body. */
  isIllusion: boolean;
  isSummoned: boolean;
  /** It picks no fights unless it is on attack-move or patrol. */
  isPeaceable: boolean;
  /** Enemies attack it only by order. */
  isUnnoticed: boolean;
  /** A creep at its post, which ignores passing flyers. */
  isResting: boolean;
  acquisitionRange: number;
  daySight: number;
  nightSight: number;
  /** With `isInvisible`: it takes a detector of the burrowed to see it. */
  isBurrowed: boolean;
  /** What it sees within `detectionRange`, as ability data gives it: 1 the invisible, 2 the burrowed, 3 both. */
  detects: number;
  /** A bit for each other player who sees what it sees, and so the unit too, even while it is invisible. */
  sharesSightWith: number;
  /** Anything but "fly" makes a flyer a ground target. */
  moveType: MoveType;
  /** Above the ground. No rule reads it. */
  moveHeight: number;
  /** Before `speedFactor` and the game's limits. */
  speed: number;
  speedFactor: number;
  /** It stands on its footprint, and neither moves nor turns. */
  isStructure: boolean;
  /** A building site, which meets no requirement. */
  isUnfinished: boolean;
  foodUsed: number;
  foodMade: number;
  /** A hero's own, from its level and tomes. */
  attributes: Attributes;
  /** From items, skills and buffs, through `addAttributes`. Only a hero gains by them. */
  attributeBonuses: Attributes;
  weapons: readonly WeaponDefinition[];
  /** Added to every blow, and shown apart from the weapon's own damage. */
  damageBonus: number;
  /** 0.25 swings a quarter faster. */
  attackSpeedBonus: number;
  /** In their order. Abilities' are gathered by themselves; a modifier adds others with `joinDamage`. */
  damageStages: readonly JoinedStages[];
  /** Only those who detect it see it. */
  isInvisible: boolean;
  /** It sees the invisible this far off; 0 if not at all. */
  detectionRange: number;
  /** It heeds no order. */
  isDeaf: boolean;
  /** It casts no spells. */
  isSilenced: boolean;
  /** Times its model's size. */
  sizeFactor: number;
  /** The unit type that it is drawn as, if not its own. */
  disguise?: string;
  /** As `disguise`, but from a script, and no rule reads it. */
  skin?: string;
  /** Of its passive abilities and of the auras over it. */
  traits: readonly HeldTraits[];
  /** Those in working order. */
  abilities: readonly UnitAbility[];
  /** Those that wait for research, or that a script has disabled. */
  lockedAbilities: readonly UnitAbility[];
  /** The summed amounts of its upgrades' effects, by effect code, for the rules that read one. */
  readonly upgradeEffects: ReadonlyMap<string, number>;
}

/** Something about one unit that changes its stats. Whoever changes what it reads must call `refreshStats`. */
export interface StatModifier {
  /** Quick: it is asked of every unit that is made. */
  appliesTo(game: Game, unit: Handle, base: UnitStats): boolean;
  /** If its result depends on nothing but the stats before it and this key, units can share that result.
   * Begin the key with a word that no other modifier uses. */
  shareKey?(game: Game, unit: Handle): string;
  /** `stats` is a shallow copy, so replace its lists rather than changing them. */
  modify(game: Game, unit: Handle, stats: UnitStats): void;
}
