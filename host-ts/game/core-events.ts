import {
  EVENT_ARRIVED,
  EVENT_IMPACT,
  EVENT_ROUSED,
  EVENT_SIGHTING,
  EVENT_SWING_BEGAN,
  EVENT_WORDS,
} from "../core/codes.ts";
import { resolveImpact } from "./combat/impact.ts";
import type { Game } from "./game.ts";
import { noteTripEnded } from "./orders/dispatch.ts";
import { noteSighting } from "./vision/last-seen.ts";

/** Reacts to what the core reported during the step that has just ended. */
export function drainEvents(game: Game): void {
  const { eventWords, eventFloats, eventCount } = game.core.views;
  for (let at = 0; at < eventCount * EVENT_WORDS; at += EVENT_WORDS) {
    const kind = eventWords[at];
    const unit = eventWords[at + 1];
    const other = eventWords[at + 2];
    if (kind === EVENT_IMPACT) {
      resolveImpact(game, {
        attacker: unit,
        target: other,
        tag: eventWords[at + 3],
        amount: eventFloats[at + 4],
        x: eventFloats[at + 5],
        y: eventFloats[at + 6],
        note: eventWords[at + 7],
      });
    } else if (kind === EVENT_SWING_BEGAN) {
      if (other !== 0) game.hooks.attacked.raise(other, unit);
    } else if (kind === EVENT_SIGHTING) {
      noteSighting(game, unit, other, eventWords[at + 3]);
    } else if (kind === EVENT_ROUSED) {
      game.hooks.roused.raise(unit, other);
    } else {
      noteTripEnded(game, unit, kind === EVENT_ARRIVED);
    }
  }
}
