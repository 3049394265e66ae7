import type { ByteReader } from "./byte-reader.ts";
import { InputError } from "./input-error.ts";

/**
 * For files whose records grew without a new version number. The layout that ends on the file's last byte
 * wins; where neither does, the likelier one gives the result or the error.
 */
export function readEitherLayout<Value>(
  reader: ByteReader,
  seemsLong: boolean,
  read: (isLong: boolean) => Value,
): Value {
  const start = reader.offset;
  for (const isLong of [seemsLong, !seemsLong]) {
    try {
      const value = read(isLong);
      if (reader.remaining === 0) return value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    reader.offset = start;
  }
  return read(seemsLong);
}
