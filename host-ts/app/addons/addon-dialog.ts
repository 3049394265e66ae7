import type { Folder } from "../../io/files/folder.ts";
import type { AddonLabel } from "../../ui/addons/addon-files.ts";
import { element } from "../browser/dom.ts";
import { reportFailure } from "../browser/message.ts";
import { pickFolder } from "../install/choose-folder.ts";
import "./addons.css";

interface AddonRow {
  readonly label: AddonLabel;
  readonly isBuiltIn: boolean;
  readonly isOn: boolean;
  readonly stopped: boolean;
  readonly faults: readonly string[];
  readonly commands: readonly string[];
}

interface AddonActions {
  add(source: Folder | File): Promise<void>;
  setOn(name: string, isOn: boolean): void;
  remove(name: string): void;
}

function button(text: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, text);
}

function faultList({ faults, stopped }: AddonRow): HTMLElement {
  const count = faults.length === 1 ? "1 fault" : `${faults.length} faults`;
  const summary = element("summary", {}, stopped ? `Stopped for this match: ${count}` : count);
  const lines = element("ul", {}, ...faults.map((fault) => element("li", {}, fault)));
  return element("details", { open: stopped, hidden: faults.length === 0 }, summary, lines);
}

/** The list of addons, with a switch for each. */
export class AddonDialog {
  private readonly rows = element("ul", { id: "addon-list" });
  private readonly dialog: HTMLDialogElement;

  constructor(private readonly actions: AddonActions) {
    const zipInput = element("input", { type: "file", accept: ".zip", hidden: true });
    zipInput.onchange = () => {
      const file = zipInput.files?.[0];
      // Otherwise picking the same file again would not count as a change.
      zipInput.value = "";
      if (file) void reportFailure(() => actions.add(file));
    };
    const addFolder = async () => {
      const folder = await pickFolder(true);
      if (folder) await actions.add(folder);
    };
    const help =
      "Drop an addon's folder or zip anywhere on the page. It stays in this browser, sees only what you see, and cannot change a match.";
    const buttons = element(
      "div",
      { className: "row" },
      button("Add a zip…", () => zipInput.click()),
      button("Add a folder…", () => reportFailure(addFolder)),
      element("form", { method: "dialog" }, element("button", { type: "submit" }, "Close")),
    );
    this.dialog = element("dialog", { id: "addons-dialog", className: "panel" }, element("h2", {}, "Addons"));
    this.dialog.append(this.rows, element("p", { className: "quiet" }, help), buttons, zipInput);
    document.body.append(this.dialog);
  }

  open(): void {
    this.dialog.showModal();
  }

  list(rows: readonly AddonRow[]): void {
    const focused = this.rows.querySelector<HTMLInputElement>("input:focus")?.name;
    this.rows.replaceChildren(...rows.map((row) => this.rowElement(row)));
    for (const input of this.rows.querySelectorAll("input")) if (input.name === focused) input.focus();
  }

  private rowElement(row: AddonRow): HTMLElement {
    const { name, title, version, notes } = row.label;
    const toggle = element("input", { type: "checkbox", name, checked: row.isOn });
    toggle.onchange = () => this.actions.setOn(name, toggle.checked);
    const heading = element("label", {}, toggle, element("b", {}, title), element("small", {}, version));
    const side = row.isBuiltIn
      ? element("small", {}, "Built in")
      : button("Remove", () => this.actions.remove(name));
    const commands = element(
      "p",
      { className: "row" },
      ...row.commands.map((word) => element("kbd", {}, word)),
    );
    return element(
      "li",
      {},
      heading,
      side,
      element("p", { className: "quiet" }, notes),
      commands,
      faultList(row),
    );
  }
}
