import { DAYLIGHT_GLSL } from "../daylight.ts";
import { glslFloat } from "../gl/glsl.ts";
import { ENTRY_NO_TEAM_GLOW } from "../instances/entries.ts";
import { READ_INSTANCE_GLSL } from "../instances/instance-glsl.ts";
import { FOGGED_GLSL } from "../terrain/fog-map.ts";
import { GROUND_GLSL } from "../terrain/ground-glsl.ts";
import { TEXELS_PER_JOINT } from "./bake-animation.ts";
import { CHAIN_GLSL } from "./chain-glsl.ts";
import {
  FILTER_ADD,
  FILTER_CUTOUT,
  FILTER_MULTIPLY,
  FILTER_MULTIPLY_TWICE,
  FILTER_OPAQUE,
  SHADING_SPHERE_MAP,
  SHADING_TWO_SIDED,
  SHADING_UNFOGGED,
  SHADING_UNLIT,
} from "./model-mesh.ts";
import { SKETCH_GLOWS, SKETCH_TEXELS } from "./sketch.ts";

const TALLEST_CASTER = 640;

const MODEL_GLSL = `${DAYLIGHT_GLSL}${READ_INSTANCE_GLSL}
uniform sampler2D u_animations;

// The columns hold the matrix's rows, so a vector multiplies from the left.
mat3x4 jointAt(int frame, int joint) {
  int first = frame + joint * ${TEXELS_PER_JOINT};
  return mat3x4(readData(u_animations, first), readData(u_animations, first + 1), readData(u_animations, first + 2));
}

mat3 turnOf(Instance it) {
  float level = sqrt(max(1.0 - it.climb * it.climb, 0.0));
  return mat3(it.facing * level, it.climb, -it.facing.y, it.facing.x, 0.0, -it.facing * it.climb, level);
}

// From an instance's origin to a point of it, bent by the wind.
vec3 swayed(Instance it, vec3 offset) {
  float height = max(offset.z, 0.0) / LEAN_HEIGHT;
  return offset + vec3(WIND_DIRECTION * it.lean * height * height, 0.0);
}

// Where the sun's ray through a point meets the level of the instance's ground, as the camera sees it.
vec4 shadowPointOf(Instance it, vec3 position) {
  float above = max(position.z - it.groundHeight, 0.0);
  vec4 point = u_viewProjection * vec4(position.xy - SUN_DIRECTION.xy * above / SUN_DIRECTION.z, it.groundHeight, 1.0);
  return vec4(point.xy, above, point.w);
}

// The sky's part of the light on a vertex, and the sun's, which a shadow may yet take away.
void lightOn(Instance it, vec3 position, vec3 normal, float unlit, out vec3 sky, out vec3 sun) {
  // Darker towards the feet, where a crowd or a wood shuts the light out; but what lies flat is lit as the ground is.
  float above = position.z - it.groundHeight;
  float liesFlat = smoothstep(0.85, 1.0, normal.z) * (1.0 - smoothstep(8.0, 24.0, above));
  float openness = mix(0.62, 1.0, max(smoothstep(0.0, 90.0, above), liesFlat));
  float rim = 1.0 - abs(dot(normal, normalize(u_eye - position)));
  float plainness = max(unlit, it.teamWash * 0.6);
  sky = daylight(normal, 0.0, openness) + u_skyLight * 0.2 * rim * rim;
  sky = mix(sky, vec3(1.0 + 0.75 * it.teamWash), plainness) * it.brightness;
  sun = daylight(normal, it.sunlit * 1.15, 0.0) * (1.0 - plainness) * it.brightness;
}
`;

/** The shadow mask also holds the height of the highest caster on each ray, so models shade each other. */
const RECEIVER_GLSL = `
uniform sampler2D u_shadowMask;
float sunReaching(vec4 shadowPoint) {
  vec2 at = shadowPoint.xy / shadowPoint.w;
  float caster = textureLod(u_shadowMask, at * 0.5 + 0.5, 0.0).g * ${glslFloat(TALLEST_CASTER)};
  // Casters are sketches, so the margin keeps a model out of the shadow of its own stand-in.
  float shadow = smoothstep(10.0, 30.0, caster - shadowPoint.z * 1.06);
  return 1.0 - 0.85 * shadow * (1.0 - smoothstep(1.0, 1.1, max(abs(at.x), abs(at.y))));
}
`;

