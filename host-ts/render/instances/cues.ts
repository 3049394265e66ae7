import type { Cue } from "../../ui/world/playback.ts";
import { CLIP_SECONDS, type LoadedClip } from "../models/model-library.ts";
import type { Repertoire } from "../models/repertoire.ts";
import { loop, type Playing, show } from "./playing.ts";

/** These leave the model as they end. After any other that does not loop, it goes back to what it was doing. */
const ENDINGS = /death|decay|dissipate/i;
const SEEDS_PER_SECOND = 1000;

/**
 * Writes what a script's cues make a model show at a moment of its own time; false if they have nothing to say.
 * Those given before `earliest`, by the clock, are void. A wish that the model cannot grant is passed over.
 */
export function playCues(
  out: Playing,
  cues: readonly Cue[],
  repertoire: Repertoire,
  now: number,
  earliest = 0,
): boolean {
  let clip: LoadedClip | undefined;
  let start = 0;
  for (const { wish, seconds, ownSeconds } of cues) {
    const next = seconds >= earliest && repertoire.closestTo(wish, Math.round(seconds * SEEDS_PER_SECOND));
    if (!next) continue;
    let nextStart = ownSeconds;
    if (clip) {
      // The one before is played to its end, or a loop to the end of its round.
      const isLoop = !repertoire.sequences[clip.sequence].NonLooping;
      const rounds = isLoop ? Math.max(Math.ceil((ownSeconds - start) / clip[CLIP_SECONDS]), 1) : 1;
      nextStart = Math.max(start + rounds * clip[CLIP_SECONDS], ownSeconds);
      if (now < nextStart) break;
    }
    clip = next;
    start = nextStart;
  }
  if (!clip) return false;
  const { Name, NonLooping } = repertoire.sequences[clip.sequence];
  const progress = Math.max(now - start, 0) / clip[CLIP_SECONDS];
  if (ENDINGS.test(Name)) show(out, clip, progress);
  else if (NonLooping && progress >= 1) return false;
  else loop(out, clip, now - start);
  return true;
}
