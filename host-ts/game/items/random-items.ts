// Drawing an item type by class and level.
import { NO_ID } from "../../io/map/fields.ts";
import type { ItemDefinition } from "../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import type { Game } from "../game.ts";

/** As the editor numbers them, from 1. */
const ITEM_CLASSES = [
  "permanent",
  "charged",
  "powerup",
  "artifact",
  "purchasable",
  "campaign",
  "miscellaneous",
];
/** "YiI3" is a permanent item of level 3. Classes go on from "i", with "Y" for any; levels from "0", with "/" for any. */
const RANDOM_ID = /^Y[Yi-o]I.$/s;
const FIRST_CLASS_LETTER = "i".charCodeAt(0);
const LEVEL_ZERO_LETTER = "0".charCodeAt(0);

/** What is left out may be any. */
export interface ItemKind {
  readonly itemClass?: string;
  readonly level?: number;
}

const choicesByData = new WeakMap<ObjectDatabase, ItemDefinition[]>();

/** The types of a kind that may be drawn at random. */
export function randomChoices({ objects }: Game, { itemClass, level }: ItemKind): ItemDefinition[] {
  const all =
    choicesByData.get(objects) ??
    objects.catalogs.item
      .ids()
      .flatMap((id) => objects.item(id) ?? [])
      .filter(({ isRandomChoice }) => isRandomChoice);
  choicesByData.set(objects, all);
  return all.filter(
    (item) => item.itemClass === (itemClass ?? item.itemClass) && item.level === (level ?? item.level),
  );
}

/** Undefined if there is none of the kind. */
export function randomItemType(game: Game, kind: ItemKind): string | undefined {
  const choices = randomChoices(game, kind);
  return choices.length > 0 ? choices[game.core.calls.randomBelow(choices.length)].id : undefined;
}

/** From the editor's numbers, in which class 0 and level -1 are any. */
export function itemKindOf(classNumber: number, level: number): ItemKind {
  return { itemClass: ITEM_CLASSES[classNumber - 1], level: level < 0 ? undefined : level };
}

/** What an id such as "YiI3" stands for. Undefined for any other. */
export function itemKindOfId(id: string): ItemKind | undefined {
  if (!RANDOM_ID.test(id)) return undefined;
  return itemKindOf(id.charCodeAt(1) - FIRST_CLASS_LETTER + 1, id.charCodeAt(3) - LEVEL_ZERO_LETTER);
}

/** The id itself, or a draw if it stands for a random item. Undefined for nothing. */
export function resolveItemId(game: Game, id: string | undefined): string | undefined {
  if (!id || id === NO_ID) return undefined;
  const kind = itemKindOfId(id);
  return !kind || game.objects.item(id) ? id : randomItemType(game, kind);
}
