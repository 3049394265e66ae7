// Making the edits of `edits.ts`, and bringing them into a unit's stats.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { inventoryOf, itemOf } from "../items/item-state.ts";
import { edits, withEdit } from "./edits.ts";
import { refreshStats } from "./stats.ts";
import { abilityAt } from "./type-stats.ts";
import type { StatModifier, UnitAbility } from "./unit-stats.ts";

export function editUnit(game: Game, unit: Handle, field: string, value: number | string): void {
  const { units } = edits(game);
  units.set(unit, withEdit(units.get(unit), field, 1, value));
  refreshStats(game, unit);
}

/** `holder` is a unit or an item. */
export function editAbility(
  game: Game,
  holder: Widget,
  abilityId: string,
  change: { readonly field: string; readonly level: number; readonly value: number | string },
): void {
  const own = edits(game).abilities.get(holder) ?? new Map<string, string>();
  own.set(abilityId, withEdit(own.get(abilityId), change.field, change.level, change.value));
  edits(game).abilities.set(holder, own);
  refreshStats(game, itemOf(game, holder)?.holder ?? holder);
}

/** As the unit, or the item that lends it, has it. */
export function editedAbility(game: Game, unit: Handle, ability: UnitAbility): UnitAbility {
  const { id, level, item, book, cooldownGroup } = ability;
  const text = edits(game)
    .abilities.get(item ?? unit)
    ?.get(id);
  const edited = text === undefined ? undefined : abilityAt(game, id, level, item, text);
  return edited ? { ...edited, book, cooldownGroup } : ability;
}

export const editedAbilities: StatModifier = {
  appliesTo(game, unit) {
    const { abilities } = edits(game);
    return (
      abilities.size > 0 &&
      (abilities.has(unit) || inventoryOf(game, unit).some((item) => abilities.has(item)))
    );
  },
  modify(game, unit, stats) {
    stats.abilities = stats.abilities.map((ability) => editedAbility(game, unit, ability));
    stats.lockedAbilities = stats.lockedAbilities.map((ability) => editedAbility(game, unit, ability));
  },
};

export function installEdits(game: Game): void {
  game.hooks.itemRemoved.listen((item) => edits(game).abilities.delete(item));
  game.hooks.removed.listen((unit) => {
    edits(game).units.delete(unit);
    edits(game).abilities.delete(unit);
  });
}
