import { ignoreWarnings } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { MAP_MELEE, type MapInfo } from "../map/map-info.ts";
import { optionalMember } from "../map/members.ts";
import { readMapInfo } from "../map/read-map-info.ts";

/** The balance that a map asks for. Its tables lie in a folder of this name, over the base ones. */
export type DataSet = "Melee_V0" | "Custom_V0" | "Melee_V1" | "Custom_V1";

/** Frozen Throne melee is what the base tables hold. */
export const BASE_DATA_SET: DataSet = "Melee_V1";

const CHOSE_CUSTOM = 1;
const CHOSE_MELEE = 2;
const REIGN_OF_CHAOS = 0;

export async function findDataSet(files: FileLayer): Promise<DataSet> {
  // Loading the map is what reports a fault in its info.
  const info = await optionalMember(files, "war3map.w3i", ignoreWarnings, (reader) =>
    readMapInfo(reader, (text) => text, ignoreWarnings),
  );
  return info ? dataSetOf(info) : BASE_DATA_SET;
}

export function dataSetOf(info: Pick<MapInfo, "flags" | "gameDataSet" | "gameDataVersion">): DataSet {
  const byFlag = (info.flags & MAP_MELEE) !== 0;
  const isMelee = info.gameDataSet === CHOSE_MELEE || (info.gameDataSet !== CHOSE_CUSTOM && byFlag);
  if (info.gameDataVersion === REIGN_OF_CHAOS) return isMelee ? "Melee_V0" : "Custom_V0";
  return isMelee ? "Melee_V1" : "Custom_V1";
}
