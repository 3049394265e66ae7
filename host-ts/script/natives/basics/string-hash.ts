// The game's hash of a string is Bob Jenkins' 1996 "lookup2", over capitals and backslashes. Maps hold its results as literals.
import { bytesOfText } from "../../runtime/byte-strings.ts";

const GOLDEN_RATIO = 0x9e3779b9;
const BLOCK_BYTES = 12;
/** For each of three rounds: how far the three words are shifted, right, left and right. */
const SHIFTS = [
  [13, 8, 13],
  [12, 16, 5],
  [3, 10, 15],
];

function mix(words: Int32Array): void {
  for (const [first, second, third] of SHIFTS) {
    words[0] = (words[0] - words[1] - words[2]) ^ (words[2] >>> first);
    words[1] = (words[1] - words[2] - words[0]) ^ (words[0] << second);
    words[2] = (words[2] - words[0] - words[1]) ^ (words[1] >>> third);
  }
}

export function stringHash(text: string): number {
  if (text === "") return 0;
  const bytes = bytesOfText(text.replace(/[a-z/]+/g, (run) => run.toUpperCase().replaceAll("/", "\\")));
  const words = Int32Array.of(GOLDEN_RATIO, GOLDEN_RATIO, 0);
  const tailStart = bytes.length - (bytes.length % BLOCK_BYTES);
  for (const [index, byte] of bytes.entries()) {
    const place = index % BLOCK_BYTES;
    const word = place >> 2;
    // In the last block, the third word's low byte is left to the length.
    const shift = 8 * ((place & 3) + (index >= tailStart && word === 2 ? 1 : 0));
    words[word] += byte << shift;
    if (place === BLOCK_BYTES - 1) mix(words);
  }
  words[2] += bytes.length;
  mix(words);
  return words[2];
}
