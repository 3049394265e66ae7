import { evenInsets } from "../../frames/geometry.ts";
import type { StatusBar } from "../../frames/widgets/status-bar.ts";

/** The size of the game's timer bar. */
const BAR_SIZE = [0.18, 0.02] as const;
const RIM = 0.002;
/** A frame this small only gives its model a place. */
export const TINY_FRAME = 0.002;

/** The game draws such a bar as a model in screen units, from the frame's corner. Ours is the pack's own bar. */
export function standInForBarModel(bar: StatusBar): void {
  bar.fill.setImage("SimpleBuildTimeIndicator");
  bar.setStyle({ insets: evenInsets(RIM), empty: { solid: [0.03, 0.035, 0.05, 0.85] } });
  if (bar.authoredSize.width < TINY_FRAME) bar.fill.setSize(...BAR_SIZE).setPoint("BOTTOMLEFT");
}
