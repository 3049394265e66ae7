import type { SourceValue } from "../object-rows.ts";

/** A place on the command card, which is 4 wide and 3 high. A passive ability has no hotkey. */
export function button(buttonX: number, buttonY: number, hotkey?: string) {
  return { buttonX, buttonY, hotkey };
}

/** In an ability's text, `{name}` stands for a field or a data slot, and `{name%}` for its percentage. */
export function named(name: SourceValue, longTip?: SourceValue) {
  return { name, longTip };
}

export function merge<Values extends object>(parts: readonly Values[]): Values {
  return Object.assign({}, ...parts);
}
