import { SLOT_MASK } from "../../core/published.ts";
import type { GameView } from "../../game/game-view.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { typeAt } from "../poses.ts";

/** The selected units of one type, or one hero. */
export interface Subgroup {
  /** An index into `GameView.unitTypes`. */
  readonly type: number;
  readonly definition: UnitDefinition;
  /** Never empty. */
  readonly units: Uint32Array;
}

function byRank({ definition: one }: Subgroup, { definition: other }: Subgroup): number {
  return (
    Number(other.isHero) - Number(one.isHero) ||
    Number(one.isBuilding) - Number(other.isBuilding) ||
    other.priority - one.priority ||
    Number(one.id > other.id) - Number(one.id < other.id)
  );
}

/** Heroes first, then units before buildings, each by its type's priority. */
export function sortIntoSubgroups(game: GameView, units: Uint32Array): Subgroup[] {
  const tick = game.current;
  const counts = new Uint32Array(game.unitTypes.length);
  for (let index = 0; index < units.length; index++) counts[typeAt(tick, units[index] & SLOT_MASK)]++;

  const members = Array.from(counts, (count) => new Uint32Array(count));
  counts.fill(0);
  for (let index = 0; index < units.length; index++) {
    const type = typeAt(tick, units[index] & SLOT_MASK);
    members[type][counts[type]++] = units[index];
  }

  const subgroups = members.flatMap((ofType, type): Subgroup[] => {
    const definition = game.unitTypes[type];
    if (definition.isHero)
      return Array.from(ofType, (hero) => ({ type, definition, units: Uint32Array.of(hero) }));
    return ofType.length > 0 ? [{ type, definition, units: ofType }] : [];
  });
  return subgroups.sort(byRank);
}
