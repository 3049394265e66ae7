import { InputError } from "./input-error.ts";

/** Something read by slices, so that a large archive is never held whole. */
export interface ByteSource {
  /** What error messages call it. */
  readonly name: string;
  readonly size: number;
  /** Gives fewer bytes than asked for only at the end of the source. Callers must not write to them. */
  read(offset: number, length: number): Promise<Uint8Array>;
}

export function memorySource(name: string, bytes: Uint8Array): ByteSource {
  return {
    name,
    size: bytes.length,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
  };
}

/** A dropped or picked `File`, or any other `Blob`. */
export function blobSource(name: string, blob: Blob): ByteSource {
  return {
    name,
    size: blob.size,
    async read(offset, length) {
      try {
        return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        throw new InputError(name, "it has been changed or moved since it was opened; open it again");
      }
    },
  };
}
