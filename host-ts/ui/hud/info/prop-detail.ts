import { itemOf } from "../../../game/items/item-state.ts";
import { ownLabel } from "../../stage/labels.ts";
import { fillText } from "../card/fill-text.ts";
import type { HudContext } from "../context.ts";
import { nameOf } from "../names.ts";
import { createHeadedDetail, type Detail } from "./detail.ts";

const MOST_LINES = 8;

/** An item on the ground, or a destructable. */
export function createPropDetail(context: HudContext): Detail {
  const { game } = context;
  const { frame, name, description } = createHeadedDetail(context, "Item");
  description.setOptions({ maxLines: MOST_LINES });
  return {
    frame,
    suits: (lead) => lead < 0,
    show(prop) {
      const object = game.objects.catalogs.item.get(itemOf(game, prop)?.typeId ?? "");
      name.setText(nameOf(game, prop));
      const text = ownLabel(game, prop, "ides") ?? (object?.text("ides") || object?.text("utub"));
      description.setText(fillText(game.objects, text ?? ""));
    },
  };
}
