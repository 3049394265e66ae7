// For a map's author: what ended the script's threads, and what the map needs that Warflow lacks.
import { escapeMarkup } from "../frames/text/markup.ts";
import { TextArea } from "../frames/widgets/text-area.ts";
import type { Dialog, DialogContext, MenuContext, ScriptReport } from "./context.ts";
import { createFrom, GOLD, GREY, onClick, RED } from "./parts.ts";

const NOTHING_TO_REPORT: ScriptReport = { errors: [], missing: [] };
/** Nearly every map lacks some art, which is not worth a badge. */
const OF_THE_SCRIPT = /^(native|event|vJass) /;
const MOST_MISSING_LISTED = 500;
const BADGE_FONT_SIZE = 0.0095;
const BADGE_PADDING = 0.024;

function entriesOf({ errors, missing }: ScriptReport): string[] {
  const faults = errors.map((error) => {
    const [cause, ...calls] = escapeMarkup(error).split("\n");
    return [`${RED}${cause}${GREY}`, ...calls].join("\n");
  });
  const lacks = missing.slice(0, MOST_MISSING_LISTED).map(escapeMarkup).sort();
  return [
    `${GOLD}Errors`,
    ...(faults.length > 0 ? faults : [`${GREY}None.`]),
    " ",
    `${GOLD}What Warflow lacks for this map`,
    ...(lacks.length > 0 ? lacks : [`${GREY}Nothing.`]),
  ];
}

export function createScriptConsole({
  fdf,
  parent,
  report = NOTHING_TO_REPORT,
  close,
}: DialogContext): Dialog {
  const frame = createFrom(fdf, "WarflowScriptConsole", parent);
  const area = frame.get("WarflowScriptArea", TextArea);
  onClick(frame, "WarflowScriptOkButton", close);
  let listed = -1;
  return {
    frame,
    refresh() {
      const count = report.errors.length + report.missing.length;
      if (count === listed) return;
      listed = count;
      const { firstRow } = area;
      area.setText("");
      for (const entry of entriesOf(report)) area.addText(entry);
      area.scrollTo(firstRow);
    },
  };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A small button that is there while the console has something unread. A new error is also told at once. */
export function showScriptBadge(context: MenuContext, isOpen: () => boolean, open: () => void): void {
  const { fdf, messages, settings, report = NOTHING_TO_REPORT } = context;
  const frame = createFrom(fdf, "WarflowScriptBadge", fdf.tree.safeArea).setStrata("HIGH").hide();
  const badge = onClick(frame, "WarflowScriptBadge", open);
  const label = badge.ensureLabel().setFont({ size: BADGE_FONT_SIZE });
  let noticed = { errors: 0, missing: 0 };
  let read = noticed;
  fdf.tree.root.on("update", () => {
    const { errors, missing } = report;
    if (isOpen()) read = noticed;
    frame.setShown(frame.shown && read !== noticed);
    if (errors.length === noticed.errors && missing.length === noticed.missing) return;
    if (errors.length > noticed.errors)
      messages.show(`${RED}Script error:|r ${escapeMarkup(errors[errors.length - 1].split("\n")[0])}`);
    noticed = { errors: errors.length, missing: missing.length };
    const faults = errors.length - read.errors;
    const lacks = missing.slice(read.missing).filter((entry) => OF_THE_SCRIPT.test(entry)).length;
    const news = faults > 0 ? counted(faults, "script error") : counted(lacks, "missing call");
    badge.setText(`|cffffffff${news}  ${GOLD}${escapeMarkup(settings.keyNamesOf("script")[0] ?? "")}`);
    frame.setWidth(label.textWidth + BADGE_PADDING).setShown(faults + lacks > 0);
  });
}
