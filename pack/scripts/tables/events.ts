// Triggers, their events and responses, and timers.
import { each, match, type Rows, when } from "../rows.ts";

const PLAYER_EVENTS = Object.entries({
  Victory: "VICTORY",
  Defeat: "DEFEAT",
  Leave: "LEAVE",
  AllianceChanged: "ALLIANCE_CHANGED",
  EndCinematic: "END_CINEMATIC",
});
const GAME_EVENTS = Object.entries({
  ShowSkill: "SHOW_SKILL",
  BuildSubmenu: "BUILD_SUBMENU",
  GameLoaded: "LOADED",
  GameSaved: "SAVE",
});
const RESPONSES = [
  ["unit", "GetKillingUnit"],
  ["unit", "GetTransportUnit"],
  ["unit", "GetLoadedUnit"],
  ["integer", "GetLearnedSkill"],
  ["integer", "GetIssuedOrderId"],
  ["button", "GetClickedButton"],
  ["dialog", "GetClickedDialog"],
];

function onPlayerEvent(name: string): string {
  return `TriggerRegisterPlayerEvent(trigger, player, EVENT_PLAYER_${name})`;
}

function arrowKeys(motion: string) {
  const keys = ["LEFT", "RIGHT", "DOWN", "UP"].map((key) => [key, onPlayerEvent(`ARROW_${key}_${motion}`)]);
  return match("key", "bj_KEYEVENTKEY_", Object.fromEntries(keys));
}

