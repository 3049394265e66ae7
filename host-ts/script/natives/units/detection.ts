// The event of an invisible unit being found out. Only the units and players that a trigger names are looked at.
import type { Handle } from "../../../game/commands.ts";
import { isSeenBy } from "../../../game/vision/sight.ts";
import type { Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { isAwaited, registrationsFor } from "../../runtime/triggers.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { raiseUnitEvent, unitEvent } from "./unit-triggers.ts";

const TICKS_BETWEEN_LOOKS = 16;
const DETECTED = unitEvent("DETECTED");

const answers = defineResponses({ GetDetectedUnit: UNIT, GetEventDetectingPlayer: PLAYER });

/** By invisible unit, a bit for each enemy who saw it at the last look. */
const detectors = defineScriptState("detectors", () => new Map<Handle, number>());

function watchedUnits(script: Script): Set<Handle> {
  const subjectsOf = (event: number) =>
    new Set(registrationsFor(script, event).map(({ subject }) => Number(subject)));
  const owned = [...subjectsOf(DETECTED.ofPlayer)].flatMap((player) => script.game.units.ownedBy(player));
  return new Set([...subjectsOf(DETECTED.ofUnit), ...owned]);
}

function look(script: Script): void {
  const { game } = script;
  const before = new Map(detectors(script));
  detectors(script).clear();
  for (const unit of watchedUnits(script)) {
    if (!game.units.isInWorld(unit) || !game.units.statsOf(unit).isInvisible) continue;
    for (const { id: player } of game.players) {
      // A trigger that has just run may have removed it.
      if (!game.units.isInWorld(unit)) break;
      if (!game.areEnemies(player, game.units.ownerOf(unit)) || !isSeenBy(game, unit, player)) continue;
      detectors(script).set(unit, (detectors(script).get(unit) ?? 0) | (1 << player));
      if ((before.get(unit) ?? 0) & (1 << player)) continue;
      raiseUnitEvent(
        script,
        DETECTED,
        unit,
        answers.of({ GetDetectedUnit: unit, GetEventDetectingPlayer: player }),
      );
    }
  }
}

export const detection: Subject = {
  title: "Detection",
  natives: answers.natives,
  install(script) {
    script.hooks.tick.listen(() => {
      if (script.game.tick % TICKS_BETWEEN_LOOKS !== 0) return;
      if (isAwaited(script, DETECTED.ofPlayer) || isAwaited(script, DETECTED.ofUnit)) look(script);
    });
  },
};
