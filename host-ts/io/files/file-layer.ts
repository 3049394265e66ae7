import type { ByteSource } from "../bytes/byte-source.ts";

/** One source of game files: an archive or a folder. Letter case and slash direction do not matter. */
export interface FileLayer {
  /** What messages call it. */
  readonly name: string;
  has(path: string): boolean;
  /** Undefined when absent. Throws `InputError` when present but unreadable. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** A file by slices, for one too large to hold whole. Not offered for what lives in memory. */
  slices?(path: string): Promise<ByteSource | undefined>;
}
