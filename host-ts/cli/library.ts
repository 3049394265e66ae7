// The package's entry point for Node: all that other programs may rely on. See docs/library.md.
// Its types name nothing outside this file, so the engine is free to change behind them.
import { CELL_NO_WALK, CELL_NOT_WATER, CELL_SIZE, LAYER_FOOT } from "../core/codes.ts";
import { Core } from "../core/core.ts";
import type { Game } from "../game/game.ts";
import { openArchive as openMpq } from "../io/archive/mpq-archive.ts";
import { memorySource } from "../io/bytes/byte-source.ts";
import { InputError, ignoreWarnings } from "../io/bytes/input-error.ts";
import { loadMap } from "../io/map/load-map.ts";
import { CONTROLLER_NAMES, RACE_NAMES } from "../io/map/map-info.ts";
import { loadWorld } from "../match/load-world.ts";
import { Match } from "../match/match.ts";
import { saveMatch } from "../match/saves/stored-match.ts";
import { loadNodePlatform } from "./core-platform.ts";
import { fileSource } from "./files/disk.ts";
import { openBaseFiles, openMapLayer } from "./files/open-files.ts";

/** The directions of a flow are numbered row by row over the three by three cells round one. */
const DIRECTIONS_A_ROW = 3;
const LARGEST_GRID_SIDE = 2048;
/** A lone field uses none of the cache that a match's units share. */
const SPARE_CACHE_BYTES = 1 << 20;

export interface Archive {
  /** The members whose names are known. */
  list(): Promise<string[]>;
  /** Undefined if there is no such member. Letter case and slash direction do not matter. */
  read(name: string): Promise<Uint8Array | undefined>;
}

/** Row by row from the south-west. A cell is 32 world units a side. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Not 0 where nothing can walk. */
  readonly blocked: Uint8Array;
}

export interface MapFacts {
  readonly name: string;
  readonly author: string;
  readonly description: string;
  readonly players: readonly {
    readonly id: number;
    readonly controller: string;
    readonly race: string;
    readonly start: Point;
  }[];
  /** The ground alone, without trees and buildings. */
  readonly grid: Grid;
}

/** In world units. +Y is north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface LoadOptions {
  /** The folder of an install of the game. */
  readonly data?: string;
  /** Is told of each fault that costs only a part of the map. */
  readonly warn?: (message: string) => void;
}

export interface StartOptions extends LoadOptions {
  readonly seed?: number;
  /** The total of two ready-made armies, in place of the map's own start. */
  readonly units?: number;
  /** By player. */
  readonly races?: readonly ("human" | "orc" | "undead" | "nightelf")[];
}

export interface Unit extends Point {
  /** It never names another unit. */
  readonly id: number;
  /** Four characters, such as "hfoo". */
  readonly type: string;
  readonly owner: number;
  readonly life: number;
}

export interface Order {
  readonly player: number;
  /** Those that the player does not control are passed over. */
  readonly units: readonly number[];
  /** One of the game's names, such as "move", "attack" or "smart", or the id of what to build, train or research. */
  readonly order: string;
  /** A point or a unit's id. */
  readonly at?: Point | number;
  /** After the orders that they have. */
  readonly queued?: boolean;
}

/** Commands take effect at the start of the next tick. Read it only while no `advance` is under way. */
export interface HeadlessMatch {
  /** There are 32 in a second. */
  readonly tick: number;
  /** What the map uses and Warflow lacks. */
  readonly missing: readonly string[];
  advance(ticks: number): Promise<void>;
  order(order: Order): void;
  /** A block of units out of nothing. */
  spawn(player: number, type: string, count: number, at: Point): void;
  /** The living. */
  unitsOf(player: number): Unit[];
  stockOf(player: number): { readonly gold: number; readonly lumber: number };
  /** The same for the same map, seed and commands. */
  hash(): string;
  /** A file that `warflow run` and the page open. */
  save(): Promise<Uint8Array>;
  close(): void;
}

export interface FlowField {
  /** The way to the next cell: each is -1, 0 or 1. Both are 0 at the goal and where it cannot be reached. */
  stepAt(column: number, row: number): { readonly east: number; readonly north: number };
}

/** Whether it is a fault of the input, whose message names the file and the cause, rather than a bug. */
export function isInputError(error: unknown): error is Error {
  return error instanceof InputError;
}

/** An MPQ: a map, a campaign or one of the game's archives. */
export async function openArchive(pathOrBytes: string | Uint8Array): Promise<Archive> {
  const source =
    typeof pathOrBytes === "string" ? await fileSource(pathOrBytes) : memorySource("archive", pathOrBytes);
  const archive = await openMpq(source);
  return { list: async () => [...(await archive.list())], read: (name) => archive.read(name) };
}

