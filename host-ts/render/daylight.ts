import { vec3 } from "gl-matrix";
import { glslVec3 } from "./gl/glsl.ts";

/** Towards the sun: west-south-west, so faces turned to the player are lit and shadows fall beside things. */
export const SUN_DIRECTION = vec3.normalize(vec3.create(), [-0.64, -0.3, 0.7]);

/** The light and the air, for every shader. Colours stay in sRGB throughout, as the game's art expects. */
export const DAYLIGHT_GLSL = `
const vec3 SUN_DIRECTION = ${glslVec3(SUN_DIRECTION)};
const vec3 SUN_COLOR = vec3(0.80, 0.66, 0.42);
const vec3 SKY_LIGHT = vec3(0.52, 0.58, 0.72);
const vec3 BOUNCED_LIGHT = vec3(0.40, 0.37, 0.34);
const vec3 HAZE_COLOR = vec3(0.66, 0.74, 0.80);

uniform mat4 u_viewProjection;
uniform vec3 u_eye;
uniform float u_cameraDistance;
uniform float u_seconds;

vec3 daylight(vec3 normal, float sunlit, float openness) {
  vec3 ambient = mix(BOUNCED_LIGHT, SKY_LIGHT, normal.z * 0.5 + 0.5);
  return ambient * openness + SUN_COLOR * max(dot(normal, SUN_DIRECTION), 0.0) * sunlit;
}

// Haze is relative to the camera's distance, so it gives depth at every zoom and hides nothing.
float hazeAt(vec3 position) {
  return 0.3 * smoothstep(0.9, 2.4, distance(position, u_eye) / u_cameraDistance);
}
`;
