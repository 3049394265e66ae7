// Hashtables, the game cache, objects' fields, saved games and campaigns.
import { each, match, type Rows, when } from "../rows.ts";

const PLAIN = ["Boolean", "Integer", "Real", "String"];
const HANDLES = `
  Player Widget Destructable Item Unit Ability Timer Trigger TriggerCondition TriggerAction TriggerEvent Force Group
  Location Rect BooleanExpr Sound Effect UnitPool ItemPool Quest QuestItem DefeatCondition TimerDialog Leaderboard
  Multiboard MultiboardItem Trackable Dialog Button TextTag Lightning Image Ubersplat Region FogState FogModifier
  Hashtable`
  .trim()
  .split(/\s+/);
const ODDLY_NAMED: Record<string, string> = { TriggerEvent: "event", BooleanExpr: "boolexpr" };
const IN_TABLE = "integer child, integer parent, hashtable table";
const IN_CACHE = "string key, string mission, gamecache";

function typeOf(name: string): string {
  return ODDLY_NAMED[name] ?? name.toLowerCase();
}

function byKind(prefix: string, kinds: readonly string[], bodyOf: (kind: string) => string) {
  return match("kind", prefix, Object.fromEntries(kinds.map((kind) => [kind.toUpperCase(), bodyOf(kind)])));
}

function saving(returns: string, name: string, native: string, type: string): Rows {
  return {
    [`${returns} Save${name}BJ(${type} value, ${IN_TABLE})`]: `Save${native}(table, parent, child, value)`,
  };
}

const HASHTABLES: Rows = {
  "hashtable InitHashtableBJ()": "bj_lastCreatedHashtable = InitHashtable()",
  "hashtable GetLastCreatedHashtableBJ()": "bj_lastCreatedHashtable",
  ...each(["Boolean", "Integer", "Real"], (name) => ({
    ...saving("nothing", name, name, typeOf(name)),
    [`${typeOf(name)} Load${name}BJ(${IN_TABLE})`]: `Load${name}(table, parent, child)`,
  })),
  ...saving("boolean", "String", "Str", "string"),
  [`string LoadStringBJ(${IN_TABLE})`]: "wf_Text(LoadStr(table, parent, child))",
  ...each([...HANDLES, "Agent"], (name) => saving("boolean", `${name}Handle`, `${name}Handle`, typeOf(name))),
  ...each(HANDLES, (name) => ({
    [`${typeOf(name)} Load${name}HandleBJ(${IN_TABLE})`]: `Load${name}Handle(table, parent, child)`,
  })),
  "boolean HaveSavedValue(integer child, integer kind, integer parent, hashtable)": byKind(
    "bj_HASHTABLE_",
    [...PLAIN, "Handle"],
    (kind) => `HaveSaved${kind}(hashtable, parent, child)`,
  ),
  "FlushParentHashtableBJ(hashtable)": "FlushParentHashtable",
  "FlushChildHashtableBJ(integer parent, hashtable)": "FlushChildHashtable(hashtable, parent)",
};

const GAME_CACHE: Rows = {
  "gamecache InitGameCacheBJ(path)": "bj_lastCreatedGameCache = InitGameCache(path)",
  "gamecache GetLastCreatedGameCacheBJ()": "bj_lastCreatedGameCache",
  "boolean SaveGameCacheBJ(gamecache)": "SaveGameCache",
  ...each(["Boolean", "Integer", "Real"], (name) => ({
    [`Store${name}BJ(${typeOf(name)} value, ${IN_CACHE})`]: `Store${name}(gamecache, mission, key, value)`,
    [`${typeOf(name)} GetStored${name}BJ(${IN_CACHE})`]: `GetStored${name}(gamecache, mission, key)`,
  })),
  ...each(["String", "Unit"], (name) => ({
    [`boolean Store${name}BJ(${typeOf(name)} value, ${IN_CACHE})`]: `Store${name}(gamecache, mission, key, value)`,
  })),
  [`string GetStoredStringBJ(${IN_CACHE})`]: "wf_Text(GetStoredString(gamecache, mission, key))",
  [`unit RestoreUnitLocFacingAngleBJ(${IN_CACHE}, player, location, facing)`]:
    "bj_lastLoadedUnit = RestoreUnit(gamecache, mission, key, player, location.xy, facing)",
  [`unit RestoreUnitLocFacingPointBJ(${IN_CACHE}, player, location, location faced)`]:
    "RestoreUnitLocFacingAngleBJ(key, mission, gamecache, player, location, AngleBetweenPoints(location, faced))",
  "unit GetLastRestoredUnitBJ()": "bj_lastLoadedUnit",
  "boolean HaveStoredValue(string key, integer kind, string mission, gamecache)": byKind(
    "bj_GAMECACHE_",
    [...PLAIN, "Unit"],
    (kind) => `HaveStored${kind}(gamecache, mission, key)`,
  ),
  "FlushGameCacheBJ(gamecache)": "FlushGameCache",
  "FlushStoredMissionBJ(string mission, gamecache)": "FlushStoredMission(gamecache, mission)",
};

