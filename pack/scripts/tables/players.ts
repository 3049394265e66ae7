// Players' resources, research, handicaps and alliances.
import { each, type Rows, when } from "../rows.ts";

const FRIENDSHIP = ["PASSIVE", "HELP_REQUEST", "HELP_RESPONSE", "SHARED_XP", "SHARED_SPELLS"];
const ALLIANCE_PARTS = Object.entries({
  Ally: FRIENDSHIP,
  Vision: ["SHARED_VISION"],
  Control: ["SHARED_CONTROL"],
  FullControl: ["SHARED_ADVANCED_CONTROL"],
});

function isAnyOf(...states: string[]): string {
  return states.map((state) => `state == bj_ALLIANCE_${state}`).join(" or ");
}

export const PLAYERS: Rows = {
  "integer GetConvertedPlayerId(player)": "GetPlayerId(player) + 1",
  "player ConvertedPlayer(index)": "Player(index - 1)",
  "boolean IsPlayerSlotState(player, playerslotstate)": "GetPlayerSlotState(player) == playerslotstate",
  "boolean wf_IsPlaying(player)": "IsPlayerSlotState(player, PLAYER_SLOT_STATE_PLAYING)",
  "boolean wf_IsUser(player)": "GetPlayerController(player) == MAP_CONTROL_USER",
  ...each(
    [
      ["real", "X"],
      ["real", "Y"],
      ["location", "Loc"],
    ],
    ([type, part]) => ({
      [`${type} GetPlayerStartLocation${part}(player)`]: `GetStartLocation${part}(GetPlayerStartLocation(player))`,
    }),
  ),
  "SetPlayerOnScoreScreenBJ(flag, player)": "SetPlayerOnScoreScreen(player, flag)",
  "SetPlayerColorBJEnum()": "SetUnitColor(GetEnumUnit(), bj_setPlayerTargetColor)",
  "wf_RecolorUnits(player, playercolor, flag)": when({
    flag: ["bj_setPlayerTargetColor = playercolor", "wf_ForUnitsOf(player, function SetPlayerColorBJEnum)"],
  }),
  "SetPlayerColorBJ(player, playercolor, flag)": ["SetPlayerColor(player, playercolor)", "wf_RecolorUnits"],

  "AdjustPlayerStateSimpleBJ(player, playerstate, integer gain)":
    "SetPlayerState(player, playerstate, GetPlayerState(player, playerstate) + gain)",
  "wf_CountAsGathered(integer gain, player, playerstate)": when({
    "gain > 0 and playerstate == PLAYER_STATE_RESOURCE_GOLD":
      "AdjustPlayerStateSimpleBJ(player, PLAYER_STATE_GOLD_GATHERED, gain)",
    "gain > 0 and playerstate == PLAYER_STATE_RESOURCE_LUMBER":
      "AdjustPlayerStateSimpleBJ(player, PLAYER_STATE_LUMBER_GATHERED, gain)",
  }),
  "AdjustPlayerStateBJ(integer gain, player, playerstate)": [
    "wf_CountAsGathered",
    "AdjustPlayerStateSimpleBJ(player, playerstate, gain)",
  ],
  "SetPlayerStateBJ(player, playerstate, integer value)":
    "AdjustPlayerStateBJ(value - GetPlayerState(player, playerstate), player, playerstate)",
  "SetPlayerFlagBJ(playerstate, flag, player)":
    "SetPlayerState(player, playerstate, IntegerTertiaryOp(flag, 1, 0))",
  "boolean IsPlayerFlagSetBJ(playerstate, player)": "GetPlayerState(player, playerstate) == 1",
  "SetPlayerTaxRateBJ(integer rate, playerstate, player, player other)":
    "SetPlayerTaxRate(player, other, playerstate, rate)",
  "integer GetPlayerTaxRateBJ(playerstate, player, player other)":
    "GetPlayerTaxRate(player, other, playerstate)",
  ...each(["", "XP", "Damage", "ReviveTime"], (kind) => ({
    [`SetPlayerHandicap${kind}BJ(player, percent)`]: `SetPlayerHandicap${kind}(player, percent / 100)`,
    [`real GetPlayerHandicap${kind}BJ(player)`]: `GetPlayerHandicap${kind}(player) * 100`,
  })),

  "SetPlayerTechResearchedSwap(id, level, player)": "SetPlayerTechResearched(player, id, level)",
  "SetPlayerTechMaxAllowedSwap(id, count, player)": "SetPlayerTechMaxAllowed(player, id, count)",
  "integer GetPlayerTechMaxAllowedSwap(id, player)": "GetPlayerTechMaxAllowed(player, id)",
  "integer GetPlayerTechCountSimple(id, player)": "GetPlayerTechCount(player, id, true)",
  "SetPlayerMaxHeroesAllowed(count, player)": "SetPlayerTechMaxAllowed(player, 'HERO', count)",
  "SetPlayerUnitAvailableBJ(id, flag, player)":
    "SetPlayerTechMaxAllowed(player, id, IntegerTertiaryOp(flag, -1, 0))",
  "SetPlayerAbilityAvailableBJ(flag, id, player)": "SetPlayerAbilityAvailable(player, id, flag)",
  "ReducePlayerTechMaxAllowed(player, id, count)": when({
    "GetPlayerTechMaxAllowed(player, id) < 0 or GetPlayerTechMaxAllowed(player, id) > count":
      "SetPlayerTechMaxAllowed",
  }),

  "SetPlayerAllianceBJ(player, alliancetype, flag, player other)": when({
    "player != other": "SetPlayerAlliance(player, other, alliancetype, flag)",
  }),
  ...each(ALLIANCE_PARTS, ([name, settings]) => ({
    [`SetPlayerAllianceState${name}BJ(player, player other, flag)`]: settings.map(
      (setting) => `SetPlayerAlliance(player, other, ALLIANCE_${setting}, flag)`,
    ),
  })),
  "SetPlayerAllianceStateBJ(player, player other, integer state)": when({
    "player != other": [
      "SetPlayerAllianceStateAllyBJ(player, other, state >= bj_ALLIANCE_ALLIED and state <= bj_ALLIANCE_ALLIED_ADVUNITS)",
      "SetPlayerAlliance(player, other, ALLIANCE_PASSIVE, state >= bj_ALLIANCE_ALLIED)",
      `SetPlayerAllianceStateVisionBJ(player, other, not (${isAnyOf("UNALLIED", "ALLIED", "NEUTRAL")}))`,
      `SetPlayerAllianceStateControlBJ(player, other, ${isAnyOf("ALLIED_UNITS", "ALLIED_ADVUNITS")})`,
      `SetPlayerAllianceStateFullControlBJ(player, other, ${isAnyOf("ALLIED_ADVUNITS")})`,
    ],
  }),
  "boolean PlayersAreCoAllied(player a, player b)":
    "a == b or (GetPlayerAlliance(a, b, ALLIANCE_PASSIVE) and GetPlayerAlliance(b, a, ALLIANCE_PASSIVE))",
};
