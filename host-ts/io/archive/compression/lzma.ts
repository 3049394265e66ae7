// LZMA as MPQ wraps it: a filter byte (0), a byte that packs three context sizes, u32 dictionary size,
// u64 unpacked size, then the range-coded stream. The output itself serves as the dictionary.
import { CorruptStream, repeatOutput } from "./stream.ts";

const HEADER_BYTES = 14;
const PROBABILITY_BITS = 11;
const CERTAIN = 1 << PROBABILITY_BITS;
const ADAPTATION_SHIFT = 5;
const SMALLEST_RANGE = 1 << 24;

/** A state sums up the last few tokens. In the first seven, the last was a literal. */
const STATE_COUNT = 12;
const LITERAL_STATES = 7;
const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
/** Each has the next state after a literal, and after anything else. */
const STATE_AFTER_MATCH = [7, 10];
const STATE_AFTER_REPEAT = [8, 11];
const STATE_AFTER_ONE_BYTE = [9, 11];

const MOST_POSITION_STATES = 16;
const LITERAL_MODEL_SIZE = 0x300;
const SHORTEST_MATCH = 2;
const SLOT_BITS = 6;
const FIRST_SLOT_WITH_EXTRA_BITS = 4;
const FIRST_SLOT_WITH_PLAIN_BITS = 14;
const ALIGN_BITS = 4;

function model(size: number): Uint16Array {
  return new Uint16Array(size).fill(CERTAIN / 2);
}

class RangeDecoder {
  private at = HEADER_BYTES + 1;
  private range = 0xffffffff;
  private code = 0;

  constructor(private readonly input: Uint8Array) {
    for (let count = 0; count < 4; count++) this.shiftIn();
  }

  bit(probabilities: Uint16Array, index: number): number {
    this.normalize();
    const probability = probabilities[index];
    const bound = (this.range >>> PROBABILITY_BITS) * probability;
    if (this.code < bound) {
      this.range = bound;
      probabilities[index] += (CERTAIN - probability) >> ADAPTATION_SHIFT;
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    probabilities[index] -= probability >> ADAPTATION_SHIFT;
    return 1;
  }

  /** A number, highest bit first, each bit in the context of those before it. */
  tree(probabilities: Uint16Array, base: number, bitCount: number): number {
    let node = 1;
    for (let count = 0; count < bitCount; count++) node = node * 2 + this.bit(probabilities, base + node);
    return node - (1 << bitCount);
  }

  reversedTree(probabilities: Uint16Array, base: number, bitCount: number): number {
    const forwards = this.tree(probabilities, base, bitCount);
    let value = 0;
    for (let bit = 0; bit < bitCount; bit++) value = value * 2 + ((forwards >> bit) & 1);
    return value;
  }

  plainBits(bitCount: number): number {
    let value = 0;
    for (let count = 0; count < bitCount; count++) {
      this.normalize();
      this.range >>>= 1;
      const bit = Number(this.code >= this.range);
      this.code -= bit * this.range;
      value = value * 2 + bit;
    }
    return value;
  }

  private normalize(): void {
    if (this.range >= SMALLEST_RANGE) return;
    this.range *= 256;
    this.shiftIn();
  }

  private shiftIn(): void {
    if (this.at >= this.input.length) throw new CorruptStream("LZMA data is cut short");
    this.code = ((this.code << 8) | this.input[this.at++]) >>> 0;
  }
}

/** Gives a length beyond the shortest: 8 short ones, 8 middling ones or 256 long ones. */
class LengthModel {
  private readonly choices = model(2);
  private readonly short = model(MOST_POSITION_STATES * 8);
  private readonly middling = model(MOST_POSITION_STATES * 8);
  private readonly long = model(256);

  read(coder: RangeDecoder, positionState: number): number {
    if (!coder.bit(this.choices, 0)) return coder.tree(this.short, positionState * 8, 3);
    if (!coder.bit(this.choices, 1)) return 8 + coder.tree(this.middling, positionState * 8, 3);
    return 16 + coder.tree(this.long, 0, 8);
  }
}

class DistanceModel {
  private readonly slots = model(4 << SLOT_BITS);
  private readonly extras = model(128);
  private readonly aligned = model(1 << ALIGN_BITS);

