import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { hoursInDay, isNight, timeOfDay } from "../../game/clock.ts";
import { turnedCoords } from "../frames/drawing/draw-items.ts";
import { Frame } from "../frames/frame.ts";
import { Texture } from "../frames/texture.ts";
import type { HudContext, Panel } from "./context.ts";
import { phrase } from "./names.ts";
import { tipRows } from "./tooltips.ts";

/** Finer steps cannot be seen, and each one rebuilds the draw list. */
const STEPS = 360;
const SIXTY = 60;

/** Hours and minutes, or minutes and seconds. */
function sexagesimal(value: number): string {
  return `${Math.floor(value)}:${String(Math.floor((value % 1) * SIXTY)).padStart(2, "0")}`;
}

/** The dial of the day, whose sun is at the top at noon. */
export function createClock({ game, tree, fdf, tooltips }: HudContext): Panel {
  const dial = tree.get("ClockDial", Texture);
  tooltips.attach(tree.get("ClockButton", Frame), () => {
    const heading = phrase(
      fdf,
      isNight(game) ? "WARFLOW_NIGHT" : "WARFLOW_DAY",
      sexagesimal(timeOfDay(game)),
    );
    return tipRows(heading, phrase(fdf, "WARFLOW_PLAYED", sexagesimal(game.tick / TICKS_PER_SECOND / SIXTY)));
  });
  return {
    refresh() {
      const turns = timeOfDay(game) / hoursInDay(game) - 0.5;
      dial.set({ coords: turnedCoords(Math.round(turns * STEPS) / STEPS) });
    },
  };
}
