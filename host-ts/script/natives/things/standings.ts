// Scores, tribute and cheats.
import { applyCheat, type Cheat, isCheatOn, readCheat } from "../../../game/cheats.ts";
import { setTribute, tributesOf } from "../../../game/economy/tribute.ts";
import type { Game } from "../../../game/game.ts";
import { limit } from "../../../game/limit.ts";
import type { Resource } from "../../../game/players.ts";
import { researchedPercent, scoreOf, tallyOf } from "../../../game/scores.ts";
import { PERCENT } from "../../../io/numbers.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { BOOLEAN, enumerated, INTEGER, type Kind, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";

const SCORES = ENUMERATIONS.playerscore;
const { PLAYER_STATE_RESOURCE_GOLD, PLAYER_STATE_RESOURCE_LUMBER } = ENUMERATIONS.playerstate;
const SCORING_OPERATIONS = 100;
const LONGEST_CHEAT = 40;

const RESOURCE: Kind<Resource> = {
  type: "playerstate",
  read(_, state) {
    if (state === PLAYER_STATE_RESOURCE_GOLD) return "gold";
    return state === PLAYER_STATE_RESOURCE_LUMBER ? "lumber" : undefined;
  },
  write: (_, resource) => (resource === "gold" ? PLAYER_STATE_RESOURCE_GOLD : PLAYER_STATE_RESOURCE_LUMBER),
};

/** The codes that maps pass to `Cheat`. */
const CHEAT_CODES = new Map<string, Cheat>([
  ["keysersoze", "gold"],
  ["leafittome", "lumber"],
  ["greedisgood", "riches"],
  ["iseedeadpeople", "reveal"],
  ["warpten", "fast"],
  ["itvexesme", "novictory"],
  ["strengthandhonor", "nodefeat"],
]);

/** These answer events that only a tournament's server raises. */
const tournament = defineResponses({
  GetTournamentFinishSoonTimeRemaining: REAL,
  GetTournamentFinishNowRule: INTEGER,
  GetTournamentFinishNowPlayer: PLAYER,
});

function scoresOf(game: Game, player: number): Record<number, number> {
  const tally = tallyOf(game, player);
  const { gathered, taxed } = game.players[player];
  const score = scoreOf(game, player);
  return {
    [SCORES.PLAYER_SCORE_UNITS_TRAINED]: tally.unitsTrained,
    [SCORES.PLAYER_SCORE_UNITS_KILLED]: tally.unitsKilled,
    [SCORES.PLAYER_SCORE_STRUCT_BUILT]: tally.buildingsBuilt,
    [SCORES.PLAYER_SCORE_STRUCT_RAZED]: tally.buildingsRazed,
    [SCORES.PLAYER_SCORE_FOOD_MAXPROD]: tally.mostFoodMade,
    [SCORES.PLAYER_SCORE_FOOD_MAXUSED]: tally.mostFoodUsed,
    [SCORES.PLAYER_SCORE_HEROES_KILLED]: tally.heroesKilled,
    [SCORES.PLAYER_SCORE_ITEMS_GAINED]: tally.itemsGained,
    [SCORES.PLAYER_SCORE_MERCS_HIRED]: tally.mercenariesHired,
    [SCORES.PLAYER_SCORE_GOLD_MINED_TOTAL]: gathered.gold,
    [SCORES.PLAYER_SCORE_GOLD_MINED_UPKEEP]: gathered.gold - taxed.gold,
    [SCORES.PLAYER_SCORE_GOLD_LOST_UPKEEP]: taxed.gold,
    [SCORES.PLAYER_SCORE_GOLD_LOST_TAX]: tally.tribute.gold,
    [SCORES.PLAYER_SCORE_GOLD_GIVEN]: tally.given.gold,
    [SCORES.PLAYER_SCORE_GOLD_RECEIVED]: tally.received.gold,
    [SCORES.PLAYER_SCORE_LUMBER_TOTAL]: gathered.lumber,
    [SCORES.PLAYER_SCORE_LUMBER_LOST_UPKEEP]: taxed.lumber,
    [SCORES.PLAYER_SCORE_LUMBER_LOST_TAX]: tally.tribute.lumber,
    [SCORES.PLAYER_SCORE_LUMBER_GIVEN]: tally.given.lumber,
    [SCORES.PLAYER_SCORE_LUMBER_RECEIVED]: tally.received.lumber,
    [SCORES.PLAYER_SCORE_UNIT_TOTAL]: score.units,
    [SCORES.PLAYER_SCORE_HERO_TOTAL]: score.heroes,
    [SCORES.PLAYER_SCORE_RESOURCE_TOTAL]: score.resources,
    [SCORES.PLAYER_SCORE_TOTAL]: score.total,
  };
}

export const standings: Subject = {
  title: "Scores, taxes and cheats",
  natives: {
    ...tournament.natives,
    GetTournamentScore: native([PLAYER], INTEGER, ({ game }, player) => scoreOf(game, player).total),
    GetPlayerScore: native(
      [PLAYER, enumerated("playerscore")],
      INTEGER,
      ({ game, threads }, player, score) => {
        threads.charge(SCORING_OPERATIONS);
        return score === SCORES.PLAYER_SCORE_TECH_PERCENT
          ? researchedPercent(game, player)
          : scoresOf(game, player)[score];
      },
    ),
    SetPlayerTaxRate: native(
      [PLAYER, PLAYER, RESOURCE, INTEGER],
      NOTHING,
      ({ game }, payer, taker, resource, rate) =>
        setTribute(game, payer, taker, resource, limit(rate, 0, PERCENT)),
    ),
    GetPlayerTaxRate: native([PLAYER, PLAYER, RESOURCE], INTEGER, ({ game }, payer, taker, resource) =>
      tributesOf(game, payer, resource).get(taker),
    ),
    Cheat: native([STRING], NOTHING, ({ game, localPlayer }, text) => {
      const words = text.slice(0, LONGEST_CHEAT);
      const command = readCheat(localPlayer, words, CHEAT_CODES);
      if (command) applyCheat(game, command);
      else game.missing.report("native", "Cheat, with a code that Warflow lacks");
    }),
    IsNoVictoryCheat: native([], BOOLEAN, ({ game }) => isCheatOn(game, "novictory")),
    IsNoDefeatCheat: native([], BOOLEAN, ({ game }) => isCheatOn(game, "nodefeat")),
  },
};
