// The buttons of the command card, as a script names them.
import { defineStagePart } from "./stage.ts";

/** A button: the id of its ability, unit type or upgrade, and the order that it gives. */
export interface NamedButton {
  readonly id: string;
  readonly order: string;
}

/** What is left out may be anything. */
export interface ButtonPattern {
  readonly objectId?: string;
  readonly order?: string;
}

/** The orders that stand for the buttons which only turn the card's page. */
export const MENU_ORDERS = { build: "buildmenu", skills: "skillmenu" } as const;

export function fitsPattern({ id, order }: NamedButton, pattern: ButtonPattern): boolean {
  return (pattern.objectId ?? id) === id && (pattern.order ?? order) === order;
}

/** Those that a script has made glow. */
export const buttonEffects = defineStagePart("buttonEffects", () => new Set<ButtonPattern>());
