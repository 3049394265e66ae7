import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { handleAt } from "../poses.ts";

/** For a view that starts on a match under way, as after a load, and has missed all that was announced before. */
export function standingBuildings({ current, units }: Game): Set<Handle> {
  const standing = new Set<Handle>();
  for (let slot = 0; slot < current.slotCount; slot++) {
    const unit = handleAt(current, slot);
    if (units.isAlive(unit) && units.definitionOf(unit).isBuilding) standing.add(unit);
  }
  return standing;
}
