import type { Button } from "../frames/widgets/button.ts";
import type { EditBox } from "../frames/widgets/edit-box.ts";
import type { TextArea } from "../frames/widgets/text-area.ts";
import { type FontHolder, FontObject } from "./font-object.ts";

/** The type settings of a frame that draws its text itself. */
export function styleFont(frame: EditBox | TextArea): FontHolder {
  return {
    get font() {
      return frame.style.font;
    },
    setFont: (changes) => frame.setStyle({ font: { ...frame.style.font, ...changes } }),
  };
}

const normalFonts = new WeakMap<Button, FontObject>();

/** A button's normal font, which it keeps for a label that is made later. */
export function normalFont(button: Button): FontHolder {
  const kept = normalFonts.get(button) ?? new FontObject(undefined);
  normalFonts.set(button, kept);
  return {
    get font() {
      return kept.font;
    },
    setFont(changes) {
      kept.setFont(changes);
      button.label?.setFont(changes);
    },
  };
}

export function statedNormalFont(button: Button) {
  return normalFonts.get(button)?.stated ?? {};
}
