import { EVENT_ARRIVED, EVENT_IMPACT, EVENT_SWING_BEGAN, EVENT_WORDS } from "../core/codes.ts";
import { ATTACK_TYPES } from "../io/objects/definitions.ts";
import { applyDamage } from "./combat/damage.ts";
import type { Game } from "./game.ts";
import { noteTripEnded } from "./orders/dispatch.ts";

/** Reacts to what the core reported during the step that has just ended. */
export function drainEvents(game: Game): void {
  const { eventWords, eventFloats, eventCount } = game.core.views;
  for (let at = 0; at < eventCount * EVENT_WORDS; at += EVENT_WORDS) {
    const kind = eventWords[at];
    const unit = eventWords[at + 1];
    const other = eventWords[at + 2];
    if (kind === EVENT_IMPACT) {
      const tag = eventWords[at + 3];
      const player = Math.floor(tag / ATTACK_TYPES.length);
      const attackType = ATTACK_TYPES[tag % ATTACK_TYPES.length];
      applyDamage(game, { attacker: unit, player, attackType }, other, eventFloats[at + 4]);
    } else if (kind === EVENT_SWING_BEGAN) {
      game.hooks.attacked.raise(other, unit);
    } else {
      noteTripEnded(game, unit, kind === EVENT_ARRIVED);
    }
  }
}
