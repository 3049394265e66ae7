import { EVERY_PLAYER } from "../../../core/codes.ts";
import { bodiesIn } from "../../../game/combat/corpses.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { Area } from "../../../game/game-view.ts";
import { distanceBetween, type Point, squareAround } from "../../../game/geometry.ts";
import { type Expression, FILTER, passes } from "../../runtime/conditions.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, CODE, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { isBeingRemoved } from "../units/removal.ts";
import { LOCATION, RECT } from "./places.ts";
import { unitTypeNamed } from "./type-names.ts";

const SECTOR_SIZE = 256;
/** More sectors than any map is wide. */
const SECTORS_A_ROW = 4096;

export interface Group {
  /** A unit that has been removed stays until it is next come across. */
  readonly units: Set<Handle>;
  /** The same, for reading by index. Whatever changes the set drops it. */
  list?: Handle[];
}

export const GROUP = defineHandle<Group>("group");

/** Those that still exist, in the order in which they were added. The caller must not change the list. */
export function membersOf({ game, threads }: Script, group: Group): readonly Handle[] {
  threads.charge(group.units.size);
  for (const unit of group.units) if (!game.units.exists(unit)) remove(group, unit);
  group.list ??= [...group.units];
  return group.list;
}

function add(group: Group, unit: Handle): boolean {
  if (group.units.has(unit)) return false;
  group.list = undefined;
  group.units.add(unit);
  return true;
}

function remove(group: Group, unit: Handle): boolean {
  group.list = undefined;
  return group.units.delete(unit);
}

function clear(group: Group): void {
  group.list = undefined;
  group.units.clear();
}

/** Replaces what the group holds with the candidates that pass. */
export function fillGroup(
  script: Script,
  group: Group,
  candidates: readonly Handle[],
  filter?: Expression,
  most = Infinity,
): void {
  script.threads.charge(candidates.length);
  clear(group);
  let left = most;
  for (const unit of candidates) {
    if (left <= 0) break;
    if (!script.game.units.exists(unit) || !passes(script, filter, PICKS.GetFilterUnit, unit)) continue;
    add(group, unit);
    left--;
  }
}

/** The game's order: by sector, from the south-west. The hidden and the untouchable are not found. */
function inSectorOrder(game: Game, units: Handle[]): Handle[] {
  const found = units.filter((unit) => !game.isUntouchable(unit));
  if (found.length < 2) return found;
  const sectors = found.map((unit) => {
    const { x, y } = game.units.positionOf(unit);
    return { unit, sector: Math.floor(y / SECTOR_SIZE) * SECTORS_A_ROW + Math.floor(x / SECTOR_SIZE) };
  });
  return sectors
    .reverse()
    .sort((one, other) => one.sector - other.sector)
    .map(({ unit }) => unit);
}

function inArea({ game }: Script, area: Area): Handle[] {
  return inSectorOrder(game, bodiesIn(game, area).concat(game.units.inArea(area, EVERY_PLAYER)));
}

function inRange({ game }: Script, centre: Point, radius: number): Handle[] {
  const bodies = bodiesIn(game, squareAround(centre, radius)).filter(
    (body) => distanceBetween(centre, game.units.positionOf(body)) <= radius,
  );
  return inSectorOrder(game, bodies.concat(game.units.inRange(centre, radius, EVERY_PLAYER)));
}

function everyUnit(script: Script): Handle[] {
  const { game, threads } = script;
  threads.charge(game.core.views.slotCount);
  return game.units.all().filter((unit) => !isBeingRemoved(script, unit));
}

function ofType(script: Script, name: string): Handle[] {
  const typeId = unitTypeNamed(script.game, name);
  return everyUnit(script).filter((unit) => script.game.units.definitionOf(unit).id === typeId);
}

