import { ORC_ABILITIES } from "./abilities.ts";
import { ORC_BUILDINGS } from "./buildings.ts";
import { ORC_HERO_ABILITIES } from "./hero-abilities.ts";
import { ORC_HEROES } from "./heroes.ts";
import { ORC_UNITS } from "./units.ts";
import { ORC_UPGRADES } from "./upgrades.ts";

export const ORC_OBJECTS = [
  ...ORC_UNITS,
  ...ORC_HEROES,
  ...ORC_BUILDINGS,
  ...ORC_UPGRADES,
  ...ORC_ABILITIES,
  ...ORC_HERO_ABILITIES,
];
