import type { Device } from "./device.ts";

/** Records of a few vec4 attributes, one record for each instance, written anew each frame. */
export class InstanceBuffer {
  count = 0;
  private readonly floats: Float32Array;
  private readonly buffer: WebGLBuffer;
  private readonly vertexArray: WebGLVertexArrayObject;

  constructor(
    private readonly device: Device,
    private readonly attributes: number,
    private readonly capacity: number,
  ) {
    this.floats = new Float32Array(capacity * attributes * 4);
    this.buffer = device.createBuffer(this.floats);
    const sizes = Array.from({ length: attributes }, () => 4);
    this.vertexArray = device.createVertexArray({ vertices: this.buffer, sizes, perInstance: true });
  }

  /** One beyond its capacity is left out. */
  push(record: readonly number[]): void {
    if (this.count < this.capacity) this.floats.set(record, this.count++ * this.attributes * 4);
  }

  /** With the program in use. */
  draw(trianglesEach: number): void {
    const { gl } = this.device;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, this.floats, 0, this.count * this.attributes * 4);
    gl.bindVertexArray(this.vertexArray);
    this.device.drawTriangles(trianglesEach, this.count);
  }
}
