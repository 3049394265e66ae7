// Messages, the minimap, dialogs, quests, floating text and the command card.
import { each, forForce, forPlayer, match, type Rows, when } from "../rows.ts";

/** For each kind of quest message: which delay it stays for, its sound, and whether the quest button flashes. */
const QUEST_MESSAGES = {
  DISCOVERED: ["QUEST", "Discovered", true],
  UPDATED: ["QUESTUPDATE", "Updated", true],
  COMPLETED: ["QUESTDONE", "Completed", true],
  FAILED: ["QUESTFAILED", "Failed", true],
  REQUIREMENT: ["QUESTREQUIREMENT", "", false],
  MISSIONFAILED: ["MISSIONFAILED", "Failed", false],
  ALWAYSHINT: ["ALWAYSHINT", "Hint", false],
  HINT: ["HINT", "Hint", false],
  SECRET: ["SECRET", "Secret", false],
  UNITACQUIRED: ["UNITACQUIRED", "Hint", false],
  UNITAVAILABLE: ["UNITAVAILABLE", "Hint", false],
  ITEMACQUIRED: ["ITEMACQUIRED", "ItemAcquired", false],
  WARNING: ["WARNING", "Warning", false],
} as const;

/** For each style of a campaign's minimap icon: its name in the skin, and its colour. */
const CAMPAIGN_ICONS = {
  PRIMARY: ["ObjectivePrimary", "255, 255, 0"],
  PRIMARY_GREEN: ["ObjectivePrimary", "0, 255, 0"],
  PRIMARY_RED: ["ObjectivePrimary", "255, 0, 0"],
  BONUS: ["ObjectiveBonus", "255, 255, 0"],
  TURNIN: ["TurnIn", "255, 255, 0"],
  BOSS: ["Boss", "255, 0, 0"],
  CONTROL_ALLY: ["ControlPoint", "0, 255, 0"],
  CONTROL_NEUTRAL: ["ControlPoint", "255, 255, 255"],
  CONTROL_ENEMY: ["ControlPoint", "255, 0, 0"],
};

const ICON_PARAMETERS = "integer red, integer green, integer blue, path, fogstate";
const ICON = "red, green, blue, path, fogstate";
const PING_COLOR = "PercentTo255(red), PercentTo255(green), PercentTo255(blue)";

function campaignIcons(create: string, place: string) {
  const cases = Object.entries(CAMPAIGN_ICONS).map(([style, [name, color]]) => [
    style,
    `SetMinimapIconOrphanDestroy(${create}(${place}, ${color}, SkinManagerGetLocalPath("MinimapQuest${name}"), FOG_OF_WAR_MASKED), true)`,
  ]);
  return match("style", "bj_CAMPPINGSTYLE_", Object.fromEntries(cases));
}

function questMessages() {
  const cases = Object.entries(QUEST_MESSAGES).map(([kind, [delay, sound, flashes]]) => [
    kind,
    [
      `DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, bj_TEXT_DELAY_${delay}, text)`,
      ...(sound ? [`StartSound(bj_quest${sound}Sound)`] : []),
      ...(flashes ? ["FlashQuestDialogButton()"] : []),
    ],
  ]);
  return match("kind", "bj_QUESTMESSAGE_", Object.fromEntries(cases));
}

