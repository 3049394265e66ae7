import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { place, TEXT_COLOR } from "./parts.ts";
import { ENTRY_NAMES, type EntryWords, type FrontContext, type MenuEntry, type Screen } from "./screen.ts";

const LARGE_ENTRIES = ENTRY_NAMES.slice(0, ENTRY_NAMES.indexOf("load"));
const COLUMN = {
  left: 0.04,
  top: 0.14,
  width: 0.256,
  gap: 0.005,
  large: 0.052,
  small: 0.033,
  between: 0.012,
};
/** The battle shows through more and more, out to here. */
const SHADE_WIDTH = 0.46;
const SHADE: Color = [0.02, 0.02, 0.04, 0.92];
const CLEAR: Color = [0.02, 0.02, 0.04, 0];

interface Offer {
  readonly entry: MenuEntry;
  readonly words: EntryWords;
}

/** The name of the game, and a button for each entry that has something to offer. */
export class MainMenu implements Screen {
  readonly frame: Frame;
  private buttons: Frame;

  constructor(
    private readonly context: FrontContext,
    private readonly entries: readonly MenuEntry[],
  ) {
    const { parts, parent } = context;
    this.frame = parts.group(parent);
    this.frame
      .createTexture({ layer: "BACKGROUND" })
      .setSolid()
      .set({ gradient: { vertical: false, from: SHADE, to: CLEAR } })
      .setPoint("TOPLEFT")
      .setPoint("BOTTOMLEFT")
      .setWidth(SHADE_WIDTH);
    const { left, width } = COLUMN;
    parts
      .text(this.frame, [left, 0.046, width], "heading", "WARFLOW")
      .setFont({ size: 0.044, justifyH: "CENTER" })
      .setOptions({ wrap: false });
    parts
      .text(this.frame, [left, 0.096, width], "body", "Strategy by the tens of thousands")
      .setFont({ justifyH: "CENTER" });
    parts
      .text(this.frame, [0, 0], "quiet", "Drop a Warcraft III map anywhere to play it")
      .clearPoints()
      .setPoint("BOTTOM", this.frame, "BOTTOMLEFT", left + width / 2, 0.018);
    this.buttons = parts.group(this.frame);
  }

  async opened(): Promise<void> {
    const ordered = ENTRY_NAMES.flatMap((name) => this.entries.filter((entry) => entry.name === name));
    const words = await Promise.all(ordered.map((entry) => entry.describe()));
    const offers = ordered.flatMap((entry, index) => (words[index] ? [{ entry, words: words[index] }] : []));
    const large = offers.filter(({ entry }) => LARGE_ENTRIES.includes(entry.name));
    this.buttons.destroy();
    this.buttons = this.context.parts.group(this.frame);
    for (const [row, offer] of large.entries()) this.addLarge(offer, row);
    const top = COLUMN.top + large.length * (COLUMN.large + COLUMN.gap) + COLUMN.between;
    for (const [index, offer] of offers.slice(large.length).entries()) this.addSmall(offer, index, top);
  }

  private addButton({ entry, words }: Offer) {
    const { context } = this;
    const choose = () => context.attempt(() => entry.choose(context));
    return context.parts.button(this.buttons, [0, 0], escapeMarkup(words.label), choose);
  }

  private addLarge(offer: Offer, row: number): void {
    const { left, top, width, gap, large } = COLUMN;
    const button = place(this.addButton(offer), [left, top + row * (large + gap), width, large]);
    if (row === 0) button.setStyle({ shortcut: "Enter" });
    const label = button.ensureLabel().setFont({ face: "WarflowTitleFont", size: 0.016, offset: [0, 0.007] });
    this.context.parts
      .text(
        label.parent ?? button,
        [0.01, 0.03, width - 0.02],
        "quiet",
        escapeMarkup(offer.words.detail ?? ""),
      )
      .setFont({ justifyH: "CENTER", color: TEXT_COLOR })
      .setOptions({ wrap: false });
  }

  private addSmall(offer: Offer, index: number, top: number): void {
    const { left, width, gap, small } = COLUMN;
    const pitch = (width + gap) / 2;
    const row = Math.floor(index / 2);
    place(this.addButton(offer), [left + (index % 2) * pitch, top + row * (small + gap), pitch - gap, small]);
  }
}
