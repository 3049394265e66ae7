// MPQ hashes names and enciphers tables and members with one table of 1280 pseudo-random words.
// Its first four rows each serve one kind of hash, and the fifth the cipher.

const ROW_LENGTH = 0x100;
const ROW_COUNT = 5;
const SLOT_ROW = 0x000;
const CHECK_A_ROW = 0x100;
const CHECK_B_ROW = 0x200;
const KEY_ROW = 0x300;
const CIPHER_ROW = 0x400;
const SECOND_SEED = 0xeeeeeeee | 0;

const LOWER_A = 0x61;
const LOWER_Z = 0x7a;
const CASE_BIT = 0x20;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

const words = makeWords();

function makeWords(): Int32Array {
  const table = new Int32Array(ROW_LENGTH * ROW_COUNT);
  let seed = 0x00100001;
  function nextHalf(): number {
    seed = (seed * 125 + 3) % 0x2aaaab;
    return seed & 0xffff;
  }
  for (let column = 0; column < ROW_LENGTH; column++) {
    for (let row = 0; row < ROW_COUNT; row++) {
      table[row * ROW_LENGTH + column] = (nextHalf() << 16) | nextHalf();
    }
  }
  return table;
}

function hash(name: Uint8Array, row: number): number {
  let first = 0x7fed7fed;
  let second = SECOND_SEED;
  for (let index = 0; index < name.length; index++) {
    const byte = name[index];
    const letter = byte >= LOWER_A && byte <= LOWER_Z ? byte - CASE_BIT : byte;
    first = words[row + letter] ^ (first + second);
    second = (letter + first + second + (second << 5) + 3) | 0;
  }
  return first >>> 0;
}

/** All that an archive keeps of a name: where its search starts, and two words that confirm a match. */
export interface NameHash {
  readonly slot: number;
  readonly checkA: number;
  readonly checkB: number;
}

export function hashName(name: Uint8Array): NameHash {
  return { slot: hash(name, SLOT_ROW), checkA: hash(name, CHECK_A_ROW), checkB: hash(name, CHECK_B_ROW) };
}

/** A member's key comes from its name without the folders. */
export function keyOfName(name: Uint8Array): number {
  return hash(name.subarray(Math.max(name.lastIndexOf(BACKSLASH), name.lastIndexOf(SLASH)) + 1), KEY_ROW);
}

export const HASH_TABLE_KEY = keyOfName(new TextEncoder().encode("(hash table)"));
export const BLOCK_TABLE_KEY = keyOfName(new TextEncoder().encode("(block table)"));

/** Gives a deciphered copy that starts on a word boundary. A last partial word is stored in the clear. */
export function decrypt(bytes: Uint8Array, key: number): Uint8Array {
  return applyCipher(bytes, key, true);
}

export function encrypt(bytes: Uint8Array, key: number): Uint8Array {
  return applyCipher(bytes, key, false);
}

function applyCipher(bytes: Uint8Array, firstKey: number, deciphering: boolean): Uint8Array {
  const copy = new Uint8Array(bytes);
  const values = new Int32Array(copy.buffer, 0, copy.length >>> 2);
  let key = firstKey | 0;
  let seed = SECOND_SEED;
  for (let index = 0; index < values.length; index++) {
    seed = (seed + words[CIPHER_ROW + (key & 0xff)]) | 0;
    const before = values[index];
    const after = before ^ (key + seed);
    values[index] = after;
    key = ((~key << 21) + 0x11111111) | (key >>> 11);
    seed = ((deciphering ? after : before) + seed + (seed << 5) + 3) | 0;
  }
  return copy;
}
