import { DAYLIGHT_GLSL } from "../daylight.ts";
import { FOG_GLSL } from "./fog-map.ts";
import { GROUND_COVER_GLSL, GROUND_GLSL } from "./ground-glsl.ts";

export const WATER_VERTEX = `${DAYLIGHT_GLSL}
layout(location = 0) in vec3 a_position;
out vec3 v_position;
void main() {
  v_position = a_position;
  gl_Position = u_viewProjection * vec4(a_position, 1.0);
}`;

export const WATER_FRAGMENT = `${DAYLIGHT_GLSL}${GROUND_GLSL}${GROUND_COVER_GLSL}${FOG_GLSL}
const float DEEP = 130.0;
const float WAVE_SPACING = 62.0;
const float FRAME_REPEAT = 2.0 * TILE_SIZE;
uniform vec4 u_shallowColor;
uniform vec4 u_deepColor;
uniform vec3 u_foamColor;
uniform vec4 u_waterTint;
uniform float u_waterThickness;
uniform float u_waterGlow;
uniform sampler2DArray u_waterFrames;
// Frames a second, and how many there are.
uniform vec2 u_waterAnimation;
in vec3 v_position;
out vec4 o_color;

// A crisp edge, however near or far the camera is.
float above(float edge, float value) {
  float blur = fwidth(value) + 0.004;
  return smoothstep(edge - blur, edge + blur, value);
}

// A collar of foam on the shore, and broken lines that roll in towards it.
float shoreFoam(float shore, float seconds, vec4 swell, vec2 waves) {
  float surge = sin(seconds * 1.1 + swell.r * 11.0);
  float collar = 1.0 - above(15.0 + 5.0 * surge, shore + waves.x * 22.0);
  float rolling = sin((shore + waves.y * 13.0) * 6.283 / WAVE_SPACING + seconds * 1.3 + swell.r * 5.0);
  float strength = 1.0 - smoothstep(25.0, 125.0, shore);
  float lines = above(1.2 - 0.42 * strength - 0.35 * (swell.b - 0.5), rolling) * strength;
  return max(collar * mix(0.3, 0.7, smoothstep(0.3, 0.6, swell.a)), lines * 0.38);
}

void main() {
  vec2 point = groundMapPoint(v_position.xy);
  vec4 surface = texture(u_surfaceMap, point);
  float depth = waterDepthOf(surface);
  float shore = shoreDistanceOf(surface);
  float seconds = u_seconds * (1.0 - 0.7 * u_waterThickness);
  vec4 tide = texture(u_noise, v_position.xy / 5300.0 + seconds * vec2(0.002, 0.003));
  vec4 swell = texture(u_noise, v_position.xy / vec2(1500.0, 1000.0) + tide.ba * 0.15 + seconds * vec2(0.008, 0.012));
  vec4 ripple = texture(u_noise, v_position.xy / vec2(820.0, 470.0) + swell.ba * 0.07 - seconds * vec2(0.016, 0.01));
  vec2 waves = swell.ba + ripple.ba - 1.0;
  // From afar, fine detail would only show its repeat.
  float nearness = 1.0 - smoothstep(7.0, 22.0, fwidth(v_position.x));

  // Water pales towards any shore, even under a cliff where it is deep.
  float deepness = sqrt(max(depth, 0.0) / DEEP) * mix(0.6, 1.0, smoothstep(0.0, 210.0, shore));
  vec4 water = mix(u_shallowColor, u_deepColor, smoothstep(0.0, 1.0, deepness));
  float foam = shoreFoam(shore, seconds, swell, waves) * mix(0.5, 1.0, nearness);
  if (u_waterAnimation.y > 0.0) {
    float frame = floor(mod(u_seconds * u_waterAnimation.x, u_waterAnimation.y));
    water *= texture(u_waterFrames, vec3(v_position.xy / FRAME_REPEAT, frame));
  } else {
    // Flat patches of a lighter tone drift over it, with sparks on their crests.
    water.rgb *= 0.94 + 0.2 * tide.r + (0.06 * waves.x + 0.07 * above(0.16, waves.x)) * nearness;
    float sparks = above(0.78 - 0.3 * tide.g, waves.y + waves.x * 0.4);
    // In the shallows a net of light plays on the bed; on thick liquids it is the seams of the crust.
    float seams = (1.0 - smoothstep(0.0, 0.1 + fwidth(waves.y), abs(waves.y))) * smoothstep(0.25, 0.8, swell.g + waves.x * 0.3);
    float net = seams * mix(0.2 * (1.0 - smoothstep(0.3, 0.9, deepness)), 0.7, u_waterThickness);
    foam = max(foam, max(sparks * 0.4 * (1.0 - u_waterThickness), net) * nearness);
    float crust = above(0.2, abs(waves.y) * (0.3 + tide.b + 0.5 * swell.r)) * smoothstep(20.0, 90.0, shore);
    water.rgb *= 1.0 - crust * u_waterThickness * u_waterThickness * vec3(0.62, 0.66, 0.4) * mix(0.6, 1.0, nearness);
  }
  water = mix(water, vec4(u_foamColor, 0.95), foam) * clamp(u_waterTint, 0.0, 1.0);
  // A cliff's model cuts the water off itself; on a beach it fades out.
  if (cliffAt(v_position.xy) < 0.0) water.a *= smoothstep(-1.0, 2.0, depth);

  float sunlit = mix(texture(u_lightMap, point).b, 1.0, 0.4) * cloudLight(v_position.xy) * mix(modelLight(), 1.0, 0.3);
  vec3 color = water.rgb * mix(daylight(vec3(0.0, 0.0, 1.0), 0.2 + 0.7 * sunlit, 1.0), vec3(1.05), u_waterGlow);
  // The flatter the line of sight, the more of the sky it mirrors.
  float glancing = 1.0 - normalize(u_eye - v_position).z;
  color = mix(color, u_hazeColor, glancing * glancing * 0.55 * (1.0 - u_waterThickness));
  color *= mix(1.0, OUT_OF_BOUNDS_LIGHT, surface.b);
  vec4 overlay = overlayAt(v_position.xy);
  color = fogged(mix(color, u_hazeColor, hazeAt(v_position)), sightAt(v_position.xy));
  o_color = vec4(mix(color, overlay.rgb, overlay.a), water.a);
}`;
