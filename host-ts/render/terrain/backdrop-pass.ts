import { vec3 } from "gl-matrix";
import type { Camera } from "../../ui/camera/camera.ts";
import { SAMPLE_SPACING, SAMPLES_PER_TILE } from "../../ui/terrain/ground.ts";
import { DAYLIGHT_GLSL } from "../daylight.ts";
import { type Device, type Program, SOLID } from "../gl/device.ts";
import { FULL_SCREEN_VERTEX, glslFloat } from "../gl/glsl.ts";
import { zenithOf } from "../moods.ts";
import { FOG_GLSL } from "./fog-map.ts";
import { GROUND_GLSL } from "./ground-glsl.ts";
import type { Landscape } from "./landscape.ts";

/** How far below the lowest ground the walls vanish into the mist. */
const WALL_DEPTH = 900;
/** Position, the height of the ground above, and the wall's outward normal. */
const WALL_ATTRIBUTES = [3, 1, 2];
const WALL_VERTEX_FLOATS = 6;

const NO_SKY = [0, 0, 0, 0];

const MIST_GLSL = `${DAYLIGHT_GLSL}${GROUND_GLSL}
uniform float u_mistHeight;
vec3 mistAlong(vec3 ray) {
  vec2 at = u_eye.xy + ray.xy * (u_eye.z - u_mistHeight) / max(-ray.z, 0.02 * length(ray));
  vec2 halfSize = vec2(u_groundSamples - 1) * SAMPLE_SPACING * 0.5;
  float beyond = length(max(abs(at - u_groundOrigin - halfSize) - halfSize, 0.0)) / length(halfSize);
  float banks = texture(u_noise, at / 23000.0 + u_seconds * 0.0012).r;
  float wisps = texture(u_noise, at / 7300.0 + banks * 0.2 - u_seconds * 0.002).g;
  float glow = (0.25 + 0.75 * smoothstep(0.2, 0.9, banks * 0.7 + wisps * 0.3)) / (1.0 + 1.6 * beyond);
  return mix(vec3(0.055, 0.075, 0.115), vec3(0.2, 0.27, 0.35), glow);
}`;

const MIST_FRAGMENT = `${MIST_GLSL}
uniform mat3 u_clipToRay;
uniform vec4 u_zenith; // with no sky, an alpha of 0
in vec2 v_clip;
out vec4 o_color;
void main() {
  vec3 ray = normalize(u_clipToRay * vec3(v_clip, 1.0));
  float clouds = smoothstep(0.5, 0.85, texture(u_noise, ray.xy / (abs(ray.z) + 0.2) * 0.07 + u_seconds * 0.002).r);
  vec3 overhead = mix(u_zenith.rgb, vec3(0.9), clouds * 0.6) * u_skyLight * 1.6;
  vec3 sky = mix(u_hazeColor, overhead, smoothstep(-0.05, 0.3, ray.z));
  o_color = vec4(mix(mistAlong(ray), sky, u_zenith.a * smoothstep(-0.4, -0.1, ray.z)), 1.0);
}`;

const WALL_VERTEX = `${DAYLIGHT_GLSL}
layout(location = 0) in vec3 a_position;
layout(location = 1) in float a_groundHeight;
layout(location = 2) in vec2 a_normal;
out vec3 v_position;
out float v_buried;
out vec3 v_light;
void main() {
  v_position = a_position;
  v_buried = a_groundHeight - a_position.z;
  v_light = daylight(vec3(a_normal, 0.0), 1.0, 1.0);
  gl_Position = u_viewProjection * vec4(a_position, 1.0);
}`;

const WALL_FRAGMENT = `${MIST_GLSL}${FOG_GLSL}
uniform vec4 u_deepColor;
in vec3 v_position;
in float v_buried;
in vec3 v_light;
out vec4 o_color;
void main() {
  vec4 strata = texture(u_noise, vec2((v_position.x + v_position.y) / 5200.0, v_position.z / 620.0));
  vec3 earth = mix(vec3(0.26, 0.21, 0.17), vec3(0.47, 0.41, 0.34), strata.r * 0.6 + strata.b * 0.4);
  vec3 color = fogged((v_buried < 0.0 ? u_deepColor.rgb : earth) * v_light, sightAt(v_position.xy));
  float clear = smoothstep(0.0, ${glslFloat(WALL_DEPTH)}, v_position.z - u_mistHeight);
  o_color = vec4(mix(mistAlong(v_position - u_eye), color, clear), 1.0);
}`;

