import type { Dialog, SettingsContext } from "../dialogs/context.ts";
import { KeysDialog } from "../dialogs/keys-dialog.ts";
import { createOptionsDialog } from "../dialogs/options-dialog.ts";
import type { Settings } from "../settings/settings.ts";
import type { FrontContext, Screen, ScreenMaker } from "./screen.ts";

const KEYS_BUTTON = { width: 0.12, height: 0.035, left: 0.036, bottom: 0.028 };

/** The match's own dialogs of options and keys, as screens. */
export function optionsScreen(settings: Settings): ScreenMaker {
  const screenOf = (
    { parts, parent, back }: FrontContext,
    make: (context: SettingsContext) => Dialog,
  ): Screen => {
    const dialog = make({ fdf: parts.fdf, parent, settings, close: back });
    return {
      frame: dialog.frame.clearPoints().setPoint("CENTER"),
      opened: () => dialog.opened?.(),
      refresh: () => dialog.refresh?.(),
      keyDown: (input) => dialog.keyDown?.(input) ?? false,
    };
  };
  const keys: ScreenMaker = (context) => screenOf(context, (own) => new KeysDialog(own));
  return (context) => {
    const screen = screenOf(context, createOptionsDialog);
    const { width, height, left, bottom } = KEYS_BUTTON;
    context.parts
      .button(screen.frame, [0, 0, width, height], "Keys", () => context.open(keys))
      .clearPoints()
      .setPoint("BOTTOMLEFT", screen.frame, "BOTTOMLEFT", left, bottom);
    return screen;
  };
}
