import { vec3 } from "gl-matrix";
import { hoursInDay, timeOfDay } from "../game/clock.ts";
import type { Game } from "../game/game.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import { MAP_TERRAIN_FOG, type MapInfo } from "../io/map/map-info.ts";
import { clamp } from "../io/numbers.ts";
import { GAME_DISTANCE } from "../ui/camera/camera.ts";
import type { LandFog } from "../ui/world/land.ts";
import type { WorldView } from "../ui/world/world-view.ts";
import type { Uniforms } from "./gl/device.ts";
import { glslFloat, glslVec3 } from "./gl/glsl.ts";
import { type Mood, moodUnder } from "./moods.ts";

/** Towards the sun: west-south-west, so faces turned to the player are lit and shadows fall beside things. */
export const SUN_DIRECTION = vec3.normalize(vec3.create(), [-0.64, -0.3, 0.7]);

/** The light and the air, for every shader. Colours stay in sRGB throughout, as the game's art expects. */
export const DAYLIGHT_GLSL = `
const vec3 SUN_DIRECTION = ${glslVec3(SUN_DIRECTION)};
// The open sky opposite the sun, which gives shape to what the sun does not reach.
const vec3 FILL_DIRECTION = vec3(0.8, -0.6, 0.0);

uniform vec3 u_sunColor;
uniform vec3 u_skyLight;
uniform vec3 u_bouncedLight;
uniform vec3 u_hazeColor;
uniform float u_cloudShade;
uniform vec3 u_paleness;
// Where a map's fog starts and how far it takes to close, or zeros.
uniform vec2 u_fogRange;
uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform float u_cameraDistance;
uniform float u_seconds;

vec3 daylight(vec3 normal, float sunlit, float openness) {
  vec3 ambient = mix(u_bouncedLight, u_skyLight, normal.z * 0.5 + 0.5);
  ambient += u_skyLight * 0.2 * max(dot(normal, FILL_DIRECTION), 0.0);
  return ambient * openness + u_sunColor * max(dot(normal, SUN_DIRECTION), 0.0) * sunlit;
}

// Haze is relative to the camera's distance, so it gives depth at every zoom and hides nothing.
// A map's fog was set for the game's own zoom, and backs away with a camera that is farther off.
float hazeAt(vec3 position) {
  float away = distance(position, u_eye);
  if (u_fogRange.y == 0.0) return 0.3 * smoothstep(0.9, 2.4, away / u_cameraDistance);
  away *= min(${glslFloat(GAME_DISTANCE)} / u_cameraDistance, 1.0);
  return clamp((away - u_fogRange.x) / u_fogRange.y, 0.0, 1.0);
}
`;

type Hour = "day" | "dawn" | "dusk" | "night";

/** The moon stands where the sun does, and is bright enough to play by. Each light takes one tint of the mood. */
const LIGHTS: Record<string, Record<Hour, vec3> & { readonly tint?: "sun" | "sky" | "haze" }> = {
  u_sunColor: {
    tint: "sun",
    day: [0.84, 0.69, 0.43],
    dawn: [0.92, 0.64, 0.42],
    dusk: [0.98, 0.5, 0.2],
    night: [0.36, 0.49, 0.6],
  },
  u_skyLight: {
    tint: "sky",
    day: [0.51, 0.58, 0.73],
    dawn: [0.48, 0.5, 0.72],
    dusk: [0.47, 0.43, 0.64],
    night: [0.23, 0.31, 0.52],
  },
  u_bouncedLight: {
    tint: "sky",
    day: [0.43, 0.39, 0.35],
    dawn: [0.38, 0.34, 0.38],
    dusk: [0.4, 0.31, 0.31],
    night: [0.2, 0.25, 0.38],
  },
  u_hazeColor: {
    tint: "haze",
    day: [0.66, 0.74, 0.8],
    dawn: [0.82, 0.66, 0.7],
    dusk: [0.78, 0.5, 0.42],
    night: [0.1, 0.16, 0.32],
  },
  // How much of its colour the ground loses.
  u_paleness: { day: [0, 0, 0], dawn: [0.14, 0, 0], dusk: [0.14, 0, 0], night: [0.36, 0, 0] },
};

const NAMED_LIGHTS = Object.entries(LIGHTS);

/** The light changes over this share of a day, centred on dawn and on dusk. */
const TWILIGHT_SHARE = 1 / 12;
/** A night that a spell or a script brings on takes this long to fall. */
const QUICKEST_CHANGE_SECONDS = 1.5;

/** 0 by day, 1 by night, and a half at dawn and dusk. */
function darknessOf(game: Game): number {
  const hour = timeOfDay(game);
  const intoDay = Math.min(hour - game.constants.number("Dawn"), game.constants.number("Dusk") - hour);
  return clamp(0.5 - intoDay / (hoursInDay(game) * TWILIGHT_SHARE), 0, 1);
}

function fogOf({ flags, fog: { start, end, color } }: MapInfo): LandFog | undefined {
  if (!(flags & MAP_TERRAIN_FOG)) return undefined;
  return { start, end, color: [color[0] / 255, color[1] / 255, color[2] / 255, 1] };
}

/** The uniforms of the light, which follow the tileset and the match's time of day. */
export class Daylight {
  readonly uniforms: Uniforms;
  private readonly colors = Object.fromEntries(Object.keys(LIGHTS).map((name) => [name, vec3.create()]));
  private readonly tileset: string;
  private lightModel?: string;
  private mood: Mood;
  private readonly mapFog?: LandFog;
  private readonly fogRange = new Float32Array(2);
  private darkness = 0;
  private seconds = -Infinity;

  constructor({ info, terrain }: WarcraftMap) {
    this.tileset = info.lightTileset || terrain.tileset;
    this.mood = moodUnder(undefined, this.tileset);
    this.mapFog = fogOf(info);
    this.uniforms = { ...this.colors, u_cloudShade: this.mood.clouds, u_fogRange: this.fogRange };
    this.light("dawn");
  }

  update(game: Game, { clock, land, sky }: WorldView): void {
    const matchSeconds = clock.drawn;
    const { fog = this.mapFog } = land;
    if (sky.lightModel !== this.lightModel) this.mood = moodUnder(sky.lightModel, this.tileset);
    this.lightModel = sky.lightModel;
    const most = Math.abs(matchSeconds - this.seconds) / QUICKEST_CHANGE_SECONDS;
    this.seconds = matchSeconds;
    this.darkness += clamp(darknessOf(game) - this.darkness, -most, most);
    this.light(timeOfDay(game) < hoursInDay(game) / 2 ? "dawn" : "dusk");
    // Scripts switch the fog off by giving it no range.
    if (fog && fog.end > fog.start) {
      this.fogRange.set([fog.start, fog.end - fog.start]);
      vec3.set(this.colors.u_hazeColor, fog.color[0], fog.color[1], fog.color[2]);
    } else {
      this.fogRange.fill(0);
    }
  }

  private light(twilight: Hour): void {
    const { darkness, mood } = this;
    this.uniforms.u_cloudShade = mood.clouds;
    for (const [name, light] of NAMED_LIGHTS) {
      const color = this.colors[name];
      vec3.lerp(color, light[twilight], darkness < 0.5 ? light.day : light.night, Math.abs(2 * darkness - 1));
      vec3.lerp(color, light.day, color, mood.night);
      if (light.tint) vec3.multiply(color, color, mood[light.tint]);
    }
  }
}
