// What the systems register when they are installed, so that the common parts need import none of them.
import type { UnitDefinition } from "../io/objects/definitions.ts";
import type { DamageStages } from "./combat/blow.ts";
import type { Handle, Widget } from "./commands.ts";
import type { Game } from "./game.ts";
import type { JobKind } from "./hooks.ts";
import type { Order, OrderKind } from "./orders/order.ts";
import type { Delivery } from "./production/jobs.ts";
import type { SpellKind } from "./spells/effects/effects.ts";
import type { Traits } from "./spells/traits/traits.ts";
import type { StatModifier, UnitAbility } from "./units/unit-stats.ts";

/** A button of the command card. Its art and texts are the ability's. */
export interface AbilityButton {
  readonly order: string;
  /** It shows the ability's second face: Unart, Untip and the rest. */
  readonly isToggledOn?: boolean;
  /** It gives no order, but opens a card of the abilities whose `book` is this one. */
  readonly opensBook?: boolean;
}

export interface Autocast {
  readonly onOrder: string;
  readonly offOrder: string;
  /** It also breaks off a fight, an attack-move, a patrol or holding, which the unit then takes up again. */
  readonly interjects?: boolean;
  /** Seconds until it is worth choosing. */
  readyIn?(game: Game, unit: Handle, ability: UnitAbility): number;
  /** What the unit should do now, if anything. Left out, the ability only reads whether autocast is on. */
  choose?(game: Game, unit: Handle, ability: UnitAbility): Order | undefined;
}

/** What every ability with one base code does. All of its numbers come from `ability.data`. */
export interface AbilityBehaviour {
  /** By order name. An item's use is the first. */
  readonly orders?: Readonly<Record<string, OrderKind<UnitAbility>>>;
  /** In place of `orders`, where the ability's data names them. Read both through `ordersOf`. */
  ordersFor?(ability: UnitAbility): AbilityBehaviour["orders"];
  /** What its first order casts, if that is a spell. */
  readonly spell?: SpellKind;
  /** What it does just by being had. */
  readonly traits?: Traits;
  /** What it lacks of the game's behaviour. The list of abilities then counts it as missing. */
  readonly partial?: string;
  /** The order that a right click on the target stands for, if this ability has a use for it. */
  smart?(game: Game, unit: Handle, target: Widget, ability: UnitAbility): string | undefined;
  /** Left out, the button gives the first order, or is passive if there is none. Undefined hides it. */
  button?(game: Game, unit: Handle, ability: UnitAbility): AbilityButton | undefined;
  /** For an ability that shows both of its faces at once. */
  readonly secondButton?: AbilityButton;
  /** It never has a button, not even a passive one. */
  readonly isUnlisted?: boolean;
  readonly autocast?: Autocast;
  /** Its part in the blows that its unit deals and takes. */
  readonly damage?: DamageStages<UnitAbility>;
  /** The building that its point order puts down, for the preview. */
  placedType?(game: Game, unit: Handle, ability: UnitAbility): UnitDefinition | undefined;
  /** When the unit comes to have it in working order: made, finished, researched, picked up. */
  gained?(game: Game, unit: Handle, ability: UnitAbility): void;
  /** The reverse, which includes the unit's death. */
  lost?(game: Game, unit: Handle, ability: UnitAbility): void;
}

export interface Rules {
  /** By base code. */
  readonly abilities: Map<string, AbilityBehaviour>;
  /** The orders that need no ability, by name. */
  readonly orders: Map<string, OrderKind>;
  /** For orders named by an object's id: build, train, research. The first to know it has it. */
  readonly typeOrders: ((game: Game, unit: Handle, typeId: string) => OrderKind | undefined)[];
  /** For right clicks that no ability of the unit claims. */
  readonly smartOrders: ((game: Game, unit: Handle, target: Widget) => string | undefined)[];
  /** What a finished job of each kind brings about. */
  readonly deliveries: Map<JobKind, Delivery>;
  /** Asked as a unit is killed. One that gives true will raise it again, and so it has not died. */
  readonly reprieves: ((game: Game, unit: Handle) => boolean)[];
  /** They run in this order. */
  readonly statModifiers: StatModifier[];
}

export function createRules(): Rules {
  return {
    abilities: new Map(),
    orders: new Map(),
    deliveries: new Map(),
    typeOrders: [],
    smartOrders: [],
    reprieves: [],
    statModifiers: [],
  };
}
