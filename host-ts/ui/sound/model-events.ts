import type { WorldView } from "../world/world-view.ts";
import type { SoundContext } from "./context.ts";
import type { Cue } from "./cues.ts";
import { ROLES } from "./roles.ts";

/** Plays the sound events of the models that are drawn, by the last four letters of their names. */
export function hearModelEvents({ cues, offers }: SoundContext, world: WorldView): void {
  const known = new Map<string, Cue | undefined>();

  function cueOf(code: string): Cue | undefined {
    const label = cues.tables.labelOfEvent(code);
    if (label === undefined) cues.reportMissing(`event ${code}`);
    // A death is then the same cue as the sound set's, so that it is not heard twice.
    return cues.find(label?.endsWith("Death") ? ROLES.death : ROLES.blow, label);
  }

  world.modelSounds.listen((code, x, y) => {
    if (!known.has(code)) known.set(code, cueOf(code));
    offers.add(known.get(code), x, y);
  });
}
