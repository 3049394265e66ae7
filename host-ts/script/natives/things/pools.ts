// Drawing types at random.
import { randomCreep, randomNeutralBuilding } from "../../../game/creeps/random-units.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { INTEGER, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { randomFraction } from "../../runtime/random.ts";
import type { Script } from "../../runtime/script.ts";
import { ITEM, PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { makeUnit } from "../units/existence.ts";
import { makeItem } from "./items.ts";

/** A draw among all the unit types reads each one's row. */
const DRAWING_OPERATIONS = 20_000;
const MOST_TYPES_IN_POOL = 10_000;

interface Pool {
  readonly weights: Map<string, number>;
}

const POOLS = { Unit: defineHandle<Pool>("unitpool"), Item: defineHandle<Pool>("itempool") };

/** The empty id for an empty pool. */
function drawFrom({ game, threads }: Script, { weights }: Pool): string {
  threads.charge(weights.size);
  let left = randomFraction(game) * [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  for (const [typeId, weight] of weights) {
    left -= weight;
    if (left < 0) return typeId;
  }
  return "";
}

function keeping(name: keyof typeof POOLS) {
  const kind = POOLS[name];
  return {
    [`Create${name}Pool`]: native([], kind, (script) => kind.create(script, { weights: new Map() })),
    [`Destroy${name}Pool`]: native([kind], NOTHING, destroyHandle),
    [`${name}PoolAdd${name}Type`]: native(
      [kind, TYPE_ID, REAL],
      NOTHING,
      (_, { weights }, typeId, weight) => {
        if (weights.size < MOST_TYPES_IN_POOL)
          weights.set(typeId, (weights.get(typeId) ?? 0) + Math.max(weight, 0));
      },
    ),
    [`${name}PoolRemove${name}Type`]: native([kind, TYPE_ID], NOTHING, (_, { weights }, typeId) =>
      weights.delete(typeId),
    ),
  };
}

export const pools: Subject = {
  title: "Random types",
  natives: {
    ...keeping("Unit"),
    ...keeping("Item"),
    PlaceRandomUnit: native(
      [POOLS.Unit, PLAYER, REAL, REAL, REAL],
      UNIT,
      (script, pool, owner, x, y, degrees) =>
        makeUnit(script, owner, drawFrom(script, pool), { x, y }, degrees),
    ),
    PlaceRandomItem: native([POOLS.Item, REAL, REAL], ITEM, (script, pool, x, y) =>
      makeItem(script, drawFrom(script, pool), { x, y }),
    ),
    ChooseRandomCreep: native([INTEGER], TYPE_ID, ({ game, threads }, level) => {
      threads.charge(DRAWING_OPERATIONS);
      return randomCreep(game, level);
    }),
    ChooseRandomNPBuilding: native([], TYPE_ID, ({ game, threads }) => {
      threads.charge(DRAWING_OPERATIONS);
      return randomNeutralBuilding(game);
    }),
  },
};
