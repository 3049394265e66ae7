export interface SceneryModel {
  /** A stock path, without variation number or extension. Ids of a like kind share the model. */
  readonly path: string;
  readonly variations: number;
}

/** Most stock models sit in a folder of their own name. */
function stock(folder: string, variations = 1): SceneryModel {
  const name = folder.slice(folder.lastIndexOf("\\") + 1);
  return { path: `${folder}\\${name}`, variations };
}

export const SCENERY_MODELS = {
  pine: stock("Doodads\\Terrain\\LordaeronTree", 10),
  parkTree: stock("Doodads\\Terrain\\CityscapeTree", 2),
  forestTree: stock("Doodads\\Terrain\\AshenTree", 5),
  canopyTree: stock("Doodads\\Ashenvale\\Plants\\AshenCanopyTree", 3),
  palm: stock("Doodads\\Terrain\\RuinsTree", 10),
  acacia: stock("Doodads\\Terrain\\BarrensTree", 10),
  tundraPine: stock("Doodads\\Terrain\\NorthrendTree", 10),
  caveMushroom: stock("Doodads\\Terrain\\Shrooms", 8),
  giantMushroom: stock("Doodads\\Terrain\\OutlandMushroomTree", 10),
  blocker: stock("Doodads\\Terrain\\LOSBlocker"),
  shortBridge: stock("Doodads\\Terrain\\WoodBridgeSmall0"),
  longBridge: stock("Doodads\\Terrain\\WoodBridgeLarge0"),
  wideBridge: stock("Doodads\\Terrain\\WoodBridgeExtraLarge0"),
  wall: stock("Doodads\\LordaeronSummer\\Terrain\\StoneWall0", 2),
  crossWall: stock("Doodads\\LordaeronSummer\\Terrain\\StoneWall90", 2),
  fallingWall: stock("Doodads\\LordaeronSummer\\Terrain\\StoneWall45", 2),
  risingWall: stock("Doodads\\LordaeronSummer\\Terrain\\StoneWall135", 2),
  barrel: stock("Buildings\\Other\\BarrelsUnit0"),
  barrels: stock("Buildings\\Other\\BarrelsUnit"),
  crates: stock("Doodads\\LordaeronSummer\\Terrain\\Crates", 2),
  barricade: stock("Doodads\\LordaeronSummer\\Terrain\\Barricade", 2),
  cage: stock("Doodads\\LordaeronSummer\\Props\\Cage"),
  rock: stock("Doodads\\LordaeronSummer\\Rocks\\Lords_Rock", 5),
  mossyRock: stock("Doodads\\Ruins\\Rocks\\Ruins_Rock", 5),
  redRock: stock("Doodads\\Barrens\\Rocks\\Barrens_Rocks", 3),
  snowyRock: stock("Doodads\\Icecrown\\Rocks\\Ice_SnowRock", 3),
  spires: stock("Doodads\\Ruins\\Rocks\\Ruins_Spires", 3),
  shrub: stock("Doodads\\Ruins\\Plants\\Ruins_Shrub", 3),
  bush: stock("Doodads\\Ashenvale\\Plants\\AshenBush0"),
  fern: stock("Doodads\\Ruins\\Plants\\VinyPlant", 3),
  flowers: stock("Doodads\\Ruins\\Plants\\Ruins_Flower", 5),
  flowerBed: stock("Doodads\\Cityscape\\Plants\\FlowerBedStraight"),
  pottedPlant: stock("Doodads\\Cityscape\\Plants\\PottedPlant"),
  reeds: stock("Doodads\\LordaeronSummer\\Plants\\RiverRushes", 4),
  seaweed: stock("Doodads\\Ruins\\Water\\Seaweed0", 2),
  coral: stock("Doodads\\Ruins\\Water\\Coral", 3),
  lilyPads: stock("Doodads\\LordaeronSummer\\Plants\\LilyPad", 3),
  wheat: stock("Doodads\\LordaeronSummer\\Plants\\Wheat"),
  corn: stock("Doodads\\LordaeronSummer\\Plants\\Corn"),
  haystack: stock("Doodads\\LordaeronSummer\\Plants\\WheatBunch"),
  toadstools: stock("Doodads\\Ashenvale\\Plants\\AshenShrooms", 3),
  vines: stock("Doodads\\Ruins\\Terrain\\CityCliffVines0"),
  shells: stock("Doodads\\Ruins\\Props\\Ruins_Shells", 2),
  fish: stock("Doodads\\Ashenvale\\Water\\Fish"),
  longFence: stock("Doodads\\Village\\Props\\Village_Fencelong"),
  shortFence: stock("Doodads\\Village\\Props\\Village_Fenceshort"),
  longSlantedFence: stock("Doodads\\Village\\Props\\Village_FencelongAngled"),
  shortSlantedFence: stock("Doodads\\Village\\Props\\Village_FenceshortAngled"),
  lowWall: stock("Doodads\\Cityscape\\Structures\\CityLowWall0"),
  lowCrossWall: stock("Doodads\\Cityscape\\Structures\\CityLowWall90"),
  wallPost: stock("Doodads\\Cityscape\\Structures\\City_LowWall_TallEndCap"),
  column: stock("Doodads\\Cityscape\\Structures\\City_ColumnSingle"),
  brokenColumn: stock("Doodads\\Ruins\\Props\\RuinsPillar", 3),
  obelisk: stock("Doodads\\Ruins\\Props\\RuinsObelisk", 2),
  rubble: stock("Doodads\\Ashenvale\\Structures\\AshenRubble", 3),
  fountain: stock("Doodads\\Cityscape\\Props\\City_Fountain"),
  cottage: stock("Doodads\\Village\\Structures\\VillageBuilding", 3),
  lamp: stock("Doodads\\LordaeronSummer\\Props\\LanternPost", 2),
  torch: stock("Doodads\\LordaeronSummer\\Props\\TorchHuman"),
  brazier: stock("Doodads\\LordaeronSummer\\Props\\Brazier"),
  signpost: stock("Doodads\\LordaeronSummer\\Props\\SignPost"),
  skullPole: stock("Doodads\\LordaeronSummer\\Props\\SkullonStick", 2),
  bones: stock("Doodads\\LordaeronSummer\\Props\\SkullPile", 2),
  grave: stock("Doodads\\LordaeronSummer\\Props\\Grave"),
  treasure: stock("Doodads\\Dungeon\\Props\\TreasurePile", 2),
  runes: stock("Doodads\\Cinematic\\GlowingRunes", 3),
} satisfies Record<string, SceneryModel>;

export type SceneryModelName = keyof typeof SCENERY_MODELS;
