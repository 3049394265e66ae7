// How the library reaches the melee rules. The natives named Warflow... are our own.
import { exposePlayer, renewExposures } from "../../game/melee/exposure.ts";

import { addMeleeGoal } from "../../game/melee/goal.ts";
import { clearCreeps, giveStock, limitHeroes, promiseFreeHero, setUpBase } from "../../game/melee/start.ts";
import { noteLoot } from "../../game/shops/marketplace.ts";
import { RACES } from "../../io/objects/definitions.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL } from "../runtime/kinds.ts";
import { native, type Subject } from "../runtime/native.ts";
import { ITEM, PLAYER } from "../runtime/widget-kinds.ts";
import { FORCE, playersOf } from "./basics/forces.ts";
import { RACE_NUMBERS } from "./basics/players.ts";

export const melee: Subject = {
  title: "Melee",
  natives: {
    WarflowGiveMeleeStock: native([PLAYER], NOTHING, ({ game }, player) => giveStock(game, player)),
    WarflowLimitMeleeHeroes: native([PLAYER], NOTHING, ({ game }, player) => limitHeroes(game, player)),
    WarflowPromiseHeroItems: native([PLAYER, INTEGER], NOTHING, ({ game }, player, heroes) => {
      game.players[player].heroGifts = heroes;
    }),
    WarflowAddMeleeQuest: native([], NOTHING, ({ game }) => addMeleeGoal(game)),
    WarflowClearCreeps: native([REAL, REAL, REAL], NOTHING, ({ game }, x, y, radius) =>
      clearCreeps(game, { x, y }, radius),
    ),
    WarflowCreateMeleeBase: native(
      [PLAYER, enumerated("race"), REAL, REAL, BOOLEAN],
      NOTHING,
      ({ game }, player, raceNumber, x, y, withFreeHero) => {
        const race = RACES.find((name) => RACE_NUMBERS[name] === raceNumber);
        if (race) setUpBase(game, player, race, { x, y });
        if (withFreeHero) promiseFreeHero(game, player);
      },
    ),
    WarflowStockItemsLike: native([ITEM], NOTHING, ({ game }, item) => noteLoot(game, item)),
    CripplePlayer: native([PLAYER, FORCE, BOOLEAN], NOTHING, (script, player, viewers, isExposed) =>
      exposePlayer(script.game, player, isExposed ? playersOf(script, viewers) : []),
    ),
  },
  install: ({ game, hooks }) => hooks.tick.listen(() => renewExposures(game)),
};
