import type { Warn } from "../../io/bytes/input-error.ts";
import { type SoundRow, type SoundTables, USUAL_ROW } from "../../io/sound/sound-tables.ts";
import type { Skin } from "../frames/skin.ts";
import type { Role } from "./roles.ts";

/** In the pack. It plays in the place of a sound that is missing or broken. */
export const PLACEHOLDER_FILE = "Warflow\\Sounds\\Placeholder.wav";
const PLACEHOLDER_LABEL = "Placeholder";

/** A sound in a role, with the mixer's notes on it. Whoever hears game events finds its cues once and keeps them. */
export class Cue {
  /** Of the best offer since the last update; the lowest wins. */
  score = Infinity;
  x = 0;
  y = 0;
  delaySeconds = 0;
  nextStart = -Infinity;
  lastFile = -1;

  constructor(
    readonly label: string,
    readonly row: SoundRow,
    readonly role: Role,
  ) {}
}

/** Finds sounds as the game does: by label, by a key of the skin that names a label, or by path. */
export class Cues {
  private readonly byRole = new Map<Role, Map<string, Cue | undefined>>();
  private readonly reported = new Set<string>();

  constructor(
    readonly tables: SoundTables,
    readonly skin: Skin,
    private readonly warn: Warn,
  ) {}

  /** The first of the labels that has a row. For labels that are put together, and need not exist. */
  find(role: Role, ...labels: readonly (string | undefined)[]): Cue | undefined {
    for (const label of labels) {
      const cue = label ? this.remembered(role, label, () => this.tables.row(label)) : undefined;
      if (cue) return cue;
    }
    return undefined;
  }

  /** For a label that data or a script gives. One with no row is reported once, and `standIn` or the placeholder plays. */
  named(role: Role, label: string, standIn?: string): Cue | undefined {
    const cue = this.find(role, label);
    if (cue || !label) return cue;
    this.reportMissing(label);
    return this.find(role, standIn, PLACEHOLDER_LABEL);
  }

  ofSkinKey(role: Role, key: string): Cue | undefined {
    return this.named(role, this.skin(key) ?? "");
  }

  ofFile(role: Role, path: string): Cue | undefined {
    return this.remembered(role, path, () => ({ ...USUAL_ROW, files: [path] }));
  }

  reportMissing(label: string): void {
    this.warnOnce(`sound ${label}: no table under UI\\SoundInfo has it`);
  }

  warnOnce(message: string): void {
    if (!this.reported.has(message.toLowerCase())) this.warn(message);
    this.reported.add(message.toLowerCase());
  }

  private remembered(role: Role, label: string, rowOf: () => SoundRow | undefined): Cue | undefined {
    const cues = this.byRole.get(role) ?? new Map<string, Cue | undefined>();
    this.byRole.set(role, cues);
    const key = label.toLowerCase();
    if (!cues.has(key)) {
      const row = rowOf();
      cues.set(key, row && new Cue(label, row, role));
    }
    return cues.get(key);
  }
}
