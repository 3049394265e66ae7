import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";

export type Relationship = "friendly" | "neutral" | "hostile";

/** For colours only: it does not say who takes orders. An ally that keeps its units to itself is neutral. */
export function relationshipToOwner(roster: Game["roster"], player: number, owner: number): Relationship {
  if (owner === roster.neutralPassive) return "neutral";
  if (owner === roster.neutralHostile) return "hostile";
  if (roster.controls(player, owner)) return "friendly";
  return roster.areEnemies(player, owner) ? "hostile" : "neutral";
}

export function relationshipOf({ units, roster }: Game, player: number, widget: Widget): Relationship {
  if (widget === 0) return "friendly";
  return widget < 0 ? "neutral" : relationshipToOwner(roster, player, units.ownerOf(widget));
}
