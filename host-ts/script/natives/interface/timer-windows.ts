import { boards, type TimerWindow } from "../../../ui/stage/boards.ts";
import { defineHandle, destroyHandle, isLive } from "../../runtime/handles.ts";
import { BOOLEAN, NOTHING, optional, REAL, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { remainingOf, scriptTime, TIMER, type Timer } from "../basics/timers.ts";
import { colorOf, RGBA } from "./colors.ts";

/** No screen has room for more. */
const MOST_SHOWN = 16;

interface Countdown extends TimerWindow {
  readonly timer?: Timer;
  /** Once set, it counts down to this moment instead. */
  ends?: number;
  speed: number;
}

const WINDOW = defineHandle<Countdown>("timerdialog");

function secondsOf(script: Script, { timer, ends, speed }: Countdown): number | undefined {
  if (ends !== undefined) return Math.max(ends - scriptTime(script), 0) * speed;
  return timer && (isLive(script, timer) ? remainingOf(script, timer) * speed : 0);
}

export const timerWindows: Subject = {
  title: "Timer windows",
  natives: {
    CreateTimerDialog: native([optional(TIMER)], WINDOW, (script, timer) =>
      WINDOW.create(script, { timer, speed: 1 }),
    ),
    DestroyTimerDialog: native([WINDOW], NOTHING, (script, window) => {
      boards(script.stage).timers.delete(window);
      destroyHandle(script, window);
    }),
    TimerDialogSetTitle: native([WINDOW, TEXT], NOTHING, (_, window, title) =>
      Object.assign(window, { title }),
    ),
    TimerDialogSetTitleColor: native([WINDOW, ...RGBA], NOTHING, (_, window, red, green, blue) => {
      window.titleColor = colorOf(red, green, blue);
    }),
    TimerDialogSetTimeColor: native([WINDOW, ...RGBA], NOTHING, (_, window, red, green, blue) => {
      window.timeColor = colorOf(red, green, blue);
    }),
    TimerDialogSetSpeed: native([WINDOW, REAL], NOTHING, (_, window, speed) =>
      Object.assign(window, { speed }),
    ),
    TimerDialogSetRealTimeRemaining: native([WINDOW, REAL], NOTHING, (script, window, seconds) => {
      window.ends = scriptTime(script) + seconds;
    }),
    TimerDialogDisplay: native([WINDOW, BOOLEAN], NOTHING, ({ stage }, window, isShown) => {
      const { timers } = boards(stage);
      if (!isShown) timers.delete(window);
      else if (timers.add(window).size > MOST_SHOWN) timers.delete([...timers][0]);
    }),
    IsTimerDialogDisplayed: native([WINDOW], BOOLEAN, ({ stage }, window) =>
      boards(stage).timers.has(window),
    ),
  },
  install(script) {
    script.hooks.settled.listen(() => {
      for (const window of boards(script.stage).timers)
        window.seconds = secondsOf(script, window as Countdown);
    });
  },
};
