// What enumerations and filters are looking at.
import { definePick } from "./responses.ts";
import { DESTRUCTABLE, ITEM, PLAYER, UNIT } from "./widget-kinds.ts";

export const PICKS = {
  GetEnumUnit: definePick(UNIT),
  GetFilterUnit: definePick(UNIT),
  GetEnumPlayer: definePick(PLAYER),
  GetFilterPlayer: definePick(PLAYER),
  GetEnumItem: definePick(ITEM),
  GetFilterItem: definePick(ITEM),
  GetEnumDestructable: definePick(DESTRUCTABLE),
  GetFilterDestructable: definePick(DESTRUCTABLE),
};
