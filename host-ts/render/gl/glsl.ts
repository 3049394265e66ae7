/** A number as a GLSL float literal. */
export function glslFloat(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

export function glslVec3(values: ArrayLike<number>): string {
  return `vec3(${Array.from(values, glslFloat).join(", ")})`;
}

/** A vertex shader for one triangle that covers the viewport, just short of the far plane. */
export const FULL_SCREEN_VERTEX = `
out vec2 v_clip;
void main() {
  v_clip = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  gl_Position = vec4(v_clip, 0.99999, 1.0);
}`;

/** Two triangles make a square from -1 to 1; `vertex` counts on through square after square. */
export const QUAD_GLSL = `
vec2 quadCorner(int vertex) {
  int corner = vertex % 6;
  bool east = corner == 1 || corner == 2 || corner == 4;
  bool north = corner == 2 || corner == 4 || corner == 5;
  return vec2(east ? 1.0 : -1.0, north ? 1.0 : -1.0);
}`;
