import type { Requirement } from "../../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../../io/objects/object-database.ts";
import type { TooltipRow } from "../../frames/widgets/tooltip.ts";
import type { HudContext } from "../context.ts";
import { phrase } from "../names.ts";
import { tinted } from "../style.ts";
import { tipRows } from "../tooltips.ts";
import type { CardButton, Cost } from "./card-button.ts";
import { fillText } from "./fill-text.ts";

const COST_ICONS: readonly (readonly [keyof Cost, string])[] = [
  ["gold", "ToolTipGoldIcon"],
  ["lumber", "ToolTipLumberIcon"],
  ["food", "ToolTipSupplyIcon"],
  ["mana", "ToolTipManaIcon"],
];

function requirementName(objects: ObjectDatabase, { id, amount }: Requirement): string {
  const upgrade = objects.upgrade(id);
  if (upgrade) return upgrade.level(amount).name;
  const [first] = objects.equivalentsOf(id);
  const name = objects.unit(id)?.name ?? objects.groupName(id) ?? objects.unit(first ?? "")?.name ?? id;
  return amount > 1 ? `${name} × ${amount}` : name;
}

/** "Requires: Keep, Blacksmith". */
export function wordsOfLack({ game, fdf }: HudContext, lacks: readonly Requirement[]): string {
  const names = lacks.map((requirement) => requirementName(game.objects, requirement));
  return `${fdf.string("WARFLOW_REQUIRES")} ${names.join(", ")}`;
}

function costRows({ game, player }: HudContext, cost: Cost): TooltipRow[] {
  const stock = game.players[player];
  const amounts = COST_ICONS.flatMap(([kind, icon]) => {
    const amount = cost[kind] ?? 0;
    const isShort = (kind === "gold" || kind === "lumber") && stock[kind] < amount;
    return amount > 0 ? { icon, text: tinted(isShort ? "bad" : "gold", String(amount)) } : [];
  });
  return amounts.length > 0 ? [{ amounts }] : [];
}

export function buttonTip(context: HudContext, button: CardButton): TooltipRow[] {
  const { game, fdf } = context;
  const { hotkey, tip, lacks = [], hindrance, note, autocast } = button;
  const rows = costRows(context, button.cost ?? {});
  if (lacks.length > 0) rows.push({ text: tinted("warning", wordsOfLack(context, lacks)) });
  for (const words of [hindrance, note])
    if (words) rows.push({ text: tinted("warning", phrase(fdf, ...words)) });
  if (autocast) {
    rows.push({
      text: tinted("quiet", fdf.string(autocast.isOn ? "WARFLOW_AUTOCAST_ON" : "WARFLOW_AUTOCAST_OFF")),
    });
  }
  // The game's own tips light their key within the words.
  const showsKey = hotkey !== "" && button.action !== undefined && !/\|c/i.test(tip);
  const heading = showsKey ? `${tip}  (${tinted("gold", hotkey)})` : tip;
  return tipRows(fillText(game.objects, heading), fillText(game.objects, button.longTip), rows);
}
