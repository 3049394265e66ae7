// Every ability that is made of the parts in ../spells, a folder for each group.
import type { Game } from "../game.ts";
import { installEntries } from "../spells/entries.ts";
import { HUMAN_ABILITIES } from "./human/index.ts";
import { ITEM_ABILITIES } from "./items/index.ts";
import { NEUTRAL_ABILITIES } from "./neutral/index.ts";
import { NIGHT_ELF_ABILITIES } from "./night-elf/index.ts";
import { ORC_ABILITIES } from "./orc/index.ts";
import { UNDEAD_ABILITIES } from "./undead/index.ts";

export const ABILITIES = [
  HUMAN_ABILITIES,
  ORC_ABILITIES,
  UNDEAD_ABILITIES,
  NIGHT_ELF_ABILITIES,
  NEUTRAL_ABILITIES,
  ITEM_ABILITIES,
].flat();

export function installAbilities(game: Game): void {
  installEntries(game, ABILITIES);
}
