import { DAYLIGHT_GLSL } from "../daylight.ts";
import { GROUND_GLSL } from "./ground-glsl.ts";
import { SURFACE_GLSL } from "./surface-glsl.ts";

/** There is no vertex buffer: an index names a ground sample. */
export const TERRAIN_VERTEX = `${DAYLIGHT_GLSL}${GROUND_GLSL}
out vec3 v_position;
out vec2 v_air;
void main() {
  ivec2 at = ivec2(gl_VertexID % u_groundSamples.x, gl_VertexID / u_groundSamples.x);
  v_position = vec3(u_groundOrigin + vec2(at) * SAMPLE_SPACING, texelFetch(u_terrainHeights, at, 0).r);
  v_air = vec2(cloudLight(v_position.xy), hazeAt(v_position));
  gl_Position = u_viewProjection * vec4(v_position, 1.0);
}`;

export const TERRAIN_FRAGMENT = `${SURFACE_GLSL}
// The middle of the wall in a cliff's texture, and a mip level at which it is one colour.
const float WALL_ROW = 0.25;
const float PLAIN_LEVEL = 5.0;
uniform bool u_paintsCliffs;

void main() {
  vec3 facet = normalize(cross(dFdx(v_position), dFdy(v_position)));
  vec4 light = texture(u_lightMap, groundMapPoint(v_position.xy));
  vec3 normal = groundNormal(light);
  vec4 rock = vec4(0.0);
  // From afar there are no models, and the steep part of a cliff's tile is painted as rock.
  if (u_paintsCliffs) {
    float cliff = cliffAt(v_position.xy);
    float steepness = cliff < 0.0 ? 0.0 : 1.0 - smoothstep(0.8, 0.92, facet.z);
    rock = textureLod(u_rocks, vec3((v_position.x + v_position.y) / TILE_SIZE, WALL_ROW, cliff), PLAIN_LEVEL) * steepness;
    normal = normalize(mix(normal, facet, steepness * 0.6));
    light.ba = mix(light.ba, vec2(1.0), steepness * 0.5);
  }
  o_color = surfaceColor(rock, normal, light);
}`;
