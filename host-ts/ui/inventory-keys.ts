import type { Controls } from "./controls.ts";
import type { FrameTree } from "./frames/tree.ts";
import { Button } from "./frames/widgets/button.ts";

/** An item's key does whatever a click on its slot would. */
export function takeInventoryKeys(controls: Controls, tree: FrameTree): void {
  controls.onKey("item", (_, slot) => {
    const button = tree.get(`InventoryButton_${slot}`, Button);
    if (button.visible) button.click();
  });
}