function noting(native: string, parameters: string, values: string): Rows {
  return { [`${native}BJ(${parameters})`]: `bj_lastInstObjFuncSuccessful = ${native}(${values})` };
}

/** The verb, whose field it is, its shape, and the numbers that pick one of its values. */
const FIELD_SETTERS = [
  ["Set", "Ability", "", ""],
  ["Set", "Ability", "Level", "level, "],
  ["Set", "Ability", "LevelArray", "level, index, "],
  ["Add", "Ability", "LevelArray", "level, "],
  ["Remove", "Ability", "LevelArray", "level, "],
  ["Set", "Item", "", ""],
  ["Set", "Unit", "", ""],
  ["Set", "UnitWeapon", "", "index, "],
];

const FIELDS: Rows = {
  "boolean BlzIsLastInstanceObjectFunctionSuccessful()": "bj_lastInstObjFuncSuccessful",
  ...each(FIELD_SETTERS, ([verb, owner, shape, numbers]) =>
    each(PLAIN, (kind) => {
      const field = `${owner}${kind}${shape}Field`;
      const object = typeOf(owner.replace("Weapon", ""));
      return noting(
        `Blz${verb}${field}`,
        `${object}, ${typeOf(field)} field, ${numbers}${typeOf(kind)} value`,
        `${object}, field, ${numbers}value`,
      );
    }),
  ),
  ...each(["Add", "Remove"], (verb) => noting(`BlzItem${verb}Ability`, "item, id", "item, id")),
};

/** In the order of their indices: each film's campaign, and whether it opens or ends it. */
const FILMS = ["T Op", "H Op", "H Ed", "O Op", "O Ed", "U Op", "U Ed", "N Op", "N Ed", "XN Op", "XU Ed"];

const CAMPAIGNS: Rows = {
  "SetCampaignMenuRaceBJ(index)": "SetCampaignMenuRaceEx",
  "SetCampaignAvailableBJ(flag, index)": "SetCampaignAvailable(index, flag)",
  "SetMissionAvailableBJ(flag, index)": "SetMissionAvailable(index / 1000, ModuloInteger(index, 1000), flag)",
  "SetCinematicAvailableBJ(flag, index)": when(
    each([...FILMS.entries()], ([index, film]) => {
      const [campaign, end] = film.split(" ");
      return { [`index == ${index}`]: `Set${end}CinematicAvailable(bj_CAMPAIGN_INDEX_${campaign}, flag)` };
    }),
  ),
  "ShowCustomCampaignButton(flag, index)": "SetCustomCampaignButtonVisible(index - 1, flag)",
  "boolean IsCustomCampaignButtonVisibile(index)": "GetCustomCampaignButtonVisible(index - 1)",
  "SetNextLevelBJ(path)": when({
    'path == ""': "bj_changeLevelMapName = null",
    otherwise: "bj_changeLevelMapName = path",
  }),
  "SaveGameCheckPointBJ(path, flag)": "SaveGameCheckpoint",
  "LoadGameBJ(path, flag)": "LoadGame",
  "SaveAndChangeLevelBJ(path, string next, flag)": ["SaveGame(path)", "ChangeLevel(next, flag)"],
  "SaveAndLoadGameBJ(path, string next, flag)": ["SaveGame(path)", "LoadGame(next, flag)"],
  "boolean RenameSaveDirectoryBJ(string from, string to)": "RenameSaveDirectory",
  "boolean RemoveSaveDirectoryBJ(path)": "RemoveSaveDirectory",
  "boolean CopySaveGameBJ(string from, string to)": "CopySaveGame",
};

export const STORAGE: Rows = { ...HASHTABLES, ...GAME_CACHE, ...FIELDS, ...CAMPAIGNS };
