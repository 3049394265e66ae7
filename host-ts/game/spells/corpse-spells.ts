// Spells that use up the dead.
import { corpsesNear, isRaisable } from "../combat/corpses.ts";
import type { Handle } from "../commands.ts";
import { type Cast, casterPlace, countOf } from "./cast.ts";
import type { Spell } from "./spell.ts";
import { isTarget } from "./targets.ts";

export const NO_CORPSE = "Cantfindcorpse";

/** Those that the ability's target classes allow, nearest first. Left out, the reach is its area or its range. */
export function corpsesAround(cast: Cast, centre = casterPlace(cast), radius?: number): Handle[] {
  const { game, ability } = cast;
  const reach = radius ?? Math.max(ability.area, ability.range);
  return corpsesNear(game, centre, reach).filter((corpse) => isTarget(cast, corpse));
}

/** To spread into a spell that walks up to one corpse: the one that it is ordered at, or else the nearest. */
export const AT_A_CORPSE = {
  aim: "none",
  seeks: { find: (cast) => corpsesAround(cast).at(0), refusal: NO_CORPSE },
  confirm: ({ game, target }) => (isRaisable(game, target) ? undefined : NO_CORPSE),
} as const satisfies Partial<Spell>;

/** For raising several: the highest in level first, and then the nearest. */
export function mightiestCorpses(cast: Cast, most: number): Handle[] {
  const level = (corpse: Handle) => cast.game.units.definitionOf(corpse).level;
  return corpsesAround(cast)
    .sort((one, other) => level(other) - level(one))
    .slice(0, countOf(most));
}
