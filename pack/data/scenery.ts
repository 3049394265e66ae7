import { CELL_SIZE } from "../../host-ts/core/codes.ts";
import { DESTRUCTABLES, type Destructable, DOODADS, type Doodad } from "../catalog.ts";
import { footprintOf } from "../scenery/pathing-textures.ts";
import { doodadSound } from "../sounds/object-sounds.ts";
import {
  DESTRUCTABLE_FIELDS,
  type DESTRUCTABLE_GROUPS,
  DOODAD_FIELDS,
  type DOODAD_GROUPS,
} from "./fields/scenery.ts";
import { ObjectRows, type PackObject, type Source } from "./object-rows.ts";

export function buildSceneryTables(): [string, Uint8Array][] {
  const destructables = new ObjectRows(DESTRUCTABLE_FIELDS, DESTRUCTABLES.map(destructableObject));
  const doodads = new ObjectRows(DOODAD_FIELDS, DOODADS.map(doodadObject));
  return [
    ["Units\\DestructableData.slk", destructables.table("DestructableData", "DestructableID")],
    ["Doodads\\Doodads.slk", doodads.table("DoodadData", "doodID")],
  ];
}

const TURNS_FREELY = -1;
const OCCLUDER_HEIGHT = 230;

function doodadValues(row: Doodad): Source<typeof DOODAD_GROUPS> {
  const { name, model, variations, pathingTexture } = row;
  return { name, model, variations, pathingTexture, fixedRotation: row.fixedRotation ?? TURNS_FREELY };
}

function doodadObject(row: Doodad): PackObject {
  return { id: row.id, values: { ...doodadValues(row), sound: doodadSound(row.name) } };
}

/** The circle spans the footprint. */
function selectionSizeOf({ pathingTexture }: Destructable): number | undefined {
  const footprint = pathingTexture === undefined ? undefined : footprintOf(pathingTexture);
  return footprint && Math.max(footprint.width, footprint.height) * CELL_SIZE;
}

function destructableObject(row: Destructable): PackObject {
  const values: Source<typeof DESTRUCTABLE_GROUPS> = {
    ...doodadValues(row),
    life: row.life,
    targetedAs: row.targetType,
    walkable: row.walkable,
    selectionSize: selectionSizeOf(row),
    cliffHeight: row.cliffHeight ?? 0,
    occluderHeight: row.blocksSight ? OCCLUDER_HEIGHT : 0,
    deadPathingTexture: row.deadPathingTexture,
    textureId: row.replacementTexture?.id,
    texture: row.replacementTexture?.path,
  };
  return { id: row.id, values };
}
