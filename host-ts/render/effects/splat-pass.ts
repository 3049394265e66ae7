import type { SplatRow } from "../../io/tables/splat-tables.ts";
import { type Ground, SAMPLE_SPACING } from "../../ui/terrain/ground.ts";
import { LONGEST_FADING_SECONDS, type Splat } from "../../ui/world/splats.ts";
import { DAYLIGHT_GLSL } from "../daylight.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { InstanceBuffer } from "../gl/instance-buffer.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import type { Frame } from "../renderer-types.ts";
import { FOG_GLSL } from "../terrain/fog-map.ts";
import { GROUND_COVER_GLSL, GROUND_GLSL } from "../terrain/ground-glsl.ts";
import type { ViewVolume } from "../view-volume.ts";
import { BLENDS_GLSL } from "./particle-shaders.ts";
import type { SplatArts } from "./splat-arts.ts";
import type { SpriteArray } from "./sprite-array.ts";

/** A splat is a grid on the terrain's own samples. These are the squares along a side, and the most of each in a frame. */
const GRIDS = [
  { squares: 16, most: 96 },
  { squares: 8, most: 256 },
  { squares: 3, most: 2048 },
];
export const SPLAT_CALLS = GRIDS.length;
const ATTRIBUTES = 5;
const LEAST_RADIUS_PIXELS = 2.5;
/** A finer grid than this would not show. */
const LEAST_SQUARE_PIXELS = 10;
const ON_THE_GROUND: DrawState = { blending: "premultiplied", depthTest: true, depthWrite: false };

const VERTEX = `${MARK_GLSL}
layout(location = 0) in vec4 a_place; // x, y, and its facing's
layout(location = 1) in vec4 a_size; // half its length and width, the reach of its corners, and its blend
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_cell; // left, top, width, height
layout(location = 4) in vec4 a_layer;
uniform int u_squares;
out vec3 v_position;
out vec2 v_within;
flat out vec4 v_color;
flat out vec4 v_cell;
flat out vec4 v_layerBlendHazeLevel;
void main() {
  int square = gl_VertexID / 6;
  vec2 corner = vec2(square % u_squares, square / u_squares) + max(quadCorner(gl_VertexID), 0.0);
  vec2 origin = floor((a_place.xy - a_size.z - u_groundOrigin) / SAMPLE_SPACING) * SAMPLE_SPACING + u_groundOrigin;
  float side = SAMPLE_SPACING * ceil((2.0 * a_size.z / SAMPLE_SPACING + 1.0) / float(u_squares));
  vec2 at = origin + corner * side;
  vec2 offset = at - a_place.xy;
  v_position = vec3(at, heightIn(u_terrainHeights, at));
  v_within = vec2(dot(offset, a_place.zw), dot(offset, vec2(-a_place.w, a_place.z))) / a_size.xy;
  v_color = a_color;
  v_cell = a_cell;
  float level = heightIn(u_terrainHeights, a_place.xy);
  v_layerBlendHazeLevel = vec4(a_layer.x, a_size.w, hazeAt(vec3(a_place.xy, level)), level);
  // A coarse grid cuts through bumps, and from afar the terrain is coarse too.
  gl_Position = projectOverGround(v_position, 0.2 * (side - SAMPLE_SPACING) + 0.002 * u_cameraDistance);
}`;

const FRAGMENT = `${DAYLIGHT_GLSL}${GROUND_GLSL}${GROUND_COVER_GLSL}${FOG_GLSL}${BLENDS_GLSL}
uniform sampler2DArray u_sprites;
in vec3 v_position;
in vec2 v_within;
flat in vec4 v_color;
flat in vec4 v_cell;
flat in vec4 v_layerBlendHazeLevel;
out vec4 o_color;
void main() {
  vec2 texel = v_cell.xy + (vec2(v_within.x, -v_within.y) * 0.5 + 0.5) * v_cell.zw;
  vec4 color = texture(u_sprites, vec3(texel, v_layerBlendHazeLevel.x)) * v_color;
  vec4 light = texture(u_lightMap, groundMapPoint(v_position.xy));
  float sunlit = light.b * modelLight() * cloudLight(v_position.xy);
  if (max(abs(v_within.x), abs(v_within.y)) > 1.0) discard;
  // It does not run down a cliff.
  color.a *= 1.0 - smoothstep(64.0, 110.0, abs(v_position.z - v_layerBlendHazeLevel.w));
  int blend = int(v_layerBlendHazeLevel.y);
  float sight = sightAt(v_position.xy);
  if (blend == BLEND_ADD) o_color = vec4(fogged(color.rgb, sight) * color.a, 0.0);
  else if (blend == BLEND_MULTIPLY || blend == BLEND_MULTIPLYTWICE) {
    float kept = dot(color.rgb, vec3(blend == BLEND_MULTIPLY ? 0.333 : 0.667));
    o_color = vec4(0.0, 0.0, 0.0, max(1.0 - kept, 0.0) * color.a);
  } else {
    vec2 tilt = (light.xy * 255.0 - 128.0) / 127.0;
    color.rgb *= daylight(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))), sunlit, light.a);
    o_color = vec4(fogged(mix(color.rgb, u_hazeColor, v_layerBlendHazeLevel.z), sight) * color.a, color.a);
  }
}`;

