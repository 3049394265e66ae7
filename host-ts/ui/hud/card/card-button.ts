import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { Refusal } from "../../../game/orders/order.ts";
import type { Requirement } from "../../../io/objects/definitions.ts";
import type { OrderChoice } from "../../controls/orders.ts";
import { MENU_ORDERS, type NamedButton } from "../../stage/button-signs.ts";

const CARD_COLUMNS = 4;
const CARD_ROWS = 3;
export const CARD_SLOTS = CARD_COLUMNS * CARD_ROWS;
/** As a button's hotkey. */
export const ESCAPE = "Esc";

/** A spell book's page names the book. */
export type CardPage = "main" | "build" | "skills" | `book ${string}`;

/** The key of a string, and what fills it in. */
type Phrase = readonly [key: string, ...values: number[]];

/** Whose card it is, and who looks at it. */
export interface CardSubject {
  readonly game: Game;
  readonly player: number;
  readonly unit: Handle;
}

/** What the data says of a button. */
export interface ButtonFace {
  readonly icon: string | undefined;
  /** Undefined takes any free place. */
  readonly place: readonly [column: number, row: number] | undefined;
  /** A capital, `ESCAPE`, or empty. */
  readonly hotkey: string;
  readonly tip: string;
  readonly longTip: string;
}

export interface Cost {
  readonly gold?: number;
  readonly lumber?: number;
  readonly food?: number;
  readonly mana?: number;
}

export interface CardButton extends ButtonFace {
  /** A command such as "CmdMove", or an object's id. */
  readonly id: string;
  /** An order, or a page to turn to. Left out, it is passive. */
  readonly action?: OrderChoice | CardPage;
  /** A press says this instead of acting. */
  readonly refusal?: Refusal;
  readonly cost?: Cost;
  /** Any of these greys it. */
  readonly lacks?: readonly Requirement[];
  /** Greys it, and is said in its tooltip. */
  readonly hindrance?: Phrase;
  /** Is only said. */
  readonly note?: Phrase;
  /** What is left of it, from 1 to 0. */
  readonly cooldown?: number;
  /** In its corner: stock, or points to spend. */
  readonly number?: number;
  /** What a right click switches. */
  readonly autocast?: { readonly isOn: boolean; readonly choice: OrderChoice };
  /** The unit is carrying it out. */
  readonly isLit?: boolean;
}

/** As a script knows it. */
export function namedButton({ id, action }: CardButton): NamedButton {
  if (action === "build" || action === "skills") return { id, order: MENU_ORDERS[action] };
  return { id, order: typeof action === "object" ? action.order : "" };
}

export function isGreyed({ lacks, hindrance }: CardButton): boolean {
  return hindrance !== undefined || (lacks?.length ?? 0) > 0;
}

/**
 * By slot. Of two that want one place the first has it, and the other takes the next that is free, so that no
 * button hides another. A place above or left of the card is how maps hide a button.
 */
export function placeButtons(buttons: readonly CardButton[]): (CardButton | undefined)[] {
  const slots = new Array<CardButton | undefined>(CARD_SLOTS).fill(undefined);
  const displaced: [button: CardButton, wanted: number][] = [];
  for (const button of buttons) {
    const [column, row] = button.place ?? [0, 0];
    if (column < 0 || row < 0) continue;
    const wanted = Math.min(row, CARD_ROWS - 1) * CARD_COLUMNS + Math.min(column, CARD_COLUMNS - 1);
    if (button.place && !slots[wanted]) slots[wanted] = button;
    else displaced.push([button, wanted]);
  }
  for (const [button, wanted] of displaced) {
    const later = slots.indexOf(undefined, wanted);
    const free = later < 0 ? slots.lastIndexOf(undefined) : later;
    if (free >= 0) slots[free] = button;
  }
  return slots;
}
