import type { UnitStats } from "../../../game/units/unit-stats.ts";
import { ATTRIBUTES, type Attribute } from "../../../io/objects/definitions.ts";
import { FontString } from "../../frames/font-string.ts";
import type { Frame } from "../../frames/frame.ts";
import { Texture } from "../../frames/texture.ts";
import type { TooltipRow } from "../../frames/widgets/tooltip.ts";
import type { HudContext } from "../context.ts";
import { tinted } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import { withBonus, wrapTemplate } from "./stat-block.ts";

const CONTEXT = 6;
const PLACE = [0.1, -0.037] as const;
const HEIGHT = 0.0625;

/** As frames, the skin and strings name each. */
const NAMES: Record<Attribute, { readonly stem: string; readonly icon: string }> = {
  strength: { stem: "Strength", icon: "InfoPanelIconHeroIconSTR" },
  agility: { stem: "Agility", icon: "InfoPanelIconHeroIconAGI" },
  intelligence: { stem: "Intellect", icon: "InfoPanelIconHeroIconINT" },
};

/** A hero's three attributes, beside the icon of its main one. */
export function createAttributeBlock(context: HudContext, parent: Frame): (stats: UnitStats) => void {
  const { fdf, tooltips } = context;
  const frame = wrapTemplate(context, parent, "SimpleInfoPanelIconHero", CONTEXT, HEIGHT);
  frame.setPoint("TOPLEFT", parent, "TOPLEFT", ...PLACE);
  const icon = frame.get("InfoPanelIconHeroIcon", Texture);
  const values = ATTRIBUTES.map((name) => frame.get(`InfoPanelIconHero${NAMES[name].stem}Value`, FontString));
  let primary: Attribute | undefined;

  const rowsOf = (name: Attribute): TooltipRow[] => {
    const key = NAMES[name].stem.toUpperCase();
    const gives = [`WARFLOW_${key}_GIVES`, ...(name === primary ? ["WARFLOW_PRIMARY_GIVES"] : [])];
    const rightText = name === primary ? fdf.string("PRIMARY_ATTRIBUTE") : "";
    return [
      { text: fdf.string(key), rightText },
      { text: tinted("quiet", gives.map((line) => fdf.string(line)).join(" ")) },
    ];
  };
  tooltips.attach(frame, () => tipRows(fdf.string("WARFLOW_ATTRIBUTES"), "", ATTRIBUTES.flatMap(rowsOf)));

  return ({ definition, attributes, attributeBonuses }) => {
    frame.setShown(definition.isHero);
    if (!definition.isHero) return;
    primary = definition.hero.primary;
    icon.setImage(NAMES[primary ?? "strength"].icon);
    for (const [at, name] of ATTRIBUTES.entries()) {
      values[at].setText(withBonus(String(attributes[name]), attributeBonuses[name]));
    }
  };
}
