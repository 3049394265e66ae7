import { LuaArguments } from "../../../lua/arguments.ts";
import { LuaTable, type LuaValue } from "../../../lua/values.ts";
import { Frame } from "../../frames/frame.ts";
import type { LayerOptions } from "../../frames/layered-region.ts";
import { LAYERS, STRATA } from "../../frames/order.ts";
import type { Region } from "../../frames/region.ts";
import { applyFontString, applyTexture, inheritFont } from "../build-regions.ts";
import { chainHandlers } from "../build-scripts.ts";
import { assetPath, type UiContext } from "../context.ts";
import { HANDLER_NAMES } from "../handler-kinds.ts";
import { nameList } from "../name-list.ts";
import { POINT_NAMES } from "../vocabulary.ts";
import { spelledAs } from "../widget-types.ts";
import { action, colorAt, insetsGiven, type Methods, methodsOf, widgetAt } from "./method.ts";
import { followPointer, stopFollowing } from "./moving.ts";

/** `(name, layer, inherits, sublevel)` */
function layerOptions(given: LuaArguments): LayerOptions {
  return {
    name: given.string(0, ""),
    layer: given.choice(1, LAYERS, "ARTWORK"),
    sublevel: given.number(3, 0),
  };
}

function createTexture(frame: Frame, given: LuaArguments, ui: UiContext): LuaValue {
  const texture = ui.widgets.createTexture(frame, layerOptions(given));
  applyTexture(ui, texture, ui.templates.inherited(nameList(given.string(2, "")), callSite(ui)));
  return ui.widgets.tableOf(texture);
}

function createFontString(frame: Frame, given: LuaArguments, ui: UiContext): LuaValue {
  const text = ui.widgets.createFontString(frame, layerOptions(given));
  for (const name of nameList(given.string(2, ""))) {
    if (ui.templates.has(name)) applyFontString(ui, text, ui.templates.inherited([name], callSite(ui)));
    else inheritFont(ui, text, name, callSite(ui));
  }
  return ui.widgets.tableOf(text);
}

export function callSite(ui: UiContext): string {
  return ui.lua.callSite() ?? "a script";
}

function fieldsOf(table: LuaValue, ...keys: string[]): LuaArguments {
  return new LuaArguments(
    "SetBackdrop",
    keys.map((key) => (table instanceof LuaTable ? table.get(key) : undefined)),
  );
}

function setBackdrop(frame: Frame, given: LuaArguments, ui: UiContext): void {
  frame.setBackdrop(undefined);
  if (!given.has(0)) return;
  const table = given.table(0);
  const files = fieldsOf(table, "bgFile", "edgeFile");
  const [background, edge] = [0, 1].map(
    (index) => files.string(index, "") && assetPath(ui, files.string(index)),
  );
  const sizes = fieldsOf(table, "tile", "tileSize", "edgeSize");
  const sides = fieldsOf(table.get("insets"), "left", "right", "top", "bottom");
  const [left, right, top, bottom] = [0, 1, 2, 3].map((index) => sides.number(index, 0));
  frame.setBackdrop({
    background: background || undefined,
    edge: edge || undefined,
    tileSize: sizes.flag(0) ? sizes.number(1, 0) : 0,
    edgeSize: sizes.number(2, 0),
    insets: { left, right, top, bottom },
  });
}

function tablesOf(ui: UiContext, regions: Iterable<Region>): LuaValue[] {
  return [...regions].flatMap((region) => ui.widgets.tableOf(region) ?? []);
}

function choicesGiven(given: LuaArguments, choices: string[]): string[] {
  return [...new Set(given.values.map((_, index) => given.choice(index, choices)))];
}

const DRAG_BUTTONS = ["LeftButton", "MiddleButton", "RightButton", "Button4", "Button5"];
const CLICK_EDGES = [...DRAG_BUTTONS, "Any"].flatMap((button) => [`${button}Up`, `${button}Down`]);

const STRUCTURE: Methods<Frame> = {
  CreateTexture: createTexture,
  CreateFontString: createFontString,
  SetParent: action((frame, given, ui) =>
    frame.setParent(given.has(0) ? widgetAt(ui, given, 0, Frame) : ui.widgets.root),
  ),
  GetChildren: (frame, _, ui) => tablesOf(ui, frame.children),
  GetRegions: (frame, _, ui) => tablesOf(ui, frame.regions),
  GetNumChildren: (frame) => frame.children.size,
  GetNumRegions: (frame, _, ui) => tablesOf(ui, frame.regions).length,
  GetID: (frame) => frame.id,
  SetID(frame, given) {
    frame.id = given.number(0);
  },
  SetFrameStrata: action((frame, given) => frame.setStrata(given.choice(0, STRATA))),
  GetFrameStrata: (frame) => frame.strata,
  SetFrameLevel: action((frame, given) => frame.setLevel(given.number(0))),
  GetFrameLevel: (frame) => frame.level,
  Raise: (frame, _, ui) => ui.handlers.bringToFront(frame),
  SetScale: action((frame, given) => frame.setScale(given.number(0))),
  GetScale: (frame) => frame.scale,
  GetEffectiveScale: (frame) => frame.effectiveScale / frame.tree.uiParent.effectiveScale,
  SetClipsChildren: action((frame, given) => frame.setFlags({ clipsChildren: given.flag(0) })),
  SetClampedToScreen: action((frame, given) => frame.setFlags({ clampedToScreen: given.flag(0) })),
  SetBackdrop: setBackdrop,
  SetBackdropColor: action(
    (frame, given) => frame.backdrop && frame.setBackdrop({ color: colorAt(given, 0) }),
  ),
  SetBackdropBorderColor: action(
    (frame, given) => frame.backdrop && frame.setBackdrop({ edgeColor: colorAt(given, 0) }),
  ),
  GetBackdropColor: (frame) => frame.backdrop?.color,
  GetBackdropBorderColor: (frame) => frame.backdrop?.edgeColor,
};

