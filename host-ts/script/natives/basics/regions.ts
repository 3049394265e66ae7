// A region is a set of pathing cells, kept as boxes. The core finds who enters one, so a region costs nothing for the
// units that stay in or out of it, unless a trigger waits for them to leave.
import { CELL_SIZE, EVERY_PLAYER } from "../../../core/codes.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Area } from "../../../game/game-view.ts";
import type { Point } from "../../../game/geometry.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { type Expression, FILTER, passes } from "../../runtime/conditions.ts";
import { ScriptFault } from "../../runtime/engine.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import {
  common,
  EVENT,
  fire,
  isAwaited,
  isListening,
  register,
  registrationsFor,
  TRIGGER,
  unregisterAll,
} from "../../runtime/triggers.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION, RECT } from "./places.ts";

const { EVENT_GAME_ENTER_REGION: ENTER, EVENT_GAME_LEAVE_REGION: LEAVE } = EVENTS.gameevent;
const MOST_WATCHED_BOXES = 20_000;
/** A box stops this short of the next cell, so that a point on the line is in one cell only. */
const HAIR = 1 / 64;
/** The core reports a new unit within this many ticks. */
const REPORT_TICKS = 2;

interface RegionFields {
  boxes: Area[];
  /** The core's numbers for its boxes, while a trigger waits on it. */
  watches?: number[];
  /** Kept where the core's reports are not enough: for leaving, and for steps from one box into the next. */
  inside?: Set<Handle>;
  /** New units whose entry was announced at once, and on which tick. */
  readonly announced: Map<Handle, number>;
}

type Region = Held<RegionFields>;
const REGION = defineHandle<RegionFields>("region");

const watched = defineScriptState("regions", () => ({
  all: new Set<Region>(),
  byWatch: new Map<number, Region>(),
}));
const crossing = defineResponses({
  GetTriggeringRegion: REGION,
  GetEnteringUnit: UNIT,
  GetLeavingUnit: UNIT,
});

/** As in the game, the cells that the north and east edges touch are in it. */
function cellsUnder({ minX, minY, maxX, maxY }: Area): Area {
  const start = (position: number) => Math.floor(position / CELL_SIZE) * CELL_SIZE;
  const end = (position: number) => start(position) + CELL_SIZE - HAIR;
  return { minX: start(minX), minY: start(minY), maxX: end(maxX), maxY: end(maxY) };
}

function cellAt({ x, y }: Point): Area {
  return { minX: x, minY: y, maxX: x, maxY: y };
}

function contains({ boxes }: Region, { x, y }: Point): boolean {
  return boxes.some((box) => x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY);
}

/** The strips of `box` to the south, north, west and east of `hole`. */
function without(box: Area, hole: Area): Area[] {
  const band = { minY: Math.max(box.minY, hole.minY), maxY: Math.min(box.maxY, hole.maxY) };
  if (band.minY > band.maxY || hole.minX > box.maxX || hole.maxX < box.minX) return [box];
  const strips = [
    { ...box, maxY: hole.minY - HAIR },
    { ...box, minY: hole.maxY + HAIR },
    { ...box, ...band, maxX: hole.minX - HAIR },
    { ...box, ...band, minX: hole.maxX + HAIR },
  ];
  return strips.filter(({ minX, minY, maxX, maxY }) => minX < maxX && minY < maxY);
}

function stopWatching(script: Script, region: Region): void {
  for (const watch of region.watches ?? []) {
    script.game.watchedAreas.unwatch(watch);
    watched(script).byWatch.delete(watch);
  }
  region.watches = undefined;
  region.inside = undefined;
  watched(script).all.delete(region);
}

function startWatching(script: Script, region: Region): void {
  const { game } = script;
  const { all, byWatch } = watched(script);
  stopWatching(script, region);
  if (byWatch.size + region.boxes.length > MOST_WATCHED_BOXES)
    throw new ScriptFault(`triggers already watch ${MOST_WATCHED_BOXES} rectangles, which is the most`);
  region.watches = region.boxes.map((box) => game.watchedAreas.watch(box));
  for (const watch of region.watches) byWatch.set(watch, region);
  if (region.boxes.length > 1 || isAwaited(script, LEAVE, region.id))
    region.inside = new Set(region.boxes.flatMap((box) => game.units.inArea(box, EVERY_PLAYER)));
  all.add(region);
}

function reshape(script: Script, region: Region, area: Area, isAdded: boolean): void {
  const cells = cellsUnder(area);
  script.threads.charge(region.boxes.length);
  region.boxes = region.boxes.flatMap((box) => without(box, cells));
  if (isAdded) region.boxes.push(cells);
  if (region.watches) startWatching(script, region);
}

