import type { Handle } from "../../core/calls.ts";
import {
  FLAG_AIR_TARGET,
  FLAG_ALIVE,
  FLAG_GROUND_TARGET,
  FLAG_WORKER_BODY,
  LAYER_AMPHIBIOUS,
  LAYER_FLOAT,
  LAYER_FLY,
  LAYER_FOOT,
  SLOT_MASK,
  TICKS_PER_SECOND,
} from "../../core/codes.ts";
import type { Core } from "../../core/core.ts";
import { LOOK_OWNER_MASK, LOOK_OWNER_SHIFT, LOOK_TYPE_MASK } from "../../core/published.ts";
import {
  ATTACK_TYPES,
  type MoveType,
  type UnitDefinition,
  type WeaponDefinition,
} from "../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import type { Missing } from "../missing.ts";
import type { Players } from "../players.ts";
import { toRadians } from "./facing.ts";

/** Object data gives turn rates per update of this length. */
const TURN_UPDATE_SECONDS = 0.03;

/** A unit that could not turn at all could walk only one way. */
const SLOWEST_TURN_RATE = 0.02;

const LAYERS: Record<MoveType, number> = {
  foot: LAYER_FOOT,
  horse: LAYER_FOOT,
  hover: LAYER_FOOT,
  none: LAYER_FOOT,
  fly: LAYER_FLY,
  float: LAYER_FLOAT,
  amph: LAYER_AMPHIBIOUS,
};

/** What travels with a blow, since the attacker may be gone by the time that it lands. */
function damageTag(owner: number, weapon: WeaponDefinition): number {
  return owner * ATTACK_TYPES.length + ATTACK_TYPES.indexOf(weapon.attackType);
}

/** Makes units from their definitions, and answers what the core's arrays say about one. */
export class Units {
  /** Indexed by the unit type in a pose. */
  readonly types: UnitDefinition[] = [];

  constructor(
    private readonly core: Core,
    private readonly objects: ObjectDatabase,
    private readonly players: Players,
    private readonly missing: Missing,
  ) {}

  /** Gives 0 if the type is unknown, every slot is taken, or it fits nowhere. `facing` is in radians. */
  create(typeId: string, owner: number, x: number, y: number, facing = 0): Handle {
    const type = this.typeIndexOf(typeId);
    if (type < 0) return 0;
    const definition = this.types[type];
    const { calls, views } = this.core;
    const layer = LAYERS[definition.moveType];
    const unit = calls.createUnit(type, owner, layer, definition.collisionRadius, x, y, definition.life);
    if (unit === 0) return 0;
    const turn = Math.max(definition.turnRate, SLOWEST_TURN_RATE) / TURN_UPDATE_SECONDS / TICKS_PER_SECOND;
    calls.setMotion(
      unit,
      this.speedOf(definition) / TICKS_PER_SECOND,
      turn,
      toRadians(definition.propulsionWindow),
    );
    calls.setFacing(unit, facing);
    // Maps use no size to let creeps stack.
    if (definition.collisionRadius < 1 && layer !== LAYER_FLY) calls.setBody(unit, FLAG_WORKER_BODY);
    views.units.regeneration[unit & SLOT_MASK] = Math.max(definition.lifeRegeneration, 0) / TICKS_PER_SECOND;
    if (definition.weapons.length > 0) this.arm(unit, owner, definition);
    this.players.all[owner].alive++;
    return unit;
  }

  isAlive(unit: Handle): boolean {
    const { handle, flags } = this.core.views.units;
    return handle[unit & SLOT_MASK] === unit && (flags[unit & SLOT_MASK] & FLAG_ALIVE) !== 0;
  }

  ownerOf(unit: Handle): number {
    return (this.core.views.units.look[unit & SLOT_MASK] >> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK;
  }

  definitionOf(unit: Handle): UnitDefinition {
    return this.types[this.core.views.units.look[unit & SLOT_MASK] & LOOK_TYPE_MASK];
  }

  /** The layer and size class that a type moves with. */
  mobilityOf(definition: UnitDefinition): number {
    return this.core.calls.mobilityFor(LAYERS[definition.moveType], definition.collisionRadius);
  }

  /** Gives -1, and reports it, for a type that no table has. */
  typeIndexOf(typeId: string): number {
    const known = this.types.findIndex((type) => type.id === typeId);
    if (known >= 0) return known;
    const definition = this.objects.unit(typeId);
    const lacking = definition ? definition.missingBase : typeId;
    if (lacking !== undefined) this.missing.report("unit", lacking);
    return definition ? this.types.push(definition) - 1 : -1;
  }

  private speedOf(definition: UnitDefinition): number {
    if (definition.moveType === "none" || !(definition.speed > 0)) return 0;
    const { minUnitSpeed, maxUnitSpeed } = this.objects.constants;
    return Math.min(Math.max(definition.speed, minUnitSpeed), maxUnitSpeed);
  }

  private arm(unit: Handle, owner: number, definition: UnitDefinition): void {
    const [weapon] = definition.weapons;
    const ground = weapon.targets.includes("ground") ? FLAG_GROUND_TARGET : 0;
    const air = weapon.targets.includes("air") ? FLAG_AIR_TARGET : 0;
    this.core.calls.setWeapon(
      unit,
      ground | air,
      weapon.range,
      definition.acquisitionRange,
      weapon.cooldown * TICKS_PER_SECOND,
      weapon.damagePoint * TICKS_PER_SECOND,
      (weapon.missile?.speed ?? 0) / TICKS_PER_SECOND,
    );
    this.core.calls.setDamage(
      unit,
      weapon.damageBase,
      weapon.damageDice,
      weapon.damageSides,
      damageTag(owner, weapon),
    );
  }
}
