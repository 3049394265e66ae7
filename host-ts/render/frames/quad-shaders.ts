export const SOURCE_NONE = 0;
export const SOURCE_IMAGES = 1;
export const SOURCE_GLYPHS = 2;
export const SOURCE_MODEL = 3;

export const BLEND_CODES = { blend: 0, add: 1, opaque: 2, modulate: 3 } as const;

/** Position and texel; the texels to stay within; the pixels to stay within; colour; source, blend, grey. */
export const QUAD_ATTRIBUTES = [4, 4, 4, 4, 3];
export const QUAD_VERTEX_FLOATS = QUAD_ATTRIBUTES.reduce((sum, size) => sum + size);

export const QUAD_VERTEX = `
layout(location = 0) in vec4 a_place;
layout(location = 1) in vec4 a_bounds;
layout(location = 2) in vec4 a_clip;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec3 a_modes;
uniform vec2 u_size;
out vec4 v_place;
out vec4 v_color;
flat out vec4 v_bounds;
flat out vec4 v_clip;
flat out ivec3 v_modes;

void main() {
  v_place = a_place;
  v_color = a_color;
  v_bounds = a_bounds;
  v_clip = a_clip;
  v_modes = ivec3(a_modes);
  gl_Position = vec4((a_place.xy / u_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}`;

/** Colours are premultiplied, so one blend function serves every mode: what adds has no alpha. */
export const QUAD_FRAGMENT = `
uniform sampler2D u_images;
uniform sampler2D u_glyphs;
uniform sampler2D u_model;
in vec4 v_place;
in vec4 v_color;
flat in vec4 v_bounds;
flat in vec4 v_clip;
flat in ivec3 v_modes;
out vec4 o_color;

vec4 read(sampler2D source, vec2 texel) {
  return textureLod(source, clamp(texel, v_bounds.xy, v_bounds.zw) / vec2(textureSize(source, 0)), 0.0);
}

// The atlas has no mipmaps. Four samples, as far apart as the image is shrunk, do their work.
vec4 readShrunk(sampler2D source, vec2 texelsPerPixel) {
  vec2 reach = max(texelsPerPixel - 1.0, 0.0) * 0.3;
  if (reach == vec2(0.0)) return read(source, v_place.zw);
  vec2 across = vec2(reach.x, -reach.y);
  vec2 at = v_place.zw;
  return (read(source, at + reach) + read(source, at - reach) + read(source, at + across) + read(source, at - across)) / 4.0;
}

void main() {
  vec2 texelsPerPixel = fwidth(v_place.zw);
  if (any(lessThan(v_place.xy, v_clip.xy)) || any(greaterThan(v_place.xy, v_clip.zw))) discard;
  vec4 color = vec4(1.0);
  if (v_modes.x == ${SOURCE_IMAGES}) color = readShrunk(u_images, texelsPerPixel);
  if (v_modes.x == ${SOURCE_GLYPHS}) color = read(u_glyphs, v_place.zw);
  if (v_modes.x == ${SOURCE_MODEL}) color = readShrunk(u_model, texelsPerPixel);
  float grey = dot(color.rgb, vec3(0.3, 0.59, 0.11));
  if (v_modes.z == 1) color.rgb = vec3(grey);
  if (v_modes.y == ${BLEND_CODES.opaque}) color.a = 1.0;
  color *= vec4(v_color.rgb, 1.0) * v_color.a;
  if (v_modes.y == ${BLEND_CODES.add}) color.a = 0.0;
  if (v_modes.y == ${BLEND_CODES.modulate}) color = vec4(0.0, 0.0, 0.0, color.a - dot(color.rgb, vec3(1.0 / 3.0)));
  o_color = color;
}`;
