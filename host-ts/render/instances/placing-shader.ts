import * as published from "../../core/published.ts";
import { TEAM_COLOR_COUNT } from "../../ui/player-colors.ts";
import { DAYLIGHT_GLSL } from "../daylight.ts";
import { DATA_TEXTURE_WIDTH } from "../gl/data-texture.ts";
import { glslFloat } from "../gl/glsl.ts";
import { FOG_GLSL } from "../terrain/fog-map.ts";
import { GROUND_GLSL } from "../terrain/ground-glsl.ts";
import { ENTRY_INDEX_MASK } from "./entries.ts";
import { FLIGHT_SMOOTHING, FLIGHT_SPOKES } from "./footings.ts";
import { INSTANCE_GLSL, INSTANCE_TEXELS } from "./instance-glsl.ts";
import * as looseRecords from "./loose-records.ts";
import { CLOCK_SPREAD_SECONDS } from "./playing.ts";
import * as scenery from "./scenery.ts";
import * as unitLooks from "./unit-looks.ts";

/** The layouts' whole-number constants, so that the shader names a word as those who write it do. */
const LAYOUT_GLSL = Object.entries({ ...published, ...unitLooks, ...scenery, ...looseRecords })
  .filter(([, value]) => Number.isInteger(value))
  .map(([name, value]) => `const int ${name} = ${value};`)
  .join("\n");

