import type { Subject } from "../../runtime/native.ts";
import { destructables } from "./destructables.ts";
import { ground } from "./ground.ts";
import { heroes } from "./heroes.ts";
import { inventories } from "./inventories.ts";
import { items } from "./items.ts";
import { neutralBuildings } from "./neutral-buildings.ts";
import { objectNames } from "./object-names.ts";
import { pools } from "./pools.ts";
import { standings } from "./standings.ts";
import { storedUnits } from "./stored-units.ts";
import { widgets } from "./widgets.ts";

export const THINGS: readonly Subject[] = [
  items,
  inventories,
  heroes,
  storedUnits,
  neutralBuildings,
  pools,
  destructables,
  widgets,
  ground,
  standings,
  objectNames,
];
