import { FontString } from "../../frames/font-string.ts";
import { Frame } from "../../frames/frame.ts";
import { Texture } from "../../frames/texture.ts";
import type { TooltipRow } from "../../frames/widgets/tooltip.ts";
import type { HudContext } from "../context.ts";
import { tinted } from "../style.ts";

/** From the top left of the unit's detail. */
export type BlockPlace = readonly [x: number, y: number];

const BLOCK_WIDTH = 0.1;
const BLOCK_HEIGHT = 0.030125;

export interface BlockLook {
  readonly place: BlockPlace;
  readonly icon: string | undefined;
  readonly value: string;
  /** Of the upgrade, in the icon's corner. */
  readonly level?: number;
  tip(): TooltipRow[];
}

/** A number, with what is added to it in green or taken from it in red. */
export function withBonus(text: string, bonus: number): string {
  if (bonus === 0) return text;
  return `${text} ${bonus > 0 ? tinted("good", `+${bonus}`) : tinted("bad", String(bonus))}`;
}

/** Makes a template inside a frame of ours. The game moves such frames, and leaves all within them to the FDF. */
export function wrapTemplate(
  { tree, fdf }: HudContext,
  parent: Frame,
  template: string,
  context: number,
  height = BLOCK_HEIGHT,
): Frame {
  const wrapper = tree.createFrame("Frame", { parent, name: `${template}Wrapper`, context });
  tree.expect(fdf.create(template, { parent: wrapper, context }), template, Frame);
  return wrapper.setSize(BLOCK_WIDTH, height).hide();
}

/** An icon, a label and a value. `index` is the context that the game gives that copy of the template. */
export class StatBlock {
  readonly label: FontString;
  private readonly frame: Frame;
  private readonly icon: Texture;
  private readonly value: FontString;
  private readonly level: FontString;
  private look: BlockLook | undefined;

  constructor(context: HudContext, parent: Frame, kind: "Damage" | "Armor" | "Food" | "Gold", index: number) {
    this.frame = wrapTemplate(context, parent, `SimpleInfoPanelIcon${kind}`, index);
    this.icon = this.frame.get("InfoPanelIconBackdrop", Texture);
    this.label = this.frame.get("InfoPanelIconLabel", FontString);
    this.value = this.frame.get("InfoPanelIconValue", FontString);
    this.level = this.frame.get("InfoPanelIconLevel", FontString);
    context.tooltips.attach(this.frame, () => this.look?.tip());
  }

  show(look: BlockLook | undefined): void {
    this.look = look;
    this.frame.setShown(look !== undefined);
    if (!look) return;
    this.frame.setPoint("TOPLEFT", undefined, "TOPLEFT", ...look.place);
    this.icon.setImage(look.icon);
    this.value.setText(look.value);
    this.level.setText(look.level?.toString() ?? "").setShown(look.level !== undefined);
  }
}
