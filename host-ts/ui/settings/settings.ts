// Stored as JSON: { "version": 1, "options": { name: value }, "keys": { action: [chord] } }.
import type { KeyInput } from "../controls/keys.ts";
import type { ListedAction } from "./actions.ts";
import { KeyBindings } from "./key-bindings.ts";
import { KeyNames } from "./key-names.ts";

const FORMAT_VERSION = 1;
export const SCROLL_SPEED_RANGE = { min: 0.5, max: 2.5 };
export const QUALITY_NAMES = ["Lowest", "Low", "Medium", "High", "Highest"];

export const VOLUMES = [
  "masterVolume",
  "effectsVolume",
  "voicesVolume",
  "ambienceVolume",
  "musicVolume",
] as const;
type Volume = (typeof VOLUMES)[number];

/** Volumes go from 0 to 1. */
export interface Options extends Readonly<Record<Volume, number>> {
  readonly scrollsAtEdges: boolean;
  /** 1 is the usual. */
  readonly scrollSpeed: number;
  readonly showsAllBars: boolean;
  /** The line that tells a newcomer what to do next. */
  readonly showsHints: boolean;
  /** The command card's keys go by each button's place, not by its letter. */
  readonly usesGrid: boolean;
  /** A place in `QUALITY_NAMES`. */
  readonly quality: number;
  /** The quality drops below that by itself while frames are slow. */
  readonly adaptsQuality: boolean;
  readonly isMuted: boolean;
  readonly isMusicMuted: boolean;
}

const DEFAULT_OPTIONS: Options = {
  scrollsAtEdges: true,
  scrollSpeed: 1,
  showsAllBars: false,
  showsHints: true,
  usesGrid: false,
  quality: QUALITY_NAMES.length - 1,
  adaptsQuality: true,
  masterVolume: 0.9,
  effectsVolume: 0.9,
  voicesVolume: 0.9,
  ambienceVolume: 0.7,
  musicVolume: 0.7,
  isMuted: false,
  isMusicMuted: false,
};

/** Where the settings are kept between visits. */
export interface SettingsStore {
  read(): string | undefined;
  write(text: string): void;
}

function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(typeof value === "object" && value !== null ? Object.entries(value) : []);
}

function parse(text: string | undefined): Map<string, unknown> {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return new Map();
  }
}

function optionsFrom(stored: unknown): Options {
  const fields = fieldsOf(stored);
  const flag = (name: Exclude<keyof Options, "scrollSpeed" | "quality" | Volume>): boolean => {
    const value = fields.get(name);
    return typeof value === "boolean" ? value : DEFAULT_OPTIONS[name];
  };
  const volume = (name: Volume): number => {
    const value = fields.get(name);
    return typeof value === "number" && value >= 0 && value <= 1 ? value : DEFAULT_OPTIONS[name];
  };
  const speed = fields.get("scrollSpeed");
  const isSpeed =
    typeof speed === "number" && speed >= SCROLL_SPEED_RANGE.min && speed <= SCROLL_SPEED_RANGE.max;
  const quality = fields.get("quality");
  const isQuality = typeof quality === "number" && quality in QUALITY_NAMES;
  return {
    scrollsAtEdges: flag("scrollsAtEdges"),
    scrollSpeed: isSpeed ? speed : DEFAULT_OPTIONS.scrollSpeed,
    showsAllBars: flag("showsAllBars"),
    showsHints: flag("showsHints"),
    usesGrid: flag("usesGrid"),
    quality: isQuality ? quality : DEFAULT_OPTIONS.quality,
    adaptsQuality: flag("adaptsQuality"),
    masterVolume: volume("masterVolume"),
    effectsVolume: volume("effectsVolume"),
    voicesVolume: volume("voicesVolume"),
    ambienceVolume: volume("ambienceVolume"),
    musicVolume: volume("musicVolume"),
    isMuted: flag("isMuted"),
    isMusicMuted: flag("isMusicMuted"),
  };
}

/** A player's options and keys. Whatever is stored that makes no sense gives way to the default, a value at a time. */
export class Settings {
  readonly keyNames = new KeyNames();
  readonly bindings: Pick<KeyBindings, "actionOf" | "canBind" | "keysOf">;
  /** Grows with each change. */
  revision = 0;
  private readonly keys: KeyBindings;
  private current: Options;

  constructor(private readonly store?: SettingsStore) {
    const stored = parse(store?.read());
    // Another version's are left as they are until the player changes something.
    if (stored.get("version") !== FORMAT_VERSION) stored.clear();
    this.current = optionsFrom(stored.get("options"));
    this.keys = new KeyBindings(stored.get("keys"));
    this.bindings = this.keys;
  }

  get options(): Options {
    return this.current;
  }

  /** The names of an action's keys, each once. */
  keyNamesOf(id: string): string[] {
    return [...new Set(this.keys.keysOf(id).map((chord) => this.keyNames.nameOf(chord)))];
  }

  change(changes: Partial<Options>): void {
    this.current = optionsFrom({ ...this.current, ...changes });
    this.save();
  }

  /** Gives the other actions that lose the key. */
  bind(action: ListedAction, press: Pick<KeyInput, "code" | "key" | "control">): ListedAction[] {
    const robbed = this.keys.bind(action, press);
    this.save();
    return robbed;
  }

  resetKeys(): void {
    this.keys.reset();
    this.save();
  }

  private save(): void {
    this.revision++;
    this.store?.write(
      JSON.stringify({ version: FORMAT_VERSION, options: this.current, keys: this.keys.changes }),
    );
  }
}
