// Terrain, weather, the time of day, fog and effects.
import { each, type Rows, when } from "../rows.ts";

const TERRAIN: Rows = {
  ...each(["CliffLevel", "Type", "Variance"], (name) => ({
    [`integer GetTerrain${name}BJ(location)`]: `GetTerrain${name}(location.xy)`,
  })),
  "SetTerrainTypeBJ(location, id, integer variation, integer size, integer shape)":
    "SetTerrainType(location.xy, id, variation, size, shape)",
  "boolean IsTerrainPathableBJ(location, pathingtype)": "IsTerrainPathable(location.xy, pathingtype)",
  "SetTerrainPathableBJ(location, pathingtype, flag)": "SetTerrainPathable(location.xy, pathingtype, flag)",
  "SetWaterBaseColorBJ(rgba)": "SetWaterBaseColor(rgba)",
  "boolean IsPointBlightedBJ(location)": "IsPointBlighted(location.xy)",
  "SetBlightRectBJ(flag, player, rect)": "SetBlightRect(player, rect, flag)",
  "SetBlightRadiusLocBJ(flag, player, location, radius)": "SetBlightLoc(player, location, radius, flag)",
  "SetDoodadAnimationBJ(text, id, radius, location)":
    "SetDoodadAnimation(location.xy, radius, id, false, text, false)",
  "SetDoodadAnimationRectBJ(text, id, rect)": "SetDoodadAnimationRect(rect, id, text, false)",
  "terraindeformation TerrainDeformationCraterBJ(duration, boolean permanent, location, radius, real depth)":
    "bj_lastCreatedTerrainDeformation = TerrainDeformCrater(location.xy, radius, depth, wf_Milliseconds(duration), permanent)",
  "terraindeformation TerrainDeformationRandomBJ(duration, location, radius, real least, real most, real interval)":
    "bj_lastCreatedTerrainDeformation = TerrainDeformRandom(location.xy, radius, least, most, wf_Milliseconds(duration), wf_Milliseconds(interval))",
  "TerrainDeformationStopBJ(terraindeformation, duration)":
    "TerrainDeformStop(terraindeformation, wf_Milliseconds(duration))",
  "terraindeformation GetLastCreatedTerrainDeformation()": "bj_lastCreatedTerrainDeformation",
};

const SKY: Rows = {
  "real GetTimeOfDay()": "GetFloatGameState(GAME_STATE_TIME_OF_DAY)",
  "SetTimeOfDay(real hour)": "SetFloatGameState(GAME_STATE_TIME_OF_DAY, hour)",
  "SetTimeOfDayScalePercentBJ(percent)": "SetTimeOfDayScale(percent / 100)",
  "real GetTimeOfDayScalePercentBJ()": "GetTimeOfDayScale() * 100",
  "UseTimeOfDayBJ(flag)": "SuspendTimeOfDay(not flag)",
  "weathereffect AddWeatherEffectSaveLast(rect, id)":
    "bj_lastCreatedWeatherEffect = AddWeatherEffect(rect, id)",
  "weathereffect GetLastCreatedWeatherEffect()": "bj_lastCreatedWeatherEffect",
  "RemoveWeatherEffectBJ(weathereffect)": "RemoveWeatherEffect",
  "SetTerrainFogExBJ(integer style, real near, real far, real density, red, green, blue)":
    "SetTerrainFogEx(style, near, far, density, red / 100, green / 100, blue / 100)",
  "ResetTerrainFogBJ()": "ResetTerrainFog",
};

const FOG: Rows = {
  ...each(["FogEnable", "FogMaskEnable"], (name) => ({
    [`${name}On()`]: `${name}(true)`,
    [`${name}Off()`]: `${name}(false)`,
  })),
  "fogmodifier CreateFogModifierRectSimple(player, fogstate, rect, flag)":
    "bj_lastCreatedFogModifier = CreateFogModifierRect(player, fogstate, rect, true, flag)",
  "fogmodifier CreateFogModifierRadiusLocSimple(player, fogstate, location, radius, flag)":
    "bj_lastCreatedFogModifier = CreateFogModifierRadiusLoc(player, fogstate, location, radius, true, flag)",
  "fogmodifier wf_StartedIf(flag, fogmodifier)": when({
    flag: ["FogModifierStart(fogmodifier)", "fogmodifier"],
    otherwise: "fogmodifier",
  }),
  "fogmodifier CreateFogModifierRectBJ(flag, player, fogstate, rect)":
    "wf_StartedIf(flag, CreateFogModifierRectSimple(player, fogstate, rect, false))",
  "fogmodifier CreateFogModifierRadiusLocBJ(flag, player, fogstate, location, radius)":
    "wf_StartedIf(flag, CreateFogModifierRadiusLocSimple(player, fogstate, location, radius, false))",
  "fogmodifier GetLastCreatedFogModifier()": "bj_lastCreatedFogModifier",
};

const BOLT_ENDS = "from.xy, GetLocationZ(from), to.xy, GetLocationZ(to)";

const EFFECTS: Rows = {
  "effect AddSpecialEffectLocBJ(location, path)":
    "bj_lastCreatedEffect = AddSpecialEffectLoc(path, location)",
  "effect AddSpecialEffectTargetUnitBJ(string attachment, widget, path)":
    "bj_lastCreatedEffect = AddSpecialEffectTarget(path, widget, attachment)",
  "DestroyEffectBJ(effect)": "DestroyEffect",
  "effect GetLastCreatedEffectBJ()": "bj_lastCreatedEffect",
  "lightning AddLightningLoc(string kind, location from, location to)": `bj_lastCreatedLightning = AddLightningEx(kind, true, ${BOLT_ENDS})`,
  "boolean MoveLightningLoc(lightning, location from, location to)": `MoveLightningEx(lightning, true, ${BOLT_ENDS})`,
  "boolean DestroyLightningBJ(lightning)": "DestroyLightning",
  ...each([..."RGBA"], (channel) => ({
    [`real GetLightningColor${channel}BJ(lightning)`]: `GetLightningColor${channel}`,
  })),
  "boolean SetLightningColorBJ(lightning, red, green, blue, real alpha)": "SetLightningColor",
  "lightning GetLastCreatedLightningBJ()": "bj_lastCreatedLightning",
  "image CreateImageBJ(path, real size, location, z, integer layer)":
    "bj_lastCreatedImage = CreateImage(path, size, size, size, location.xy, z, 0, 0, 0, layer)",
  "ShowImageBJ(flag, image)": "ShowImage(image, flag)",
  "SetImagePositionBJ(image, location, z)": "SetImagePosition(image, location.xy, z)",
  "SetImageColorBJ(image, rgba)": "SetImageColor(image, rgba)",
  "image GetLastCreatedImage()": "bj_lastCreatedImage",
  "ubersplat CreateUbersplatBJ(location, string kind, rgba, boolean paused, boolean instant)":
    "bj_lastCreatedUbersplat = CreateUbersplat(location.xy, kind, rgba, paused, instant)",
  "ShowUbersplatBJ(flag, ubersplat)": "ShowUbersplat(ubersplat, flag)",
  "ubersplat GetLastCreatedUbersplat()": "bj_lastCreatedUbersplat",
};

export const ENVIRONMENT: Rows = { ...TERRAIN, ...SKY, ...FOG, ...EFFECTS };
