// The abilities that a spell book holds become its bearer's, marked with the book's id.
import { toList } from "../../../io/objects/cell-values.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import { refreshStats } from "../../units/stats.ts";
import { abilityAt, isResearched } from "../../units/type-stats.ts";
import type { StatModifier, UnitAbility } from "../../units/unit-stats.ts";
import { countOf } from "./cast.ts";

export const SPELL_BOOK_CODE = "Aspb";

/** By unit, then by book, the abilities that fell to it from a book that lists more than it holds. */
const draws = defineState("spell book draws", () => new Map<Handle, Map<string, string[]>>());

/** A unit draws once from each book: between Data C and Data D of those that it lists. */
export function drawPages(game: Game, unit: Handle, { id, data, dataTexts }: UnitAbility): void {
  const { randomBelow } = game.core.calls;
  const pages = toList(dataTexts[0]);
  const most = countOf(data[3]);
  const least = Math.min(countOf(data[2]), most);
  const own = draws(game).get(unit) ?? new Map<string, string[]>();
  if (pages.length <= least || own.has(id)) return;
  const count = least + randomBelow(most - least + 1);
  while (pages.length > count) pages.splice(randomBelow(pages.length), 1);
  draws(game).set(unit, own.set(id, pages));
  refreshStats(game, unit);
}

export function forgetDraws(game: Game, unit: Handle): void {
  draws(game).delete(unit);
}

/** Data A lists them, B has them cool down together, and D is the most that it holds. */
function pagesOf(game: Game, unit: Handle, book: UnitAbility): UnitAbility[] {
  const [, sharesCooldown, , most] = book.data;
  const marks = { book: book.id, cooldownGroup: sharesCooldown ? book.id : undefined };
  return (draws(game).get(unit)?.get(book.id) ?? toList(book.dataTexts[0]))
    .slice(0, countOf(most))
    .flatMap((id) => abilityAt(game, id, 1) ?? [])
    .map((page) => ({ ...page, ...marks }));
}

export const spellBookModifier: StatModifier = {
  appliesTo: (_, __, { abilities }) => abilities.some(({ code }) => code === SPELL_BOOK_CODE),
  shareKey: (game, unit) => `spell books ${[...(draws(game).get(unit) ?? [])].join("|")}`,
  modify(game, unit, stats) {
    const abilities = [...stats.abilities];
    const locked = [...stats.lockedAbilities];
    // The list grows as it is walked, so books within books are opened too, and each only once.
    for (const book of abilities) {
      for (const page of book.code === SPELL_BOOK_CODE ? pagesOf(game, unit, book) : []) {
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
