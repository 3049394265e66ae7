import type { LuaArguments } from "../../lua/arguments.ts";
import type { LuaValue } from "../../lua/values.ts";
import { Frame } from "../frames/frame.ts";
import { createFrame } from "./build-frames.ts";
import type { UiContext } from "./context.ts";
import { stockFonts } from "./font-object.ts";
import { callSite } from "./methods/frame-methods.ts";
import { widgetAt } from "./methods/method.ts";
import { nameList } from "./name-list.ts";
import { FRAME_TYPE_NAMES } from "./widget-types.ts";

const OPERATIONS_PER_WIDGET = 100;

const COLORS = {
  NORMAL_FONT_COLOR: { r: 1, g: 0.82, b: 0 },
  HIGHLIGHT_FONT_COLOR: { r: 1, g: 1, b: 1 },
  GRAY_FONT_COLOR: { r: 0.5, g: 0.5, b: 0.5 },
  GREEN_FONT_COLOR: { r: 0.1, g: 1, b: 0.1 },
  RED_FONT_COLOR: { r: 1, g: 0.1, b: 0.1 },
};

/** Timers live in Lua, so that they count as the script's own work and memory. */
const TIMERS = `
local report, driver, timers = ..., CreateFrame("Frame"), {}

local function advance(_, elapsed)
  local running = timers
  timers = {}
  for _, timer in ipairs(running) do
    timer.left = timer.left - elapsed
    if timer.left <= 0 and not timer.cancelled then
      timer.left, timer.times = timer.seconds, timer.times - 1
      report(timer.callback, timer)
    end
    if timer.times > 0 and not timer.cancelled then timers[#timers + 1] = timer end
  end
  if #timers == 0 then driver:SetScript("OnUpdate", nil) end
end

local function cancel(timer) timer.cancelled = true end

local function start(seconds, callback, times)
  if type(seconds) ~= "number" or type(callback) ~= "function" then error("expected seconds and a function", 3) end
  local timer = { seconds = seconds, left = seconds, callback = callback, times = times, Cancel = cancel }
  timers[#timers + 1] = timer
  driver:SetScript("OnUpdate", advance)
  return timer
end

C_Timer = {
  After = function(seconds, callback) start(seconds, callback, 1) end,
  NewTimer = function(seconds, callback) return (start(seconds, callback, 1)) end,
  NewTicker = function(seconds, callback, times) return (start(seconds, callback, times or math.huge)) end,
}
`;

/** `CreateFrame(type, name, parent, templates, id)` */
function createScriptedFrame(ui: UiContext, given: LuaArguments): LuaValue {
  const type = given.choice(0, FRAME_TYPE_NAMES);
  const parent = given.has(2) ? widgetAt(ui, given, 2, Frame) : ui.widgets.root;
  const lineage = ui.templates.inherited(nameList(given.string(3, "")), callSite(ui));
  const before = ui.widgets.count;
  const frame = createFrame(
    ui,
    type,
    given.string(1, ""),
    parent,
    lineage,
    given.has(4) ? given.number(4) : undefined,
  );
  ui.lua.charge((ui.widgets.count - before) * OPERATIONS_PER_WIDGET);
  return ui.widgets.tableOf(frame);
}

export function defineUiGlobals(ui: UiContext): void {
  const { lua, widgets } = ui;
  const { tree } = widgets.root;
  lua.define({
    CreateFrame: (given) => createScriptedFrame(ui, given),
    CreateFont: (given) => widgets.tableOf(widgets.createFont(given.string(0))),
    GetTime: () => tree.clock.seconds,
    GetScreenWidth: () => tree.uiParent.width,
    GetScreenHeight: () => tree.uiParent.height,
    GetCursorPosition() {
      const { x = 0, y = 0 } = tree.input.pointer ?? {};
      return [x - tree.window.left, y].map((length) => length / tree.uiParent.effectiveScale);
    },
  });
  for (const [name, font] of stockFonts()) widgets.createFont(name).setFont(font);
  for (const [name, color] of Object.entries(COLORS)) lua.globals.set(name, lua.toLua(color));
  const runReporting = lua.newFunction("timer", (given) =>
    ui.runner.run(given.function(0), given.rest().values),
  );
  lua.call(lua.compile(TIMERS, "C_Timer"), [runReporting]);
}
