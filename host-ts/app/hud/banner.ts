import { formatClock } from "../../ui/wording/figures.ts";
import { byId, formatCount } from "../browser/dom.ts";
import { ENEMY_ARMY, OWN_ARMY, type Session } from "../session/session.ts";
import type { Panel } from "./panel.ts";

function describeOutcome(own: number, enemy: number, clock: string): [title: string, text: string] {
  if (own > 0)
    return ["Victory", `The field is yours after ${clock}, with ${formatCount(own)} still standing.`];
  if (enemy > 0)
    return ["Defeat", `Your army fell after ${clock}. The enemy has ${formatCount(enemy)} left.`];
  return ["Draw", `Both armies fell after ${clock}.`];
}

/** Announces the end of a battle: both sides had units, and now one has none. */
export function createBanner(restart: () => void): Panel {
  const banner = byId("banner");
  let isFighting = false;
  byId("banner-restart").onclick = restart;
  byId("banner-close").onclick = () => {
    banner.hidden = true;
  };
  return {
    attach() {
      isFighting = false;
      banner.hidden = true;
    },
    refresh(session: Session) {
      // A map's script says for itself who has won.
      if (session.match.script) return;
      const { players } = session.match.game;
      const own = players[OWN_ARMY].alive;
      const enemy = players[ENEMY_ARMY].alive;
      const wasFighting = isFighting;
      isFighting = own > 0 && enemy > 0;
      if (isFighting === wasFighting) return;
      banner.hidden = isFighting;
      const [title, text] = describeOutcome(own, enemy, formatClock(session.gameSeconds));
      banner.dataset.outcome = title.toLowerCase();
      byId("banner-title").textContent = title;
      byId("banner-text").textContent = text;
    },
  };
}
