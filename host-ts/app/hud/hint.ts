import { byId, setText } from "../browser/dom.ts";
import type { Session } from "../session/session.ts";
import { isMelee, type Panel } from "./panel.ts";

/** A newcomer's first minutes in a melee, each line until the match is that many seconds old. */
const MELEE_LESSONS = [
  [25, "Drag a box round your workers, and right-click the gold mine. Your hall trains more of them."],
  [
    50,
    "Select a worker and press B to build: first something that gives food, then a barracks and an altar.",
  ],
  [70, "Raise an army, and destroy every enemy building to win. ? lists the keys."],
] as const;

function meleeLesson({ gameSeconds }: Session): string {
  return MELEE_LESSONS.find(([until]) => gameSeconds < until)?.[1] ?? "";
}

/** One line that says what to do next. In a battle the lessons stop once the player has given an order. */
export function createHint(): Panel {
  const hint = byId("hint");
  let hasOrdered = false;
  const textFor = ({ controls, match, paused, settings, player, isScenario }: Session): string => {
    if (controls.pointer.brush && paused) return "What you place now appears when the game goes on";
    if (controls.pointer.brush) return "Click or drag on the ground. Right-click or Esc puts the tool down.";
    if (hasOrdered || isScenario || (settings.armyUnits === 0 && match.game.players[player].alive > 0))
      return "";
    if (controls.orders.available)
      return "Right-click to move or attack, or press A and click to attack-move";
    if (match.game.players[player].alive === 0) return "Tools has a sandbox that spawns armies";
    return "You lead the red army. Drag a box to select, and turn the wheel to zoom.";
  };
  return {
    refresh(session) {
      hasOrdered ||= session.controls.orders.markers.length > 0;
      const { world, settings, controls } = session;
      const teaches = isMelee(world) && settings.armyUnits === 0 && !controls.pointer.brush;
      setText(hint, teaches ? meleeLesson(session) : textFor(session));
      hint.hidden = hint.textContent === "" || session.isReplay;
    },
  };
}
