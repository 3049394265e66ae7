export type MoveType = "foot" | "horse" | "hover" | "fly" | "float" | "amph" | "none";
export type AttackType = "normal" | "pierce" | "siege" | "magic" | "chaos" | "spells" | "hero";
export type DefenseType = "small" | "medium" | "large" | "fort" | "normal" | "hero" | "divine" | "none";

/** Times are seconds, distances world units. A path is undefined where the data says "none". */
export interface WeaponDefinition {
  readonly attackType: AttackType;
  readonly damageBase: number;
  readonly damageDice: number;
  readonly damageSides: number;
  readonly cooldown: number;
  readonly damagePoint: number;
  readonly backswing: number;
  readonly range: number;
  /** Lower-case target classes: "ground", "air", "structure"... */
  readonly targets: readonly string[];
  /** Undefined for a weapon that hits at once. */
  readonly missile?: { readonly model?: string; readonly speed: number; readonly arc: number };
}

export interface UnitDefinition {
  readonly id: string;
  readonly name: string;
  readonly model?: string;
  readonly modelScale: number;
  readonly selectionScale: number;
  readonly life: number;
  /** Life a second. */
  readonly lifeRegeneration: number;
  readonly armor: number;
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
  readonly deathTime: number;
  readonly pathingTexture?: string;
  /** The enabled weapons. */
  readonly weapons: readonly WeaponDefinition[];
}

/** A destructable or a doodad. */
export interface SceneryDefinition {
  readonly id: string;
  readonly name: string;
  /** Without the variation number, which goes before the extension when `variations` is above 1. */
  readonly model?: string;
  readonly variations: number;
  readonly replacementTexture?: { readonly id: number; readonly path: string };
  readonly pathingTexture?: string;
  /** Units walk on it, as on a bridge. */
  readonly walkable: boolean;
}
