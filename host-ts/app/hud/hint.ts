import { type Lesson, meleeLesson } from "../../ui/hud/melee-lessons.ts";
import { byId, setText } from "../browser/dom.ts";
import { ENEMY_ARMY, type Session } from "../session/session.ts";
import { isSkirmish, type Panel } from "./panel.ts";

function brushHint({ paused }: Session): string {
  return paused
    ? "What you place now appears when the game goes on"
    : "Click or drag on the ground. Right-click or Esc puts the tool down.";
}

function battleLesson({ controls, match, settings, player }: Session): string {
  const { players } = match.game;
  const hasUnits = players[player].alive > 0;
  if (settings.armyUnits === 0) return hasUnits ? "" : "Tools has a sandbox that spawns armies";
  if (!hasUnits || players[ENEMY_ARMY].alive === 0) return "";
  return controls.orders.available
    ? "Right-click to move or attack, or press A and click to attack-move"
    : "You lead the red army. Drag a box to select, and turn the wheel to zoom.";
}

/** One line that says what to do next. In a battle the lessons stop once the player has given an order. */
export function createHint(): Panel {
  const hint = byId("hint");
  let hasOrdered = false;
  const lessonFor = (session: Session): Lesson | undefined => {
    const { controls, match, player, isScenario, isReplay } = session;
    if (controls.pointer.brush) return { text: brushHint(session) };
    if (isReplay || !controls.settings.options.showsHints) return undefined;
    if (isSkirmish(session)) return meleeLesson(match.game, player);
    return hasOrdered || isScenario ? undefined : { text: battleLesson(session) };
  };
  return {
    attach(session) {
      // A base fills the view down to the console, and has no scoreboard above it.
      hint.classList.toggle("high", isSkirmish(session));
      session.controls.orders.given.listen(() => {
        hasOrdered = true;
      });
    },
    refresh(session) {
      const lesson = lessonFor(session);
      session.controls.card.pointedOut = lesson?.buttons ?? [];
      setText(hint, lesson?.text ?? "");
      hint.hidden = hint.textContent === "";
    },
  };
}