  /** Gives the distance less one. */
  read(coder: RangeDecoder, extraLength: number): number {
    const slot = coder.tree(this.slots, Math.min(extraLength, 3) << SLOT_BITS, SLOT_BITS);
    if (slot < FIRST_SLOT_WITH_EXTRA_BITS) return slot;
    const bitCount = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) * 2 ** bitCount;
    if (slot < FIRST_SLOT_WITH_PLAIN_BITS)
      return base + coder.reversedTree(this.extras, base - slot, bitCount);
    const high = coder.plainBits(bitCount - ALIGN_BITS) << ALIGN_BITS;
    return base + high + coder.reversedTree(this.aligned, 0, ALIGN_BITS);
  }
}

/** Just after a match, `expected` is the byte that would have continued it, and guides the bits while they agree. */
function readLiteral(coder: RangeDecoder, literals: Uint16Array, base: number, expected?: number): number {
  let node = 1;
  let agrees = expected !== undefined;
  for (let shift = 7; shift >= 0; shift--) {
    const expectedBit = ((expected ?? 0) >> shift) & 1;
    const bit = coder.bit(literals, base + node + (agrees ? (1 + expectedBit) << 8 : 0));
    agrees &&= bit === expectedBit;
    node = node * 2 + bit;
  }
  return node & 0xff;
}

export function decodeLzma(input: Uint8Array, output: Uint8Array): number {
  // Debian's build of StormLib leaves the filter byte out, and pads the header to the same length.
  const sizes = input[0] === 0 ? input[1] : input[0];
  const contextBits = sizes % 9;
  const literalPositionBits = Math.floor(sizes / 9) % 5;
  const positionBits = Math.floor(sizes / 45);
  // The sum's bound is the later LZMA2's. Without it, each small sector could ask for a 6 MB model.
  if (!(positionBits <= 4 && contextBits + literalPositionBits <= 4)) {
    throw new CorruptStream("bad LZMA header");
  }
  const coder = new RangeDecoder(input);
  const literals = model(LITERAL_MODEL_SIZE << (contextBits + literalPositionBits));
  const isMatch = model(STATE_COUNT * MOST_POSITION_STATES);
  const isLongRepeat = model(STATE_COUNT * MOST_POSITION_STATES);
  const isRepeat = model(STATE_COUNT);
  const isOlder = [model(STATE_COUNT), model(STATE_COUNT), model(STATE_COUNT)];
  const matchLengths = new LengthModel();
  const repeatLengths = new LengthModel();
  const distances = new DistanceModel();
  const recent = [1, 1, 1, 1];
  let state = 0;
  let written = 0;

  while (written < output.length) {
    const positionState = written & ((1 << positionBits) - 1);
    const context = state * MOST_POSITION_STATES + positionState;
    const afterMatch = Number(state >= LITERAL_STATES);
    if (!coder.bit(isMatch, context)) {
      const previous = written > 0 ? output[written - 1] : 0;
      const position = written & ((1 << literalPositionBits) - 1);
      const base = ((position << contextBits) + (previous >> (8 - contextBits))) * LITERAL_MODEL_SIZE;
      output[written] = readLiteral(
        coder,
        literals,
        base,
        afterMatch ? output[written - recent[0]] : undefined,
      );
      written++;
      state = STATE_AFTER_LITERAL[state];
      continue;
    }

    let length = 1;
    if (coder.bit(isRepeat, state)) {
      let age = 0;
      while (age < isOlder.length && coder.bit(isOlder[age], state)) age++;
      recent.unshift(...recent.splice(age, 1));
      const isOneByte = age === 0 && !coder.bit(isLongRepeat, context);
      if (!isOneByte) length = SHORTEST_MATCH + repeatLengths.read(coder, positionState);
      state = (isOneByte ? STATE_AFTER_ONE_BYTE : STATE_AFTER_REPEAT)[afterMatch];
    } else {
      length = SHORTEST_MATCH + matchLengths.read(coder, positionState);
      recent.pop();
      recent.unshift(distances.read(coder, length - SHORTEST_MATCH) + 1);
      state = STATE_AFTER_MATCH[afterMatch];
    }
    if (recent[0] > written) throw new CorruptStream("LZMA data repeats bytes from before its start");
    written = repeatOutput(output, written, recent[0], length);
  }
  return written;
}
