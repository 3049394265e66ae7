// The library's public globals. Every name here gets the prefix `bj_`; a value follows `=`.
import { zeroOf } from "./rows.ts";

/** By type. */
const CONSTANTS: Record<string, string> = {
  real: `
    PI=3.14159 E=2.71828 CELLWIDTH=128 CLIFFHEIGHT=128 UNIT_FACING=270 RADTODEG=180.0/bj_PI
    DEGTORAD=bj_PI/180.0 TEXT_DELAY_QUEST=20 TEXT_DELAY_QUESTUPDATE=20 TEXT_DELAY_QUESTDONE=20
    TEXT_DELAY_QUESTFAILED=20 TEXT_DELAY_QUESTREQUIREMENT=20 TEXT_DELAY_MISSIONFAILED=20
    TEXT_DELAY_ALWAYSHINT=12 TEXT_DELAY_HINT=12 TEXT_DELAY_SECRET=10 TEXT_DELAY_UNITACQUIRED=15
    TEXT_DELAY_UNITAVAILABLE=10 TEXT_DELAY_ITEMACQUIRED=10 TEXT_DELAY_WARNING=12 QUEUE_DELAY_QUEST=5
    QUEUE_DELAY_HINT=5 QUEUE_DELAY_SECRET=3 HANDICAP_EASY=60 HANDICAP_NORMAL=90 HANDICAPDAMAGE_EASY=50
    HANDICAPDAMAGE_NORMAL=90 HANDICAPREVIVE_NOTHARD=50 GAME_STARTED_THRESHOLD=0.01
    WAIT_FOR_COND_MIN_INTERVAL=0.1 POLLED_WAIT_INTERVAL=0.1 POLLED_WAIT_SKIP_THRESHOLD=2 TOD_DAWN=6
    TOD_DUSK=18 MELEE_STARTING_TOD=8 MELEE_MINE_SEARCH_RADIUS=2000 MELEE_CLEAR_UNITS_RADIUS=1500
    MELEE_CRIPPLE_TIMEOUT=120 MELEE_CRIPPLE_MSG_DURATION=20 CREEP_ITEM_DELAY=0.5
    STOCK_RESTOCK_INITIAL_DELAY=120 STOCK_RESTOCK_INTERVAL=30 RESCUE_PING_TIME=2 NOTHING_SOUND_DURATION=5
    TRANSMISSION_PING_TIME=1 TRANSMISSION_PORT_HANGTIME=1.5 CINEMODE_INTERFACEFADE=0.5
    CINEMODE_VOLUME_UNITMOVEMENT=0.4 CINEMODE_VOLUME_UNITSOUNDS=0 CINEMODE_VOLUME_COMBAT=0.4
    CINEMODE_VOLUME_SPELLS=0.4 CINEMODE_VOLUME_UI=0 CINEMODE_VOLUME_MUSIC=0.55
    CINEMODE_VOLUME_AMBIENTSOUNDS=1 CINEMODE_VOLUME_FIRE=0.6 SPEECH_VOLUME_UNITMOVEMENT=0.25
    SPEECH_VOLUME_UNITSOUNDS=0 SPEECH_VOLUME_COMBAT=0.25 SPEECH_VOLUME_SPELLS=0.25 SPEECH_VOLUME_UI=0
    SPEECH_VOLUME_MUSIC=0.55 SPEECH_VOLUME_AMBIENTSOUNDS=1 SPEECH_VOLUME_FIRE=0.6 SMARTPAN_TRESHOLD_PAN=500
    SMARTPAN_TRESHOLD_SNAP=3500 QUEUED_TRIGGER_TIMEOUT=180 CORPSE_MAX_DEATH_TIME=8`,
  integer: `
    MAX_INVENTORY=6 MAX_PLAYERS=GetBJMaxPlayers() PLAYER_NEUTRAL_VICTIM=GetBJPlayerNeutralVictim()
    PLAYER_NEUTRAL_EXTRA=GetBJPlayerNeutralExtra() MAX_PLAYER_SLOTS=GetBJMaxPlayerSlots() MAX_SKELETONS=25
    MAX_STOCK_ITEM_SLOTS=11 MAX_STOCK_UNIT_SLOTS=11 MAX_ITEM_LEVEL=10 MAX_CHECKPOINTS=5
    MELEE_STARTING_GOLD_V0=750 MELEE_STARTING_GOLD_V1=500 MELEE_STARTING_LUMBER_V0=200
    MELEE_STARTING_LUMBER_V1=150 MELEE_STARTING_HERO_TOKENS=1 MELEE_HERO_LIMIT=3 MELEE_HERO_TYPE_LIMIT=1
    MELEE_MAX_TWINKED_HEROES_V0=3 MELEE_MAX_TWINKED_HEROES_V1=1 STOCK_MAX_ITERATIONS=20
    MAX_DEST_IN_REGION_EVENTS=64 CAMERA_MIN_FARZ=100 CAMERA_DEFAULT_DISTANCE=1650 CAMERA_DEFAULT_FARZ=5000
    CAMERA_DEFAULT_AOA=304 CAMERA_DEFAULT_FOV=70 CAMERA_DEFAULT_ROLL=0 CAMERA_DEFAULT_ROTATION=90
    TRANSMISSION_IND_RED=255 TRANSMISSION_IND_BLUE=255 TRANSMISSION_IND_GREEN=255 TRANSMISSION_IND_ALPHA=255
    MAX_QUEUED_TRIGGERS=100 ELEVATOR_BLOCKER_CODE='DTep' ELEVATOR_CODE01='DTrf' ELEVATOR_CODE02='DTrx'`,
  gamespeed: "CINEMODE_GAMESPEED=MAP_SPEED_NORMAL",
};

