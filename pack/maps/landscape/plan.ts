// The plan of a green landscape, in tiles from its centre. Buildings stand on whole or half tiles, which is the build grid.
import type { HighGround, Oval, Spot, Wood } from "../layout.ts";
import type { Symmetry } from "../symmetry.ts";

interface Mine extends Spot {
  gold: number;
  /** Where a hall belongs. The ground there is kept clear. */
  hall: Spot;
}

interface Placing extends Spot {
  typeId: string;
}

export type Drop = readonly [itemClass: "permanent" | "charged" | "powerUp", level: number];

export interface Band {
  /** The leader first. */
  creeps: readonly string[];
  /** One for each creep, from the leader on. */
  drops: readonly Drop[];
  /** Scenery behind the camp. */
  props: readonly string[];
}

export interface Camp extends Spot, Band {
  /** Degrees, anticlockwise from east. */
  facing: number;
}

export type Prop = readonly [typeId: string, x: number, y: number, scale?: number];

export interface Watercourse {
  course: readonly Spot[];
  halfWidth: number;
}

interface Patch extends Oval {
  ground: "paving" | "dirt" | "blight";
}

export interface Field extends Oval {
  crop: string;
}

export interface Plan {
  name: string;
  description: string;
  tilesWide: number;
  tilesHigh: number;
  seed: number;
  /** All that follows is listed for one part of the map. */
  symmetry: Symmetry;
  starts: readonly Spot[];
  mines?: readonly Mine[];
  highGround?: readonly HighGround[];
  /** Ground that no wood may cover. Mines, buildings, camps, patches and fields have their own. */
  clearings?: readonly Oval[];
  woods: readonly Wood[];
  /** At the centre, with a tavern on it, in a ring of water that can be waded. */
  isle?: { radius: number; shallowsRadius: number };
  lakes?: readonly Oval[];
  /** Too deep to wade. */
  rivers?: readonly Watercourse[];
  streams?: readonly Watercourse[];
  /** Each road bends smoothly past its corners. */
  roads: readonly (readonly Spot[])[];
  patches?: readonly Patch[];
  fields?: readonly Field[];
  props?: readonly Prop[];
  buildings?: readonly Placing[];
  camps?: readonly Camp[];
  critters?: readonly Placing[];
}

/** Unplayable tiles along each side. */
export const MARGIN = 3;
