// Pausing the match and leaving it.
import { departures } from "../../../ui/stage/departures.ts";
import { BOOLEAN, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject, sleeping } from "../../runtime/native.ts";
import { defineScriptState } from "../../runtime/state.ts";

const LOADS_AS_USED = "Art loads as it is used.";
const WRITES_NO_FILE =
  "A script may write no file, so a map that keeps a code or a log in one keeps nothing.";
const ONE_MACHINE = "A match runs on one machine, which has nothing to agree on.";

export const courseOf = defineScriptState("course", () => ({ isPaused: false }));

export const course: Subject = {
  title: "The course of the match",
  natives: {
    PauseGame: native([BOOLEAN], NOTHING, (script, isPaused) => {
      courseOf(script).isPaused = isPaused;
    }),
    EndGame: native([BOOLEAN], NOTHING, ({ stage }, showsScore) =>
      departures.give(stage, { kind: "end", showsScore }),
    ),
    RestartGame: native([BOOLEAN], NOTHING, ({ stage }, showsScore) =>
      departures.give(stage, { kind: "restart", showsScore }),
    ),
    ChangeLevel: native([STRING, BOOLEAN], NOTHING, ({ stage }, level, showsScore) =>
      departures.give(stage, { kind: "level", level, showsScore }),
    ),
    DisplayLoadDialog: native([], NOTHING, ({ stage }) => departures.give(stage, { kind: "load" })),
    TriggerSyncStart: moot([], ONE_MACHINE),
    TriggerSyncReady: sleeping(moot([], ONE_MACHINE)),
    Preload: moot([STRING], LOADS_AS_USED),
    PreloadStart: moot([], LOADS_AS_USED),
    PreloadRefresh: moot([], LOADS_AS_USED),
    PreloadEnd: moot([REAL], LOADS_AS_USED),
    PreloadEndEx: moot([], LOADS_AS_USED),
    PreloadGenClear: moot([], WRITES_NO_FILE),
    PreloadGenStart: moot([], WRITES_NO_FILE),
    PreloadGenEnd: moot([STRING], WRITES_NO_FILE),
    DoNotSaveReplay: moot([], "No replay is saved unless the player asks for it."),
    Preloader: moot([STRING], "Art loads as it is used, and a script may run no file of the player's."),
  },
};
