// Small helpers for binding a dialog's frames.
import type { FdfLibrary } from "../fdf/library.ts";
import type { Frame } from "../frames/frame.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { Button } from "../frames/widgets/button.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import { playerColor } from "../player-colors.ts";
import type { NamedPlayer } from "./context.ts";

export const GOLD = "|cfff5cc66";
export const GREY = "|cff9a968c";
export const GREEN = "|cff6ee66e";
export const RED = "|cffff5a46";

/** Dark team colours are mixed with this much white, to be read over a dark panel. */
const NAME_WHITENESS = 0.3;

/** A map may have replaced the template's file. That is reported, and an empty frame stands in. */
export function createFrom(fdf: FdfLibrary, template: string, parent: Frame, context = 0): Frame {
  return fdf.create(template, { parent, context }) ?? fdf.tree.createFrame("Frame", { parent });
}

export function onClick(frame: Frame, name: string, action: () => void): Button {
  const button = frame.get(name, Button);
  button.on("click", (mouseButton) => mouseButton === "left" && action());
  return button;
}

export function setLabel(frame: Frame, name: string, text: string): TextFrame {
  return frame.get(name, TextFrame).setText(text);
}

export function coloredName({ id, name, color = id }: NamedPlayer): string {
  const channels = playerColor(color).map((channel) =>
    Math.round(channel + (255 - channel) * NAME_WHITENESS),
  );
  return `|cff${channels.map((channel) => channel.toString(16)).join("")}${escapeMarkup(name)}|r`;
}
