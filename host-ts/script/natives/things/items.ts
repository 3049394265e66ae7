import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { distanceToArea, type Point } from "../../../game/geometry.ts";
import { createItem, putOnGround, removeItem } from "../../../game/items/inventory.ts";
import { type Item, itemDefinitionOf, itemOf, items as itemState } from "../../../game/items/item-state.ts";
import { itemKindOf, randomItemType } from "../../../game/items/random-items.ts";
import { refreshStats } from "../../../game/units/stats.ts";
import { placeOf } from "../../../game/widgets.ts";
import type { ItemDefinition } from "../../../io/objects/definitions.ts";
import { ownLabel } from "../../../ui/stage/labels.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { FILTER, passes } from "../../runtime/conditions.ts";
import { ScriptFault } from "../../runtime/engine.ts";
import {
  BOOLEAN,
  CODE,
  enumerated,
  INTEGER,
  type Kind,
  NOTHING,
  optional,
  REAL,
  STRING,
  TYPE_ID,
} from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { forgetWidget, ITEM, PLAYER } from "../../runtime/widget-kinds.ts";
import { RECT } from "../basics/places.ts";

const { ITEM_TYPE_UNKNOWN } = ENUMERATIONS.itemtype;
const ITEM_TYPE = enumerated("itemtype");
const MOST_ITEMS = 100_000;
const DRAWING_OPERATIONS = 500;

const marks = defineScriptState("itemMarks", () => ({
  userData: new Map<Widget, number>(),
  owners: new Map<Widget, number>(),
  /** As with units, a removed item can be read until the tick is over. */
  leaving: new Set<Widget>(),
}));

/** Gives 0 for no type, which a drop table that drew nothing passes as 0 or -1. */
export function makeItem({ game }: Script, typeId: string, place: Point): Widget {
  if (!/^[ -~]{4}$/.test(typeId)) return 0;
  if (itemState(game).all.size >= MOST_ITEMS)
    throw new ScriptFault(`the match holds ${MOST_ITEMS} items, which is the most`);
  return createItem(game, typeId, place);
}

export function isItemLeaving(script: Script, item: Widget): boolean {
  return marks(script).leaving.has(item);
}

function change(game: Game, widget: Widget, changed: Partial<Item>): void {
  const item = itemOf(game, widget);
  if (item) Object.assign(item, changed);
}

function removeSoon(script: Script, item: Widget): void {
  const place = placeOf(script.game, item);
  if (!place || isItemLeaving(script, item)) return;
  marks(script).leaving.add(item);
  putOnGround(script.game, item, place);
  change(script.game, item, { isHidden: true });
}

function ofType<Host>(kind: Kind<Host>, read: (definition: ItemDefinition) => Host) {
  return native([ITEM], kind, ({ game }, item) => {
    const definition = itemDefinitionOf(game, item);
    return definition && read(definition);
  });
}

function flagOfType(name: string, key: "isPowerUp" | "isSellable" | "isPawnable") {
  return {
    [`IsItem${name}`]: ofType(BOOLEAN, (definition) => definition[key]),
    [`IsItemId${name}`]: native([TYPE_ID], BOOLEAN, ({ game }, typeId) => game.objects.item(typeId)?.[key]),
  };
}

export function changeDefinition(game: Game, item: Widget, changed: Partial<ItemDefinition>): void {
  change(game, item, { changes: { ...itemOf(game, item)?.changes, ...changed } });
  refreshStats(game, itemOf(game, item)?.holder ?? 0);
}

function setItemSkin(game: Game, item: Widget, skin: string): void {
  const look = game.objects.item(skin);
  if (!look) return;
  change(game, item, { skin });
  changeDefinition(game, item, { model: look.model, modelScale: look.modelScale });
}

function overriding(key: "isDroppable" | "dropsOnDeath" | "isPawnable") {
  return native([ITEM, BOOLEAN], NOTHING, ({ game }, item, isOn) =>
    changeDefinition(game, item, { [key]: isOn }),
  );
}

function classNumberOf({ itemClass }: ItemDefinition): number {
  for (let type = 0; type < ITEM_TYPE_UNKNOWN; type++)
    if (itemKindOf(type + 1, 0).itemClass === itemClass) return type;
  return ITEM_TYPE_UNKNOWN;
}

function draw({ game, threads }: Script, type: number, level: number): string | undefined {
  threads.charge(DRAWING_OPERATIONS);
  return randomItemType(game, itemKindOf(type + 1, level));
}

