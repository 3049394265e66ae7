import type { Blow, DamageSource } from "./combat/blow.ts";
import type { AllianceSetting, ChatCommand, Handle, InputCommand, Widget } from "./commands.ts";
import type { Point } from "./geometry.ts";
import { Hook } from "./hook.ts";
import type { Order, Refusal } from "./orders/order.ts";
import type { Resource } from "./players.ts";
import type { Cast } from "./spells/casting/cast.ts";
import type { Visual } from "./spells/visuals.ts";
import type { UnitStats } from "./units/unit-stats.ts";

/** The turns of a harvester's round. Walking raises none. */
export type HarvestMessage =
  | "move-to-gold"
  | "wait-for-mine"
  | "enter-mine"
  | "leave-mine"
  | "return-gold"
  | "deposit-gold"
  | "resume-gold"
  | "move-to-lumber"
  | "start-chop"
  | "chop"
  | "tree-felled"
  | "return-lumber"
  | "deposit-lumber"
  | "resume-lumber";

/** As scripts know them. "effect" is when it is paid for; "finish" comes only if nothing broke it off. */
export type SpellPhase = "channel" | "cast" | "effect" | "finish" | "end";

export type Stage = "started" | "cancelled" | "finished";
export type JobKind = "train" | "research" | "upgrade" | "revive";

/** All that happens in the rules, for other systems, scripts and the interface to listen to. */
export function createHooks() {
  return {
    created: new Hook<[unit: Handle]>(),
    /** A unit was not made, since every slot is taken. A building that waits with one raises it every tick. */
    outOfSlots: new Hook<[owner: number]>(),
    /** `before` is undefined as a unit comes to life, and `after` as it leaves it. */
    statsChanged: new Hook<[unit: Handle, before: UnitStats | undefined, after: UnitStats | undefined]>(),
    /** It has died, or is being removed alive. Systems let go of it here, while its position can still be read. */
    left: new Hook<[unit: Handle]>(),
    /** `killer` is 0 if there is none, and may be gone; `player` is who gets the credit. */
    died: new Hook<[unit: Handle, killer: Handle, player: number | undefined]>(),
    /** In place of `died`, for one that is to rise again: it leaves no corpse, bounty or experience. */
    reprieved: new Hook<[unit: Handle]>(),
    /** A fallen hero's body has faded. It stays, dead and hidden, until it is revived or removed. */
    dissipated: new Hook<[hero: Handle]>(),
    /** Raised only where a script has asked to hear of it. */
    decayBegan: new Hook<[corpse: Handle]>(),
    revived: new Hook<[unit: Handle]>(),
    /** Just before its handle stops naming it. Systems forget it here. */
    removed: new Hook<[unit: Handle]>(),
    /** As the swing begins. */
    attacked: new Hook<[target: Handle, attacker: Handle]>(),
    /** Before the table and armour. As `damaged`, a listener may change `blow.amount`. */
    damaging: new Hook<[blow: Blow]>(),
    /** After armour, before life drops. A listener may change `blow.amount`, but must not keep the blow. */
    damaged: new Hook<[target: Handle, attacker: Handle, damage: number, blow: Blow]>(),
    /** A blow or a shot has come down, on its target or not. Its bounces raise nothing. */
    impact: new Hook<[source: DamageSource, place: Point & { readonly target: Widget }]>(),
    missed: new Hook<[target: Handle, attacker: Handle]>(),
    /** A resting creep has picked a target. */
    roused: new Hook<[creep: Handle, target: Handle]>(),
    /** For an alert to the unit's owner. It does not repeat for the same neighbourhood for a while. */
    underAttack: new Hook<[unit: Handle, isBuilding: boolean]>(),
    /** At dawn and dusk, and when the clock is set across one. */
    daylightChanged: new Hook<[isNight: boolean]>(),
    destructableDied: new Hook<[destructable: Widget]>(),
    /** By a script. It can no longer be looked up. */
    destructableRemoved: new Hook<[destructable: Widget]>(),
    orderEnded: new Hook<[unit: Handle, isDone: boolean]>(),
    /** Not raised for the march of a party, which may be tens of thousands strong. */
    orderStarted: new Hook<[unit: Handle, order: Order, isInstant: boolean]>(),
    /** In its place, once for the party. The list must not be kept. */
    marched: new Hook<[units: Int32Array, order: Order]>(),
    ownerChanged: new Hook<[unit: Handle, before: number]>(),
    loaded: new Hook<[passenger: Handle, carrier: Handle]>(),
    refused: new Hook<[player: number, refusal: Refusal]>(),
    chat: new Hook<[player: number, text: string, audience: ChatCommand["audience"]]>(),
    input: new Hook<[command: InputCommand]>(),
    /** By a player's command. A change that the rules or a script make is not announced. */
    allianceOffered: new Hook<[player: number, other: number, setting: AllianceSetting, enabled: boolean]>(),
    gift: new Hook<[player: number, other: number, resource: Resource, amount: number]>(),
    /** The share of a harvest that has gone to another player. */
    tribute: new Hook<[payer: number, resource: Resource, amount: number]>(),
    enteredArea: new Hook<[unit: Handle, area: number]>(),
    harvest: new Hook<[message: HarvestMessage, worker: Handle, target: Widget]>(),
    /** Once it is in the player's stock; shown as a floating "+N" over `source`. `net` is what upkeep left. */
    income: new Hook<[player: number, resource: Resource, net: number, source: Handle, isBounty: boolean]>(),
    mineRunningLow: new Hook<[mine: Handle, player: number]>(),
    mineExhausted: new Hook<[mine: Handle, player: number]>(),
    construction: new Hook<[stage: Stage, building: Handle]>(),
    /** `product` is the unit that a finished job gave, else 0. */
    job: new Hook<[stage: Stage, kind: JobKind, producer: Handle, typeId: string, product: Handle]>(),
    itemPickedUp: new Hook<[unit: Handle, item: Widget]>(),
    itemUsed: new Hook<[unit: Handle, item: Widget]>(),
    /** It has left the unit's inventory, in whatever way. */
    itemLost: new Hook<[unit: Handle, item: Widget]>(),
    /** From the drop table of a unit or a destructable. */
    itemLooted: new Hook<[source: Widget, item: Widget]>(),
    /** By blows, just before it is removed. */
    itemDestroyed: new Hook<[item: Widget]>(),
    itemRemoved: new Hook<[item: Widget]>(),
    itemSold: new Hook<[shop: Handle, item: Widget, buyer: Handle]>(),
    /** Just before the item is removed. */
    itemPawned: new Hook<[shop: Handle, item: Widget, seller: Handle]>(),
    unitSold: new Hook<[shop: Handle, unit: Handle, buyer: Handle]>(),
    /** Once, however many levels it has risen. */
    heroLevelled: new Hook<[hero: Handle]>(),
    skillLearnt: new Hook<[hero: Handle, abilityId: string, level: number]>(),
    spell: new Hook<[phase: SpellPhase, cast: Cast]>(),
    summoned: new Hook<[unit: Handle, summoner: Handle]>(),
    /** Something to show once. What lasts is listed by `spells/lasting-visuals.ts`. */
    visual: new Hook<[visual: Visual]>(),
    /** Once a tick, after the timers. For the few things that change every tick, never for all units. */
    tick: new Hook<[]>(),
  } as const;
}
