import { STAND_IN_KINDS, standInPath } from "../../host-ts/render/instances/scenery-names.ts";
import { TREE_TEXTURES, type TreeTextureName } from "../catalog/destructables/trees.ts";
import { modelPathsOf } from "../catalog/scenery-row.ts";
import { DESTRUCTABLES, DOODADS } from "../catalog.ts";
import { buildPaletteTexture } from "../kit/palette.ts";
import { Random } from "../kit/random.ts";
import { Shape } from "../kit/shape.ts";
import { buildFoliageTable } from "./foliage-table.ts";
import type { Recipe } from "./recipe.ts";
import { RECIPES, type SceneryKind } from "./recipes.ts";
import { TREE_COLORS } from "./trees.ts";
import { type PropOptions, writeProp } from "./write-prop.ts";

/** Further stock variations repeat these, which keeps the pack small. What maps place most has more. */
const USUAL_VARIATIONS = 3;
const VARIATIONS: Partial<Record<SceneryKind, number>> = {
  rock: 5,
  flowers: 5,
  toadstools: 4,
  rune: 4,
  greatBones: 4,
  wall: 2,
  slantedWall: 2,
};

/** Equal models are the very same array, which the archive stores once. */
class Workshop {
  private readonly byOrder = new Map<string, Uint8Array>();
  private readonly byContent = new Map<string, Uint8Array>();

  make(options: PropOptions, stockVariation: number): Uint8Array {
    const { kind, look = 0, replaceableId } = options;
    const isFellable = replaceableId !== undefined;
    const variation = isFellable
      ? stockVariation
      : (look + stockVariation) % (VARIATIONS[kind] ?? USUAL_VARIATIONS);
    const order = JSON.stringify([options, variation]);
    const bytes = this.byOrder.get(order) ?? this.write(options, variation);
    this.byOrder.set(order, bytes);
    return bytes;
  }

  private write(options: PropOptions, variation: number): Uint8Array {
    const recipe: Recipe = RECIPES[options.kind];
    const made = recipe(new Random(`${options.kind} ${variation}`), variation);
    const written = writeProp(made instanceof Shape ? { body: made } : made, options);
    const content = Buffer.from(written).toString("latin1");
    const bytes = this.byContent.get(content) ?? written;
    this.byContent.set(content, bytes);
    return bytes;
  }
}

export function buildScenery(): Map<string, Uint8Array> {
  const files = new Map([buildFoliageTable()]);
  const workshop = new Workshop();
  // Destructables come first, so that a model that a doodad shares with one can die.
  const rows = [
    ...DESTRUCTABLES.map((row) => ({ row, isMortal: true, replaceableId: row.replacementTexture?.id })),
    ...DOODADS.map((row) => ({ row, isMortal: false })),
  ];
  for (const { row, ...options } of rows) {
    for (const [variation, path] of modelPathsOf(row).entries()) {
      if (row.art && !files.has(path)) files.set(path, workshop.make({ ...row.art, ...options }, variation));
    }
  }
  for (const kind of STAND_IN_KINDS)
    files.set(standInPath(kind), workshop.make({ kind, theme: "overgrown", isMortal: true }, 0));
  for (const name of Object.keys(TREE_TEXTURES) as TreeTextureName[])
    files.set(`${TREE_TEXTURES[name]}.blp`, buildPaletteTexture(TREE_COLORS[name]));
  return files;
}
