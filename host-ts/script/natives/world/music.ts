// Music, and the volumes of whole groups of sounds.
import { VOLUME_GROUPS } from "../../../ui/sound/roles.ts";
import {
  type MusicRequest,
  type SoundWishes,
  scriptSounds,
  usualWishes,
} from "../../../ui/sound/script-sounds.ts";
import { defineStagePart } from "../../../ui/stage/stage.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { DURATION, share } from "./shown.ts";
import { VOLUME } from "./sounds.ts";

const stagedWishes = defineStagePart("sounds", usualWishes);

function wish({ stage }: Script, changes: Partial<SoundWishes>): void {
  Object.assign(stagedWishes(stage), changes);
}

function play({ game }: Script, request: MusicRequest): void {
  scriptSounds(game).playMusic(request);
}

export const music: Subject = {
  title: "Music and volumes",
  natives: {
    SetMapMusic: native([STRING, BOOLEAN, INTEGER], NOTHING, (script, list, isShuffled, firstIndex) =>
      wish(script, { music: { list, isShuffled, firstIndex } }),
    ),
    ClearMapMusic: native([], NOTHING, (script) => wish(script, { music: { list: "" } })),
    PlayMusic: native([STRING], NOTHING, (script, list) => play(script, { list })),
    PlayMusicEx: native([STRING, DURATION, DURATION], NOTHING, (script, list, offsetSeconds) =>
      play(script, { list, offsetSeconds }),
    ),
    StopMusic: native([BOOLEAN], NOTHING, (script) => wish(script, { isMusicStopped: true })),
    ResumeMusic: native([], NOTHING, (script) => wish(script, { isMusicStopped: false })),
    SetMusicVolume: native([VOLUME], NOTHING, (script, musicVolume) => wish(script, { musicVolume })),
    SetMusicPlayPosition: native([DURATION], NOTHING, (script, offsetSeconds) =>
      wish(script, { music: { ...stagedWishes(script.stage).music, offsetSeconds } }),
    ),
    PlayThematicMusic: native([STRING], NOTHING, (script, list) => wish(script, { theme: { list } })),
    PlayThematicMusicEx: native([STRING, DURATION], NOTHING, (script, list, offsetSeconds) =>
      wish(script, { theme: { list, offsetSeconds } }),
    ),
    EndThematicMusic: native([], NOTHING, (script) => wish(script, { theme: undefined })),
    SetThematicMusicVolume: native([VOLUME], NOTHING, (script, themeVolume) => wish(script, { themeVolume })),
    SetThematicMusicPlayPosition: native([DURATION], NOTHING, (script, offsetSeconds) => {
      const { theme } = stagedWishes(script.stage);
      if (theme) wish(script, { theme: { ...theme, offsetSeconds } });
    }),
    VolumeGroupSetVolume: native([enumerated("volumegroup"), REAL], NOTHING, ({ stage }, group, volume) => {
      if (VOLUME_GROUPS[group]) stagedWishes(stage).groupVolumes.set(VOLUME_GROUPS[group], share(volume));
    }),
    VolumeGroupReset: native([], NOTHING, ({ stage }) => stagedWishes(stage).groupVolumes.clear()),
    SetCinematicAudio: moot([BOOLEAN], "a cinematic has no mix of its own, besides the volume groups"),
  },
  install({ game, stage, hooks }) {
    const handOver = () => {
      scriptSounds(game).wishes = stagedWishes(stage);
    };
    handOver();
    hooks.restored.listen(handOver);
  },
};
