// Chooses among a model's sequences by the words in their names.
import {
  ANIMATION_ATTACK,
  ANIMATION_BIRTH,
  ANIMATION_BIRTH_PAUSED,
  ANIMATION_CHANNEL,
  ANIMATION_CHOP,
  ANIMATION_DEATH,
  ANIMATION_MORPH,
  ANIMATION_SPELL,
  ANIMATION_WALK,
  ANIMATION_WORK,
} from "../../core/published.ts";

export interface SequenceName {
  readonly Name: string;
  readonly Rarity: number;
  readonly NonLooping?: boolean;
  /** Its first and last millisecond. */
  readonly Interval?: ArrayLike<number>;
}

export const NO_SEQUENCE = -1;
const SHORTEST_SECONDS = 0.01;

/** By STANCE_ code. */
export const STANCE_TAGS: readonly (readonly string[])[] = [[], ["gold"], ["lumber"], ["alternate"]];

/** For each animation, the sequences to ask for, best first. The first word of each is a must. */
const WISHES = new Map<number, readonly string[]>([
  [ANIMATION_WALK, ["walk", "shipmoving", "stand"]],
  [ANIMATION_ATTACK, ["attack", "stand"]],
  [ANIMATION_DEATH, ["death"]],
  [ANIMATION_WORK, ["stand work"]],
  [ANIMATION_CHOP, ["attack lumber", "stand work"]],
  [ANIMATION_BIRTH, ["birth"]],
  [ANIMATION_BIRTH_PAUSED, ["birth"]],
  [ANIMATION_SPELL, ["spell", "attack", "stand"]],
  [ANIMATION_CHANNEL, ["spell channel", "stand channel"]],
  [ANIMATION_MORPH, ["morph", "stand"]],
]);

// What counts against a sequence. One of the wrong form or tier shows another body, which is worse than the right
// body doing the wrong thing.
const WRONG_FORM = 2000;
const WRONG_TIER = 200;
const LATER_WISH = 40;
const WISHED_WORD_LACKING = 60;
const STRAY_STANCE = 15;
const STRAY_WORD = 12;
const STRAY_ASIDE = 30;
const TAG_LACKING = 10;

const TIER_TAGS = ["upgrade", "first", "second", "third", "fourth", "fifth"];
const BODY_WORDS = ["alternate", ...TIER_TAGS];
/** These make another action of a sequence, so it is the last resort for one who did not ask for them. */
const ASIDE_WORDS = ["portrait", "cinematic", "victory", "hit"];
const STANCE_WORDS = ["gold", "lumber", "defend", "swim"];

/** The game's two words for a second form are one to us. */
export function wordsOf(name: string): string[] {
  return (
    name
      .toLowerCase()
      .replaceAll("alternateex", "alternate")
      .replace(/ship\s+(?=start|moving|stop)/, "ship")
      .match(/[a-z]+/g) ?? []
  );
}

function faultsOf(words: readonly string[], wish: readonly string[], tags: readonly string[]): number {
  if (!words.includes(wish[0])) return Infinity;
  let faults = words.includes("alternate") === tags.includes("alternate") ? 0 : WRONG_FORM;
  if (words.includes("upgrade") && !tags.includes("upgrade")) faults += 2 * WRONG_TIER;
  for (const word of wish) if (!words.includes(word)) faults += WISHED_WORD_LACKING;
  for (const tag of tags)
    if (!words.includes(tag)) faults += TIER_TAGS.includes(tag) ? WRONG_TIER : TAG_LACKING;
  for (const word of words) {
    if (wish.includes(word) || tags.includes(word)) continue;
    if (ASIDE_WORDS.includes(word)) faults += STRAY_ASIDE;
    else faults += STANCE_WORDS.includes(word) ? STRAY_STANCE : STRAY_WORD;
  }
  return faults;
}

/** The sequences that answer some wishes equally well, the commonest first. */
export function variantsFor(
  sequences: readonly SequenceName[],
  wishes: readonly string[],
  tags: readonly string[],
): number[] {
  const wished = wishes.map(wordsOf);
  const wanted = wordsOf(tags.join(" "));
  const faults = sequences.map(({ Name }) => {
    const words = wordsOf(Name);
    return Math.min(...wished.map((wish, rank) => faultsOf(words, wish, wanted) + rank * LATER_WISH));
  });
  const fewest = faults.reduce((least, count) => Math.min(least, count), Infinity);
  return [...sequences.keys()]
    .filter((index) => fewest < Infinity && faults[index] === fewest)
    .sort((a, b) => sequences[a].Rarity - sequences[b].Rarity);
}

/** For one of the ANIMATION_ codes. Only Birth and Death never fall back on a Stand. */
export function wishesOf(animation: number): readonly string[] {
  return WISHES.get(animation) ?? ["stand"];
}

/** The index of the best and commonest sequence for one of the ANIMATION_ codes. */
export function chooseSequence(
  sequences: readonly SequenceName[],
  animation: number,
  tags: readonly string[],
): number {
  return variantsFor(sequences, wishesOf(animation), tags)[0] ?? NO_SEQUENCE;
}

/** Whether a sequence's name has every word of a wish. */
export function grants({ Name }: SequenceName, wish: string): boolean {
  const words = wordsOf(Name);
  return wordsOf(wish).every((word) => words.includes(word));
}

/** The words of a name that tell a form or a tier. */
export function bodyWordsOf(name: string): string[] {
  return wordsOf(name).filter((word) => BODY_WORDS.includes(word));
}

/** Whether two sequences show the same body: the same form and tier. */
export function showSameBody(first: SequenceName, second: SequenceName): boolean {
  const [some, others] = [wordsOf(first.Name), wordsOf(second.Name)];
  return BODY_WORDS.every((word) => some.includes(word) === others.includes(word));
}

export function secondsOf({ Interval = [0, 0] }: Pick<SequenceName, "Interval">): number {
  return Math.max((Interval[1] - Interval[0]) / 1000, SHORTEST_SECONDS);
}
