// The tables under UI\SoundInfo, which give each label its files and how they are played.
import type { FileSystem } from "../files/file-system.ts";
import { toList, toNumber, toText } from "../objects/cell-values.ts";
import { BASE_DATA_SET } from "../objects/data-set.ts";
import type { KeyedTable } from "../objects/keyed-table.ts";
import { TableFiles } from "../objects/table-files.ts";
import { locateSoundFile } from "./sound-files.ts";

const SOUND_TABLES = [
  "UISounds",
  "UnitAckSounds",
  "UnitCombatSounds",
  "AbilitySounds",
  "AnimSounds",
  "AmbienceSounds",
  "DialogSounds",
] as const;
const EVENT_TABLE = "AnimLookups";
export const FULL_VOLUME = 127;
/** Ours: the row stands in for a sound that the game's own models carry as an event. */
export const STAND_IN_FLAG = "STANDIN";

export function soundTablePath(table: string): string {
  return `UI\\SoundInfo\\${table}.slk`;
}

export interface SoundRow {
  /** One is picked each time. */
  readonly files: readonly string[];
  /** From 0 to 1. */
  readonly volume: number;
  readonly pitch: number;
  /** The pitch strays by up to this much either way. */
  readonly pitchVariance: number;
  readonly priority: number;
  /** It is at full volume within the first distance from the listener, and silent beyond the second. */
  readonly fullDistance: number;
  readonly cutoffDistance: number;
}

/** For a bare file, and for what a row leaves out. */
export const USUAL_ROW: SoundRow = {
  files: [],
  volume: 1,
  pitch: 1,
  pitchVariance: 0,
  priority: 0,
  fullDistance: 600,
  cutoffDistance: 3000,
};

interface Place {
  readonly table: KeyedTable;
  readonly id: string;
}

function describeRow({ table, id }: Place): SoundRow {
  const text = (column: string) => toText(table.cell(id, column)).trim();
  const positive = (column: string, usual: number) => Math.max(toNumber(text(column)), 0) || usual;
  const folder = text("directorybase").replace(/(?<=[^\\/])$/, "\\");
  // A negative volume means the usual one.
  const volume = text("volume") === "" ? -1 : toNumber(text("volume"));
  return {
    files: toList(text("filenames")).map((name) => folder + name),
    volume: volume < 0 ? USUAL_ROW.volume : Math.min(volume / FULL_VOLUME, 1),
    pitch: positive("pitch", USUAL_ROW.pitch),
    pitchVariance: /RANDOMPITCH/i.test(text("flags")) ? positive("pitchvariance", 0) : 0,
    priority: positive("priority", USUAL_ROW.priority),
    fullDistance: positive("mindistance", USUAL_ROW.fullDistance),
    cutoffDistance: positive("distancecutoff", USUAL_ROW.cutoffDistance),
  };
}

/** Every label of every layer, without regard to case. A label that a higher layer lacks falls back to a lower one's. */
export class SoundTables {
  private readonly places = new Map<string, Place>();
  private readonly eventLabels = new Map<string, string>();
  /** An install is mounted, so models bring their own sounds. */
  private hasModelSounds = false;

  private constructor(private readonly files: FileSystem) {}

  static async load(files: FileSystem): Promise<SoundTables> {
    const reader = new TableFiles(files.layers, BASE_DATA_SET, files.warn);
    const [labels, events] = await Promise.all([
      reader.tables(SOUND_TABLES.map(soundTablePath)),
      reader.tables([soundTablePath(EVENT_TABLE)]),
    ]);
    const tables = new SoundTables(files);
    for (const { content } of labels.toReversed()) tables.addLabels(content);
    for (const { content } of events.toReversed()) tables.addEvents(content);
    tables.hasModelSounds = files.layers
      .slice(1)
      .some((layer) => layer.has(soundTablePath("AnimSounds")) && !layer.has("war3map.w3i"));
    return tables;
  }

  row(label: string): SoundRow | undefined {
    const place = this.places.get(label.trim().toLowerCase());
    if (!place) return undefined;
    const isNeedless = this.hasModelSounds && place.table.cell(place.id, "flags")?.includes(STAND_IN_FLAG);
    return isNeedless ? USUAL_ROW : describeRow(place);
  }

  hasFile(name: string): boolean {
    return locateSoundFile(this.files, name) !== undefined;
  }

  /** By the last four letters of a model's event object, such as `SNDxDPES`. */
  labelOfEvent(code: string): string | undefined {
    return this.eventLabels.get(code.toUpperCase());
  }

  private addLabels(table: KeyedTable): void {
    for (const id of table.ids) {
      this.places.set(id.toLowerCase(), { table, id });
      // Reforged has no table of events, and gives each row its code.
      const code = toText(table.cell(id, "animationeventcode"));
      if (code) this.eventLabels.set(code.toUpperCase(), id);
    }
  }

  private addEvents(table: KeyedTable): void {
    for (const code of table.ids)
      this.eventLabels.set(code.toUpperCase(), toText(table.cell(code, "soundlabel")));
  }
}