export const FULL_VERTEX = `${MODEL_GLSL}${GROUND_GLSL}${CHAIN_GLSL}
const float FOOTING_HEIGHT = 140.0;
const float MOST_FOOTING_SHIFT = 56.0;
const float GROUND_CLEARANCE = 8.0;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_joints;
layout(location = 4) in vec4 a_weights;
layout(location = 5) in float a_tint;
layout(location = 6) in vec4 a_jointChains;
layout(location = 7) in vec2 a_tintAndUvChains;
uniform mat3 u_towardsCamera;
uniform int u_tintTexel;
uniform int u_shading;
uniform bool u_isSolid;
uniform bool u_isTeamColored;
out vec4 v_light;
out vec3 v_sun;
out vec4 v_shadowPoint;
out vec4 v_uvPageAndHaze;
flat out vec4 v_team;
flat out vec2 v_opacityAndSight;
invariant gl_Position;

void main() {
  Instance it = readMarkedInstance(gl_InstanceID);
  mat3 turn = turnOf(it) * mat3(1.0, 0.0, 0.0, 0.0, cos(it.roll), sin(it.roll), 0.0, -sin(it.roll), cos(it.roll));
  mat3 camera = transpose(turn) * u_towardsCamera;
  bool facesCamera = false;
  mat3x4 skin = mat3x4(0.0);
  for (int at = 0; at < 4 && a_weights[at] > 0.0; at++) {
    int joint = int(a_joints[at]);
    if (a_jointChains[at] > 0.0) skin += chainMatrix(it, int(a_jointChains[at]), camera, facesCamera) * a_weights[at];
    else skin += (jointAt(it.frame, joint) * (1.0 - it.frameBlend) + jointAt(it.nextFrame, joint) * it.frameBlend) * a_weights[at];
  }
  vec4 tint = readBetween(Between(it.frame, it.nextFrame, it.frameBlend), u_tintTexel + int(a_tint));
  if (a_tintAndUvChains.x > 0.0) tint = chainTint(it, int(a_tintAndUvChains.x));
  vec3 position = it.position + swayed(it, turn * (vec4(a_position, 1.0) * skin * it.scale));
  if (it.hugsGround && !facesCamera) {
    // The foot of a building follows the ground, and its roof stays level.
    float rise = clamp(heightIn(u_standingHeights, position.xy) - it.position.z, -MOST_FOOTING_SHIFT, MOST_FOOTING_SHIFT);
    rise *= clamp(1.0 - (position.z - it.position.z) / FOOTING_HEIGHT, 0.0, 1.0);
    position.z += rise;
    it.groundHeight += rise;
  }
  if (u_isTeamColored && !u_isSolid && (it.entry & ${ENTRY_NO_TEAM_GLOW}u) != 0u) tint.a = 0.0;
  tint.rgb *= it.tint.rgb;
  v_opacityAndSight = vec2(it.tint.a, it.sight);
  vec3 normal = normalize(turn * (vec4(a_normal, 0.0) * skin) + vec3(0.0, 0.0, 1e-5));
  if ((u_shading & ${SHADING_TWO_SIDED}) != 0) normal = faceforward(normal, position - u_eye, normal);
  vec3 sky, sun;
  lightOn(it, position, normal, float((u_shading & ${SHADING_UNLIT}) != 0), sky, sun);
  v_light = vec4(sky, 1.0) * tint;
  v_sun = sun * tint.rgb;
  v_shadowPoint = shadowPointOf(it, position);
  vec3 uv = vec3(a_uv, 0.0);
  if ((u_shading & ${SHADING_SPHERE_MAP}) != 0) uv.xy = 0.5 + (normal * u_towardsCamera).yz * vec2(0.5, -0.5);
  if (a_tintAndUvChains.y > 0.0) uv = vec4(uv, 1.0) * chainMatrix(it, int(a_tintAndUvChains.y), camera, facesCamera);
  v_uvPageAndHaze = vec4(uv, (u_shading & ${SHADING_UNFOGGED}) != 0 ? 0.0 : hazeAt(position));
  v_team = vec4(it.teamColor, it.teamWash);
  // A glow that lies on the ground is moved along the line of sight, which does not show, so as to win over it.
  float nearness = 1.0 - smoothstep(0.0, GROUND_CLEARANCE, abs(position.z - it.groundHeight));
  if (!u_isSolid) position += normalize(u_eye - position) * GROUND_CLEARANCE * nearness;
  // A hidden geoset collapses to a point.
  gl_Position = tint.a > 0.004 ? u_viewProjection * vec4(position, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}`;

