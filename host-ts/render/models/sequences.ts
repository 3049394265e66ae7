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
}

export const NO_SEQUENCE = -1;

/** By STANCE_ code. */
export const STANCE_TAGS: readonly (readonly string[])[] = [[], ["gold"], ["lumber"], ["alternate"]];

/** For each animation, the sequences to ask for, best first. The first word of each is a must. */
const WISHES = new Map<number, readonly string[]>([
  [ANIMATION_WALK, ["walk", "stand"]],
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
const TAG_LACKING = 10;

const TIER_TAGS = ["upgrade", "first", "second", "third", "fourth", "fifth"];
const STANCE_WORDS = ["gold", "lumber", "defend", "swim"];

/** The game's two words for a second form are one to us. */
function wordsOf(name: string): string[] {
  return (
    name
      .toLowerCase()
      .replaceAll("alternateex", "alternate")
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
    if (!wish.includes(word) && !tags.includes(word))
      faults += STANCE_WORDS.includes(word) ? STRAY_STANCE : STRAY_WORD;
  }
  return faults;
}

/** The index of the best sequence for one of the ANIMATION_ codes. Only Birth and Death never fall back on a Stand. */
export function chooseSequence(
  sequences: readonly SequenceName[],
  animation: number,
  tags: readonly string[],
): number {
  const wishes = (WISHES.get(animation) ?? ["stand"]).map(wordsOf);
  const wanted = wordsOf(tags.join(" "));
  let best = { index: NO_SEQUENCE, faults: Infinity, rarity: 0 };
  sequences.forEach(({ Name, Rarity: rarity }, index) => {
    const words = wordsOf(Name);
    const faults = Math.min(...wishes.map((wish, rank) => faultsOf(words, wish, wanted) + rank * LATER_WISH));
    const isCommoner = faults < Infinity && faults === best.faults && rarity < best.rarity;
    if (faults < best.faults || isCommoner) best = { index, faults, rarity };
  });
  return best.index;
}
