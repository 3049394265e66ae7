import { byId, setText } from "../dom.ts";
import type { Session } from "../session.ts";
import type { Panel } from "./panel.ts";

/** One line that says what to do next. The lessons stop once the player has given an order. */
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
      setText(hint, textFor(session));
      hint.hidden = hint.textContent === "";
    },
  };
}
