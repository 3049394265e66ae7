import type { PlacedUnit } from "../../host-ts/io/map/units.ts";
import { UNTURNED } from "./planter.ts";

const TYPE_DEFAULT = -1;

/** A unit as the editor first puts it down, at a world position. */
export function placedUnit(typeId: string, owner: number, x: number, y: number): PlacedUnit {
  return {
    typeId,
    skinId: typeId,
    variation: 0,
    x,
    y,
    z: 0,
    angle: UNTURNED,
    scale: [1, 1, 1],
    flags: 2,
    owner,
    life: TYPE_DEFAULT,
    mana: TYPE_DEFAULT,
    itemTable: -1,
    itemSets: [],
    gold: 0,
    acquisition: TYPE_DEFAULT,
    heroLevel: 1,
    strength: 0,
    agility: 0,
    intelligence: 0,
    inventory: [],
    abilities: [],
    random: { kind: "level", level: 1, itemClass: 0 },
    color: -1,
    wayGateRegion: -1,
    editorId: 0,
  };
}