/** `map` is a file, a folder or a built-in name. */
export async function readMap(
  map: string,
  { data, warn = ignoreWarnings }: LoadOptions = {},
): Promise<MapFacts> {
  const { info, pathing } = await loadMap(await openMapLayer(map, await openBaseFiles(data, warn)), warn);
  const players = info.players.map(({ id, controller, race, startX: x, startY: y }) => ({
    id,
    controller: CONTROLLER_NAMES[controller] ?? CONTROLLER_NAMES[0],
    race: RACE_NAMES[race] ?? RACE_NAMES[0],
    start: { x, y },
  }));
  const blocked = pathing.cells.map((flags) => Number((flags & CELL_NO_WALK) !== 0));
  const { name, author, description } = info;
  return {
    name,
    author,
    description,
    players,
    grid: { width: pathing.width, height: pathing.height, blocked },
  };
}

function describeUnit({ units }: Game, id: number): Unit {
  return {
    id,
    type: units.definitionOf(id).id,
    owner: units.ownerOf(id),
    life: units.lifeOf(id),
    ...units.positionOf(id),
  };
}

function submitOrder(match: Match, { at, ...order }: Order): void {
  if (at === undefined) match.submit({ ...order, kind: "immediate" });
  else if (typeof at === "number") match.submit({ ...order, kind: "target", target: at });
  else match.submit({ ...order, kind: "point", x: at.x, y: at.y });
}

/** `map` is a file, a folder or a built-in name. Nobody plays a slot but the caller. */
export async function startMatch(map: string, options: StartOptions = {}): Promise<HeadlessMatch> {
  const { data, warn = ignoreWarnings, seed = 1, units: armyUnits = 0, races } = options;
  const base = await openBaseFiles(data, warn);
  const world = await loadWorld(base, await openMapLayer(map, base), warn);
  const match = await Match.start(world, await loadNodePlatform(), { seed, armyUnits, races, threads: 0 });
  const { game } = match;
  return {
    get tick() {
      return match.tick;
    },
    missing: match.missing,
    advance: (ticks) => match.advance(ticks),
    order: (order) => submitOrder(match, order),
    spawn: (player, unitTypeId, count, { x, y }) =>
      match.submit({ kind: "spawn", player, unitTypeId, count, x, y }),
    unitsOf: (player) => game.units.ownedBy(player).map((id) => describeUnit(game, id)),
    stockOf: (player) => ({
      gold: game.players[player]?.gold ?? 0,
      lumber: game.players[player]?.lumber ?? 0,
    }),
    hash: () => match.hash(),
    save: () => saveMatch(match),
    close: () => match.dispose(),
  };
}

/** The shortest ways from every cell to one, in eight directions and never across a blocked corner. */
export async function buildFlowField(
  { width, height, blocked }: Grid,
  goal: { readonly column: number; readonly row: number },
): Promise<FlowField> {
  const isBelow = (value: number, end: number) => Number.isInteger(value) && value >= 0 && value < end;
  const isOnGrid = (column: number, row: number) => isBelow(column, width) && isBelow(row, height);
  if (
    ![width, height].every((side) => isBelow(side - 1, LARGEST_GRID_SIDE)) ||
    blocked.length !== width * height
  )
    throw new RangeError(`A grid has 1 to ${LARGEST_GRID_SIDE} cells a side, and one entry for each cell.`);
  if (!isOnGrid(goal.column, goal.row)) throw new RangeError("The goal is not on the grid.");
  const cells = blocked.map((isBlocked) => CELL_NOT_WATER | (isBlocked ? CELL_NO_WALK : 0));
  const options = { seed: 1, threads: 0, fieldCacheBytes: SPARE_CACHE_BYTES };
  const core = await Core.create(
    await loadNodePlatform(),
    { width, height, cells, originX: 0, originY: 0 },
    options,
  );
  core.calls.spreadWholeField(core.calls.mobilityFor(LAYER_FOOT, CELL_SIZE / 4), goal.column, goal.row);
  const directions = core.bound.mapOfDirections().slice();
  core.dispose();
  return {
    stepAt(column, row) {
      if (!isOnGrid(column, row)) return { east: 0, north: 0 };
      const direction = directions[row * width + column];
      return {
        east: (direction % DIRECTIONS_A_ROW) - 1,
        north: Math.floor(direction / DIRECTIONS_A_ROW) - 1,
      };
    },
  };
}
