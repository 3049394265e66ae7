// bzip2: "BZh" and a digit for the block size, then blocks. Bits are read from the high end of each byte.
// A block is undone in four steps: Huffman codes, move-to-front with runs, Burrows-Wheeler, and short runs.
import { CorruptStream } from "./stream.ts";

/** "BZh" */
const MAGIC = 0x425a68;
const DIGIT_ZERO = 0x30;
const BLOCK_BYTES_PER_LEVEL = 100_000;
/** The first halves of the 48-bit marks before a block and at the end. */
const BLOCK_MARK = 0x314159;
const END_MARK = 0x177245;
const SYMBOLS_PER_SELECTOR = 50;
const LONGEST_CODE = 20;
/** Symbols 0 and 1 are the digits of a run's length. */
const LAST_RUN_SYMBOL = 1;
/** After this many equal bytes comes a count of further ones. */
const SHORT_RUN = 4;
const CRC_POLYNOMIAL = 0x04c11db7;

const crcTable = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ CRC_POLYNOMIAL : crc << 1;
  return crc;
});

class Bits {
  private at = 0;
  private buffer = 0;
  private buffered = 0;

  constructor(private readonly input: Uint8Array) {}

  /** At most 24. */
  take(count: number): number {
    while (this.buffered < count) {
      if (this.at === this.input.length) throw new CorruptStream("bzip2 data is cut short");
      this.buffer = (this.buffer << 8) | this.input[this.at++];
      this.buffered += 8;
    }
    this.buffered -= count;
    return (this.buffer >>> this.buffered) & ((1 << count) - 1);
  }
}

/** A canonical code: how many codes have each length, and the symbols in the order of their codes. */
interface Code {
  readonly counts: Uint16Array;
  readonly symbols: Uint16Array;
}

function corrupt(what: string): CorruptStream {
  return new CorruptStream(`bzip2 data has a bad ${what}`);
}

export function decodeBzip2(input: Uint8Array, output: Uint8Array): number {
  const bits = new Bits(input);
  const magic = bits.take(24);
  const level = bits.take(8) - DIGIT_ZERO;
  if (magic !== MAGIC || level < 1 || level > 9) throw corrupt("header");
  // Short runs can make a block a quarter longer than what it unpacks to, and no more.
  const block = new Uint8Array(Math.min(level * BLOCK_BYTES_PER_LEVEL, Math.ceil(output.length * 1.25)));
  let written = 0;
  for (let mark = bits.take(24); mark !== END_MARK; mark = bits.take(24)) {
    if (mark !== BLOCK_MARK) throw corrupt("block mark");
    bits.take(24);
    const crc = (bits.take(16) << 16) | bits.take(16);
    if (bits.take(1)) throw new CorruptStream("bzip2 data is in the obsolete randomised form");
    const origin = bits.take(24);
    const end = writeBlock(readBlock(bits, block), origin, output, written);
    if (crcOf(output.subarray(written, end)) !== crc) throw corrupt("checksum");
    written = end;
  }
  return written;
}

function readBlock(bits: Bits, block: Uint8Array): Uint8Array {
  const recent = readUsedBytes(bits);
  const endSymbol = recent.length + 1;
  const codeCount = bits.take(3);
  const selectors = readSelectors(bits, codeCount);
  const codes = Array.from({ length: codeCount }, () => readCode(bits, endSymbol + 1));
  let length = 0;
  let runUnit = 1;
  for (const selector of selectors) {
    for (let count = 0; count < SYMBOLS_PER_SELECTOR; count++) {
      const symbol = readSymbol(bits, codes[selector]);
      if (symbol === endSymbol) return block.subarray(0, length);
      const isRun = symbol <= LAST_RUN_SYMBOL;
      const end = length + (isRun ? runUnit * (symbol + 1) : 1);
      if (end > block.length) throw new CorruptStream("bzip2 data is longer than declared");
      const byte = isRun ? recent[0] : moveToFront(recent, symbol - 1);
      while (length < end) block[length++] = byte;
      runUnit = isRun ? runUnit * 2 : 1;
    }
  }
  throw corrupt("block end");
}

