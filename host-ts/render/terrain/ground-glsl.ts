import { TILE_SIZE } from "../../io/map/terrain.ts";
import { SAMPLE_SPACING } from "../../ui/terrain/ground.ts";
import { glslFloat } from "../gl/glsl.ts";
import { LEAST_WATER_DEPTH } from "./ground-maps.ts";

/** Reads the ground from any shader. `heightIn` is `Ground.heightAt`, step for step. */
export const GROUND_GLSL = `
const float TILE_SIZE = ${glslFloat(TILE_SIZE)};
const float SAMPLE_SPACING = ${glslFloat(SAMPLE_SPACING)};
uniform bool u_hidesBounds;
#define OUT_OF_BOUNDS_LIGHT (u_hidesBounds ? 1.0 : 0.5)

uniform vec2 u_groundOrigin;
uniform ivec2 u_groundSamples;
uniform sampler2D u_terrainHeights;
uniform sampler2D u_standingHeights;
uniform sampler2D u_lightMap;
uniform sampler2D u_surfaceMap;
uniform sampler2D u_noise;

float heightIn(sampler2D heights, vec2 world) {
  vec2 grid = clamp((world - u_groundOrigin) / SAMPLE_SPACING, vec2(0.0), vec2(u_groundSamples - 1));
  ivec2 square = min(ivec2(grid), u_groundSamples - 2);
  vec2 within = grid - vec2(square);
  float southWest = texelFetch(heights, square, 0).r;
  float side = texelFetch(heights, square + (within.x >= within.y ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
  float northEast = texelFetch(heights, square + 1, 0).r;
  return southWest + (side - southWest) * max(within.x, within.y) + (northEast - side) * min(within.x, within.y);
}

// 0 for a point that a cliff hides from the eye, judged where the line of sight is nearly a level higher.
float clearOfCliffs(vec3 point) {
  vec3 towardsEye = u_eye - point;
  vec3 passing = point + towardsEye * 112.0 / max(towardsEye.z, 112.0);
  return smoothstep(-12.0, 12.0, passing.z - heightIn(u_terrainHeights, passing.xy));
}

vec2 groundMapPoint(vec2 world) {
  return ((world - u_groundOrigin) / SAMPLE_SPACING + 0.5) / vec2(u_groundSamples);
}

float waterDepthOf(vec4 surface) {
  return surface.r * 255.0 + ${glslFloat(LEAST_WATER_DEPTH)};
}

float shoreDistanceOf(vec4 surface) {
  return surface.g * 255.0 + ${glslFloat(LEAST_WATER_DEPTH)};
}

// Which of the map's cliffs is there, or -1.
float cliffAt(vec2 world) {
  return round(texelFetch(u_surfaceMap, ivec2((world - u_groundOrigin) / SAMPLE_SPACING + 0.5), 0).a * 255.0) - 1.0;
}

// Broad, drifting shadows of clouds: the share of the sun that gets through.
float cloudLight(vec2 world) {
  float cloud = textureLod(u_noise, world / 14000.0 + u_seconds * vec2(0.003, 0.0012), 0.0).g;
  return 1.0 - u_cloudShade * smoothstep(0.52, 0.76, cloud);
}
`;

/** What lies on top of terrain and water alike. For fragment shaders. */
export const GROUND_COVER_GLSL = `
uniform sampler2D u_shadowMask;
uniform vec2 u_viewportPixels;
uniform sampler2D u_overlay;
uniform bool u_hasOverlay;

// The share of the sun that models let through.
float modelLight() {
  vec2 at = gl_FragCoord.xy / u_viewportPixels;
  vec2 spread = vec2(0.7, 0.3) / vec2(textureSize(u_shadowMask, 0));
  vec2 turned = vec2(-0.3, 0.7) / vec2(textureSize(u_shadowMask, 0));
  float shadow = texture(u_shadowMask, at + spread).r + texture(u_shadowMask, at - spread).r
    + texture(u_shadowMask, at + turned).r + texture(u_shadowMask, at - turned).r;
  return 1.0 - shadow * 0.24;
}

vec4 overlayAt(vec2 world) {
  if (!u_hasOverlay) return vec4(0.0);
  return texture(u_overlay, (world - u_groundOrigin) / (vec2(u_groundSamples - 1) * SAMPLE_SPACING));
}
`;
