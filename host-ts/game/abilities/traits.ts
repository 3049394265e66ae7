// Abilities that only say what a unit is.
import type { Game } from "../game.ts";
import { changeType } from "../units/lifecycle.ts";
import type { StatModifier } from "../units/unit-stats.ts";

const INVULNERABLE_CODE = "Avul";
/** Building goes by a worker's list of buildings and its race; these only name the menu's button. */
const BUILD_MENU_CODES = ["AHbu", "AObu", "AUbu", "AEbu", "ANbu", "AGbu"];

const invulnerable: StatModifier = {
  appliesTo: (_, __, { abilities }) => abilities.some(({ code }) => code === INVULNERABLE_CODE),
  shareKey: () => "invulnerable",
  modify(_, __, stats) {
    stats.isInvulnerable = true;
  },
};

export function installTraits({ rules }: Game): void {
  rules.statModifiers.push(invulnerable);
  for (const code of [INVULNERABLE_CODE, ...BUILD_MENU_CODES])
    rules.abilities.set(code, { isUnlisted: true });
  // Waits for its research, and then turns the unit into another for good.
  rules.abilities.set("Acha", {
    isUnlisted: true,
    gained(game, unit, { unitTypes: [typeId] }) {
      // A ring of such types would turn for ever.
      const next = game.objects
        .unit(typeId)
        ?.abilities.some((id) => game.objects.ability(id)?.code === "Acha");
      if (typeId && !next) changeType(game, unit, typeId);
    },
  });
}
