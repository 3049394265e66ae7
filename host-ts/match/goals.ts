import type { Game } from "../game/game.ts";
import { createQuest } from "../game/quests.ts";

const CONDITIONS = ["Destroy the enemy's army", "Keep at least one of your own units alive"];

/** The quest of a battle between two armies, which no script runs. */
export function addBattleGoal(game: Game): void {
  createQuest(game, {
    title: "Win the field",
    description:
      "Both armies march and fight by themselves. Your orders replace what a unit was doing, " +
      "so take a wing round the flank, or hold a ford while your archers shoot.",
    icon: "CommandAttack",
    items: CONDITIONS.map((description) => ({ description, isCompleted: false })),
  });
}
