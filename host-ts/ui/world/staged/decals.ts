import type { Stage } from "../../stage/stage.ts";
import { type Decal, stagedDecals } from "../../stage/world-things.ts";
import type { Splat, Splats } from "../splats.ts";
import { Mirror } from "./mirror.ts";

/** Shows a script's images and ubersplats. */
export function followDecals(stage: Stage, splats: Splats): () => void {
  const remove = (splat: Splat) => splats.remove(splat);
  const mirror = new Mirror<Decal, Splat>({
    make: ({ kind, art, x, y, width, depth = 0, skipsBirth, lasts }) =>
      splats.add({
        kind,
        art,
        x,
        y,
        radius: width && Math.abs(width) / 2,
        aspect: width ? Math.abs(depth / width) : 1,
        isAbrupt: skipsBirth,
        decaysByItself: !lasts,
      }),
    refresh({ x, y, tint, start, isShown, isRendered, isFinished }, splat) {
      Object.assign(splat, { x, y, tint, start, isHidden: !(isShown && isRendered) });
      if (isFinished) splats.end(splat);
      else splats.revive(splat);
    },
    end: remove,
    drop: remove,
  });
  return () => mirror.follow(stagedDecals(stage));
}
