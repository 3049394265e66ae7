import { CELL_SIZE } from "../../core/published.ts";
import { type Device, ON_TOP, type Program } from "../gl/device.ts";
import { glslFloat } from "../gl/glsl.ts";
import { InstanceBuffer } from "../gl/instance-buffer.ts";
import { TRIANGLES_PER_MARK } from "../marks/mark-pass.ts";
import { MARK_GLSL } from "../marks/mark-shaders.ts";
import type { Frame } from "../renderer-types.ts";

const MOST_CELLS = 64 * 64;

const VERTEX = `${MARK_GLSL}
layout(location = 0) in vec4 a_cell; // x, y, 1 if it is refused
out vec2 v_corner;
flat out vec4 v_color;
void main() {
  v_corner = quadCorner(gl_VertexID);
  v_color = a_cell.z > 0.0 ? vec4(HOSTILE, 0.5) : vec4(FRIENDLY, 0.24);
  vec2 at = a_cell.xy + v_corner * ${glslFloat(CELL_SIZE / 2)};
  gl_Position = u_viewProjection * vec4(at, heightIn(u_standingHeights, at), 1.0);
}`;

const FRAGMENT = `
in vec2 v_corner;
flat in vec4 v_color;
out vec4 o_color;
void main() {
  float edge = max(abs(v_corner.x), abs(v_corner.y));
  o_color = vec4(v_color.rgb, v_color.a * (1.0 + 0.8 * smoothstep(0.8, 0.95, edge)));
}`;

/** The green and red cells under a building that is being placed. They show through whatever is in the way. */
export class CellPass {
  private readonly program: Program;
  private readonly cells: InstanceBuffer;

  constructor(private readonly device: Device) {
    this.program = device.createProgram(VERTEX, FRAGMENT);
    this.cells = new InstanceBuffer(device, 1, MOST_CELLS);
  }

  /** Returns the triangles that it will take. */
  prepare({ world }: Frame): number {
    this.cells.count = 0;
    for (const { x, y, refusal } of world.preview?.placement.cells ?? [])
      this.cells.push([x, y, refusal ? 1 : 0, 0]);
    return this.cells.count * TRIANGLES_PER_MARK;
  }

  draw(): void {
    if (this.cells.count === 0) return;
    this.device.use(this.program, ON_TOP);
    this.cells.draw(TRIANGLES_PER_MARK);
  }
}
