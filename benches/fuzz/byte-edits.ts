import type { Random } from "./random.ts";

/** Changes `bytes` in place or returns new ones. `donor` is another valid file of the same format. */
export type Edit = (bytes: Buffer, random: Random, donor: Buffer) => Buffer;

const EDGE_BYTES = 256;
const LONGEST_SPLICE = 512;
const SIZE_FIELD_TRIES = 64;
const FLOAT_NAN = 0x7fc00000;
const FLOAT_INFINITY = 0x7f800000;
const EXTREME_WORDS = [
  ...[0, 1, 2, 0xff, 0x100, 0x1000, 0xffff, 0x10000, 0xffffff, 0x4000000, 0x10000000, 0x40000000],
  ...[0x7fffffff, 0x80000000, 0xfffffff8, 0xfffffffc, 0xfffffffe, 0xffffffff, FLOAT_NAN, FLOAT_INFINITY],
];
const EXTREME_HALF_WORDS = [0, 1, 0xff, 0x100, 0x1000, 0x7fff, 0x8000, 0xff00, 0xffff];

/** Headers and tables sit at the two ends of most files, so the ends are hit more often. */
function pickOffset(bytes: Buffer, random: Random, width = 1): number {
  const places = Math.max(bytes.length - width + 1, 0);
  const edge = Math.min(places, EDGE_BYTES);
  if (random.oneIn(3)) return random.below(edge);
  if (random.oneIn(6)) return places - edge + random.below(edge);
  return random.below(places);
}

function writeWord(bytes: Buffer, offset: number, value: number): Buffer {
  if (offset + 4 <= bytes.length) bytes.writeUInt32LE(value >>> 0, offset);
  return bytes;
}

function pickSpan(bytes: Buffer, random: Random): [start: number, end: number] {
  const start = pickOffset(bytes, random);
  const longest = random.oneIn(2) ? 8 : LONGEST_SPLICE;
  return [start, Math.min(start + 1 + random.below(longest), bytes.length)];
}

const truncate: Edit = (bytes, random) => bytes.subarray(0, pickOffset(bytes, random));

const flipBit: Edit = (bytes, random) => {
  bytes[pickOffset(bytes, random)] ^= 1 << random.below(8);
  return bytes;
};

const replaceByte: Edit = (bytes, random) => {
  bytes[pickOffset(bytes, random)] = random.below(256);
  return bytes;
};

const writeExtremeWord: Edit = (bytes, random) => {
  const offset = pickOffset(bytes, random, 4);
  return writeWord(bytes, random.oneIn(3) ? offset : offset & ~3, random.pick(EXTREME_WORDS));
};

const writeExtremeHalfWord: Edit = (bytes, random) => {
  if (bytes.length >= 2) bytes.writeUInt16LE(random.pick(EXTREME_HALF_WORDS), pickOffset(bytes, random, 2));
  return bytes;
};

/** A word between 1 and the file's length is probably a count, a size, an offset or an index. */
const changeSizeField: Edit = (bytes, random) => {
  for (let tries = 0; tries < SIZE_FIELD_TRIES && bytes.length >= 4; tries++) {
    const offset = pickOffset(bytes, random, 4);
    const value = bytes.readUInt32LE(offset);
    if (value === 0 || value > bytes.length) continue;
    const nearby = [value - 1, value + 1, value - 4, value + 4, value * 2, -value, bytes.length];
    return writeWord(bytes, offset, random.pick(random.oneIn(2) ? nearby : EXTREME_WORDS));
  }
  return bytes;
};

const fillSpan: Edit = (bytes, random) => bytes.fill(random.pick([0, 0xff]), ...pickSpan(bytes, random));

const deleteSpan: Edit = (bytes, random) => {
  const [start, end] = pickSpan(bytes, random);
  return Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]);
};

const insertSpan: Edit = (bytes, random, donor) => {
  const at = pickOffset(bytes, random);
  return Buffer.concat([
    bytes.subarray(0, at),
    donor.subarray(...pickSpan(donor, random)),
    bytes.subarray(at),
  ]);
};

const overwriteSpan: Edit = (bytes, random, donor) => {
  donor.copy(bytes, pickOffset(bytes, random), ...pickSpan(donor, random));
  return bytes;
};

const swapTail: Edit = (bytes, random, donor) =>
  Buffer.concat([bytes.subarray(0, pickOffset(bytes, random)), donor.subarray(pickOffset(donor, random))]);

// Edits that keep the length come more often: they get past the outer size checks and reach deeper code.
const KEEPING_LENGTH = [flipBit, replaceByte, writeExtremeWord, changeSizeField];

export const BYTE_EDITS: readonly Edit[] = [
  ...KEEPING_LENGTH,
  ...KEEPING_LENGTH,
  ...[changeSizeField, writeExtremeHalfWord, fillSpan, overwriteSpan],
  ...[truncate, deleteSpan, insertSpan, swapTail],
];
