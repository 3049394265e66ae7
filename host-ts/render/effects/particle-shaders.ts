import { DATA_TEXTURE_GLSL } from "../gl/data-texture.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import { FOG_GLSL } from "../terrain/fog-map.ts";
import { BLENDS, type ParticleLook, SHAPES } from "./particle-looks.ts";
import { CELL_SHIFT, RECORD_TEXELS } from "./particle-store.ts";

const LOOK_TEXELS = 8;

/** A look as the vertex shader reads it. */
export function lookTexels(look: ParticleLook, layer: number): Float32Array {
  const [young, old] = look.cells;
  return Float32Array.from(
    [
      ...look.colors,
      [...look.sizes, look.prime],
      [look.seconds, look.tailSeconds, look.gravity, layer],
      [look.columns, look.rows, SHAPES.indexOf(look.shape), BLENDS.indexOf(look.blend)],
      [...young, Number(look.isLit)],
      [...old, 0],
    ].flat(),
  );
}

function namesGlsl(prefix: string, names: readonly string[]): string {
  return names.map((name, index) => `const int ${prefix}_${name.toUpperCase()} = ${index};`).join("\n");
}

export const BLENDS_GLSL = namesGlsl("BLEND", BLENDS);

/** There are no buffers: a vertex's number tells its particle and its corner. */
export const PARTICLE_VERTEX = `${MARK_GLSL}${FOG_GLSL}${DATA_TEXTURE_GLSL}${BLENDS_GLSL}${namesGlsl("SHAPE", SHAPES)}
uniform usampler2D u_slots;
uniform int u_firstSlot;
uniform usampler2D u_records;
uniform sampler2D u_looks;
uniform sampler2D u_anchors;
uniform mat3 u_towardsCamera;
uniform float u_now;
out vec3 v_texel;
out vec4 v_color;
out float v_aloft;
flat out int v_blend;

// A run is a first cell, a last one, and how many times they are gone through.
float cellOf(vec3 run, float share) {
  float count = abs(run.y - run.x) + 1.0;
  return run.x + sign(run.y - run.x) * mod(floor(count * max(run.z, 1.0) * min(share, 0.999)), count);
}

void main() {
  int first = int(readData(u_slots, u_firstSlot + gl_VertexID / 6).r) * ${RECORD_TEXELS};
  vec2 corner = quadCorner(gl_VertexID);
  vec4 start = uintBitsToFloat(readData(u_records, first));
  vec4 course = uintBitsToFloat(readData(u_records, first + 1));
  uvec4 third = readData(u_records, first + 2);
  uvec4 fourth = readData(u_records, first + 3);
  int look = int(third.w & ${(1 << CELL_SHIFT) - 1}u) * ${LOOK_TEXELS};
  vec4 sizesAndPrime = readData(u_looks, look + 3);
  vec4 life = readData(u_looks, look + 4);
  vec4 sheet = readData(u_looks, look + 5);
  int shape = int(sheet.z);
  float age = max(u_now - start.w, 0.0);

  float lived = min(age / life.x, 1.0);
  int stage = lived < sizesAndPrime.w ? 0 : 1;
  float share = stage == 0 ? lived / sizesAndPrime.w : (lived - sizesAndPrime.w) / max(1.0 - sizesAndPrime.w, 1e-4);
  vec4 color = mix(readData(u_looks, look + stage), readData(u_looks, look + stage + 1), share);
  float cell = cellOf(readData(u_looks, look + 6 + stage).xyz, share);
  vec2 inCell = vec2(corner.x, -corner.y) * 0.5 + 0.5;
  vec3 position;
  float clearance = 0.0;
  float softness = 0.0;

  if (shape == SHAPE_RIBBON) {
    vec3 newer = corner.y > 0.0 ? start.xyz : course.xyz;
    vec3 older = uintBitsToFloat(corner.y > 0.0 ? third.xyz : fourth.xyz);
    // The last piece shrinks as its older edge runs out of life.
    float span = max(start.w - course.w, 1e-4);
    float along = corner.x > 0.0 ? min((life.x - age) / span, 1.0) : 0.0;
    age += span * along;
    position = mix(newer, older, along) - vec3(0.0, 0.0, 0.5 * life.z * age * age);
    inCell.x = age / life.x;
    cell = float(third.w >> ${CELL_SHIFT});
  } else {
    vec2 scaleAndAnchor = uintBitsToFloat(third.xy);
    float size = mix(sizesAndPrime[stage], sizesAndPrime[stage + 1], share) * scaleAndAnchor.x;
    vec3 velocity = course.xyz - vec3(0.0, 0.0, course.w * age);
    position = start.xyz + (course.xyz + velocity) * 0.5 * age;
    if (scaleAndAnchor.y >= 0.0) {
      int at = int(scaleAndAnchor.y) * 4;
      mat4 anchor = mat4(readData(u_anchors, at), readData(u_anchors, at + 1), readData(u_anchors, at + 2), readData(u_anchors, at + 3));
      position = (anchor * vec4(position, 1.0)).xyz;
      velocity = mat3(anchor) * velocity;
      size *= length(anchor[2].xyz);
    }
    clearance = shape == SHAPE_FLAT ? 8.0 : min(0.25 * abs(size), 24.0);
    if (shape == SHAPE_HEAD) softness = 0.3 * abs(size);
    if (shape == SHAPE_HEAD) position += u_towardsCamera * vec3(0.0, corner * size);
    else if (shape == SHAPE_FLAT) {
      vec2 ahead = length(velocity.xy) > 1e-3 ? normalize(velocity.xy) : vec2(0.0, 1.0);
      position.xy += (ahead * corner.y + vec2(ahead.y, -ahead.x) * corner.x) * size;
    } else {
      vec3 side = normalize(cross(velocity, u_towardsCamera[0]) + 1e-5);
      position += side * corner.y * size - velocity * life.y * (0.5 + 0.5 * corner.x);
    }
  }

  cell = min(cell, sheet.x * sheet.y - 1.0);
  float row = floor((cell + 0.5) / sheet.x);
  v_texel = vec3((vec2(cell - row * sheet.x, row) + inCell) / sheet.xy, life.w);
  v_blend = int(sheet.w);
  color *= vec4(uvec4(fourth.w, fourth.w >> 8, fourth.w >> 16, fourth.w >> 24) & 255u) / 255.0;
  bool covers = v_blend == BLEND_COVER || v_blend == BLEND_CUTOUT;
  if (covers && readData(u_looks, look + 6).w > 0.0) color.rgb *= min(daylight(vec3(0.0, 0.0, 1.0), 0.8, 1.0), 1.0);
  if (covers) color.rgb = mix(color.rgb, u_hazeColor, hazeAt(position));
  float sight = sightAt(position.xy);
  v_color = vec4(fogged(color.rgb, sight), color.a * smoothstep(0.04, 0.48, sight));
  // Brought forward a little, and faded where it nears the ground, a large particle is not cut off by a hard line.
  position += normalize(u_eye - position) * clearance;
  v_aloft = softness > 0.0 ? (position.z - heightIn(u_terrainHeights, position.xy)) / softness : 1.0;
  gl_Position = u_viewProjection * vec4(position, 1.0);
}`;

/** Premultiplied, so that one call both covers and adds light. What multiplies is drawn at twice the strength. */
export const PARTICLE_FRAGMENT = `${BLENDS_GLSL}
const float CUTOUT_ALPHA = 0.7;
uniform sampler2DArray u_sprites;
in vec3 v_texel;
in vec4 v_color;
in float v_aloft;
flat in int v_blend;
out vec4 o_color;
void main() {
  vec4 color = texture(u_sprites, v_texel) * v_color;
  if (v_blend == BLEND_CUTOUT) color.a = step(CUTOUT_ALPHA, color.a);
  color.a *= clamp(v_aloft, 0.0, 1.0);
  if (v_blend == BLEND_MULTIPLY) o_color = vec4(0.5 * mix(vec3(1.0), color.rgb, color.a), 0.5);
  else if (v_blend == BLEND_MULTIPLYTWICE) o_color = vec4(mix(vec3(0.5), color.rgb, color.a), 0.5);
  else o_color = vec4(color.rgb * color.a, v_blend == BLEND_ADD ? 0.0 : color.a);
}`;
