// What frames and regions have in common in XML: their place, their visibility and their fields in Lua.
import { LuaTable, type LuaValue } from "../../lua/values.ts";
import { Region } from "../frames/region.ts";
import type { UiContext } from "./context.ts";
import { nameList } from "./name-list.ts";
import { POINT_NAMES } from "./vocabulary.ts";
import { attribute, childNamed, flagAttribute, measures, numberAttribute, type XmlElement } from "./xml.ts";
import { atElement, choiceAttribute, offsetOf } from "./xml-values.ts";

/** Follows a path such as `Table.field` from the globals. */
export function globalAt(ui: UiContext, path: string): LuaValue {
  const step = (value: LuaValue, key: string) => (value instanceof LuaTable ? value.get(key) : undefined);
  return path.split(".").reduce(step, ui.lua.globals);
}

/** `relativeKey="$parent.icon"` follows `parentKey` fields from the region itself. */
function regionAtKey(ui: UiContext, from: Region, path: string): Region | undefined {
  let region: Region | undefined = from;
  for (const key of path.split(".")) {
    if (key.toLowerCase() === "$parent") region = region?.parent;
    else region = ui.widgets.find(ui.widgets.tableOf(region)?.get(key), Region);
  }
  return region;
}

function applyAnchor(ui: UiContext, region: Region, anchor: XmlElement): void {
  const point = choiceAttribute(anchor, "point", POINT_NAMES) ?? "TOPLEFT";
  const relativePoint = choiceAttribute(anchor, "relativepoint", POINT_NAMES) ?? point;
  const [x, y] = offsetOf(childNamed(anchor, "offset") ?? anchor);
  const key = attribute(anchor, "relativekey");
  const written = attribute(anchor, "relativeto");
  // `$parent` is the frame that holds this one, so `$parentApply` is a sibling and not a child.
  const name =
    written?.toLowerCase() === "$parent" ? undefined : written && ui.widgets.expand(written, region.parent);
  const target = key ? regionAtKey(ui, region, key) : ui.widgets.find(name, Region);
  region.setPoint(point, target, relativePoint, x, y);
  if (key && !target) throw new Error(`relativeKey="${key}" leads to no frame`);
  if (!name || target) return;

  // It hangs from the parent until a frame of that name is made, further down the file or in a later one.
  const provisional = region.anchors.find((other) => other.point === point);
  if (!ui.looseAnchors.has(name)) ui.looseAnchors.set(name, `${anchor.place}: frame ${name} is absent`);
  ui.widgets.whenNamed(name, (late) => {
    ui.looseAnchors.delete(name);
    const isUnchanged = provisional && region.anchors.includes(provisional);
    if (late instanceof Region && isUnchanged) region.setPoint(point, late, relativePoint, x, y);
  });
}

/** The value of a `<KeyValue>` or an `<Attribute>`. */
export function typedValue(ui: UiContext, element: XmlElement): LuaValue {
  const text = element.attributes.get("value") ?? "";
  switch (choiceAttribute(element, "type", ["string", "number", "boolean", "global", "nil"])) {
    case "number":
      return numberAttribute(element, "value");
    case "boolean":
      return flagAttribute(element, "value");
    case "global":
      return globalAt(ui, text);
    case "nil":
      return undefined;
    default:
      return text;
  }
}

/** Returns whether the child was one of those that every frame and region can have. */
export function applyCommonChild(ui: UiContext, region: Region, child: XmlElement): boolean {
  if (child.tag === "size") {
    const [width = region.authoredSize.width, height = region.authoredSize.height] = measures(
      child,
      "x",
      "y",
    );
    region.setSize(width, height);
  } else if (child.tag === "anchors") {
    for (const anchor of child.children) atElement(ui, anchor, () => applyAnchor(ui, region, anchor));
  } else if (child.tag === "keyvalues") {
    for (const pair of child.children) {
      const set = () => ui.widgets.tableOf(region)?.set(attribute(pair, "key") ?? "", typedValue(ui, pair));
      atElement(ui, pair, set);
    }
  } else {
    return false;
  }
  return true;
}

function appendTo(ui: UiContext, owner: LuaTable, key: string, value: LuaValue): void {
  const existing = owner.get(key);
  const list = existing instanceof LuaTable ? existing : ui.lua.newTable();
  list.set(list.size + 1, value);
  owner.set(key, list);
}

/** Before any template's body, which may reach back through the parent for this region. */
export function applyCommonAttributes(ui: UiContext, region: Region, merged: XmlElement): void {
  const table = ui.widgets.tableOf(region);
  const owner = ui.widgets.tableOf(region.parent);
  const key = attribute(merged, "parentkey");
  const arrayKey = attribute(merged, "parentarray");
  if (key) owner?.set(key, table);
  if (arrayKey && owner) appendTo(ui, owner, arrayKey, table);
  if (flagAttribute(merged, "hidden")) region.hide();
  if (flagAttribute(merged, "setallpoints")) region.setAllPoints();
  region.setAlpha(numberAttribute(merged, "alpha") ?? 1);
}

export function applyMixins(ui: UiContext, region: Region, element: XmlElement): void {
  for (const name of nameList(attribute(element, "mixin"))) {
    const mixin = globalAt(ui, name);
    if (!(mixin instanceof LuaTable)) ui.runner.reportNil(`${element.place}: mixin ${name} is nil`);
    else for (const [key, value] of mixin.entries()) ui.widgets.tableOf(region)?.set(key, value);
  }
}
