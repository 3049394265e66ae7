import { vec3 } from "gl-matrix";
import { BEAM_FADING_SECONDS, MOST_BEAMS } from "../../ui/world/beams.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { glslFloat } from "../gl/glsl.ts";
import { InstanceBuffer } from "../gl/instance-buffer.ts";
import type { LoosePlacing } from "../instances/loose-placing.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import type { Frame } from "../renderer-types.ts";

const SEGMENTS = 20;
const STRANDS = 2;
const BEAM_TRIANGLES = SEGMENTS * STRANDS * 2;
const UNTINTED = [1, 1, 1, 1] as const;
const GLOWING: DrawState = { blending: "add", depthTest: true, depthWrite: false };

/** Each strand is a ribbon that faces the camera, pinned at both ends. */
const VERTEX = `${MARK_GLSL}
layout(location = 0) in vec4 a_fromAndSeed;
layout(location = 1) in vec4 a_toAndWidth;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec4 a_jaggednessAndTint;
uniform float u_matchSeconds;
out float v_across;
out vec4 v_color;
out vec3 v_tint;
void main() {
  vec2 corner = quadCorner(gl_VertexID);
  float strand = float(gl_VertexID / ${6 * SEGMENTS});
  float joint = float(gl_VertexID / 6 % ${SEGMENTS}) + max(corner.x, 0.0);
  float along = joint / ${glslFloat(SEGMENTS)};
  vec3 line = a_toAndWidth.xyz - a_fromAndSeed.xyz;
  vec3 position = a_fromAndSeed.xyz + line * along;
  vec3 side = normalize(cross(line, u_eye - position) + 1e-4);
  float flicker = mod(floor(u_matchSeconds * 14.0), 97.0);
  float crackle = fract(sin(joint * 12.99 + strand * 78.2 + a_fromAndSeed.w * 3.7 + flicker * 5.3) * 437.585) * 2.0 - 1.0;
  float flow = sin(along * length(line) / 55.0 - u_matchSeconds * 9.0 + strand * 3.14 + a_fromAndSeed.w);
  float sway = mix(flow * 0.7, crackle + flow * 0.3, a_jaggednessAndTint.x) * min(length(line) * 0.06, 20.0);
  float width = max(a_toAndWidth.w * (1.0 - 0.35 * strand), 3.0 / pixelsPerUnitAt(position));
  position += side * (sway * sqrt(max(sin(along * 3.1416), 0.0)) + corner.y * width * 0.5);
  v_across = corner.y;
  v_color = a_color;
  v_tint = a_jaggednessAndTint.yzw;
  gl_Position = projectOverGround(position, 30.0);
}`;

const FRAGMENT = `
in float v_across;
in vec4 v_color;
in vec3 v_tint;
out vec4 o_color;
void main() {
  float glow = 1.0 - abs(v_across);
  o_color = vec4((v_color.rgb * glow * glow + smoothstep(0.72, 1.0, glow) * 0.8) * v_tint, v_color.a);
}`;

/** Draws every beam in one call. */
export class BeamPass {
  private readonly program: Program;
  private readonly beams: InstanceBuffer;
  private readonly from = vec3.create();
  private readonly to = vec3.create();
  private matchSeconds = 0;

  constructor(
    private readonly device: Device,
    private readonly anchors: LoosePlacing,
  ) {
    this.program = device.createProgram(VERTEX, FRAGMENT);
    this.beams = new InstanceBuffer(device, 4, MOST_BEAMS);
  }

  /** Returns the triangles that it will take. */
  prepare({ world, alpha }: Frame): number {
    const { from, to, anchors, beams } = this;
    this.matchSeconds = world.clock.drawn;
    beams.count = 0;
    for (const beam of world.beams.all) {
      const { showsInFog, tint = UNTINTED } = beam;
      if (
        !anchors.locate(beam.from, alpha, from, showsInFog) ||
        !anchors.locate(beam.to, alpha, to, showsInFog)
      )
        continue;
      const { color, width, jaggedness } = beam.style;
      const strength = Math.min(1 - (this.matchSeconds - beam.end) / BEAM_FADING_SECONDS, 1);
      beams.push([
        ...from,
        beam.seed,
        ...to,
        width,
        ...color,
        strength * tint[3],
        jaggedness,
        tint[0],
        tint[1],
        tint[2],
      ]);
    }
    return beams.count * BEAM_TRIANGLES;
  }

  draw(): void {
    if (this.beams.count === 0) return;
    this.device.use(this.program, GLOWING, { u_matchSeconds: this.matchSeconds });
    this.beams.draw(BEAM_TRIANGLES);
  }
}
