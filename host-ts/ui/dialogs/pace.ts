import { escapeMarkup } from "../frames/text/markup.ts";
import type { MenuContext, Shell } from "./context.ts";
import { createFrom, GOLD, setLabel } from "./parts.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function stepSpeed(shell: Shell, steps: number): void {
  shell.speed = SPEEDS[SPEEDS.indexOf(shell.speed) + steps] ?? shell.speed;
}

/** Says under the clock that the match is paused, or is not at its own pace. `isCovered` hides it. */
export function showPace({ fdf, shell, settings }: MenuContext, isCovered: () => boolean): void {
  const frame = createFrom(fdf, "WarflowPace", fdf.tree.safeArea).setStrata("HIGH");
  const title = setLabel(frame, "WarflowPaceTitle", "");
  const detail = setLabel(frame, "WarflowPaceDetail", "");
  for (const { label } of [title, detail]) label.setFont({ outline: true });
  function describe(): [title: string, detail: string] {
    if (isCovered()) return ["", ""];
    if (!shell.paused) return ["", shell.speed === 1 ? "" : `Speed ${GOLD}${shell.speed}×`];
    const keys = settings.keyNamesOf("pause").map((name) => `${GOLD}${escapeMarkup(name)}|r`);
    return ["Paused", keys.length > 0 ? `${keys.join(" or ")} plays on` : ""];
  }
  frame.on("update", () => {
    const [heading, text] = describe();
    title.setText(heading);
    detail.setText(text);
  });
}
