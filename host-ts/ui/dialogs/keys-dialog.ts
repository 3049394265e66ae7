import type { KeyInput } from "../controls/keys.ts";
import { Frame } from "../frames/frame.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { Button } from "../frames/widgets/button.ts";
import { CheckBox } from "../frames/widgets/check-box.ts";
import { ACTIONS, type ListedAction, type Section } from "../settings/actions.ts";
import type { Dialog, SettingsContext } from "./context.ts";
import { createFrom, GOLD, onClick, RED, setLabel } from "./parts.ts";

/** Each section is a frame of the template, which its keys fill row by row. Only a single column has labels. */
const COLUMNS: Record<Section, number> = { Select: 1, Look: 1, Game: 1, Groups: 5, Inventory: 2, Card: 4 };
const DULL_ALPHA = 0.45;
const USUAL_HINT = "To change a key, click it and press the new one.";

/** On the keyboard, 0 comes after 9. */
function inKeyboardOrder(section: Section): ListedAction[] {
  const actions = ACTIONS.filter((action) => action.section === section);
  return section === "Groups" ? [...actions.slice(1), actions[0]] : actions;
}

/** Every key, each on a button that rebinds it. */
export class KeysDialog implements Dialog {
  readonly frame: Frame;
  private readonly buttons = new Map<ListedAction, Button>();
  private waiting?: ListedAction;
  private hint = USUAL_HINT;

  constructor(private readonly context: SettingsContext) {
    const { fdf, parent, settings, close } = context;
    this.frame = createFrom(fdf, "WarflowKeysDialog", parent);
    for (const section of Object.keys(COLUMNS) as Section[]) this.fill(section);
    onClick(this.frame, "WarflowKeysOKButton", close);
    onClick(this.frame, "WarflowKeysResetButton", () => {
      settings.resetKeys();
      this.opened();
    });
    this.frame
      .get("WarflowKeysGridBox", CheckBox)
      .on("checkedChanged", (usesGrid) => settings.change({ usesGrid }));
  }

  opened(): void {
    this.waiting = undefined;
    this.hint = USUAL_HINT;
  }

  refresh(): void {
    const { settings } = this.context;
    for (const [action, button] of this.buttons) {
      const names = escapeMarkup(settings.keyNamesOf(action.id).join("  or  ")) || `${RED}none`;
      const isWaiting = action === this.waiting;
      button.setText(isWaiting ? "…" : names).setFlags({ highlightLocked: isWaiting });
    }
    const { usesGrid } = settings.options;
    this.frame.get("WarflowKeysGridBox", CheckBox).setChecked(usesGrid);
    this.frame.get("WarflowKeysCard", Frame).setAlpha(usesGrid ? 1 : DULL_ALPHA);
    const asking = this.waiting && `${GOLD}Press a key for “${this.waiting.label}”, or Esc to leave it.`;
    setLabel(this.frame, "WarflowKeysHint", asking ?? this.hint);
  }

  keyDown(input: KeyInput): boolean {
    const { settings } = this.context;
    const { waiting } = this;
    if (!waiting) return false;
    if (input.code === "Escape") this.opened();
    else if (settings.bindings.canBind(input)) {
      if (!input.shift) settings.keyNames.learn(input.code, input.key);
      const robbed = settings.bind(waiting, input).map(({ label }) => `“${label}”`);
      this.opened();
      if (robbed.length > 0) this.hint = `${RED}That key was taken from ${robbed.join(" and ")}.`;
    }
    return true;
  }

  private fill(section: Section): void {
    const container = this.frame.get(`WarflowKeys${section}`, Frame);
    const columns = COLUMNS[section];
    const width = container.authoredSize.width / columns;
    for (const [index, action] of inKeyboardOrder(section).entries()) {
      const template = columns === 1 ? "WarflowKeyRow" : "WarflowKeyCell";
      const cell = createFrom(this.context.fdf, template, container).setWidth(width);
      const y = -Math.floor(index / columns) * cell.authoredSize.height;
      cell.setPoint("TOPLEFT", container, "TOPLEFT", (index % columns) * width, y);
      if (columns === 1) setLabel(cell, "WarflowKeyLabel", action.label);
      const button = cell.get("WarflowKeyButton", Button);
      button.on("click", () => {
        this.waiting = action;
      });
      this.buttons.set(action, button);
    }
  }
}
