// Sounds and music. Volumes are percentages, and times are in seconds.
import { each, forPlayer, type Rows, when } from "../rows.ts";

const VOLUME = "PercentToInt(percent, 127)";
const VOLUME_GROUPS = [
  "UNITMOVEMENT",
  "UNITSOUNDS",
  "COMBAT",
  "SPELLS",
  "UI",
  "MUSIC",
  "AMBIENTSOUNDS",
  "FIRE",
];

export const SOUNDS: Rows = {
  "PlaySoundBJ(sound)": ["bj_lastPlayedSound = sound", "StartSound"],
  "wf_PlayOnce(sound)": ["StartSound", "KillSoundWhenDone"],
  "PlaySound(path)": 'wf_PlayOnce(CreateSound(path, false, false, true, 12700, 12700, ""))',
  "sound wf_InterfaceSound(string label)": "CreateSoundFromLabel(label, false, false, false, 10000, 10000)",
  "sound GetLastPlayedSound()": "bj_lastPlayedSound",
  "StopSoundBJ(sound, boolean fades)": "StopSound(sound, false, fades)",
  "KillSoundWhenDoneBJ(sound)": "KillSoundWhenDone",
  "SetSoundVolumeBJ(sound, percent)": `SetSoundVolume(sound, ${VOLUME})`,
  "SetSoundOffsetBJ(offset, sound)": "SetSoundPlayPosition(sound, wf_Milliseconds(offset))",
  "SetSoundDistanceCutoffBJ(sound, radius)": "SetSoundDistanceCutoff",
  "SetSoundPitchBJ(sound, real pitch)": "SetSoundPitch",
  "SetSoundPositionLocBJ(sound, location, z)": "SetSoundPosition(sound, location.xy, z)",
  "AttachSoundToUnitBJ(sound, unit)": "AttachSoundToUnit",
  "SetSoundConeAnglesBJ(sound, real inner, real outer, percent)": `SetSoundConeAngles(sound, inner, outer, ${VOLUME})`,
  "wf_PlayAtVolume(sound, percent)": ["SetSoundVolumeBJ", "PlaySoundBJ(sound)"],
  "PlaySoundAtPointBJ(sound, percent, location, z)": [
    "SetSoundPosition(sound, location.xy, z)",
    "wf_PlayAtVolume(sound, percent)",
  ],
  "PlaySoundOnUnitBJ(sound, percent, unit)": [
    "AttachSoundToUnit(sound, unit)",
    "wf_PlayAtVolume(sound, percent)",
  ],
  "PlaySoundFromOffsetBJ(sound, percent, offset)": [
    "wf_PlayAtVolume(sound, percent)",
    "SetSoundOffsetBJ(offset, sound)",
  ],
  "real GetSoundDurationBJ(sound)": when({
    "sound == null": "bj_NOTHING_SOUND_DURATION",
    otherwise: "GetSoundDuration(sound) / 1000.0",
  }),
  "real GetSoundFileDurationBJ(path)": "GetSoundFileDuration(path) / 1000.0",
  "boolean GetSoundIsPlayingBJ(sound)": "GetSoundIsPlaying",
  "WaitForSoundBJ(sound, offset)": "TriggerWaitForSound",
  "SetStackedSoundBJ(flag, sound, rect)": when({
    flag: [
      "SetSoundPosition(sound, GetRectCenterX(rect), GetRectCenterY(rect), 0)",
      "RegisterStackedSound(sound, true, GetRectWidthBJ(rect), GetRectHeightBJ(rect))",
    ],
    otherwise: "UnregisterStackedSound(sound, true, GetRectWidthBJ(rect), GetRectHeightBJ(rect))",
  }),
  "integer GetFadeFromSeconds(duration)": "R2I(GetFadeFromSecondsAsReal(duration))",
  "real GetFadeFromSecondsAsReal(duration)": when({
    "duration != 0": "128 / duration",
    otherwise: "10000.0",
  }),

  "PlayMusicBJ(path)": ["bj_lastPlayedMusic = path", "PlayMusic"],
  "PlayMusicExBJ(path, offset, real fade)": [
    "bj_lastPlayedMusic = path",
    "PlayMusicEx(path, wf_Milliseconds(offset), wf_Milliseconds(fade))",
  ],
  "string GetLastPlayedMusic()": "bj_lastPlayedMusic",
  "PlayThematicMusicBJ(path)": "PlayThematicMusic",
  "PlayThematicMusicExBJ(path, offset)": "PlayThematicMusicEx(path, wf_Milliseconds(offset))",
  ...each(["Music", "ThematicMusic"], (kind) => ({
    [`Set${kind}OffsetBJ(offset)`]: `Set${kind}PlayPosition(wf_Milliseconds(offset))`,
    [`Set${kind}VolumeBJ(percent)`]: `Set${kind}Volume(${VOLUME})`,
  })),
  ...each(["EndThematicMusic", "ResumeMusic", "ClearMapMusic", "VolumeGroupReset"], (name) => ({
    [`${name}BJ()`]: name,
  })),
  "StopMusicBJ(boolean fades)": "StopMusic",
  "SetMapMusicIndexedBJ(path, index)": "SetMapMusic(path, false, index)",
  "SetMapMusicRandomBJ(path)": "SetMapMusic(path, true, 0)",

  "VolumeGroupSetVolumeBJ(volumegroup, percent)": "VolumeGroupSetVolume(volumegroup, percent / 100)",
  "VolumeGroupResetImmediateBJ()": "VolumeGroupReset",
  ...each(["CineMode", "Speech"], (mix) => ({
    [`Set${mix}VolumeGroupsBJ()`]: `Set${mix}VolumeGroupsImmediateBJ`,
    [`Set${mix}VolumeGroupsImmediateBJ()`]: VOLUME_GROUPS.map(
      (group) => `VolumeGroupSetVolume(SOUND_VOLUMEGROUP_${group}, bj_${mix.toUpperCase()}_VOLUME_${group})`,
    ),
  })),
  ...forPlayer({
    "StartSoundForPlayerBJ(player, sound)": "StartSound(sound)",
    "VolumeGroupSetVolumeForPlayerBJ(player, volumegroup, real scale)":
      "VolumeGroupSetVolume(volumegroup, scale)",
  }),
  "EnableDawnDusk(flag)": "bj_useDawnDuskSounds = flag",
  "boolean IsDawnDuskEnabled()": "bj_useDawnDuskSounds",
};
