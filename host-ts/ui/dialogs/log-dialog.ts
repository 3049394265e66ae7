import { TextArea } from "../frames/widgets/text-area.ts";
import type { Dialog, DialogContext } from "./context.ts";
import { createFrom, GREY, onClick } from "./parts.ts";

/** What the player has been told in this match, chat included. */
export function createLogDialog({ fdf, parent, messages, close }: DialogContext): Dialog {
  const frame = createFrom(fdf, "LogDialog", parent);
  const area = frame.get("LogArea", TextArea);
  onClick(frame, "LogOkButton", close);
  let shown: readonly string[] | undefined;
  return {
    frame,
    refresh() {
      const { log } = messages;
      if (shown?.length === log.length && shown.every((entry, index) => entry === log[index])) return;
      const { firstRow } = area;
      const isAtEnd = firstRow + area.rowsInView >= area.rowCount;
      shown = [...log];
      area.setText(log.length > 0 ? "" : `${GREY}Nothing has been said yet.`);
      // Entry by entry, so that a colour left open ends with its own.
      for (const entry of log.slice(-area.mostEntries)) area.addText(entry);
      area.scrollTo(isAtEnd ? Infinity : firstRow);
    },
  };
}
