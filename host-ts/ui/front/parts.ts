// The pieces that the front's screens are put together from, cut from the pack's templates.
import type { FdfLibrary } from "../fdf/library.ts";
import type { FontString } from "../frames/font-string.ts";
import { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import type { Region, RegionClass } from "../frames/region.ts";
import type { Font } from "../frames/text/font.ts";
import { Button } from "../frames/widgets/button.ts";
import { CheckBox } from "../frames/widgets/check-box.ts";
import { List } from "../frames/widgets/list.ts";
import { PopupMenu } from "../frames/widgets/popup-menu.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { TextArea } from "../frames/widgets/text-area.ts";

/** In FDF's units, from the parent's top left. A size that is left out is the part's own. */
export type Place = readonly [left: number, top: number, width?: number, height?: number];

export const GOLD_COLOR: Color = [0.96, 0.8, 0.4, 1];
export const TEXT_COLOR: Color = [0.96, 0.94, 0.88, 1];
const QUIET_COLOR: Color = [0.74, 0.72, 0.66, 1];

const SHADOWED: Partial<Font> = { shadowColor: [0, 0, 0, 0.9], shadowOffset: [0.0008, -0.0008] };
const FONTS = {
  heading: { face: "WarflowTitleFont", size: 0.018, color: GOLD_COLOR },
  label: { size: 0.013, color: GOLD_COLOR },
  body: { size: 0.012, color: TEXT_COLOR, spacing: 0.003 },
  quiet: { size: 0.011, color: QUIET_COLOR, spacing: 0.002 },
} satisfies Record<string, Partial<Font>>;
export type TextStyle = keyof typeof FONTS;

const LIST_ROW_HEIGHT = 0.02;
const CHECK_BOX_GAP = 0.008;
/** More levels than a button has frames. */
const ABOVE_ART = 10;

export function place<Placed extends Region>(region: Placed, [left, top, width, height]: Place): Placed {
  region.clearPoints().setPoint("TOPLEFT", undefined, "TOPLEFT", left, -top);
  return region.setSize(width ?? region.authoredSize.width, height ?? region.authoredSize.height);
}

/** Every text is marked up, so pass what a map or a player wrote through `escapeMarkup`. */
export class Parts {
  /** With the HUD's templates loaded. */
  constructor(readonly fdf: FdfLibrary) {}

  /** An empty frame, to show, hide or destroy several parts at once. */
  group(parent: Frame, where?: Place): Frame {
    const frame = this.fdf.tree.createFrame("Frame", { parent });
    return where ? place(frame, where) : frame.setAllPoints();
  }

  text(parent: Frame, where: Place, style: TextStyle, text = ""): FontString {
    const font: Partial<Font> = { ...SHADOWED, justifyH: "LEFT", justifyV: "TOP", ...FONTS[style] };
    return place(parent.createFontString({ layer: "OVERLAY" }), where)
      .setFont(font)
      .setText(text);
  }

  /** A dark, bordered ground. */
  well(parent: Frame, where: Place): Frame {
    return this.copy("EscMenuControlBackdropTemplate", Frame, parent, where);
  }

  button(parent: Frame, where: Place, text: string, action: () => void): Button {
    const button = this.copy("EscMenuButtonTemplate", Button, parent, where);
    const states: Partial<Font> = { highlightColor: [1, 1, 1, 1], disabledColor: [0.5, 0.5, 0.5, 1] };
    // The button's art is in frames of its own, which would cover a label in the button itself.
    const label = this.group(button)
      .setLevel(button.level + ABOVE_ART)
      .createFontString()
      .setAllPoints();
    button.setLabel(label.setFont({ ...SHADOWED, ...FONTS.label, ...states })).setText(text);
    button.on("click", (mouseButton) => mouseButton === "left" && action());
    return button;
  }

  /** One line for each item; `itemChosen` and `doubleClick` tell of the player's choice. */
  list(parent: Frame, where: Place): List {
    const list = this.copy("WarflowListTemplate", List, parent, where);
    return list.setStyle({ rowHeight: LIST_ROW_HEIGHT, font: { ...list.style.font, size: FONTS.body.size } });
  }

  /** Wrapped text that scrolls. */
  textArea(parent: Frame, where: Place): TextArea {
    return this.copy("EscMenuTextAreaTemplate", TextArea, parent, where);
  }

  dropDown(
    parent: Frame,
    where: Place,
    items: readonly string[],
    choose: (index: number) => void,
  ): PopupMenu {
    const popup = this.copy("WarflowPopupMenuTemplate", PopupMenu, parent, where);
    popup.menu?.setItems(items);
    popup.on("itemChosen", choose);
    return popup.select(0);
  }

  /** Its values are the whole numbers up to `most`. */
  slider(parent: Frame, where: Place, most: number, change: (value: number) => void): Slider {
    const slider = this.copy("EscMenuSliderTemplate", Slider, parent, where);
    slider.range.setLimits(0, most);
    slider.range.setStep(1);
    slider.on("valueChanged", change);
    return slider;
  }

  /** A click on its words counts too. */
  checkBox(parent: Frame, where: Place, label: string, detail: string): CheckBox {
    const box = this.copy("EscMenuCheckBoxTemplate", CheckBox, parent, where);
    const left = box.authoredSize.width + CHECK_BOX_GAP;
    const words = this.text(box, [left, -0.002], "label", label);
    this.text(box, [left, 0.013], "quiet", detail);
    return box.setFlags({
      hitInsets: { left: 0, top: 0, bottom: 0, right: -CHECK_BOX_GAP - words.textWidth },
    });
  }

  copy<Kind extends Frame>(template: string, kind: RegionClass<Kind>, parent: Frame, where: Place): Kind {
    return place(this.fdf.tree.expect(this.fdf.create(template, { parent }), template, kind), where);
  }
}
