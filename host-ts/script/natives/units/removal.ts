// A removed unit leaves the world at once, but a script can read its type, owner and place until the tick is over.
import { SLOT_MASK } from "../../../core/codes.ts";
import { LOOK_HIDDEN } from "../../../core/published.ts";
import type { Handle } from "../../../game/commands.ts";
import { endLife, removeUnit } from "../../../game/units/lifecycle.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";

const leaving = defineScriptState("removedUnits", () => new Set<Handle>());

export function isBeingRemoved(script: Script, unit: Handle): boolean {
  return leaving(script).has(unit);
}

export function removeSoon(script: Script, unit: Handle): void {
  const { game } = script;
  leaving(script).add(unit);
  if (game.units.isAlive(unit)) endLife(game, unit);
  if (game.units.exists(unit)) game.core.views.units.look[unit & SLOT_MASK] |= LOOK_HIDDEN;
}

export function finishRemovals(script: Script): void {
  // A removal can fire triggers that remove more, and those are reached too.
  for (const unit of leaving(script)) {
    removeUnit(script.game, unit);
    leaving(script).delete(unit);
  }
}
