import type { Quest } from "../../game/quests.ts";
import { defineStagePart } from "./stage.ts";

/** A script's quests are not the rules', since it may word them for each player. Both maps are by handle, oldest first. */
export const questLog = defineStagePart("quests", () => ({
  quests: new Map<number, Quest>(),
  defeatConditions: new Map<number, { description: string }>(),
  /** The button flashes until the dialog is opened. */
  hasNews: false,
}));
