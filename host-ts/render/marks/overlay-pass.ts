import { type GroundOverlay, OVERLAY_LINE_FLOATS } from "../../ui/overlays/overlay.ts";
import { type Device, ON_TOP, type Program } from "../gl/device.ts";
import { TRIANGLES_PER_MARK } from "./mark-pass.ts";
import { LINE_FRAGMENT, LINE_VERTEX } from "./mark-shaders.ts";

/** The ground overlay: its image, which the terrain and the water read, and its lines. */
export class OverlayPass {
  private readonly program: Program;
  private readonly image: WebGLTexture;
  private readonly lineBuffer: WebGLBuffer;
  private readonly lineVertices: WebGLVertexArrayObject;
  private imageVersion?: number;
  private lineCount = 0;

  constructor(private readonly device: Device) {
    const { gl } = device;
    this.program = device.createProgram(LINE_VERTEX, LINE_FRAGMENT);
    this.image = device.createTexture({ min: gl.LINEAR, mag: gl.NEAREST, auto: false, width: 1, height: 1 });
    this.lineBuffer = device.createBuffer(new Float32Array(OVERLAY_LINE_FLOATS));
    this.lineVertices = device.createVertexArray({
      vertices: this.lineBuffer,
      sizes: [4, 4],
      perInstance: true,
    });
    device.shared.u_overlay = this.image;
  }

  /** Returns the triangles that the lines will take. */
  upload(overlay: GroundOverlay | undefined): number {
    const { gl, shared } = this.device;
    const image = overlay?.image;
    shared.u_hasOverlay = image !== undefined;
    if (image && image.version !== this.imageVersion) {
      this.imageVersion = image.version;
      gl.bindTexture(gl.TEXTURE_2D, this.image);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA8,
        image.width,
        image.height,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        image.pixels,
      );
    }
    this.lineCount = Math.floor((overlay?.lines.length ?? 0) / OVERLAY_LINE_FLOATS);
    if (overlay && this.lineCount > 0) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.lineBuffer);
      gl.bufferData(gl.ARRAY_BUFFER, overlay.lines, gl.STREAM_DRAW);
    }
    return this.lineCount * TRIANGLES_PER_MARK;
  }

  drawLines(): void {
    if (this.lineCount === 0) return;
    this.device.use(this.program, ON_TOP);
    this.device.gl.bindVertexArray(this.lineVertices);
    this.device.drawTriangles(TRIANGLES_PER_MARK, this.lineCount);
  }
}
