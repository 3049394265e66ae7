import { cargoCapacity } from "../../game/cargo/cargo.ts";
import type { Command, Handle, Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Area } from "../../game/game-view.ts";
import { Hook } from "../../game/hook.ts";
import { type Aim as AimKind, IMPOSSIBLE, type Order, type Refusal } from "../../game/orders/order.ts";
import { checkOrder, smartMeaning } from "../../game/orders/resolve.ts";
import { checkShopOrder } from "../../game/shops/shop-orders.ts";
import { isPresent, placeOf } from "../../game/widgets.ts";
import { clamp } from "../../io/numbers.ts";
import type { Requirement, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Point } from "../camera/camera.ts";
import type { Selection } from "../selecting/selection.ts";
import { MARKER_SECONDS, type OrderMarker } from "./markers.ts";

/** With more selected than this, an attack on a friend is taken for a slip of the mouse. */
const LARGEST_PARTY = 24;

/** An order as a button gives it, before the player has said where. */
export interface OrderChoice {
  readonly order: string;
  /** All that are selected, the active subgroup, or its lead unit alone; or the lead as a shop, whoever owns it. */
  readonly to: "selection" | "type" | "unit" | "shop";
  /** If the first is "none" it is given at once. */
  readonly aims: readonly AimKind[];
  readonly ability?: string;
  readonly slot?: number;
  /** Known already, as a passenger or a fallen hero is; it is then given at once. */
  readonly target?: Widget;
  /** What it puts down, for the preview. */
  readonly building?: UnitDefinition;
  /** The radius that it covers. */
  readonly area?: number;
}

/** A spot of ground, and what stands on it. */
export interface Aim extends Point {
  readonly widget?: Widget;
}

export interface OrderContext {
  readonly game: Game;
  readonly player: number;
  readonly bounds: Area;
  submit(command: Command): void;
}

type Goal = Pick<Order, "point" | "target">;

const RIGHT_CLICK: OrderChoice = { order: "smart", to: "selection", aims: ["point", "target"] };

/** Turns what the player asks of the selected units into commands. */
export class Orders {
  /** The order that the next click aims. */
  aiming?: OrderChoice;
  markers: readonly OrderMarker[] = [];
  /** An order was not sent, since no unit could take it. */
  readonly refused = new Hook<[refusal: Refusal, lacks?: readonly Requirement[]]>();
  readonly given = new Hook<[choice: OrderChoice, target: Widget | undefined]>();
  /** Their time starts at the next frame, so that a slow frame cannot skip one. */
  private readonly newMarkers: Omit<OrderMarker, "startSeconds">[] = [];
  private layingWaypoints = false;
  /** Whose button began the aiming. */
  private aimer: Handle = 0;

  constructor(
    private readonly context: OrderContext,
    private readonly selection: Selection,
  ) {}

  get available(): boolean {
    return this.selection.isCommandable;
  }

  update(seconds: number): void {
    if (this.aiming && !this.canGoOnAiming(this.aiming)) this.aiming = undefined;
    if (this.markers.length + this.newMarkers.length === 0) return;
    this.markers = [
      ...this.markers.filter((marker) => seconds - marker.startSeconds < MARKER_SECONDS),
      ...this.newMarkers.splice(0).map((marker) => ({ ...marker, startSeconds: seconds })),
    ];
  }

  /** An order's key or button. */
  choose(choice: OrderChoice, queued: boolean): void {
    if (!this.mayGive(choice)) return;
    const { aims, target } = choice;
    const isAimed = aims[0] !== "none" && target === undefined;
    this.aiming = isAimed ? choice : undefined;
    this.aimer = this.selection.lead;
    this.layingWaypoints = false;
    if (!isAimed) this.send(choice, { target }, queued);
  }

  /** A left click while aiming. The order stays chosen after a click that will not do, and with Shift. */
  confirm(aim: Aim, queued: boolean): void {
    if (!this.aiming || !this.give(this.aiming, aim, queued)) return;
    if (!queued) this.aiming = undefined;
    this.layingWaypoints = queued;
  }

  endWaypoints(): void {
    if (this.layingWaypoints) this.aiming = undefined;
    this.layingWaypoints = false;
  }

  /** While aiming, it only cancels. */
  rightClick(aim: Aim, queued: boolean): void {
    if (this.aiming) this.aiming = undefined;
    else this.give(RIGHT_CLICK, aim, queued);
  }

  private isEnemy(widget: Widget): boolean {
    const { game, player } = this.context;
    return game.units.isAlive(widget) && game.areEnemies(player, game.units.ownerOf(widget));
  }

  private mayGive({ to }: OrderChoice): boolean {
    return to === "shop" ? this.selection.lead > 0 : this.available;
  }