export const items: Subject = {
  title: "Items",
  natives: {
    CreateItem: native([TYPE_ID, REAL, REAL], ITEM, (script, typeId, x, y) =>
      makeItem(script, typeId, { x, y }),
    ),
    BlzCreateItemWithSkin: native([TYPE_ID, REAL, REAL, TYPE_ID], ITEM, (script, typeId, x, y, skin) => {
      const item = makeItem(script, typeId, { x, y });
      if (skin !== typeId) setItemSkin(script.game, item, skin);
      return item;
    }),
    BlzSetItemSkin: native([ITEM, TYPE_ID], NOTHING, ({ game }, item, skin) => setItemSkin(game, item, skin)),
    BlzGetItemSkin: native(
      [ITEM],
      TYPE_ID,
      ({ game }, item) => itemOf(game, item)?.skin ?? itemOf(game, item)?.typeId,
    ),
    RemoveItem: native([ITEM], NOTHING, removeSoon),
    GetItemTypeId: native([ITEM], TYPE_ID, ({ game }, item) => itemOf(game, item)?.typeId),
    GetItemName: native(
      [ITEM],
      STRING,
      ({ game }, item) => ownLabel(game, item, "unam") ?? itemDefinitionOf(game, item)?.name,
    ),
    GetItemLevel: ofType(INTEGER, ({ level }) => level),
    GetItemType: ofType(ITEM_TYPE, classNumberOf),
    ...flagOfType("Powerup", "isPowerUp"),
    ...flagOfType("Sellable", "isSellable"),
    ...flagOfType("Pawnable", "isPawnable"),
    GetItemX: native([ITEM], REAL, ({ game }, item) => placeOf(game, item)?.x),
    GetItemY: native([ITEM], REAL, ({ game }, item) => placeOf(game, item)?.y),
    SetItemPosition: native([ITEM, REAL, REAL], NOTHING, (script, item, x, y) => {
      putOnGround(script.game, item, { x, y });
      if (!isItemLeaving(script, item)) change(script.game, item, { isHidden: undefined });
    }),
    GetItemCharges: native([ITEM], INTEGER, ({ game }, item) => itemOf(game, item)?.charges),
    SetItemCharges: native([ITEM, INTEGER], NOTHING, ({ game }, item, charges) =>
      change(game, item, { charges: Math.max(charges, 0) }),
    ),
    SetItemDropOnDeath: overriding("dropsOnDeath"),
    SetItemDroppable: overriding("isDroppable"),
    SetItemPawnable: overriding("isPawnable"),
    SetItemInvulnerable: native([ITEM, BOOLEAN], NOTHING, ({ game }, item, isInvulnerable) =>
      change(game, item, { isInvulnerable }),
    ),
    IsItemInvulnerable: native([ITEM], BOOLEAN, ({ game }, item) => itemOf(game, item)?.isInvulnerable),
    SetItemVisible: native([ITEM, BOOLEAN], NOTHING, (script, item, isVisible) =>
      change(script.game, item, { isHidden: !isVisible || isItemLeaving(script, item) }),
    ),
    IsItemVisible: native(
      [ITEM],
      BOOLEAN,
      ({ game }, item) => itemOf(game, item)?.holder === 0 && !itemOf(game, item)?.isHidden,
    ),
    IsItemOwned: native([ITEM], BOOLEAN, ({ game }, item) => itemOf(game, item)?.holder !== 0),
    SetItemPlayer: native([ITEM, PLAYER, BOOLEAN], NOTHING, (script, item, player) =>
      marks(script).owners.set(item, player),
    ),
    GetItemPlayer: native(
      [ITEM],
      PLAYER,
      (script, item) => marks(script).owners.get(item) ?? script.game.roster.neutralPassive,
    ),
    SetItemUserData: native([ITEM, INTEGER], NOTHING, (script, item, value) =>
      marks(script).userData.set(item, value),
    ),
    GetItemUserData: native([ITEM], INTEGER, (script, item) => marks(script).userData.get(item)),
    SetItemDropID: moot([ITEM, TYPE_ID], "Nothing shows or reads which creep an item came from."),
    ChooseRandomItemEx: native([ITEM_TYPE, INTEGER], TYPE_ID, draw),
    ChooseRandomItem: native([INTEGER], TYPE_ID, (script, level) => draw(script, ITEM_TYPE_UNKNOWN, level)),
    EnumItemsInRect: native([RECT, FILTER, optional(CODE)], NOTHING, (script, rect, filter, code) => {
      const { all } = itemState(script.game);
      script.threads.charge(all.size);
      for (const [widget] of [...all].filter(
        ([, item]) => item.holder === 0 && distanceToArea(item, rect) === 0,
      )) {
        if (
          !all.has(widget) ||
          isItemLeaving(script, widget) ||
          !passes(script, filter, PICKS.GetFilterItem, widget)
        )
          continue;
        if (code) PICKS.GetEnumItem.during(script, widget, () => script.threads.call(code));
      }
    }),
  },
  install(script) {
    script.hooks.settled.listen(() => {
      for (const item of marks(script).leaving) removeItem(script.game, item);
    });
    script.game.hooks.itemRemoved.listen((item) => {
      for (const byItem of Object.values(marks(script))) byItem.delete(item);
      forgetWidget(script, item);
    });
  },
};
