import type { Warn } from "../bytes/input-error.ts";
import type { FileSystem } from "../files/file-system.ts";
import { ARMIES_FILE, type ArmyData, describeArmies } from "./army-data.ts";
import { toList } from "./cell-values.ts";
import { COMPUTER_FILE, type ComputerData, describeComputer } from "./computer-data.ts";
import { CONSTANT_FILES, describeConstants, type GameConstants } from "./constants.ts";
import { type DataSet, findDataSet } from "./data-set.ts";
import type {
  AbilityDefinition,
  BuffDefinition,
  ItemDefinition,
  SceneryDefinition,
  UnitDefinition,
  UpgradeDefinition,
} from "./definitions.ts";
import { describeAbility } from "./describe-ability.ts";
import { describeItem, describeUpgrade } from "./describe-economy.ts";
import { describeDestructable, describeDoodad } from "./describe-scenery.ts";
import { describeBuff } from "./describe-spell-art.ts";
import { describeUnit } from "./describe-unit.ts";
import type { GameObject } from "./game-object.ts";
import { type Catalogs, loadCatalogs } from "./load-catalogs.ts";
import { loadChangeSources } from "./map-changes.ts";
import { describeMelee, MELEE_FILE, type MeleeData } from "./melee-data.ts";
import type { ObjectCatalog } from "./object-catalog.ts";
import { KIND_FILES } from "./object-kinds.ts";
import { Settings } from "./settings.ts";
import { TableFiles } from "./table-files.ts";
import {
  type CliffTileDefinition,
  type GroundTileDefinition,
  TerrainTables,
  type WaterDefinition,
} from "./terrain-tables.ts";

/** Highest first, where one layer has several. */
const INTERFACE_FILES = ["war3mapSkin.txt", "war3campaignSkin.txt"];

const COMMAND_FILES = ["Units\\CommandFunc.txt", "Units\\CommandStrings.txt"];

export interface ObjectDatabaseOptions {
  readonly warn: Warn;
  /** Resolves the map's `TRIGSTR_` references. Left out, war3map.wts is read for it. */
  readonly resolveText?: (text: string) => string;
  /** Left out, it is the one that war3map.w3i asks for. */
  readonly dataSet?: DataSet;
}

/** Everything that tables, profile text and a map's changes say, with no column name in sight. */
export interface ObjectDatabase {
  /** Every object of each kind, by field id: `catalogs.item.get("ckng")?.integer("igol")`. */
  readonly catalogs: Catalogs;
  readonly constants: GameConstants;
  readonly melee: MeleeData;
  /** The ready-made armies of players 0 and 1. */
  readonly armies: readonly ArmyData[];
  readonly computer: ComputerData;
  /** The interface texts and art that campaign and map replace. */
  readonly interfaceSettings: Settings;
  /** The game's own buttons, such as CmdMove, and under "Errors" the words for each refusal. */
  readonly commands: Settings;
  unit(id: string): UnitDefinition | undefined;
  ability(id: string): AbilityDefinition | undefined;
  buff(id: string): BuffDefinition | undefined;
  upgrade(id: string): UpgradeDefinition | undefined;
  item(id: string): ItemDefinition | undefined;
  /** The unit types of which any meets a requirement for this id, which may name no object: "TWN2". */
  equivalentsOf(id: string): readonly string[];
  /** What a requirement that names no object is called. */
  groupName(id: string): string | undefined;
  /** A destructable, else a doodad. */
  scenery(id: string): SceneryDefinition | undefined;
  groundTile(id: string): GroundTileDefinition | undefined;
  cliffTile(id: string): CliffTileDefinition | undefined;
  water(tileset: string): WaterDefinition;
}

/** `files` holds the pack as its lowest layer. A broken file is reported to `warn` and left out. */
export async function loadObjectDatabase(
  files: FileSystem,
  options: ObjectDatabaseOptions,
): Promise<ObjectDatabase> {
  const tableFiles = new TableFiles(
    files.layers,
    options.dataSet ?? (await findDataSet(files)),
    options.warn,
  );
  const sources = await loadChangeSources(files, options.warn, options.resolveText);
  const [catalogs, terrain, constants, interfaceProfiles, meleeProfiles, unitProfiles] = await Promise.all([
    loadCatalogs(tableFiles, sources),
    TerrainTables.load(tableFiles),
    tableFiles.profiles(CONSTANT_FILES),
    tableFiles.profiles(INTERFACE_FILES),
    tableFiles.profiles([MELEE_FILE]),
    tableFiles.profiles(KIND_FILES.unit.profiles),
  ]);
  const resolveSetting = (text: string, path: string) =>
    sources.find(({ prefix }) => path.startsWith(prefix))?.resolveText(text) ?? text;
  const destructable = describer(catalogs.destructable, (object) =>
    describeDestructable(object, catalogs.destructable),
  );
  const unitSettings = new Settings(unitProfiles);
  const doodad = describer(catalogs.doodad, describeDoodad);
  // The rules ask at every cast of a spell that needs research.
  const equivalents = new Map<string, readonly string[]>();
  return {
    catalogs,
    constants: describeConstants(new Settings(constants)),
    melee: describeMelee(new Settings(meleeProfiles)),
    armies: describeArmies(new Settings(await tableFiles.profiles([ARMIES_FILE]))),
    computer: describeComputer(new Settings(await tableFiles.profiles([COMPUTER_FILE]))),
    interfaceSettings: new Settings(interfaceProfiles, resolveSetting),
    commands: new Settings(await tableFiles.profiles(COMMAND_FILES)),
    groupName: (id) => unitSettings.text(id, "Name"),
    unit: describer(catalogs.unit, describeUnit),
    ability: describer(catalogs.ability, describeAbility),
    buff: describer(catalogs.buff, describeBuff),
    upgrade: describer(catalogs.upgrade, describeUpgrade),
    item: describer(catalogs.item, describeItem),
    equivalentsOf(id) {
      const known = equivalents.get(id);
      if (known) return known;
      const ids = catalogs.unit.get(id)?.list("udep") ?? toList(unitSettings.text(id, "DependencyOr"));
      equivalents.set(id, ids);
      return ids;
    },
    scenery: (id) => destructable(id) ?? doodad(id),
    groundTile: (id) => terrain.groundTile(id),
    cliffTile: (id) => terrain.cliffTile(id),
    water: (tileset) => terrain.water(tileset),
  };
}

/** Describes each object once, on first use. */
function describer<Definition>(catalog: ObjectCatalog, describe: (object: GameObject) => Definition) {
  const definitions = new Map<string, Definition>();
  return (id: string): Definition | undefined => {
    const known = definitions.get(id);
    if (known) return known;
    const object = catalog.get(id);
    if (object) definitions.set(id, describe(object));
    return definitions.get(id);
  };
}
