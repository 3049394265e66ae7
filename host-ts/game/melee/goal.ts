import type { Game } from "../game.ts";
import { createQuest } from "../quests.ts";

const CONDITIONS = ["Destroy every enemy building", "Keep at least one building of your own standing"];

/** Tells a newcomer, in the quest log, how a melee match is won. */
export function addMeleeGoal(game: Game): void {
  createQuest(game, {
    title: "Raze the enemy's base",
    description:
      "Send your workers for gold and lumber, and build up a base that can feed and arm a host. " +
      "The creeps guard the other mines, and what they drop makes a hero stronger.",
    icon: "CommandAttack",
    items: CONDITIONS.map((description) => ({ description, isCompleted: false })),
  });
}
