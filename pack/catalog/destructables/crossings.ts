// Bridges, steps and ramps. A bridge's model 0 runs from north to south at a rotation of 0, and 45 to the north-east.
import type { SceneryKind } from "../../scenery/recipes.ts";
import type { BridgeSize } from "../scenery-footprints.ts";
import { type Destructable, doodad, type SceneryArt } from "../scenery-row.ts";

const TERRAIN = "Doodads\\Terrain";
const CROSSING = { life: 2500, targetType: "bridge", walkable: true } as const;
const RAISED = { ...CROSSING, cliffHeight: 2 };
const SIZE_NAMES = { Small: "Short bridge", Large: "Long bridge", ExtraLarge: "Wide bridge" };

/** The angle in a model's name, and the rotation at which it is placed. */
type Way = readonly [modelAngle: number, rotation: number];

/** Most bridges come as two models, each placed two ways. City bridges have a model for each way. */
const TWO_MODELS: readonly Way[] = [
  [0, 0],
  [45, 0],
  [0, 90],
  [45, 90],
];
const FOUR_MODELS: readonly Way[] = [
  [0, 0],
  [45, 0],
  [90, 0],
  [135, 0],
];

function bridge(
  id: string,
  file: string,
  kind: SceneryKind,
  size: BridgeSize,
  [angle, rotation]: Way,
): Destructable {
  const art: SceneryArt = { kind, theme: "bare", turn: -angle };
  return {
    ...doodad(id, SIZE_NAMES[size], file, art, `CityBridge${size}${angle}`),
    ...RAISED,
    fixedRotation: rotation,
  };
}

const KINDS = {
  Wood: { Small: "shortBridge", Large: "longBridge", ExtraLarge: "wideBridge" },
  Rock: { Small: "shortStoneBridge", Large: "longStoneBridge", ExtraLarge: "wideStoneBridge" },
  City: { Small: "shortCityBridge", Large: "longCityBridge", ExtraLarge: "wideCityBridge" },
} as const;

/** Ids are numbered from `first`: four ways for each size. */
function family(
  idStem: string,
  first: number,
  material: keyof typeof KINDS,
  sizes: readonly BridgeSize[] = ["Small", "Large", "ExtraLarge"],
): Destructable[] {
  const ways = material === "City" ? FOUR_MODELS : TWO_MODELS;
  return sizes.flatMap((size, sizeIndex) =>
    ways.map((way, wayIndex) => {
      const id = idStem + String(first + sizeIndex * ways.length + wayIndex).padStart(2, "0");
      return bridge(id, `${TERRAIN}\\${material}Bridge${size}${way[0]}`, KINDS[material][size], size, way);
    }),
  );
}

function longBridges(ids: string, [straight, slanted]: readonly string[], kind: SceneryKind): Destructable[] {
  return ids.split(" ").map((id, index) => {
    const way = TWO_MODELS[index];
    return bridge(id, `${TERRAIN}\\${way[0] === 0 ? straight : slanted}`, kind, "Large", way);
  });
}

function steps(id: string, index: number): Destructable {
  const art: SceneryArt = { kind: "steps", theme: "overgrown", turn: index * 90 };
  const file = `${TERRAIN}\\CliffDoodad\\NagaStairsSmall${index * 90}`;
  return { ...doodad(id, "Steps", file, art, "8x8Unbuildable"), ...CROSSING, fixedRotation: 0 };
}

function ramps(ids: string, angles: readonly number[], fixedRotation: number): Destructable[] {
  return ids.split(" ").map((id, index) => {
    const file = `Doodads\\LordaeronSummer\\Terrain\\BridgeRampSmall${angles[index % angles.length]}`;
    return {
      ...doodad(id, "Ramp", file, undefined, "8x8Unbuildable"),
      ...CROSSING,
      life: 500,
      fixedRotation,
    };
  });
}

/** In the game it is a tree that is felled across a gap. Here it lies ready. */
function treeBridge(id: string, index: number): Destructable {
  const row = doodad(id, "Log bridge", `${TERRAIN}\\TreeBridge0`, undefined, "CityBridgeSmall0");
  return { ...row, ...RAISED, life: 250, fixedRotation: (index % 2) * 90 };
}

const CINEMATIC_BRIDGE = "Doodads\\Cinematic\\TyrandeWoodBridgeLarge";
const RUINED_BRIDGE = "Doodads\\Cityscape\\Structures\\CityBridgeLarge45Destroyed";

export const CROSSINGS: readonly Destructable[] = [
  ...family("LT", 0, "Wood"),
  ...family("YT", 0, "Rock"),
  ...family("YT", 12, "City"),
  ...family("YT", 24, "Rock"),
  ...family("YT", 36, "City"),
  ...family("YT", 48, "Rock", ["ExtraLarge"]),
  ...longBridges("ITib ITi2 ITi3 ITi4", ["IceBridge", "IceBridge45"], "iceBridge"),
  ...longBridges("DTsb DTs1 DTs2 DTs3", ["ForceBridgeLarge0", "ForceBridgeLarge45"], "forceBridge"),
  bridge("LTtc", CINEMATIC_BRIDGE, "longBridge", "Large", TWO_MODELS[0]),
  bridge("LTtx", CINEMATIC_BRIDGE, "longBridge", "Large", TWO_MODELS[2]),
  bridge("YSdb", RUINED_BRIDGE, "longStoneBridge", "Large", TWO_MODELS[1]),
  bridge("YSdc", RUINED_BRIDGE, "longStoneBridge", "Large", TWO_MODELS[3]),
  ..."LTt0 LTt1 LTt2 LTt3 LTt4 ATt0 ATt1 LTt5".split(" ").map(treeBridge),
  ..."ZTr0 ZTr1 ZTr2 ZTr3".split(" ").map(steps),
  ...ramps("LTr1 LTr2 LTr3 LTr4 LTr5 LTr6 LTr7 LTr8", [135, 225, 315, 45], 0),
  ...ramps("LTs1 LTs2 LTs3 LTs4 LTs5 LTs6 LTs7 LTs8", [135, 45, 315, 225], 225),
];
