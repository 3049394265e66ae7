import { type Api, describeApi } from "../api/api.ts";
import type { Native, Subject } from "../runtime/native.ts";
import { BASICS } from "./basics/index.ts";
import { campaigns } from "./campaigns.ts";
import { computerPlayers } from "./computer-players.ts";
import { FIELDS } from "./fields/index.ts";
import { FRAMES } from "./frames/index.ts";
import { INTERFACE } from "./interface/index.ts";
import { melee } from "./melee.ts";
import { THINGS } from "./things/index.ts";
import { UNITS } from "./units/index.ts";
import { WORLD } from "./world/index.ts";

/** The order is part of the rules: listeners run in it. */
export const SUBJECTS: readonly Subject[] = [
  ...BASICS,
  ...UNITS,
  ...THINGS,
  ...FIELDS,
  ...WORLD,
  ...INTERFACE,
  ...FRAMES,
  melee,
  computerPlayers,
  campaigns,
];

export const NATIVES: ReadonlyMap<string, Native> = new Map(
  SUBJECTS.flatMap(({ natives }) => Object.entries(natives)),
);

/** `playerSlots` is 12 or 24. */
export function apiFor(playerSlots: number): Api {
  return describeApi(NATIVES, playerSlots);
}
