import { LuaFunction } from "../../lua/values.ts";
import type { Frame } from "../frames/frame.ts";
import { globalAt } from "./build-layout.ts";
import type { UiContext } from "./context.ts";
import { HANDLER_KINDS, HANDLER_NAMES, type HandlerName } from "./handler-kinds.ts";
import { spelledAs } from "./widget-types.ts";
import { attribute, type XmlElement } from "./xml.ts";
import { choiceAttribute } from "./xml-values.ts";

/** In the original interface, declaring one of these in XML makes the frame take that input. */
const MOUSE_HANDLERS: HandlerName[] = ["OnEnter", "OnLeave", "OnMouseDown", "OnMouseUp", "OnDragStart"];

const CHAIN = "local first, second = ... return function(...) first(...) return second(...) end";

/** A template's body is compiled once, however many frames inherit it. */
const compiled = new WeakMap<UiContext, Map<XmlElement, LuaFunction | undefined>>();

function asFunction(value: unknown): LuaFunction | undefined {
  return value instanceof LuaFunction ? value : undefined;
}

/** A handler that calls one and then the other. */
export function chainHandlers(
  ui: UiContext,
  first: LuaFunction | undefined,
  second: LuaFunction | undefined,
) {
  const chain = first && second && ui.runner.compile(CHAIN, "chained handlers");
  return chain ? asFunction(ui.runner.run(chain, [first, second])?.[0]) : (first ?? second);
}

function compileBody(ui: UiContext, element: XmlElement, name: HandlerName): LuaFunction | undefined {
  const bodies = compiled.get(ui) ?? new Map<XmlElement, LuaFunction | undefined>();
  compiled.set(ui, bodies);
  if (!bodies.has(element)) {
    const names = ["self", ...HANDLER_KINDS[name].parameters.split(", ")].filter((word) => /^\w/.test(word));
    // What is left over stays in `...`, as an OnEvent body expects. All on one line, to keep the line numbers.
    const source = `return (function(${names.join(", ")}, ...) ${element.text}\nend)(...)`;
    bodies.set(element, ui.runner.compile(source, element.file, element.textLine));
  }
  return bodies.get(element);
}

function handlerOf(
  ui: UiContext,
  frame: Frame,
  element: XmlElement,
  name: HandlerName,
): LuaFunction | undefined {
  const global = attribute(element, "function");
  const method = attribute(element, "method");
  if (!global && !method) return element.text.trim() === "" ? undefined : compileBody(ui, element, name);
  const handler = asFunction(global ? globalAt(ui, global) : ui.widgets.tableOf(frame)?.get(method));
  if (!handler) ui.runner.reportNil(`${element.place}: ${name} names ${global ?? method}, which is nil`);
  return handler;
}

/** Installs one child of `<Scripts>`. An empty one takes away the handler that a template gave. */
export function applyHandler(ui: UiContext, frame: Frame, element: XmlElement): void {
  const name = spelledAs(element.tag, HANDLER_NAMES);
  if (!name) throw new Error("this handler is not supported");
  const inherited = ui.handlers.get(frame, name);
  let handler = handlerOf(ui, frame, element, name);
  // The word says where the inherited handler goes.
  const order = choiceAttribute(element, "inherit", ["prepend", "append", "none"]);
  if (order === "prepend") handler = chainHandlers(ui, inherited, handler);
  if (order === "append") handler = chainHandlers(ui, handler, inherited);
  ui.handlers.set(frame, name, handler);
  if (handler && MOUSE_HANDLERS.includes(name)) frame.setFlags({ mouse: true });
  if (handler && name === "OnMouseWheel") frame.setFlags({ wheel: true });
}
