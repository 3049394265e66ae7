import { TREE_TEXTURE_IDS, TREE_TEXTURES, type TreeTextureName } from "../catalog/destructables.ts";
import { SCENERY_MODELS, type SceneryModelName } from "../catalog/scenery-models.ts";
import { stillModel } from "../kit/model.ts";
import { buildPaletteTexture } from "../kit/palette.ts";
import { Random } from "../kit/random.ts";
import { group } from "../kit/shape.ts";
import { BRIDGES } from "./bridges.ts";
import { fellableTree } from "./felling.ts";
import { GATES } from "./gates.ts";
import { PLANTS } from "./plants.ts";
import type { Recipe } from "./recipe.ts";
import { STONEWORK } from "./stonework.ts";
import { TREE_COLORS, TREES } from "./trees.ts";
import { WILDLIFE } from "./wildlife.ts";
import { WOODWORK } from "./woodwork.ts";

const RECIPES: Record<SceneryModelName, Recipe> = {
  ...TREES,
  ...PLANTS,
  ...STONEWORK,
  ...WOODWORK,
  ...WILDLIFE,
  ...BRIDGES,
  ...GATES,
  blocker: () => group(),
};

const REPLACEABLE_IDS: Partial<Record<SceneryModelName, number>> = TREE_TEXTURE_IDS;

export function buildScenery(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const name of Object.keys(RECIPES) as SceneryModelName[]) {
    const { path, variations } = SCENERY_MODELS[name];
    for (let variation = 0; variation < variations; variation++) {
      const shape = RECIPES[name](new Random(`${name} ${variation}`), variation);
      files.set(
        `${path}${variations > 1 ? variation : ""}.mdx`,
        (name in TREES ? fellableTree : stillModel)(name, shape, REPLACEABLE_IDS[name]),
      );
    }
  }
  for (const name of Object.keys(TREE_TEXTURES) as TreeTextureName[]) {
    files.set(`${TREE_TEXTURES[name]}.blp`, buildPaletteTexture(TREE_COLORS[name]));
  }
  return files;
}
