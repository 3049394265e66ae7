import { missingNotes } from "../../ui/wording/missing-notes.ts";
import { byId, element, formatCount, setText } from "../browser/dom.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session/session.ts";
import type { Panel } from "./panel.ts";

function section(title: string, lines: readonly string[]): HTMLElement[] {
  if (lines.length === 0) return [];
  const list = element("ul");
  for (const line of lines) list.append(element("li", {}, line));
  return [element("h2", {}, title), list];
}

/** What the current match lacks, and what was wrong with its files. */
export function createNotices(launcher: Launcher, warnings: () => readonly string[]): Panel {
  const button = byId("notices-button");
  const lacking = ({ match }: Session) => missingNotes(match.missing, launcher.current.map.isBuiltIn);
  return {
    attach(session) {
      button.onclick = () => {
        byId("notices").replaceChildren(
          ...section("What Warflow lacks for this map", lacking(session)),
          ...section("Warnings from loading it", warnings()),
        );
        byId<HTMLDialogElement>("notices-dialog").showModal();
      };
    },
    refresh(session) {
      const count = lacking(session).length + warnings().length;
      button.hidden = count === 0;
      setText(button, `${formatCount(count)} ${count === 1 ? "note" : "notes"}`);
    },
  };
}
