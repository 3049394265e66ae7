import type { FontString } from "../frames/font-string.ts";
import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import type { FrameTree } from "../frames/tree.ts";
import type { EditBox } from "../frames/widgets/edit-box.ts";

const MOST_LINES = 8;
const LONGEST_LINE = 400;
const SHOWN_SECONDS = 10;
const LAYOUT = { left: 16, bottom: 250, width: 440, boxHeight: 26, textSize: 13 };
const SHADOW = { shadowColor: [0, 0, 0, 1], shadowOffset: [1, -1] } as const;
const BOX_COLOR: Color = [0.05, 0.045, 0.035, 0.9];

/** Shows what addons print, and takes a slash command when "/" is pressed. */
export class AddonConsole {
  private readonly frame: Frame;
  private readonly log: FontString;
  private readonly box: EditBox;
  private lines: { text: string; until: number }[] = [];

  constructor(
    private readonly tree: FrameTree,
    submit: (line: string) => void,
  ) {
    const { left, bottom, width, boxHeight, textSize } = LAYOUT;
    this.frame = tree.createFrame("Frame", { parent: tree.uiParent }).setStrata("DIALOG");
    this.frame.setSize(width, boxHeight).setPoint("BOTTOMLEFT", undefined, "BOTTOMLEFT", left, bottom);
    this.log = this.frame
      .createFontString()
      .setWidth(width)
      .setPoint("BOTTOMLEFT", undefined, "TOPLEFT", 0, 4);
    this.log.setFont({ ...SHADOW, size: textSize, spacing: 3, justifyH: "LEFT" });

    const box = tree.createFrame("EditBox", { parent: this.frame }).setAllPoints().hide();
    this.box = box.setBackdrop({ solid: BOX_COLOR });
    box.setStyle({
      font: { ...box.style.font, size: textSize },
      insets: { left: 8, right: 8, top: 0, bottom: 0 },
    });
    box.on("focusLost", () => box.hide());
    box.on("enterPressed", () => submit(box.hide().text));
    tree
      .createFrame("Button", { parent: this.frame })
      .setStyle({ shortcut: "/" })
      .on("click", () => this.open());
    this.frame.on("update", () => this.dropOldLines());
  }

  /** Colour codes in `text` are obeyed. */
  print(text: string): void {
    const line = { text: text.slice(0, LONGEST_LINE), until: this.tree.clock.seconds + SHOWN_SECONDS };
    this.showLines([...this.lines, line].slice(-MOST_LINES));
  }

  /** With no addon running there is nothing to type to. */
  setShown(shown: boolean): void {
    this.frame.setShown(shown);
  }

  private open(): void {
    this.box.show().setText("/").select(1).focus();
  }

  private dropOldLines(): void {
    const { seconds } = this.tree.clock;
    if (this.lines[0]?.until < seconds) this.showLines(this.lines.filter(({ until }) => until >= seconds));
  }

  private showLines(lines: AddonConsole["lines"]): void {
    this.lines = lines;
    this.log.setText(lines.map(({ text }) => `${text}|r`).join("\n"));
  }
}
