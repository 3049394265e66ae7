// One piece of damage on its way to one unit, and the stages at which abilities and buffs can take part in it.
import type { AttackType, WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { UnitAbility, UnitStats } from "../units/unit-stats.ts";

/** Armour lessens only physical damage, and magic immunity stops only magic damage. */
export type DamageType = "physical" | "magic" | "universal";

/** Who dealt a blow, and how. The attacker may be dead or gone by the time that it lands. */
export interface DamageSource {
  readonly attacker: Handle;
  readonly player: number;
  /** The row of the damage table. */
  readonly attackType: AttackType;
  /** Left out, physical. */
  readonly damageType?: DamageType;
  /** A weapon's blow at the unit that it was aimed at. Splash and spells are not. */
  readonly isAttack?: boolean;
  readonly isRanged?: boolean;
  /** For its splash too. */
  readonly weapon?: WeaponDefinition;
  /** Left out, the attacker's own if it lives. */
  readonly attackerStats?: UnitStats;
  /** The chance, from 0 to 1, that an attack misses before any ability has its say. */
  readonly chanceToMiss?: number;
}

/** It is used again once the damage is dealt, so never keep it. */
export interface Blow {
  source: DamageSource;
  target: Handle;
  /** Before the table and armour, up to `taking`; after them from `absorbing` on. */
  amount: number;
  /** Set it in `striking` or `struck`, and the blow goes no further. */
  isMissed: boolean;
  /** Set it in `striking`, and the target cannot evade it. */
  isSure: boolean;
}

type Stage<Means> = (game: Game, blow: Blow, means: Means) => void;

/** The stages run as listed. Any of them may deal damage of its own. */
export interface DamageStages<Means> {
  /** Among one unit's, the lower goes first. Left out, 0. */
  readonly order?: number;
  /** The attacker's, for an attack: miss, critical strike, bonus damage. */
  readonly striking?: Stage<Means>;
  /** The target's, for an attack: evasion. */
  readonly struck?: Stage<Means>;
  /** The target's, for any damage, before the table and armour: reduce, amplify, redirect. */
  readonly taking?: Stage<Means>;
  /** The target's, for any damage, after them: shields. */
  readonly absorbing?: Stage<Means>;
  /** The attacker's, once an attack has hit: life steal, poison, cleave. The target may be dead. */
  readonly dealt?: Stage<Means>;
  /** The target's, once any damage has hit, even if it killed: thorns, waking. */
  readonly taken?: Stage<Means>;
}

export type StageName = Exclude<keyof DamageStages<unknown>, "order">;

export interface JoinedStages {
  readonly stages: DamageStages<never>;
  readonly means: unknown;
}

/** With every key present, so that all have one shape and a blow reads them quickly. */
export function joining(given: DamageStages<never>, means: unknown): JoinedStages {
  const { order, striking, struck, taking, absorbing, dealt, taken } = given;
  return { stages: { order, striking, struck, taking, absorbing, dealt, taken }, means };
}

const NO_STAGES: readonly JoinedStages[] = [];

function inOrder(joined: JoinedStages[]): readonly JoinedStages[] {
  if (joined.length === 0) return NO_STAGES;
  return joined.sort((one, other) => (one.stages.order ?? 0) - (other.stages.order ?? 0));
}

/** For a stat modifier, such as a buff's. `means` is handed to each stage. */
export function joinDamage<Means>(stats: UnitStats, stages: DamageStages<Means>, means: Means): void {
  stats.damageStages = [...stats.damageStages, joining(stages, means)];
}

export function stagesOfAbilities(game: Game, abilities: readonly UnitAbility[]): readonly JoinedStages[] {
  return inOrder(
    abilities.flatMap((means) => {
      const stages = game.rules.abilities.get(means.code)?.damage;
      return stages ? [joining(stages, means)] : [];
    }),
  );
}

/** After the modifiers, which may have changed the abilities and joined stages of their own. */
export function settleDamageStages(game: Game, base: UnitStats, stats: UnitStats): void {
  if (stats.abilities === base.abilities && stats.damageStages === base.damageStages) return;
  const joined = stats.damageStages.filter((entry) => !base.damageStages.includes(entry));
  stats.damageStages = inOrder([...stagesOfAbilities(game, stats.abilities), ...joined]);
}

/** Spelt out, since a look-up by a name that varies is several times slower. */
function stageOf(stages: DamageStages<never>, name: StageName): Stage<never> | undefined {
  switch (name) {
    case "striking":
      return stages.striking;
    case "struck":
      return stages.struck;
    case "taking":
      return stages.taking;
    case "absorbing":
      return stages.absorbing;
    case "dealt":
      return stages.dealt;
    case "taken":
      return stages.taken;
  }
}

export function runStage(game: Game, joined: readonly JoinedStages[], name: StageName, blow: Blow): void {
  for (let index = 0; index < joined.length && !blow.isMissed; index++) {
    const { stages, means } = joined[index];
    stageOf(stages, name)?.(game, blow, means as never);
  }
}
