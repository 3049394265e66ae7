import { DAYLIGHT_GLSL } from "../daylight.ts";
import { FOG_GLSL } from "./fog-map.ts";
import { GROUND_COVER_GLSL, GROUND_GLSL } from "./ground-glsl.ts";
import { LAYERS_PER_TILE, NO_LAYER } from "./tile-layers.ts";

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

export const TERRAIN_FRAGMENT = `${DAYLIGHT_GLSL}${GROUND_GLSL}${GROUND_COVER_GLSL}${FOG_GLSL}
const float ROCK_REPEAT = 256.0;
uniform float u_middleHeight;
uniform usampler2D u_tileLayers;
uniform sampler2DArray u_tileCells;
uniform sampler2DArray u_rocks;
uniform sampler2D u_blight;
in vec3 v_position;
in vec2 v_air;
out vec4 o_color;

vec3 tileColor(vec3 stepX, vec3 stepY) {
  vec2 tiles = (v_position.xy - u_groundOrigin) / TILE_SIZE;
  ivec2 tile = clamp(ivec2(tiles), ivec2(0), textureSize(u_tileLayers, 0) - 1);
  uvec4 layers = texelFetch(u_tileLayers, tile, 0);
  vec2 within = vec2(tiles.x - float(tile.x), float(tile.y + 1) - tiles.y);
  vec3 color = vec3(0.0);
  for (int layer = 0; layer < ${LAYERS_PER_TILE} && layers[layer] != ${NO_LAYER}u; layer++) {
    vec4 cell = textureGrad(u_tileCells, vec3(within, layers[layer]), stepX.xy / TILE_SIZE, stepY.xy / TILE_SIZE);
    color = color * (1.0 - cell.a) + cell.rgb;
  }
  return color;
}

// Dead ground keeps the grain of what it was, with dark veins and a withered, ragged rim.
vec3 blighted(vec3 color) {
  vec2 tiles = (v_position.xy - u_groundOrigin) / TILE_SIZE;
  float spread = textureLod(u_blight, (tiles + 0.5) / vec2(textureSize(u_blight, 0)), 0.0).r;
  if (spread == 0.0) return color;
  vec4 coarse = textureLod(u_noise, v_position.xy / 760.0, 0.0);
  vec4 fine = textureLod(u_noise, v_position.xy / 290.0 + coarse.rg * 0.25, 0.0);
  float depth = spread + (coarse.b - 0.5) * 0.5 + (fine.a - 0.5) * 0.22;
  float grain = dot(color, vec3(0.35, 0.5, 0.15));
  float nearness = 1.0 - smoothstep(2500.0, 7000.0, u_cameraDistance);
  float vein = (1.0 - smoothstep(0.0, 0.05, abs(fine.b - 0.5))) * smoothstep(0.35, 0.65, coarse.a) * nearness;
  vec3 dead = mix(vec3(0.23, 0.19, 0.26), vec3(0.3, 0.3, 0.25), smoothstep(0.3, 0.8, coarse.r)) * (0.45 + 1.5 * grain);
  dead = mix(dead, vec3(0.1, 0.08, 0.13), vein * 0.6);
  vec3 withered = grain * vec3(1.0, 0.86, 0.6);
  color = mix(color, withered, smoothstep(0.1, 0.42, depth) * smoothstep(0.0, 0.15, spread) * 0.8);
  return mix(color, dead, smoothstep(0.4, 0.6, depth));
}

// The rock is projected along whichever axis the facet is most turned to.
vec3 rockColor(vec3 facet, vec3 stepX, vec3 stepY) {
  ivec2 nearest = ivec2((v_position.xy - u_groundOrigin) / SAMPLE_SPACING + 0.5);
  float rock = texelFetch(u_surfaceMap, nearest, 0).a * 255.0;
  vec2 along = abs(facet.x) > abs(facet.y) ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
  mat3x2 project = facet.z > 0.72 ? mat3x2(1.0) : mat3x2(along.x, 0.0, along.y, 0.0, 0.0, -1.0);
  project /= ROCK_REPEAT;
  return textureGrad(u_rocks, vec3(project * v_position, rock), project * stepX, project * stepY).rgb;
}

void main() {
  vec3 stepX = dFdx(v_position);
  vec3 stepY = dFdy(v_position);
  vec2 point = groundMapPoint(v_position.xy);
  vec4 light = texture(u_lightMap, point);
  vec4 surface = texture(u_surfaceMap, point);
  vec4 patches = texture(u_noise, v_position.xy / 3100.0);
  vec2 tilt = (light.xy * 255.0 - 128.0) / 127.0;
  vec3 normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));

  // Broad warm and cool patches hide the repeat of the tiles.
  vec3 color = tileColor(stepX, stepY) * mix(vec3(0.88, 0.94, 0.96), vec3(1.1, 1.05, 0.96), patches.r);
  color *= 0.94 + 0.12 * patches.b;
  color = blighted(color);
  // High ground is a little lighter, which shows the lie of the land from afar.
  color *= 1.0 + 0.14 * clamp((v_position.z - u_middleHeight) / 256.0, -1.0, 1.0);
  if (surface.g > 0.5) {
    vec3 facet = normalize(cross(stepX, stepY));
    float ragged = textureLod(u_noise, v_position.xy / 420.0, 0.0).b - 0.5;
    // The smooth normal leans before the ground does, so rock also rims a cliff whose face is out of sight.
    float rockiness = smoothstep(0.34, 0.44, length(tilt) + ragged * 0.4) * smoothstep(0.5, 0.9, surface.g);
    color = mix(color, rockColor(facet, stepX, stepY), rockiness);
    normal = normalize(mix(normal, facet, rockiness * 0.8));
  }
  float wetness = smoothstep(-12.0, 0.0, waterDepthOf(surface));
  color *= 1.0 - 0.2 * wetness;

  color *= daylight(normal, light.b * v_air.x * modelLight(), light.a);
  color *= mix(1.0, OUT_OF_BOUNDS_LIGHT, surface.b);
  vec4 overlay = overlayAt(v_position.xy);
  color = fogged(mix(color, u_hazeColor, v_air.y), sightAt(v_position.xy));
  o_color = vec4(mix(color, overlay.rgb, overlay.a), 1.0);
}`;

