import type { Chance } from "./chance.ts";
import type { Cue } from "./cues.ts";
import type { Ear } from "./ear.ts";
import { BUSES, type Bus, MOST_VOICES } from "./roles.ts";
import type { ScriptSounds } from "./script-sounds.ts";
import type { Speakers, Voice, VoicePlan } from "./voice.ts";

/** Quick enough to free the voice, and slow enough not to click. */
const CUT_SECONDS = 0.04;
const QUIETEST_GAIN = 0.004;
/** Beyond this many, each further sound of a crowd is quieter, so that their sum grows only slowly. */
const SMALL_CROWD = 6;
/** The tables' priorities go up to about this. */
const HIGHEST_PRIORITY = 1000;
const PITCH_RANGE = { least: 0.1, most: 8 };

/** Of two voices, the one with less of this gives way. A priority counts only within a rank. */
function worthOf({ role, row }: Cue): number {
  return role.rank + Math.min(row.priority, HIGHEST_PRIORITY - 1) / HIGHEST_PRIORITY;
}

/** Decides which sounds get one of the few voices, and keeps each one's gain, pan and time. */
export class Mixer {
  voices: readonly Voice[] = [];
  /** Seconds of the listener's time. */
  now = 0;
  isPaused = false;
  /** A bus that is heard although the match is paused, while the player sets its volume. */
  auditioned: Bus | undefined;
  private readonly busGains: Record<Bus, number> = { effects: 1, voices: 1, ambience: 1, music: 1 };

  constructor(
    private readonly speakers: Speakers,
    private readonly ear: Ear,
    private readonly chance: Chance,
    private readonly script: ScriptSounds,
  ) {}

  setBusGains(gainOf: (bus: Bus) => number): void {
    for (const bus of BUSES) {
      this.busGains[bus] = gainOf(bus);
      this.speakers.setBusGain(bus, this.busGains[bus]);
    }
  }

  /** Undefined if it is not worth a voice: too faint, too soon after the last, or one too many. */
  play(cue: Cue | undefined, plan: VoicePlan = {}): Voice | undefined {
    if (!cue || cue.row.files.length === 0 || this.now < cue.nextStart) return undefined;
    // What is on a muted bus is never even read.
    if (this.busGains[cue.role.bus] === 0) return undefined;
    const voice = this.voiceOf(cue, plan);
    this.place(voice);
    if ((voice.place && voice.gain < QUIETEST_GAIN) || !this.makeRoomFor(cue)) return undefined;
    // An uneven gap keeps a stream of blows from sounding like a machine.
    cue.nextStart = this.now + cue.role.gapSeconds * this.chance.between(1, 2);
    this.voices = [...this.voices, voice];
    this.advance(voice, 0);
    return voice;
  }

  stop(voice: Voice, fadeSeconds = voice.fadeSeconds): void {
    if (voice.state === "sounding") this.speakers.stop(voice, Math.max(fadeSeconds, CUT_SECONDS));
    this.forget(voice);
  }

  update(elapsedSeconds: number): void {
    this.now += elapsedSeconds;
    for (const voice of this.voices) this.advance(voice, elapsedSeconds);
  }

  private voiceOf(cue: Cue, plan: VoicePlan): Voice {
    const { row, role } = cue;
    const crowd = role.isCrowd ? this.countOf((other) => other.role.isCrowd === true) : 0;
    const delaySeconds = plan.delaySeconds ?? 0;
    cue.lastFile = this.chance.other(row.files.length, cue.lastFile);
    return {
      cue,
      file: row.files[cue.lastFile],
      volume: plan.volume ?? 1,
      pitch: plan.pitch ?? 1,
      place: plan.place,
      pan: plan.pan ?? 0,
      isLooped: plan.isLooped ?? false,
      delaySeconds,
      fadeSeconds: plan.fadeSeconds ?? 0,
      range: plan.range ?? row,
      ownVolume: row.volume * Math.sqrt(SMALL_CROWD / Math.max(crowd, SMALL_CROWD)),
      ownPitch: row.pitch + row.pitchVariance * this.chance.between(-1, 1),
      gain: 0,
      rate: 1,
      position: (plan.offsetSeconds ?? 0) - delaySeconds,
      waitedSeconds: 0,
      state: "loading",
      isPlaceholder: false,
    };
  }

  private countOf(accepts: (cue: Cue) => boolean): number {
    return this.voices.reduce((count, { cue }) => count + Number(accepts(cue)), 0);
  }

  private makeRoomFor(cue: Cue): boolean {
    const { role } = cue;
    if (this.countOf((other) => other === cue) >= role.mostCopies) return false;
    const isRoleFull = this.countOf((other) => other.role === role) >= role.mostVoices;
    if (!isRoleFull && this.voices.length < MOST_VOICES) return true;
    const [weakest] = this.voices
      .filter((voice) => (!isRoleFull || voice.cue.role === role) && worthOf(voice.cue) < worthOf(cue))
      .sort((one, other) => worthOf(one.cue) - worthOf(other.cue) || one.gain - other.gain);
    if (weakest) this.stop(weakest, 0);
    return weakest !== undefined;
  }

  /** A script may give any number, and a NaN that reached the speakers would silence them for good. */
  private place(voice: Voice): void {
    const { place } = voice;
    const reach = place ? this.ear.gainAt(place.x, place.y, voice.range) : 1;
    const volume = voice.volume * voice.ownVolume * this.script.volumeOf(voice.cue.role.group);
    voice.gain = Math.max(0, Math.min(volume * reach, 1)) || 0;
    voice.rate = Math.max(PITCH_RANGE.least, Math.min(voice.pitch * voice.ownPitch, PITCH_RANGE.most)) || 1;
    if (place) voice.pan = this.ear.panAt(place.x, place.y);
  }

  private advance(voice: Voice, elapsedSeconds: number): void {
    const { role } = voice.cue;
    const clip = this.speakers.clipOf(voice.file);
    if (!clip) {
      voice.waitedSeconds += elapsedSeconds;
      if (voice.waitedSeconds > role.patienceSeconds + voice.delaySeconds) this.stop(voice);
      return;
    }
    voice.isPlaceholder = clip.isPlaceholder;
    if (voice.state === "sounding") voice.position += elapsedSeconds * (voice.position < 0 ? 1 : voice.rate);
    if (voice.isLooped && voice.position > 0) voice.position %= clip.seconds;
    // A placeholder that went round and round would be worse than silence.
    if ((clip.isPlaceholder && voice.isLooped) || !(voice.position < clip.seconds)) this.stop(voice);
    else this.sound(voice);
  }

  private sound(voice: Voice): void {
    const { role } = voice.cue;
    const mayRun = !this.isPaused || role.isInterface || role.bus === this.auditioned;
    const isMuted = this.busGains[role.bus] === 0;
    this.place(voice);
    if (isMuted && role.patienceSeconds < Infinity) this.stop(voice, 0);
    else if (!mayRun || isMuted) {
      if (voice.state === "sounding") this.speakers.stop(voice, CUT_SECONDS);
      voice.state = "held";
    } else if (voice.state === "sounding") this.speakers.adjust(voice);
    else {
      voice.state = "sounding";
      this.speakers.start(voice);
    }
  }

  private forget(voice: Voice): void {
    voice.state = "over";
    this.voices = this.voices.filter((other) => other !== voice);
  }
}
