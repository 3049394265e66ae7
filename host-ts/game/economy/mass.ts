// Mass skirmish: an ordinary match in which each soldier is a company, and each load of gold enough to pay for it.
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";

/** Thousands a side within a quarter of an hour. */
export const MASS_SCALE = 100;
const LARGEST_MASS_SCALE = 500;

const mass = defineState("mass", () => ({ scale: 1 }));

/** 1 in an ordinary match. */
export function massScaleOf(game: Game): number {
  return mass(game).scale;
}

/** How many of a type one job trains. Heroes and builders always come singly. */
export function companySize(game: Game, { isHero, isBuilding, builds }: UnitDefinition): number {
  return isHero || isBuilding || builds.length > 0 ? 1 : massScaleOf(game);
}

/** Before any unit is made. */
export function setMassScale(game: Game, scale: number): void {
  mass(game).scale = scale > 1 ? Math.min(Math.round(scale), LARGEST_MASS_SCALE) : 1;
}
