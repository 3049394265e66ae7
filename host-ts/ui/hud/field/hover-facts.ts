// What the stack over a hovered thing says.
import { cargoCapacity, seatsTaken } from "../../../game/cargo/cargo.ts";
import type { Handle, Widget } from "../../../game/commands.ts";
import { isAsleep } from "../../../game/creeps/camps.ts";
import { goldIn } from "../../../game/economy/gold-mines.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { itemOf } from "../../../game/items/item-state.ts";
import { isPresent } from "../../../game/widgets.ts";
import { circleRadiusOf } from "../../world/prop-circles.ts";
import type { HudContext } from "../context.ts";
import { nameOf, phrase } from "../names.ts";
import { tinted } from "../style.ts";
import { sharesOf } from "../vitals.ts";

/** Screen units for each world unit of a selection circle's radius. */
const WIDTH_PER_RADIUS = 0.001;
/** A map may give any size. */
const WIDEST_BAR = 0.4;

export interface HoverFacts {
  readonly lines: readonly string[];
  readonly barWidth: number;
  /** From 0 to 1. Left out, there is no such row. */
  readonly life?: number;
  readonly mana?: number;
  readonly cargo?: { readonly taken: number; readonly seats: number };
}

function barWidthFor(radius: number): number {
  return Math.min(radius * WIDTH_PER_RADIUS, WIDEST_BAR);
}

function unitFacts({ game, fdf }: HudContext, unit: Handle): HoverFacts {
  const { definition, owner, isInvulnerable } = game.units.statsOf(unit);
  const { life, mana } = sharesOf(game, unit);
  const gold = goldIn(game, unit);
  const seats = cargoCapacity(game, unit);
  const isCreep = owner === game.roster.neutralHostile && !definition.isBuilding;
  const level = heroOf(game, unit)?.level ?? (isCreep ? definition.level : 0);
  const lines = [nameOf(game, unit)];
  if (gold !== undefined) lines.push(tinted("gold", `${fdf.string("COLON_GOLD")} ${gold}`));
  if (level > 0) lines.push(tinted("gold", phrase(fdf, "INFOPANEL_LEVEL", level)));
  if (isAsleep(game, unit)) lines.push(tinted("quiet", fdf.string("WARFLOW_ASLEEP")));
  return {
    lines,
    barWidth: barWidthFor((definition.selectionScale * game.constants.selectionCircleSize) / 2),
    life: isInvulnerable ? undefined : life,
    mana,
    cargo: seats > 0 ? { taken: seatsTaken(game, unit), seats } : undefined,
  };
}

/** Only what is in the way to be broken has a name. Trees, walls and bridges have none. */
function destructableFacts({ game }: HudContext, widget: Widget): HoverFacts | undefined {
  const { destructables, objects } = game;
  const { definition } = destructables.get(widget) ?? {};
  if (!definition?.targetedAs.includes("debris")) return undefined;
  const object = objects.catalogs.destructable.get(definition.id);
  // The older tables have no column for it.
  const isSelectable = object?.value("bgse") === undefined || object.flag("bgse");
  const hasBar = isSelectable && !destructables.isInvulnerable(widget);
  const life = hasBar
    ? Math.min(destructables.lifeOf(widget) / destructables.maximumLifeOf(widget), 1)
    : undefined;
  return { lines: [definition.name], barWidth: barWidthFor(circleRadiusOf(objects, definition.id)), life };
}

export function hoverFactsOf(context: HudContext, widget: Widget): HoverFacts | undefined {
  const { game } = context;
  if (widget === 0 || !isPresent(game, widget)) return undefined;
  if (widget > 0) return unitFacts(context, widget);
  return itemOf(game, widget)
    ? { lines: [nameOf(game, widget)], barWidth: 0 }
    : destructableFacts(context, widget);
}
