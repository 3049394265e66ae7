// A chord is a key, with "Ctrl+" before it if Ctrl must be held. The key is a place on the keyboard ("KeyQ", "F9"),
// or a single character ("A", "+") for whichever key types that. Shift and Alt are never part of one.
import { type KeyInput, letterOf } from "../controls/keys.ts";
import { ACTIONS, type ListedAction } from "./actions.ts";

export const CONTROL_PREFIX = "Ctrl+";
const CHORD = /^(Ctrl\+)?([A-Z][A-Za-z0-9]{1,23}|[!-~])$/;
const MOST_CHORDS_PER_ACTION = 4;
/** Esc always cancels, and these others only change what a key does. */
const RESERVED = /^(Ctrl\+)?(Escape|Unidentified|(Shift|Control|Meta|OS)(Left|Right))$/;

type Press = Pick<KeyInput, "code" | "key" | "control">;

function isChord(value: unknown): value is string {
  return typeof value === "string" && CHORD.test(value) && !RESERVED.test(value);
}

/** The names that a key answers to, the first before the second. */
function namesOf(press: Press): string[] {
  // Some layouts put signs such as "-" on the digits' row.
  if (/^(Digit|Numpad)\d$/.test(press.code)) return [press.code];
  const character = letterOf(press) ?? press.key;
  return character.length === 1 ? [character, press.code] : [press.code];
}

function chordsOf(press: Press): string[] {
  return namesOf(press).map((name) => (press.control ? CONTROL_PREFIX + name : name));
}

/** Which keys do what. No chord is ever bound to two actions. */
export class KeyBindings {
  private readonly actionByChord = new Map<string, ListedAction>();

  /** `stored` is what `changes` once gave, or anything else: what makes no sense in it is passed over. */
  constructor(stored?: unknown) {
    this.reset();
    if (typeof stored !== "object" || stored === null) return;
    const changed = new Map<string, unknown>(Object.entries(stored));
    for (const action of ACTIONS) {
      const chords = changed.get(action.id);
      if (Array.isArray(chords) && chords.every(isChord))
        this.assign(action, chords.slice(0, MOST_CHORDS_PER_ACTION));
    }
  }

  /** By action, the chords of those that differ from the defaults. */
  get changes(): Record<string, string[]> {
    const changed = ACTIONS.filter(({ id, keys }) => this.keysOf(id).join(" ") !== keys.join(" "));
    return Object.fromEntries(changed.map(({ id }) => [id, this.keysOf(id)]));
  }

  keysOf(id: string): string[] {
    return [...this.actionByChord].filter(([, action]) => action.id === id).map(([chord]) => chord);
  }

  actionOf(press: Press): ListedAction | undefined {
    const exact = this.firstBound(chordsOf(press));
    if (exact || !press.control) return exact;
    const bare = this.firstBound(namesOf(press));
    return bare?.takesControl ? bare : undefined;
  }

  canBind(press: Press): boolean {
    return isChord(press.code);
  }

  /** Makes this the action's only key. Gives the other actions that had it. */
  bind(action: ListedAction, press: Press): ListedAction[] {
    if (!this.canBind(press)) return [];
    const chords = chordsOf(press);
    const robbed = new Set(chords.flatMap((chord) => this.actionByChord.get(chord) ?? []));
    for (const chord of chords) this.actionByChord.delete(chord);
    this.assign(action, chords.slice(-1));
    return [...robbed].filter((other) => other !== action);
  }

  reset(): void {
    this.actionByChord.clear();
    for (const action of ACTIONS) this.assign(action, action.keys);
  }

  private firstBound(chords: readonly string[]): ListedAction | undefined {
    return chords.map((chord) => this.actionByChord.get(chord)).find((action) => action !== undefined);
  }

  private assign(action: ListedAction, chords: readonly string[]): void {
    for (const old of [...this.keysOf(action.id), ...chords]) this.actionByChord.delete(old);
    for (const chord of chords) this.actionByChord.set(chord, action);
  }
}
