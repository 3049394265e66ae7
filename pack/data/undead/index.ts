import { UNDEAD_ABILITIES } from "./abilities.ts";
import { UNDEAD_BUILDINGS } from "./buildings.ts";
import { UNDEAD_HERO_ABILITIES } from "./hero-abilities.ts";
import { UNDEAD_HEROES } from "./heroes.ts";
import { UNDEAD_UNITS } from "./units.ts";
import { UNDEAD_UPGRADES } from "./upgrades.ts";

export const UNDEAD_OBJECTS = [
  ...UNDEAD_UNITS,
  ...UNDEAD_HEROES,
  ...UNDEAD_BUILDINGS,
  ...UNDEAD_UPGRADES,
  ...UNDEAD_ABILITIES,
  ...UNDEAD_HERO_ABILITIES,
];
