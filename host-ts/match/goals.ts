// The quests of matches that no script runs.
import type { Game } from "../game/game.ts";
import { createQuest } from "../game/quests.ts";

const ICON = "CommandAttack";

function addGoal(game: Game, title: string, description: string, conditions: readonly string[]): void {
  const items = conditions.map((condition) => ({ description: condition, isCompleted: false }));
  createQuest(game, { title, description, icon: ICON, items });
}

export function addMeleeGoal(game: Game): void {
  addGoal(
    game,
    "Raze the enemy's base",
    "Send your workers for gold and lumber, and build up a base that can feed and arm a host. " +
      "The creeps guard the other mines, and what they drop makes a hero stronger.",
    ["Destroy every enemy building", "Keep at least one building of your own standing"],
  );
}

export function addBattleGoal(game: Game): void {
  addGoal(
    game,
    "Win the field",
    "Both armies march and fight by themselves. Your orders replace what a unit was doing, " +
      "so take a wing round the flank, or hold a ford while your archers shoot.",
    ["Destroy the enemy's army", "Keep at least one of your own units alive"],
  );
}
