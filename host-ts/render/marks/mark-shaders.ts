import { DAYLIGHT_GLSL } from "../daylight.ts";
import { glslFloat, QUAD_GLSL } from "../gl/glsl.ts";
import {
  LEAST_BAR_PIXELS,
  LEAST_RING_PIXELS,
  LEAST_UNASKED_BAR_PIXELS,
  WIDEST_UNASKED_BAR_RING,
} from "../instances/culling.ts";
import { READ_INSTANCE_GLSL } from "../instances/instance-glsl.ts";
import { GROUND_GLSL } from "../terrain/ground-glsl.ts";

export const MOST_MARKERS = 16;

export const MARK_GLSL = `${DAYLIGHT_GLSL}${GROUND_GLSL}${QUAD_GLSL}
const vec3 FRIENDLY = vec3(0.3, 1.0, 0.35);
const vec3 HOSTILE = vec3(1.0, 0.22, 0.16);
const vec3 NEUTRAL = vec3(1.0, 0.88, 0.3);
uniform float u_focalPixels;

float pixelsPerUnitAt(vec3 position) {
  return u_focalPixels / max((u_viewProjection * vec4(position, 1.0)).w, 1.0);
}

// Moved along the line of sight, which clears bumps in the ground and does not show.
vec4 projectOverGround(vec3 position, float clearance) {
  return u_viewProjection * vec4(position + normalize(u_eye - position) * clearance, 1.0);
}
`;

export const RING_VERTEX = `${MARK_GLSL}${READ_INSTANCE_GLSL}
uniform int u_squaresAcross;
out vec2 v_corner;
flat out vec4 v_color;
flat out float v_fineness;
void main() {
  int squares = u_squaresAcross * u_squaresAcross;
  int square = gl_VertexID / 6 % squares;
  Instance it = readMarkedInstance(gl_VertexID / 6 / squares);
  vec2 middle = vec2(square % u_squaresAcross, square / u_squaresAcross) * 2.0 + 1.0;
  v_corner = (middle + quadCorner(gl_VertexID)) / float(u_squaresAcross) - 1.0;
  v_fineness = min(sqrt(40.0 / it.ringRadius), 1.0);
  vec2 offset = v_corner * it.ringRadius;
  // It leans with the ground, but does not hang down a cliff.
  float rise = heightIn(u_standingHeights, it.position.xy + offset) - heightIn(u_standingHeights, it.position.xy);
  vec3 position = vec3(it.position.xy + offset, it.groundHeight + clamp(rise, -0.5 * it.ringRadius, 0.5 * it.ringRadius));
  vec3 color = (it.entry & ENTRY_OWN) != 0u ? FRIENDLY : (it.entry & ENTRY_ENEMY) != 0u ? HOSTILE : NEUTRAL;
  float legible = smoothstep(1.0, 2.0, it.ringRadius * pixelsPerUnitAt(it.position) / ${glslFloat(LEAST_RING_PIXELS)});
  v_color = vec4(color, legible * ((it.entry & ENTRY_SELECTED) != 0u ? 0.9 : 0.5));
  gl_Position = projectOverGround(position, 10.0);
}`;

export const RING_FRAGMENT = `
in vec2 v_corner;
flat in vec4 v_color;
flat in float v_fineness;
out vec4 o_color;
void main() {
  float radius = length(v_corner);
  float pixel = fwidth(radius);
  float line = 1.0 - smoothstep(0.0, pixel, abs(radius - 0.94 + pixel) - 0.025 * v_fineness);
  float glow = 0.25 * smoothstep(0.95 - 0.4 * v_fineness, 0.95, radius) * step(radius, 0.94 - pixel);
  o_color = vec4(v_color.rgb, v_color.a * max(line, glow));
}`;

export const BAR_VERTEX = `${MARK_GLSL}${READ_INSTANCE_GLSL}
uniform vec2 u_viewportPixels;
uniform float u_pixelRatio;
uniform bool u_showAllBars;
out vec2 v_pixel;
flat out vec4 v_sizeAndLife;
flat out vec4 v_color;
void main() {
  Instance it = readMarkedInstance(gl_VertexID / 6);
  float ringPixels = it.ringRadius * pixelsPerUnitAt(it.position);
  bool asked = u_showAllBars || (it.entry & ENTRY_SELECTED) != 0u;
  // The interface puts bars of its own over what is hovered.
  bool isShown = (it.entry & ENTRY_HOVERED) == 0u;
  float unaskedPixels = ringPixels * min(${glslFloat(WIDEST_UNASKED_BAR_RING)} / it.ringRadius, 1.0);
  float nearness = asked ? ringPixels / ${glslFloat(LEAST_BAR_PIXELS)} : unaskedPixels / ${glslFloat(LEAST_UNASKED_BAR_PIXELS)};
  float border = max(floor(u_pixelRatio), 1.0);
  // Whole pixels keep so thin a bar crisp.
  vec2 size = round(vec2(min(ringPixels * 1.44, 110.0), clamp(ringPixels * 0.125, 1.0, 4.0)) * u_pixelRatio) + 2.0 * border;
  vec4 top = u_viewProjection * vec4(it.position + vec3(0.0, 0.0, it.height + 14.0), 1.0);
  vec2 origin = round((top.xy / top.w * 0.5 + 0.5) * u_viewportPixels - vec2(size.x * 0.5, 0.0));
  v_pixel = (quadCorner(gl_VertexID) * 0.5 + 0.5) * size;
  v_sizeAndLife = vec4(size, border, it.life);
  vec3 color = it.life > 0.5 ? mix(NEUTRAL, FRIENDLY, it.life * 2.0 - 1.0) : mix(HOSTILE, NEUTRAL, it.life * 2.0);
  v_color = vec4(color * 0.88, smoothstep(1.0, 1.5, nearness) * (asked ? 0.95 : 0.8));
  gl_Position = vec4((origin + v_pixel) / u_viewportPixels * 2.0 - 1.0, top.w > 0.0 && isShown ? 0.0 : 2.0, 1.0);
}`;