export const EVENTS: Rows = {
  "ConditionalTriggerExecute(trigger)": when({ "TriggerEvaluate(trigger)": "TriggerExecute" }),
  "boolean TriggerExecuteBJ(trigger, boolean checked)": when({
    "not checked or TriggerEvaluate(trigger)": ["TriggerExecute(trigger)", "true"],
  }),
  "boolean PostTriggerExecuteBJ(trigger, boolean checked)": when({
    "not checked or TriggerEvaluate(trigger)": ["TriggerRegisterTimerEvent(trigger, 0, false)", "true"],
  }),

  "event TriggerRegisterTimerEventPeriodic(trigger, duration)":
    "TriggerRegisterTimerEvent(trigger, duration, true)",
  "event TriggerRegisterTimerEventSingle(trigger, duration)":
    "TriggerRegisterTimerEvent(trigger, duration, false)",
  "event TriggerRegisterTimerExpireEventBJ(trigger, timer)": "TriggerRegisterTimerExpireEvent",
  "event TriggerRegisterDialogEventBJ(trigger, dialog)": "TriggerRegisterDialogEvent",
  "event TriggerRegisterGameStateEventTimeOfDay(trigger, limitop, real hour)":
    "TriggerRegisterGameStateEvent(trigger, GAME_STATE_TIME_OF_DAY, limitop, hour)",
  ...each(GAME_EVENTS, ([name, event]) => ({
    [`event TriggerRegister${name}EventBJ(trigger)`]: `TriggerRegisterGameEvent(trigger, EVENT_GAME_${event})`,
  })),
  ...each(PLAYER_EVENTS, ([name, event]) => ({
    [`event TriggerRegisterPlayerEvent${name}(trigger, player)`]: onPlayerEvent(event),
  })),
  "event TriggerRegisterPlayerKeyEventBJ(trigger, player, integer motion, integer key)": match(
    "motion",
    "bj_KEYEVENTTYPE_",
    { DEPRESS: arrowKeys("DOWN"), RELEASE: arrowKeys("UP") },
  ),
  "event TriggerRegisterPlayerMouseEventBJ(trigger, player, integer motion)": match(
    "motion",
    "bj_MOUSEEVENTTYPE_",
    {
      DOWN: onPlayerEvent("MOUSE_DOWN"),
      UP: onPlayerEvent("MOUSE_UP"),
      MOVE: onPlayerEvent("MOUSE_MOVE"),
    },
  ),
  "event TriggerRegisterPlayerUnitEventSimple(trigger, player, playerunitevent)":
    "TriggerRegisterPlayerUnitEvent(trigger, player, playerunitevent, null)",
  "event TriggerRegisterPlayerSelectionEventBJ(trigger, player, flag)": when({
    flag: "TriggerRegisterPlayerUnitEventSimple(trigger, player, EVENT_PLAYER_UNIT_SELECTED)",
    otherwise: "TriggerRegisterPlayerUnitEventSimple(trigger, player, EVENT_PLAYER_UNIT_DESELECTED)",
  }),
  "region wf_WithRect(region, rect)": ["RegionAddRect(region, rect)", "region"],
  ...each(["Enter", "Leave"], (way) => ({
    [`event TriggerRegister${way}RegionSimple(trigger, region)`]: `TriggerRegister${way}Region(trigger, region, null)`,
    [`event TriggerRegister${way}RectSimple(trigger, rect)`]: `TriggerRegister${way}Region(trigger, wf_WithRect(CreateRegion(), rect), null)`,
  })),
  "event TriggerRegisterDistanceBetweenUnits(trigger, unit, boolexpr, radius)":
    "TriggerRegisterUnitInRange(trigger, unit, radius, boolexpr)",
  "event TriggerRegisterUnitInRangeSimple(trigger, radius, unit)":
    "TriggerRegisterUnitInRange(trigger, unit, radius, null)",
  ...each(["Life", "Mana"], (state) => ({
    [`event TriggerRegisterUnit${state}Event(trigger, unit, limitop, real limit)`]: `TriggerRegisterUnitStateEvent(trigger, unit, UNIT_STATE_${state.toUpperCase()}, limitop, limit)`,
  })),
  "event TriggerRegisterCommonCommandEventBJ(trigger, order)":
    "TriggerRegisterCommandEvent(trigger, 0, order)",
  "event TriggerRegisterTrainCommandEventBJ(trigger, id)":
    "TriggerRegisterCommandEvent(trigger, 'Aque', UnitId2String(id))",
  "event TriggerRegisterBuildCommandEventBJ(trigger, id)": ["AH", "AO", "AU", "AE", "AG", "AN"].map(
    (race) => `TriggerRegisterCommandEvent(trigger, '${race}bu', UnitId2String(id))`,
  ),
  "event TriggerRegisterUpgradeCommandEventBJ(trigger, id)": "TriggerRegisterUpgradeCommandEvent",
  "RegisterDestDeathInRegionEnum()":
    "TriggerRegisterDeathEvent(bj_destInRegionDiesTrig, GetEnumDestructable())",
  "TriggerRegisterDestDeathInRegionEvent(trigger, rect)": [
    "bj_destInRegionDiesTrig = trigger",
    "EnumDestructablesInRect(rect, null, function RegisterDestDeathInRegionEnum)",
  ],

  ...each(RESPONSES, ([type, name]) => ({ [`${type} ${name}BJ()`]: name })),
  "unit GetAttackedUnitBJ()": "GetTriggerUnit",
  "destructable GetDyingDestructable()": "GetTriggerDestructable",
  "SaveDyingWidget()": "bj_lastDyingWidget = GetTriggerWidget()",

  "timer StartTimerBJ(timer, boolean periodic, duration)": [
    "TimerStart(timer, duration, periodic, null)",
    "bj_lastStartedTimer = timer",
  ],
  "timer CreateTimerBJ(boolean periodic, duration)": "StartTimerBJ(CreateTimer(), periodic, duration)",
  "DestroyTimerBJ(timer)": "DestroyTimer",
  "PauseTimerBJ(flag, timer)": when({ flag: "PauseTimer(timer)", otherwise: "ResumeTimer(timer)" }),
  "timer GetLastCreatedTimerBJ()": "bj_lastStartedTimer",
};