/** By the prefix that they share. Each list counts from 0. */
const NUMBERED: Record<string, string> = {
  CAMPAIGN_INDEX: "T H U O N XN XH XU XO",
  CAMPAIGN_OFFSET: "T H U O N XN XH XU XO",
  CINEMATICINDEX: "TOP HOP HED OOP OED UOP UED NOP NED XOP XED",
  ALLIANCE: `
    UNALLIED UNALLIED_VISION ALLIED ALLIED_VISION ALLIED_UNITS ALLIED_ADVUNITS NEUTRAL NEUTRAL_VISION`,
  KEYEVENTTYPE: "DEPRESS RELEASE",
  KEYEVENTKEY: "LEFT RIGHT DOWN UP",
  MOUSEEVENTTYPE: "DOWN UP MOVE",
  TIMETYPE: "ADD SET SUB",
  CAMERABOUNDS_ADJUST: "ADD SUB",
  QUESTTYPE: "REQ_DISCOVERED REQ_UNDISCOVERED OPT_DISCOVERED OPT_UNDISCOVERED",
  QUESTMESSAGE: `
    DISCOVERED UPDATED COMPLETED FAILED REQUIREMENT MISSIONFAILED ALWAYSHINT HINT SECRET UNITACQUIRED
    UNITAVAILABLE ITEMACQUIRED WARNING`,
  SORTTYPE: "SORTBYVALUE SORTBYPLAYER SORTBYLABEL",
  CINEFADETYPE: "FADEIN FADEOUT FADEOUTIN",
  REMOVEBUFFS: "POSITIVE NEGATIVE ALL NONTLIFE",
  BUFF_POLARITY: "POSITIVE NEGATIVE EITHER",
  BUFF_RESIST: "MAGIC PHYSICAL EITHER BOTH",
  HEROSTAT: "STR AGI INT",
  MODIFYMETHOD: "ADD SUB SET",
  UNIT_STATE_METHOD: "ABSOLUTE RELATIVE DEFAULTS MAXIMUM",
  GATEOPERATION: "CLOSE OPEN DESTROY",
  GAMECACHE: "BOOLEAN INTEGER REAL UNIT STRING",
  HASHTABLE: "BOOLEAN INTEGER REAL STRING HANDLE",
  ITEM_STATUS: "HIDDEN OWNED INVULNERABLE POWERUP SELLABLE PAWNABLE",
  ITEMCODE_STATUS: "POWERUP SELLABLE PAWNABLE",
  MINIMAPPINGSTYLE: "SIMPLE FLASHY ATTACK",
  CAMPPINGSTYLE: `
    PRIMARY PRIMARY_GREEN PRIMARY_RED BONUS TURNIN BOSS CONTROL_ALLY CONTROL_NEUTRAL CONTROL_ENEMY`,
  CORPSETYPE: "FLESH BONE",
  ELEVATOR_WALL_TYPE: "ALL EAST NORTH SOUTH WEST",
};

