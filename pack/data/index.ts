import { buildArmies } from "./armies.ts";
import { buildCommands } from "./commands.ts";
import { buildComputer } from "./computer.ts";
import { buildConstants } from "./constants.ts";
import { ABILITY_FIELDS, BUFF_FIELDS } from "./fields/ability.ts";
import { writeMetadata } from "./fields/field-spec.ts";
import { ITEM_FIELDS } from "./fields/item.ts";
import { DESTRUCTABLE_FIELDS, DOODAD_FIELDS } from "./fields/scenery.ts";
import { UNIT_FIELDS } from "./fields/unit.ts";
import { UPGRADE_FIELDS } from "./fields/upgrade.ts";
import { buildMelee } from "./melee.ts";
import { buildObjectTables } from "./object-tables.ts";
import { OBJECT_GROUPS } from "./objects.ts";
import { buildSceneryTables } from "./scenery.ts";
import { buildTerrainTables } from "./terrain.ts";

/** The pack's SLK and text tables, by their stock paths. */
export function buildTables(groups = OBJECT_GROUPS): Map<string, Uint8Array> {
  return new Map([
    ["Units\\UnitMetaData.slk", writeMetadata([...UNIT_FIELDS, ...ITEM_FIELDS])],
    ["Units\\AbilityMetaData.slk", writeMetadata(ABILITY_FIELDS)],
    ["Units\\AbilityBuffMetaData.slk", writeMetadata(BUFF_FIELDS)],
    ["Units\\UpgradeMetaData.slk", writeMetadata(UPGRADE_FIELDS)],
    ["Units\\DestructableMetaData.slk", writeMetadata(DESTRUCTABLE_FIELDS)],
    ["Doodads\\DoodadMetaData.slk", writeMetadata(DOODAD_FIELDS)],
    ...buildObjectTables(groups),
    ...buildCommands(),
    ...buildSceneryTables(),
    ...buildTerrainTables(),
    ...buildConstants(),
    buildMelee(),
    buildArmies(),
    buildComputer(),
  ]);
}
