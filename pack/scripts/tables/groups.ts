// Groups and forces. The callbacks and their globals keep their usual names, since optimised maps name them.
import { each, type Rows, when } from "../rows.ts";

const PICKED = [
  ["GroupPickRandomUnitEnum", "group", "Unit"],
  ["ForcePickRandomPlayerEnum", "force", "Player"],
  ["RandomItemInRectBJEnum", "item", "Item"],
  ["RandomDestructableInRectBJEnum", "dest", "Destructable"],
];

function picking(stem: string, visit: string): string[] {
  const pick = `bj_${stem}RandomCurrentPick`;
  return [`bj_${stem}RandomConsidered = 0`, `${pick} = null`, visit, pick];
}

function askingAll(name: string, holds: string, parameters = "group", first: string[] = []): Rows {
  const result = `bj_isUnitGroup${name}Result`;
  const callback = `IsUnitGroup${name}BJEnum`;
  return {
    [`${callback}()`]: `${result} = ${result} and ${holds}`,
    [`boolean IsUnitGroup${name}BJ(${parameters})`]: [
      ...first,
      `${result} = true`,
      `ForGroupBJ(group, function ${callback})`,
      result,
    ],
  };
}

export const GROUPS: Rows = {
  "ForGroupBJ(group, code)": when({
    bj_wantDestroyGroup: ["bj_wantDestroyGroup = false", "ForGroup", "DestroyGroup(group)"],
    otherwise: "ForGroup",
  }),
  "wf_ForGroupOnce(group, code)": ["ForGroup", "DestroyGroup(group)"],
  "wf_ForUnitsOf(player, code)": "wf_ForGroupOnce(GetUnitsOfPlayerAll(player), code)",
  ...each(["Add", "Remove"], (verb) => ({
    [`Group${verb}UnitSimple(unit, group)`]: `Group${verb}Unit(group, unit)`,
    [`Force${verb}PlayerSimple(player, force)`]: `Force${verb}Player(force, player)`,
    [`Group${verb}GroupEnum()`]: `Group${verb}Unit(bj_group${verb}GroupDest, GetEnumUnit())`,
    [`Group${verb}Group(group source, group changed)`]: [
      `bj_group${verb}GroupDest = changed`,
      `ForGroupBJ(source, function Group${verb}GroupEnum)`,
    ],
  })),
  "CountUnitsInGroupEnum()": "bj_groupCountUnits = bj_groupCountUnits + 1",
  "integer CountUnitsInGroup(group)": "wf_SizeOf(group, bj_wantDestroyGroup)",
  "integer wf_SizeOf(group, boolean destroys)": when({
    destroys: [
      "bj_wantDestroyGroup = false",
      "bj_groupCountUnits = BlzGroupGetSize(group)",
      "DestroyGroup(group)",
      "bj_groupCountUnits",
    ],
    otherwise: "bj_groupCountUnits = BlzGroupGetSize(group)",
  }),
  "CountPlayersInForceEnum()": "bj_forceCountPlayers = bj_forceCountPlayers + 1",
  "integer CountPlayersInForceBJ(force)": [
    "bj_forceCountPlayers = 0",
    "ForForce(force, function CountPlayersInForceEnum)",
    "bj_forceCountPlayers",
  ],
  ...askingAll("Dead", "IsUnitDeadBJ(GetEnumUnit())"),
  "IsUnitGroupEmptyBJEnum()": "bj_isUnitGroupEmptyResult = false",
  "boolean IsUnitGroupEmptyBJ(group)": "CountUnitsInGroup(group) == 0",
  ...askingAll("InRect", "RectContainsUnit(bj_isUnitGroupInRectRect, GetEnumUnit())", "group, rect", [
    "bj_isUnitGroupInRectRect = rect",
  ]),

  // The nth thing seen replaces the pick one time in n, which leaves each as likely.
  ...each(PICKED, ([callback, stem, type]) => ({
    [`wf_Consider${type}(count)`]: when({
      "GetRandomInt(1, count) == 1": `bj_${stem}RandomCurrentPick = GetEnum${type}()`,
    }),
    [`${callback}()`]: [
      `bj_${stem}RandomConsidered = bj_${stem}RandomConsidered + 1`,
      `wf_Consider${type}(bj_${stem}RandomConsidered)`,
    ],
  })),
  "unit GroupPickRandomUnit(group)": picking("group", "ForGroupBJ(group, function GroupPickRandomUnitEnum)"),
  "player ForcePickRandomPlayer(force)": picking(
    "force",
    "ForForce(force, function ForcePickRandomPlayerEnum)",
  ),
  "item RandomItemInRectBJ(rect, boolexpr)": picking(
    "item",
    "EnumItemsInRect(rect, boolexpr, function RandomItemInRectBJEnum)",
  ),
  "item RandomItemInRectSimpleBJ(rect)": "RandomItemInRectBJ(rect, null)",
  "destructable RandomDestructableInRectBJ(rect, boolexpr)": picking(
    "dest",
    "EnumDestructablesInRect(rect, boolexpr, function RandomDestructableInRectBJEnum)",
  ),
  "destructable RandomDestructableInRectSimpleBJ(rect)": "RandomDestructableInRectBJ(rect, null)",

  "boolean GetUnitsInRectOfPlayerFilter()": "GetOwningPlayer(GetFilterUnit()) == bj_groupEnumOwningPlayer",
  "boolean GetUnitsOfTypeIdAllFilter()": "GetUnitTypeId(GetFilterUnit()) == bj_groupEnumTypeId",
  "boolean GetUnitsOfPlayerAndTypeIdFilter()": "GetUnitsOfTypeIdAllFilter",
  "boolean LivingPlayerUnitsOfTypeIdFilter()":
    "GetUnitTypeId(GetFilterUnit()) == bj_livingPlayerUnitsTypeId and IsUnitAliveBJ(GetFilterUnit())",
  "group wf_InRect(group, rect, boolexpr)": ["GroupEnumUnitsInRect", "group"],
  "group wf_InRange(group, location, radius, boolexpr)": ["GroupEnumUnitsInRangeOfLoc", "group"],
  "group wf_OfPlayer(group, player, boolexpr)": ["GroupEnumUnitsOfPlayer", "group"],
  "group wf_Selected(group, player, boolexpr)": ["SyncSelections()", "GroupEnumUnitsSelected", "group"],
  "group wf_Spending(group, boolexpr)": ["DestroyBoolExpr(boolexpr)", "group"],
  "group GetUnitsInRectAll(rect)": "wf_InRect(CreateGroup(), rect, null)",
  "group GetUnitsInRectMatching(rect, boolexpr)":
    "wf_Spending(wf_InRect(CreateGroup(), rect, boolexpr), boolexpr)",
  "group GetUnitsInRectOfPlayer(rect, player)": [
    "bj_groupEnumOwningPlayer = player",
    "wf_InRect(CreateGroup(), rect, filterGetUnitsInRectOfPlayer)",
  ],
  "group GetUnitsInRangeOfLocAll(radius, location)": "wf_InRange(CreateGroup(), location, radius, null)",
  "group GetUnitsInRangeOfLocMatching(radius, location, boolexpr)":
    "wf_Spending(wf_InRange(CreateGroup(), location, radius, boolexpr), boolexpr)",
  "group GetUnitsOfPlayerAll(player)": "wf_OfPlayer(CreateGroup(), player, null)",
  "group GetUnitsOfPlayerMatching(player, boolexpr)":
    "wf_Spending(wf_OfPlayer(CreateGroup(), player, boolexpr), boolexpr)",
  "group GetUnitsOfPlayerAndTypeId(player, id)": [
    "bj_groupEnumTypeId = id",
    "wf_OfPlayer(CreateGroup(), player, filterGetUnitsOfPlayerAndTypeId)",
  ],
  "group GetUnitsSelectedAll(player)": "wf_Selected(CreateGroup(), player, null)",
  "EnumUnitsSelected(player, boolexpr, code)":
    "wf_ForGroupOnce(wf_Spending(wf_Selected(CreateGroup(), player, boolexpr), boolexpr), code)",
  "integer CountLivingPlayerUnitsOfTypeId(id, player)": [
    "bj_livingPlayerUnitsTypeId = id",
    "wf_SizeOf(wf_OfPlayer(CreateGroup(), player, filterLivingPlayerUnitsOfTypeId), true)",
  ],
  "GetLastCreatedGroupEnum()": "GroupAddUnit(bj_groupLastCreatedDest, GetEnumUnit())",
  "group GetLastCreatedGroup()": [
    "bj_groupLastCreatedDest = CreateGroup()",
    "ForGroup(bj_lastCreatedGroup, function GetLastCreatedGroupEnum)",
    "bj_groupLastCreatedDest",
  ],

  "force GetPlayersAll()": "bj_FORCE_ALL_PLAYERS",
  "force wf_WithPlayer(force, player)": ["ForceAddPlayer", "force"],
  "force GetForceOfPlayer(player)": "wf_WithPlayer(CreateForce(), player)",
  "force wf_WithMatching(force, boolexpr)": ["ForceEnumPlayers", "DestroyBoolExpr(boolexpr)", "force"],
  "force GetPlayersMatching(boolexpr)": "wf_WithMatching(CreateForce(), boolexpr)",
  ...each(["Allies", "Enemies"], (side) => ({
    [`force wf_With${side}(force, player)`]: [`ForceEnum${side}(force, player, null)`, "force"],
    [`force GetPlayers${side}(player)`]: `wf_With${side}(CreateForce(), player)`,
  })),
};
