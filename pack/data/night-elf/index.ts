import { NIGHT_ELF_BUILDINGS } from "./buildings.ts";
import { NIGHT_ELF_HEROES } from "./heroes.ts";
import { NIGHT_ELF_UNITS } from "./units.ts";
import { NIGHT_ELF_UPGRADES } from "./upgrades.ts";

export const NIGHT_ELF_OBJECTS = [
  ...NIGHT_ELF_UNITS,
  ...NIGHT_ELF_HEROES,
  ...NIGHT_ELF_BUILDINGS,
  ...NIGHT_ELF_UPGRADES,
];
