import { ORC_BUILDINGS } from "./buildings.ts";
import { ORC_HEROES } from "./heroes.ts";
import { ORC_UNITS } from "./units.ts";
import { ORC_UPGRADES } from "./upgrades.ts";

export const ORC_OBJECTS = [...ORC_UNITS, ...ORC_HEROES, ...ORC_BUILDINGS, ...ORC_UPGRADES];
