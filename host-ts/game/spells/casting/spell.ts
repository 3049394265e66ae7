// What a spell's definition may say. `casting.ts` carries it out.
import type { Widget } from "../../commands.ts";
import type { Refusal } from "../../orders/order.ts";
import type { Aimed, Cast } from "./cast.ts";

/** A point spell that is ordered at a unit takes that unit's place. */
export type SpellAim = "none" | "unit" | "point" | "unit or point";

export interface Channel {
  /** Left out, the ability's duration; on a unit, its duration on that unit. */
  seconds?(cast: Cast): number;
  /** In place of `seconds`: it lasts for so many pulses. */
  pulses?(cast: Cast): number;
  /** 1 if left out. */
  interval?(cast: Cast): number;
  /** The first comes after one interval, and `count` is then 1. Giving "stop" finishes the channel early. */
  pulse?(cast: Cast, count: number): unknown;
  /** However it ends, so the caster may be dead. It lets go of what the channel holds, and gives no order. */
  ended?(cast: Cast, isFinished: boolean): void;
  /** Once it has run its course, after `ended`. */
  finished?(cast: Cast): void;
  /** Otherwise the art of the ability's effect row stays over its area meanwhile. */
  readonly hasOwnArt?: boolean;
  /** One of the ANIMATION_ codes, in place of channelling. */
  readonly animation?: number;
  /** Which of the ability's kinds of lightning joins caster and target; the first if left out. */
  beam?(cast: Cast): number;
}

export interface Spell {
  readonly order: string;
  readonly aim: SpellAim;
  /** After the target classes have been checked. It changes nothing and makes no query, since buttons ask it. */
  check?(cast: Cast): Refusal | undefined;
  /** The last word, just before it is paid for. It may look round: "there is no corpse here". */
  confirm?(cast: Cast): Refusal | undefined;
  /** Finds its own target when the order names none, as for a corpse. The target may be dead. */
  readonly seeks?: { find(cast: Cast): Widget | undefined; readonly refusal: Refusal };
  /** Mana, on top of the ability's cost. */
  extraCost?(cast: Cast): number;
  /** Seconds before the cast point. Left out, the ability's casting time, which some abilities use otherwise. */
  windUp?(cast: Cast): number;
  /** Once it is paid for; with `isMissile`, as the missile lands. */
  effect?(cast: Cast): void;
  readonly isMissile?: boolean;
  /** Follows the effect, and ends if the caster does anything else or the target is lost. */
  readonly channel?: Channel;
  /** What autocast should aim at now, if anything. The orders are `order` with "on" and "off". */
  autocast?(cast: Cast): Aimed | undefined;
  /** With no aim only: it takes no time, and the unit goes on with its order. */
  readonly isInstant?: boolean;
  /** With `seeks`: all of a group cast it, each at a target of its own. */
  readonly isCastByAll?: boolean;
  /** No mana and no cooldown, as for the second face of a toggle. */
  readonly isFree?: boolean;
  /** Not magic: spell immunity does not refuse it, and a spell shield does not stop it. */
  readonly isPhysical?: boolean;
  /** Magic that spell immunity does not refuse. */
  readonly isUniversal?: boolean;
  /** It shows its art itself. Otherwise caster, target, effect and area art are shown with the effect. */
  readonly hasOwnArt?: boolean;
}
