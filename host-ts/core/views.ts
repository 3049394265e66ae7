// Typed views of the core's memory, at the addresses that core-as/layout defines.
import { EVENT_WORDS, PHASE_COUNT } from "../../core-as/layout/codes.ts";
import * as columns from "../../core-as/layout/columns.ts";
import { CELL_SIZE, PLAYER_CAPACITY, UNIT_CAPACITY } from "../../core-as/layout/limits.ts";
import * as layout from "../../core-as/layout/memory.ts";
import { FOG_CELL_SIZE } from "../../core-as/layout/vision.ts";
import { POSE_WORDS, PUBLISHED_BUFFER_COUNT, type PublishedTick } from "./published.ts";

const WORD_BYTES = 4;

/** Indexed by slot. Life, mana, their limits and regeneration, the look, the animation's start and a patrol's
 * other end are the host's to write; the rest changes through calls. */
function viewUnits(buffer: ArrayBufferLike) {
  const floats = (column: number) => new Float32Array(buffer, column, UNIT_CAPACITY);
  const integers = (column: number) => new Int32Array(buffer, column, UNIT_CAPACITY);
  return {
    handle: integers(columns.HANDLE),
    flags: integers(columns.FLAGS),
    look: integers(columns.LOOK),
    x: floats(columns.X),
    y: floats(columns.Y),
    radius: floats(columns.RADIUS),
    mobility: integers(columns.MOBILITY),
    speed: floats(columns.SPEED),
    life: floats(columns.LIFE),
    maximumLife: floats(columns.MAXIMUM_LIFE),
    regeneration: floats(columns.REGENERATION),
    mana: floats(columns.MANA),
    maximumMana: floats(columns.MAXIMUM_MANA),
    manaRegeneration: floats(columns.MANA_REGENERATION),
    animationStart: integers(columns.ANIMATION_START),
    order: integers(columns.ORDER),
    orderX: floats(columns.ORDER_X),
    orderY: floats(columns.ORDER_Y),
    orderHub: integers(columns.ORDER_HUB),
    orderSpread: floats(columns.ORDER_SPREAD),
    groupSpeed: floats(columns.GROUP_SPEED),
    patrolX: floats(columns.PATROL_X),
    patrolY: floats(columns.PATROL_Y),
    patrolHub: integers(columns.PATROL_HUB),
    target: integers(columns.TARGET),
    trip: integers(columns.TRIP),
  } as const;
}

/** What queries and `arrangeGroup` fill. The next such call overwrites them. */
function viewLists(buffer: ArrayBufferLike) {
  return {
    handle: new Int32Array(buffer, columns.LIST_HANDLE, UNIT_CAPACITY),
    x: new Float32Array(buffer, columns.LIST_X, UNIT_CAPACITY),
    y: new Float32Array(buffer, columns.LIST_Y, UNIT_CAPACITY),
    hub: new Int32Array(buffer, columns.LIST_HUB, UNIT_CAPACITY),
  } as const;
}

export class CoreViews {
  readonly units: ReturnType<typeof viewUnits>;
  readonly lists: ReturnType<typeof viewLists>;
  /** `EVENT_WORDS` per event; the two views cover the same bytes. */
  readonly eventWords: Int32Array;
  readonly eventFloats: Float32Array;
  /** Of the last step, indexed by the PHASE_ codes. */
  readonly phaseMilliseconds: Float32Array;
  /** Per player, a bit for each player whose units it fights. */
  readonly enemyMasks: Int32Array;
  /** Per player, a bit for each other player who sees what it sees. */
  readonly sightShares: Int32Array;
  /** Where `stampFootprint` reads its cells. */
  readonly footprintInput: Uint8Array;
  private readonly header: DataView;

  constructor(private readonly buffer: ArrayBufferLike) {
    this.units = viewUnits(buffer);
    this.lists = viewLists(buffer);
    this.eventWords = new Int32Array(buffer, layout.EVENTS, layout.EVENT_CAPACITY * EVENT_WORDS);
    this.eventFloats = new Float32Array(buffer, layout.EVENTS, layout.EVENT_CAPACITY * EVENT_WORDS);
    this.phaseMilliseconds = new Float32Array(buffer, layout.PHASE_MILLISECONDS, PHASE_COUNT);
    this.enemyMasks = new Int32Array(buffer, layout.ENEMY_MASKS, PLAYER_CAPACITY);
    this.sightShares = new Int32Array(buffer, layout.SIGHT_SHARES, PLAYER_CAPACITY);
    this.footprintInput = new Uint8Array(buffer, layout.FOOTPRINT_INPUT, layout.FOOTPRINT_INPUT_BYTES);
    this.header = new DataView(buffer, 0, columns.FIRST_COLUMN);
  }

