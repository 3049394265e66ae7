import { formatClock } from "../../ui/wording/figures.ts";
import { byId, element, formatCount, setText } from "../browser/dom.ts";
import { ENEMY_ARMY, OWN_ARMY, type Session } from "../session/session.ts";
import { isSkirmish, type Panel, teamColor } from "./panel.ts";

function sideOn(id: string, player: number): (session: Session) => void {
  const alive = element("b", { className: "alive" });
  const kills = element("small", { className: "kills" });
  byId(id).replaceChildren(alive, kills);
  byId(id).style.setProperty("--team", teamColor(player));
  return ({ match }) => {
    const side = match.game.players[player];
    setText(alive, formatCount(side.alive));
    setText(kills, `${formatCount(side.kills)} ${side.kills === 1 ? "kill" : "kills"}`);
  };
}

export function createScoreboard(): Panel {
  const sides = [sideOn("own-side", OWN_ARMY), sideOn("enemy-side", ENEMY_ARMY)];
  const ownShare = byId("own-share");
  ownShare.style.setProperty("--team", teamColor(OWN_ARMY));
  byId("balance").style.setProperty("--team", teamColor(ENEMY_ARMY));
  return {
    attach(session) {
      // Where bases are built, what the enemy has is for scouts to find out.
      byId("scoreboard").hidden = session.isScenario || isSkirmish(session);
    },
    refresh(session) {
      for (const refreshSide of sides) refreshSide(session);
      const { players } = session.match.game;
      const total = players[OWN_ARMY].alive + players[ENEMY_ARMY].alive;
      ownShare.style.width = `${total > 0 ? (100 * players[OWN_ARMY].alive) / total : 50}%`;
      setText(byId("clock"), formatClock(session.gameSeconds));
    },
  };
}
