// Small values that several map files share.
import type { ByteReader } from "../bytes/byte-reader.ts";

export type Vector3 = [x: number, y: number, z: number];

/** Each channel 0 to 255. */
export type Color = [red: number, green: number, blue: number, alpha: number];

/** An item or unit type and its chance in percent. An empty id is a chance of nothing. */
export interface WeightedType {
  typeId: string;
  chance: number;
}

/** What files store where an id is absent. */
export const NO_ID = "\0\0\0\0";

/** An object id; empty where the file stores none. */
export function readId(reader: ByteReader): string {
  const id = reader.tag();
  return id === NO_ID ? "" : id;
}

/** A float that is safe to compute with: one NaN in a position would spread through the simulation. */
export function readReal(reader: ByteReader): number {
  const value = reader.f32();
  return Number.isFinite(value) ? value : 0;
}

export function readVector(reader: ByteReader): Vector3 {
  return [readReal(reader), readReal(reader), readReal(reader)];
}

/** Map files store blue first. */
export function readColor(reader: ByteReader): Color {
  const [blue, green, red, alpha] = reader.view(4);
  return [red, green, blue, alpha];
}

export function readVersion(reader: ByteReader, lowest: number, highest: number): number {
  const version = reader.u32();
  if (version >= lowest && version <= highest) return version;
  reader.offset -= 4;
  const known = lowest === highest ? `${lowest}` : `${lowest} to ${highest}`;
  throw reader.error(`unsupported version ${version} (Warflow reads ${known})`);
}
