import type { ScreenFilter } from "./screen-filter.ts";
import type { WeatherEffect } from "./weather.ts";

/** What lies between the player and the world. It is no part of the match's state. */
export interface Sky {
  weather: WeatherEffect[];
  filter?: ScreenFilter;
  /** The paths of the game's models of the sky and of the day's light. Their names choose our own colours. */
  model?: string;
  lightModel?: string;
}