export const WATER_VERTEX = `${DAYLIGHT_GLSL}
layout(location = 0) in vec3 a_position;
out vec3 v_position;
void main() {
  v_position = a_position;
  gl_Position = u_viewProjection * vec4(a_position, 1.0);
}`;

export const WATER_FRAGMENT = `${DAYLIGHT_GLSL}${GROUND_GLSL}${GROUND_COVER_GLSL}${FOG_GLSL}
const float DEEP = 110.0;
const vec3 FOAM_COLOR = vec3(0.9, 0.95, 0.96);
uniform vec4 u_shallowColor;
uniform vec4 u_deepColor;
in vec3 v_position;
out vec4 o_color;

void main() {
  vec2 point = groundMapPoint(v_position.xy);
  vec4 surface = texture(u_surfaceMap, point);
  float depth = waterDepthOf(surface);
  vec4 swell = texture(u_noise, v_position.xy / vec2(1500.0, 900.0) + u_seconds * vec2(0.008, 0.012));
  vec4 ripple = texture(u_noise, v_position.xy / vec2(820.0, 460.0) + swell.ba * 0.07 - u_seconds * vec2(0.016, 0.01));
  vec2 waves = swell.ba + ripple.ba - 1.0;

  vec4 water = mix(u_shallowColor, u_deepColor, smoothstep(0.0, 1.0, sqrt(max(depth, 0.0) / DEEP)));
  water.rgb *= 1.06 + waves.x * 0.12;
  // Thin lines of light where the two wave patterns cancel, in patches that come and go.
  float crest = (1.0 - smoothstep(0.0, 0.09 + fwidth(waves.y), abs(waves.y))) * smoothstep(0.35, 0.85, swell.g + waves.x * 0.3) * 0.26;
  crest *= 1.0 - smoothstep(8.0, 24.0, fwidth(v_position.x)); // From afar they would only show their repeat.
  float lapping = sin(depth * 0.42 + u_seconds * 1.5 + swell.r * 9.0) * (1.0 - smoothstep(6.0, 22.0, depth));
  float foam = max((1.0 - smoothstep(2.0, 6.0, depth + waves.x * 5.0)) * 0.7, smoothstep(0.7, 1.1, lapping + waves.y * 0.6) * 0.45);
  water = mix(water, vec4(FOAM_COLOR, 0.92), max(foam, crest));
  water.a *= smoothstep(-1.0, 2.0, depth);

  float sunlit = mix(texture(u_lightMap, point).b, 1.0, 0.5) * cloudLight(v_position.xy) * mix(modelLight(), 1.0, 0.3);
  vec3 color = water.rgb * daylight(vec3(0.0, 0.0, 1.0), 0.3 + 0.6 * sunlit, 1.0);
  color *= mix(1.0, OUT_OF_BOUNDS_LIGHT, surface.b);
  vec4 overlay = overlayAt(v_position.xy);
  color = fogged(mix(color, u_hazeColor, hazeAt(v_position)), sightAt(v_position.xy));
  o_color = vec4(mix(color, overlay.rgb, overlay.a), water.a);
}`;
