import type { Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { heroOf } from "../../game/heroes/hero-state.ts";
import { itemOf } from "../../game/items/item-state.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import { ownLabel, typeNameOf } from "../stage/labels.ts";

/** A hero goes by its own name. */
export function nameOf(game: Game, widget: Widget): string {
  if (widget > 0) return heroOf(game, widget)?.properName || typeNameOf(game, widget);
  const own = ownLabel(game, widget, "unam");
  if (own !== undefined) return own;
  const item = itemOf(game, widget);
  return (item ? game.objects.item(item.typeId) : game.destructables.get(widget)?.definition)?.name ?? "";
}

/** An entry of the string lists, with the values in the place of each `%s`, `%d` or `%u`. */
export function phrase(fdf: FdfLibrary, key: string, ...values: (string | number)[]): string {
  let next = 0;
  return fdf.string(key).replace(/%[sdu]/g, () => String(values[next++] ?? ""));
}
