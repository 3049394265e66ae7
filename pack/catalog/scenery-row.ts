import { SCENERY_MODELS, type SceneryModelName } from "./scenery-models.ts";

export interface Doodad {
  readonly id: string;
  readonly name: string;
  /** No extension; the variation number is appended when `variations` is above 1. */
  readonly model: string;
  readonly variations: number;
  /** Full path, with the extension. */
  readonly pathingTexture?: string;
  /** Degrees. Undefined if it may face any way. */
  readonly fixedRotation?: number;
}

export interface Destructable extends Doodad {
  readonly life: number;
  readonly targetType: "tree" | "debris" | "wall" | "bridge" | "decoration";
  readonly walkable: boolean;
  /** Nobody on the ground sees past it. Left out, that goes for a tree only. */
  readonly blocksSight?: boolean;
  /** What still blocks once it is dead. Full path, with the extension. */
  readonly deadPathingTexture?: string;
  /** The path has no extension. */
  readonly replacementTexture?: { readonly id: number; readonly path: string };
}

/** `pathing` is the bare name of a texture under PathTextures. */
export function doodad(id: string, name: string, model: SceneryModelName, pathing?: string): Doodad {
  const { path, variations } = SCENERY_MODELS[model];
  return { id, name, model: path, variations, pathingTexture: pathing && `PathTextures\\${pathing}.tga` };
}
