// PKWARE Data Compression Library ("implode"). Bits are read from the low end of each byte.
// Byte 0: 1 when literals are coded, 0 when they are plain. Byte 1: how many low bits a distance has, 4 to 6.
// Then tokens: bit 0 and a literal, or bit 1, a length and a distance. Length 519 ends the stream.
import { CODE_LENGTH_MASK, distanceCodes, lengthCodes, literalCodes, SYMBOL_SHIFT } from "./pkware-codes.ts";
import { CorruptStream, repeatOutput } from "./stream.ts";

const HEADER_BITS = 16;
const LENGTH_BASES = Uint16Array.of(3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264);
const LENGTH_EXTRA_BITS = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8);
const END_LENGTH = 519;
/** A repeat of two bytes reaches less far back, so its distance has only two low bits. */
const PAIR_LENGTH = 2;
const PAIR_DISTANCE_BITS = 2;

export function explode(input: Uint8Array, output: Uint8Array): number {
  const [literalMode, distanceBits] = input;
  if (!(literalMode <= 1 && distanceBits >= 4 && distanceBits <= 6)) {
    throw new CorruptStream("bad PKWARE header");
  }
  const bitCount = input.length * 8;
  let position = HEADER_BITS;
  let written = 0;
  while (written < output.length) {
    let bits = peek(input, position);
    const isRepeat = bits & 1;
    bits >>= 1;
    position++;
    if (isRepeat) {
      const lengthCode = lengthCodes[bits & (lengthCodes.length - 1)];
      const codeBits = lengthCode & CODE_LENGTH_MASK;
      const extraBits = LENGTH_EXTRA_BITS[lengthCode >> SYMBOL_SHIFT];
      const length = LENGTH_BASES[lengthCode >> SYMBOL_SHIFT] + ((bits >> codeBits) & ((1 << extraBits) - 1));
      if (length === END_LENGTH) break;
      position += codeBits + extraBits;

      bits = peek(input, position);
      const distanceCode = distanceCodes[bits & (distanceCodes.length - 1)];
      const highBits = distanceCode & CODE_LENGTH_MASK;
      const lowBits = length === PAIR_LENGTH ? PAIR_DISTANCE_BITS : distanceBits;
      const distance =
        ((distanceCode >> SYMBOL_SHIFT) << lowBits) + ((bits >> highBits) & ((1 << lowBits) - 1)) + 1;
      position += highBits + lowBits;
      if (distance > written) throw new CorruptStream("PKWARE data repeats bytes from before its start");
      written = repeatOutput(output, written, distance, length);
    } else if (literalMode) {
      const code = literalCodes[bits & (literalCodes.length - 1)];
      position += code & CODE_LENGTH_MASK;
      output[written++] = code >> SYMBOL_SHIFT;
    } else {
      position += 8;
      output[written++] = bits;
    }
    if (position > bitCount) throw new CorruptStream("PKWARE data is cut short");
  }
  return written;
}

/** At least 17 bits from a bit position, with zeros past the end. */
function peek(input: Uint8Array, position: number): number {
  const at = position >>> 3;
  const three =
    at + 2 < input.length
      ? input[at] | (input[at + 1] << 8) | (input[at + 2] << 16)
      : (input[at] ?? 0) | ((input[at + 1] ?? 0) << 8);
  return three >> (position & 7);
}
