import type { Frame } from "../frame.ts";
import type { RegionOptions } from "../region.ts";
import type { FrameTree } from "../tree.ts";
import { Button } from "./button.ts";
import type { PartSlot } from "./control.ts";

/** A click turns it over before any other handler hears of the click. */
export class CheckBox extends Button {
  override readonly kind = "CheckBox";
  private isChecked = false;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.on("click", () => {
      this.setChecked(!this.isChecked);
      this.emit("checkedChanged", this.isChecked);
    });
  }

  get checked(): boolean {
    return this.isChecked;
  }

  /** Raises no event: `checkedChanged` is for what the user does. */
  setChecked(checked: boolean): this {
    this.isChecked = checked;
    this.refresh();
    return this;
  }

  protected override slotsInUse(): PartSlot[] {
    const mark = !this.enabled && this.part("disabledChecked") ? "disabledChecked" : "checked";
    return this.isChecked ? [...super.slotsInUse(), mark] : super.slotsInUse();
  }
}
