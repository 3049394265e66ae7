// The melee computer player. Whatever `.ai` file a script names, the player's race picks the build order.
import { difficultyOf, pauseComputer, startComputer } from "../../ai/computer/mind.ts";
import type { Difficulty } from "../../ai/difficulty.ts";
import { ENUMERATIONS } from "../api/enumerations.ts";
import { BOOLEAN, enumerated, NOTHING, STRING } from "../runtime/kinds.ts";
import { native, type Subject } from "../runtime/native.ts";
import { PLAYER } from "../runtime/widget-kinds.ts";
import { lobbyState } from "./basics/lobby.ts";

const { aidifficulty } = ENUMERATIONS;
const DIFFICULTY_NUMBERS: Record<Difficulty, number> = {
  easy: aidifficulty.AI_DIFFICULTY_NEWBIE,
  normal: aidifficulty.AI_DIFFICULTY_NORMAL,
  hard: aidifficulty.AI_DIFFICULTY_INSANE,
};

export const computerPlayers: Subject = {
  title: "Computer players",
  natives: {
    StartMeleeAI: native([PLAYER, STRING], NOTHING, (script, player) =>
      startComputer(script.game, player, [...lobbyState(script).starts.values()]),
    ),
    PauseCompAI: native([PLAYER, BOOLEAN], NOTHING, ({ game }, player, isPaused) =>
      pauseComputer(game, player, isPaused),
    ),
    GetAIDifficulty: native(
      [PLAYER],
      enumerated("aidifficulty"),
      ({ game }, player) => DIFFICULTY_NUMBERS[difficultyOf(game, player)],
    ),
  },
};
