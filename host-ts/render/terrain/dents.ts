import type { Area } from "../../game/game-view.ts";
import { clamp } from "../../io/numbers.ts";
import { type Ground, SAMPLE_SPACING } from "../../ui/terrain/ground.ts";
import { type Deformation, phaseOf, reliefOf } from "../../ui/world/deformations.ts";

/** Of the moving ones, in a frame. The latest come first. */
const MOST_SAMPLES = 40_000;
const DEEPEST = 1000;

type Relief = ReturnType<typeof reliefOf>;

/** A rectangle of the ground's samples. */
export interface Patch {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
}

/** How far a script's deformations lift each sample of the ground. It works only where they are. */
export class Dents {
  private offsets?: { readonly settled: Float32Array; readonly moving: Float32Array };
  private readonly settled = new Map<Deformation, Relief>();
  private moved: Patch[] = [];

  constructor(private readonly ground: Ground) {}

  /** Gives the patches that have changed. */
  update(deformations: readonly Deformation[], now: number): readonly Patch[] {
    if (deformations.length + this.settled.size + this.moved.length === 0) return this.moved;
    const { length } = this.ground.terrainHeights;
    this.offsets ??= { settled: new Float32Array(length), moving: new Float32Array(length) };
    const { settled, moving } = this.offsets;
    const changed = this.moved;
    for (const patch of changed)
      this.visit(patch, (sample) => {
        moving[sample] = 0;
      });
    const resting = new Set(deformations.filter((deformation) => phaseOf(deformation, now) === "settled"));
    for (const [deformation, relief] of this.settled) {
      if (resting.delete(deformation)) continue;
      this.settled.delete(deformation);
      changed.push(this.add(settled, relief, -1));
    }
    for (const deformation of resting) {
      const relief = reliefOf(deformation, now);
      this.settled.set(deformation, relief);
      changed.push(this.add(settled, relief, 1));
    }
    this.moved = [];
    let samples = 0;
    for (const deformation of deformations.toReversed()) {
      if (samples > MOST_SAMPLES || phaseOf(deformation, now) !== "moving") continue;
      const patch = this.add(moving, reliefOf(deformation, now), 1);
      samples += patch.width * patch.height;
      this.moved.push(patch);
    }
    return [...changed, ...this.moved];
  }

  /** Of a patch, row by row. `base` is one of the ground's grids. */
  heightsOf(patch: Patch, base: Float32Array): Float32Array {
    const heights = new Float32Array(patch.width * patch.height);
    const { settled, moving } = this.offsets ?? {};
    let at = 0;
    this.visit(patch, (sample) => {
      heights[at++] = base[sample] + (settled?.[sample] ?? 0) + (moving?.[sample] ?? 0);
    });
    return heights;
  }

  private add(offsets: Float32Array, relief: Relief, sign: number): Patch {
    const patch = this.patchOver(relief);
    this.visit(patch, (sample, x, y) => {
      offsets[sample] += sign * clamp(relief.riseAt(x, y), -DEEPEST, DEEPEST);
    });
    return patch;
  }

  private patchOver({ minX, minY, maxX, maxY }: Area): Patch {
    const { originX, originY, columns, rows } = this.ground;
    const columnOf = (x: number) => clamp(Math.ceil((x - originX) / SAMPLE_SPACING), 0, columns);
    const rowOf = (y: number) => clamp(Math.ceil((y - originY) / SAMPLE_SPACING), 0, rows);
    const [column, row] = [columnOf(minX), rowOf(minY)];
    return { column, row, width: columnOf(maxX) - column, height: rowOf(maxY) - row };
  }

  private visit(patch: Patch, visitor: (sample: number, x: number, y: number) => void): void {
    const { originX, originY, columns } = this.ground;
    for (let row = patch.row; row < patch.row + patch.height; row++) {
      for (let column = patch.column; column < patch.column + patch.width; column++)
        visitor(row * columns + column, originX + column * SAMPLE_SPACING, originY + row * SAMPLE_SPACING);
    }
  }
}
