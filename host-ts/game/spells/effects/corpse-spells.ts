// Spells that use up the dead.
import { CORPSE_HOLD_CODE, cargoOf, holdOf, setDown } from "../../cargo/cargo.ts";
import { corpsesNear, isRaisable } from "../../combat/corpses.ts";
import type { Handle } from "../../commands.ts";
import { type Cast, casterPlace, countOf } from "../casting/cast.ts";
import { claims } from "../casting/casting.ts";
import type { Spell } from "../casting/spell.ts";
import { isTarget } from "../casting/targets.ts";
import { unitsAround } from "./areas.ts";

export const NO_CORPSE = "Cantfindcorpse";

function reachOf({ ability }: Cast): number {
  return Math.max(ability.area, ability.range);
}

/** Those that the ability's target classes allow, nearest first. Left out, the reach is its area or its range. */
export function corpsesAround(cast: Cast, centre = casterPlace(cast), radius = reachOf(cast)): Handle[] {
  return corpsesNear(cast.game, centre, radius).filter((corpse) => isTarget(cast, corpse));
}

/** The nearest on the ground that no other caster is making for. */
export function freeCorpse(cast: Cast, radius?: number): Handle | undefined {
  return corpsesAround(cast, casterPlace(cast), radius).find((corpse) => !claims(cast.game).has(corpse));
}

/** One of the owner's, with a corpse aboard that would do. */
export function ladenWagon(cast: Cast, radius = reachOf(cast)): Handle | undefined {
  const { game, owner } = cast;
  return unitsAround(cast, casterPlace(cast), radius, 1 << owner).find((unit) => {
    const [corpse] = cargoOf(game, unit);
    return corpse !== undefined && holdOf(game, unit)?.code === CORPSE_HOLD_CODE && isTarget(cast, corpse);
  });
}

/** A free one, or else one that a wagon nearby tips out for it. */
export function procureCorpse(cast: Cast, radius?: number): Handle | undefined {
  const lying = freeCorpse(cast, radius);
  const wagon = lying ? undefined : ladenWagon(cast, radius);
  if (!wagon) return lying;
  const [corpse] = cargoOf(cast.game, wagon);
  setDown(cast.game, wagon, corpse);
  return corpse;
}

/** To spread into a spell that walks up to one corpse: the one that it is ordered at, or else the nearest. */
export const AT_A_CORPSE = {
  aim: "none",
  seeks: { find: (cast) => procureCorpse(cast), refusal: NO_CORPSE },
  confirm: ({ game, target }) => (isRaisable(game, target) ? undefined : NO_CORPSE),
} as const satisfies Partial<Spell>;

/** For raising several: the highest in level first, and then the nearest. */
export function mightiestCorpses(cast: Cast, most: number): Handle[] {
  const level = (corpse: Handle) => cast.game.units.definitionOf(corpse).level;
  return corpsesAround(cast)
    .sort((one, other) => level(other) - level(one))
    .slice(0, countOf(most));
}