export const BAR_FRAGMENT = `
in vec2 v_pixel;
flat in vec4 v_sizeAndLife;
flat in vec4 v_color;
out vec4 o_color;
void main() {
  vec2 inner = v_sizeAndLife.xy - 2.0 * v_sizeAndLife.z;
  vec2 at = v_pixel - v_sizeAndLife.z;
  bool filled = at.x > 0.0 && at.y > 0.0 && at.y < inner.y && at.x < ceil(inner.x * v_sizeAndLife.w);
  o_color = filled ? v_color : vec4(0.03, 0.04, 0.05, v_color.a * 0.7);
}`;

export const MARKER_VERTEX = `${MARK_GLSL}
const float RADIUS = 80.0;
const float LEAST_PIXELS = 24.0;
uniform vec4 u_markers[${MOST_MARKERS}]; // x, y, progress, 1 for an attack
out vec2 v_corner;
flat out vec4 v_colorAndProgress;
void main() {
  vec4 marker = u_markers[gl_VertexID / 6];
  vec3 center = vec3(marker.xy, heightIn(u_standingHeights, marker.xy));
  v_corner = quadCorner(gl_VertexID);
  v_colorAndProgress = vec4(mix(FRIENDLY, HOSTILE, marker.w), marker.z);
  float radius = max(RADIUS, LEAST_PIXELS / pixelsPerUnitAt(center));
  gl_Position = u_viewProjection * vec4(center + vec3(v_corner * radius, 0.0), 1.0);
}`;

/** Four arrowheads close in on the point while a ring spreads from it. */
export const MARKER_FRAGMENT = `
in vec2 v_corner;
flat in vec4 v_colorAndProgress;
out vec4 o_color;
void main() {
  float progress = v_colorAndProgress.a;
  float eased = 1.0 - (1.0 - progress) * (1.0 - progress);
  float pixel = fwidth(v_corner.x) + fwidth(v_corner.y);
  vec2 folded = vec2(abs(v_corner.x) + abs(v_corner.y), abs(abs(v_corner.x) - abs(v_corner.y))) * 0.7071;
  float behindTip = folded.x - mix(0.72, 0.14, eased);
  float arrow = min(behindTip - folded.y * 1.3, 0.26 - behindTip + folded.y * 0.5);
  float ring = 0.02 - abs(length(v_corner) - mix(0.1, 0.9, eased));
  float inside = max(arrow, ring);
  vec3 color = v_colorAndProgress.rgb * smoothstep(-pixel * 0.6, pixel * 0.2, inside);
  o_color = vec4(color, smoothstep(-pixel * 1.2, 0.0, inside) * (1.0 - smoothstep(0.6, 1.0, progress)));
}`;

export const LINE_VERTEX = `${MARK_GLSL}
layout(location = 0) in vec4 a_ends;
layout(location = 1) in vec4 a_color;
uniform vec2 u_viewportPixels;
uniform float u_pixelRatio;
out vec4 v_color;
vec4 projectEnd(vec2 at) { return u_viewProjection * vec4(at, heightIn(u_standingHeights, at), 1.0); }
void main() {
  vec2 corner = quadCorner(gl_VertexID);
  vec4 start = projectEnd(a_ends.xy);
  vec4 end = projectEnd(a_ends.zw);
  vec2 along = normalize((end.xy / end.w - start.xy / start.w) * u_viewportPixels + 1e-6);
  gl_Position = corner.x < 0.0 ? start : end;
  gl_Position.xy += vec2(-along.y, along.x) * corner.y * 1.4 * u_pixelRatio / u_viewportPixels * gl_Position.w;
  v_color = a_color;
}`;

export const LINE_FRAGMENT = `
in vec4 v_color;
out vec4 o_color;
void main() { o_color = v_color; }`;
