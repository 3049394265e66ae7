import type { Handle } from "../../../game/commands.ts";
import { statusesOf } from "../../../game/spells/traits/statuses.ts";
import type { BuffDefinition } from "../../../io/objects/definitions.ts";
import type { Frame } from "../../frames/frame.ts";
import type { Region } from "../../frames/region.ts";
import { fillText } from "../card/fill-text.ts";
import type { HudContext } from "../context.ts";
import { GOLD, SHADOWED } from "../style.ts";
import { tipRows } from "../tooltips.ts";

const LABEL_PLACE = [0.03, 0.003] as const;
const LABEL_SIZE = [0.035, 0.01] as const;
const ICON_SIDE = 0.015;
const ICON_GAP = 0.001;
/** As many as fit before the panel's edge. */
const MOST_ICONS = 7;

/** The icons of a unit's buffs and auras, along the foot of its detail. */
export function createStatusStrip(
  { game, tree, fdf, tooltips }: HudContext,
  parent: Frame,
): (unit: Handle) => void {
  const label = parent.createFontString({ name: "SimpleInfoPanelStatusLabel" });
  label.setText(fdf.string("COLON_STATUS")).setOptions({ wrap: false });
  label.setFont({ ...SHADOWED, face: "InfoPanelTextFont", size: 0.0085, color: GOLD, justifyH: "RIGHT" });
  label.setSize(...LABEL_SIZE).setPoint("BOTTOMLEFT", parent, "BOTTOMLEFT", ...LABEL_PLACE);
  let statuses: readonly BuffDefinition[] = [];
  let previous: Region = label;
  const icons = Array.from({ length: MOST_ICONS }, (_, at) => {
    const frame = tree.createFrame("Frame", { parent, name: `SimpleInfoPanelStatusIcon_${at}` });
    // Above the blocks, whose foot it overlaps.
    frame.setLevel(parent.level + MOST_ICONS);
    previous = frame.setSize(ICON_SIDE, ICON_SIDE).setPoint("LEFT", previous, "RIGHT", ICON_GAP);
    tooltips.attach(
      frame,
      () => statuses[at] && tipRows(statuses[at].tip, fillText(game.objects, statuses[at].longTip)),
    );
    return { frame, texture: frame.createTexture() };
  });
  return (unit) => {
    statuses = statusesOf(game, unit);
    label.setShown(statuses.length > 0);
    for (const [at, { frame, texture }] of icons.entries()) {
      frame.setShown(at < statuses.length);
      texture.setImage(statuses[at]?.icon);
    }
  };
}
