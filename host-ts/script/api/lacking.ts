// The game's natives that Warflow lacks, under the type that each returns. A call to one passes the type check with
// any arguments, is reported once, and gives that type's zero.

export const LACKING_NATIVES: Record<string, string> = {
  boolean: `
    BlzAddAbilityBooleanLevelArrayField BlzAddAbilityIntegerLevelArrayField BlzAddAbilityRealLevelArrayField
    BlzAddAbilityStringLevelArrayField BlzChangeMinimapTerrainTex BlzGetAbilityBooleanLevelArrayField
    BlzGetManipulatedItemWasAbsorbed BlzRemoveAbilityBooleanLevelArrayField
    BlzRemoveAbilityIntegerLevelArrayField BlzRemoveAbilityRealLevelArrayField
    BlzRemoveAbilityStringLevelArrayField BlzSetAbilityBooleanLevelArrayField
    BlzSetAbilityIntegerLevelArrayField BlzSetAbilityRealLevelArrayField BlzSetAbilityStringLevelArrayField
    CopySaveGame GetSoundIsLoading RemoveSaveDirectory RenameSaveDirectory
    SaveGameExists SetSoundFacialAnimationGroupLabel SetSoundFacialAnimationLabel
    SetSoundFacialAnimationSetFilepath`,
  integer: `
    BlzGetAbilityIntegerLevelArrayField BlzGetStackingItemTargetPreviousCharges GetStartLocPrioSlot`,
  item: `
    BlzGetAbsorbingItem BlzGetStackingItemSource BlzGetStackingItemTarget`,
  nothing: `
    AutomationSetTestType AutomationTestEnd AutomationTestStart AutomationTestingFinished BlzEndRecording
    BlzFrameCageMouse BlzSetMousePos BlzShowTerrain BlzStartRecording BlzUnitInterruptAttack CommandAI
    LoadGame PlayCinematic PlayModelCinematic
    ReloadGame SaveGame SaveGameCheckpoint SetAltMinimapIcon SetCinematicCamera
    SetIntroShotModel SetIntroShotText SetMaxCheckpointSaves
    SetReservedLocalHeroButtons StartCampaignAI UnitSetUsesAltIcon`,
  real: `
    BlzGetAbilityRealLevelArrayField`,
  startlocprio: `
    GetStartLocPrio`,
  string: `
    BlzGetAbilityStringLevelArrayField GetSaveBasicFilename SkinManagerGetLocalPath`,
};
