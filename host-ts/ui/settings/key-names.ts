import { CONTROL_PREFIX } from "./key-bindings.ts";

/** The keys that type something, as an American keyboard has them. */
const SIGNS = new Map(
  Object.entries({
    Backquote: "`",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    IntlBackslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
  }),
);

const SHORT_NAMES = new Map(
  Object.entries({
    AltLeft: "Alt",
    AltRight: "Alt",
    NumpadEnter: "Enter",
    NumpadAdd: "Num +",
    NumpadSubtract: "Num -",
    NumpadMultiply: "Num *",
    NumpadDivide: "Num /",
    NumpadDecimal: "Num .",
  }),
);

/** What is printed on the player's keys, as far as it is known. */
export class KeyNames {
  private readonly typed = new Map<string, string>();

  /** `character` is what the key at that place types with no Shift. Keyboards of other scripts have Latin letters too. */
  learn(code: string, character: string): void {
    const isTyping = code.startsWith("Key") || SIGNS.has(code);
    if (!isTyping || !/^[\p{Script=Latin}\p{P}\p{S}]$/u.test(character)) return;
    const capital = character.toUpperCase();
    this.typed.set(code, capital.length === 1 ? capital : character);
  }

  nameOf(chord: string): string {
    if (chord.startsWith(CONTROL_PREFIX))
      return CONTROL_PREFIX + this.nameOf(chord.slice(CONTROL_PREFIX.length));
    const known = this.typed.get(chord) ?? SIGNS.get(chord) ?? SHORT_NAMES.get(chord);
    const words = chord.replace(/^(Key|Digit|Arrow)(?=.)/, "").replace("Numpad", "Num");
    return known ?? words.replace(/(?<=[a-z])(?=[A-Z0-9])/g, " ");
  }
}
