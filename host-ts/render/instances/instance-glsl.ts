import { DATA_TEXTURE_GLSL } from "../gl/data-texture.ts";
import {
  ENTRY_ENEMY,
  ENTRY_HOVERED,
  ENTRY_LOOSE,
  ENTRY_MISSILE,
  ENTRY_OWN,
  ENTRY_SCENERY,
  ENTRY_SELECTED,
} from "./entries.ts";

export const INSTANCE_TEXELS = 4;

/** One thing as it stands at this moment, and how it is packed. Sketches do without the last texel. */
export const INSTANCE_GLSL = `${DATA_TEXTURE_GLSL}
const uint ENTRY_MISSILE = ${ENTRY_MISSILE}u;
const uint ENTRY_LOOSE = ${ENTRY_LOOSE}u;
const uint ENTRY_SCENERY = ${ENTRY_SCENERY}u;
const uint ENTRY_SELECTED = ${ENTRY_SELECTED}u;
const uint ENTRY_HOVERED = ${ENTRY_HOVERED}u;
const uint ENTRY_ENEMY = ${ENTRY_ENEMY}u;
const uint ENTRY_OWN = ${ENTRY_OWN}u;

const float LEAN_HEIGHT = 100.0;
const vec2 WIND_DIRECTION = vec2(0.93, 0.37);

struct Instance {
  vec3 position;
  float groundHeight;
  vec2 facing;
  float climb; // the sine of its pitch
  vec3 scale;
  vec3 teamColor;
  float teamWash; // how far all of it is tinted with teamColor
  int frame; // the first texel of each of two animation frames
  int nextFrame;
  float frameBlend;
  float sunlit;
  float brightness;
  float castsShadow;
  int model;
  vec4 tint; // its alpha is the opacity
  bool hugsGround;
  float sight; // how far it is out of the fog
  float lean; // how far the wind moves a point that is LEAN_HEIGHT up it
  float roll; // radians about its own forward axis
  float clock; // the seconds of its global sequences
  float ringRadius;
  float height;
  float life;
  uint entry;
};

uint packBytes(vec4 fractions) {
  uvec4 bytes = uvec4(clamp(fractions, 0.0, 1.0) * 255.0 + 0.5);
  return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

vec4 unpackBytes(uint word) {
  return vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0;
}

uvec4 packInstance(Instance it, int texel) {
  if (texel == 0) return uvec4(floatBitsToUint(it.position), packHalf2x16(vec2(it.position.z - it.groundHeight, it.lean)));
  if (texel == 1) return uvec4(packSnorm2x16(it.facing), packHalf2x16(it.scale.xy),
    packHalf2x16(vec2(it.scale.z, it.climb)), packBytes(vec4(it.teamColor, it.teamWash)));
  if (texel == 2) return uvec4(uint(it.frame) << 7 | uint(it.sight * 63.0 + 0.5) << 1 | uint(it.hugsGround),
    (it.nextFrame - it.frame) << 16 | it.model,
    packBytes(vec4(it.frameBlend, it.sunlit, it.brightness * 0.5, it.castsShadow)), packBytes(it.tint));
  return uvec4(packHalf2x16(vec2(it.ringRadius, it.height)), packHalf2x16(vec2(it.life, it.roll)),
    floatBitsToUint(it.clock), it.entry);
}
`;

export const READ_INSTANCE_GLSL = `${INSTANCE_GLSL}
uniform usampler2D u_instances;
uniform int u_firstInstance;

Instance readInstance(int inRun) {
  int first = (u_firstInstance + inRun) * ${INSTANCE_TEXELS};
  uvec4 place = readData(u_instances, first);
  vec3 position = uintBitsToFloat(place.xyz);
  vec2 altitudeAndLean = unpackHalf2x16(place.w);
  uvec4 shape = readData(u_instances, first + 1);
  uvec4 pose = readData(u_instances, first + 2);
  vec2 heightAndClimb = unpackHalf2x16(shape.z);
  vec4 team = unpackBytes(shape.w);
  vec4 shares = unpackBytes(pose.z);
  int frame = int(pose.x >> 7);
  return Instance(position, position.z - altitudeAndLean.x, unpackSnorm2x16(shape.x), heightAndClimb.y,
    vec3(unpackHalf2x16(shape.y), heightAndClimb.x), team.rgb, team.a,
    frame, frame + int(pose.y >> 16), shares.x, shares.y, shares.z * 2.0, shares.w, int(pose.y & 0xffffu),
    unpackBytes(pose.w), (pose.x & 1u) != 0u, float(pose.x >> 1 & 63u) / 63.0, altitudeAndLean.y,
    0.0, 0.0, 0.0, 0.0, 0.0, 0u);
}

Instance readMarkedInstance(int inRun) {
  Instance it = readInstance(inRun);
  uvec4 marks = readData(u_instances, (u_firstInstance + inRun) * ${INSTANCE_TEXELS} + 3);
  vec2 ringAndHeight = unpackHalf2x16(marks.x);
  vec2 lifeAndRoll = unpackHalf2x16(marks.y);
  it.ringRadius = ringAndHeight.x;
  it.height = ringAndHeight.y;
  it.life = lifeAndRoll.x;
  it.roll = lifeAndRoll.y;
  it.clock = uintBitsToFloat(marks.z);
  it.entry = marks.w;
  return it;
}
`;
