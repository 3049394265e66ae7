import type { FontString, TextHolder } from "../font-string.ts";
import type { Frame } from "../frame.ts";
import type { RegionOptions } from "../region.ts";
import type { FrameTree } from "../tree.ts";
import { Control } from "./control.ts";

/** FDF's TEXT: a frame that is as large as its text unless it is told otherwise. */
export class TextFrame extends Control implements TextHolder {
  override readonly kind = "Text";
  readonly label: FontString = this.createFontString().setAllPoints();

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.switches.mouse = false;
    this.label.sizesParent = true;
    this.label.setFont({ justifyH: "LEFT", justifyV: "TOP" });
  }

  get text(): string {
    return this.label.text;
  }

  setText(text: string): this {
    this.label.setText(text);
    return this;
  }

  override setEnabled(enabled: boolean): this {
    const color = this.label.font.disabledColor;
    this.label.setStateFont(!enabled && color ? { color } : {});
    return super.setEnabled(enabled);
  }

  override naturalWidth(): number {
    return this.label.naturalWidth();
  }

  override naturalHeight(width: number): number {
    return this.label.naturalHeight(width);
  }
}