export const groups: Subject = {
  title: "Groups",
  natives: {
    CreateGroup: native([], GROUP, (script) => GROUP.create(script, { units: new Set(), list: undefined })),
    DestroyGroup: native([GROUP], NOTHING, destroyHandle),
    GroupAddUnit: native([GROUP, UNIT], BOOLEAN, (_, group, unit) => add(group, unit)),
    GroupRemoveUnit: native([GROUP, UNIT], BOOLEAN, (_, group, unit) => remove(group, unit)),
    GroupClear: native([GROUP], NOTHING, (_, group) => clear(group)),
    IsUnitInGroup: native([UNIT, GROUP], BOOLEAN, (_, unit, group) => group.units.has(unit)),
    FirstOfGroup: native([GROUP], UNIT, ({ game }, group) => {
      for (const unit of group.units) {
        if (game.units.exists(unit)) return unit;
        remove(group, unit);
      }
      return undefined;
    }),
    ForGroup: native([GROUP, CODE], NOTHING, (script, group, code) => {
      const visit = () => script.threads.call(code);
      for (const unit of membersOf(script, group))
        if (group.units.has(unit) && script.game.units.exists(unit))
          PICKS.GetEnumUnit.during(script, unit, visit);
    }),
    BlzGroupGetSize: native([GROUP], INTEGER, (script, group) => membersOf(script, group).length),
    BlzGroupUnitAt: native(
      [GROUP, INTEGER],
      UNIT,
      (script, group, index) => (group.list ?? membersOf(script, group))[index],
    ),
    BlzGroupAddGroupFast: native(
      [GROUP, GROUP],
      INTEGER,
      (script, source, group) => membersOf(script, source).filter((unit) => add(group, unit)).length,
    ),
    BlzGroupRemoveGroupFast: native(
      [GROUP, GROUP],
      INTEGER,
      (script, source, group) => membersOf(script, source).filter((unit) => remove(group, unit)).length,
    ),
    GroupEnumUnitsOfPlayer: native([GROUP, PLAYER, FILTER], NOTHING, (script, group, player, filter) =>
      fillGroup(
        script,
        group,
        everyUnit(script).filter((unit) => script.game.units.ownerOf(unit) === player),
        filter,
      ),
    ),
    GroupEnumUnitsOfType: native([GROUP, STRING, FILTER], NOTHING, (script, group, name, filter) =>
      fillGroup(script, group, ofType(script, name), filter),
    ),
    GroupEnumUnitsOfTypeCounted: native(
      [GROUP, STRING, FILTER, INTEGER],
      NOTHING,
      (script, group, name, filter, most) => fillGroup(script, group, ofType(script, name), filter, most),
    ),
    GroupEnumUnitsInRect: native([GROUP, RECT, FILTER], NOTHING, (script, group, rect, filter) =>
      fillGroup(script, group, inArea(script, rect), filter),
    ),
    GroupEnumUnitsInRectCounted: native(
      [GROUP, RECT, FILTER, INTEGER],
      NOTHING,
      (script, group, rect, filter, most) => fillGroup(script, group, inArea(script, rect), filter, most),
    ),
    GroupEnumUnitsInRange: native(
      [GROUP, REAL, REAL, REAL, FILTER],
      NOTHING,
      (script, group, x, y, radius, filter) =>
        fillGroup(script, group, inRange(script, { x, y }, radius), filter),
    ),
    GroupEnumUnitsInRangeCounted: native(
      [GROUP, REAL, REAL, REAL, FILTER, INTEGER],
      NOTHING,
      (script, group, x, y, radius, filter, most) =>
        fillGroup(script, group, inRange(script, { x, y }, radius), filter, most),
    ),
    GroupEnumUnitsInRangeOfLoc: native(
      [GROUP, LOCATION, REAL, FILTER],
      NOTHING,
      (script, group, centre, radius, filter) =>
        fillGroup(script, group, inRange(script, centre, radius), filter),
    ),
    GroupEnumUnitsInRangeOfLocCounted: native(
      [GROUP, LOCATION, REAL, FILTER, INTEGER],
      NOTHING,
      (script, group, centre, radius, filter, most) =>
        fillGroup(script, group, inRange(script, centre, radius), filter, most),
    ),
  },
};
