// Stock destructables that have no art of their own, and borrow a model of their shape.
// They are here for their footprints. A doodad needs no row for that: the editor bakes it into war3map.wpm.

import type { SceneryModelName } from "../catalog/scenery-models.ts";
import { type Destructable, doodad } from "../catalog/scenery-row.ts";

type Traits = Pick<Destructable, "life" | "targetType" | "walkable" | "blocksSight" | "fixedRotation">;

function alike(
  ids: string,
  name: string,
  model: SceneryModelName,
  pathing: string | undefined,
  traits: Traits,
) {
  return ids.split(" ").map((id): Destructable => ({ ...doodad(id, name, model, pathing), ...traits }));
}

function debris(life: number): Traits {
  return { life, targetType: "debris", walkable: false };
}

function floor(life: number): Traits {
  return { life, targetType: "decoration", walkable: true };
}

function bridge(fixedRotation?: number): Traits {
  return { life: 2500, targetType: "bridge", walkable: true, fixedRotation };
}

const WALL: Traits = { life: 200, targetType: "wall", walkable: false, fixedRotation: 270 };
const DOOR: Traits = { ...debris(500), fixedRotation: 270, blocksSight: true };
const ORNAMENT: Traits = { life: 50, targetType: "decoration", walkable: false };
const PILLAR: Traits = { life: 50, targetType: "wall", walkable: false };

export const BORROWED_DESTRUCTABLES: readonly Destructable[] = [
  alike("LTrt DTrc", "Boulders", "rock", "4x4Default", debris(250)),
  alike("ITig", "Snow hut", "snowyRock", "4x4Default", debris(250)),
  alike("ITcr", "Ice boulder", "snowyRock", "8x8Default", debris(500)),
  alike("NTbd", "Wreck", "rubble", "8x8Default", debris(200)),
  alike("DTes", "Eggs", "toadstools", "2x2Default", debris(15)),
  alike("DTlv", "Lever", "signpost", "2x2Default", debris(5)),
  alike("DTsp", "Spikes", "bones", "4x4Unbuildable", debris(200)),
  alike("BTsc", "Prop", "column", "2x2Default", PILLAR),
  alike("BTrs BTrx", "Shrine", "obelisk", "4x4Default", PILLAR),

  alike("ITw0", "Frozen wall (west to east)", "wall", "StoneWall1Path", WALL),
  alike("ITw1", "Frozen wall (falling)", "fallingWall", "StoneWall2Path", WALL),
  alike("ITw2", "Frozen wall (north to south)", "crossWall", "StoneWall3Path", WALL),
  alike("ITw3", "Frozen wall (rising)", "risingWall", "StoneWall4Path", WALL),
  alike("ATg2", "Gate (falling)", "fallingWall", "StoneWall2Path", DOOR),
  alike("ATg4", "Gate (rising)", "risingWall", "StoneWall4Path", DOOR),
  alike("ZTd5 ZTd7", "Rolling door (west to east)", "wall", "StoneWall1Path", DOOR),
  alike("ZTd6 ZTd8", "Rolling door (north to south)", "crossWall", "StoneWall3Path", DOOR),

  alike("ITag", "Statue", "obelisk", undefined, ORNAMENT),
  alike("OTsp", "Portal", "runes", undefined, ORNAMENT),
  alike("Volc", "Volcano", "spires", undefined, floor(2500)),
  alike("ZTr0 ZTr2", "Steps", "blocker", "8x8Unbuildable", bridge(0)),
  alike("YT45 YT47", "Slanted bridge", "runes", "16x16Unbuildable", bridge(0)),

  alike("OTip", "Unseen platform", "blocker", "4x4Unbuildable", floor(50)),
  alike("OTis", "Small unseen platform", "blocker", "2x2Unbuildable", floor(50)),
  alike("DTfp DTfx", "Floor plate", "runes", "4x4Unbuildable", floor(50)),
  alike("DTrf DTrx", "Lift", "runes", "8x8Unbuildable", floor(50)),
  alike("Volc", "Volcano", "rock", "4x4Unbuildable", floor(2500)),
  alike("ZTnc", "Stone ring", "runes", "4x4Unbuildable", floor(500)),

  alike("YT00 YT12 YT24 YT36", "Short bridge", "shortBridge", "CityBridgeSmall0", bridge(0)),
  alike("YT02 YT26", "Short bridge", "shortBridge", "CityBridgeSmall0", bridge(90)),
  alike("YT04 YT16 YT28 YT40 ITib LTtc", "Long bridge", "longBridge", "CityBridgeLarge0", bridge(0)),
  alike("YT06 YT30 ITi3 LTtx", "Long bridge", "longBridge", "CityBridgeLarge0", bridge(90)),
  alike("DTs2 DTsb", "Long bridge", "longBridge", "CityBridgeLarge0", bridge()),
  alike("YT08 YT20 YT32 YT44", "Wide bridge", "wideBridge", "CityBridgeExtraLarge0", bridge(0)),
  alike("YT10 YT34", "Wide bridge", "wideBridge", "CityBridgeExtraLarge0", bridge(90)),
].flat();
