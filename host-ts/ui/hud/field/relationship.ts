import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";

export type Relationship = "friendly" | "neutral" | "hostile";

/** For colours only: it does not say who takes orders. An ally that keeps its units to itself is neutral. */
export function relationshipOf({ units, roster }: Game, player: number, widget: Widget): Relationship {
  if (widget === 0) return "friendly";
  if (widget < 0) return "neutral";
  const owner = units.ownerOf(widget);
  if (owner === roster.neutralPassive) return "neutral";
  if (owner === roster.neutralHostile) return "hostile";
  if (roster.controls(player, owner)) return "friendly";
  return roster.areEnemies(player, owner) ? "hostile" : "neutral";
}
