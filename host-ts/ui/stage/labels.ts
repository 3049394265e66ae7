// Names, tips, icons and places on the card that a script has set in the place of the tables'.
import type { Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { defineStagePart, type Stage } from "./stage.ts";

/** The holder of what is set for a whole type. */
export const EVERY_HOLDER: Widget = 0;

/** A field of a unit or an item, whose `id` is then empty; or of an ability or a type. */
export interface LabelPlace {
  readonly holder: Widget;
  readonly id: string;
  readonly field: string;
  readonly level?: number;
}

/** The other fields are the same at every level. */
const LEVELLED_FIELDS = ["atp1", "aub1", "aut1", "auu1"];

export const stagedLabels = defineStagePart("labels", () => new Map<Widget, Map<string, string>>());

/** Every panel that names a thing has the game, and few have the stage. */
const stages = new WeakMap<Game, Stage>();

export function takeLabelsFrom(stage: Stage, game: Game): void {
  stages.set(game, stage);
}

function keyOf({ id, field, level = 1 }: LabelPlace): string {
  return `${id} ${field} ${LEVELLED_FIELDS.includes(field) ? level : 1}`;
}

export function setLabel(stage: Stage, place: LabelPlace, text: string): void {
  const labels = stagedLabels(stage);
  labels.set(place.holder, (labels.get(place.holder) ?? new Map<string, string>()).set(keyOf(place), text));
}

export function hasLabels(game: Game): boolean {
  const stage = stages.get(game);
  return stage !== undefined && stagedLabels(stage).size > 0;
}

/** The holder's own, or else the type's. Undefined where the tables' holds. */
export function labelOf(game: Game, place: LabelPlace): string | undefined {
  const stage = stages.get(game);
  const labels = stage && stagedLabels(stage);
  return labels?.get(place.holder)?.get(keyOf(place)) ?? labels?.get(EVERY_HOLDER)?.get(keyOf(place));
}

/** Of a unit or an item: "unam", "ides"... */
export function ownLabel(game: Game, holder: Widget, field: string): string | undefined {
  return labelOf(game, { holder, id: "", field });
}

/** For a hero, that of its class. */
export function typeNameOf(game: Game, unit: Widget): string {
  return ownLabel(game, unit, "unam") ?? game.units.definitionOf(unit).name;
}
