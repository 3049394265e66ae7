import type * as twgl from "twgl.js";

type Setter = (value: unknown) => void;

/** WebGL2 has at least one more than this. That one stays active, so that an upload disturbs no other's binding. */
const SAMPLED_UNITS = 31;
/** Comparing a longer array costs as much as sending it. */
const LONGEST_COMPARED = 16;

/** Each WebGL call costs the main thread far more than a comparison, and most would set what is already set. */
export class UniformCache {
  private readonly bound: unknown[] = Array(SAMPLED_UNITS).fill(null);
  /** A texture that many programs read stays on one unit, where it can. */
  private readonly unitsByName = new Map<string, number>();
  private readonly targetsByType: ReadonlyMap<number, number>;

  constructor(private readonly gl: WebGL2RenderingContext) {
    gl.activeTexture(gl.TEXTURE0 + SAMPLED_UNITS);
    this.targetsByType = new Map<number, number>([
      [gl.SAMPLER_2D, gl.TEXTURE_2D],
      [gl.UNSIGNED_INT_SAMPLER_2D, gl.TEXTURE_2D],
      [gl.INT_SAMPLER_2D, gl.TEXTURE_2D],
      [gl.SAMPLER_2D_SHADOW, gl.TEXTURE_2D],
      [gl.SAMPLER_2D_ARRAY, gl.TEXTURE_2D_ARRAY],
      [gl.SAMPLER_3D, gl.TEXTURE_3D],
      [gl.SAMPLER_CUBE, gl.TEXTURE_CUBE_MAP],
    ]);
  }

  /** Makes a new program's setters skip what has not changed. */
  adopt({ program, uniformSetters }: twgl.ProgramInfo): void {
    const { gl } = this;
    const taken = new Set<number>();
    gl.useProgram(program);
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const uniform = gl.getActiveUniform(program, index);
      const name = uniform?.name.replace(/\[0\]$/, "") ?? "";
      if (!uniform || !uniformSetters[name]) continue;
      const target = this.targetsByType.get(uniform.type);
      if (target === undefined) {
        uniformSetters[name] = skippingRepeats(uniformSetters[name]);
        continue;
      }
      if (uniform.size > 1) throw new Error(`${name}: an array of samplers is not supported`);
      let unit = this.unitsByName.get(name) ?? this.unitsByName.size % SAMPLED_UNITS;
      this.unitsByName.set(name, unit);
      while (taken.has(unit)) unit = (unit + 1) % SAMPLED_UNITS;
      taken.add(unit);
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
      uniformSetters[name] = (texture: WebGLTexture | undefined) => this.bind(unit, target, texture ?? null);
    }
  }

  private bind(unit: number, target: number, texture: WebGLTexture | null): void {
    if (this.bound[unit] === texture) return;
    const { gl } = this;
    this.bound[unit] = texture;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, texture);
    gl.activeTexture(gl.TEXTURE0 + SAMPLED_UNITS);
  }
}

function skippingRepeats(set: Setter): Setter {
  let last: unknown;
  /** An array may have been changed in place, so its numbers are kept. */
  const lastParts = new Float64Array(LONGEST_COMPARED).fill(Number.NaN);
  return (value) => {
    if (typeof value !== "object") {
      if (value !== last) set(value);
      last = value;
      return;
    }
    const parts = value as ArrayLike<number>;
    let isSame = parts.length <= LONGEST_COMPARED;
    for (let part = 0; part < Math.min(parts.length, LONGEST_COMPARED); part++) {
      isSame &&= lastParts[part] === parts[part];
      lastParts[part] = parts[part];
    }
    if (!isSame) set(value);
  };
}
