// Every call from the host into the core. All are for between steps. The core's source documents each.

/** A unit's slot and generation. 0 is no unit; a handle to a removed unit never names another. */
export type Handle = number;

/** WebAssembly's bool. */
type Accepted = 0 | 1;

/** Plain exports, a few nanoseconds each. Speeds and times are per tick. `list...` calls fill the handle list. */
export interface RawCalls {
  createUnit(
    unitType: number,
    owner: number,
    layer: number,
    radius: number,
    x: number,
    y: number,
    life: number,
  ): Handle;
  setMotion(unit: Handle, speed: number, turn: number, propulsionWindow: number): void;
  setWeapon(
    unit: Handle,
    slot: number,
    shunnedTraits: number,
    range: number,
    rangeAllowance: number,
    cooldown: number,
    damagePoint: number,
    backswing: number,
    missileSpeed: number,
  ): void;
  setDamage(unit: Handle, slot: number, base: number, dice: number, sides: number, tag: number): void;
  clearWeapon(unit: Handle, slot: number): void;
  setReach(unit: Handle, acquisitionRange: number, minimumRange: number): void;
  setConduct(unit: Handle, flags: number): void;
  provoke(unit: Handle, attacker: Handle): void;
  callForHelp(victim: Handle, attacker: Handle, radius: number, owners: number): void;
  launchMissile(
    shooter: Handle,
    shooterLook: number,
    target: number,
    x: number,
    y: number,
    aimX: number,
    aimY: number,
    speed: number,
    damage: number,
    tag: number,
    note: number,
  ): Accepted;
  setAttackHalfAngle(radians: number): void;
  setPresence(unit: Handle, flags: number, traits: number): void;
  setShape(unit: Handle, layer: number, radius: number, clearance: number): void;
  setRestingAnimation(unit: Handle, animation: number): void;
  pinUnit(unit: Handle, x: number, y: number): void;
  faceTowards(unit: Handle, x: number, y: number): void;
  setFacing(unit: Handle, radians: number): void;
  facingOf(unit: Handle): number;
  teleportUnit(unit: Handle, x: number, y: number): void;
  killUnit(unit: Handle): void;
  reviveUnit(unit: Handle): void;
  removeUnit(unit: Handle): void;

  arrangeGroup(count: number, x: number, y: number): number;
  orderToPoint(
    unit: Handle,
    order: number,
    x: number,
    y: number,
    hub: number,
    returnHub: number,
    spread: number,
    speed: number,
    partyFlags: number,
    delay: number,
  ): Accepted;
  orderParty(count: number, order: number): void;
  startingDelay(index: number, count: number): number;
  orderToBox(unit: Handle, minX: number, minY: number, maxX: number, maxY: number, range: number): Accepted;
  orderNearUnit(unit: Handle, target: Handle, range: number): Accepted;
  orderAtUnit(unit: Handle, order: number, target: Handle, delay: number): Accepted;
  orderToStrike(unit: Handle, slot: number, x: number, y: number, widget: number): void;
  orderInPlace(unit: Handle, order: number): Accepted;

  listUnitsInArea(minX: number, minY: number, maxX: number, maxY: number, owners: number): number;
  listUnitsInRange(x: number, y: number, radius: number, owners: number): number;
  listUnitsTouching(x: number, y: number, radius: number, owners: number): number;
  listCandidates(x: number, y: number, radius: number, owners: number, needs: number): number;
  listUnitsEntering(minX: number, minY: number, maxX: number, maxY: number): number;
  listIdleUnits(owners: number): number;
  listHeldUpUnits(owners: number): number;
  listTendedUnits(turn: number, turns: number): number;
  markWatched(): void;
  nearestUnit(x: number, y: number, radius: number, owners: number): Handle;

  stampFootprint(column: number, row: number, width: number, height: number, change: 1 | -1): void;
  /** Safe during a step too. */
  flagsAtCell(column: number, row: number): number;
  mobilityFor(layer: number, radius: number): number;
  regionAt(mobility: number, x: number, y: number): number;
  spreadWholeField(mobility: number, column: number, row: number): void;
  countSwinging(): number;
  countTrespassers(): number;

  setSight(
    unit: Handle,
    audience: number,
    byDay: number,
    byNight: number,
    isFlying: boolean,
    detectionRange: number,
    detects: number,
    concealment: number,
  ): void;
  fadeSight(unit: Handle, ticks: number): void;
  exposeAttacker(unit: Handle, victim: Handle, radius: number, ticks: number): void;
  setCliffLevel(column: number, row: number, level: number): void;
  addOccluder(column: number, row: number, change: 1 | -1): void;
  clearFogAreas(minX: number, minY: number, maxX: number, maxY: number): void;
  paintFogArea(
    layer: number,
    players: number,
    isRound: boolean,
    minX: number,
    minY: number,
    maxX: number,
    maxY: number,
  ): void;
  refreshFogArea(minX: number, minY: number, maxX: number, maxY: number): void;
  settleSight(): void;
  markSeen(): void;
  drawFog(players: number): void;
  /** These three give a bit per player, and are safe during a step too. */
  seenBy(unit: Handle): number;
  watchersOfSquare(x: number, y: number, halfSide: number): number;
  explorersAt(x: number, y: number): number;

  angleOf(x: number, y: number): number;
  cosineOf(radians: number): number;
  sineOf(radians: number): number;
  randomBelow(bound: number): number;
  publish(): void;
  findUnsoundState(): number;
  rebuildFromState(): void;
  dismissHelpers(): void;
}

/** Through as-bind, which converts strings and arrays: for set-up and diagnostics, never per tick. */
export interface BoundCalls {
  setUpMap(
    cells: Uint8Array,
    width: number,
    originX: number,
    originY: number,
    threads: number,
    cacheBytes: number,
  ): void;
  hashText(): string;
  describeFields(): string;
  mapOfFlags(): Uint8Array;
  mapOfRegions(mobility: number): Int32Array;
  mapOfDistances(): Int32Array;
  mapOfDirections(): Uint8Array;
  mapOfSharedField(unit: Handle): Int32Array;
  routeBetween(mobility: number, fromX: number, fromY: number, toX: number, toY: number): Float32Array;
  wayOfUnit(unit: Handle): Float32Array;
}
