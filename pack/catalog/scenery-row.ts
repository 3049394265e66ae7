import type { SceneryKind } from "../scenery/recipes.ts";
import type { Theme } from "../scenery/themes.ts";

/** How a recipe is fitted to one stock model. */
export interface Fit {
  /** Degrees anticlockwise. The game has a second model for what lies on the slant. */
  readonly turn?: number;
  /** The recipe's variation with which it starts. */
  readonly look?: number;
  readonly size?: number;
  readonly theme?: Theme;
}

export interface SceneryArt extends Fit {
  readonly kind: SceneryKind;
  readonly theme: Theme;
}

export interface Doodad {
  readonly id: string;
  readonly name: string;
  /** The stock path. No extension; the variation number is appended when `variations` is above 1. */
  readonly model: string;
  readonly variations: number;
  /** Without it the pack has no such file, and the renderer chooses a stand-in by the path. */
  readonly art?: SceneryArt;
  /** Full path, with the extension. */
  readonly pathingTexture?: string;
  /** Degrees. Undefined if it may face any way. */
  readonly fixedRotation?: number;
}

export interface Destructable extends Doodad {
  readonly life: number;
  readonly targetType: "tree" | "debris" | "wall" | "bridge" | "decoration";
  readonly walkable: boolean;
  /** Above zero for a bridge that stands clear of the ground. */
  readonly cliffHeight?: number;
  /** Nobody on the ground sees past it. */
  readonly blocksSight?: boolean;
  /** What still blocks once it is dead. Full path, with the extension. */
  readonly deadPathingTexture?: string;
  /** The path has no extension. */
  readonly replacementTexture?: { readonly id: number; readonly path: string };
}

export function pathingPath(name: string): string {
  return `PathTextures\\${name}.tga`;
}

/**
 * `file` is a stock model, with its number of variations after a space if it has several. It sits in a folder of its
 * own name, which is left out. `pathing` is the bare name of a pathing texture.
 */
export function doodad(id: string, name: string, file: string, art?: SceneryArt, pathing?: string): Doodad {
  const [folder, variations = "1"] = file.split(" ");
  const model = `${folder}\\${folder.slice(folder.lastIndexOf("\\") + 1)}`;
  const pathingTexture = pathing && pathingPath(pathing);
  return { id, name, model, variations: Number(variations), art, pathingTexture };
}

/** "hollowStump" is "Hollow stump". */
export function nameOf(kind: SceneryKind): string {
  return kind[0].toUpperCase() + kind.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

type Line = readonly [
  id: string,
  file: string,
  kind: SceneryKind,
  pathingOrMore?: string | (Fit & { readonly pathing?: string }),
];

export function doodadsIn(folder: string, theme: Theme, lines: readonly Line[]): Doodad[] {
  return lines.map(([id, file, kind, more = {}]) => {
    const { pathing, ...fit } = typeof more === "string" ? { pathing: more } : more;
    return doodad(id, nameOf(kind), `${folder}\\${file}`, { kind, theme, ...fit }, pathing);
  });
}

export function modelPathsOf({ model, variations }: Doodad): string[] {
  return Array.from({ length: variations }, (_, index) => `${model}${variations > 1 ? index : ""}.mdx`);
}
