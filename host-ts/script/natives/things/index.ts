import type { Subject } from "../../runtime/native.ts";
import { heroes } from "./heroes.ts";
import { inventories } from "./inventories.ts";
import { items } from "./items.ts";
import { neutralBuildings } from "./neutral-buildings.ts";
import { pools } from "./pools.ts";
import { storedUnits } from "./stored-units.ts";

export const THINGS: readonly Subject[] = [items, inventories, heroes, storedUnits, neutralBuildings, pools];
