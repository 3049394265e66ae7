import { GAME_DISTANCE } from "../../camera/camera.ts";
import type { Color } from "../../frames/geometry.ts";
import { Tooltip } from "../../frames/widgets/tooltip.ts";
import { createThinBar, setFraction } from "../bars.ts";
import type { HudContext, Panel } from "../context.ts";
import { GOLD, lifeColor, MANA_BLUE } from "../style.ts";
import { hoverFactsOf } from "./hover-facts.ts";

const BAR_HEIGHT = 0.004;
const BAR_INSET = 0.001;
/** On each side of the name. */
const PADDING = [0.004, 0.003] as const;
/** From afar a bar narrows with what it stands over, but no further than this. */
const NARROWEST_BAR = 0.036;
const EMPTY_SEAT: Color = [0.25, 0.22, 0.14, 1];

/** `width` is that at the game's own distance. */
function widthFrom(distance: number, width: number): number {
  return Math.min(Math.max((width * GAME_DISTANCE) / distance, NARROWEST_BAR), width);
}

/** Over what the pointer is on, from the bottom up: its cargo, mana, life and name. An absent row takes no room. */
export function createHoverStack(context: HudContext): Panel {
  const { tree, fdf, controls } = context;
  // Beneath the console, which hides whatever would reach into it.
  const stack = tree.createFrame("Frame", { name: "HoverStack" }).setStrata("BACKGROUND").hide();
  const cargo = createThinBar(stack, "SimpleHpBarConsoleSmall", BAR_INSET, "HoverCargo");
  const mana = createThinBar(stack, "SimpleManaBarConsoleSmall", BAR_INSET, "HoverMana");
  const life = createThinBar(stack, "SimpleHpBarConsoleSmall", BAR_INSET, "HoverLife");
  const plate = tree.expect(
    fdf.create("WarflowTooltip", { parent: stack, name: "HoverName" }),
    "HoverName",
    Tooltip,
  );
  plate.setStrata(undefined).setStyle({ padding: PADDING, rowGap: 0.001 }).show();
  cargo.setStyle({ segmentGap: BAR_INSET, empty: { solid: EMPTY_SEAT } });

  return {
    animate() {
      const facts = hoverFactsOf(context, controls.hovered);
      const pixel = facts && controls.picker.overheadOf(controls.hovered);
      stack.setShown(pixel !== undefined);
      if (!facts || !pixel) return;
      // On whole pixels, so that the bars stay crisp and a unit at rest lays nothing out.
      stack.setPoint(
        "BOTTOM",
        tree.safeArea,
        "BOTTOMLEFT",
        ...tree.fromPixels(Math.round(pixel.x), Math.round(pixel.y)),
      );
      cargo.setShown(facts.cargo !== undefined).setStyle({ segments: facts.cargo?.seats ?? 0 });
      mana.setShown(facts.mana !== undefined);
      life.setShown(facts.life !== undefined);
      if (facts.cargo) setFraction(cargo, facts.cargo.taken / facts.cargo.seats, GOLD);
      if (facts.mana !== undefined) setFraction(mana, facts.mana, MANA_BLUE);
      if (facts.life !== undefined) setFraction(life, facts.life, lifeColor(facts.life));
      const bars = [cargo, mana, life].filter((bar) => bar.shown);
      const width = widthFrom(controls.rig.camera.distance, facts.barWidth);
      for (const [row, bar] of bars.entries()) {
        bar.setSize(width, BAR_HEIGHT).setPoint("BOTTOM", stack, "BOTTOM", 0, row * BAR_HEIGHT);
      }
      plate.setRows(facts.lines.map((text) => ({ text, font: { justifyH: "CENTER" } })));
      plate.setPoint("BOTTOM", stack, "BOTTOM", 0, bars.length * BAR_HEIGHT);
    },
  };
}
