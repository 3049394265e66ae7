import { createFrom, setLabel } from "../../dialogs/parts.ts";
import { Button } from "../../frames/widgets/button.ts";
import {
  type DialogButton,
  ESCAPE_HOTKEY,
  openDialogs,
  type ScriptDialog,
} from "../../stage/script-dialogs.ts";
import { INPUTS, type SendInput } from "../../stage/script-input.ts";
import type { HudContext, Panel } from "../context.ts";

const MARGIN = 0.028;
const GAP = 0.002;
const MESSAGE_GAP = 0.012;
const LABEL_PADDING = 0.03;
const LEAST_WIDTH = 0.228;
const MOST_WIDTH = 0.6;
/** A taller one is shrunk to this. */
const MOST_HEIGHT = 0.52;
const RISE = 0.045;
const ESCAPE_CODE = 27;
const PRINTABLE = { first: 32, last: 126 };

function shortcutOf(hotkey: number): string | undefined {
  if (hotkey === ESCAPE_HOTKEY || hotkey === ESCAPE_CODE) return "Escape";
  return hotkey >= PRINTABLE.first && hotkey <= PRINTABLE.last ? String.fromCharCode(hotkey) : undefined;
}

/** The question that a script has put to the player. The match goes on behind it. */
export function createDialogPanel({ fdf, tree, stage }: HudContext, send: SendInput): Panel {
  const frame = createFrom(fdf, "ScriptDialog", tree.safeArea).setStrata("DIALOG").hide();
  frame
    .setFlags({ mouse: true, clampedToScreen: true })
    .clearPoints()
    .setPoint("CENTER", tree.safeArea, "CENTER", 0, RISE);
  const message = setLabel(frame, "ScriptDialogText", "");
  message.label.setFont({ justifyH: "CENTER", outline: true });
  const buttons: Button[] = [];
  let offered: readonly DialogButton[] = [];

  function addButton(): void {
    const index = buttons.length;
    const button = tree.expect(
      createFrom(fdf, "ScriptDialogButton", frame, index),
      "ScriptDialogButton",
      Button,
    );
    button.ensureLabel().setOptions({ wrap: false });
    // Maps colour their buttons for the game's near-black ones.
    button.ensureLabel().setFont({ outline: true });
    button.on("click", (pressed) => pressed === "left" && send(INPUTS.dialog, [offered[index].id]));
    buttons.push(button);
  }

  function show(dialog: ScriptDialog): void {
    offered = [...dialog.buttons];
    while (buttons.length < offered.length) addButton();
    for (const [index, button] of buttons.entries()) {
      const { text = "", hotkey = 0 } = offered[index] ?? {};
      button
        .setText(text)
        .setStyle({ shortcut: shortcutOf(hotkey) })
        .setShown(index < offered.length);
    }
    message.setText(dialog.message);
    const widths = buttons.map((button) => button.ensureLabel().textWidth + LABEL_PADDING);
    const width = Math.min(Math.max(LEAST_WIDTH, message.label.textWidth + GAP, ...widths), MOST_WIDTH);
    message.setWidth(width).setPoint("TOP", frame, "TOP", 0, -MARGIN);
    let top = MARGIN + (dialog.message === "" ? 0 : message.naturalHeight(width) + MESSAGE_GAP);
    for (const button of buttons.slice(0, offered.length)) {
      button.setWidth(width).setPoint("TOP", frame, "TOP", 0, -top);
      top += button.authoredSize.height + GAP;
    }
    frame.setSize(width + 2 * MARGIN, top + MARGIN).setScale(Math.min(MOST_HEIGHT / (top + MARGIN), 1));
  }

  return {
    refresh() {
      // One with no button could never be answered, but scripts use it as a notice.
      const dialog = [...openDialogs(stage)].findLast(
        ({ message, buttons }) => message !== "" || buttons.length > 0,
      );
      frame.setShown(dialog !== undefined);
      if (dialog) show(dialog);
    },
  };
}
