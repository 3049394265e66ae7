// Walls, gates and doors. Each is drawn from west to east when it faces south.
import type { SceneryKind } from "../../scenery/recipes.ts";
import type { Theme } from "../../scenery/themes.ts";
import { type Destructable, doodad, pathingPath, type SceneryArt } from "../scenery-row.ts";

const SOUTH = 270;
const EAST = 0;
const WEST = 180;
const NORTH = 90;
/** From north-west to south-east. */
const FALLING = -45;

/** In the order of the ids' last digit. */
const WALL_RUNS = [
  { ending: "0", kind: "wall", turn: 0, way: "west to east" },
  { ending: "45", kind: "slantedWall", turn: FALLING, way: "falling" },
  { ending: "90", kind: "wall", turn: 90, way: "north to south" },
  { ending: "135", kind: "slantedWall", turn: -FALLING, way: "rising" },
] as const;

function walls(idStem: string, name: string, file: string, theme: Theme): Destructable[] {
  return WALL_RUNS.map(({ ending, kind, turn, way }, index) => ({
    ...doodad(
      `${idStem}${index}`,
      `${name} (${way})`,
      `${file}${ending} 5`,
      { kind, theme, turn },
      `StoneWall${index + 1}Path`,
    ),
    life: 200,
    targetType: "wall",
    walkable: false,
    fixedRotation: SOUTH,
  }));
}

const SHUT = { life: 500, targetType: "debris", walkable: false, blocksSight: true } as const;

/** A gate opens by dying, and its posts stay. */
function gate(
  id: string,
  name: string,
  file: string,
  art: SceneryArt,
  pathing: string,
  fixedRotation: number,
): Destructable {
  return {
    ...doodad(id, name, file, art, pathing),
    ...SHUT,
    deadPathingTexture: pathingPath(`${pathing}Death`),
    fixedRotation,
  };
}

function gates(ids: string, file: string, kind: SceneryKind, theme: Theme): Destructable[] {
  const [across, falling, along, rising] = ids.split(" ");
  const straight = { kind, theme };
  const slanted = { kind, theme, turn: FALLING };
  return [
    gate(across, "Gate (west to east)", file, straight, "Gate1Path", SOUTH),
    gate(falling, "Gate (falling)", `${file}45`, slanted, "Gate2Path", SOUTH),
    gate(along, "Gate (north to south)", file, straight, "Gate1Path", EAST),
    gate(rising, "Gate (rising)", `${file}45`, slanted, "Gate2Path", WEST),
  ];
}

function greatGate(id: string, file: string, kind: SceneryKind, theme: Theme, facing: number): Destructable {
  return gate(id, "Great gate", file, { kind, theme, size: 1.2 }, "GateLarge1Path", facing);
}

function rollingDoor(id: string, index: number): Destructable {
  const art = { kind: "rollingDoor", theme: "overgrown", size: 0.8 } as const;
  return {
    ...doodad(id, "Rolling door", "Doodads\\Ruins\\Terrain\\RuinsRoundDoor", art, "StoneWall1Path"),
    ...SHUT,
    fixedRotation: [SOUTH, EAST, NORTH, WEST][index % 4],
  };
}

function caveGate(id: string, file: string, turn: number, pathing: string): Destructable {
  const art = { kind: "rockFall", theme: "dungeon", turn } as const;
  return {
    ...doodad(id, "Blocked cave", file, art, pathing),
    ...SHUT,
    blocksSight: false,
    fixedRotation: SOUTH,
  };
}

const TEMPERATE = "Doodads\\LordaeronSummer\\Terrain";
const FROZEN = "Doodads\\Icecrown\\Terrain";

export const BARRIERS: readonly Destructable[] = [
  ...walls("LTw", "Stone wall", `${TEMPERATE}\\StoneWall`, "bare"),
  ...walls("ZTw", "Ruined wall", "Doodads\\Ruins\\Terrain\\RuinsWall", "overgrown"),
  ...walls("ITw", "Frozen wall", `${FROZEN}\\IceCrownWall`, "icy"),

  ...gates("LTg1 LTg2 LTg3 LTg4", `${TEMPERATE}\\Gate`, "gate", "bare"),
  ...gates("LTe1 LTe2 LTe3 LTe4", `${TEMPERATE}\\ElfGate`, "ornateGate", "bare"),
  ...gates("ATg1 ATg2 ATg3 ATg4", `${TEMPERATE}\\BigElfGate`, "ornateGate", "forest"),
  ...gates("DTg5 DTg6 DTg7 DTg8", `${TEMPERATE}\\IronGate`, "ironGate", "bare"),
  ...gates("ZTg1 ZTg2 ZTg3 ZTg4", "Doodads\\Ruins\\Terrain\\RuinsGate", "stoneGate", "overgrown"),
  ...gates("ITg1 ITg2 ITg3 ITg4", `${FROZEN}\\IceCrownGate`, "dreadGate", "icy"),
  ...gates("ITx1 ITx2 ITx3 ITx4", `${FROZEN}\\IceGate`, "iceGate", "icy"),
  ...gates(
    "DTg1 DTg2 DTg3 DTg4",
    "Doodads\\Dungeon\\Terrain\\DungeonPorticulisGate",
    "portcullis",
    "dungeon",
  ).map((row) => ({ ...row, life: 100, blocksSight: false })),

  greatGate("ZTsg", "Doodads\\Cinematic\\SargerasGate", "dreadGate", "overgrown", WEST),
  greatGate("ZTsx", "Doodads\\Cinematic\\SargerasGate", "dreadGate", "overgrown", SOUTH),
  greatGate("YTce", "Doodads\\Cityscape\\Terrain\\CityEnteranceGate", "gate", "bare", WEST),
  greatGate("YTcx", "Doodads\\Cityscape\\Terrain\\CityEnteranceGate", "gate", "bare", SOUTH),
  greatGate("ITtg", `${FROZEN}\\IceCrownThroneGate`, "dreadGate", "icy", WEST),

  ..."ZTd1 ZTd2 ZTd3 ZTd4 ZTd5 ZTd6 ZTd7 ZTd8".split(" ").map(rollingDoor),
  caveGate("DTc1", "Doodads\\Dungeon\\Terrain\\CaveGate", 0, "12x4Default"),
  caveGate("DTc2", "Doodads\\Dungeon\\Terrain\\CaveGate2", 90, "4x12Default"),
];
