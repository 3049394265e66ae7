import type { model } from "war3-model";
import type { Block } from "../../ui/world/pick-shapes.ts";
import { bakeAnimation } from "./bake-animation.ts";
import { buildMesh } from "./model-mesh.ts";
import { measureShape } from "./pick-shape.ts";

/** The box round what shows in the middle of a sequence. Undefined for a model with no triangles. */
export function extentOf(source: model.Model, sequence: number): Block | undefined {
  const mesh = buildMesh(source);
  if (mesh.surfaces.length === 0) return undefined;
  const baked = bakeAnimation(source, mesh, source.Sequences[sequence]);
  const texels = baked.texels.subarray(Math.floor(baked.clips[0].frames / 2) * baked.texelsPerFrame * 4);
  return measureShape(mesh, { ...baked, texels }, { balls: [], blocks: [] }).extent;
}
