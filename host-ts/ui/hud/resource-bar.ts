import { foodLimit, incomePercent, upkeepTier } from "../../game/economy/stock.ts";
import { FontString } from "../frames/font-string.ts";
import { Frame } from "../frames/frame.ts";
import type { TooltipRow } from "../frames/widgets/tooltip.ts";
import type { HudContext, Panel } from "./context.ts";
import { tinted } from "./style.ts";
import { tipRows } from "./tooltips.ts";

const UPKEEP_KEYS = ["UPKEEP_NONE", "UPKEEP_LOW", "UPKEEP_HIGH"];

export function createResourceBar({ game, player, tree, fdf, tooltips }: HudContext): Panel {
  const bar = tree.get("ResourceBarFrame", Frame);
  const [gold, lumber, supply, upkeep] = ["Gold", "Lumber", "Supply", "Upkeep"].map((field) =>
    bar.get(`ResourceBar${field}Text`, FontString).setOptions({ wrap: false }),
  );
  // At its natural width, a large supply would overflow the bar.
  for (const field of [gold, lumber, supply]) field.setWidth(upkeep.authoredSize.width);

  // In a replay, whoever's view is shown.
  const shown = () => game.fog.viewer ?? player;
  const upkeepText = () =>
    fdf.string(UPKEEP_KEYS[Math.min(upkeepTier(game, shown()), UPKEEP_KEYS.length - 1)]);
  const explain = (field: FontString, rows: () => TooltipRow[]) =>
    tooltips.attach(tree.createFrame("Frame", { parent: bar }).setAllPoints(field), rows);
  explain(gold, () => tipRows(fdf.string("GOLD"), fdf.string("RESOURCE_UBERTIP_GOLD")));
  explain(lumber, () => tipRows(fdf.string("LUMBER"), fdf.string("RESOURCE_UBERTIP_LUMBER")));
  explain(supply, () => tipRows(fdf.string("WARFLOW_FOOD"), fdf.string("RESOURCE_UBERTIP_SUPPLY")));
  explain(upkeep, () => {
    const rate = `${fdf.string("COLON_GOLD_INCOME_RATE")} ${incomePercent(game, shown(), "gold")}%`;
    return tipRows(upkeepText(), fdf.string("RESOURCE_UBERTIP_UPKEEP"), [{ text: rate }]);
  });

  return {
    refresh() {
      const stock = game.players[shown()];
      const limit = foodLimit(game, shown());
      const food = `${stock.foodUsed}/${limit}`;
      gold.setText(String(stock.gold));
      lumber.setText(String(stock.lumber));
      // An army that nothing was ever meant to feed is not starving, and has no income to tax.
      if (limit === 0) supply.setText(String(stock.foodUsed));
      else supply.setText(stock.foodUsed > limit ? tinted("bad", food) : food);
      upkeep.setText(limit === 0 && stock.gathered.gold === 0 ? "" : upkeepText());
    },
  };
}
