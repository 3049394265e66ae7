import type { Cue } from "./cues.ts";
import type { Ear } from "./ear.ts";
import type { Mixer } from "./mixer.ts";
import type { Voice, VoicePlan } from "./voice.ts";

const FADE_SECONDS = 0.5;

/**
 * Keeps a loop going for each cue that is named in every round. Of a cue's sources only the nearest is heard, so ten
 * wisps take one voice.
 */
export class Loops {
  private readonly wanted = new Map<Cue, VoicePlan>();
  private readonly voices = new Map<Cue, Voice>();

  constructor(
    private readonly mixer: Mixer,
    private readonly ear: Ear,
  ) {}

  keep(cue: Cue | undefined, plan: VoicePlan): void {
    if (cue) this.wanted.set(cue, plan);
  }

  keepAt(cue: Cue | undefined, x: number, y: number): void {
    if (!cue || this.ear.gainAt(x, y, cue.row) === 0) return;
    const rival = this.wanted.get(cue)?.place;
    if (!rival || this.ear.squaredDistanceTo(x, y) < this.ear.squaredDistanceTo(rival.x, rival.y))
      this.wanted.set(cue, { place: { x, y } });
  }

  endRound(): void {
    for (const [cue, voice] of this.voices) {
      if (this.wanted.has(cue)) continue;
      this.mixer.stop(voice);
      this.voices.delete(cue);
    }
    for (const [cue, plan] of this.wanted) {
      const voice = this.voices.get(cue);
      if (voice && (voice.state !== "over" || voice.isPlaceholder)) Object.assign(voice, plan);
      else {
        const started = this.mixer.play(cue, { fadeSeconds: FADE_SECONDS, ...plan, isLooped: true });
        if (started) this.voices.set(cue, started);
      }
    }
    this.wanted.clear();
  }
}
