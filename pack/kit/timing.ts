import type { Actor, Clip } from "./actor.ts";

/** The kit's attacks last a second and land at this moment, until `timed` fits them to a weapon. */
export const BLOW = 0.5;

function paced(clip: Clip, moveSpeed: number): Clip {
  // What does not touch the ground has no stride to keep.
  const stretch = (clip.moveSpeed || moveSpeed) / moveSpeed;
  return {
    ...clip,
    moveSpeed,
    seconds: clip.seconds * stretch,
    beats: clip.beats.map((beat) => beat * stretch),
    framesAt: (seconds) => clip.framesAt(seconds / stretch),
  };
}

function swung(clip: Clip, damagePoint: number, backswing: number): Clip {
  const windUp = damagePoint / BLOW;
  const recovery = backswing / (clip.seconds - BLOW);
  return {
    ...clip,
    seconds: damagePoint + backswing,
    beats: clip.beats.map((beat) => (beat < BLOW ? beat * windUp : damagePoint + (beat - BLOW) * recovery)),
    framesAt: (seconds) =>
      clip.framesAt(seconds < damagePoint ? seconds / windUp : BLOW + (seconds - damagePoint) / recovery),
  };
}

/** Fits the walks and attacks to the unit's row in the tables. */
export function timed(actor: Actor, walkSpeed: number, damagePoint = BLOW, backswing = 1 - BLOW): Actor {
  const clips = actor.clips.map((clip) => {
    if (clip.name.startsWith("Walk")) return paced(clip, walkSpeed);
    return clip.name.startsWith("Attack") ? swung(clip, damagePoint, backswing) : clip;
  });
  return { ...actor, clips };
}
