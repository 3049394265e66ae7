import type { Area } from "../../game/game-view.ts";
import type { WarcraftMap } from "../../io/map/load-map.ts";
import { wholeArea } from "../terrain/map-areas.ts";

export interface WeatherEffect {
  /** The game's weather id, such as RLhr. */
  readonly id: string;
  readonly area: Area;
  isEnabled: boolean;
}

/** The weather over the whole map and over its regions, as the editor set it. */
export function weatherOfMap(map: WarcraftMap): WeatherEffect[] {
  const places = [{ weatherId: map.info.weatherId, ...wholeArea(map) }, ...map.regions];
  return places
    .filter(({ weatherId }) => weatherId !== "")
    .map(({ weatherId, minX, minY, maxX, maxY }) => ({
      id: weatherId,
      area: { minX, minY, maxX, maxY },
      isEnabled: true,
    }));
}
