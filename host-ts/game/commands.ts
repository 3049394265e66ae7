import type { Handle } from "../core/calls.ts";
import type { Cheat } from "./cheats.ts";

export type { Handle };

/** A unit, a destructable or an item. Units are their handles, and the other two are negative. */
export type Widget = number;

interface UnitCommand {
  /** Units that this player does not control are passed over. */
  readonly player: number;
  readonly units: ArrayLike<Handle>;
  /** A name from the table of orders, or the id of what to build, train or research. "smart" is a right click. */
  readonly order: string;
  /** Shift: carry it out after the orders they already have. */
  readonly queued?: boolean;
  /** Which job "cancel" means, or which inventory slot "dropitem" does. */
  readonly slot?: number;
  /** The id of the ability meant, where a unit has several that know the order. */
  readonly ability?: string;
  /** Given on the player's behalf, who is not told if a spell then fails. */
  readonly isAutocast?: boolean;
}

/** "attack" at a point is attack-move. */
export interface PointCommand extends UnitCommand {
  readonly kind: "point";
  readonly x: number;
  readonly y: number;
}

/** "move" follows the target. */
export interface TargetCommand extends UnitCommand {
  readonly kind: "target";
  readonly target: Widget;
}

export interface ImmediateCommand extends UnitCommand {
  readonly kind: "immediate";
}

/** Any player may give it, whoever owns the shop. */
export interface ShopCommand {
  readonly kind: "shop";
  readonly player: number;
  readonly shop: Handle;
  /**
   * The id of what to buy; or "awaken" with a fallen hero, "neutralinteract" with the unit that is to be the patron,
   * or "neutraldetectaoe" with the point to reveal.
   */
  readonly order: string;
  readonly target?: Handle;
  readonly point?: { readonly x: number; readonly y: number };
}

export interface FerryStop {
  readonly x: number;
  readonly y: number;
  /** Above 0 it is a dock, where the ferry holds for so many seconds. */
  readonly wait?: number;
}

/** A transport goes round the stops until it is given another order. */
export interface FerryCommand {
  readonly kind: "ferry";
  readonly player: number;
  readonly transport: Handle;
  readonly stops: readonly FerryStop[];
}

/** A diagnostic: waives the player's requirements and the price of buildings. */
interface BuildAllCommand {
  readonly kind: "build-all";
  readonly player: number;
  readonly enabled: boolean;
}

export interface CheatCommand {
  readonly kind: "cheat";
  readonly player: number;
  readonly cheat: Cheat;
  /** Of gold or lumber. */
  readonly amount?: number;
}

/** Turns the fog or the black mask on or off for every player. One that is left out stays as it is. */
interface FogCommand {
  readonly kind: "fog";
  readonly fog?: boolean;
  readonly mask?: boolean;
}

export interface ChatCommand {
  readonly kind: "chat";
  readonly player: number;
  /** Plain text. */
  readonly text: string;
  readonly audience: "all" | "allies";
}

/** Its units leave the other's in peace, the other sees what they see, or the other may order them. */
export type AllianceSetting = "peace" | "vision" | "control";

export interface AllianceCommand {
  readonly kind: "alliance";
  readonly player: number;
  readonly other: number;
  readonly setting: AllianceSetting;
  readonly enabled: boolean;
}

export interface GiftCommand {
  readonly kind: "gift";
  readonly player: number;
  readonly other: number;
  readonly gold: number;
  readonly lumber: number;
}

export type InputValue = number | string | boolean;

/** What a player does that only a map's script cares about: selecting, Esc, a key, a click on a dialog or a frame. */
export interface InputCommand {
  readonly kind: "input";
  readonly player: number;
  readonly name: string;
  /** A replay may hold anything here, so whoever listens checks them. */
  readonly values: readonly InputValue[];
}

/** Sandbox: a block of units round a point. */
export interface SpawnCommand {
  readonly kind: "spawn";
  readonly player: number;
  readonly unitTypeId: string;
  readonly count: number;
  readonly x: number;
  readonly y: number;
}

/** Sandbox: puts or clears square obstacles, `OBSTACLE_SIZE` wide, within a radius of a point. */
export interface PaintCommand {
  readonly kind: "paint";
  readonly blocked: boolean;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export const OBSTACLE_SIZE = 128;

/** The only way anything outside the rules changes a match. */
export type Command =
  | PointCommand
  | TargetCommand
  | ImmediateCommand
  | ChatCommand
  | InputCommand
  | AllianceCommand
  | GiftCommand
  | FogCommand
  | ShopCommand
  | FerryCommand
  | BuildAllCommand
  | CheatCommand
  | SpawnCommand
  | PaintCommand;
