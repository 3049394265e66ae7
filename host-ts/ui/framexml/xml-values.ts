import type { Color, Insets } from "../frames/geometry.ts";
import type { UiContext } from "./context.ts";
import { spelledAs } from "./widget-types.ts";
import { attribute, measures, numberAttribute, type XmlElement } from "./xml.ts";

/** Runs `work`, so that a fault in one element is reported with its line and costs only that element. */
export function atElement(ui: UiContext, element: XmlElement, work: () => void): void {
  try {
    work();
  } catch (error) {
    // Anything else is Lua unwinding, or a bug of ours.
    if (!(error instanceof Error) || error.constructor !== Error) throw error;
    ui.runner.report(`${element.place}: <${element.written}>: ${error.message}`);
  }
}

export function choiceAttribute<Choice extends string>(
  element: XmlElement,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = attribute(element, name);
  const choice = text === undefined ? undefined : spelledAs(text, choices);
  if (text !== undefined && !choice) throw new Error(`${name}="${text}" is not one of ${choices.join(", ")}`);
  return choice;
}

export function colorOf(element: XmlElement | undefined): Color {
  const [red = 0, green = 0, blue = 0, alpha = 1] = [..."rgba"].map((name) => numberAttribute(element, name));
  return [red, green, blue, alpha];
}

export function insetsOf(element: XmlElement): Insets {
  const [left = 0, right = 0, top = 0, bottom = 0] = measures(element, "left", "right", "top", "bottom");
  return { left, right, top, bottom };
}

export function offsetOf(element: XmlElement | undefined): [x: number, y: number] {
  const [x = 0, y = 0] = measures(element, "x", "y");
  return [x, y];
}

/** `text="OKAY"` means the global string of that name, if there is one. */
export function textAttribute(ui: UiContext, element: XmlElement): string | undefined {
  const text = element.attributes.get("text");
  const global = text && ui.lua.globals.get(text);
  return typeof global === "string" ? global : text;
}

export function unsupported(): Error {
  return new Error("this element is not supported here");
}
