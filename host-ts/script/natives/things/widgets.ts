// What units, items and destructables have in common.
import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { removeItem } from "../../../game/items/inventory.ts";
import { itemOf } from "../../../game/items/item-state.ts";
import { placeOf } from "../../../game/widgets.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { common, EVENT, raise, register, TRIGGER, unregisterAll } from "../../runtime/triggers.ts";
import { DESTRUCTABLE, WIDGET } from "../../runtime/widget-kinds.ts";
import { DEAD_AT, setUnitState } from "../units/vitals.ts";
import { setDestructableLife } from "./destructables.ts";

const { EVENT_WIDGET_DEATH } = EVENTS.widgetevent;

function lifeOf(game: Game, widget: Widget): number {
  if (widget > 0) return game.units.lifeOf(widget);
  return itemOf(game, widget)?.life ?? game.destructables.lifeOf(widget);
}

export function setWidgetLife(script: Script, widget: Widget, life: number): void {
  const { game } = script;
  const item = itemOf(game, widget);
  if (widget > 0) setUnitState(script, widget, ENUMERATIONS.unitstate.UNIT_STATE_LIFE, life);
  else if (!item) setDestructableLife(game, widget, life);
  else if (life > DEAD_AT) item.life = life;
  else if (item.life > 0) {
    item.life = 0;
    game.hooks.itemDestroyed.raise(widget);
    removeItem(game, widget);
  }
}

export const widgets: Subject = {
  title: "Widgets",
  natives: {
    GetWidgetX: native([WIDGET], REAL, ({ game }, widget) => placeOf(game, widget)?.x),
    GetWidgetY: native([WIDGET], REAL, ({ game }, widget) => placeOf(game, widget)?.y),
    GetWidgetLife: native([WIDGET], REAL, ({ game }, widget) => lifeOf(game, widget)),
    SetWidgetLife: native([WIDGET, REAL], NOTHING, setWidgetLife),
    TriggerRegisterDeathEvent: native([TRIGGER, WIDGET], EVENT, (script, trigger, widget) =>
      register(script, trigger, EVENT_WIDGET_DEATH, widget, undefined),
    ),
    GetTriggerDestructable: native([], DESTRUCTABLE, (script) => common.now(script).GetTriggerWidget),
  },
  install(script) {
    const { hooks } = script.game;
    const announce = (widget: Widget) =>
      raise(script, EVENT_WIDGET_DEATH, widget, common.of({ GetTriggerWidget: widget }));
    const forget = (widget: Widget) => unregisterAll(script, EVENT_WIDGET_DEATH, widget);
    hooks.destructableDied.listen(announce);
    hooks.itemDestroyed.listen(announce);
    hooks.destructableRemoved.listen(forget);
    hooks.itemRemoved.listen(forget);
    script.hooks.unitForgotten.listen(forget);
  },
};
