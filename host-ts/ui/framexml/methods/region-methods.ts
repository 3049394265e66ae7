import type { LuaArguments } from "../../../lua/arguments.ts";
import type { LuaValue } from "../../../lua/values.ts";
import { LayeredRegion } from "../../frames/layered-region.ts";
import { LAYERS } from "../../frames/order.ts";
import { Region } from "../../frames/region.ts";
import type { UiContext } from "../context.ts";
import { POINT_NAMES } from "../vocabulary.ts";
import { action, methodsOf } from "./method.ts";

/** Sizes come back through screen units, which would turn 100 into 99.99999999999999. */
function tidy(length: number): number {
  return Math.round(length * 1e6) / 1e6;
}

function targetAt(ui: UiContext, region: Region, given: LuaArguments, index: number): Region | undefined {
  const value = given.values[index];
  if (value === undefined || value === "$parent") return undefined;
  const target = ui.widgets.find(
    typeof value === "string" ? ui.widgets.expand(value, region.parent) : value,
    Region,
  );
  if (!target) throw given.mistake(index, "a frame or region, or its name");
  return target;
}

/** `(point)`, `(point, x, y)`, `(point, target, x, y)` and `(point, target, relativePoint, x, y)`. */
function setPoint(region: Region, given: LuaArguments, ui: UiContext): void {
  const point = given.choice(0, POINT_NAMES);
  const isNumber = (index: number) => typeof given.values[index] === "number";
  let offsets = 3;
  if (isNumber(2)) offsets = 2;
  if (isNumber(1)) offsets = 1;
  const target = offsets > 1 ? targetAt(ui, region, given, 1) : undefined;
  const relativePoint = offsets > 2 ? given.choice(2, POINT_NAMES, point) : point;
  region.setPoint(point, target, relativePoint, given.number(offsets, 0), given.number(offsets + 1, 0));
}

function getPoint(region: Region, given: LuaArguments, ui: UiContext): LuaValue[] {
  const anchor = region.anchors[given.number(0, 1) - 1];
  if (!anchor) return [];
  const target = ui.widgets.tableOf(anchor.relativeTo ?? region.parent);
  return [anchor.point, target, anchor.relativePoint, anchor.x, anchor.y];
}

function isObjectType(region: Region, given: LuaArguments, ui: UiContext): boolean {
  const type = ui.widgets.typeOf(region);
  const types = [type, "Region", region instanceof LayeredRegion ? "LayeredRegion" : "Frame"];
  if (type === "CheckButton") types.push("Button");
  return types.some((name) => name?.toLowerCase() === given.string(0).toLowerCase());
}

export const REGION_METHODS = [
  methodsOf(Region, {
    GetName: (region) => region.name,
    GetObjectType: (region, _, ui) => ui.widgets.typeOf(region),
    IsObjectType: isObjectType,
    GetParent: (region, _, ui) => ui.widgets.tableOf(region.parent),
    SetPoint: setPoint,
    GetPoint: getPoint,
    GetNumPoints: (region) => region.anchors.length,
    SetAllPoints: action((region, given, ui) =>
      region.setAllPoints(typeof given.values[0] === "boolean" ? undefined : targetAt(ui, region, given, 0)),
    ),
    ClearAllPoints: action((region) => region.clearPoints()),
    SetSize: action((region, given) => region.setSize(given.number(0), given.number(1, given.number(0)))),
    SetWidth: action((region, given) => region.setWidth(given.number(0))),
    SetHeight: action((region, given) => region.setHeight(given.number(0))),
    GetSize: (region) => [tidy(region.width), tidy(region.height)],
    GetWidth: (region) => tidy(region.width),
    GetHeight: (region) => tidy(region.height),
    GetLeft: (region) => tidy(region.windowRect.left),
    GetRight: (region) => tidy(region.windowRect.right),
    GetTop: (region) => tidy(region.windowRect.top),
    GetBottom: (region) => tidy(region.windowRect.bottom),
    GetRect: ({ windowRect, width, height }) => [windowRect.left, windowRect.bottom, width, height].map(tidy),
    GetCenter: ({ windowRect: rect }) =>
      [(rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2].map(tidy),
    Show: action((region) => region.show()),
    Hide: action((region) => region.hide()),
    SetShown: action((region, given) => region.setShown(given.flag(0))),
    IsShown: (region) => region.shown,
    IsVisible: (region) => region.visible,
    SetAlpha: action((region, given) => region.setAlpha(given.number(0))),
    GetAlpha: (region) => region.alpha,
    IsMouseOver({ tree, rect }) {
      const { x = Number.NaN, y = Number.NaN } = tree.input.pointer ?? {};
      return x >= rect.left && x <= rect.right && y >= rect.bottom && y <= rect.top;
    },
  }),
  methodsOf(LayeredRegion, {
    SetDrawLayer: action((region, given) => region.setLayer(given.choice(0, LAYERS), given.number(1, 0))),
    GetDrawLayer: (region) => [region.layer, region.sublevel],
  }),
];
