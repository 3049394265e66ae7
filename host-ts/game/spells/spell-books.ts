// The abilities that a spell book holds become its bearer's, marked with the book's id.
import { toList } from "../../io/objects/cell-values.ts";
import type { Game } from "../game.ts";
import { abilityAt, isResearched } from "../units/type-stats.ts";
import type { StatModifier, UnitAbility } from "../units/unit-stats.ts";
import { countOf } from "./cast.ts";

export const SPELL_BOOK_CODE = "Aspb";

/** Data A lists them, B has them cool down together, and D is the most that it holds. */
function pagesOf(game: Game, book: UnitAbility): UnitAbility[] {
  const [, sharesCooldown, , most] = book.data;
  const marks = { book: book.id, cooldownGroup: sharesCooldown ? book.id : undefined };
  return toList(book.dataTexts[0])
    .slice(0, countOf(most))
    .flatMap((id) => abilityAt(game, id, 1) ?? [])
    .map((page) => ({ ...page, ...marks }));
}

export const spellBookModifier: StatModifier = {
  appliesTo: (_, __, { abilities }) => abilities.some(({ code }) => code === SPELL_BOOK_CODE),
  shareKey: () => "spell books",
  modify(game, _, stats) {
    const abilities = [...stats.abilities];
    const locked = [...stats.lockedAbilities];
    // The list grows as it is walked, so books within books are opened too, and each only once.
    for (const book of abilities) {
      for (const page of book.code === SPELL_BOOK_CODE ? pagesOf(game, book) : []) {
        const isPage = ({ id, item }: UnitAbility) => id === page.id && item === undefined;
        const own = abilities.findIndex(isPage);
        // A script that sets the level of a spell in a book has made it the unit's own. It stays in the book.
        if (own >= 0 && page.code !== SPELL_BOOK_CODE)
          abilities[own] = { ...abilities[own], book: page.book, cooldownGroup: page.cooldownGroup };
        else if (own < 0 && !locked.some(isPage))
          (isResearched(game, stats.owner, page) ? abilities : locked).push(page);
      }
    }
    stats.abilities = abilities;
    stats.lockedAbilities = locked;
  },
};
