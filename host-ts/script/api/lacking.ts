// The game's natives that Warflow lacks, under the type that each returns. A call to one passes the type check with
// any arguments, is reported once, and gives that type's zero.

export const LACKING_NATIVES: Record<string, string> = {
  ability: `
    BlzGetItemAbility BlzGetItemAbilityByIndex BlzGetUnitAbility BlzGetUnitAbilityByIndex GetSpellAbility
    LoadAbilityHandle`,
  aidifficulty: `
    GetAIDifficulty`,
  attacktype: `
    BlzGetEventAttackType`,
  boolean: `
    BlzAddAbilityBooleanLevelArrayField BlzAddAbilityIntegerLevelArrayField BlzAddAbilityRealLevelArrayField
    BlzAddAbilityStringLevelArrayField BlzChangeMinimapTerrainTex BlzForceHasPlayer BlzFrameGetEnable
    BlzFrameIsVisible BlzGetAbilityBooleanField BlzGetAbilityBooleanLevelArrayField
    BlzGetAbilityBooleanLevelField BlzGetEventIsAttack BlzGetItemBooleanField
    BlzGetManipulatedItemWasAbsorbed BlzGetTriggerPlayerIsKeyDown BlzGetUnitBooleanField
    BlzGetUnitWeaponBooleanField BlzIsLocalClientActive BlzIsSelectionCircleEnabled BlzIsSelectionEnabled
    BlzIsTargetIndicatorEnabled BlzIsUnitInvulnerable BlzIsUnitSelectable BlzItemAddAbility
    BlzItemRemoveAbility BlzLoadTOCFile BlzQueueBuildOrderById BlzQueueImmediateOrderById
    BlzQueueInstantPointOrderById BlzQueueInstantTargetOrderById BlzQueueNeutralImmediateOrderById
    BlzQueueNeutralPointOrderById BlzQueueNeutralTargetOrderById BlzQueuePointOrderById
    BlzQueueTargetOrderById BlzRemoveAbilityBooleanLevelArrayField BlzRemoveAbilityIntegerLevelArrayField
    BlzRemoveAbilityRealLevelArrayField BlzRemoveAbilityStringLevelArrayField BlzSendSyncData
    BlzSetAbilityBooleanField BlzSetAbilityBooleanLevelArrayField BlzSetAbilityBooleanLevelField
    BlzSetAbilityIntegerField BlzSetAbilityIntegerLevelArrayField BlzSetAbilityIntegerLevelField
    BlzSetAbilityRealField BlzSetAbilityRealLevelArrayField BlzSetAbilityRealLevelField
    BlzSetAbilityStringField BlzSetAbilityStringLevelArrayField BlzSetAbilityStringLevelField
    BlzSetEventAttackType BlzSetEventDamageType BlzSetEventWeaponType BlzSetItemBooleanField
    BlzSetItemIntegerField BlzSetItemRealField BlzSetItemStringField BlzSetUnitBooleanField
    BlzSetUnitIntegerField BlzSetUnitRealField BlzSetUnitStringField BlzSetUnitWeaponBooleanField
    BlzSetUnitWeaponIntegerField BlzSetUnitWeaponRealField BlzSetUnitWeaponStringField CopySaveGame
    DestroyLightning GetCreepCampFilterState GetCustomCampaignButtonVisible GetPlayerAlliance
    GetPlayerSelectable GetPlayerTechResearched GetSoundIsLoading GetSoundIsPlaying GetStoredBoolean
    GroupAddUnit GroupImmediateOrder GroupImmediateOrderById GroupPointOrder GroupPointOrderById
    GroupPointOrderByIdLoc GroupPointOrderLoc GroupRemoveUnit GroupTargetOrder GroupTargetOrderById
    HaveSavedBoolean HaveSavedHandle HaveSavedInteger HaveSavedReal HaveSavedString HaveStoredBoolean
    HaveStoredInteger HaveStoredReal HaveStoredString HaveStoredUnit IsCineFilterDisplayed
    IsDestructableInvulnerable IsFogEnabled IsFogMaskEnabled IsFoggedToPlayer IsGameTypeSupported
    IsHeroUnitId IsItemIdPawnable IsItemIdPowerup IsItemIdSellable IsItemInvulnerable IsItemOwned
    IsItemPawnable IsItemPowerup IsItemSellable IsItemVisible IsLeaderboardDisplayed
    IsLocationFoggedToPlayer IsLocationInRegion IsLocationMaskedToPlayer IsLocationVisibleToPlayer
    IsMapFlagSet IsMaskedToPlayer IsMultiboardDisplayed IsMultiboardMinimized IsNoDefeatCheat
    IsNoVictoryCheat IsPlayerAlly IsPlayerEnemy IsPlayerInForce IsPlayerObserver IsPlayerRacePrefSet
    IsPointBlighted IsPointInRegion IsQuestCompleted IsQuestDiscovered IsQuestEnabled IsQuestFailed
    IsQuestItemCompleted IsQuestRequired IsSuspendedXP IsTerrainPathable IsTimerDialogDisplayed
    IsTriggerEnabled IsTriggerWaitOnSleeps IsUnit IsUnitAlly IsUnitDetected IsUnitEnemy IsUnitFogged
    IsUnitHidden IsUnitIdType IsUnitIllusion IsUnitInForce IsUnitInGroup IsUnitInRange IsUnitInRangeLoc
    IsUnitInRangeXY IsUnitInRegion IsUnitInTransport IsUnitInvisible IsUnitLoaded IsUnitMasked
    IsUnitOwnedByPlayer IsUnitPaused IsUnitRace IsUnitSelected IsUnitType IsUnitVisible IsVisibleToPlayer
    IssueBuildOrder IssueBuildOrderById IssueImmediateOrder IssueImmediateOrderById IssueInstantPointOrder
    IssueInstantPointOrderById IssueInstantTargetOrder IssueInstantTargetOrderById
    IssueNeutralImmediateOrder IssueNeutralImmediateOrderById IssueNeutralPointOrder
    IssueNeutralPointOrderById IssueNeutralTargetOrder IssueNeutralTargetOrderById IssuePointOrder
    IssuePointOrderById IssuePointOrderByIdLoc IssuePointOrderLoc IssueTargetOrder IssueTargetOrderById
    LeaderboardHasPlayerItem LoadBoolean MoveLightning MoveLightningEx ReloadGameCachesFromDisk
    RemoveSaveDirectory RenameSaveDirectory ReviveHero ReviveHeroLoc SaveAbilityHandle SaveAgentHandle
    SaveBooleanExprHandle SaveButtonHandle SaveDefeatConditionHandle SaveDestructableHandle SaveDialogHandle
    SaveEffectHandle SaveFogModifierHandle SaveFogStateHandle SaveForceHandle SaveFrameHandle SaveGameCache
    SaveGameExists SaveGroupHandle SaveHashtableHandle SaveImageHandle SaveItemHandle SaveItemPoolHandle
    SaveLeaderboardHandle SaveLightningHandle SaveLocationHandle SaveMultiboardHandle
    SaveMultiboardItemHandle SavePlayerHandle SaveQuestHandle SaveQuestItemHandle SaveRectHandle
    SaveRegionHandle SaveSoundHandle SaveStr SaveTextTagHandle SaveTimerDialogHandle SaveTimerHandle
    SaveTrackableHandle SaveTriggerActionHandle SaveTriggerConditionHandle SaveTriggerEventHandle
    SaveTriggerHandle SaveUbersplatHandle SaveUnitHandle SaveUnitPoolHandle SaveWidgetHandle
    SetDialogueSpeakerNameKey SetDialogueTextKey SetLightningColor SetSoundFacialAnimationGroupLabel
    SetSoundFacialAnimationLabel SetSoundFacialAnimationSetFilepath StoreString StoreUnit TriggerEvaluate
    UnitAddAbility UnitAddItem UnitAddItemToSlotById UnitAddType UnitCanSleep UnitCanSleepPerm
    UnitDamagePoint UnitDamageTarget UnitDropItemPoint UnitDropItemSlot UnitDropItemTarget UnitHasBuffsEx
    UnitHasItem UnitIgnoreAlarm UnitIgnoreAlarmToggled UnitIsSleeping UnitMakeAbilityPermanent
    UnitModifySkillPoints UnitRemoveAbility UnitRemoveType UnitStripHeroLevel UnitUseItem UnitUseItemPoint
    UnitUseItemTarget VersionCompatible VersionSupported WaygateIsActive`,
  boolexpr: `
    And LoadBooleanExprHandle Not Or`,
  button: `
    DialogAddButton DialogAddQuitButton GetClickedButton LoadButtonHandle`,
  camerasetup: `
    CreateCameraSetup`,
  commandbuttoneffect: `
    CreateCommandButtonEffect CreateLearnCommandButtonEffect CreateUpgradeCommandButtonEffect`,
  conditionfunc: `
    Condition`,
  damagetype: `
    BlzGetEventDamageType`,
  defeatcondition: `
    CreateDefeatCondition LoadDefeatConditionHandle`,
  destructable: `
    BlzCreateDeadDestructableWithSkin BlzCreateDeadDestructableZWithSkin BlzCreateDestructableWithSkin
    BlzCreateDestructableZWithSkin CreateDeadDestructable CreateDeadDestructableZ CreateDestructable
    CreateDestructableZ GetEnumDestructable GetFilterDestructable GetOrderTargetDestructable
    GetSpellTargetDestructable GetTriggerDestructable GetUnitRallyDestructable LoadDestructableHandle`,
  dialog: `
    DialogCreate GetClickedDialog LoadDialogHandle`,
  effect: `
    AddSpecialEffect AddSpecialEffectLoc AddSpecialEffectTarget AddSpellEffect AddSpellEffectById
    AddSpellEffectByIdLoc AddSpellEffectLoc AddSpellEffectTarget AddSpellEffectTargetById LoadEffectHandle`,
  event: `
    BlzTriggerRegisterFrameEvent BlzTriggerRegisterPlayerKeyEvent BlzTriggerRegisterPlayerSyncEvent
    LoadTriggerEventHandle TriggerRegisterCommandEvent TriggerRegisterDeathEvent
    TriggerRegisterDialogButtonEvent TriggerRegisterDialogEvent TriggerRegisterEnterRegion
    TriggerRegisterFilterUnitEvent TriggerRegisterGameEvent TriggerRegisterGameStateEvent
    TriggerRegisterLeaveRegion TriggerRegisterPlayerAllianceChange TriggerRegisterPlayerChatEvent
    TriggerRegisterPlayerEvent TriggerRegisterPlayerStateEvent TriggerRegisterPlayerUnitEvent
    TriggerRegisterTimerEvent TriggerRegisterTimerExpireEvent TriggerRegisterTrackableHitEvent
    TriggerRegisterTrackableTrackEvent TriggerRegisterUnitEvent TriggerRegisterUnitInRange
    TriggerRegisterUnitStateEvent TriggerRegisterUpgradeCommandEvent TriggerRegisterVariableEvent`,
  eventid: `
    GetTriggerEventId`,
  filterfunc: `
    Filter`,
  fogmodifier: `
    CreateFogModifierRadius CreateFogModifierRadiusLoc CreateFogModifierRect LoadFogModifierHandle`,
  fogstate: `
    LoadFogStateHandle`,
  force: `
    CreateForce LoadForceHandle`,
  frameeventtype: `
    BlzGetTriggerFrameEvent`,
  framehandle: `
    BlzCreateFrame BlzCreateFrameByType BlzCreateSimpleFrame BlzFrameGetChild BlzFrameGetParent
    BlzGetFrameByName BlzGetOriginFrame BlzGetTriggerFrame LoadFrameHandle`,
  gamecache: `
    InitGameCache`,
  gamedifficulty: `
    GetDefaultDifficulty GetGameDifficulty`,
  gamespeed: `
    GetGameSpeed`,
  gamestate: `
    GetEventGameState`,
  gametype: `
    GetGameTypeSelected`,
  group: `
    CreateGroup LoadGroupHandle`,
  hashtable: `
    InitHashtable LoadHashtableHandle`,
  image: `
    CreateImage LoadImageHandle`,
  integer: `
    AbilityId BlzBitAnd BlzBitOr BlzBitXor BlzConvertColor BlzFrameGetAlpha BlzFrameGetChildrenCount
    BlzFrameGetTextSizeLimit BlzGetAbilityActivatedPosX BlzGetAbilityActivatedPosY BlzGetAbilityId
    BlzGetAbilityIntegerField BlzGetAbilityIntegerLevelArrayField BlzGetAbilityIntegerLevelField
    BlzGetAbilityManaCost BlzGetAbilityPosX BlzGetAbilityPosY BlzGetItemIntegerField BlzGetItemSkin
    BlzGetLocalClientHeight BlzGetLocalClientWidth BlzGetPlayerTownHallCount
    BlzGetStackingItemTargetPreviousCharges BlzGetTriggerPlayerMetaKey BlzGetUnitAbilityManaCost
    BlzGetUnitBaseDamage BlzGetUnitDiceNumber BlzGetUnitDiceSides BlzGetUnitIntegerField BlzGetUnitMaxHP
    BlzGetUnitMaxMana BlzGetUnitOrderCount BlzGetUnitSkin BlzGetUnitWeaponIntegerField BlzGroupAddGroupFast
    BlzGroupGetSize BlzGroupRemoveGroupFast ChooseRandomCreep ChooseRandomItem ChooseRandomItemEx
    ChooseRandomNPBuilding DecUnitAbilityLevel GetAllyColorFilterState GetBJMaxPlayerSlots GetBJMaxPlayers
    GetBJPlayerNeutralExtra GetBJPlayerNeutralVictim GetDestructableTypeId GetFoodMade GetFoodUsed
    GetHandleId GetHeroAgi GetHeroInt GetHeroLevel GetHeroSkillPoints GetHeroStr GetHeroXP
    GetIntegerGameState GetIssuedOrderId GetItemCharges GetItemLevel GetItemTypeId GetItemUserData
    GetLearnedSkill GetLearnedSkillLevel GetLocalizedHotkey GetPlayerId GetPlayerNeutralAggressive
    GetPlayerNeutralPassive GetPlayerScore GetPlayerStartLocation GetPlayerState GetPlayerStructureCount
    GetPlayerTaxRate GetPlayerTeam GetPlayerTechCount GetPlayerTechMaxAllowed GetPlayerTypedUnitCount
    GetPlayerUnitCount GetPlayers GetRandomInt GetResearched GetResourceAmount GetSoundDuration
    GetSoundFileDuration GetSpellAbilityId GetStartLocPrioSlot GetStoredInteger GetTeams
    GetTerrainCliffLevel GetTerrainType GetTerrainVariance GetTournamentFinishNowRule GetTournamentScore
    GetTrainedUnitType GetTriggerEvalCount GetTriggerExecCount GetUnitAbilityLevel GetUnitCurrentOrder
    GetUnitFoodMade GetUnitFoodUsed GetUnitLevel GetUnitPointValue GetUnitPointValueByType GetUnitTypeId
    GetUnitUserData IncUnitAbilityLevel LeaderboardGetItemCount LeaderboardGetPlayerIndex LoadInteger
    MathRound MultiboardGetColumnCount MultiboardGetRowCount OrderId R2I S2I SetUnitAbilityLevel StringHash
    StringLength UnitCountBuffsEx UnitId UnitInventorySize`,
  item: `
    BlzCreateItemWithSkin BlzGetAbsorbingItem BlzGetStackingItemSource BlzGetStackingItemTarget CreateItem
    GetEnumItem GetFilterItem GetManipulatedItem GetOrderTargetItem GetSoldItem GetSpellTargetItem
    LoadItemHandle PlaceRandomItem UnitAddItemById UnitItemInSlot UnitRemoveItemFromSlot`,
  itempool: `
    CreateItemPool LoadItemPoolHandle`,
  itemtype: `
    GetItemType`,
  leaderboard: `
    CreateLeaderboard LoadLeaderboardHandle PlayerGetLeaderboard`,
  lightning: `
    AddLightning AddLightningEx LoadLightningHandle`,
  location: `
    BlzGetTriggerPlayerMousePosition CameraSetupGetDestPositionLoc GetCameraEyePositionLoc
    GetCameraTargetPositionLoc GetOrderPointLoc GetSpellTargetLoc GetStartLocationLoc GetUnitLoc
    GetUnitRallyPoint LoadLocationHandle Location`,
  mapcontrol: `
    GetPlayerController`,
  mapdensity: `
    GetCreatureDensity GetResourceDensity`,
  minimapicon: `
    CreateMinimapIcon CreateMinimapIconAtLoc CreateMinimapIconOnUnit`,
  mousebuttontype: `
    BlzGetTriggerPlayerMouseButton`,
  multiboard: `
    CreateMultiboard LoadMultiboardHandle`,
  multiboarditem: `
    LoadMultiboardItemHandle MultiboardGetItem`,
  nothing: `
    AddHeroXP AddIndicator AddItemToAllStock AddItemToStock AddPlayerTechResearched AddResourceAmount
    AddUnitAnimationProperties AddUnitToAllStock AddUnitToStock AdjustCameraField AttachSoundToUnit
    AutomationSetTestType AutomationTestEnd AutomationTestStart AutomationTestingFinished
    BlzCameraSetupApplyForceDurationSmooth BlzCameraSetupSetLabel BlzDecPlayerTechResearched BlzDestroyFrame
    BlzDisplayChatMessage BlzEnableCursor BlzEnableSelections BlzEnableTargetIndicator
    BlzEnableUIAutoPosition BlzEndRecording BlzEndUnitAbilityCooldown BlzFrameAddText BlzFrameCageMouse
    BlzFrameClearAllPoints BlzFrameClick BlzFrameSetAbsPoint BlzFrameSetAllPoints BlzFrameSetAlpha
    BlzFrameSetEnable BlzFrameSetFocus BlzFrameSetFont BlzFrameSetLevel BlzFrameSetMinMaxValue
    BlzFrameSetModel BlzFrameSetParent BlzFrameSetPoint BlzFrameSetScale BlzFrameSetSize
    BlzFrameSetSpriteAnimate BlzFrameSetStepSize BlzFrameSetText BlzFrameSetTextAlignment
    BlzFrameSetTextColor BlzFrameSetTextSizeLimit BlzFrameSetTexture BlzFrameSetTooltip BlzFrameSetValue
    BlzFrameSetVertexColor BlzFrameSetVisible BlzHideCinematicPanels BlzHideOriginFrames BlzPauseUnitEx
    BlzPlaySpecialEffect BlzPlaySpecialEffectWithTimeScale BlzResetSpecialEffectMatrix
    BlzSetAbilityActivatedExtendedTooltip BlzSetAbilityActivatedIcon BlzSetAbilityActivatedPosX
    BlzSetAbilityActivatedPosY BlzSetAbilityActivatedTooltip BlzSetAbilityExtendedTooltip BlzSetAbilityIcon
    BlzSetAbilityPosX BlzSetAbilityPosY BlzSetAbilityResearchExtendedTooltip BlzSetAbilityResearchTooltip
    BlzSetAbilityTooltip BlzSetEventDamage BlzSetHeroProperName BlzSetItemDescription
    BlzSetItemExtendedTooltip BlzSetItemIconPath BlzSetItemName BlzSetItemSkin BlzSetItemTooltip
    BlzSetMousePos BlzSetSpecialEffectAlpha BlzSetSpecialEffectColor BlzSetSpecialEffectColorByPlayer
    BlzSetSpecialEffectHeight BlzSetSpecialEffectMatrixScale BlzSetSpecialEffectOrientation
    BlzSetSpecialEffectPitch BlzSetSpecialEffectPosition BlzSetSpecialEffectPositionLoc
    BlzSetSpecialEffectRoll BlzSetSpecialEffectScale BlzSetSpecialEffectTime BlzSetSpecialEffectTimeScale
    BlzSetSpecialEffectX BlzSetSpecialEffectY BlzSetSpecialEffectYaw BlzSetSpecialEffectZ
    BlzSetUnitAbilityCooldown BlzSetUnitAbilityManaCost BlzSetUnitArmor BlzSetUnitAttackCooldown
    BlzSetUnitBaseDamage BlzSetUnitDiceNumber BlzSetUnitDiceSides BlzSetUnitFacingEx BlzSetUnitMaxHP
    BlzSetUnitMaxMana BlzSetUnitName BlzSetUnitSkin BlzShowSkyBox BlzShowTerrain BlzShowUnitTeamGlow
    BlzSpecialEffectAddSubAnimation BlzSpecialEffectClearSubAnimations BlzSpecialEffectRemoveSubAnimation
    BlzStartRecording BlzStartUnitAbilityCooldown BlzUnitCancelTimedLife BlzUnitClearOrders
    BlzUnitDisableAbility BlzUnitForceStopOrder BlzUnitHideAbility BlzUnitInterruptAttack
    CachePlayerHeroData CameraSetDepthOfFieldScale CameraSetFocalDistance CameraSetSmoothingFactor
    CameraSetSourceNoise CameraSetSourceNoiseEx CameraSetTargetNoise CameraSetTargetNoiseEx CameraSetupApply
    CameraSetupApplyForceDuration CameraSetupApplyForceDurationWithZ CameraSetupApplyWithZ
    CameraSetupSetDestPosition CameraSetupSetField ChangeLevel Cheat ClearMapMusic ClearSelection
    ClearTextMessages CommandAI CripplePlayer DefeatConditionSetDescription DefineStartLocation
    DefineStartLocationLoc DestroyBoolExpr DestroyCommandButtonEffect DestroyCondition
    DestroyDefeatCondition DestroyEffect DestroyFilter DestroyFogModifier DestroyForce DestroyGroup
    DestroyImage DestroyItemPool DestroyLeaderboard DestroyMinimapIcon DestroyMultiboard DestroyQuest
    DestroyTextTag DestroyTimer DestroyTimerDialog DestroyTrigger DestroyUbersplat DestroyUnitPool
    DestructableRestoreLife DialogClear DialogDestroy DialogDisplay DialogSetMessage DisableRestartMission
    DisableTrigger DisplayCineFilter DisplayLoadDialog DisplayTextToPlayer DisplayTimedTextFromPlayer
    DisplayTimedTextToPlayer DoNotSaveReplay EnableDragSelect EnableMinimapFilterButtons EnableOcclusion
    EnablePreSelect EnableSelect EnableTrigger EnableUserControl EnableUserUI EnableWeatherEffect
    EnableWorldFogBoundary EndCinematicScene EndGame EndThematicMusic EnumDestructablesInRect
    EnumItemsInRect ExecuteFunc FinishUbersplat FlashQuestDialogButton FlushChildHashtable FlushGameCache
    FlushParentHashtable FlushStoredBoolean FlushStoredInteger FlushStoredMission FlushStoredReal
    FlushStoredString FlushStoredUnit FogEnable FogMaskEnable FogModifierStart FogModifierStop ForForce
    ForGroup ForceAddPlayer ForceCampaignSelectScreen ForceCinematicSubtitles ForceClear ForceEnumAllies
    ForceEnumEnemies ForceEnumPlayers ForceEnumPlayersCounted ForcePlayerStartLocation
    ForceQuestDialogUpdate ForceRemovePlayer ForceUICancel ForceUIKey GroupClear GroupEnumUnitsInRange
    GroupEnumUnitsInRangeCounted GroupEnumUnitsInRangeOfLoc GroupEnumUnitsInRangeOfLocCounted
    GroupEnumUnitsInRect GroupEnumUnitsInRectCounted GroupEnumUnitsOfPlayer GroupEnumUnitsOfType
    GroupEnumUnitsOfTypeCounted GroupEnumUnitsSelected ItemPoolAddItemType ItemPoolRemoveItemType
    KillDestructable KillSoundWhenDone KillUnit LeaderboardAddItem LeaderboardClear LeaderboardDisplay
    LeaderboardRemoveItem LeaderboardRemovePlayerItem LeaderboardSetItemLabel LeaderboardSetItemLabelColor
    LeaderboardSetItemStyle LeaderboardSetItemValue LeaderboardSetItemValueColor LeaderboardSetLabel
    LeaderboardSetLabelColor LeaderboardSetSizeByItemCount LeaderboardSetStyle LeaderboardSetValueColor
    LeaderboardSortItemsByLabel LeaderboardSortItemsByPlayer LeaderboardSortItemsByValue LoadGame
    MoveLocation MoveRectTo MoveRectToLoc MultiboardClear MultiboardDisplay MultiboardMinimize
    MultiboardReleaseItem MultiboardSetColumnCount MultiboardSetItemIcon MultiboardSetItemStyle
    MultiboardSetItemValue MultiboardSetItemValueColor MultiboardSetItemWidth MultiboardSetItemsIcon
    MultiboardSetItemsStyle MultiboardSetItemsValue MultiboardSetItemsValueColor MultiboardSetItemsWidth
    MultiboardSetRowCount MultiboardSetTitleText MultiboardSetTitleTextColor MultiboardSuppressDisplay
    NewSoundEnvironment PanCameraTo PanCameraToTimed PanCameraToTimedWithZ PanCameraToWithZ PauseCompAI
    PauseGame PauseTimer PauseUnit PingMinimap PingMinimapEx PlayCinematic PlayModelCinematic PlayMusic
    PlayMusicEx PlayThematicMusic PlayThematicMusicEx PlayerSetLeaderboard Preload PreloadEnd PreloadEndEx
    PreloadGenClear PreloadGenEnd PreloadGenStart PreloadRefresh PreloadStart Preloader
    QuestItemSetCompleted QuestItemSetDescription QuestSetCompleted QuestSetDescription QuestSetDiscovered
    QuestSetEnabled QuestSetFailed QuestSetIconPath QuestSetRequired QuestSetTitle
    QueueDestructableAnimation QueueUnitAnimation RecycleGuardPosition RegionAddCell RegionAddCellAtLoc
    RegionAddRect RegionClearCell RegionClearCellAtLoc RegionClearRect RegisterStackedSound ReloadGame
    RemoveAllGuardPositions RemoveDestructable RemoveGuardPosition RemoveItem RemoveItemFromAllStock
    RemoveItemFromStock RemoveLocation RemovePlayer RemoveRect RemoveRegion RemoveSavedBoolean
    RemoveSavedHandle RemoveSavedInteger RemoveSavedReal RemoveSavedString RemoveUnit RemoveUnitFromAllStock
    RemoveUnitFromStock RemoveWeatherEffect ResetTerrainFog ResetToGameCamera ResetTrigger ResetUbersplat
    ResetUnitLookAt RestartGame ResumeMusic ResumeTimer SaveBoolean SaveGame SaveGameCheckpoint SaveInteger
    SaveReal SelectHeroSkill SelectUnit SetAllItemTypeSlots SetAllUnitTypeSlots SetAllyColorFilterState
    SetAltMinimapIcon SetBlight SetBlightLoc SetBlightPoint SetBlightRect SetCameraBounds SetCameraField
    SetCameraOrientController SetCameraPosition SetCameraQuickPosition SetCameraRotateMode
    SetCameraTargetController SetCampaignAvailable SetCampaignMenuRace SetCampaignMenuRaceEx
    SetCineFilterBlendMode SetCineFilterDuration SetCineFilterEndColor SetCineFilterEndUV
    SetCineFilterStartColor SetCineFilterStartUV SetCineFilterTexMapFlags SetCineFilterTexture
    SetCinematicAudio SetCinematicCamera SetCinematicScene SetCreatureDensity SetCreepCampFilterState
    SetCustomCampaignButtonVisible SetDayNightModels SetDefaultDifficulty SetDestructableAnimation
    SetDestructableAnimationSpeed SetDestructableInvulnerable SetDestructableLife SetDestructableMaxLife
    SetDestructableOccluderHeight SetDoodadAnimation SetDoodadAnimationRect SetEdCinematicAvailable
    SetEnemyStartLocPrio SetEnemyStartLocPrioCount SetFloatGameState SetFogStateRadius SetFogStateRadiusLoc
    SetFogStateRect SetGameDifficulty SetGamePlacement SetGameSpeed SetGameTypeSupported SetHeroAgi
    SetHeroInt SetHeroLevel SetHeroStr SetHeroXP SetImageAboveWater SetImageColor SetImageConstantHeight
    SetImagePosition SetImageRender SetImageRenderAlways SetImageType SetIntegerGameState SetIntroShotModel
    SetIntroShotText SetItemCharges SetItemDropID SetItemDropOnDeath SetItemDroppable SetItemInvulnerable
    SetItemPawnable SetItemPlayer SetItemPosition SetItemTypeSlots SetItemUserData SetItemVisible
    SetMapDescription SetMapFlag SetMapMusic SetMapName SetMaxCheckpointSaves SetMinimapIconOrphanDestroy
    SetMinimapIconVisible SetMissionAvailable SetMusicPlayPosition SetMusicVolume SetOpCinematicAvailable
    SetPlayerAbilityAvailable SetPlayerAlliance SetPlayerColor SetPlayerController SetPlayerHandicap
    SetPlayerHandicapDamage SetPlayerHandicapReviveTime SetPlayerHandicapXP SetPlayerName
    SetPlayerOnScoreScreen SetPlayerRacePreference SetPlayerRaceSelectable SetPlayerStartLocation
    SetPlayerState SetPlayerTaxRate SetPlayerTeam SetPlayerTechMaxAllowed SetPlayerTechResearched
    SetPlayerUnitsOwner SetPlayers SetPortraitLight SetRandomSeed SetRect SetRectFromLoc
    SetReservedLocalHeroButtons SetResourceAmount SetResourceDensity SetSkyModel SetSoundChannel
    SetSoundConeAngles SetSoundConeOrientation SetSoundDistanceCutoff SetSoundDistances SetSoundDuration
    SetSoundParamsFromLabel SetSoundPitch SetSoundPlayPosition SetSoundPosition SetSoundVelocity
    SetSoundVolume SetStartLocPrio SetStartLocPrioCount SetTeams SetTerrainFog SetTerrainFogEx
    SetTerrainPathable SetTerrainType SetTextTagAge SetTextTagColor SetTextTagFadepoint SetTextTagLifespan
    SetTextTagPermanent SetTextTagPos SetTextTagPosUnit SetTextTagSuspended SetTextTagText
    SetTextTagVelocity SetTextTagVisibility SetThematicMusicPlayPosition SetThematicMusicVolume
    SetTimeOfDayScale SetTutorialCleared SetUbersplatRender SetUbersplatRenderAlways SetUnitAcquireRange
    SetUnitAnimation SetUnitAnimationByIndex SetUnitAnimationWithRarity SetUnitBlendTime SetUnitColor
    SetUnitCreepGuard SetUnitExploded SetUnitFacing SetUnitFacingTimed SetUnitFlyHeight SetUnitFog
    SetUnitInvulnerable SetUnitLookAt SetUnitMoveSpeed SetUnitOwner SetUnitPathing SetUnitPosition
    SetUnitPositionLoc SetUnitPropWindow SetUnitRescuable SetUnitRescueRange SetUnitScale SetUnitState
    SetUnitTimeScale SetUnitTurnSpeed SetUnitTypeSlots SetUnitUseFood SetUnitUserData SetUnitVertexColor
    SetUnitX SetUnitY SetWaterBaseColor SetWaterDeforms SetWidgetLife ShowDestructable ShowImage
    ShowInterface ShowUbersplat ShowUnit StartCampaignAI StartMeleeAI StartSound StartSoundEx StopCamera
    StopMusic StopSound StoreBoolean StoreInteger StoreReal SuspendHeroXP SuspendTimeOfDay SyncSelections
    SyncStoredBoolean SyncStoredInteger SyncStoredReal SyncStoredString SyncStoredUnit TerrainDeformStop
    TerrainDeformStopAll TimerDialogDisplay TimerDialogSetRealTimeRemaining TimerDialogSetSpeed
    TimerDialogSetTimeColor TimerDialogSetTitle TimerDialogSetTitleColor TimerStart TriggerClearActions
    TriggerClearConditions TriggerExecute TriggerExecuteWait TriggerRemoveAction TriggerRemoveCondition
    TriggerSleepAction TriggerSyncReady TriggerSyncStart TriggerWaitForSound TriggerWaitOnSleeps
    UnitAddIndicator UnitAddSleep UnitAddSleepPerm UnitApplyTimedLife UnitPauseTimedLife UnitPoolAddUnitType
    UnitPoolRemoveUnitType UnitRemoveBuffs UnitRemoveBuffsEx UnitRemoveItem UnitResetCooldown
    UnitSetConstructionProgress UnitSetUpgradeProgress UnitSetUsesAltIcon UnitShareVision UnitSuspendDecay
    UnitWakeUp UnregisterStackedSound VolumeGroupReset VolumeGroupSetVolume WaygateActivate
    WaygateSetDestination`,
  oskeytype: `
    BlzGetTriggerPlayerKey`,
  placement: `
    GetGamePlacement`,
  player: `
    GetChangingUnitPrevOwner GetEnumPlayer GetEventDetectingPlayer GetFilterPlayer GetItemPlayer
    GetLocalPlayer GetOwningPlayer GetTournamentFinishNowPlayer GetTriggerPlayer GetWinningPlayer
    LoadPlayerHandle Player`,
  playercolor: `
    GetPlayerColor`,
  playerslotstate: `
    GetPlayerSlotState`,
  playerstate: `
    GetEventPlayerState`,
  quest: `
    CreateQuest LoadQuestHandle`,
  questitem: `
    LoadQuestItemHandle QuestCreateItem`,
  race: `
    GetPlayerRace GetUnitRace`,
  real: `
    Acos Asin Atan Atan2 BlzFrameGetHeight BlzFrameGetValue BlzFrameGetWidth BlzGetAbilityCooldown
    BlzGetAbilityRealField BlzGetAbilityRealLevelArrayField BlzGetAbilityRealLevelField BlzGetItemRealField
    BlzGetLocalSpecialEffectX BlzGetLocalSpecialEffectY BlzGetLocalSpecialEffectZ BlzGetLocalUnitZ
    BlzGetSpecialEffectScale BlzGetTriggerFrameValue BlzGetTriggerPlayerMouseX BlzGetTriggerPlayerMouseY
    BlzGetUnitAbilityCooldown BlzGetUnitAbilityCooldownRemaining BlzGetUnitArmor BlzGetUnitAttackCooldown
    BlzGetUnitCollisionSize BlzGetUnitRealField BlzGetUnitWeaponRealField BlzGetUnitZ
    CameraSetupGetDestPositionX CameraSetupGetDestPositionY CameraSetupGetField Cos Deg2Rad
    GetCameraBoundMaxX GetCameraBoundMaxY GetCameraBoundMinX GetCameraBoundMinY GetCameraEyePositionX
    GetCameraEyePositionY GetCameraEyePositionZ GetCameraField GetCameraMargin GetCameraTargetPositionX
    GetCameraTargetPositionY GetCameraTargetPositionZ GetDestructableLife GetDestructableMaxLife
    GetDestructableOccluderHeight GetDestructableX GetDestructableY GetEventDamage GetFloatGameState
    GetItemX GetItemY GetLightningColorA GetLightningColorB GetLightningColorG GetLightningColorR
    GetLocationX GetLocationY GetLocationZ GetOrderPointX GetOrderPointY GetPlayerHandicap
    GetPlayerHandicapDamage GetPlayerHandicapReviveTime GetPlayerHandicapXP GetRandomReal GetRectCenterX
    GetRectCenterY GetRectMaxX GetRectMaxY GetRectMinX GetRectMinY GetSpellTargetX GetSpellTargetY
    GetStartLocationX GetStartLocationY GetStoredReal GetTimeOfDayScale GetTournamentFinishSoonTimeRemaining
    GetUnitAcquireRange GetUnitDefaultAcquireRange GetUnitDefaultFlyHeight GetUnitDefaultMoveSpeed
    GetUnitDefaultPropWindow GetUnitDefaultTurnSpeed GetUnitFacing GetUnitFlyHeight GetUnitMoveSpeed
    GetUnitPropWindow GetUnitState GetUnitTurnSpeed GetUnitX GetUnitY GetWidgetLife GetWidgetX GetWidgetY
    I2R LoadReal Pow Rad2Deg S2R Sin SquareRoot Tan TimerGetElapsed TimerGetRemaining TimerGetTimeout
    WaygateGetDestinationX WaygateGetDestinationY`,
  rect: `
    GetWorldBounds LoadRectHandle Rect RectFromLoc`,
  region: `
    CreateRegion GetTriggeringRegion LoadRegionHandle`,
  sound: `
    CreateMIDISound CreateSound CreateSoundFilenameWithLabel CreateSoundFromLabel LoadSoundHandle`,
  startlocprio: `
    GetStartLocPrio`,
  string: `
    AbilityId2String BlzCameraSetupGetLabel BlzFrameGetName BlzFrameGetText
    BlzGetAbilityActivatedExtendedTooltip BlzGetAbilityActivatedIcon BlzGetAbilityActivatedTooltip
    BlzGetAbilityExtendedTooltip BlzGetAbilityIcon BlzGetAbilityResearchExtendedTooltip
    BlzGetAbilityResearchTooltip BlzGetAbilityStringField BlzGetAbilityStringLevelArrayField
    BlzGetAbilityStringLevelField BlzGetAbilityTooltip BlzGetAnimName BlzGetItemDescription
    BlzGetItemExtendedTooltip BlzGetItemIconPath BlzGetItemStringField BlzGetItemTooltip BlzGetLocale
    BlzGetTriggerFrameText BlzGetTriggerSyncData BlzGetTriggerSyncPrefix BlzGetUnitStringField
    BlzGetUnitWeaponStringField GetAbilityEffect GetAbilityEffectById GetAbilitySound GetAbilitySoundById
    GetDestructableName GetDialogueSpeakerNameKey GetDialogueTextKey GetEventPlayerChatString
    GetEventPlayerChatStringMatched GetHeroProperName GetItemName GetLocalizedString GetObjectName
    GetPlayerName GetSaveBasicFilename GetStoredString GetUnitName I2S LeaderboardGetLabelText LoadStr
    MultiboardGetTitleText OrderId2String ParseTags R2S R2SW SkinManagerGetLocalPath StringCase SubString
    UnitId2String`,
  terraindeformation: `
    TerrainDeformCrater TerrainDeformRandom TerrainDeformRipple TerrainDeformWave`,
  texttag: `
    CreateTextTag LoadTextTagHandle`,
  timer: `
    CreateTimer GetExpiredTimer LoadTimerHandle`,
  timerdialog: `
    CreateTimerDialog LoadTimerDialogHandle`,
  trackable: `
    CreateTrackable GetTriggeringTrackable LoadTrackableHandle`,
  trigger: `
    CreateTrigger GetTriggeringTrigger LoadTriggerHandle`,
  triggeraction: `
    LoadTriggerActionHandle TriggerAddAction`,
  triggercondition: `
    LoadTriggerConditionHandle TriggerAddCondition`,
  ubersplat: `
    CreateUbersplat LoadUbersplatHandle`,
  unit: `
    BlzCreateUnitWithSkin BlzGetEventDamageTarget BlzGetMouseFocusUnit BlzGroupUnitAt CreateBlightedGoldmine
    CreateCorpse CreateUnit CreateUnitAtLoc CreateUnitAtLocByName CreateUnitByName FirstOfGroup GetAttacker
    GetBuyingUnit GetCancelledStructure GetChangingUnit GetConstructedStructure GetConstructingStructure
    GetDecayingUnit GetDetectedUnit GetDyingUnit GetEnteringUnit GetEnumUnit GetEventDamageSource
    GetEventTargetUnit GetFilterUnit GetKillingUnit GetLearningUnit GetLeavingUnit GetLevelingUnit
    GetLoadedUnit GetManipulatingUnit GetOrderTargetUnit GetOrderedUnit GetRescuer GetResearchingUnit
    GetRevivableUnit GetRevivingUnit GetSellingUnit GetSoldUnit GetSpellAbilityUnit GetSpellTargetUnit
    GetSummonedUnit GetSummoningUnit GetTrainedUnit GetTransportUnit GetTriggerUnit GetUnitRallyUnit
    LoadUnitHandle PlaceRandomUnit RestoreUnit`,
  unitpool: `
    CreateUnitPool LoadUnitPoolHandle`,
  unitstate: `
    GetEventUnitState`,
  version: `
    VersionGet`,
  weapontype: `
    BlzGetEventWeaponType`,
  weathereffect: `
    AddWeatherEffect`,
  widget: `
    GetOrderTarget GetTriggerWidget LoadWidgetHandle`,
};
