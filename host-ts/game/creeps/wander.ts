// Critters, and whatever else has the ability, stroll about when they have nothing to do.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { isIdle, issueOrder } from "../orders/dispatch.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";

const WANDER_CODE = "Awan";
const SHORTEST_PAUSE_SECONDS = 6;
const PAUSE_SPREAD_SECONDS = 12;
/** Along each axis. */
const LONGEST_STROLL = 256;
const HUNDREDTHS = 100;

/** Those whose next stroll is already set. */
const wanderers = defineState("wanderers", () => new Set<Handle>());

function planStroll(game: Game, unit: Handle): void {
  const extra = game.core.calls.randomBelow(PAUSE_SPREAD_SECONDS * HUNDREDTHS) / HUNDREDTHS;
  wanderers(game).add(unit);
  strollAfter(game, SHORTEST_PAUSE_SECONDS + extra, unit);
}

const strollAfter = defineTimer("wander", (game, unit: Handle): void => {
  wanderers(game).delete(unit);
  if (!game.units.abilityOf(unit, WANDER_CODE)) return;
  planStroll(game, unit);
  if (!isIdle(game, unit)) return;
  const { x, y } = game.units.positionOf(unit);
  const offset = () => game.core.calls.randomBelow(2 * LONGEST_STROLL + 1) - LONGEST_STROLL;
  issueOrder(game, unit, { name: "move", point: { x: x + offset(), y: y + offset() } });
});

export function installWandering({ rules }: Game): void {
  rules.abilities.set(WANDER_CODE, {
    isUnlisted: true,
    gained(game, unit) {
      if (!wanderers(game).has(unit)) planStroll(game, unit);
    },
  });
}
