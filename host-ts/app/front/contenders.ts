// Who played a match, and how it ended for each.
import { CONTROLLER_COMPUTER, CONTROLLER_USER } from "../../io/map/map-info.ts";
import { seatsOf } from "../../script/natives/basics/seats.ts";
import type { Script } from "../../script/runtime/script.ts";
import type { Contender, Outcome } from "../../ui/front/score-card.ts";
import { playerLooks } from "../../ui/stage/player-looks.ts";
import { ownText } from "../../ui/wording/map-texts.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { isSkirmish } from "../hud/panel.ts";
import { ENEMY_ARMY, OWN_ARMY, type Session } from "../session/session.ts";

function ofScript(script: Script, viewer: number): Contender[] {
  const { names, colors } = playerLooks(script.stage);
  return seatsOf(script).flatMap(({ state, isOnScoreScreen, result }, id) => {
    if (id !== viewer && (state === "empty" || !isOnScoreScreen)) return [];
    return {
      id,
      name: plainText(names[id]),
      color: colors[id],
      outcome: result === "neutral" ? undefined : result,
    };
  });
}

function battleOutcome(own: number, enemy: number): Outcome | undefined {
  if (own > 0) return enemy > 0 ? undefined : "victory";
  return enemy > 0 ? "defeat" : "tie";
}

function ofBattle({ match }: Session): Contender[] {
  const [own, enemy] = [OWN_ARMY, ENEMY_ARMY].map((id) => match.game.players[id].alive);
  return [
    { id: OWN_ARMY, name: "Red army", outcome: battleOutcome(own, enemy) },
    { id: ENEMY_ARMY, name: "Blue army", outcome: battleOutcome(enemy, own) },
  ];
}

function ofMap({ world, match }: Session): Contender[] {
  return world.map.info.players
    .filter(
      ({ id, controller }) =>
        match.game.roster.exists(id) && [CONTROLLER_USER, CONTROLLER_COMPUTER].includes(controller),
    )
    .map(({ id, name }) => ({ id, name: ownText(name) ?? `Player ${id + 1}` }));
}

export function contendersOf(session: Session): Contender[] {
  const { match, settings, player } = session;
  const withoutScript = settings.armyUnits > 0 ? ofBattle : ofMap;
  const all = match.script ? ofScript(match.script, player) : withoutScript(session);
  return all.map((one) => ({
    ...one,
    name: one.id === player ? `${one.name} (you)` : one.name,
    race: isSkirmish(session) ? match.game.players[one.id].race : undefined,
  }));
}