/** Beyond its edge, the map is a block of earth that stands in a sea of mist. */
export class BackdropPass {
  readonly triangles: number;
  private readonly mistProgram: Program;
  private readonly wallProgram: Program;
  private readonly walls: WebGLVertexArrayObject;
  private readonly wallTriangles: number;
  private readonly mistHeight: number;
  private readonly clipToRay = new Float32Array(9);

  constructor(
    private readonly device: Device,
    private readonly landscape: Landscape,
  ) {
    this.mistHeight =
      landscape.terrain.heights.reduce((least, height) => Math.min(least, height)) - WALL_DEPTH;
    const walls = wallVertices(landscape, this.mistHeight);
    this.wallTriangles = walls.length / WALL_VERTEX_FLOATS / 3;
    this.triangles = this.wallTriangles + 1;
    this.walls = device.createVertexArray({ vertices: device.createBuffer(walls), sizes: WALL_ATTRIBUTES });
    this.mistProgram = device.createProgram(FULL_SCREEN_VERTEX, MIST_FRAGMENT);
    this.wallProgram = device.createProgram(WALL_VERTEX, WALL_FRAGMENT);
  }

  /** After everything solid, so that the depth test spares what is hidden. */
  draw(camera: Camera, skyModel = ""): void {
    const { device, clipToRay } = this;
    vec3.scale(clipToRay.subarray(0, 3), camera.right, 1 / camera.projection[0]);
    vec3.scale(clipToRay.subarray(3, 6), camera.up, 1 / camera.projection[5]);
    clipToRay.set(camera.forward, 6);
    const uniforms = {
      u_mistHeight: this.mistHeight,
      u_clipToRay: clipToRay,
      u_zenith: skyModel ? [...zenithOf(skyModel), 1] : NO_SKY,
      u_deepColor: this.landscape.art.water.deepColor,
    };
    device.use(this.wallProgram, { ...SOLID, cullBackFaces: true }, uniforms);
    device.gl.bindVertexArray(this.walls);
    device.drawTriangles(this.wallTriangles);
    device.use(this.mistProgram, SOLID, uniforms);
    device.drawTriangles(1);
  }
}

/** Walks the map's rim anticlockwise, hanging a wall from the ground or the water above it. */
function wallVertices({ terrain, ground, waterLevels }: Landscape, bottom: number): Float32Array {
  const vertices: number[] = [];
  const sides = [
    { stepX: 1, stepY: 0, samples: ground.columns - 1 },
    { stepX: 0, stepY: 1, samples: ground.rows - 1 },
    { stepX: -1, stepY: 0, samples: ground.columns - 1 },
    { stepX: 0, stepY: -1, samples: ground.rows - 1 },
  ];
  let column = 0;
  let row = 0;
  for (const { stepX, stepY, samples } of sides) {
    for (let sample = 0; sample < samples; sample++, column += stepX, row += stepY) {
      const tileX = Math.floor((column + (stepX - stepY) / 2) / SAMPLES_PER_TILE);
      const tileY = Math.floor((row + (stepY + stepX) / 2) / SAMPLES_PER_TILE);
      const water = waterLevels[tileY * (terrain.width - 1) + tileX];
      const corner = (along: number, isTop: boolean): number[] => {
        const x = ground.originX + (column + stepX * along) * SAMPLE_SPACING;
        const y = ground.originY + (row + stepY * along) * SAMPLE_SPACING;
        const height = ground.terrainHeightAt(x, y);
        return [x, y, isTop ? Math.max(height, water) : bottom, height, stepY, -stepX];
      };
      vertices.push(...corner(0, false), ...corner(1, false), ...corner(1, true));
      vertices.push(...corner(0, false), ...corner(1, true), ...corner(0, true));
    }
  }
  return Float32Array.from(vertices);
}
