import type { FontString } from "../frames/font-string.ts";
import { Frame } from "../frames/frame.ts";
import type { Button } from "../frames/widgets/button.ts";
import type { FrontContext } from "./screen.ts";

/** What a sheet leaves for its contents, from its top left. */
export const CONTENT = { left: 0.036, top: 0.066, width: 0.708, height: 0.426 } as const;

const SIZE = { width: 0.78, height: 0.57 };
const FOOT = { top: 0.503, width: 0.132, height: 0.035, gap: 0.006 };

/** A screen's panel: a title, room for contents, and a row of buttons that starts with Back. */
export class Sheet {
  readonly frame: Frame;
  readonly title: FontString;
  readonly backButton: Button;
  private actions = 0;

  constructor(
    private readonly context: FrontContext,
    title: string,
  ) {
    const { parts, parent, back } = context;
    this.frame = parts.copy("WarflowDialogBackdropTemplate", Frame, parent, [0, 0, SIZE.width, SIZE.height]);
    this.frame.clearPoints().setPoint("CENTER");
    this.title = parts.text(this.frame, [0, 0.032, SIZE.width], "heading", title);
    this.title.setFont({ justifyH: "CENTER" });
    this.backButton = parts.button(
      this.frame,
      [CONTENT.left, FOOT.top, FOOT.width, FOOT.height],
      "Back",
      back,
    );
    this.backButton.setStyle({ shortcut: "Escape" });
  }

  /** The foot fills from the right, and Enter presses the first. There is room for four. */
  addAction(label: string, action: () => unknown): Button {
    const { parts, attempt } = this.context;
    const left = CONTENT.left + CONTENT.width + FOOT.gap - ++this.actions * (FOOT.width + FOOT.gap);
    const button = parts.button(this.frame, [left, FOOT.top, FOOT.width, FOOT.height], label, () =>
      attempt(action),
    );
    return button.setStyle({ shortcut: this.actions === 1 ? "Enter" : undefined });
  }
}
