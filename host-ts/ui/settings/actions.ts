// Everything that a key can be bound to. The ids are stored in players' settings, so they must not change.

export type Section = "Select" | "Groups" | "Look" | "Game" | "Inventory" | "Card";

interface Action {
  readonly label: string;
  readonly section: Section;
  /** Chords, as `key-bindings.ts` describes them. */
  readonly keys: readonly string[];
  /** Ctrl changes what it does. With any other action's key, Ctrl is left to the browser. */
  readonly takesControl?: boolean;
  /** Which hero, group, slot or cell. */
  readonly index?: number;
}

const SINGLE_ACTIONS = {
  nextSubgroup: { label: "Next subgroup", section: "Select", keys: ["Tab"] },
  idleWorker: { label: "Idle worker", section: "Select", keys: ["F8", "Backquote"], takesControl: true },
  army: { label: "Whole army", section: "Select", keys: ["Ctrl+A"] },
  panLeft: { label: "Pan left", section: "Look", keys: ["ArrowLeft"], takesControl: true },
  panRight: { label: "Pan right", section: "Look", keys: ["ArrowRight"], takesControl: true },
  panUp: { label: "Pan up", section: "Look", keys: ["ArrowUp"], takesControl: true },
  panDown: { label: "Pan down", section: "Look", keys: ["ArrowDown"], takesControl: true },
  alert: { label: "Last alerts", section: "Look", keys: ["Space"] },
  hall: { label: "Next hall", section: "Look", keys: ["Backspace"] },
  lookAtSelection: { label: "The selection", section: "Look", keys: ["End"] },
  wholeMap: { label: "Whole map", section: "Look", keys: ["Home"] },
  tiltDown: { label: "Tilt to the horizon", section: "Look", keys: ["PageDown"] },
  tiltUp: { label: "Tilt back", section: "Look", keys: ["PageUp"] },
  healthBars: { label: "Health bars, held", section: "Look", keys: ["AltLeft", "AltRight"] },
  chat: { label: "Chat", section: "Game", keys: ["Enter", "NumpadEnter"], takesControl: true },
  quests: { label: "Quests", section: "Game", keys: ["F9"] },
  menu: { label: "Menu", section: "Game", keys: ["F10"] },
  allies: { label: "Allies", section: "Game", keys: ["F11"] },
  log: { label: "Message log", section: "Game", keys: ["F12"] },
  keys: { label: "These keys", section: "Game", keys: ["?"] },
  quickSave: { label: "Quick save", section: "Game", keys: ["F5"] },
  quickLoad: { label: "Quick load", section: "Game", keys: ["Ctrl+L"] },
  pause: { label: "Pause", section: "Game", keys: ["Pause", "F6"] },
  faster: { label: "Faster", section: "Game", keys: ["+", "Equal"] },
  slower: { label: "Slower", section: "Game", keys: ["-", "Minus"] },
  tools: { label: "Tools", section: "Game", keys: ["F7"] },
  script: { label: "Script console", section: "Game", keys: ["F4"] },
  mute: { label: "Sound on or off", section: "Game", keys: ["Ctrl+S"] },
  muteMusic: { label: "Music on or off", section: "Game", keys: ["Ctrl+M"] },
} satisfies Record<string, Action>;

/** Each of these is several actions, such as `hero0` to `hero2`. */
type Family = "hero" | "group" | "item" | "cell";
/** What a press does: one of the single actions, or a family with an index. */
export type Deed = keyof typeof SINGLE_ACTIONS | Family;

export interface ListedAction extends Action {
  readonly id: string;
  readonly deed: Deed;
}

function family(
  deed: Family,
  section: Section,
  keys: string[],
  labelOf: (index: number) => string,
): ListedAction[] {
  return keys.map((key, index) => ({
    id: `${deed}${index}`,
    deed,
    index,
    section,
    label: labelOf(index),
    keys: [key],
    takesControl: deed !== "hero",
  }));
}

function codes(prefix: string, endings: string): string[] {
  return [...endings].map((ending) => prefix + ending);
}

export const ACTIONS: readonly ListedAction[] = [
  ...family("hero", "Select", codes("F", "123"), (index) => `Hero ${index + 1}`),
  ...Object.entries(SINGLE_ACTIONS).map(([id, action]) => ({ ...action, id, deed: id as Deed })),
  ...family("group", "Groups", codes("Digit", "0123456789"), (index) => `Group ${index}`),
  ...family("item", "Inventory", codes("Numpad", "784512"), (index) => `Item ${index + 1}`),
  // The command card's cells, row by row, when it is laid out as a grid.
  ...family("cell", "Card", codes("Key", "QWERASDFZXCV"), (index) => `Button ${index + 1}`),
];