/** By campaign, in the order of their indices. A mission's value is its campaign's thousand and its place here. */
const MISSIONS: Record<string, string> = {
  T: "00 01 02 03 04",
  H: "00 01 02 03 04 05 06 07 08 09 10 11",
  U: "00 01 02 03 05 07 08 09 10 11",
  O: "00 01 02 03 04 05 06 07 08 09 10",
  N: "00 01 02 03 04 05 06 07 08 09",
  XN: "00 01 02 03 04 05 06 07 08 09 10",
  XH: "00 01 02 03 04 05 06 07 08 09",
  XU: "00 01 02 03 04 05 06 07 08 09 10 11 12 13",
  XO: "00 01 02 03",
};

/** By type. Those without a value start at zero. */
const VARIABLES: Record<string, string> = {
  force: "FORCE_ALL_PLAYERS",
  "force array": "FORCE_PLAYER",
  integer: `
    MELEE_MAX_TWINKED_HEROES forLoopAIndex forLoopBIndex forLoopAIndexEnd forLoopBIndexEnd
    stockPickedItemLevel cineModeSavedSeed queuedExecTotal destInRegionDiesCount groupCountUnits
    forceCountPlayers groupEnumTypeId groupRandomConsidered randomSubGroupWant randomSubGroupTotal
    destRandomConsidered itemRandomConsidered forceRandomConsidered livingPlayerUnitsTypeId randDistCount`,
  rect: "mapInitialPlayableArea mapInitialCameraBounds isUnitGroupInRectRect",
  boolean: `
    slotControlReady gameStarted isSinglePlayer useDawnDuskSounds=true dncIsDaytime
    meleeVisibilityIsDay=true meleeGrantHeroItems meleeGameOver finishSoonAllExposed
    rescueChangeColorUnit=true rescueChangeColorBldg=true cineModePriorFogSetting cineModePriorMaskSetting
    cineModeAlreadyIn cineModePriorDawnDusk makeUnitRescuableFlag=true pauseAllUnitsFlag=true
    isUnitGroupDeadResult=true isUnitGroupEmptyResult=true isUnitGroupInRectResult=true
    changeLevelShowScores wantDestroyGroup lastInstObjFuncSuccessful=true`,
  "boolean array": `
    slotControlUsed stockAllowedPermanent stockAllowedCharged stockAllowedArtifact meleeDefeated
    meleeVictoried playerIsCrippled playerIsExposed queuedExecUseConds`,
  "mapcontrol array": "slotControl",
  timer: `
    gameStartedTimer volumeGroupsTimer=CreateTimer() stockUpdateTimer cineSceneEndingTimer
    cineFadeFinishTimer cineFadeContinueTimer queuedExecTimeoutTimer=CreateTimer()
    delayedSuspendDecayTimer=CreateTimer() lastStartedTimer=CreateTimer()`,
  trigger: `
    dncSoundsDay dncSoundsNight dncSoundsDawn dncSoundsDusk stockItemPurchased meleeVisibilityTrained
    rescueUnitBehavior cineSceneBeingSkipped queuedExecTimeout destInRegionDiesTrig delayedSuspendDecayTrig`,
  sound: `
    dayAmbientSound nightAmbientSound dawnSound duskSound rescueSound questDiscoveredSound questUpdatedSound
    questCompletedSound questFailedSound questHintSound questSecretSound questItemAcquiredSound
    questWarningSound victoryDialogSound defeatDialogSound cineSceneLastSound lastPlayedSound`,
  itemtype: "stockPickedItemType",
  location: "meleeNearestMineToLoc enumDestructableCenter",
  unit: `
    meleeNearestMine groupRandomCurrentPick makeUnitRescuableUnit lastCreatedUnit lastHauntedGoldMine
    lastLoadedUnit lastReplacedUnit`,
  real: `
    meleeNearestMineDist cineFadeContinueRed cineFadeContinueGreen cineFadeContinueBlue
    cineFadeContinueTrans cineFadeContinueDuration randomSubGroupChance enumDestructableRadius
    lastTransmissionDuration`,
  "unit array": "ghoul",
  "timer array": "crippledTimer",
  "timerdialog array": "crippledTimerWindows",
  timerdialog: "finishSoonTimerDialog lastCreatedTimerDialog",
  "integer array": "meleeTwinkedHeroes randDistID randDistChance",
  gamespeed: "cineModePriorSpeed=MAP_SPEED_NORMAL",
  string: `
    cineFadeContinueTex="" changeLevelMapName lastPlayedMusic=""`,
  "trigger array": "queuedExecTriggers",
  player: "groupEnumOwningPlayer forceRandomCurrentPick",
  group: `
    groupAddGroupDest groupRemoveGroupDest groupLastCreatedDest randomSubGroupGroup
    suspendDecayFleshGroup=CreateGroup() suspendDecayBoneGroup=CreateGroup() lastCreatedGroup=CreateGroup()`,
  destructable: "destRandomCurrentPick elevatorWallBlocker elevatorNeighbor lastCreatedDestructable",
  item: "itemRandomCurrentPick lastCreatedItem lastRemovedItem",
  playercolor: "setPlayerTargetColor",
  widget: "lastDyingWidget",
  fogmodifier: "lastCreatedFogModifier",
  effect: "lastCreatedEffect",
  weathereffect: "lastCreatedWeatherEffect",
  terraindeformation: "lastCreatedTerrainDeformation",
  quest: "lastCreatedQuest",
  questitem: "lastCreatedQuestItem",
  defeatcondition: "lastCreatedDefeatCondition",
  leaderboard: "lastCreatedLeaderboard",
  multiboard: "lastCreatedMultiboard",
  gamecache: "lastCreatedGameCache",
  hashtable: "lastCreatedHashtable",
  button: "lastCreatedButton",
  texttag: "lastCreatedTextTag",
  lightning: "lastCreatedLightning",
  image: "lastCreatedImage",
  ubersplat: "lastCreatedUbersplat",
  minimapicon: "lastCreatedMinimapIcon",
  commandbuttoneffect: "lastCreatedCommandButtonEffect",
};

