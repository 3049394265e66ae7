// What a script has made of the land, the light and the air.
import type { Color } from "../../io/objects/definitions.ts";
import type { ScreenFilter } from "../sky/screen-filter.ts";
import type { WeatherEffect } from "../sky/weather.ts";
import type { Deformation } from "../world/deformations.ts";
import type { LandFog } from "../world/land.ts";
import { createRoll } from "./roll.ts";
import { defineStagePart } from "./stage.ts";

export interface Surroundings {
  readonly weather: WeatherEffect[];
  readonly deformations: Deformation[];
  filter?: ScreenFilter;
  fog?: LandFog;
  waterTint?: Color;
  hidesBounds?: boolean;
  /** The paths of the game's models of the sky, and of the lights through a day. */
  skyModel?: string;
  lightModel?: string;
  hidesSky?: boolean;
}

export interface StagedTile {
  readonly x: number;
  readonly y: number;
  id: string;
  variation: number;
}

export const surroundings = defineStagePart(
  "surroundings",
  (): Surroundings => ({ weather: [], deformations: [] }),
);

export const stagedTiles = defineStagePart("tiles", () => ({
  roll: createRoll<StagedTile>(),
  byPoint: new Map<number, StagedTile>(),
}));
