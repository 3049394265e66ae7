import { vec3 } from "gl-matrix";
import { hoursInDay, timeOfDay } from "../game/clock.ts";
import type { Game } from "../game/game.ts";
import { glslVec3 } from "./gl/glsl.ts";

/** Towards the sun: west-south-west, so faces turned to the player are lit and shadows fall beside things. */
export const SUN_DIRECTION = vec3.normalize(vec3.create(), [-0.64, -0.3, 0.7]);

/** The light and the air, for every shader. Colours stay in sRGB throughout, as the game's art expects. */
export const DAYLIGHT_GLSL = `
const vec3 SUN_DIRECTION = ${glslVec3(SUN_DIRECTION)};

uniform vec3 u_sunColor;
uniform vec3 u_skyLight;
uniform vec3 u_bouncedLight;
uniform vec3 u_hazeColor;
uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform float u_cameraDistance;
uniform float u_seconds;

vec3 daylight(vec3 normal, float sunlit, float openness) {
  vec3 ambient = mix(u_bouncedLight, u_skyLight, normal.z * 0.5 + 0.5);
  return ambient * openness + u_sunColor * max(dot(normal, SUN_DIRECTION), 0.0) * sunlit;
}

// Haze is relative to the camera's distance, so it gives depth at every zoom and hides nothing.
float hazeAt(vec3 position) {
  return 0.3 * smoothstep(0.9, 2.4, distance(position, u_eye) / u_cameraDistance);
}
`;

/** By day, at twilight and by night. The moon stands where the sun does, and is bright enough to play by. */
const LIGHTS: Record<string, readonly [vec3, vec3, vec3]> = {
  u_sunColor: [
    [0.8, 0.66, 0.42],
    [0.85, 0.46, 0.24],
    [0.26, 0.34, 0.52],
  ],
  u_skyLight: [
    [0.52, 0.58, 0.72],
    [0.48, 0.45, 0.62],
    [0.33, 0.4, 0.68],
  ],
  u_bouncedLight: [
    [0.4, 0.37, 0.34],
    [0.38, 0.31, 0.32],
    [0.25, 0.28, 0.42],
  ],
  u_hazeColor: [
    [0.66, 0.74, 0.8],
    [0.7, 0.52, 0.48],
    [0.12, 0.17, 0.32],
  ],
};

/** The light changes over this share of a day, centred on dawn and on dusk. */
const TWILIGHT_SHARE = 1 / 12;
/** A night that a spell or a script brings on takes this long to fall. */
const QUICKEST_CHANGE_SECONDS = 1.5;

/** 0 by day, 1 by night, and a half at dawn and dusk. */
export function darknessOf(game: Game): number {
  const hour = timeOfDay(game);
  const intoDay = Math.min(hour - game.constants.number("Dawn"), game.constants.number("Dusk") - hour);
  return Math.min(Math.max(0.5 - intoDay / (hoursInDay(game) * TWILIGHT_SHARE), 0), 1);
}

/** The uniforms of the light, which follow the match's time of day. */
export class Daylight {
  readonly uniforms = Object.fromEntries(Object.keys(LIGHTS).map((name) => [name, vec3.create()]));
  private darkness = 0;
  private seconds = -Infinity;

  update(game: Game, matchSeconds: number): void {
    const most = Math.abs(matchSeconds - this.seconds) / QUICKEST_CHANGE_SECONDS;
    this.seconds = matchSeconds;
    this.darkness += Math.min(Math.max(darknessOf(game) - this.darkness, -most), most);
    const half = this.darkness < 0.5 ? 0 : 1;
    for (const [name, colors] of Object.entries(LIGHTS)) {
      vec3.lerp(this.uniforms[name], colors[half], colors[half + 1], this.darkness * 2 - half);
    }
  }
}
