// A script's own sounds. What it can read back follows from its calls and the match's clock.
import type { Area } from "../../../game/game-view.ts";
import { FULL_VOLUME } from "../../../io/sound/sound-tables.ts";
import type { VolumeGroup } from "../../../ui/sound/roles.ts";
import { type ScriptSound, scriptSounds } from "../../../ui/sound/script-sounds.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, type Kind, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject, sleeping } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { DURATION, share } from "./shown.ts";
import { measureSounds, secondsOfFile } from "./sound-lengths.ts";

const FADE_SECONDS = 1;
const SWEEP_TICKS = 8;
const MOST_STACKS = 256;
const NO_CONES = "a sound is heard alike from every side";

/** By the game's number for a channel. Sounds on the others are in no group. */
const CHANNEL_GROUPS: Partial<Record<number, VolumeGroup>> = {
  1: "units",
  2: "units",
  3: "movement",
  4: "units",
  5: "combat",
  6: "interface",
  7: "music",
  8: "interface",
  9: "movement",
  10: "ambience",
  11: "spells",
  14: "fire",
};

/** From 0 to 127 in a script, and from 0 to 1 here. */
export const VOLUME: Kind<number> = {
  ...INTEGER,
  read: (_, value) => share((value as number) / FULL_VOLUME),
};

interface SoundFields extends ScriptSound {
  readonly is3d: boolean;
  /** It is the land's ambience while it plays. */
  readonly isAmbience?: boolean;
  /** Its copies that play over an area. */
  stacks?: ScriptSound[];
  speakerKey?: string;
  textKey?: string;
}

type Sound = Held<SoundFields>;

const SOUND = defineHandle<SoundFields>("sound");
const doomed = defineScriptState("doomedSounds", () => new Set<Sound>());
/** Looped, 3D, stopping out of range, and the rates of its fades. */
const MANNER = [BOOLEAN, BOOLEAN, BOOLEAN, INTEGER, INTEGER] as const;

function create(
  script: Script,
  source: Pick<ScriptSound, "path" | "label">,
  isLooped: boolean,
  is3d: boolean,
): Sound {
  const durationSeconds = secondsOfFile(script, source.path ?? "");
  return SOUND.create(script, { ...source, isLooped, is3d, durationSeconds });
}

function isPlaying({ game }: Script, sound: Sound): boolean {
  const sounds = scriptSounds(game);
  return sound.isAmbience ? sound.startTick !== undefined : sounds.isPlaying(sound);
}

function start({ game }: Script, sound: Sound): void {
  if (!sound.isAmbience) scriptSounds(game).start(sound);
  else {
    scriptSounds(game).wishes.ambience = sound.label;
    sound.startTick = game.tick;
  }
}

function stop(script: Script, sound: Sound, destroys: boolean, fades: boolean): void {
  const sounds = scriptSounds(script.game);
  if (sound.isAmbience && isPlaying(script, sound) && sounds.wishes.ambience === sound.label)
    sounds.wishes.ambience = "";
  sounds.stop(sound, fades ? FADE_SECONDS : 0);
  sound.offsetSeconds = 0;
  if (destroys) destroyHandle(script, sound);
}

/** It goes on from there, if it is playing. */
function seek(script: Script, sound: Sound, seconds: number): void {
  const isStarted = sound.startTick === script.game.tick || isPlaying(script, sound);
  if (isStarted) stop(script, sound, false, false);
  sound.offsetSeconds = seconds;
  if (isStarted) start(script, sound);
}

function areaAround({ place = { x: 0, y: 0 } }: Sound, width: number, height: number): Area {
  const [halfWidth, halfHeight] = [Math.abs(width) / 2, Math.abs(height) / 2];
  return {
    minX: place.x - halfWidth,
    minY: place.y - halfHeight,
    maxX: place.x + halfWidth,
    maxY: place.y + halfHeight,
  };
}

function stack({ game }: Script, sound: Sound, _byPosition: boolean, width: number, height: number): void {
  const { stacks = [], ...settings } = sound;
  if (stacks.length >= MOST_STACKS) return;
  const copy = { ...settings, area: areaAround(sound, width, height), isLooped: true, startTick: undefined };
  sound.stacks = [...stacks, copy];
  scriptSounds(game).start(copy);
}

function unstack({ game }: Script, sound: Sound, _byPosition: boolean, width: number, height: number): void {
  const { minX, minY } = areaAround(sound, width, height);
  const copy = sound.stacks?.find(({ area }) => area?.minX === minX && area.minY === minY);
  if (copy) scriptSounds(game).stop(copy, FADE_SECONDS);
  sound.stacks = sound.stacks?.filter((other) => other !== copy);
}

function setKey(sound: Sound, key: Pick<SoundFields, "speakerKey" | "textKey">): boolean {
  Object.assign(sound, key);
  return true;
}

