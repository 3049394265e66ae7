import { type KeyInput, letterOf } from "../../controls/keys.ts";

const FIRST_FUNCTION_KEY = 112;
const FIRST_NUMPAD_DIGIT = 96;

/** By place. */
const CODES: Readonly<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  NumpadEnter: 13,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  PrintScreen: 44,
  Insert: 45,
  Delete: 46,
  MetaLeft: 91,
  MetaRight: 92,
  ContextMenu: 93,
  NumpadMultiply: 106,
  NumpadAdd: 107,
  NumpadSubtract: 109,
  NumpadDecimal: 110,
  NumpadDivide: 111,
  NumLock: 144,
  ScrollLock: 145,
  ShiftLeft: 160,
  ShiftRight: 161,
  ControlLeft: 162,
  ControlRight: 163,
  AltLeft: 164,
  AltRight: 165,
  Semicolon: 186,
  Equal: 187,
  Comma: 188,
  Minus: 189,
  Period: 190,
  Slash: 191,
  Backquote: 192,
  BracketLeft: 219,
  Backslash: 220,
  BracketRight: 221,
  Quote: 222,
  IntlBackslash: 226,
};

/** Windows' code of a key, which is its `oskeytype`. */
export function virtualKeyOf(input: Pick<KeyInput, "code" | "key">): number | undefined {
  const letter = letterOf(input);
  if (letter) return letter.charCodeAt(0);
  const [, row, number] = /^(Digit|Numpad|F)(\d+)$/.exec(input.code) ?? [];
  if (row === "Digit") return number.charCodeAt(0);
  if (row) return Number(number) + (row === "F" ? FIRST_FUNCTION_KEY - 1 : FIRST_NUMPAD_DIGIT);
  return CODES[input.code];
}
