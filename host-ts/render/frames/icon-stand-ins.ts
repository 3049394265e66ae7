// Maps give their objects any of the game's thousand icons. A button with no picture looks like no button at all,
// so an absent icon is drawn as the one whose name is nearest.
import { iconStem } from "../../io/files/asset-names.ts";

/** How many emblems the pack has. */
export const EMBLEM_COUNT = 8;

const WORDS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
/** The runs of a name grow as the square of its words. */
const LONGEST_STEM = 64;
/** An ability that is switched has an icon for each state. */
const ENDINGS = ["", "On", "Off"];
const FOLDERS = ["ReplaceableTextures\\CommandButtons\\BTN", "ReplaceableTextures\\PassiveButtons\\PASBTN"];

export function emblemPath(index: number): string {
  return `Warflow\\Icons\\Emblem${index}.blp`;
}

/** Every unbroken run of the words: the longest first, and of those the last, which is likeliest to be the noun. */
function* runsOf(words: readonly string[]): Generator<string> {
  for (let length = words.length; length > 0; length--) {
    for (let start = words.length - length; start >= 0; start--)
      yield words.slice(start, start + length).join("");
  }
}

function emblemFor(stem: string): string {
  const sum = [...stem.toLowerCase()].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return emblemPath(sum % EMBLEM_COUNT);
}

/** Undefined for a path that is not a button's icon. */
export function iconStandIn(path: string, exists: (path: string) => boolean): string | undefined {
  const stem = iconStem(path);
  if (stem === undefined) return undefined;
  for (const name of [stem, ...runsOf(stem.slice(0, LONGEST_STEM).match(WORDS) ?? [])]) {
    const paths = FOLDERS.flatMap((folder) => ENDINGS.map((ending) => `${folder}${name}${ending}.blp`));
    const found = paths.find(exists);
    if (found) return found;
  }
  return emblemFor(stem);
}