const SCREEN: Rows = {
  "BJDebugMsg(text)": "DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 60, text)",
  ...forForce({
    "DisplayTextToForce(force, text)": "DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)",
    "DisplayTimedTextToForce(force, duration, text)":
      "DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, duration, text)",
    "ClearTextMessagesBJ(force)": "ClearTextMessages()",
    "SetUserControlForceOn(force)": "EnableUserControl(true)",
    "SetUserControlForceOff(force)": "EnableUserControl(false)",
    "ShowInterfaceForceOn(force, duration)": "ShowInterface(true, duration)",
    "ShowInterfaceForceOff(force, duration)": "ShowInterface(false, duration)",
    "EnableWorldFogBoundaryBJ(flag, force)": "EnableWorldFogBoundary(flag)",
    "EnableOcclusionBJ(flag, force)": "EnableOcclusion(flag)",
  }),
  ...forPlayer({
    "ForceUIKeyBJ(player, string key)": "ForceUIKey(key)",
    "ForceUICancelBJ(player)": "ForceUICancel()",
  }),
  "PauseGameOn()": "PauseGame(true)",
  "PauseGameOff()": "PauseGame(false)",
  "LockGameSpeedBJ()": "SetMapFlag(MAP_LOCK_SPEED, true)",
  "UnlockGameSpeedBJ()": "SetMapFlag(MAP_LOCK_SPEED, false)",
  "DisplayCineFilterBJ(flag)": "DisplayCineFilter",
  ...each(["Start", "End"], (end) => ({
    [`wf_SetFilter${end}Color(rgba)`]: `SetCineFilter${end}Color(rgba)`,
  })),
  "ForceCinematicSubtitlesBJ(flag)": "ForceCinematicSubtitles",

  "DialogDisplayBJ(flag, dialog, player)": "DialogDisplay(player, dialog, flag)",
  "DialogSetMessageBJ(dialog, text)": "DialogSetMessage",
  "DialogClearBJ(dialog)": "DialogClear",
  "button DialogAddButtonBJ(dialog, text)": "DialogAddButtonWithHotkeyBJ(dialog, text, 0)",
  "button DialogAddButtonWithHotkeyBJ(dialog, text, integer hotkey)":
    "bj_lastCreatedButton = DialogAddButton(dialog, text, hotkey)",
  "button GetLastCreatedButtonBJ()": "bj_lastCreatedButton",

  "commandbuttoneffect CreateCommandButtonEffectBJ(id, order)":
    "bj_lastCreatedCommandButtonEffect = CreateCommandButtonEffect(id, order)",
  "commandbuttoneffect CreateCommonCommandButtonEffectBJ(order)": "CreateCommandButtonEffectBJ(0, order)",
  "commandbuttoneffect CreateTrainCommandButtonEffectBJ(id)":
    "CreateCommandButtonEffectBJ('Aque', UnitId2String(id))",
  "commandbuttoneffect CreateBuildCommandButtonEffectBJ(id)":
    "CreateCommandButtonEffectBJ(wf_BuildAbility(GetPlayerRace(GetLocalPlayer())), UnitId2String(id))",
  "integer wf_BuildAbility(race)": match("race", "RACE_", {
    HUMAN: "'AHbu'",
    ORC: "'AObu'",
    UNDEAD: "'AUbu'",
    NIGHTELF: "'AEbu'",
    otherwise: "'ANbu'",
  }),
  ...each(["Upgrade", "Learn"], (kind) => ({
    [`commandbuttoneffect Create${kind}CommandButtonEffectBJ(id)`]: `bj_lastCreatedCommandButtonEffect = Create${kind}CommandButtonEffect(id)`,
  })),
  "commandbuttoneffect GetLastCreatedCommandButtonEffectBJ()": "bj_lastCreatedCommandButtonEffect",
};

const MINIMAP: Rows = {
  ...forForce({
    "PingMinimapForForce(force, x, y, duration)": "PingMinimap(x, y, duration)",
    "PingMinimapLocForForce(force, location, duration)": "PingMinimap(location.xy, duration)",
    // Pure red is what makes a ping the warning of an attack.
    "PingMinimapForForceEx(force, x, y, duration, integer style, red, green, blue)": when({
      "style == bj_MINIMAPPINGSTYLE_ATTACK": "PingMinimapEx(x, y, duration, 255, 0, 0, false)",
      "red >= 100 and green <= 0 and blue <= 0":
        "PingMinimapEx(x, y, duration, 254, 0, 0, style == bj_MINIMAPPINGSTYLE_FLASHY)",
      otherwise: `PingMinimapEx(x, y, duration, ${PING_COLOR}, style == bj_MINIMAPPINGSTYLE_FLASHY)`,
    }),
  }),
  "PingMinimapLocForForceEx(force, location, duration, integer style, red, green, blue)":
    "PingMinimapForForceEx(force, location.xy, duration, style, red, green, blue)",
  ...forPlayer({
    "PingMinimapForPlayer(player, x, y, duration)": "PingMinimap(x, y, duration)",
    "PingMinimapLocForPlayer(player, location, duration)": "PingMinimap(location.xy, duration)",
  }),
  ...each(Object.entries({ "": "x, y", OnUnit: "unit", AtLoc: "location" }), ([ending, place]) => ({
    [`minimapicon CreateMinimapIcon${ending}BJ(${place}, ${ICON_PARAMETERS})`]: `bj_lastCreatedMinimapIcon = CreateMinimapIcon${ending}(${place}, ${ICON})`,
  })),
  "minimapicon GetLastCreatedMinimapIcon()": "bj_lastCreatedMinimapIcon",
  "CampaignMinimapIconUnitBJ(unit, integer style)": campaignIcons("CreateMinimapIconOnUnitBJ", "unit"),
  "CampaignMinimapIconLocBJ(location, integer style)": campaignIcons("CreateMinimapIconAtLocBJ", "location"),
};

