import { FLAG_ALIVE, FLAG_HIDDEN, SLOT_MASK } from "../../core/codes.ts";
import { LOOK_OWNER_MASK, LOOK_OWNER_SHIFT, LOOK_TYPE_MASK } from "../../core/published.ts";
import type { CoreViews } from "../../core/views.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import type { Point } from "../geometry.ts";
import { LAYERS } from "./apply-stats.ts";
import { ownDefinition } from "./edits.ts";
import { createUnit } from "./lifecycle.ts";
import type { UnitAbility, UnitStats } from "./unit-stats.ts";

/** Answers what the core's arrays and the stats say about a unit. The interface may ask during a step too. */
export class Units {
  /** Indexed by the unit type in a pose. */
  readonly types: UnitDefinition[] = [];
  // Kept by stats.ts.
  readonly statsBySlot: UnitStats[] = [];
  readonly statsByType = new Map<number, UnitStats>();
  readonly pendingChanges: { unit: Handle; before?: UnitStats; after?: UnitStats }[] = [];
  private readonly typeIndices = new Map<string, number>();
  private readonly columns: CoreViews["units"];

  constructor(private readonly game: Game) {
    this.columns = game.core.views.units;
  }

  /** Short for `createUnit`. */
  create(typeId: string, owner: number, x: number, y: number, facing?: number): Handle {
    return createUnit(this.game, { typeId, owner, x, y, facing });
  }

  /** Alive, or a corpse. */
  exists(unit: Handle): boolean {
    return unit > 0 && this.columns.handle[unit & SLOT_MASK] === unit;
  }

  isAlive(unit: Handle): boolean {
    return (this.flagsOf(unit) & FLAG_ALIVE) !== 0;
  }

  isHidden(unit: Handle): boolean {
    return (this.flagsOf(unit) & FLAG_HIDDEN) !== 0;
  }

  /** Alive and not inside anything. */
  isInWorld(unit: Handle): boolean {
    return (this.flagsOf(unit) & (FLAG_ALIVE | FLAG_HIDDEN)) === FLAG_ALIVE;
  }

  heedsOrders(unit: Handle): boolean {
    return this.isInWorld(unit) && !this.statsOf(unit).isDeaf;
  }

  canMove(unit: Handle): boolean {
    return this.columns.speed[unit & SLOT_MASK] > 0;
  }

  ownerOf(unit: Handle): number {
    return (this.columns.look[unit & SLOT_MASK] >> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK;
  }

  definitionOf(unit: Handle): UnitDefinition {
    return ownDefinition(this.game, unit, this.types[this.columns.look[unit & SLOT_MASK] & LOOK_TYPE_MASK]);
  }

  statsOf(unit: Handle): UnitStats {
    return this.statsBySlot[unit & SLOT_MASK];
  }

  /** Its first working ability with a base code. The dead have none. */
  abilityOf(unit: Handle, code: string): UnitAbility | undefined {
    return this.isAlive(unit)
      ? this.statsOf(unit).abilities.find((ability) => ability.code === code)
      : undefined;
  }

  positionOf(unit: Handle): Point {
    return { x: this.columns.x[unit & SLOT_MASK], y: this.columns.y[unit & SLOT_MASK] };
  }

  radiusOf(unit: Handle): number {
    return this.columns.radius[unit & SLOT_MASK];
  }

  lifeOf(unit: Handle): number {
    return this.columns.life[unit & SLOT_MASK];
  }

  missingLifeOf(unit: Handle): number {
    return this.columns.maximumLife[unit & SLOT_MASK] - this.lifeOf(unit);
  }

  /** Never above its maximum. */
  heal(unit: Handle, amount: number): void {
    if (this.isAlive(unit)) this.columns.life[unit & SLOT_MASK] += Math.min(amount, this.missingLifeOf(unit));
  }

  /** Those in the world whose centres are in range, in slot order. `owners` has a bit per player. Between steps only. */
  inRange({ x, y }: Point, radius: number, owners: number): Handle[] {
    const { calls, views } = this.game.core;
    return Array.from(views.lists.handle.subarray(0, calls.listUnitsInRange(x, y, radius, owners)));
  }

  /** As `inRange`, for a rectangle. */
  inArea({ minX, minY, maxX, maxY }: Area, owners: number): Handle[] {
    const { calls, views } = this.game.core;
    return Array.from(views.lists.handle.subarray(0, calls.listUnitsInArea(minX, minY, maxX, maxY, owners)));
  }

  /** The living and the dead, hidden or not. It looks at every unit, so it is for rare events. */
  all(): Handle[] {
    const found: Handle[] = [];
    const { handle } = this.columns;
    for (let slot = 0, count = this.game.core.views.slotCount; slot < count; slot++)
      if (handle[slot] !== 0) found.push(handle[slot]);
    return found;
  }

  /** The living. It looks at every unit, so it is for rare events. */
  ownedBy(player: number): Handle[] {
    const found: Handle[] = [];
    const { handle, flags } = this.columns;
    for (let slot = 0, count = this.game.core.views.slotCount; slot < count; slot++)
      if (flags[slot] & FLAG_ALIVE && this.ownerOf(handle[slot]) === player) found.push(handle[slot]);
    return found;
  }

  /** The layer and size class that a type moves with. */
  mobilityOf(definition: UnitDefinition): number {
    return this.game.core.calls.mobilityFor(LAYERS[definition.moveType], definition.collisionRadius);
  }

  /** Gives -1, and reports it, for a type that no table has. */
  typeIndexOf(typeId: string): number {
    const known = this.typeIndices.get(typeId);
    if (known !== undefined) return known;
    const definition = this.game.objects.unit(typeId);
    const lacking = definition ? definition.missingBase : typeId;
    if (lacking !== undefined) this.game.missing.report("unit", lacking);
    if (!definition) return -1;
    this.typeIndices.set(typeId, this.types.length);
    return this.types.push(definition) - 1;
  }

  restoreTypes(typeIds: readonly string[]): void {
    this.types.length = 0;
    this.typeIndices.clear();
    for (const id of typeIds) this.typeIndexOf(id);
  }

  private flagsOf(unit: Handle): number {
    return this.exists(unit) ? this.columns.flags[unit & SLOT_MASK] : 0;
  }
}
