// Players, units, items and destructables, as natives see them: by the rules' own numbers. A widget gets its handle when
// a script first meets it, so an army that no script looks at costs nothing.
import type { Handle, Widget } from "../../game/commands.ts";
import { itemOf } from "../../game/items/item-state.ts";
import { defineHandle, destroyHandle, type HandleRecord, type Held, handleTable } from "./handles.ts";
import type { Kind } from "./kinds.ts";
import type { Script } from "./script.ts";
import { defineScriptState } from "./state.ts";

const NEUTRAL_PLAYERS = 4;

type WidgetRecord = Held<{ readonly widget: Widget }>;

const PLAYER_RECORD = defineHandle<{ readonly player: number }>("player");
const WIDGET_RECORDS = {
  unit: defineHandle<{ readonly widget: Widget }>("unit"),
  item: defineHandle<{ readonly widget: Widget }>("item"),
  destructable: defineHandle<{ readonly widget: Widget }>("destructable"),
};

const widgetRecords = defineScriptState("widgetHandles", () => new Map<Widget, WidgetRecord>());

export const playerRecords = defineScriptState("playerHandles", (script) =>
  Array.from({ length: script.game.roster.neutralHostile + NEUTRAL_PLAYERS }, (_, player) =>
    PLAYER_RECORD.create(script, { player }),
  ),
);

/** A player's id. */
export const PLAYER: Kind<number> = {
  type: "player",
  read: (script, id) => PLAYER_RECORD.get(script, id as number)?.player,
  write: (script, player) => playerRecords(script)[player]?.id ?? 0,
};

function typeOfWidget({ game }: Script, widget: Widget): keyof typeof WIDGET_RECORDS | undefined {
  if (widget > 0) return game.units.exists(widget) ? "unit" : undefined;
  if (itemOf(game, widget)) return "item";
  return game.destructables.get(widget) ? "destructable" : undefined;
}

function widgetKind(type: string): Kind<Widget> {
  const fits = (actual: string | undefined) => actual !== undefined && (type === "widget" || actual === type);
  return {
    type,
    read(script, id) {
      const record: (HandleRecord & { widget?: Widget }) | undefined = handleTable(script).records.get(
        id as number,
      );
      const widget = record?.widget;
      return widget !== undefined && fits(typeOfWidget(script, widget)) ? widget : undefined;
    },
    write(script, widget) {
      const known = widgetRecords(script).get(widget);
      if (known) return fits(known.type) ? known.id : 0;
      const actual = typeOfWidget(script, widget);
      if (!actual || !fits(actual)) return 0;
      const record = WIDGET_RECORDS[actual].create(script, { widget });
      widgetRecords(script).set(widget, record);
      return record.id;
    },
  };
}

/** Each reads only while the thing exists, dead or alive. 0, or a widget of another sort, writes as null. */
export const UNIT: Kind<Handle> = widgetKind("unit");
export const ITEM = widgetKind("item");
export const DESTRUCTABLE = widgetKind("destructable");
export const WIDGET = widgetKind("widget");

/** Once the rules have removed it. */
export function forgetWidget(script: Script, widget: Widget): void {
  const record = widgetRecords(script).get(widget);
  if (!record) return;
  widgetRecords(script).delete(widget);
  destroyHandle(script, record);
  if (widget > 0) script.hooks.unitForgotten.raise(widget);
}
