import type { Recipes } from "../recipe.ts";
import { BLOWS } from "./blows.ts";
import { CROWDS } from "./crowds.ts";
import { MUSIC } from "./music.ts";
import { OUTDOORS } from "./outdoors.ts";
import { SHOTS } from "./shots.ts";
import { ALERTS, CLICKS } from "./signals.ts";
import { SPELLS } from "./spells.ts";
import { VOICES } from "./voices.ts";
import { FALLS, MOVEMENT_LOOPS, STEADY_LOOPS, TRADE, WORK_LOOPS } from "./work.ts";

/** Every sound, by the name of its file. */
export const RECIPES: Recipes = {
  ...CLICKS,
  ...ALERTS,
  ...BLOWS,
  ...SHOTS,
  ...SPELLS,
  ...VOICES,
  ...FALLS,
  ...TRADE,
  ...WORK_LOOPS,
  ...MOVEMENT_LOOPS,
  ...STEADY_LOOPS,
  ...CROWDS,
  ...OUTDOORS,
  ...MUSIC,
};
