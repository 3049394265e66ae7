// Weather, fog, the sky and the light.
import type { WeatherEffect } from "../../../ui/sky/weather.ts";
import { surroundings } from "../../../ui/stage/surroundings.ts";
import { keepWhere } from "../../../ui/world/kept.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import { RECT } from "../basics/places.ts";
import { share } from "./shown.ts";

/** Beyond this, the oldest is no longer shown. */
const MOST_WEATHERS = 512;
const WEATHER = defineHandle<{ readonly effect: WeatherEffect }>("weathereffect", { isLocal: true });
const FIVE = [REAL, REAL, REAL, REAL, REAL] as const;
const SUPERSEDED = "it has no effect in the game either; SetTerrainFogEx sets the fog";

export const air: Subject = {
  title: "Weather, fog and light",
  natives: {
    AddWeatherEffect: native([RECT, TYPE_ID], WEATHER, (script, { minX, minY, maxX, maxY }, id) => {
      const { weather } = surroundings(script.stage);
      const effect = { id, area: { minX, minY, maxX, maxY }, isEnabled: false };
      if (weather.push(effect) > MOST_WEATHERS) weather.shift();
      return WEATHER.create(script, { effect });
    }),
    EnableWeatherEffect: native([WEATHER, BOOLEAN], NOTHING, (_, { effect }, isEnabled) => {
      effect.isEnabled = isEnabled;
    }),
    RemoveWeatherEffect: native([WEATHER], NOTHING, (script, held) => {
      keepWhere(surroundings(script.stage).weather, (effect) => effect !== held.effect);
      destroyHandle(script, held);
    }),
    SetTerrainFogEx: native(
      [INTEGER, REAL, ...FIVE],
      NOTHING,
      ({ stage }, _style, start, end, _density, red, green, blue) => {
        surroundings(stage).fog = { start, end, color: [share(red), share(green), share(blue), 1] };
      },
    ),
    ResetTerrainFog: native([], NOTHING, ({ stage }) => {
      surroundings(stage).fog = undefined;
    }),
    SetTerrainFog: moot(FIVE, SUPERSEDED),
    SetUnitFog: moot(FIVE, SUPERSEDED),
    EnableWorldFogBoundary: native([BOOLEAN], NOTHING, ({ stage }, isDark) => {
      surroundings(stage).hidesBounds = !isDark;
    }),
    SetSkyModel: native([STRING], NOTHING, ({ stage }, path) => {
      surroundings(stage).skyModel = path;
    }),
    BlzShowSkyBox: native([BOOLEAN], NOTHING, ({ stage }, isShown) => {
      surroundings(stage).hidesSky = !isShown;
    }),
    // Terrain and units share one light, which is the terrain's.
    SetDayNightModels: native([STRING, STRING], NOTHING, ({ stage }, path) => {
      surroundings(stage).lightModel = path;
    }),
    SetPortraitLight: moot([STRING], "portraits have a light of their own"),
  },
};
