import { hasSimpleInfoPanel } from "../../fdf/console-frames.ts";
import type { HudContext, Panel } from "../context.ts";
import { createBuildingDetail } from "./building-detail.ts";
import { createCargoDetail } from "./cargo-detail.ts";
import { createGroupDetail } from "./group-detail.ts";
import { createOlderUnitDetail } from "./older-unit-detail.ts";
import { createPropDetail } from "./prop-detail.ts";
import { createUnitDetail } from "./unit-detail.ts";

/** The middle of the console, which shows the first of its faces that suits the selection. */
export function createInfoPanel(context: HudContext): Panel {
  // First, since the game's older building detail is anchored to it.
  const unitDetail = hasSimpleInfoPanel(context.fdf)
    ? createUnitDetail(context)
    : createOlderUnitDetail(context);
  const details = [
    createGroupDetail(context),
    createPropDetail(context),
    createBuildingDetail(context),
    createCargoDetail(context),
    unitDetail,
  ];
  return {
    refresh() {
      const { lead } = context.controls.selection;
      const chosen = details.find((detail) => detail.suits(lead));
      for (const detail of details) detail.frame.setShown(detail === chosen);
      chosen?.show(lead);
    },
  };
}
