// What passive abilities, auras and buffs can all do to the unit that has them.
import {
  type Blow,
  type DamageSource,
  type DamageStages,
  type JoinedStages,
  joining,
  type StageName,
} from "../../combat/blow.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Point } from "../../geometry.ts";
import type { UnitAbility, UnitStats } from "../../units/unit-stats.ts";
import { type Cast, castBy } from "../casting/cast.ts";

/** All that a change of stats may depend on, since units share the result. */
export interface Figures {
  /** For its tables and constants only. */
  readonly game: Game;
  readonly ability: UnitAbility;
  readonly data: readonly number[];
  /** A buff's; otherwise 0. */
  readonly step: number;
}

/** The stages of `combat/blow.ts`. In each, the cast's target is the unit that has the trait. */
type BlowTraits<Held> = { readonly [Stage in StageName]?: (cast: Held, blow: Blow) => void };

export interface Traits<Held extends Cast = Cast> extends BlowTraits<Held> {
  /** `stats` is a shallow copy, so replace its lists rather than changing them. */
  stats?(stats: UnitStats, figures: Figures): void;
  /** Among one unit's stages of a blow, the lower goes first. Left out, 0. */
  readonly stageOrder?: number;
  /** Seconds between pulses; 1 if left out. */
  interval?(cast: Held): number;
  pulse?(cast: Held): void;
  /** For a passive ability or an aura: its shot has come down, on something or not. */
  landed?(cast: Held, source: DamageSource, place: Point): void;
  /** An enemy's spell is about to land on it. True stops the spell. */
  blocksSpell?(cast: Held, spell: Cast): boolean;
  /** For a passive ability or an aura. A buff has `ended`. */
  died?(cast: Held, killer: Handle): void;
  /** For a passive ability: its target art stays on the unit. */
  readonly wearsArt?: boolean;
}

/** The traits of a passive ability, or of an aura, which has a buff. */
export interface HeldTraits {
  readonly traits: Traits;
  readonly ability: UnitAbility;
  readonly buffId?: string;
}

const ATTACKERS_STAGES: readonly StageName[] = ["striking", "dealt"];
const STAGES: readonly StageName[] = [...ATTACKERS_STAGES, "struck", "taking", "absorbing", "taken"];

type CastsOn<Held> = (game: Game, holder: Handle) => Held[];

/** Undefined for traits with no part in a blow. `castsOn` gives a cast for each time that the unit still has them. */
export function stagesOfTraits<Held extends Cast>(
  traits: Traits<Held>,
  castsOn: CastsOn<Held>,
): JoinedStages | undefined {
  const handlers = STAGES.flatMap((name) => {
    const handle = traits[name];
    if (!handle) return [];
    const isAttackers = ATTACKERS_STAGES.includes(name);
    const stage = (game: Game, blow: Blow) => {
      for (const cast of castsOn(game, isAttackers ? blow.source.attacker : blow.target)) handle(cast, blow);
    };
    return [[name, stage] as const];
  });
  const stages: DamageStages<undefined> = { order: traits.stageOrder, ...Object.fromEntries(handlers) };
  return handlers.length > 0 ? joining(stages, undefined) : undefined;
}

/** Made once, since every mix of auras and buffs has stats of its own, and blows should find the stages in the cache. */
const heldStages = new WeakMap<Traits, WeakMap<UnitAbility, JoinedStages | undefined>>();

function stagesOfHeld({ traits, ability }: HeldTraits): JoinedStages | undefined {
  const byAbility = heldStages.get(traits) ?? new WeakMap<UnitAbility, JoinedStages | undefined>();
  if (byAbility.has(ability)) return byAbility.get(ability);
  const stages = stagesOfTraits(traits, (game, holder) =>
    game.units.exists(holder) ? [castOfHolder(game, holder, ability)] : [],
  );
  heldStages.set(traits, byAbility.set(ability, stages));
  return stages;
}

export function castOfHolder(game: Game, holder: Handle, ability: UnitAbility): Cast {
  return castBy(game, holder, ability, { target: holder });
}

export function holdTraits(game: Game, stats: UnitStats, held: HeldTraits): void {
  const { traits, ability } = held;
  stats.traits = [...stats.traits, held];
  traits.stats?.(stats, { game, ability, data: ability.data, step: 0 });
  const stages = stagesOfHeld(held);
  if (stages) stats.damageStages = [...stats.damageStages, stages];
}

/** Shares of its speed and of its rate of attack; below zero they slow. Shares add up, as in the game. */
export function hasten(stats: UnitStats, move: number, attack = 0): void {
  stats.speedFactor += move;
  stats.attackSpeedBonus += attack;
}

/** A share of the average damage of its first weapon, without other bonuses. */
export function addDamageShare(stats: UnitStats, share: number): void {
  const [weapon] = stats.weapons;
  if (!weapon) return;
  const average = weapon.damageBase + (weapon.damageDice * (weapon.damageSides + 1)) / 2;
  stats.damageBonus += Math.round(average * share);
}

/** `factor` is the share of magic damage that still gets through; above 1 it means none. The best immunity counts. */
export function makeMagicImmune(stats: UnitStats, factor = 0): void {
  const share = factor > 0 && factor <= 1 ? factor : 0;
  stats.magicShareTaken = stats.isMagicImmune ? Math.min(stats.magicShareTaken ?? 0, share) : share;
  stats.isMagicImmune = true;
}