const QUESTS: Rows = {
  "quest CreateQuestBJ(integer kind, string title, text, string icon)": [
    "bj_lastCreatedQuest = CreateQuest()",
    "QuestSetTitle(bj_lastCreatedQuest, title)",
    "QuestSetDescription(bj_lastCreatedQuest, text)",
    "QuestSetIconPath(bj_lastCreatedQuest, icon)",
    "QuestSetRequired(bj_lastCreatedQuest, kind < bj_QUESTTYPE_OPT_DISCOVERED)",
    "QuestSetDiscovered(bj_lastCreatedQuest, kind == bj_QUESTTYPE_REQ_DISCOVERED or kind == bj_QUESTTYPE_OPT_DISCOVERED)",
    "bj_lastCreatedQuest",
  ],
  "DestroyQuestBJ(quest)": "DestroyQuest",
  "QuestSetEnabledBJ(flag, quest)": "QuestSetEnabled(quest, flag)",
  ...each(["Title", "Description"], (name) => ({ [`QuestSet${name}BJ(quest, text)`]: `QuestSet${name}` })),
  ...each(["Completed", "Failed", "Discovered"], (name) => ({
    [`QuestSet${name}BJ(quest, flag)`]: `QuestSet${name}`,
  })),
  "questitem CreateQuestItemBJ(quest, text)": [
    "bj_lastCreatedQuestItem = QuestCreateItem(quest)",
    "QuestItemSetDescription(bj_lastCreatedQuestItem, text)",
    "bj_lastCreatedQuestItem",
  ],
  "QuestItemSetDescriptionBJ(questitem, text)": "QuestItemSetDescription",
  "QuestItemSetCompletedBJ(questitem, flag)": "QuestItemSetCompleted",
  "defeatcondition CreateDefeatConditionBJ(text)": [
    "bj_lastCreatedDefeatCondition = CreateDefeatCondition()",
    "DefeatConditionSetDescription(bj_lastCreatedDefeatCondition, text)",
    "bj_lastCreatedDefeatCondition",
  ],
  "DestroyDefeatConditionBJ(defeatcondition)": "DestroyDefeatCondition",
  "DefeatConditionSetDescriptionBJ(defeatcondition, text)": "DefeatConditionSetDescription",
  ...each(["Quest", "QuestItem", "DefeatCondition"], (name) => ({
    [`${name.toLowerCase()} GetLastCreated${name}BJ()`]: `bj_lastCreated${name}`,
  })),
  "FlashQuestDialogButtonBJ()": "FlashQuestDialogButton",
  ...forForce({ "QuestMessageBJ(force, integer kind, text)": questMessages() }),
};

const TEXT_TAGS: Rows = {
  "real TextTagSize2Height(real size)": "size * 0.0023",
  "real TextTagSpeed2Velocity(real speed)": "speed * 0.071 / 128",
  "SetTextTagColorBJ(texttag, rgba)": "SetTextTagColor(texttag, rgba)",
  "SetTextTagVelocityBJ(texttag, real speed, degrees)":
    "SetTextTagVelocity(texttag, TextTagSpeed2Velocity(speed) * CosBJ(degrees), TextTagSpeed2Velocity(speed) * SinBJ(degrees))",
  "SetTextTagTextBJ(texttag, text, real size)": "SetTextTagText(texttag, text, TextTagSize2Height(size))",
  "SetTextTagPosBJ(texttag, location, z)": "SetTextTagPos(texttag, location.xy, z)",
  "SetTextTagPosUnitBJ(texttag, unit, z)": "SetTextTagPosUnit",
  ...each(["Suspended", "Permanent"], (name) => ({
    [`SetTextTag${name}BJ(texttag, flag)`]: `SetTextTag${name}`,
  })),
  ...each(["Age", "Lifespan", "Fadepoint"], (name) => ({
    [`SetTextTag${name}BJ(texttag, duration)`]: `SetTextTag${name}`,
  })),
  ...each(
    [
      ["Loc", "location", "SetTextTagPosBJ"],
      ["Unit", "unit", "SetTextTagPosUnit"],
    ],
    ([ending, place, move]) => ({
      [`texttag CreateTextTag${ending}BJ(text, ${place}, z, real size, rgba)`]: [
        "bj_lastCreatedTextTag = CreateTextTag()",
        "SetTextTagTextBJ(bj_lastCreatedTextTag, text, size)",
        "SetTextTagColor(bj_lastCreatedTextTag, rgba)",
        `${move}(bj_lastCreatedTextTag, ${place}, z)`,
        "bj_lastCreatedTextTag",
      ],
    }),
  ),
  "DestroyTextTagBJ(texttag)": "DestroyTextTag",
  "texttag GetLastCreatedTextTag()": "bj_lastCreatedTextTag",
  ...forForce({ "ShowTextTagForceBJ(flag, texttag, force)": "SetTextTagVisibility(texttag, flag)" }),
};

export const INTERFACE: Rows = { ...SCREEN, ...MINIMAP, ...QUESTS, ...TEXT_TAGS };