export const FULL_FRAGMENT = `${DAYLIGHT_GLSL}${RECEIVER_GLSL}${FOGGED_GLSL}
const float CUTOUT_ALPHA = 0.7;
uniform sampler2D u_skin;
uniform sampler2DArray u_flipBook;
uniform bool u_hasPages;
uniform int u_filter;
uniform bool u_mustDither;
uniform bool u_overTeamColor;
uniform bool u_isTeamColored;
in vec4 v_light;
in vec3 v_sun;
in vec4 v_shadowPoint;
in vec4 v_uvPageAndHaze;
flat in vec4 v_team;
flat in vec2 v_opacityAndSight;
out vec4 o_color;

void main() {
  vec4 color = u_hasPages ? texture(u_flipBook, v_uvPageAndHaze.xyz) : texture(u_skin, v_uvPageAndHaze.xy);
  if (u_isTeamColored) color.rgb *= v_team.rgb;
  if (u_overTeamColor) color.rgb = mix(v_team.rgb, color.rgb, color.a);
  if (u_filter == ${FILTER_OPAQUE}) color.a = 1.0;
  if (u_filter < ${FILTER_ADD}) color.rgb = mix(color.rgb, v_team.rgb, v_team.a);
  color *= v_light + vec4(v_sun * sunReaching(v_shadowPoint), 0.0);
  if (u_filter == ${FILTER_CUTOUT} && color.a < CUTOUT_ALPHA) discard;
  if (u_filter == ${FILTER_CUTOUT}) color.a = 1.0;
  // A solid layer fades by covering fewer samples.
  color.a *= v_opacityAndSight.x;
  float threshold = fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25))) + 0.125;
  if (u_filter <= ${FILTER_CUTOUT} && u_mustDither && color.a < threshold) discard;
  if (u_filter == ${FILTER_MULTIPLY}) color.rgb = mix(vec3(1.0), color.rgb, v_light.a * v_opacityAndSight.x);
  if (u_filter == ${FILTER_MULTIPLY_TWICE}) color.rgb = mix(vec3(0.5), color.rgb, v_light.a * v_opacityAndSight.x);
  if (u_filter < ${FILTER_ADD}) color.rgb = mix(color.rgb, u_hazeColor, v_uvPageAndHaze.w);
  if (u_filter < ${FILTER_MULTIPLY}) color.rgb = fogged(color.rgb, v_opacityAndSight.y);
  o_color = color;
}`;

/** There are no buffers and no instancing: a vertex's number tells the instance and the vertex within it. */
const SKETCH_GLSL = `${MODEL_GLSL}
uniform usampler2D u_sketches;
uniform int u_sketchStart;
uniform int u_sketchVertices;

struct SketchVertex { Instance it; uvec4 words; mat3x4 skin; vec3 position; };

SketchVertex readSketchVertex() {
  Instance it = readInstance(gl_VertexID / u_sketchVertices);
  uvec4 words = readData(u_sketches, it.model * ${SKETCH_TEXELS} + u_sketchStart + gl_VertexID % u_sketchVertices);
  mat3x4 skin = jointAt(it.frame, int(words.y >> 16) & ~${SKETCH_GLOWS});
  vec4 local = vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y & 0xffffu).x, 1.0);
  return SketchVertex(it, words, skin, it.position + swayed(it, turnOf(it) * (local * skin * it.scale)));
}
`;

export const SKETCH_VERTEX = `${SKETCH_GLSL}${RECEIVER_GLSL}${FOGGED_GLSL}
out vec4 v_color;
void main() {
  SketchVertex vertex = readSketchVertex();
  Instance it = vertex.it;
  vec4 normalAndUnlit = unpackBytes(vertex.words.z);
  vec4 paint = unpackBytes(vertex.words.w);
  vec3 normal = normalize(turnOf(it) * (vec4(normalAndUnlit.xyz * 2.0 - 1.0, 0.0) * vertex.skin) + vec3(0.0, 0.0, 1e-5));
  normal = faceforward(normal, vertex.position - u_eye, normal);
  vec3 color = mix(paint.rgb + it.teamColor * paint.a, it.teamColor, it.teamWash);
  vec3 sky, sun;
  lightOn(it, vertex.position, normal, normalAndUnlit.w, sky, sun);
  color *= sky + sun * sunReaching(shadowPointOf(it, vertex.position));
  v_color = vec4(fogged(mix(color * it.tint.rgb, u_hazeColor, hazeAt(vertex.position)), it.sight), it.tint.a);
  gl_Position = u_viewProjection * vec4(vertex.position, 1.0);
}`;

export const SKETCH_FRAGMENT = `
in vec4 v_color;
out vec4 o_color;
void main() { o_color = v_color; }`;

/** Flattens a sketch along the sun's rays onto the level of the ground it stands on. */
export const SHADOW_VERTEX = `${SKETCH_GLSL}${GROUND_GLSL}
out vec2 v_darknessAndHeight;
void main() {
  SketchVertex vertex = readSketchVertex();
  vec4 point = shadowPointOf(vertex.it, vertex.position);
  float darkness = mix(1.0, 0.7, min(point.z / 300.0, 1.0)) * min(point.z + 0.2, 1.0);
  vec2 fallen = vertex.position.xy - SUN_DIRECTION.xy * point.z / SUN_DIRECTION.z;
  darkness *= clearOfCliffs(vec3(fallen, vertex.it.groundHeight));
  v_darknessAndHeight = vec2(darkness, point.z / ${glslFloat(TALLEST_CASTER)}) * vertex.it.castsShadow;
  if ((int(vertex.words.y >> 16) & ${SKETCH_GLOWS}) != 0) v_darknessAndHeight = vec2(0.0);
  gl_Position = vec4(point.xy, 0.0, point.w);
}`;

export const SHADOW_FRAGMENT = `
in vec2 v_darknessAndHeight;
out vec4 o_color;
void main() { o_color = vec4(v_darknessAndHeight, 0.0, 1.0); }`;
