import type { Widget } from "../../../game/commands.ts";
import { hasSimpleInfoPanel } from "../../fdf/console-frames.ts";
import { FontString } from "../../frames/font-string.ts";
import { Frame } from "../../frames/frame.ts";
import { TextFrame } from "../../frames/widgets/text-frame.ts";
import type { HudContext } from "../context.ts";

/** One of the faces that the info panel can show. */
export interface Detail {
  readonly frame: Frame;
  suits(lead: Widget): boolean;
  show(lead: Widget): void;
}

/** By each simple detail, its names' stem; and the older detail that takes its place, whose stem is its own name. */
const HEADED_DETAILS = {
  Building: { stem: "Building", older: "Building" },
  Item: { stem: "Item", older: "Item" },
  Cargo: { stem: "Hold", older: "Item" },
};

const NAME_WIDTH = 0.18;
const LEAST_NAME_SCALE = 0.55;

/** A long name is set smaller to fit its one line, and only then cut short. */
export function fitName(label: FontString): FontString {
  return label.setOptions({ wrap: false, leastScale: LEAST_NAME_SCALE }).setWidth(NAME_WIDTH);
}

/** A copy of a template that fills the info panel. */
export function createDetailFrame({ tree, fdf }: HudContext, template: string): Frame {
  const parent = tree.get("InfoPanel", Frame);
  return tree.expect(fdf.create(template, { parent }), template, Frame).setAllPoints().hide();
}

/** A detail with a name, and a description beneath it. */
export function createHeadedDetail(
  context: HudContext,
  kind: keyof typeof HEADED_DETAILS,
): { frame: Frame; name: FontString; description: FontString } {
  const { stem, older } = HEADED_DETAILS[kind];
  const isSimple = hasSimpleInfoPanel(context.fdf);
  const frame = createDetailFrame(
    context,
    isSimple ? `SimpleInfoPanel${kind}Detail` : `InfoPanel${older}Detail`,
  );
  const line = (field: string) =>
    isSimple
      ? frame.get(`Simple${stem}${field}`, FontString)
      : frame.get(`${older}${field}`, TextFrame).label;
  return {
    frame,
    name: isSimple ? fitName(line("NameValue")) : line("NameValue"),
    description: line("DescriptionValue"),
  };
}
