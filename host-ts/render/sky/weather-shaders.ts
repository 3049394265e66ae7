import { WEATHER_SHAPES } from "../../io/tables/weather-table.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import { FOG_GLSL } from "../terrain/fog-map.ts";

/** A patch is a square of ground with this many particles along each side. */
export const PATCH_SIDE = 6;
export const PATCH_PARTICLES = PATCH_SIDE ** 2;
export const PATCH_ATTRIBUTES = 6;

const SHAPES_GLSL = WEATHER_SHAPES.map((shape, index) => `const int ${shape.toUpperCase()} = ${index};`).join(
  "\n",
);

/** A particle's whole course follows from its place and the time, so weather keeps no state. */
export const WEATHER_VERTEX = `${MARK_GLSL}${FOG_GLSL}${SHAPES_GLSL}
layout(location = 0) in vec4 a_cornerSpacingAndShape;
layout(location = 1) in vec4 a_area;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_travelAndLives;
layout(location = 4) in vec4 a_widthLengthHeightAndWander;
layout(location = 5) in vec4 a_glowAndSeed;
uniform mat3 u_towardsCamera;
out vec2 v_corner;
out float v_clearance;
flat out vec4 v_color;
flat out int v_shape;
flat out vec2 v_grain;

vec4 randomOf(ivec3 seed) {
  uvec4 bits = uvec4(seed, 1) * 1664525u + 1013904223u;
  for (int turn = 0; turn < 2; turn++) {
    bits += bits.yzwx * bits.wxyz;
    bits ^= bits >> 15u;
  }
  return vec4(bits >> 8u) / 16777216.0;
}

void main() {
  int particle = gl_VertexID / 6;
  float spacing = a_cornerSpacingAndShape.z;
  v_shape = int(a_cornerSpacingAndShape.w);
  vec2 square = a_cornerSpacingAndShape.xy + vec2(particle % ${PATCH_SIDE}, particle / ${PATCH_SIDE});
  int seed = int(a_glowAndSeed.y);
  float lives = a_travelAndLives.w + randomOf(ivec3(square, seed)).x;
  float age = fract(lives);
  vec4 random = randomOf(ivec3(square, seed + int(lives) + 1));
  vec4 sizes = a_widthLengthHeightAndWander;
  vec3 travel = a_travelAndLives.xyz;

  vec2 end = (square + random.xy) * spacing;
  vec3 position = vec3(end, heightIn(u_standingHeights, end) + sizes.z * (0.5 + random.z));
  if (v_shape != RAY) position -= travel * (1.0 - age);
  position.xy += sizes.w * sin(age * vec2(7.0, 5.0) + random.zw * 6.283);

  // Nothing is thinner than a pixel, or it would flicker; what is widened fades to match.
  float width = sizes.x * (0.6 + 0.8 * random.w);
  float drawnWidth = max(width, 1.6 / pixelsPerUnitAt(position));
  v_corner = quadCorner(gl_VertexID);
  vec3 across = u_towardsCamera[1];
  vec3 along = u_towardsCamera[2] * drawnWidth;
  if (v_shape == STREAK || v_shape == RAY) {
    along = -normalize(travel + vec3(0.0, 0.0, -1e-3)) * sizes.y;
    across = normalize(cross(along, u_eye - position) + 1e-4);
    position += along * 0.5;
  }
  position += 0.5 * (across * drawnWidth * v_corner.x + along * v_corner.y);
  v_clearance = v_shape == CLOUD ? (position.z - heightIn(u_standingHeights, position.xy)) / (0.2 * drawnWidth) : 1.0;

  bool isInside = all(greaterThanEqual(end, a_area.xy)) && all(lessThanEqual(end, a_area.zw));
  float fade = v_shape == STREAK ? 0.15 : v_shape == FLAKE ? 0.1 : 0.5;
  float alpha = a_color.a * smoothstep(0.0, fade, age) * smoothstep(0.0, fade, 1.0 - age) * width / drawnWidth;
  alpha *= smoothstep(0.1, 0.9, sightAt(end));
  float glow = a_glowAndSeed.x;
  vec3 light = mix(min(daylight(vec3(0.0, 0.0, 1.0), 1.0, 1.0), 1.0), vec3(1.0), glow);
  v_color = vec4(a_color.rgb * light, 1.0 - glow) * alpha;
  v_grain = random.xy;
  gl_Position = isInside && alpha > 0.0 ? u_viewProjection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

export const WEATHER_FRAGMENT = `${SHAPES_GLSL}
uniform sampler2D u_noise;
in vec2 v_corner;
in float v_clearance;
flat in vec4 v_color;
flat in int v_shape;
flat in vec2 v_grain;
out vec4 o_color;
void main() {
  float radius = length(v_corner);
  float across = 1.0 - abs(v_corner.x);
  float cover = 1.0 - smoothstep(0.55, 1.0, radius);
  if (v_shape == STREAK) cover = min(2.0 * across, 1.0) * (0.5 - 0.5 * v_corner.y);
  if (v_shape == RAY) cover = across * across * smoothstep(-1.0, -0.7, v_corner.y) * (0.5 - 0.5 * v_corner.y);
  if (v_shape == CLOUD) {
    float billow = textureLod(u_noise, v_corner * 0.12 + v_grain, 0.0).g;
    // It thins towards the ground, which would otherwise cut it along a line.
    cover = (1.0 - smoothstep(0.1, 1.0, radius)) * smoothstep(0.2, 0.8, billow) * smoothstep(0.0, 1.0, v_clearance);
  }
  o_color = v_color * cover;
}`;
