import { NIGHT_ELF_ABILITIES } from "./abilities.ts";
import { NIGHT_ELF_BUILDINGS } from "./buildings.ts";
import { NIGHT_ELF_HERO_ABILITIES } from "./hero-abilities.ts";
import { NIGHT_ELF_HEROES } from "./heroes.ts";
import { NIGHT_ELF_UNITS } from "./units.ts";
import { NIGHT_ELF_UPGRADES } from "./upgrades.ts";

export const NIGHT_ELF_OBJECTS = [
  ...NIGHT_ELF_UNITS,
  ...NIGHT_ELF_HEROES,
  ...NIGHT_ELF_BUILDINGS,
  ...NIGHT_ELF_UPGRADES,
  ...NIGHT_ELF_ABILITIES,
  ...NIGHT_ELF_HERO_ABILITIES,
];