const SCRIPTS: Methods<Frame> = {
  SetScript: (frame, given, { handlers }) =>
    handlers.set(frame, given.choice(0, HANDLER_NAMES), given.has(1) ? given.function(1) : undefined),
  GetScript: (frame, given, { handlers }) => handlers.get(frame, given.choice(0, HANDLER_NAMES)),
  HasScript: (_, given) => spelledAs(given.string(0), HANDLER_NAMES) !== undefined,
  HookScript(frame, given, ui) {
    const name = given.choice(0, HANDLER_NAMES);
    ui.handlers.set(frame, name, chainHandlers(ui, ui.handlers.get(frame, name), given.function(1)));
  },
  RegisterEvent(frame, given, ui) {
    const event = given.string(0);
    if (!ui.knowsEvent(event))
      ui.runner.report(`${callSite(ui)}: the event ${event} never happens here`, event);
    ui.handlers.stateOf(frame).events.set(event, true);
  },
  UnregisterEvent: (frame, given, ui) => ui.handlers.stateOf(frame).events.set(given.string(0), undefined),
  UnregisterAllEvents(frame, _, ui) {
    const { events } = ui.handlers.stateOf(frame);
    for (const [event] of events.entries()) events.set(event, undefined);
  },
  IsEventRegistered: (frame, given, ui) => ui.handlers.stateOf(frame).events.get(given.string(0)) === true,
  SetAttribute(frame, given, { handlers }) {
    handlers.stateOf(frame).attributes.set(given.string(0), given.values[1]);
    handlers.fire(frame, "OnAttributeChanged", given.string(0), given.values[1]);
  },
  GetAttribute: (frame, given, ui) => ui.handlers.stateOf(frame).attributes.get(given.string(0)),
};

const INPUT: Methods<Frame> = {
  EnableMouse: action((frame, given) => frame.setFlags({ mouse: given.flag(0) })),
  IsMouseEnabled: (frame) => frame.flags.mouse,
  EnableMouseWheel: action((frame, given) => frame.setFlags({ wheel: given.flag(0) })),
  EnableKeyboard: action((frame, given) => frame.setFlags({ keyboard: given.flag(0) })),
  SetHitRectInsets: action((frame, given) => frame.setFlags({ hitInsets: insetsGiven(given) })),
  RegisterForClicks(frame, given, ui) {
    ui.handlers.stateOf(frame).clicks = choicesGiven(given, CLICK_EDGES);
  },
  RegisterForDrag(frame, given, ui) {
    ui.handlers.stateOf(frame).drags = choicesGiven(given, DRAG_BUTTONS);
  },
  SetToplevel(frame, given, ui) {
    ui.handlers.stateOf(frame).toplevel = given.flag(0);
  },
  SetMovable(frame, given, ui) {
    ui.handlers.stateOf(frame).movable = given.flag(0);
  },
  IsMovable: (frame, _, ui) => ui.handlers.stateOf(frame).movable,
  SetResizable(frame, given, ui) {
    ui.handlers.stateOf(frame).resizable = given.flag(0);
  },
  SetMinResize(frame, given, ui) {
    ui.handlers.stateOf(frame).leastSize = [given.number(0), given.number(1)];
  },
  SetMaxResize(frame, given, ui) {
    ui.handlers.stateOf(frame).mostSize = [given.number(0), given.number(1)];
  },
  StartMoving(frame, _, ui) {
    if (!ui.handlers.stateOf(frame).movable)
      throw new Error("the frame is not movable; call SetMovable(true)");
    followPointer(ui, frame);
  },
  StartSizing(frame, given, ui) {
    if (!ui.handlers.stateOf(frame).resizable) throw new Error("the frame is not resizable");
    followPointer(ui, frame, given.choice(0, POINT_NAMES, "BOTTOMRIGHT"));
  },
  StopMovingOrSizing: stopFollowing,
};

export const FRAME_METHODS = methodsOf(Frame, { ...STRUCTURE, ...SCRIPTS, ...INPUT });
