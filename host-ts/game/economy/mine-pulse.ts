// Haunted and entangled mines pay by themselves, on a beat of their own.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy } from "../geometry.ts";
import type { AbilityBehaviour } from "../rules.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { allCovers, goldIn, hasUsableData, takeGold } from "./gold-mines.ts";
import { creditHarvest } from "./stock.ts";

/** Gives the count to keep until the next beat. */
type Beat = (game: Game, mine: Handle, ability: UnitAbility, count: number) => number;

/** Data A of both kinds is the gold of one payment. */
export function payOut(game: Game, mine: Handle, { data: [gold] }: UnitAbility): void {
  const owner = game.units.ownerOf(mine);
  const amount = takeGold(game, mine, gold, owner);
  if (amount > 0) creditHarvest(game, owner, "gold", amount, mine);
}

/** The behaviour of an ability that beats every Data B seconds while its unit has it. */
export function definePulse(code: string, beat: Beat): AbilityBehaviour {
  const pulses = defineState(`pulse ${code}`, () => new Map<Handle, { tick: number; count: number }>());
  const beatAfter = defineTimer(`pulse ${code}`, (game, mine: Handle): void => {
    const pulse = pulses(game).get(mine);
    const ability = game.units.abilityOf(mine, code);
    if (pulse?.tick !== game.tick || !ability) return;
    pulse.tick = beatAfter(game, ability.data[1], mine);
    pulse.count = beat(game, mine, ability, pulse.count);
  });
  return {
    isUnlisted: true,
    gained(game, mine, ability) {
      const [gold, seconds] = ability.data;
      if (hasUsableData(game, ability, gold, seconds))
        pulses(game).set(mine, { tick: beatAfter(game, seconds, mine), count: 0 });
    },
    lost: (game, mine) => pulses(game).delete(mine),
  };
}

/** The worker's own nearest finished mine of a kind that still has gold. */
export function nearestOwnCover(game: Game, worker: Handle, code: string): Handle | undefined {
  const { units } = game;
  return leastBy(allCovers(game), (mine) => {
    const isGood =
      units.ownerOf(mine) === units.ownerOf(worker) && units.abilityOf(mine, code) && goldIn(game, mine);
    return isGood ? distanceBetween(units.positionOf(worker), units.positionOf(mine)) : Infinity;
  });
}
