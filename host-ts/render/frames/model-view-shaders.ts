import { TEXELS_PER_JOINT } from "../models/bake-animation.ts";
import { FILTER_ADD, FILTER_CUTOUT, FILTER_MULTIPLY, FILTER_OPAQUE } from "../models/model-mesh.ts";

export const POSE_TEXTURE_WIDTH = 1024;

export const VIEW_VERTEX = `
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_joints;
layout(location = 4) in vec4 a_weights;
layout(location = 5) in float a_tint;
uniform mat4 u_viewProjection;
uniform sampler2D u_poses;
uniform ivec2 u_frames;
uniform float u_frameBlend;
uniform int u_tintTexel;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_tint;

vec4 posed(int texel) {
  ivec2 at = u_frames + texel;
  vec4 from = texelFetch(u_poses, ivec2(at.x % ${POSE_TEXTURE_WIDTH}, at.x / ${POSE_TEXTURE_WIDTH}), 0);
  vec4 to = texelFetch(u_poses, ivec2(at.y % ${POSE_TEXTURE_WIDTH}, at.y / ${POSE_TEXTURE_WIDTH}), 0);
  return mix(from, to, u_frameBlend);
}

void main() {
  mat3x4 skin = mat3x4(0.0);
  for (int at = 0; at < 4; at++) {
    int first = int(a_joints[at]) * ${TEXELS_PER_JOINT};
    skin += mat3x4(posed(first), posed(first + 1), posed(first + 2)) * a_weights[at];
  }
  v_normal = vec4(a_normal, 0.0) * skin;
  v_uv = a_uv;
  v_tint = posed(u_tintTexel + int(a_tint));
  // A hidden geoset collapses to a point.
  gl_Position = v_tint.a > 0.004 ? u_viewProjection * vec4(vec4(a_position, 1.0) * skin, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}`;

/** A warm lamp beside the camera and a cool one behind the model. The result is premultiplied. */
export const VIEW_FRAGMENT = `
const float CUTOUT_ALPHA = 0.7;
uniform sampler2D u_skin;
uniform vec3 u_team;
uniform vec3 u_lamp;
uniform int u_filter;
uniform bool u_isUnlit;
uniform bool u_overTeamColor;
uniform bool u_isTeamColored;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_tint;
out vec4 o_color;

void main() {
  vec4 color = texture(u_skin, v_uv);
  if (u_isTeamColored) color.rgb *= u_team;
  if (u_overTeamColor) color.rgb = mix(u_team, color.rgb, color.a);
  if (u_filter == ${FILTER_OPAQUE}) color.a = 1.0;
  color *= v_tint;
  if (u_filter <= ${FILTER_CUTOUT} && color.a < CUTOUT_ALPHA) discard;
  if (u_filter <= ${FILTER_CUTOUT}) color.a = 1.0;
  float facing = dot(normalize(v_normal + 1e-5), u_lamp) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 light = 0.55 + vec3(0.75, 0.68, 0.55) * max(facing, 0.0) + vec3(0.12, 0.2, 0.35) * max(-facing, 0.0);
  if (!u_isUnlit) color.rgb *= light;
  o_color = vec4(color.rgb * color.a, u_filter >= ${FILTER_ADD} ? 0.0 : color.a);
  if (u_filter >= ${FILTER_MULTIPLY}) o_color = vec4(0.0, 0.0, 0.0, v_tint.a * (1.0 - color.g));
}`;