function declarations(table: Record<string, string>): [key: string, word: string, place: number][] {
  return Object.entries(table).flatMap(([key, words]) =>
    (words.match(/\S+/g) ?? []).map((word, place): [string, string, number] => [key, word, place]),
  );
}

function declare(type: string, word: string): string {
  const [name, value = zeroOf(type)] = word.split("=");
  if (type.endsWith(" array")) return `${type} bj_${name}`;
  return `${type} bj_${name} = ${type === "real" && /^\d+$/.test(value) ? `${value}.0` : value}`;
}

export function writeGlobals(): string[] {
  const campaigns = Object.keys(MISSIONS);
  const constants = [
    ...declarations(CONSTANTS).map(([type, word]) => declare(type, word)),
    ...declarations(NUMBERED).map(([prefix, word, place]) =>
      declare("integer", `${prefix}_${word}=${place}`),
    ),
    ...declarations(MISSIONS).map(([campaign, word, place]) =>
      declare("integer", `MISSION_INDEX_${campaign}${word}=${campaigns.indexOf(campaign) * 1000 + place}`),
    ),
  ];
  const variables = declarations(VARIABLES).map(([type, word]) => declare(type, word));
  return [...constants.map((line) => `constant ${line}`), ...variables].map((line) => `    ${line}`);
}
