// war3map.w3s: u32 version (1 to 3), then counted sounds. Only the editor reads it; the script repeats it.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readReal, readVersion } from "./fields.ts";

/** The float that the editor stores for a setting left at the sound's default. */
export const UNSET_REAL = 2 ** 32;
/** Inner and outer angle, outer volume, and a direction. The editor has no controls for them. */
const CONE_BYTES = 24;

/** A setting left at its default is -1, or undefined for a float. */
export interface MapSound {
  /** The script's variable. */
  name: string;
  path: string;
  /** The reverb preset. */
  environment: string;
  /** 1 looping, 2 positional, 4 stops out of range, 8 music, 16 imported. */
  flags: number;
  fadeIn: number;
  fadeOut: number;
  volume: number;
  pitch: number | undefined;
  pitchVariance: number | undefined;
  priority: number;
  channel: number;
  minDistance: number | undefined;
  maxDistance: number | undefined;
  cutoffDistance: number | undefined;
  /** Its row in the game's sound tables; empty before version 2 and for imported sounds. */
  label: string;
}

export function readSounds(reader: ByteReader): MapSound[] {
  const version = readVersion(reader, 1, 3);
  const setting = () => {
    const value = readReal(reader);
    return value === UNSET_REAL ? undefined : value;
  };
  return reader.list("sounds", 71, () => ({
    name: reader.string(),
    path: reader.string(),
    environment: reader.string(),
    flags: reader.u32(),
    fadeIn: reader.i32(),
    fadeOut: reader.i32(),
    volume: reader.i32(),
    pitch: setting(),
    pitchVariance: setting(),
    priority: reader.i32(),
    channel: reader.i32(),
    minDistance: setting(),
    maxDistance: setting(),
    cutoffDistance: setting(),
    label: readRestForLabel(reader, version),
  }));
}

/** Version 2 adds the name again, a label, the path again, then subtitles and lip movement, which we skip. */
function readRestForLabel(reader: ByteReader, version: number): string {
  reader.skip(CONE_BYTES);
  if (version < 2) return "";
  reader.string();
  const label = reader.string();
  reader.string();
  // The spoken text and the speaker: each a string id and a comment.
  for (let part = 0; part < 2; part++) {
    reader.skip(4);
    reader.string();
  }
  // The speaker's unit type, then the facial animation's label, group and file.
  reader.skip(4);
  for (let part = 0; part < 3; part++) reader.string();
  reader.string();
  if (version >= 3) reader.skip(4);
  return label;
}
