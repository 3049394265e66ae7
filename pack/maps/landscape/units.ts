// The mines, neutral buildings, creeps and critters, as records of war3mapUnits.doo.
import { TILE_SIZE } from "../../../host-ts/io/map/terrain.ts";
import type { PlacedUnit } from "../../../host-ts/io/map/units.ts";
import type { Spot } from "../layout.ts";
import { placedUnit } from "../placed-unit.ts";
import { type Image, inEveryPart } from "../symmetry.ts";
import type { Camp, Drop, Plan } from "./plan.ts";

// The neutral players, as a twelve-player map numbers them.
const HOSTILE = 12;
const PASSIVE = 15;
const TAVERN = "ntav";
const GOLD_MINE = "ngol";
/** Creeps of a camp let passers-by go. */
const CAMP_ACQUISITION = -2;
/** Tiles ahead of a camp's middle and to its left, from the leader on. */
const CAMP_PLACES = [
  [0, 0],
  [0.3, 1.1],
  [0.3, -1.1],
  [-0.7, 0.7],
  [-0.7, -0.7],
] as const;
const ITEM_CLASS_LETTERS = { permanent: "i", charged: "j", powerUp: "k" } as const;

export function placeUnits(plan: Plan): PlacedUnit[] {
  const { symmetry, mines = [], isle, buildings = [], critters = [], camps = [] } = plan;
  const passive = inEveryPart(symmetry, [...buildings, ...critters]);
  return [
    ...inEveryPart(symmetry, mines).map((mine) => ({ ...unitAt(GOLD_MINE, PASSIVE, mine), gold: mine.gold })),
    ...(isle ? [unitAt(TAVERN, PASSIVE, { x: 0, y: 0 })] : []),
    ...passive.map((placing) => unitAt(placing.typeId, PASSIVE, placing)),
    ...inEveryPart(symmetry, camps.flatMap(placeCamp), turned),
  ];
}

function turned(unit: PlacedUnit, image: Image): PlacedUnit {
  const { x, y } = image(Math.cos(unit.angle), Math.sin(unit.angle));
  return { ...unit, angle: (Math.atan2(y, x) + 2 * Math.PI) % (2 * Math.PI) };
}

function unitAt(typeId: string, owner: number, { x, y }: Spot): PlacedUnit {
  return placedUnit(typeId, owner, Math.round(x * TILE_SIZE), Math.round(y * TILE_SIZE));
}

function placeCamp({ x, y, facing, creeps, drops }: Camp): PlacedUnit[] {
  const angle = (facing * Math.PI) / 180;
  return creeps.map((typeId, index) => {
    const [ahead, left] = CAMP_PLACES[index];
    const spot = {
      x: x + ahead * Math.cos(angle) - left * Math.sin(angle),
      y: y + ahead * Math.sin(angle) + left * Math.cos(angle),
    };
    const itemSets = index < drops.length ? [[{ typeId: randomItemId(drops[index]), chance: 100 }]] : [];
    return { ...unitAt(typeId, HOSTILE, spot), angle, acquisition: CAMP_ACQUISITION, itemSets };
  });
}

/** The editor's id for any item of a class and level. */
function randomItemId([itemClass, level]: Drop): string {
  return `Y${ITEM_CLASS_LETTERS[itemClass]}I${level}`;
}