/** Turns entries into instances: each fragment is one texel of one instance. */
export const PLACING_FRAGMENT = `${LAYOUT_GLSL}${DAYLIGHT_GLSL}${GROUND_GLSL}${FOG_GLSL}${INSTANCE_GLSL}
const float CLOCK_SPREAD_SECONDS = ${glslFloat(CLOCK_SPREAD_SECONDS)};
const float LONGEST_STEP = 96.0; // in one tick; a unit that moved further was put there
const float SINKING_SECONDS = 8.0;
// What its own sequences have worn down only settles into the ground at the very end.
const float DECAYED_SINKING_SECONDS = 1.0;
const float DECAYED_SINKING_SHARE = 0.5;
const float FALLING_SECONDS = 0.7;
const float FLIGHT_SMOOTHING = ${glslFloat(FLIGHT_SMOOTHING)};
const float LEAST_UNIT_PIXELS = 6.5;
const float LEAST_SWAY = 2.5;
const float SWAY_PER_HEIGHT = 0.03;
const float LEAST_SWAYING_HEIGHT = 12.0;

uniform usampler2D u_entries;
uniform int u_entryCount;
uniform usampler2D u_poses;
uniform usampler2D u_previousPoses;
uniform int u_previousSlotCount;
uniform usampler2D u_flights;
uniform sampler2D u_scenery;
uniform sampler2D u_loose;
uniform sampler2D u_unitLooks;
uniform sampler2D u_waterLevels;
uniform vec3 u_teamColors[${TEAM_COLOR_COUNT}];
uniform int u_tick;
uniform float u_ticksBehind; // from the moment drawn to u_tick
uniform float u_alpha;
uniform float u_focalPixels;
uniform bool u_hasWind;
out uvec4 o_texel;

// A pose or a flight.
struct Record { uvec4 low; uvec4 high; };
Record readRecord(usampler2D records, int index) {
  return Record(readData(records, index * 2), readData(records, index * 2 + 1));
}
uint wordOf(Record record, int word) { return word < 4 ? record.low[word & 3] : record.high[word & 3]; }
float floatOf(Record record, int word) { return uintBitsToFloat(wordOf(record, word)); }
vec2 pairOf(Record record, int x, int y) { return vec2(floatOf(record, x), floatOf(record, y)); }

vec4 lookRow(int look, int texel) {
  int row = (look & LOOK_TYPE_MASK) * STANCE_COUNT + (look >> LOOK_STANCE_SHIFT & LOOK_STANCE_MASK);
  return readData(u_unitLooks, row * LOOK_TEXELS + texel);
}
vec3 teamColorOf(int look) { return u_teamColors[look >> LOOK_OWNER_SHIFT & LOOK_OWNER_MASK]; }
vec4 clipOf(int look, int animation) { return lookRow(look, ROW_CLIPS + (animation < ANIMATION_SLOTS ? animation : 0)); }

float randomFor(uint seed) {
  uint mixed = seed * 0x9e3779b1u;
  return float(((mixed ^ mixed >> 15) * 0x85ebca6bu) >> 8) / 16777216.0;
}

float matchSeconds() { return (float(u_tick) - u_ticksBehind) / float(TICKS_PER_SECOND); }

void setFrame(inout Instance it, vec4 clip, float progress) {
  float frame = clamp(progress, 0.0, 1.0) * (clip.y - 1.0);
  it.frame = int(clip.x) + int(frame) * int(clip.w);
  it.nextFrame = it.frame + (frame < clip.y - 1.0 ? int(clip.w) : 0);
  it.frameBlend = fract(frame);
}

void loopClip(inout Instance it, vec4 clip, float seconds, float phase) {
  setFrame(it, clip, fract(seconds / clip.z + phase));
}

float waterLevelAt(vec2 at) {
  ivec2 tile = clamp(ivec2((at - u_groundOrigin) / TILE_SIZE), ivec2(0), textureSize(u_waterLevels, 0) - 1);
  return texelFetch(u_waterLevels, tile, 0).r;
}

// As in footings.ts.
float footingHeight(vec2 at, int footing) {
  float height = heightIn(u_standingHeights, at);
  if (footing == FOOTING_GROUND) return height;
  if (footing == FOOTING_AIR) {
    for (int spoke = 0; spoke < ${FLIGHT_SPOKES}; spoke++) {
      float angle = float(spoke) * ${glslFloat((2 * Math.PI) / FLIGHT_SPOKES)};
      height += heightIn(u_standingHeights, at + vec2(cos(angle), sin(angle)) * FLIGHT_SMOOTHING);
    }
    height /= ${glslFloat(FLIGHT_SPOKES + 1)};
  }
  return max(height, waterLevelAt(at));
}

// Where a unit is, and whose and how tall.
void standUnit(inout Instance it, int slot, Record pose) {
  vec2 at = pairOf(pose, POSE_X, POSE_Y);
  it.facing = pairOf(pose, POSE_FACING_X, POSE_FACING_Y);
  if (slot < u_previousSlotCount) {
    Record before = readRecord(u_previousPoses, slot);
    vec2 from = pairOf(before, POSE_X, POSE_Y);
    if (wordOf(before, POSE_HANDLE) == wordOf(pose, POSE_HANDLE) && distance(from, at) < LONGEST_STEP) {
      at = mix(from, at, u_alpha);
      vec2 turned = mix(pairOf(before, POSE_FACING_X, POSE_FACING_Y), it.facing, u_alpha);
      if (length(turned) > 0.01) it.facing = normalize(turned);
    }
  }
  int look = int(wordOf(pose, POSE_LOOK));
  vec4 body = lookRow(look, ROW_BODY);
  int footing = int(lookRow(look, ROW_MOTION).y);
  it.position = vec3(at, footingHeight(at, footing) + body.z);
  it.groundHeight = footing == FOOTING_AIR ? footingHeight(at, FOOTING_GROUND) : it.position.z - body.z;
  it.teamColor = teamColorOf(look);
  it.ringRadius = body.w;
  it.height = lookRow(look, ROW_BOUNDS).x * body.y;
}

// The plain choice of sequence, for units that are small on screen. unit-acting.ts chooses for the others.
void animateLiving(inout Instance it, int look, Record pose, float age, float phase) {
  int animation = look >> LOOK_ANIMATION_SHIFT;
  vec4 motion = lookRow(look, ROW_MOTION);
  vec4 clip = clipOf(look, animation);
  vec4 stand = clipOf(look, ANIMATION_STAND);
  bool lacksClip = clip.y == 0.0;
  if (lacksClip) clip = stand;
  // Loops run on the match's clock, so a unit that stops and starts does not stutter.
  float clock = matchSeconds();
  float seconds = animation == ANIMATION_ATTACK && motion.z > 0.1 ? motion.z : clip.z;
  if (animation == ANIMATION_BIRTH || animation == ANIMATION_BIRTH_PAUSED) {
    float progress = min(float(wordOf(pose, POSE_ANIMATION_START)) / float(FULL_PROGRESS), 1.0);
    setFrame(it, clip, lacksClip ? 0.0 : progress);
    if (lacksClip) it.scale.z *= mix(0.15, 1.0, progress);
    // The shadow is that of the finished building.
    it.castsShadow = smoothstep(0.0, 0.7, progress);
    it.height *= mix(0.6, 1.0, progress);
  } else if (animation == ANIMATION_ATTACK || animation == ANIMATION_SPELL) {
    if (age < seconds) setFrame(it, clip, age / seconds);
    else loopClip(it, stand, clock, phase);
  } else if (animation == ANIMATION_MORPH) setFrame(it, clip, age / seconds);
  else if (animation == ANIMATION_CHOP || animation == ANIMATION_CHANNEL) loopClip(it, clip, age, 0.0);
  else loopClip(it, clip, clock * (animation == ANIMATION_WALK ? motion.x : 1.0), phase);
}

// The player is whose colour it has, or -1 for its owner's.
void placeUnit(inout Instance it, int slot, vec4 tint, int player, bool decays, float lift) {
  Record pose = readRecord(u_poses, slot);
  standUnit(it, slot, pose);
  it.position.z += lift;
  int look = int(wordOf(pose, POSE_LOOK));
  vec4 body = lookRow(look, ROW_BODY);
  vec4 motion = lookRow(look, ROW_MOTION);
  vec4 bounds = lookRow(look, ROW_BOUNDS);
  bool isBuilding = bounds.w != 0.0;
  it.model = int(body.x);
  it.tint = tint;
  if (player >= 0) it.teamColor = u_teamColors[player];
  it.life = floatOf(pose, POSE_LIFE_FRACTION);
  it.scale = vec3(body.y);
  it.hugsGround = isBuilding && int(motion.y) == FOOTING_GROUND && body.z + lift == 0.0;

  int animation = look >> LOOK_ANIMATION_SHIFT;
  float age = max(float(u_tick - int(wordOf(pose, POSE_ANIMATION_START))) - u_ticksBehind, 0.0) / float(TICKS_PER_SECOND);
  float pixels = bounds.z * body.y * u_focalPixels / max((u_viewProjection * vec4(it.position, 1.0)).w, 1.0);
  float phase = randomFor(wordOf(pose, POSE_HANDLE));
  it.clock = matchSeconds() + phase * CLOCK_SPREAD_SECONDS;
  if (animation == ANIMATION_DEATH) {
    vec4 clip = clipOf(look, animation);
    setFrame(it, clip, age / clip.z);
    float fallen = min(age / FALLING_SECONDS, 1.0);
    float sunk = clamp((age - motion.w) / clamp(motion.w * 0.35, 0.1, SINKING_SECONDS) + 1.0, 0.0, 1.0);
    if (decays) sunk = clamp((age - motion.w) / DECAYED_SINKING_SECONDS + 1.0, 0.0, 1.0) * DECAYED_SINKING_SHARE;
    it.hugsGround = it.hugsGround && sunk == 0.0;
    it.position.z = mix(it.position.z, it.groundHeight, fallen * fallen) - sunk * sunk * it.height * 0.6;
    // The dead lose their colour, so that the living stand out.
    float faded = smoothstep(0.0, 3.0, age);
    it.teamColor = mix(it.teamColor, vec3(0.36, 0.33, 0.3), faded * 0.55);
    it.brightness = 1.0 - 0.12 * faded;
    return;
  }

  animateLiving(it, look, pose, age, phase);
  if (!isBuilding) {
    // From afar a soldier grows and takes on its team's colour, so that armies read as masses.
    it.scale *= clamp(LEAST_UNIT_PIXELS / pixels, mix(1.3, 1.0, smoothstep(6.0, 22.0, pixels)), 4.0);
    it.teamWash = 0.85 * pow(max(1.0 - pixels / 56.0, 0.0), 2.5);
    it.brightness = 1.0 + (fract(phase * 61.0) - 0.5) * (0.12 + 0.4 * it.teamWash);
    it.tint.rgb = mix(it.tint.rgb, vec3(1.0), it.teamWash);
  }
  if ((it.entry & ENTRY_HOVERED) != 0u) it.brightness = isBuilding ? 1.12 : 1.25;
  if ((it.entry & ENTRY_SELECTED) != 0u) {
    // Rings are lost in a crowd and from afar, so the selected are brighter too.
    float highlight = mix(1.0, 0.25, smoothstep(10.0, 40.0, pixels));
    it.teamColor = mix(it.teamColor, vec3(1.0), 0.2 * highlight);
    it.brightness += 0.35 * highlight;
  }
}

void placeMissile(inout Instance it, int index) {
  Record flight = readRecord(u_flights, index);
  vec2 stride = pairOf(flight, FLIGHT_STEP_X, FLIGHT_STEP_Y);
  float behind = min(length(stride) * u_ticksBehind, floatOf(flight, FLIGHT_TRAVELLED));
  float travelled = floatOf(flight, FLIGHT_TRAVELLED) - behind;
  float remaining = floatOf(flight, FLIGHT_REMAINING) + behind;
  float range = max(travelled + remaining, 1.0);
  float progress = travelled / range;
  if (length(stride) > 0.0) it.facing = normalize(stride);
  vec2 at = pairOf(flight, FLIGHT_X, FLIGHT_Y) - it.facing * behind;

  int shooter = int(wordOf(flight, FLIGHT_SHOOTER_LOOK));
  vec4 shot = lookRow(shooter, ROW_SHOT);
  float start = heightIn(u_standingHeights, at - it.facing * travelled) + shot.z;
  int target = int(wordOf(flight, FLIGHT_TARGET_LOOK));
  float end = heightIn(u_standingHeights, at + it.facing * remaining) + (target == NO_LOOK ? 0.0 : lookRow(target, ROW_SHOT).z);
  float lift = 4.0 * shot.y;
  float slope = (end - start) / range + lift * (1.0 - 2.0 * progress);
  it.position = vec3(at, mix(start, end, progress) + lift * travelled * (1.0 - progress));
  it.groundHeight = heightIn(u_standingHeights, at);
  it.climb = slope * inversesqrt(1.0 + slope * slope);
  it.model = int(shot.x);
  it.teamColor = teamColorOf(shooter);
  it.clock = matchSeconds();
  loopClip(it, lookRow(shooter, ROW_MISSILE_CLIP), travelled / ${glslFloat(published.TICKS_PER_SECOND)} / max(length(stride), 1.0), 0.0);
}

// Gusts run across a wood as waves, and each plant also rocks at a pace of its own, the smaller the quicker.
float leanOf(vec2 at, float height, float phase) {
  float along = dot(at, WIND_DIRECTION);
  float gust = 0.5 + 0.5 * sin(u_seconds * 0.8 - along / 420.0 + sin(at.y / 900.0) * 2.0);
  float rocking = sin(u_seconds * (1.2 + 0.5 * phase + 60.0 / (height + 30.0)) + phase * 40.0);
  float reach = (LEAST_SWAY + SWAY_PER_HEIGHT * height) * (gust * 0.7 + rocking * (0.25 + 0.35 * gust));
  return reach * LEAN_HEIGHT * LEAN_HEIGHT / (height * height);
}

void placeScenery(inout Instance it, int index) {
  int first = index * PIECE_FLOATS / 4;
  vec4 place = readData(u_scenery, first);
  vec4 stance = readData(u_scenery, first + 1);
  float phase = randomFor(uint(index));
  it.position = place.xyz;
  it.model = int(place.w);
  it.facing = stance.xy;
  it.sight = sightAt(place.xy);
  // What floats, or spans the water, casts its shadow on the surface.
  it.groundHeight = max(stance.w, min(place.z, waterLevelAt(place.xy)));
  vec4 scaleAndShadow = readData(u_scenery, first + 2);
  it.scale = scaleAndShadow.xyz;
  it.castsShadow = scaleAndShadow.w;
  it.teamColor = u_teamColors[${TEAM_COLOR_COUNT - 1}];
  it.brightness = 0.9 + 0.2 * fract(phase * 61.0);
  if ((it.entry & ENTRY_HOVERED) != 0u) it.brightness = 1.3;
  vec4 clip = readData(u_scenery, first + 3);
  vec2 stateAndTick = readData(u_scenery, first + 4).xy;
  float swayingHeight = readData(u_scenery, first + 4).z;
  if (u_hasWind && swayingHeight > LEAST_SWAYING_HEIGHT) it.lean = leanOf(place.xy, swayingHeight, phase);
  it.clock = u_seconds + phase * CLOCK_SPREAD_SECONDS;
  float age = (float(u_tick) - stateAndTick.y - u_ticksBehind) / float(TICKS_PER_SECOND);
  if (int(stateAndTick.x) == PIECE_DIES || int(stateAndTick.x) == PIECE_PLAYS) setFrame(it, clip, age / clip.z);
  else loopClip(it, clip, u_seconds, phase);
  if (int(stateAndTick.x) == PIECE_SINKS) it.scale.z *= 1.0 - smoothstep(0.0, ${glslFloat(scenery.SINKING_PIECE_SECONDS)}, age);
}

void playRecord(inout Instance it, int first) {
  setFrame(it, readData(u_loose, first + LOOSE_CLIP), readData(u_loose, first + LOOSE_LOOK).z);
  it.clock = readData(u_loose, first + LOOSE_OFFSET).w;
}

void placeLoose(inout Instance it, int index) {
  int first = index * LOOSE_TEXELS;
  vec4 place = readData(u_loose, first + LOOSE_PLACE);
  vec3 offset = readData(u_loose, first + LOOSE_OFFSET).xyz;
  vec4 look = readData(u_loose, first + LOOSE_LOOK);
  vec4 turn = readData(u_loose, first + LOOSE_TURN);
  int slot = int(place.z);
  int flags = int(look.w);
  if ((flags & LOOSE_IS_UNIT) != 0) {
    placeUnit(it, slot, readData(u_loose, first + LOOSE_TINT), int(look.y), (flags & LOOSE_DECAYS) != 0, offset.z);
    playRecord(it, first);
    it.facing = mat2(it.facing, -it.facing.y, it.facing.x) * turn.xy;
    it.scale *= look.x;
    it.height *= look.x;
    it.castsShadow *= it.tint.a;
    return;
  }
  if (slot >= 0) standUnit(it, slot, readRecord(u_poses, slot));
  else {
    it.groundHeight = footingHeight(place.xy, (flags & LOOSE_IS_BUILDING) != 0 ? FOOTING_GROUND : FOOTING_WATER);
    it.position = vec3(place.xy, it.groundHeight);
  }
  mat2 axes = mat2(it.facing, -it.facing.y, it.facing.x);
  it.position += vec3(axes * offset.xy, offset.z);
  it.facing = axes * turn.xy;
  it.climb = turn.z;
  it.roll = turn.w;
  it.hugsGround = abs(it.position.z - heightIn(u_standingHeights, it.position.xy)) < 1.0;
  if (look.y >= 0.0) it.teamColor = u_teamColors[int(look.y)];
  it.model = int(place.w);
  it.scale = vec3(look.x);
  it.ringRadius = look.x;
  if ((flags & LOOSE_IS_MEMORY) != 0) it.sight = sightAt(place.xy);
  it.tint = readData(u_loose, first + LOOSE_TINT);
  it.castsShadow = float((flags & LOOSE_CASTS_SHADOW) != 0);
  if ((it.entry & ENTRY_HOVERED) != 0u) it.brightness = 1.3;
  playRecord(it, first);
}

void main() {
  int texel = int(gl_FragCoord.y) * ${DATA_TEXTURE_WIDTH} + int(gl_FragCoord.x);
  if (texel >= u_entryCount * ${INSTANCE_TEXELS}) discard;
  uint entry = readData(u_entries, texel / ${INSTANCE_TEXELS}).r;
  int index = int(entry & ${ENTRY_INDEX_MASK}u);
  Instance it = Instance(vec3(0.0), 0.0, vec2(1.0, 0.0), 0.0, vec3(1.0), vec3(1.0), 0.0, 0, 0, 0.0, 1.0, 1.0, 1.0, 0,
    vec4(1.0), false, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, entry);
  if ((entry & ENTRY_SCENERY) != 0u) placeScenery(it, index);
  else if ((entry & ENTRY_MISSILE) != 0u) placeMissile(it, index);
  else if ((entry & ENTRY_LOOSE) != 0u) placeLoose(it, index);
  else placeUnit(it, index, lookRow(int(wordOf(readRecord(u_poses, index), POSE_LOOK)), ROW_TINT), -1, false, 0.0);
  vec2 point = groundMapPoint(it.position.xy);
  // What is well above the terrain, in the air or on a deck, is out of the terrain's shadows.
  float aloft = smoothstep(32.0, 96.0, max(it.position.z, it.groundHeight) - heightIn(u_terrainHeights, it.position.xy));
  it.sunlit = mix(0.4, 1.0, max(textureLod(u_lightMap, point, 0.0).b, aloft)) * cloudLight(it.position.xy);
  it.brightness *= mix(1.0, OUT_OF_BOUNDS_LIGHT, textureLod(u_surfaceMap, point, 0.0).b);
  o_texel = packInstance(it, texel % ${INSTANCE_TEXELS});
}`;