  private canGoOnAiming(choice: OrderChoice): boolean {
    if (!this.mayGive(choice)) return false;
    const { to } = choice;
    const { units } = this.context.game;
    const { lead } = this.selection;
    if (to === "selection" || lead === this.aimer) return true;
    return to === "type" && units.definitionOf(lead) === units.definitionOf(this.aimer);
  }

  private give(choice: OrderChoice, aim: Aim, queued: boolean): boolean {
    if (!this.mayGive(choice)) return false;
    const goal = this.goalOf(choice, aim);
    if (!goal) this.refused.raise("Targetunit");
    if (!goal || !this.send(choice, goal, queued)) return false;
    const { point, target = 0 } = goal;
    const place = point ?? placeOf(this.context.game, target) ?? aim;
    const isHostile = choice.order === "attack" || (choice.order !== "move" && this.isEnemy(target));
    if (!choice.building)
      this.newMarkers.push({ x: place.x, y: place.y, kind: isHostile ? "attack" : "move" });
    return true;
  }

  /** Undefined if the order needs a target, and the click was on bare ground. */
  private goalOf(choice: OrderChoice, { x, y, widget = 0 }: Aim): Goal | undefined {
    const { game, bounds } = this.context;
    const takesPoint = choice.aims.includes("point");
    const isTargetable = choice.aims.includes("target") && widget !== 0 && isPresent(game, widget);
    if (isTargetable && (!takesPoint || this.meansTarget(choice, widget))) return { target: widget };
    if (!takesPoint) return undefined;
    return { point: { x: clamp(x, bounds.minX, bounds.maxX), y: clamp(y, bounds.minY, bounds.maxY) } };
  }

  /** In a crowd or a wood most clicks land on something, and yet they often mean the spot. */
  private meansTarget(choice: OrderChoice, target: Widget): boolean {
    const { game } = this.context;
    const { selection } = this;
    const isSelected = target > 0 && selection.has(target);
    switch (choice.order) {
      case "patrol":
        return false;
      case "move":
        return target > 0 && !isSelected;
      case "attack":
        if (target < 0) return this.oneOfEachType().some((unit) => this.canAttack(unit, target));
        return this.isEnemy(target) || (!isSelected && selection.count <= LARGEST_PARTY);
      case "smart":
        if (target > 0) return !isSelected || !game.units.canMove(target) || cargoCapacity(game, target) > 0;
        return this.oneOfEachType().some(
          (unit) => smartMeaning(game, unit, { name: "smart", target }) !== "move",
        );
      default:
        return choice.ability === undefined || choice.aims[0] === "target" || choice.building !== undefined;
    }
  }

  private canAttack(unit: Handle, target: Widget): boolean {
    return checkOrder(this.context.game, unit, { name: "attack", target }) === undefined;
  }

  private oneOfEachType(): Handle[] {
    const { units } = this.context.game;
    return this.selection.subgroups.flatMap(
      (group) => group.units.find((unit) => units.isInWorld(unit)) ?? [],
    );
  }

  private unitsFor({ to }: OrderChoice): Uint32Array {
    return to === "unit" ? Uint32Array.of(this.selection.lead) : this.selection.addressed(to === "type");
  }

  /** False, after saying why, if it cannot be carried out. */
  private send(choice: OrderChoice, goal: Goal, queued: boolean): boolean {
    const refusal =
      choice.to === "shop" ? this.sendToShop(choice, goal) : this.sendToUnits(choice, goal, queued);
    if (refusal === undefined) this.given.raise(choice, goal.target);
    else if (refusal !== IMPOSSIBLE) this.refused.raise(refusal);
    return refusal === undefined;
  }

  private sendToShop({ order }: OrderChoice, goal: Goal): Refusal | undefined {
    const { game, player, submit } = this.context;
    const request = { player, shop: this.selection.lead, order, ...goal };
    const refusal = checkShopOrder(game, request);
    if (refusal === undefined) submit({ kind: "shop", ...request });
    return refusal;
  }

  private sendToUnits(choice: OrderChoice, { point, target }: Goal, queued: boolean): Refusal | undefined {
    const { player, submit } = this.context;
    const { order, ability, slot } = choice;
    const units = this.unitsFor(choice);
    const refusal = this.refusalOf(units, { name: order, ability, slot, point, target });
    if (refusal !== undefined) return refusal;
    const address = { player, units, order, ability, slot, queued };
    if (point) submit({ kind: "point", ...address, ...point });
    else if (target !== undefined) submit({ kind: "target", ...address, target });
    else submit({ kind: "immediate", ...address });
    return undefined;
  }

  private refusalOf(units: Uint32Array, order: Order): Refusal | undefined {
    let reason = IMPOSSIBLE;
    for (const unit of units) {
      const refusal = checkOrder(this.context.game, unit, order);
      if (refusal === undefined) return undefined;
      if (reason === IMPOSSIBLE) reason = refusal;
    }
    return reason;
  }
}
