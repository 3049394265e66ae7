// What each kind of command must look like. A replay or a program that uses the library may hand over anything.
import { PLAYER_CAPACITY, UNIT_CAPACITY } from "../core/codes.ts";
import {
  type Check,
  isBoolean,
  isIndexBelow,
  isNumberWithin,
  isText,
  listOf,
  oneOf,
  optional,
  recordOf,
} from "../io/stored/shapes.ts";
import { ALLIANCE_SETTINGS } from "./alliances.ts";
import { CHEATS } from "./cheats.ts";
import type { Command } from "./commands.ts";

/** Far outside any map, yet small enough for the core's arithmetic. */
const FARTHEST_COORDINATE = 1e6;

const isCoordinate = isNumberWithin(-FARTHEST_COORDINATE, FARTHEST_COORDINATE);
/** The rules cut these down to what can be, NaN included. */
const isAmount: Check = (value) => typeof value === "number";
const isPlayer = isIndexBelow(PLAYER_CAPACITY);
const isWidget: Check = (value) => typeof value === "number" && value === (value | 0);
const isInputValue: Check = (value) => isText(value) || isBoolean(value) || typeof value === "number";
const isWidgetList = listOf(isWidget, UNIT_CAPACITY);
const isUnitList: Check = (value) =>
  value instanceof Int32Array || value instanceof Uint32Array
    ? value.length <= UNIT_CAPACITY
    : isWidgetList(value);

const PLACE = { x: isCoordinate, y: isCoordinate };
const ORDER = {
  player: isPlayer,
  units: isUnitList,
  order: isText,
  queued: optional(isBoolean),
  slot: optional(Number.isInteger),
  ability: optional(isText),
};
const isStop = recordOf({ ...PLACE, wait: optional(isAmount) });

const SHAPES: Record<Command["kind"], Check> = {
  point: recordOf({ ...ORDER, ...PLACE }),
  target: recordOf({ ...ORDER, target: isWidget }),
  immediate: recordOf(ORDER),
  shop: recordOf({
    player: isPlayer,
    shop: isWidget,
    order: isText,
    target: optional(isWidget),
    point: optional(recordOf(PLACE)),
  }),
  ferry: recordOf({ player: isPlayer, transport: isWidget, stops: listOf(isStop, UNIT_CAPACITY) }),
  chat: recordOf({ player: isPlayer, text: isText, audience: oneOf(["all", "allies"]) }),
  input: recordOf({ player: isPlayer, name: isText, values: listOf(isInputValue, UNIT_CAPACITY) }),
  alliance: recordOf({
    player: isPlayer,
    other: isPlayer,
    setting: oneOf(ALLIANCE_SETTINGS),
    enabled: isBoolean,
  }),
  gift: recordOf({ player: isPlayer, other: isPlayer, gold: isAmount, lumber: isAmount }),
  "build-all": recordOf({ player: isPlayer, enabled: isBoolean }),
  cheat: recordOf({ player: isPlayer, cheat: oneOf(CHEATS), amount: optional(isAmount) }),
  fog: recordOf({ fog: optional(isBoolean), mask: optional(isBoolean) }),
  spawn: recordOf({ player: isPlayer, unitTypeId: isText, count: isAmount, ...PLACE }),
  paint: recordOf({ blocked: isBoolean, radius: isNumberWithin(0, Infinity), ...PLACE }),
};

export function isCommand(value: unknown): value is Command {
  const kind = (value as Partial<Command> | null | undefined)?.kind;
  return typeof kind === "string" && Object.hasOwn(SHAPES, kind) && SHAPES[kind](value);
}
