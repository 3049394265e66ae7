import { TICKS_PER_SECOND } from "../../core/published.ts";
import { MEBIBYTE } from "../../io/bytes/size-limit.ts";
import { GREY } from "../../ui/dialogs/parts.ts";
import { LivePicture } from "../../ui/frames/drawing/draw-items.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import type { Texture } from "../../ui/frames/texture.ts";
import type { List } from "../../ui/frames/widgets/list.ts";
import { place } from "../../ui/front/parts.ts";
import type { FrontContext } from "../../ui/front/screen.ts";
import { CONTENT, type Sheet } from "../../ui/front/sheet.ts";
import { formatClock } from "../../ui/wording/figures.ts";
import { decodePicture, PICTURE_SIZE } from "./pictures.ts";
import type { Slot } from "./slots.ts";

const CHANNELS = 4;
const LIST_WIDTH = 0.31;
const GAP = 0.01;
const BORDER = 0.005;
export const SIDE = { left: CONTENT.left + LIST_WIDTH + GAP, width: CONTENT.width - LIST_WIDTH - GAP };
const PICTURE_HEIGHT = (SIDE.width * PICTURE_SIZE.height) / PICTURE_SIZE.width;
const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface BrowserSetup {
  /** What is said beside an empty list. */
  readonly emptyText: string;
  onChosen(slot: Slot | undefined): void;
  /** By a double click. */
  onTaken(): void;
}

export function clockOf({ tick }: Pick<Slot, "tick">): string {
  return formatClock(tick / TICKS_PER_SECOND);
}

function lineOf(slot: Slot): string {
  const { kind, name, title, savedMs, isDecided } = slot;
  // The name that a save is offered has said both already.
  const unsaid = [clockOf(slot), title].filter((fact) => !name.includes(fact));
  const facts = kind === "replay" || unsaid.length === 0 ? [...unsaid, DAY_FORMAT.format(savedMs)] : unsaid;
  if (isDecided && kind !== "replay") facts.unshift("Ended");
  return ` ${escapeMarkup(name)}   ${GREY}${escapeMarkup(facts.join("  ·  "))}`;
}

/** A sheet's list of saves or replays, with the chosen one's picture and facts. */
export class SlotBrowser {
  chosen: Slot | undefined;
  slots: readonly Slot[] = [];
  private readonly list: List;
  private readonly live = new LivePicture({
    ...PICTURE_SIZE,
    pixels: new Uint8Array(PICTURE_SIZE.width * PICTURE_SIZE.height * CHANNELS),
  });
  private readonly picture: Texture;
  private readonly caption: FontString;
  private readonly title: FontString;
  private readonly facts: FontString;

  constructor(
    { parts, attempt }: FrontContext,
    { frame }: Sheet,
    private readonly setup: BrowserSetup,
  ) {
    const { left, top, height } = CONTENT;
    this.list = parts.list(frame, [left, top, LIST_WIDTH, height]);
    this.list.on("itemChosen", (row) => attempt(() => this.choose(this.slots[row])));
    this.list.on("doubleClick", () => this.chosen && setup.onTaken());
    const well = parts.well(frame, [SIDE.left, top, SIDE.width, PICTURE_HEIGHT]);
    this.picture = place(well.createTexture({ layer: "ARTWORK" }), [
      BORDER,
      BORDER,
      SIDE.width - 2 * BORDER,
      PICTURE_HEIGHT - 2 * BORDER,
    ]);
    this.picture.set({ image: this.live, blend: "opaque" }).hide();
    this.caption = parts
      .text(well, [GAP, PICTURE_HEIGHT / 2 - GAP, SIDE.width - 2 * GAP], "quiet")
      .setFont({ justifyH: "CENTER" });
    const textTop = top + PICTURE_HEIGHT + GAP;
    this.title = parts
      .text(frame, [SIDE.left + BORDER, textTop, SIDE.width - GAP], "heading")
      .setOptions({ wrap: false });
    this.facts = parts.text(frame, [SIDE.left + BORDER, textTop + 0.026, SIDE.width - GAP], "body");
  }

  show(slots: readonly Slot[], chosen: Slot | undefined): Promise<void> {
    this.slots = slots;
    this.list.setItems(slots.map(lineOf));
    return this.choose(chosen);
  }

  async choose(slot: Slot | undefined): Promise<void> {
    this.chosen = slot;
    this.list.select(slot ? this.slots.indexOf(slot) : -1);
    this.title.setText(escapeMarkup(slot?.name ?? ""));
    this.facts.setText(slot ? this.factsOf(slot) : "");
    this.setup.onChosen(slot);
    await this.showPicture(slot?.picture, slot ? "It has no picture." : this.setup.emptyText);
  }

  async showPicture(file: Blob | undefined, otherwise = ""): Promise<void> {
    const { chosen } = this;
    const pixels = file && (await decodePicture(file));
    if (chosen !== this.chosen) return;
    this.caption.setText(pixels ? "" : otherwise);
    this.picture.setShown(pixels !== undefined);
    if (!pixels) return;
    this.live.picture.pixels.set(pixels);
    this.live.changed();
    this.picture.repaint();
  }

  private factsOf(slot: Slot): string {
    const time = `${slot.kind === "replay" ? "Ends at" : "At"} ${clockOf(slot)} on ${escapeMarkup(slot.title)}`;
    return `${time}|n${GREY}${DATE_FORMAT.format(slot.savedMs)}  ·  ${(slot.bytes / MEBIBYTE).toFixed(1)} MB`;
  }
}
