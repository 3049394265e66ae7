import type { SceneryModelName } from "./scenery-models.ts";
import { type Destructable, doodad } from "./scenery-row.ts";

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

/** The replaceable texture id of each tree model. */
export const TREE_TEXTURE_IDS = {
  pine: 31,
  parkTree: 31,
  forestTree: 32,
  canopyTree: 32,
  acacia: 33,
  tundraPine: 34,
  caveMushroom: 35,
  palm: 36,
  giantMushroom: 37,
} as const;

export type TreeModelName = keyof typeof TREE_TEXTURE_IDS;

/** The facing at which a pathing texture lies as drawn, with north at the top. */
const UNTURNED = 270;

function tree(id: string, name: string, model: TreeModelName, texture: TreeTextureName): Destructable {
  return {
    ...doodad(id, name, model, model === "canopyTree" ? "2x2Default" : "4x4Default"),
    life: 50,
    targetType: "tree",
    walkable: false,
    replacementTexture: { id: TREE_TEXTURE_IDS[model], path: TREE_TEXTURES[texture] },
  };
}

function debris(
  id: string,
  name: string,
  model: SceneryModelName,
  pathing: string,
  life: number,
): Destructable {
  return { ...doodad(id, name, model, pathing), life, targetType: "debris", walkable: false };
}

function wall(id: string, name: string, model: SceneryModelName, pathing: string): Destructable {
  return { ...debris(id, name, model, pathing, 200), targetType: "wall", fixedRotation: UNTURNED };
}

function blocker(id: string, name: string, pathing: string): Destructable {
  return { ...debris(id, name, "blocker", pathing, 9999), targetType: "decoration" };
}

/** A bridge runs north to south at a rotation of 0, and west to east at 90. */
function bridge(
  id: string,
  name: string,
  model: SceneryModelName,
  pathing: string,
  fixedRotation: number,
): Destructable {
  return {
    ...doodad(id, name, model, pathing),
    life: 2500,
    targetType: "bridge",
    walkable: true,
    fixedRotation,
  };
}

/** A gate opens by dying, and its posts stay. */
function gates(ids: string, name: string, fixedRotation: number): Destructable[] {
  const deadPathingTexture = "PathTextures\\Gate1PathDeath.tga";
  return ids.split(" ").map((id) => ({
    ...debris(id, name, "gate", "Gate1Path", 500),
    deadPathingTexture,
    fixedRotation,
    blocksSight: true,
  }));
}

export const DESTRUCTABLES: readonly Destructable[] = [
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
  tree("ITtw", "Icy tree", "forestTree", "icy"),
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

  blocker("YTlb", "Sight blocker", "2x2Default"),
  blocker("Ytlc", "Large sight blocker", "4x4Default"),
  blocker("YTpb", "Ground blocker", "2x2Default"),
  blocker("YTpc", "Large ground blocker", "4x4Default"),
  blocker("YTab", "Air blocker", "2x2Cyan"),
  blocker("YTac", "Large air blocker", "4x4Cyan"),
  blocker("YTfb", "Ground and air blocker", "2x2Unflyable"),
  blocker("YTfc", "Large ground and air blocker", "4x4Unflyable"),

  bridge("LT00", "Short bridge (north to south)", "shortBridge", "CityBridgeSmall0", 0),
  bridge("LT02", "Short bridge (west to east)", "shortBridge", "CityBridgeSmall0", 90),
  bridge("LT04", "Long bridge (north to south)", "longBridge", "CityBridgeLarge0", 0),
  bridge("LT06", "Long bridge (west to east)", "longBridge", "CityBridgeLarge0", 90),
  bridge("LT08", "Wide bridge (north to south)", "wideBridge", "CityBridgeExtraLarge0", 0),
  bridge("LT10", "Wide bridge (west to east)", "wideBridge", "CityBridgeExtraLarge0", 90),

  wall("LTw0", "Stone wall (west to east)", "wall", "StoneWall1Path"),
  wall("LTw1", "Stone wall (falling)", "fallingWall", "StoneWall2Path"),
  wall("LTw2", "Stone wall (north to south)", "crossWall", "StoneWall3Path"),
  wall("LTw3", "Stone wall (rising)", "risingWall", "StoneWall4Path"),
  wall("ZTw0", "Ruined wall (west to east)", "wall", "StoneWall1Path"),
  wall("ZTw1", "Ruined wall (falling)", "fallingWall", "StoneWall2Path"),
  wall("ZTw2", "Ruined wall (north to south)", "crossWall", "StoneWall3Path"),
  wall("ZTw3", "Ruined wall (rising)", "risingWall", "StoneWall4Path"),

  ...gates("LTg1 LTe1 ATg1 DTg1 DTg5 ITg1 ZTg1", "Gate (west to east)", UNTURNED),
  ...gates("LTg3 LTe3 ATg3 DTg3 DTg7 ITg3 ZTg3", "Gate (north to south)", 0),

  debris("LTbr", "Barrel", "barrel", "2x2Default", 20),
  debris("LTbx", "Old barrel", "barrel", "2x2Default", 20),
  debris("LTex", "Powder keg", "barrel", "2x2Default", 20),
  debris("LTbs", "Barrels", "barrels", "2x2Default", 20),
  debris("LTcr", "Crates", "crates", "4x4Default", 20),
  debris("LTba", "Barricade", "barricade", "4x4Default", 50),
  debris("LOcg", "Cage", "cage", "4x4Default", 50),
  debris("LTrc", "Boulders", "rock", "4x4Default", 250),
];