export const sounds: Subject = {
  title: "Sounds",
  natives: {
    CreateSound: native([STRING, ...MANNER, STRING], SOUND, (script, path, isLooped, is3d) =>
      create(script, { path }, isLooped, is3d),
    ),
    CreateSoundFromLabel: native([STRING, ...MANNER], SOUND, (script, label, isLooped, is3d) =>
      create(script, { label }, isLooped, is3d),
    ),
    CreateSoundFilenameWithLabel: native(
      [STRING, ...MANNER, STRING],
      SOUND,
      (script, path, isLooped, is3d, _stops, _fadeIn, _fadeOut, label) =>
        create(script, { path, label }, isLooped, is3d),
    ),
    CreateMIDISound: native([STRING, INTEGER, INTEGER], SOUND, (script, label) =>
      SOUND.create(script, { label, is3d: false, isAmbience: true }),
    ),
    SetSoundParamsFromLabel: native([SOUND, STRING], NOTHING, (_, sound, label) =>
      Object.assign(sound, { label }),
    ),
    SetSoundVolume: native([SOUND, VOLUME], NOTHING, (_, sound, volume) => Object.assign(sound, { volume })),
    SetSoundPitch: native([SOUND, REAL], NOTHING, (_, sound, pitch) => Object.assign(sound, { pitch })),
    SetSoundChannel: native([SOUND, INTEGER], NOTHING, (_, sound, channel) => {
      sound.group = CHANNEL_GROUPS[channel];
    }),
    SetSoundDistances: native([SOUND, REAL, REAL], NOTHING, (_, sound, fullDistance) =>
      Object.assign(sound, { fullDistance }),
    ),
    SetSoundDistanceCutoff: native([SOUND, REAL], NOTHING, (_, sound, cutoffDistance) =>
      Object.assign(sound, { cutoffDistance }),
    ),
    SetSoundPosition: native([SOUND, REAL, REAL, REAL], NOTHING, (_, sound, x, y) => {
      if (sound.is3d) Object.assign(sound, { place: { x, y }, unit: undefined });
    }),
    AttachSoundToUnit: native([SOUND, UNIT], NOTHING, (_, sound, unit) => {
      if (sound.is3d) sound.unit = unit;
    }),
    SetSoundPlayPosition: native([SOUND, DURATION], NOTHING, seek),
    SetSoundDuration: native([SOUND, DURATION], NOTHING, (_, sound, durationSeconds) =>
      Object.assign(sound, { durationSeconds }),
    ),
    GetSoundDuration: native([SOUND], DURATION, (_, sound) => sound.durationSeconds),
    GetSoundFileDuration: native([STRING], DURATION, secondsOfFile),
    StartSound: native([SOUND], NOTHING, start),
    StartSoundEx: native([SOUND, BOOLEAN], NOTHING, (script, sound, fades) => {
      sound.fadeInSeconds = fades ? FADE_SECONDS : undefined;
      start(script, sound);
    }),
    StopSound: native([SOUND, BOOLEAN, BOOLEAN], NOTHING, stop),
    KillSoundWhenDone: native([SOUND], NOTHING, (script, sound) => doomed(script).add(sound)),
    GetSoundIsPlaying: native([SOUND], BOOLEAN, isPlaying),
    // Whether it has been started differs from player to player, and the wait must not.
    TriggerWaitForSound: sleeping(
      native([SOUND, REAL], NOTHING, ({ threads }, { durationSeconds = 0 }, offset) =>
        threads.sleep(durationSeconds - offset),
      ),
    ),
    RegisterStackedSound: native([SOUND, BOOLEAN, REAL, REAL], NOTHING, stack),
    UnregisterStackedSound: native([SOUND, BOOLEAN, REAL, REAL], NOTHING, unstack),
    SetDialogueSpeakerNameKey: native([SOUND, STRING], BOOLEAN, (_, sound, speakerKey) =>
      setKey(sound, { speakerKey }),
    ),
    GetDialogueSpeakerNameKey: native([SOUND], STRING, (_, sound) => sound.speakerKey),
    SetDialogueTextKey: native([SOUND, STRING], BOOLEAN, (_, sound, textKey) => setKey(sound, { textKey })),
    GetDialogueTextKey: native([SOUND], STRING, (_, sound) => sound.textKey),
    SetSoundConeAngles: moot([SOUND, REAL, REAL, INTEGER], NO_CONES),
    SetSoundConeOrientation: moot([SOUND, REAL, REAL, REAL], NO_CONES),
    SetSoundVelocity: moot([SOUND, REAL, REAL, REAL], "there is no Doppler shift"),
    NewSoundEnvironment: moot([STRING], "there is no reverberation"),
  },
  install(script) {
    scriptSounds(script.game).hasScript = true;
    script.hooks.tick.listen(() => {
      if (script.game.tick % SWEEP_TICKS !== 0) return;
      for (const sound of doomed(script)) {
        if (isPlaying(script, sound)) continue;
        doomed(script).delete(sound);
        destroyHandle(script, sound);
      }
    });
  },
  preload: measureSounds,
};
