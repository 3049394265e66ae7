import { DAYLIGHT_GLSL } from "../daylight.ts";
import { FOG_GLSL } from "./fog-map.ts";
import { GROUND_COVER_GLSL, GROUND_GLSL } from "./ground-glsl.ts";
import { LAYERS_PER_TILE, NO_LAYER } from "./tile-layers.ts";

/** The fragment shader of ground and cliffs, less its `main`: tiles, blight, light, haze and fog. */
export const SURFACE_GLSL = `${DAYLIGHT_GLSL}${GROUND_GLSL}${GROUND_COVER_GLSL}${FOG_GLSL}
const vec3 LUMINANCE = vec3(0.35, 0.5, 0.15);
const float MOST_WANDER = 64.0;
uniform float u_middleHeight;
uniform usampler2D u_tileLayers;
uniform sampler2DArray u_tileCells;
uniform sampler2D u_tileTraits;
uniform sampler2DArray u_rocks;
uniform sampler2D u_blight;
in vec3 v_position;
in vec2 v_air;
out vec4 o_color;

// For a texture with a texel at each tile point.
vec2 tilePoint(vec2 world) {
  return ((world - u_groundOrigin) / TILE_SIZE + 0.5) / vec2(textureSize(u_blight, 0));
}

vec3 groundNormal(vec4 light) {
  vec2 tilt = (light.xy * 255.0 - 128.0) / 127.0;
  return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

vec3 tileColor(vec2 world) {
  vec2 tiles = (world - u_groundOrigin) / TILE_SIZE;
  vec2 stepX = dFdx(tiles);
  vec2 stepY = dFdy(tiles);
  ivec2 tile = clamp(ivec2(tiles), ivec2(0), textureSize(u_tileLayers, 0) - 1);
  uvec4 layers = texelFetch(u_tileLayers, tile, 0);
  vec2 within = vec2(tiles.x - float(tile.x), float(tile.y + 1) - tiles.y);
  vec3 color = vec3(0.0);
  for (int layer = 0; layer < ${LAYERS_PER_TILE} && layers[layer] != ${NO_LAYER}u; layer++) {
    vec4 cell = textureGrad(u_tileCells, vec3(within, layers[layer]), stepX, stepY);
    color = color * (1.0 - cell.a) + cell.rgb;
  }
  return color;
}

// Dead ground keeps the grain of what it was, with dark veins and a withered, ragged rim.
vec3 blighted(vec3 color) {
  float spread = textureLod(u_blight, tilePoint(v_position.xy), 0.0).r;
  if (spread == 0.0) return color;
  vec4 coarse = textureLod(u_noise, v_position.xy / 760.0, 0.0);
  vec4 fine = textureLod(u_noise, v_position.xy / 290.0 + coarse.rg * 0.25, 0.0);
  float depth = spread + (coarse.b - 0.5) * 0.5 + (fine.a - 0.5) * 0.22;
  float grain = dot(color, LUMINANCE);
  float nearness = 1.0 - smoothstep(2500.0, 7000.0, u_cameraDistance);
  float vein = (1.0 - smoothstep(0.0, 0.05, abs(fine.b - 0.5))) * smoothstep(0.35, 0.65, coarse.a) * nearness;
  vec3 dead = mix(vec3(0.23, 0.19, 0.26), vec3(0.3, 0.3, 0.25), smoothstep(0.3, 0.8, coarse.r)) * (0.45 + 1.5 * grain);
  dead = mix(dead, vec3(0.1, 0.08, 0.13), vein * 0.6);
  vec3 withered = grain * vec3(1.0, 0.86, 0.6);
  color = mix(color, withered, smoothstep(0.1, 0.42, depth) * smoothstep(0.0, 0.15, spread) * 0.8);
  return mix(color, dead, smoothstep(0.4, 0.6, depth));
}

// Only the vivid parts of a glowing tile give light, such as the cracks between its stones, and they throb.
vec3 glowOf(vec3 color, float glow) {
  float vividness = max(color.r, max(color.g, color.b)) - min(color.r, min(color.g, color.b));
  float throb = textureLod(u_noise, v_position.xy / 1300.0 + u_seconds * vec2(0.02, 0.013), 0.0).r;
  return color * glow * smoothstep(0.25, 0.5, vividness) * (0.85 + 0.55 * throb);
}

// The rock is premultiplied, and lies over the tiles.
vec4 surfaceColor(vec4 rock, vec3 normal, vec4 light) {
  vec4 surface = texture(u_surfaceMap, groundMapPoint(v_position.xy));
  vec4 patches = texture(u_noise, v_position.xy / 4300.0);
  vec2 traits = textureLod(u_tileTraits, tilePoint(v_position.xy), 0.0).rg;
  // Soil and grass wander off the grid of tiles, so that their edges wind. Paving keeps its lines.
  vec2 wander = (patches.ba - 0.5) * MOST_WANDER * traits.r;

  // Broad warm and cool patches hide the repeat of the tiles.
  vec3 color = tileColor(v_position.xy + wander) * (1.0 - rock.a) + rock.rgb;
  color *= mix(vec3(0.9, 0.95, 0.98), vec3(1.09, 1.05, 0.97), patches.r) * (0.95 + 0.1 * patches.b);
  color = blighted(color);
  vec3 glow = traits.g > 0.0 ? glowOf(color, traits.g * (1.0 - rock.a)) : vec3(0.0);
  // High ground is a little lighter, which shows the lie of the land from afar.
  color *= 1.0 + 0.12 * clamp((v_position.z - u_middleHeight) / 256.0, -1.0, 1.0);
  float wetness = smoothstep(-12.0, 0.0, waterDepthOf(surface));
  color *= 1.0 - 0.2 * wetness;
  // Moonlight drains the land's colours, or green grass could never look blue.
  color = mix(color, vec3(dot(color, LUMINANCE)), u_paleness.x);

  float sunlit = light.b * v_air.x * modelLight() * (0.4 + 0.6 * light.a);
  color = max(color * daylight(normal, sunlit, light.a), glow);
  color *= mix(1.0, OUT_OF_BOUNDS_LIGHT, surface.b);
  vec4 overlay = overlayAt(v_position.xy);
  color = fogged(mix(color, u_hazeColor, v_air.y), sightAt(v_position.xy));
  return vec4(mix(color, overlay.rgb, overlay.a), 1.0);
}
`;