/** From 0 as it appears, through 1 while it lasts, to 2 when it is gone. */
export function stageOf(
  { start, end, lasts, isAbrupt, decaysByItself = !lasts }: Splat,
  row: SplatRow,
  now: number,
): number {
  const age = now - start;
  const decaying = Math.max(now - end, decaysByItself ? age - row.birthSeconds - row.holdSeconds : -Infinity);
  const decaySeconds = lasts ? Math.min(row.decaySeconds, LONGEST_FADING_SECONDS) : row.decaySeconds;
  if (decaying >= 0) return decaying < decaySeconds ? 1 + decaying / decaySeconds : 2;
  return isAbrupt || age >= row.birthSeconds ? 1 : Math.max(age, 0) / row.birthSeconds;
}

/** Draws what lies on the terrain, in one call for each size of grid. */
export class SplatPass {
  private readonly program: Program;
  private readonly grids: readonly InstanceBuffer[];
  private readonly record = new Array<number>(ATTRIBUTES * 4).fill(0.5);

  constructor(
    private readonly device: Device,
    private readonly ground: Ground,
    private readonly view: ViewVolume,
    private readonly arts: SplatArts,
    private readonly sprites: SpriteArray,
  ) {
    this.program = device.createProgram(VERTEX, FRAGMENT);
    this.grids = GRIDS.map(({ most }) => new InstanceBuffer(device, ATTRIBUTES, most));
  }

  /** Returns the triangles that it will take. */
  prepare({ world, camera }: Frame): number {
    for (const grid of this.grids) grid.count = 0;
    for (const splat of world.splats.lasting) this.add(splat, world.clock.drawn, camera.focalPixels);
    for (const splat of world.splats.brief) this.add(splat, world.clock.drawn, camera.focalPixels);
    return this.grids.reduce((sum, { count }, index) => sum + count * 2 * GRIDS[index].squares ** 2, 0);
  }

  draw(): void {
    this.sprites.upload();
    this.grids.forEach((grid, index) => {
      if (grid.count === 0) return;
      const { squares } = GRIDS[index];
      this.device.use(this.program, ON_THE_GROUND, { u_squares: squares, u_sprites: this.sprites.texture });
      grid.draw(2 * squares ** 2);
    });
  }

  private add(splat: Splat, now: number, focalPixels: number): void {
    const { record, view } = this;
    const art = splat.isHidden ? undefined : this.arts.of(splat.kind, splat.art);
    if (!art) return;
    const { x, y, facing, tint } = splat;
    const { row } = art;
    const length = splat.radius ?? row.radius;
    const width = length * splat.aspect;
    const z = this.ground.terrainHeightAt(x, y);
    const pixelsPerUnit = focalPixels / Math.max(view.depthOf(x, y, z), 1);
    if (length * pixelsPerUnit < LEAST_RADIUS_PIXELS || !view.touchesSphere(x, y, z, length + width)) return;
    const stage = stageOf(splat, row, now);
    if (stage >= 2) return;
    const half = Math.floor(stage);
    const share = stage - half;
    const cos = Math.cos(facing);
    const sin = Math.sin(facing);
    const reach = Math.max(length, width) * (Math.abs(cos) + Math.abs(sin));
    const run = row.cells[half];
    const cell = Math.min(Math.round(run[0] + (run[1] - run[0]) * share), row.columns * row.rows - 1);
    const { columns, rows } = row;
    this.write(0, x, y, cos, sin);
    this.write(1, length, width, reach, row.blend);
    for (let channel = 0; channel < 4; channel++) {
      const from = row.colors[half][channel];
      record[8 + channel] = (from + (row.colors[half + 1][channel] - from) * share) * (tint?.[channel] ?? 1);
    }
    this.write(3, (cell % columns) / columns, Math.floor(cell / columns) / rows, 1 / columns, 1 / rows);
    this.write(4, this.sprites.layerOf(art.picture), 0, 0, 0);
    this.gridFor(
      Math.min((2 * reach) / SAMPLE_SPACING + 1, (2 * reach * pixelsPerUnit) / LEAST_SQUARE_PIXELS),
    ).push(record);
  }

  /** The coarsest that has that many squares, or a coarser one if that is full. */
  private gridFor(squares: number): InstanceBuffer {
    const { grids } = this;
    let index = 0;
    while (
      index < grids.length - 1 &&
      (GRIDS[index + 1].squares >= squares || grids[index].count === GRIDS[index].most)
    )
      index++;
    return grids[index];
  }

  private write(attribute: number, x: number, y: number, z: number, w: number): void {
    const { record } = this;
    record[attribute * 4] = x;
    record[attribute * 4 + 1] = y;
    record[attribute * 4 + 2] = z;
    record[attribute * 4 + 3] = w;
  }
}
