// What a map's script asks to be heard. Every answer here follows from the calls and the match's tick, never from a
// file or a speaker, so a script runs alike with sound and without. It is no part of the state hash, since scripts
// start sounds for one player alone.
import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Area } from "../../game/game-view.ts";
import type { Point } from "../camera/camera.ts";
import type { VolumeGroup } from "./roles.ts";

/** A script that starts loops and never stops them loses the oldest. */
const MOST_LOOPS = 1024;
export const RACE_MUSIC = "Music";

/** A plain record, which its maker keeps. A label's row gives the file and the usual settings; a path replaces its file. */
export interface ScriptSound {
  path?: string;
  label?: string;
  isLooped?: boolean;
  /** As the script declares it. It decides only `isPlaying`: a file is heard to its end. */
  durationSeconds?: number;
  /** How far into the file it starts. */
  offsetSeconds?: number;
  fadeInSeconds?: number;
  fullDistance?: number;
  cutoffDistance?: number;
  /** It is heard from the nearest point of this. */
  area?: Area;
  /** The rest may be changed while it plays. With neither a unit nor a place it is heard everywhere. */
  unit?: Handle;
  place?: Point;
  /** From 0 to 1, in place of the row's. */
  volume?: number;
  pitch?: number;
  group?: VolumeGroup;
  /** Set by `start`, and cleared by `stop`. */
  startTick?: number;
}

export interface ScriptListener {
  play(sound: ScriptSound): void;
  stop(sound: ScriptSound, fadeSeconds: number): void;
}

/** Each request is a new object, by which the player knows to start afresh. */
export interface MusicRequest {
  /** Paths with semicolons between them, or a key of the skin that lists some. */
  readonly list: string;
  readonly firstIndex?: number;
  readonly isShuffled?: boolean;
  readonly offsetSeconds?: number;
}

/** What lasts. It is plain data, which a script keeps on its stage. */
export interface SoundWishes {
  readonly loops: Set<ScriptSound>;
  /** Played in turn for as long as the match lasts. An empty list is silence. */
  music: MusicRequest;
  isMusicStopped: boolean;
  /** Played once, in the music's place. */
  theme?: MusicRequest;
  /** From 0 to 1, as are the groups'. */
  musicVolume: number;
  themeVolume?: number;
  readonly groupVolumes: Map<VolumeGroup, number>;
  /** A label, in place of the tileset's. An empty one is silence. */
  ambience?: string;
}

export function usualWishes(): SoundWishes {
  return {
    loops: new Set(),
    music: { list: RACE_MUSIC },
    isMusicStopped: false,
    musicVolume: 1,
    groupVolumes: new Map(),
  };
}

export class ScriptSounds {
  wishes = usualWishes();
  /** Its library then sounds dawn and dusk, and the map can silence them. */
  hasScript = false;
  /** With nobody listening, only what lasts is kept: loops, music, ambience and volumes. */
  listener: ScriptListener | undefined;

  constructor(private readonly game: Game) {}

  /** One that is playing goes on, as in the game. */
  start(sound: ScriptSound): void {
    if (this.isPlaying(sound)) return;
    sound.startTick = this.game.tick;
    if (!sound.isLooped) {
      this.listener?.play(sound);
      return;
    }
    this.wishes.loops.add(sound);
    const [oldest] = this.wishes.loops;
    if (this.wishes.loops.size > MOST_LOOPS) this.stop(oldest);
  }

  stop(sound: ScriptSound, fadeSeconds = 0): void {
    sound.startTick = undefined;
    this.wishes.loops.delete(sound);
    this.listener?.stop(sound, fadeSeconds);
  }

  /** Of the match's time. Infinity for a loop, and 0 for a sound that is not playing. */
  secondsLeft({ startTick, isLooped, durationSeconds = 0, offsetSeconds = 0 }: ScriptSound): number {
    if (startTick === undefined) return 0;
    const played = offsetSeconds + (this.game.tick - startTick) / TICKS_PER_SECOND;
    return isLooped ? Infinity : Math.max(durationSeconds - played, 0) || 0;
  }

  isPlaying(sound: ScriptSound): boolean {
    return this.secondsLeft(sound) > 0;
  }

  playMusic(request: MusicRequest): void {
    this.wishes.music = request;
    this.wishes.isMusicStopped = false;
  }

  volumeOf(group: VolumeGroup | undefined): number {
    return (group && this.wishes.groupVolumes.get(group)) ?? 1;
  }
}

const byGame = new WeakMap<Game, ScriptSounds>();

export function scriptSounds(game: Game): ScriptSounds {
  const sounds = byGame.get(game) ?? new ScriptSounds(game);
  byGame.set(game, sounds);
  return sounds;
}
