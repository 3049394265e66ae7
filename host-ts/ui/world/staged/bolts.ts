import type { Stage } from "../../stage/stage.ts";
import { type Bolt, stagedBolts } from "../../stage/world-things.ts";
import { type Beam, type Beams, beamStyleOf } from "../beams.ts";
import { Mirror } from "./mirror.ts";

/** Shows a script's lightning as beams. */
export function followBolts(stage: Stage, beams: Beams): () => void {
  const mirror = new Mirror<Bolt, Beam>({
    make: ({ code }) => beams.add({ from: {}, to: {}, style: beamStyleOf(code) }),
    refresh({ from, to, tint, showsInFog }, beam) {
      Object.assign(beam.from, from);
      Object.assign(beam.to, to);
      beam.tint = tint;
      beam.showsInFog = showsInFog;
    },
    end: (beam) => beams.end(beam),
    drop: (beam) => beams.end(beam),
  });
  return () => mirror.follow(stagedBolts(stage));
}
