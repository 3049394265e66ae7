import type { SoundRow } from "../../io/sound/sound-tables.ts";
import type { Point } from "../camera/camera.ts";
import { isUnitSeen, type SoundContext, type SoundSource } from "./context.ts";
import type { Cue } from "./cues.ts";
import { ROLES } from "./roles.ts";
import { type ScriptListener, type ScriptSound, scriptSounds } from "./script-sounds.ts";
import type { Playing, Voice } from "./voice.ts";

const LOOP_FADE_SECONDS = 0.3;
const LONGEST_FADE_SECONDS = 10;

function fadeWithinLimits(seconds: number): number {
  return Math.max(0, Math.min(seconds, LONGEST_FADE_SECONDS)) || 0;
}

/** Gives voices to the sounds of a map's script. A loop holds one only while it is in earshot. */
export class ScriptPlayer implements ScriptListener, SoundSource {
  private readonly voices = new Map<ScriptSound, Voice>();

  constructor(
    private readonly context: SoundContext,
    private readonly isListening: () => boolean,
  ) {
    scriptSounds(context.game).listener = this;
  }

  /** One that is playing already goes on, as in the game. */
  play(sound: ScriptSound): void {
    const old = this.voices.get(sound);
    if (!this.isListening() || (old && (old.state !== "over" || (old.isPlaceholder && old.isLooped)))) return;
    const cue = this.cueOf(sound);
    if (!cue) return;
    const row = this.rowOf(sound, cue);
    const { isLooped, fullDistance = row.fullDistance, cutoffDistance = row.cutoffDistance } = sound;
    const voice = this.context.mixer.play(cue, {
      ...this.playingOf(sound, cue),
      offsetSeconds: Math.max(sound.offsetSeconds ?? 0, 0) || 0,
      isLooped,
      fadeSeconds: fadeWithinLimits(sound.fadeInSeconds ?? (isLooped ? LOOP_FADE_SECONDS : 0)),
      range: { fullDistance, cutoffDistance },
    });
    if (voice) this.voices.set(sound, voice);
  }

  stop(sound: ScriptSound, fadeSeconds: number): void {
    const voice = this.voices.get(sound);
    if (voice) this.context.mixer.stop(voice, fadeWithinLimits(fadeSeconds));
    this.voices.delete(sound);
  }

  update(): void {
    for (const [sound, voice] of this.voices) {
      if (voice.state !== "over") Object.assign(voice, this.playingOf(sound, voice.cue, voice.place));
      else if (!voice.isLooped) this.voices.delete(sound);
    }
  }

  survey(): void {
    const { loops } = scriptSounds(this.context.game).wishes;
    // A saved match has been loaded, whose loops are other records.
    for (const sound of this.voices.keys()) if (sound.isLooped && !loops.has(sound)) this.stop(sound, 0);
    for (const sound of loops) {
      const voice = this.voices.get(sound);
      if (voice?.state === "sounding" && voice.gain === 0) this.stop(sound, 0);
      else if (sound.volume !== 0) this.play(sound);
    }
  }

  /**
   * Maps name the game's own files, which only an install has. The label's sound then stands in, or that of the label
   * that the file is named after, as `FootmanYes2.wav` is.
   */
  private standInFor({ path = "", label }: ScriptSound): Cue | undefined {
    const { cues } = this.context;
    if (cues.tables.hasFile(path)) return undefined;
    const cue = cues.find(ROLES.script, label, path.replace(/^.*[\\/]|\d*\.\w+$/g, ""));
    if (cue) cues.warnOnce(`${path}: not found; the sound ${cue.label} stands in`);
    return cue;
  }

  private cueOf(sound: ScriptSound): Cue | undefined {
    const { cues } = this.context;
    if (!sound.path) return cues.named(ROLES.script, sound.label ?? "");
    return this.standInFor(sound) ?? cues.ofFile(ROLES.script, sound.path);
  }

  private rowOf({ label }: ScriptSound, cue: Cue): SoundRow {
    return (label && this.context.cues.tables.row(label)) || cue.row;
  }

  /** A sound whose unit is gone stays at `lastPlace`. */
  private playingOf(sound: ScriptSound, cue: Cue, lastPlace?: Point): Omit<Playing, "pan"> {
    const { game, ear } = this.context;
    const row = this.rowOf(sound, cue);
    const { unit = 0, pitch = row.pitch, volume = row.volume, group } = sound;
    const isOnUnit = game.units.exists(unit);
    const spot = sound.area ? ear.nearestIn(sound.area) : sound.place;
    const place = isOnUnit ? game.units.positionOf(unit) : (spot ?? lastPlace);
    const isInSight = place ? game.fog.isVisibleAt(place.x, place.y) : unit === 0;
    const isHeard = isOnUnit ? isUnitSeen(game, unit) : isInSight;
    // The mixer multiplies by the cue's own figures, which the script's replace. A stand-in stays as soft as it is.
    const isStandIn = Boolean(sound.path) && cue.label.toLowerCase() !== sound.path?.toLowerCase();
    const share = isStandIn ? (sound.volume ?? 1) : volume / cue.row.volume;
    return {
      place,
      volume: isHeard ? share * scriptSounds(game).volumeOf(group) : 0,
      pitch: isStandIn ? (sound.pitch ?? 1) : pitch / cue.row.pitch,
    };
  }
}
