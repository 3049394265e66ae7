import type { LuaSandbox } from "../../lua/sandbox.ts";
import { LuaFunction, type LuaTable, type LuaValue } from "../../lua/values.ts";
import type { Frame } from "../frames/frame.ts";
import { BUTTON_NAMES, HANDLER_KINDS, type HandlerKind, type HandlerName } from "./handler-kinds.ts";
import type { ScriptRunner } from "./script-runner.ts";
import type { Widgets } from "./widgets.ts";

/** What FrameXML keeps about a frame beside what the tree does. */
export interface FrameState {
  /** By handler name. In Lua tables, so that what they hold counts as the script's memory. */
  readonly handlers: LuaTable;
  readonly attributes: LuaTable;
  readonly events: LuaTable;
  readonly connected: Set<HandlerName>;
  /** Such as "LeftButtonUp" and "AnyDown". */
  clicks: readonly string[];
  /** Such as "LeftButton". */
  drags: readonly string[];
  movable: boolean;
  resizable: boolean;
  toplevel: boolean;
  leastSize: readonly [width: number, height: number];
  mostSize: readonly [width: number, height: number];
  pickedColor: readonly [red: number, green: number, blue: number];
}

/** Binds frames' Lua handlers to the tree's events, the passing of time and the game's events. */
export class Handlers {
  private readonly states = new Map<Frame, FrameState>();
  private readonly updating = new Set<Frame>();
  private readonly listening = new Set<Frame>();
  private readonly held: LuaTable;

  constructor(
    private readonly lua: LuaSandbox,
    private readonly runner: ScriptRunner,
    private readonly widgets: Widgets,
  ) {
    this.held = lua.newHiddenTable();
  }

  stateOf(frame: Frame): FrameState {
    return this.states.get(frame) ?? this.addState(frame);
  }

  get(frame: Frame, name: HandlerName): LuaFunction | undefined {
    const handler = this.states.get(frame)?.handlers.get(name);
    return handler instanceof LuaFunction ? handler : undefined;
  }

  set(frame: Frame, name: HandlerName, handler: LuaFunction | undefined): void {
    const { handlers, connected } = this.stateOf(frame);
    handlers.set(name, handler);
    if (name === "OnUpdate" && handler) this.updating.add(frame);
    if (name === "OnUpdate" && !handler) this.updating.delete(frame);
    if (name === "OnEvent") this.listening.add(frame);
    if (!handler || connected.has(name)) return;
    connected.add(name);
    const kind: HandlerKind = HANDLER_KINDS[name];
    kind.connect?.(frame, (...values) => this.fire(frame, name, ...values));
  }

  fire(frame: Frame, name: HandlerName, ...values: LuaValue[]): void {
    const handler = this.get(frame, name);
    if (handler) this.runner.run(handler, [this.widgets.tableOf(frame), ...values]);
  }

  click(frame: Frame, button: string, down: boolean): void {
    for (const name of ["PreClick", "OnClick", "PostClick"] as const) this.fire(frame, name, button, down);
  }

  update(elapsedSeconds: number): void {
    for (const frame of [...this.updating]) if (frame.visible) this.fire(frame, "OnUpdate", elapsedSeconds);
  }

  /** Hidden frames hear events too. */
  listenersOf(event: string): Frame[] {
    return [...this.listening].filter((frame) => this.stateOf(frame).events.get(event));
  }

  raise(event: string, values: readonly LuaValue[]): void {
    for (const frame of this.listenersOf(event)) this.fire(frame, "OnEvent", event, ...values);
  }

  /** Puts a frame above its siblings. */
  bringToFront(frame: Frame): void {
    const highest = (top: Frame): number => [...top.children].map(highest).reduce(higher, top.level);
    const siblings = [...(frame.parent?.children ?? [])].filter((other) => other !== frame);
    frame.setLevel(siblings.map((other) => highest(other) + 1).reduce(higher, frame.level));
  }

  private addState(frame: Frame): FrameState {
    const [handlers, attributes, events] = Array.from({ length: 3 }, () => this.lua.newTable());
    for (const table of [handlers, attributes, events]) this.held.set(table, true);
    const state: FrameState = {
      handlers,
      attributes,
      events,
      connected: new Set(),
      clicks: ["LeftButtonUp"],
      drags: [],
      movable: false,
      resizable: false,
      toplevel: false,
      leastSize: [1, 1],
      mostSize: [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY],
      pickedColor: [1, 1, 1],
    };
    this.states.set(frame, state);
    this.connectMouse(frame, state);
    return state;
  }

  /** Clicks and drags fire only for the buttons that the frame has registered. */
  private connectMouse(frame: Frame, state: FrameState): void {
    const takes = (button: string, edge: string) =>
      state.clicks.includes(button + edge) || state.clicks.includes(`Any${edge}`);
    let isDragged = false;
    frame.on("mouseDown", (button) => {
      isDragged = false;
      if (state.toplevel) this.bringToFront(frame);
      if (takes(BUTTON_NAMES[button], "Down")) this.click(frame, BUTTON_NAMES[button], true);
    });
    frame.on("click", (button) => {
      if (!isDragged && takes(BUTTON_NAMES[button], "Up")) this.click(frame, BUTTON_NAMES[button], false);
      isDragged = false;
    });
    frame.on("dragStart", (button) => {
      isDragged = state.drags.includes(BUTTON_NAMES[button]);
      if (isDragged) this.fire(frame, "OnDragStart", BUTTON_NAMES[button]);
    });
    frame.on("dragStop", () => {
      if (!isDragged) return;
      this.fire(frame, "OnDragStop");
      const { hovered } = frame.tree.input;
      if (hovered) this.fire(hovered, "OnReceiveDrag");
    });
  }
}

function higher(first: number, second: number): number {
  return Math.max(first, second);
}
