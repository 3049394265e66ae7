import type { LuaSandbox } from "../../lua/sandbox.ts";
import type { AddonGame } from "./addon-game.ts";

const OPERATIONS_PER_ROW = 30;
/** Summing the selection visits each of its units. */
const SELECTED_UNITS_PER_OPERATION = 10;

/** Every table is a fresh copy, so writing to one changes nothing. */
export function defineGameFunctions(lua: LuaSandbox, game: AddonGame): void {
  function rows(list: readonly { readonly id: string; readonly count: number }[]) {
    lua.charge(list.length * OPERATIONS_PER_ROW);
    return lua.toLua(list.map((row) => ({ ...game.unitType(row.id), ...row })));
  }

  lua.define({
    GetGameTime: () => game.seconds(),
    GetResources: () => [game.resources().gold, game.resources().lumber],
    GetIncome: () => [game.income().gold, game.income().lumber],
    GetFood: () => [game.food().used, game.food().cap],
    GetKills: () => game.kills(),
    GetUnitCounts: () => rows([...game.unitCounts()].map(([id, count]) => ({ id, count }))),
    GetSelection() {
      const selection = game.selection();
      lua.charge(selection.reduce((sum, { count }) => sum + count, 0) / SELECTED_UNITS_PER_OPERATION);
      return rows(selection);
    },
    GetUnitTypeInfo(given) {
      const facts = game.unitType(given.string(0));
      return facts && lua.toLua({ ...facts });
    },
  });
}
