import type {
  AbilityDefinition,
  AbilityLevel,
  DefenseType,
  MoveType,
  UnitDefinition,
  WeaponDefinition,
} from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";

/** An ability as one unit has it. */
export interface UnitAbility extends AbilityLevel {
  readonly id: string;
  readonly code: string;
  readonly definition: AbilityDefinition;
  readonly level: number;
  /** The carried item that grants it. */
  readonly item?: Widget;
}

/** A unit's numbers as its type, its owner's research and its own circumstances make them. Never state. */
export interface UnitStats {
  readonly definition: UnitDefinition;
  readonly owner: number;
  life: number;
  /** A second. */
  lifeRegeneration: number;
  mana: number;
  manaRegeneration: number;
  armor: number;
  defenseType: DefenseType;
  isInvulnerable: boolean;
  moveType: MoveType;
  /** Before the game's limits. */
  speed: number;
  /** It stands on its footprint, and neither moves nor turns. */
  isStructure: boolean;
  /** A building site, which meets no requirement. */
  isUnfinished: boolean;
  foodUsed: number;
  foodMade: number;
  weapons: readonly WeaponDefinition[];
  /** Added to every blow, and shown apart from the weapon's own damage. */
  damageBonus: number;
  /** 0.25 swings a quarter faster. */
  attackSpeedBonus: number;
  /** Those in working order. */
  abilities: readonly UnitAbility[];
  /** Those that wait for research. */
  lockedAbilities: readonly UnitAbility[];
  /** The summed amounts of its upgrades' effects, by effect code, for the rules that read one. */
  readonly upgradeEffects: ReadonlyMap<string, number>;
}

/** Something about one unit that changes its stats. Whoever changes what it reads must call `refreshStats`. */
export interface StatModifier {
  /** Quick: it is asked of every unit that is made. */
  appliesTo(game: Game, unit: Handle, base: UnitStats): boolean;
  /** `stats` is a shallow copy, so replace its lists rather than changing them. */
  modify(game: Game, unit: Handle, stats: UnitStats): void;
}
