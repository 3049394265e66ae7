import { SLOT_MASK } from "../../../core/codes.ts";
import { Frame } from "../../frames/frame.ts";
import { isShownAt } from "../../poses.ts";
import type { HudContext, Panel } from "../context.ts";
import type { Minimap } from "../minimap.ts";
import { MARK_COUNT, markImage } from "./target-marks.ts";

const WORLD_SIDE = 0.024;
const MINIMAP_SIDE = 0.011;
const PORTRAIT_SIDE = 0.018;
/** Clear of the bars, and of the name while the unit is hovered. */
const LIFT = 0.008;
const HOVERED_LIFT = 0.042;

/** Shows each target mark over its unit, on the minimap, and in the portrait's corner. */
export function createMarkIcons({ game, tree, root, controls, marks }: HudContext, minimap: Minimap): Panel {
  const field = tree.createFrame("Frame").setStrata("BACKGROUND");
  const onPortrait = root.createTexture({ name: "PortraitMark" }).setSize(PORTRAIT_SIDE, PORTRAIT_SIDE);
  onPortrait.setPoint("TOPRIGHT", tree.get("PortraitButton", Frame));
  const icons = Array.from({ length: MARK_COUNT }, (_, mark) => ({
    overhead: field
      .createTexture({ name: `TargetMark_${mark}` })
      .setImage(markImage(mark))
      .setSize(WORLD_SIDE, WORLD_SIDE),
    onMap: root
      .createTexture({ name: `MinimapMark_${mark}` })
      .setImage(markImage(mark))
      .setSize(MINIMAP_SIDE, MINIMAP_SIDE),
  }));
  return {
    refresh() {
      const ofLead = marks.markOf(controls.selection.lead);
      onPortrait.setImage(ofLead === undefined ? undefined : markImage(ofLead));
    },
    animate() {
      for (const [mark, { overhead, onMap }] of icons.entries()) {
        const unit = marks.bearerOf(mark);
        const isShown = unit !== 0 && isShownAt(game.current, unit & SLOT_MASK);
        const pixel = isShown ? controls.picker.overheadOf(unit) : undefined;
        onMap.setShown(isShown);
        overhead.setShown(pixel !== undefined);
        if (isShown)
          onMap.setPoint(
            "CENTER",
            tree.safeArea,
            "BOTTOMLEFT",
            ...minimap.toScreen(game.units.positionOf(unit)),
          );
        if (!pixel) continue;
        const [x, y] = tree.fromPixels(pixel.x, pixel.y);
        overhead.setPoint(
          "BOTTOM",
          tree.safeArea,
          "BOTTOMLEFT",
          x,
          y + (unit === controls.hovered ? HOVERED_LIFT : LIFT),
        );
      }
    },
  };
}
