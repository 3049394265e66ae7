import type { Edit } from "./byte-edits.ts";
import type { Random } from "./random.ts";

type TextEdit = (text: string, random: Random, donor: string) => string;

const NUMBER = /-?\d+(?:\.\d+)?/g;
const WORD = /[A-Za-z_]\w*/g;
const PUNCTUATION = /[^\w\s]/g;
const LINE = /[^\n]*\n/g;
const EXTREME_NUMBERS = [
  ...["", "0", "1", "-1", "0.5", "255", "256", "65535", "65536", "1000000", "100000000", "2147483647"],
  ...[
    "-2147483648",
    "4294967294",
    "4294967296",
    "99999999999999999999",
    "1e39",
    "1e999",
    "NaN",
    "-",
    "1.#INF",
  ],
];
// The first few are properties of every JavaScript object, which a table keyed by a file's words can trip on.
const ODD_WORDS = ["__proto__", "constructor", "toString", "length", "", "\0", "\xff\xfe", "A".repeat(5000)];
const MARKS = [...'{}[]",;:=/\\\r\n', "//", "", "{".repeat(20_000), '"'.repeat(999)];
const LINE_REPEATS = [2, 2, 3, 300];

function pickMatch(text: string, pattern: RegExp, random: Random): string {
  return random.pick(text.match(pattern) ?? [""]);
}

function replaceOne(text: string, pattern: RegExp, random: Random, replace: (old: string) => string): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: old } = random.pick(matches);
  return text.slice(0, index) + replace(old) + text.slice(index + old.length);
}

const EDITS: readonly TextEdit[] = [
  (text, random) => replaceOne(text, NUMBER, random, () => random.pick(EXTREME_NUMBERS)),
  (text, random) => replaceOne(text, NUMBER, random, () => random.pick(EXTREME_NUMBERS)),
  (text, random) => replaceOne(text, NUMBER, random, (old) => `${Number(old) + random.pick([-1, 1])}`),
  (text, random) => replaceOne(text, WORD, random, () => random.pick(ODD_WORDS)),
  (text, random, donor) => replaceOne(text, WORD, random, () => pickMatch(donor, WORD, random)),
  (text, random) => replaceOne(text, PUNCTUATION, random, () => random.pick(MARKS)),
  (text, random) => replaceOne(text, LINE, random, () => ""),
  (text, random) => replaceOne(text, LINE, random, (old) => old.repeat(random.pick(LINE_REPEATS))),
  (text, random, donor) => replaceOne(text, LINE, random, (old) => old + pickMatch(donor, LINE, random)),
  (text, random) => text.replace(/\r?\n/g, random.pick(["\r", "\r\n", "\n\n", " "])),
];

// Latin-1 maps every byte to a character and back, so whatever an edit leaves alone is kept exactly.
export const TEXT_EDITS: readonly Edit[] = EDITS.map(
  (edit) => (bytes, random, donor) =>
    Buffer.from(edit(bytes.toString("latin1"), random, donor.toString("latin1")), "latin1"),
);
