import { INPUTS, trackables } from "../../../ui/stage/script-input.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { defineHandle } from "../../runtime/handles.ts";
import { REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import { common, EVENT, raise, register, TRIGGER } from "../../runtime/triggers.ts";
import { addEffectAt } from "../world/effects.ts";
import { onInput } from "./inputs.ts";

const { EVENT_GAME_TRACKABLE_HIT, EVENT_GAME_TRACKABLE_TRACK } = EVENTS.gameevent;
const MOST_TRACKABLES = 20_000;

const TRACKABLE = defineHandle<{ readonly x: number; readonly y: number }>("trackable");
const answers = defineResponses({ GetTriggeringTrackable: TRACKABLE });

function waitFor(event: number) {
  return native([TRIGGER, TRACKABLE], EVENT, (script, trigger, { id }) =>
    register(script, trigger, event, id, undefined),
  );
}

export const tracking: Subject = {
  title: "Trackables",
  natives: {
    ...answers.natives,
    CreateTrackable: native([STRING, REAL, REAL, REAL], TRACKABLE, (script, art, x, y, facing) => {
      const trackable = TRACKABLE.create(script, { x, y });
      addEffectAt(script, art, trackable).yaw = facing;
      // Maps give an empty path to the players who are not to have it.
      if (art !== "" && trackables(script.stage).length < MOST_TRACKABLES)
        trackables(script.stage).push(trackable);
      return trackable;
    }),
    TriggerRegisterTrackableHitEvent: waitFor(EVENT_GAME_TRACKABLE_HIT),
    TriggerRegisterTrackableTrackEvent: waitFor(EVENT_GAME_TRACKABLE_TRACK),
  },
  install(script) {
    onInput(script, INPUTS.trackable, (player, [id, isHit]) => {
      const trackable = TRACKABLE.get(script, Number(id));
      if (!trackable) return;
      raise(script, isHit === true ? EVENT_GAME_TRACKABLE_HIT : EVENT_GAME_TRACKABLE_TRACK, trackable.id, {
        ...common.of({ GetTriggerPlayer: player }),
        ...answers.of({ GetTriggeringTrackable: trackable }),
      });
    });
  },
};