function readUsedBytes(bits: Bits): Uint8Array {
  const used: number[] = [];
  const usedRows = bits.take(16);
  for (let row = 0; row < 16; row++) {
    const columns = usedRows & (0x8000 >> row) ? bits.take(16) : 0;
    for (let column = 0; column < 16; column++) {
      if (columns & (0x8000 >> column)) used.push(row * 16 + column);
    }
  }
  if (used.length === 0) throw corrupt("alphabet");
  return Uint8Array.from(used);
}

/** Which code each group of symbols uses. */
function readSelectors(bits: Bits, codeCount: number): Uint8Array {
  const recent = Uint8Array.from({ length: codeCount }, (_, index) => index);
  return new Uint8Array(bits.take(15)).map(() => {
    let place = 0;
    while (bits.take(1)) place++;
    if (place >= codeCount) throw corrupt("selector");
    return moveToFront(recent, place);
  });
}

function readCode(bits: Bits, symbolCount: number): Code {
  const lengths = new Uint8Array(symbolCount);
  const counts = new Uint16Array(LONGEST_CODE + 1);
  let length = bits.take(5);
  for (let symbol = 0; symbol < symbolCount; symbol++) {
    while (bits.take(1)) length += bits.take(1) ? -1 : 1;
    if (length < 1 || length > LONGEST_CODE) throw corrupt("code length");
    lengths[symbol] = length;
    counts[length]++;
  }
  const nextPlaces = new Uint16Array(LONGEST_CODE + 1);
  for (let shorter = 1; shorter < LONGEST_CODE; shorter++) {
    nextPlaces[shorter + 1] = nextPlaces[shorter] + counts[shorter];
  }
  const symbols = new Uint16Array(symbolCount);
  for (let symbol = 0; symbol < symbolCount; symbol++) symbols[nextPlaces[lengths[symbol]]++] = symbol;
  return { counts, symbols };
}

function readSymbol(bits: Bits, { counts, symbols }: Code): number {
  let placeInLength = 0;
  let shorterCodes = 0;
  for (let length = 1; length <= LONGEST_CODE; length++) {
    placeInLength = placeInLength * 2 + bits.take(1);
    if (placeInLength < counts[length]) return symbols[shorterCodes + placeInLength];
    placeInLength -= counts[length];
    shorterCodes += counts[length];
  }
  throw corrupt("code");
}

function moveToFront(list: Uint8Array, place: number): number {
  const value = list[place];
  for (let to = place; to > 0; to--) list[to] = list[to - 1];
  list[0] = value;
  return value;
}

/** Undoes the Burrows-Wheeler sort and the short runs, and gives the end of what it wrote. */
function writeBlock(block: Uint8Array, origin: number, output: Uint8Array, start: number): number {
  if (origin >= block.length) throw corrupt("origin");
  const successors = successorsOf(block);
  let written = start;
  let place = origin;
  let previous = 0;
  let equalCount = 0;
  for (let step = 0; step < block.length; step++) {
    place = successors[place];
    const byte = block[place];
    const isCount = equalCount === SHORT_RUN;
    const end = written + (isCount ? byte : 1);
    if (end > output.length) throw new CorruptStream("bzip2 data is longer than declared");
    if (isCount) {
      equalCount = 0;
    } else {
      equalCount = byte === previous ? equalCount + 1 : 1;
      previous = byte;
    }
    while (written < end) output[written++] = previous;
  }
  return written;
}

function successorsOf(block: Uint8Array): Uint32Array {
  const nextPlaces = new Uint32Array(257);
  for (let at = 0; at < block.length; at++) nextPlaces[block[at] + 1]++;
  for (let byte = 1; byte < 256; byte++) nextPlaces[byte] += nextPlaces[byte - 1];
  const successors = new Uint32Array(block.length);
  for (let at = 0; at < block.length; at++) successors[nextPlaces[block[at]]++] = at;
  return successors;
}

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc << 8) ^ crcTable[(crc >>> 24) ^ bytes[at]];
  return ~crc;
}
