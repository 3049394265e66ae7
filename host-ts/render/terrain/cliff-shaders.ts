import { DAYLIGHT_GLSL } from "../daylight.ts";
import { DATA_TEXTURE_GLSL } from "../gl/data-texture.ts";
import { BATCH_VERTICES, PIECE_FLOATS } from "./cliff-mesh.ts";
import { GROUND_GLSL } from "./ground-glsl.ts";
import { SURFACE_GLSL } from "./surface-glsl.ts";

/** There is no vertex buffer: a vertex's number names its batch, in the layout of `CliffMesh`. */
export const CLIFF_VERTEX = `${DAYLIGHT_GLSL}${GROUND_GLSL}${DATA_TEXTURE_GLSL}
uniform sampler2D u_cliffVertices;
uniform sampler2D u_cliffPieces;
uniform usampler2D u_cliffBatches;
uniform int u_firstVertex;
out vec3 v_position;
out vec2 v_air;
out vec3 v_normal;
out vec2 v_texture;
out float v_exposure;
flat out float v_cliff;

void main() {
  int number = u_firstVertex + gl_VertexID;
  int batch = number / ${BATCH_VERTICES};
  int vertex = int(readData(u_cliffBatches, 2 * batch).r) + number - batch * ${BATCH_VERTICES};
  int piece = int(readData(u_cliffBatches, 2 * batch + 1).r) * ${PIECE_FLOATS / 4};
  vec4 point = readData(u_cliffVertices, 2 * vertex);
  vec4 facing = readData(u_cliffVertices, 2 * vertex + 1);
  vec4 area = readData(u_cliffPieces, piece);
  vec4 firstSide = readData(u_cliffPieces, piece + 1);

  vec2 alongAndAcross = area.w > area.z ? point.yx : point.xy;
  vec3 lifts = mix(firstSide.xyz, readData(u_cliffPieces, piece + 2).xyz, alongAndAcross.y);
  float lift = mix(lifts.y, alongAndAcross.x < 0.5 ? lifts.x : lifts.z, abs(2.0 * alongAndAcross.x - 1.0));
  v_position = vec3(area.xy + point.xy * area.zw, point.z + lift);
  v_air = vec2(cloudLight(v_position.xy), hazeAt(v_position));
  v_normal = facing.xyz;
  v_texture = vec2(point.w, facing.w);
  v_cliff = firstSide.w;
  // The light is baked for the cliff's outline, so what juts above that is out of its shade.
  v_exposure = smoothstep(4.0, 48.0, v_position.z - heightIn(u_terrainHeights, v_position.xy));
  gl_Position = u_viewProjection * vec4(v_position, 1.0);
}`;

/** Where a cliff's texture is clear, as the pack's is on top and at the foot, the ground's tiles show. */
export const CLIFF_FRAGMENT = `${SURFACE_GLSL}
const vec3 MISSING_COLOR = vec3(0.8, 0.1, 0.7);
in vec3 v_normal;
in vec2 v_texture;
in float v_exposure;
flat in float v_cliff;

void main() {
  vec4 rock = texture(u_rocks, vec3(v_texture, v_cliff));
  if (v_cliff < 0.0) rock = vec4(MISSING_COLOR * mod(dot(floor(v_texture * 4.0), vec2(1.0)), 2.0), 1.0);
  vec4 light = texture(u_lightMap, groundMapPoint(v_position.xy));
  vec3 slope = groundNormal(light);
  vec3 facet = normalize(v_normal + vec3(0.0, 0.0, 0.0001));
  // Turf is lit as the open ground next to it is, so that no seam shows; rock only leans with the hill.
  float turf = (1.0 - rock.a) * smoothstep(0.6, 0.85, facet.z);
  vec3 normal = normalize(mix(facet + vec3(slope.xy * facet.z, 0.0), slope, turf));
  light.ba = mix(light.ba, vec2(1.0), vec2(v_exposure, max(v_exposure, 0.6 * rock.a)) * (1.0 - turf));
  o_color = surfaceColor(rock, normal, light);
}`;
