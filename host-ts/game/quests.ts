// What the players are asked to do. A match's set-up fills it, and the quest dialog shows it with a script's quests.
import type { Game } from "./game.ts";
import { defineState } from "./state.ts";

export interface QuestItem {
  description: string;
  isCompleted: boolean;
}

/** Plain data, changed in place. Its texts may hold colour codes. */
export interface Quest {
  title: string;
  description: string;
  /** The path of an image, or a key of the skin. */
  icon: string;
  /** Otherwise it is a side quest. */
  isRequired: boolean;
  /** Until then it is listed without its title or details. */
  isDiscovered: boolean;
  /** Otherwise it is not listed at all. */
  isEnabled: boolean;
  isCompleted: boolean;
  isFailed: boolean;
  readonly items: QuestItem[];
}

const quests = defineState("quests", () => ({ all: new Map<number, Quest>(), made: 0 }));

export function blankQuest(): Quest {
  return {
    title: "",
    description: "",
    icon: "",
    isRequired: true,
    isDiscovered: true,
    isEnabled: true,
    isCompleted: false,
    isFailed: false,
    items: [],
  };
}

/** Gives its id, which is never 0. */
export function createQuest(game: Game, details: Partial<Quest> = {}): number {
  const state = quests(game);
  state.all.set(++state.made, { ...blankQuest(), ...details });
  return state.made;
}

export function destroyQuest(game: Game, id: number): void {
  quests(game).all.delete(id);
}

/** By id, oldest first. */
export function questsOf(game: Game): ReadonlyMap<number, Quest> {
  return quests(game).all;
}
