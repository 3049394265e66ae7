// Shops, mines and way gates.
import type { Handle } from "../../../game/commands.ts";
import { goldIn, setGoldIn } from "../../../game/economy/gold-mines.ts";
import type { Game } from "../../../game/game.ts";
import type { Point } from "../../../game/geometry.ts";
import { addToStock, removeFromStock, setStockSlots, type WareKind } from "../../../game/shops/wares.ts";
import { setWayGate, wayGateExit } from "../../../game/shops/way-gates.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { makeUnit } from "../units/existence.ts";

/** The base codes of the abilities that let a script change what a shop sells. */
const SELLING_CODES: Record<WareKind, string> = { item: "Asid", unit: "Asud" };

/** A gate that is closed keeps where it leads. */
const gates = defineScriptState(
  "wayGates",
  () => new Map<Handle, { readonly exit: Point; readonly isOpen: boolean }>(),
);

function changeGate(script: Script, gate: Handle, change: { exit?: Point; isOpen?: boolean }): void {
  const changed = { exit: { x: 0, y: 0 }, isOpen: false, ...gates(script).get(gate), ...change };
  gates(script).set(gate, changed);
  setWayGate(script.game, gate, changed.isOpen ? changed.exit : undefined);
}

function shopsOf({ game, threads }: Script, kind: WareKind): Handle[] {
  threads.charge(game.core.views.slotCount);
  return game.units.all().filter((unit) => game.units.abilityOf(unit, SELLING_CODES[kind]));
}

function stocking(name: string, kind: WareKind) {
  return {
    [`Add${name}ToStock`]: native([UNIT, TYPE_ID, INTEGER, INTEGER], NOTHING, ({ game }, shop, ...ware) =>
      addToStock(game, shop, kind, ...ware),
    ),
    [`Add${name}ToAllStock`]: native([TYPE_ID, INTEGER, INTEGER], NOTHING, (script, ...ware) => {
      for (const shop of shopsOf(script, kind)) addToStock(script.game, shop, kind, ...ware);
    }),
    [`Remove${name}FromStock`]: native([UNIT, TYPE_ID], NOTHING, ({ game }, shop, typeId) =>
      removeFromStock(game, shop, typeId),
    ),
    [`Remove${name}FromAllStock`]: native([TYPE_ID], NOTHING, (script, typeId) => {
      for (const shop of shopsOf(script, kind)) removeFromStock(script.game, shop, typeId);
    }),
    [`Set${name}TypeSlots`]: native([UNIT, INTEGER], NOTHING, ({ game }, shop, slots) =>
      setStockSlots(game, kind, slots, shop),
    ),
    [`SetAll${name}TypeSlots`]: native([INTEGER], NOTHING, ({ game }, slots) =>
      setStockSlots(game, kind, slots),
    ),
  };
}

function setGold(game: Game, mine: Handle, amount: number): void {
  setGoldIn(game, mine, Math.max(amount, 0));
}

export const neutralBuildings: Subject = {
  title: "Shops, mines and way gates",
  natives: {
    ...stocking("Item", "item"),
    ...stocking("Unit", "unit"),
    GetResourceAmount: native([UNIT], INTEGER, ({ game }, mine) => goldIn(game, mine)),
    SetResourceAmount: native([UNIT, INTEGER], NOTHING, ({ game }, mine, amount) =>
      setGold(game, mine, amount),
    ),
    AddResourceAmount: native([UNIT, INTEGER], NOTHING, ({ game }, mine, amount) =>
      setGold(game, mine, (goldIn(game, mine) ?? 0) + amount),
    ),
    CreateBlightedGoldmine: native([PLAYER, REAL, REAL, REAL], UNIT, (script, owner, x, y, degrees) =>
      makeUnit(script, owner, script.game.objects.melee.races.undead.mineCover ?? "", { x, y }, degrees),
    ),
    WaygateSetDestination: native([UNIT, REAL, REAL], NOTHING, (script, gate, x, y) =>
      changeGate(script, gate, { exit: { x, y } }),
    ),
    WaygateActivate: native([UNIT, BOOLEAN], NOTHING, (script, gate, isOpen) =>
      changeGate(script, gate, { isOpen }),
    ),
    WaygateIsActive: native([UNIT], BOOLEAN, ({ game }, gate) => wayGateExit(game, gate) !== undefined),
    WaygateGetDestinationX: native([UNIT], REAL, (script, gate) => gates(script).get(gate)?.exit.x),
    WaygateGetDestinationY: native([UNIT], REAL, (script, gate) => gates(script).get(gate)?.exit.y),
  },
  install: (script) => script.hooks.unitForgotten.listen((unit) => gates(script).delete(unit)),
};
