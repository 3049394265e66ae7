import { CONTROL_GROUP_COUNT } from "../selecting/control-groups.ts";
import { formatCount } from "../wording/figures.ts";
import { objectFace } from "./card/faces.ts";
import type { HudContext, Panel } from "./context.ts";
import { IconButton } from "./icon-button.ts";
import { phrase } from "./names.ts";
import { tipRows } from "./tooltips.ts";

const SIDE = 0.025;
const PITCH = 0.028;
const BOTTOM = 0.146;
const THOUSANDS_FROM = 10_000;

/** A tab on the console for each control group that has anyone in it. */
export function createGroupTabs(context: HudContext): Panel {
  const { game, tree, fdf, root, tooltips, controls, modifiers } = context;
  // In the keyboard's order, which ends with 0.
  const tabs = Array.from({ length: CONTROL_GROUP_COUNT }, (_, at) => {
    const group = (at + 1) % CONTROL_GROUP_COUNT;
    const button = IconButton.create(context, root, `ControlGroupButton_${group}`, SIDE);
    button.frame.setPoint("BOTTOM", root, "BOTTOM", (at - (CONTROL_GROUP_COUNT - 1) / 2) * PITCH, BOTTOM);
    button.frame.on("click", () => {
      controls.picks.tap(`group ${group}`, controls.groups.units(group), tree.clock.seconds, modifiers.shift);
    });
    tooltips.attach(button.frame, () => {
      const heading = phrase(fdf, "WARFLOW_GROUP", group, formatCount(controls.groups.units(group).length));
      return tipRows(heading, fdf.string("WARFLOW_GROUP_TIP"));
    });
    return { group, button };
  });
  return {
    survey() {
      for (const { group, button } of tabs) {
        const units = controls.groups.units(group);
        const face =
          units.length > 0 && objectFace(game.objects, "unit", game.units.definitionOf(units[0]).id);
        const number =
          units.length >= THOUSANDS_FROM ? `${Math.floor(units.length / 1000)}k` : String(units.length);
        button.show(face ? { icon: face.icon, hotkey: String(group), number } : undefined);
      }
    },
  };
}