  get tick(): number {
    return this.integerAt(layout.TICK);
  }

  get slotCount(): number {
    return this.integerAt(layout.SLOT_COUNT);
  }

  /** Every slot holds a unit or a corpse, so no more can be made. */
  get isFull(): boolean {
    return this.slotCount === UNIT_CAPACITY && this.integerAt(layout.FIRST_FREE) === 0;
  }

  get eventCount(): number {
    return this.integerAt(layout.EVENT_COUNT);
  }

  /** Counts changes to the pathing grid. */
  get gridVersion(): number {
    return this.integerAt(layout.GRID_VERSION);
  }

  /** The CELL_ flags of the bare ground, row by row from the south-west, with a border of one cell. */
  get terrainCells(): Uint8Array {
    const address = this.integerAt(layout.TERRAIN_CELLS);
    return new Uint8Array(this.buffer, address, this.integerAt(layout.GRID_CELL_COUNT));
  }

  get terrainStride(): number {
    return this.integerAt(layout.GRID_STRIDE);
  }

  /** The last step's path searching, in the cells that its budget counts. */
  get cellsSearched(): number {
    return this.integerAt(layout.CELLS_SEARCHED);
  }

  get groupSpread(): number {
    return this.header.getFloat32(layout.GROUP_SPREAD, true);
  }

  get groupSpeed(): number {
    return this.header.getFloat32(layout.SLOWEST_SPEED, true);
  }

  get groupFlags(): number {
    return this.integerAt(layout.GROUP_FLAGS);
  }

  /** FOG_IS_ON and MASK_IS_ON. `settleSight` must follow a change to these, or to `sightShares`. */
  get fogSwitches(): number {
    return this.integerAt(layout.FOG_SWITCHES);
  }

  set fogSwitches(switches: number) {
    this.header.setInt32(layout.FOG_SWITCHES, switches, true);
  }

  set allSeeingPlayers(players: number) {
    this.header.setInt32(layout.ALL_SEEING_PLAYERS, players, true);
  }

  set isNight(isNight: boolean) {
    this.header.setInt32(layout.IS_NIGHT, Number(isNight), true);
  }

  set viewers(players: number) {
    this.header.setInt32(layout.VIEWERS, players, true);
  }

  /** Counts changes to the fog. */
  get fogVersion(): number {
    return this.integerAt(layout.FOG_VERSION);
  }

  /** What `drawFog` fills, for a pathing grid of this size. */
  fogPicture({ width, height }: { width: number; height: number }) {
    const [columns, rows] = [width, height].map((cells) => Math.ceil((cells * CELL_SIZE) / FOG_CELL_SIZE));
    const cells = new Uint8Array(this.buffer, this.integerAt(layout.FOG_PICTURE), columns * rows);
    return { columns, rows, cells };
  }

  integerAt(address: number): number {
    return this.header.getInt32(address, true);
  }

  setSeed(seed: number): void {
    this.header.setBigUint64(layout.RANDOM_STATE, BigInt.asUintN(64, BigInt(seed)), true);
  }

  /** The buffers that the last step, or `publish`, filled. */
  published(): PublishedTick {
    const { buffer, tick, slotCount } = this;
    const turn = tick % PUBLISHED_BUFFER_COUNT;
    const poses = layout.POSE_BUFFERS + turn * layout.POSE_BUFFER_BYTES;
    const flights = layout.FLIGHT_BUFFERS + turn * layout.FLIGHT_BUFFER_BYTES;
    const flightWords = layout.FLIGHT_BUFFER_BYTES / WORD_BYTES;
    return {
      tick,
      slotCount,
      poseWords: new Uint32Array(buffer, poses, UNIT_CAPACITY * POSE_WORDS),
      poseFloats: new Float32Array(buffer, poses, UNIT_CAPACITY * POSE_WORDS),
      seenBy: new Int32Array(buffer, layout.SEEN_BUFFERS + turn * layout.SEEN_BUFFER_BYTES, UNIT_CAPACITY),
      viewers: this.integerAt(layout.VIEWERS),
      flightCount: this.integerAt(layout.FLIGHT_COUNT),
      flightWords: new Uint32Array(buffer, flights, flightWords),
      flightFloats: new Float32Array(buffer, flights, flightWords),
    };
  }
}
