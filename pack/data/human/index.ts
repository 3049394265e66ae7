import { HUMAN_ABILITIES } from "./abilities.ts";
import { HUMAN_BUILDINGS } from "./buildings.ts";
import { HUMAN_HERO_ABILITIES } from "./hero-abilities.ts";
import { HUMAN_HEROES } from "./heroes.ts";
import { HUMAN_UNITS } from "./units.ts";
import { HUMAN_UPGRADES } from "./upgrades.ts";

export const HUMAN_OBJECTS = [
  ...HUMAN_UNITS,
  ...HUMAN_HEROES,
  ...HUMAN_BUILDINGS,
  ...HUMAN_UPGRADES,
  ...HUMAN_ABILITIES,
  ...HUMAN_HERO_ABILITIES,
];
