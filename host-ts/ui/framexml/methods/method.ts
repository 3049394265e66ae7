import type { LuaArguments } from "../../../lua/arguments.ts";
import type { HostFunction } from "../../../lua/sandbox.ts";
import type { Color, Insets } from "../../frames/geometry.ts";
import type { UiContext } from "../context.ts";
import type { WidgetType } from "../widget-types.ts";
import type { Widget, WidgetClass } from "../widgets.ts";

/** `given` is the arguments after `self`. */
export type Method<Self> = (self: Self, given: LuaArguments, ui: UiContext) => ReturnType<HostFunction>;
export type Methods<Self> = Record<string, Method<Self>>;

export interface MethodGroup {
  appliesTo(widget: Widget, type: WidgetType): boolean;
  bind(ui: UiContext): Record<string, HostFunction>;
}

/** The methods of every widget of a class, or only of one type of it. */
export function methodsOf<Self>(
  owner: WidgetClass<Self>,
  methods: Methods<Self>,
  only?: WidgetType,
): MethodGroup {
  const bindOne = (ui: UiContext, name: string, method: Method<Self>): HostFunction => {
    return (given) => {
      const self = typeof given.values[0] === "object" ? ui.widgets.find(given.values[0], owner) : undefined;
      if (!self)
        throw new Error(`'${name}' was not called on a widget that has it; is a ':' written as '.'?`);
      return method(self, given.rest(), ui);
    };
  };
  return {
    appliesTo: (widget, type) => widget instanceof owner && (only === undefined || type === only),
    bind: (ui) =>
      Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, bindOne(ui, name, method)])),
  };
}

/** For a method that returns nothing, whatever the call that it makes returns. */
export function action<Self>(act: (self: Self, given: LuaArguments, ui: UiContext) => unknown): Method<Self> {
  return (self, given, ui) => {
    act(self, given, ui);
  };
}

export function colorAt(given: LuaArguments, first: number): Color {
  return [given.number(first), given.number(first + 1), given.number(first + 2), given.number(first + 3, 1)];
}

export function insetsGiven(given: LuaArguments): Insets {
  return { left: given.number(0), right: given.number(1), top: given.number(2), bottom: given.number(3) };
}

/** A widget given as its table or its name. */
export function widgetAt<Kind>(
  ui: UiContext,
  given: LuaArguments,
  index: number,
  wanted: WidgetClass<Kind>,
): Kind {
  const widget = ui.widgets.find(given.values[index], wanted);
  if (!widget) throw given.mistake(index, "a widget of the right type, or its name");
  return widget;
}
