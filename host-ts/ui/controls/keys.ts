export interface KeyInput {
  /** The key's place on the keyboard, such as "KeyA" or "Digit1". */
  readonly code: string;
  /** What it types under the player's layout. */
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly control: boolean;
  readonly seconds: number;
}

/** Order keys are initials, so they go by the letter printed on the key; by place if that is not Latin. */
export function letterOf(input: Pick<KeyInput, "code" | "key">): string | undefined {
  if (/^[a-z]$/i.test(input.key)) return input.key.toUpperCase();
  return /^\p{L}$/u.test(input.key) ? /^Key([A-Z])$/.exec(input.code)?.[1] : undefined;
}
