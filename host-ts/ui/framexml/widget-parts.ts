// The regions that belong to a widget's own workings, for XML and scripts alike.
import type { FontString } from "../frames/font-string.ts";
import type { Texture } from "../frames/texture.ts";
import type { Button } from "../frames/widgets/button.ts";
import type { StatusBar } from "../frames/widgets/status-bar.ts";
import type { UiContext } from "./context.ts";
import { statedNormalFont } from "./font-holders.ts";

/** Makes the label if there is none: on the overlay layer, so that the button's face never hides it. */
export function labelOf(ui: UiContext, button: Button, name?: string): FontString {
  if (button.label)
    return ui.widgets.enlist(button.label, "FontString", name && ui.widgets.expand(name, button));
  const label = ui.widgets.createFontString(button, { name, layer: "OVERLAY" });
  button.setLabel(label.setFont(statedNormalFont(button)));
  return label;
}

export function fillOf(ui: UiContext, bar: StatusBar, name?: string): Texture {
  return ui.widgets.enlist(bar.fill, "Texture", name && ui.widgets.expand(name, bar));
}
