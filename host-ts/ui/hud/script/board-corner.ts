import { createFrom, setLabel } from "../../dialogs/parts.ts";
import type { Frame } from "../../frames/frame.ts";
import { WHITE } from "../../frames/geometry.ts";
import { boards, type TimerWindow } from "../../stage/boards.ts";
import type { HudContext, Panel } from "../context.ts";
import { GOLD } from "../style.ts";
import { LeaderboardView } from "./leaderboard-view.ts";
import { MultiboardView } from "./multiboard-view.ts";

/** Under the page's own bar. */
const TOP = 0.066;
const RIGHT = 0.008;
const GAP = 0.001;
/** Down to the command card. More is shrunk to fit. */
const ROOM = 0.36;
const LEAST_SCALE = 0.55;
const TIMER_WIDTHS = { least: 0.13, most: 0.3 };
const TIMER_PADDING = 0.034;
const LONGEST_SECONDS = 100 * 3600 - 1;

function clockText(seconds: number): string {
  const whole = Math.min(Math.max(Math.ceil(seconds), 0), LONGEST_SECONDS);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (count: number) => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/** The timer windows, the leaderboard and the multiboard, one under another at the top right. */
export function createBoardCorner(context: HudContext): Panel {
  const { fdf, tree, stage, root } = context;
  const place = tree.createFrame("Frame", { parent: root }).setSize(GAP, GAP);
  place.setPoint("TOPRIGHT", tree.root, "TOPRIGHT", -RIGHT, -TOP);
  const corner = tree.createFrame("Frame", { parent: place }).setAllPoints();
  const leaderboard = new LeaderboardView(context, corner);
  const multiboard = new MultiboardView(context, corner);
  const timerFrames: Frame[] = [];

  /** Gives the width that it needs. */
  function showTimer(window: TimerWindow, index: number): number {
    timerFrames[index] ??= createFrom(fdf, "TimerDialog", corner, index).clearPoints();
    const frame = timerFrames[index];
    const title = setLabel(
      frame,
      "TimerDialogTitle",
      window.title ?? fdf.string("DEFAULTTIMERDIALOGTEXT"),
    ).label;
    const time = setLabel(
      frame,
      "TimerDialogValue",
      window.seconds === undefined ? "" : clockText(window.seconds),
    ).label;
    title.setFont({ color: window.titleColor ?? GOLD, outline: true });
    // As many noughts are wider than any time, so the window holds still as it counts.
    time
      .setFont({ color: window.timeColor ?? WHITE, justifyH: "RIGHT", outline: true })
      .setOptions({ reservedCharacters: time.text.length });
    return title.textWidth + time.naturalWidth() + TIMER_PADDING;
  }

  return {
    refresh() {
      const shown = boards(stage);
      let top = 0;
      const stack = (frame: Frame, height = frame.authoredSize.height) => {
        frame.setPoint("TOPRIGHT", corner, "TOPRIGHT", 0, -top);
        top += height + GAP;
      };
      const leading = shown.leaderboard?.isDisplayed ? shown.leaderboard : undefined;
      leaderboard.frame.setShown(leading !== undefined);
      if (leading) leaderboard.show(leading);
      const widths = [...shown.timers].map(showTimer);
      const least = leading ? leaderboard.frame.authoredSize.width : TIMER_WIDTHS.least;
      const width = Math.min(Math.max(least, ...widths), TIMER_WIDTHS.most);
      for (const [index, frame] of timerFrames.entries())
        if (frame.setShown(index < widths.length).shown) stack(frame.setWidth(width));
      if (leading) stack(leaderboard.frame);
      multiboard.frame.setShown(shown.multiboard !== undefined && !shown.hidesMultiboard);
      if (shown.multiboard && !shown.hidesMultiboard) {
        multiboard.show(shown.multiboard);
        stack(multiboard.frame, multiboard.size.height);
      }
      corner.setScale(Math.max(Math.min(ROOM / top, 1), LEAST_SCALE));
    },
  };
}
