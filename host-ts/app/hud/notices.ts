import { byId, element, formatCount, setText } from "../dom.ts";
import type { Panel } from "./panel.ts";

function section(title: string, explanation: string, lines: readonly string[]): HTMLElement[] {
  if (lines.length === 0) return [];
  const list = element("ul");
  for (const line of lines) list.append(element("li", {}, line));
  return [element("h2", {}, title), element("p", { className: "quiet" }, explanation), list];
}

/** What the current match lacks, and what was wrong with its files. */
export function createNotices(warnings: () => readonly string[]): Panel {
  const button = byId("notices-button");
  return {
    attach({ match }) {
      button.onclick = () => {
        byId("notices").replaceChildren(
          ...section("Missing", "The map uses these, and Warflow has a stand-in for each.", match.missing),
          ...section("Warnings", "None of these stopped the map from loading.", warnings()),
        );
        byId<HTMLDialogElement>("notices-dialog").showModal();
      };
    },
    refresh({ match }) {
      const count = match.missing.length + warnings().length;
      button.hidden = count === 0;
      setText(button, `${formatCount(count)} ${count === 1 ? "note" : "notes"}`);
    },
  };
}