function announce(script: Script, region: Region, event: number, unit: Handle): void {
  const responses = {
    ...common.of({
      GetTriggerUnit: unit,
      GetTriggerWidget: unit,
      GetTriggerPlayer: script.game.units.ownerOf(unit),
    }),
    ...crossing.of({
      GetTriggeringRegion: region,
      [event === ENTER ? "GetEnteringUnit" : "GetLeavingUnit"]: unit,
    }),
  };
  for (const registration of registrationsFor<Expression | undefined>(script, event, region.id)) {
    if (
      isListening(script, registration) &&
      passes(script, registration.details, PICKS.GetFilterUnit, unit, responses)
    )
      fire(script, registration, responses);
  }
}

function enter(script: Script, region: Region, unit: Handle): void {
  if (region.inside?.has(unit) || !script.game.units.isAlive(unit)) return;
  region.inside?.add(unit);
  announce(script, region, ENTER, unit);
}

/** A unit that a script makes enters its regions before the native returns, which unit indexers rely on. */
export function announceNewUnit(script: Script, unit: Handle): void {
  const { game } = script;
  const place = game.units.positionOf(unit);
  for (const region of [...watched(script).all].filter((region) => contains(region, place))) {
    region.announced.set(unit, game.tick);
    enter(script, region, unit);
  }
}

function review(script: Script, region: Region): void {
  const { units, tick } = script.game;
  if (!isAwaited(script, ENTER, region.id) && !isAwaited(script, LEAVE, region.id))
    stopWatching(script, region);
  for (const [unit, since] of region.announced)
    if (tick - since >= REPORT_TICKS) region.announced.delete(unit);
  for (const unit of [...(region.inside ?? [])]) {
    if (units.exists(unit) && contains(region, units.positionOf(unit))) continue;
    region.inside?.delete(unit);
    if (units.exists(unit)) announce(script, region, LEAVE, unit);
  }
}

function registering(event: number) {
  return native([TRIGGER, REGION, FILTER], EVENT, (script, trigger, region, filter) => {
    const registration = register(script, trigger, event, region.id, filter);
    if (!region.watches || (event === LEAVE && !region.inside)) startWatching(script, region);
    return registration;
  });
}

export const regions: Subject = {
  title: "Regions",
  natives: {
    ...crossing.natives,
    CreateRegion: native([], REGION, (script) => REGION.create(script, { boxes: [], announced: new Map() })),
    RemoveRegion: native([REGION], NOTHING, (script, region) => {
      stopWatching(script, region);
      for (const event of [ENTER, LEAVE]) unregisterAll(script, event, region.id);
      destroyHandle(script, region);
    }),
    RegionAddRect: native([REGION, RECT], NOTHING, (script, region, rect) =>
      reshape(script, region, rect, true),
    ),
    RegionClearRect: native([REGION, RECT], NOTHING, (script, region, rect) =>
      reshape(script, region, rect, false),
    ),
    RegionAddCell: native([REGION, REAL, REAL], NOTHING, (script, region, x, y) =>
      reshape(script, region, cellAt({ x, y }), true),
    ),
    RegionClearCell: native([REGION, REAL, REAL], NOTHING, (script, region, x, y) =>
      reshape(script, region, cellAt({ x, y }), false),
    ),
    RegionAddCellAtLoc: native([REGION, LOCATION], NOTHING, (script, region, place) =>
      reshape(script, region, cellAt(place), true),
    ),
    RegionClearCellAtLoc: native([REGION, LOCATION], NOTHING, (script, region, place) =>
      reshape(script, region, cellAt(place), false),
    ),
    IsPointInRegion: native([REGION, REAL, REAL], BOOLEAN, (_, region, x, y) => contains(region, { x, y })),
    IsLocationInRegion: native([REGION, LOCATION], BOOLEAN, (_, region, place) => contains(region, place)),
    IsUnitInRegion: native([REGION, UNIT], BOOLEAN, ({ game }, region, unit) =>
      contains(region, game.units.positionOf(unit)),
    ),
    TriggerRegisterEnterRegion: registering(ENTER),
    TriggerRegisterLeaveRegion: registering(LEAVE),
  },
  install(script) {
    script.game.hooks.enteredArea.listen((unit, watch) => {
      const region = watched(script).byWatch.get(watch);
      if (region && !region.announced.delete(unit)) enter(script, region, unit);
    });
    script.hooks.tick.listen(() => {
      for (const region of [...watched(script).all]) review(script, region);
    });
  },
};
