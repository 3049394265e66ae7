// What a melee map's minimap shows before it is explored: mines, neutral buildings and creep camps.
import type { Handle } from "../../game/commands.ts";
import { type Camp, campsOf } from "../../game/creeps/camps.ts";
import type { Game } from "../../game/game.ts";
import type { Point } from "../camera/camera.ts";

/** The sums of levels at which a camp counts as middling and as tough. They are the game's own. */
const MIDDLING_CAMP_LEVELS = 10;
const TOUGH_CAMP_LEVELS = 20;

export type LandmarkKind = "mine" | "building" | "weakCamp" | "middlingCamp" | "toughCamp";

export interface Landmark extends Point {
  readonly kind: LandmarkKind;
}

function kindOfCamp({ units }: Game, { members }: Camp): LandmarkKind {
  const levels = [...members].reduce((sum, creep) => sum + units.definitionOf(creep).level, 0);
  if (levels >= TOUGH_CAMP_LEVELS) return "toughCamp";
  return levels >= MIDDLING_CAMP_LEVELS ? "middlingCamp" : "weakCamp";
}

function kindOfNeutral({ units, objects }: Game, unit: Handle): LandmarkKind | undefined {
  const { id, isBuilding, placement } = units.definitionOf(unit);
  if (placement.isFoundation) return "mine";
  return isBuilding && objects.catalogs.unit.get(id)?.flag("unbm") ? "building" : undefined;
}

/** As at the start, which is no secret on a map that shows its ground through the mask. */
export class Landmarks {
  private readonly places: Landmark[] = [];
  /** By the camp's number. */
  private readonly camps = new Map<number, Landmark>();

  constructor(private readonly game: Game) {
    if (!game.fog.isMaskTranslucent) return;
    for (const unit of game.units.ownedBy(game.roster.neutralPassive)) {
      const kind = kindOfNeutral(game, unit);
      if (kind) this.places.push({ ...game.units.positionOf(unit), kind });
    }
    for (const [number, camp] of campsOf(game))
      this.camps.set(number, { x: camp.x, y: camp.y, kind: kindOfCamp(game, camp) });
  }

  /** A camp stays until the player has seen it empty. An explored mine is left to its own dot, as it may run out. */
  known(): Landmark[] {
    const { game, camps } = this;
    for (const [number, { x, y }] of camps) {
      if (!campsOf(game).has(number) && game.fog.isVisibleAt(x, y)) camps.delete(number);
    }
    const places = this.places.filter(({ x, y, kind }) => kind !== "mine" || !game.fog.isExploredAt(x, y));
    return [...[...camps.values()].filter(({ x, y }) => !game.fog.isVisibleAt(x, y)), ...places];
  }
}
