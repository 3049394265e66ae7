// An order casts only an item's first spell. The rest of them, and all of a power-up's, follow here.

import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { ordersOf } from "../orders/resolve.ts";
import { castAtOnce } from "../spells/effects/effects.ts";
import { editedAbility } from "../units/editing.ts";
import { abilityAt } from "../units/type-stats.ts";
import { itemDefinitionOf } from "./item-state.ts";

function castTheRest(game: Game, unit: Handle, item: Widget): void {
  const definition = itemDefinitionOf(game, item);
  if (!definition) return;
  const abilities = definition.abilities.flatMap((id) => abilityAt(game, id, 1, item) ?? []);
  const active = abilities
    .filter((ability) => ordersOf(game, ability))
    .map((ability) => editedAbility(game, unit, ability));
  for (const ability of definition.isPowerUp ? active : active.slice(1)) {
    const aim = game.rules.abilities.get(ability.code)?.spell?.aim;
    if (!game.units.isAlive(unit) || !(definition.isPowerUp || aim === "none")) continue;
    castAtOnce(game, unit, ability, aim === "unit" ? { target: unit } : {});
  }
}

export function installItemUse(game: Game): void {
  game.hooks.itemUsed.listen((unit, item) => castTheRest(game, unit, item));
}
