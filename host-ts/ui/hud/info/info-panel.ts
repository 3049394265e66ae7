import type { HudContext, Panel } from "../context.ts";
import { createBuildingDetail } from "./building-detail.ts";
import { createCargoDetail } from "./cargo-detail.ts";
import { createGroupDetail } from "./group-detail.ts";
import { createPropDetail } from "./prop-detail.ts";
import { createUnitDetail } from "./unit-detail.ts";

/** The middle of the console, which shows the first of its faces that suits the selection. */
export function createInfoPanel(context: HudContext): Panel {
  const details = [
    createGroupDetail(context),
    createPropDetail(context),
    createBuildingDetail(context),
    createCargoDetail(context),
    createUnitDetail(context),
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
