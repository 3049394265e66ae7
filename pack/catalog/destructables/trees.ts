import { type Destructable, doodad } from "../scenery-row.ts";

/** Trees of one shape share a model; the replaceable texture gives them their season. */
export const TREE_TEXTURES = {
  summer: "ReplaceableTextures\\LordaeronTree\\LordaeronSummerTree",
  autumn: "ReplaceableTextures\\LordaeronTree\\LordaeronFallTree",
  winter: "ReplaceableTextures\\LordaeronTree\\LordaeronWinterTree",
  snowy: "ReplaceableTextures\\LordaeronTree\\LordaeronSnowTree",
  withered: "ReplaceableTextures\\DalaranRuinsTree\\DalaranRuinsTree",
  forest: "ReplaceableTextures\\AshenvaleTree\\AshenTree",
  canopy: "ReplaceableTextures\\AshenvaleTree\\AshenCanopyTree",
  tainted: "ReplaceableTextures\\AshenvaleTree\\FelwoodTree",
  icy: "ReplaceableTextures\\AshenvaleTree\\Ice_Tree",
  dry: "ReplaceableTextures\\BarrensTree\\BarrensTree",
  tundra: "ReplaceableTextures\\NorthrendTree\\NorthTree",
  jungle: "ReplaceableTextures\\RuinsTree\\RuinsTree",
  dungeon: "ReplaceableTextures\\Mushroom\\MushroomTree",
  cavern: "ReplaceableTextures\\UndergroundTree\\UnderMushroomTree",
  waste: "ReplaceableTextures\\OutlandMushroomTree\\MushroomTree",
} as const;

export type TreeTextureName = keyof typeof TREE_TEXTURES;

/** Each shape's stock model, and the id of its replaceable texture. */
const TREE_MODELS = {
  pine: ["Doodads\\Terrain\\LordaeronTree 10", 31],
  parkTree: ["Doodads\\Terrain\\CityscapeTree 2", 31],
  forestTree: ["Doodads\\Terrain\\AshenTree 5", 32],
  canopyTree: ["Doodads\\Ashenvale\\Plants\\AshenCanopyTree 3", 32],
  acacia: ["Doodads\\Terrain\\BarrensTree 10", 33],
  tundraPine: ["Doodads\\Terrain\\NorthrendTree 10", 34],
  caveMushroom: ["Doodads\\Terrain\\Shrooms 8", 35],
  palm: ["Doodads\\Terrain\\RuinsTree 10", 36],
  giantMushroom: ["Doodads\\Terrain\\OutlandMushroomTree 10", 37],
} as const;

export type TreeKind = keyof typeof TREE_MODELS;

function tree(id: string, name: string, kind: TreeKind, texture: TreeTextureName): Destructable {
  const [file, textureId] = TREE_MODELS[kind];
  return {
    ...doodad(
      id,
      name,
      file,
      { kind, theme: "overgrown" },
      kind === "canopyTree" ? "2x2Default" : "4x4Default",
    ),
    life: 50,
    targetType: "tree",
    walkable: false,
    blocksSight: true,
    replacementTexture: { id: textureId, path: TREE_TEXTURES[texture] },
  };
}

export const TREES: readonly Destructable[] = [
  tree("LTlt", "Summer tree", "pine", "summer"),
  tree("VTlt", "Village tree", "pine", "summer"),
  tree("FTtw", "Autumn tree", "pine", "autumn"),
  tree("WTtw", "Winter tree", "pine", "winter"),
  tree("WTst", "Snowy tree", "pine", "snowy"),
  tree("JTtw", "Withered tree", "pine", "withered"),
  tree("YTct", "Summer park tree", "parkTree", "summer"),
  tree("YTft", "Autumn park tree", "parkTree", "autumn"),
  tree("YTwt", "Winter park tree", "parkTree", "winter"),
  tree("YTst", "Snowy park tree", "parkTree", "snowy"),
  tree("JTct", "Withered park tree", "parkTree", "withered"),
  tree("ATtr", "Forest tree", "forestTree", "forest"),
  tree("CTtr", "Tainted tree", "forestTree", "tainted"),
  { ...tree("ITtw", "Icy tree", "forestTree", "icy"), variations: 10 },
  tree("BTtw", "Badlands tree", "acacia", "dry"),
  tree("NTtw", "Tundra tree", "tundraPine", "tundra"),
  tree("ZTtw", "Jungle tree", "palm", "jungle"),
  tree("DTsh", "Dungeon mushroom", "caveMushroom", "dungeon"),
  tree("GTsh", "Cavern mushroom", "caveMushroom", "cavern"),
  tree("OTtw", "Waste mushroom", "giantMushroom", "waste"),
  tree("KTtw", "Fortress mushroom", "giantMushroom", "waste"),
  tree("ATtc", "Forest canopy tree", "canopyTree", "canopy"),
  tree("BTtc", "Badlands canopy tree", "canopyTree", "dry"),
  tree("CTtc", "Tainted canopy tree", "canopyTree", "tainted"),
  tree("ITtc", "Icy canopy tree", "canopyTree", "icy"),
  tree("NTtc", "Tundra canopy tree", "canopyTree", "tundra"),
  tree("ZTtc", "Jungle canopy tree", "canopyTree", "jungle"),
];
